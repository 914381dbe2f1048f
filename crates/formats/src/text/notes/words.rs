//! Cuts the text around a maze into words, and keeps code apart from comments.

use super::has_part;
use crate::Meaning;
use crate::table::is_among;
use crate::text::array::{MAZE_NAMES, OTHER_NAMES};

pub(super) const MEANINGS: [(Meaning, &str); 4] = [
    (
        Meaning::Wall,
        "wall walls blocked block blocks obstacle obstacles barrier barriers impassable solid closed unwalkable 墙壁 墙 牆壁 牆 障碍物 障碍 障礙物 障礙 阻塞",
    ),
    (
        Meaning::Open,
        "open path paths floor free empty space spaces road passage passable walkable walk pass traversable corridor clear 通路 通道 道路 空地 空格 空白 通行 通过 通過 走 通 路 空",
    ),
    (
        Meaning::Start,
        "start entrance entry source src init initial begin origin 起点 起點 入口",
    ),
    (
        Meaning::Goal,
        "goal goals end exit destination dest target finish 终点 終點 出口 目标 目標",
    ),
];
pub(super) const NEGATIONS: &str = "not no cannot non 不能 不可 不 无 無";
/// Words that tie a symbol to its meaning, and words that may stand between them.
pub(super) const LINKS: &str = "= == : is are means mean represents represent represented denotes denote denoted indicates indicate marks marked for as 表示 代表 为 為 是";
pub(super) const FILLERS: &str =
    "- > ( ) a an the by with can be you we cell cells square value s 可以 可 能 有 的 用";
pub(super) const POINT_FILLERS: &str = "= : \" ' ( [ { new point pos position cell node coord coordinate location pair make_pair vector2 vec2 vec at is 为 為 是 在 坐标 座標 位置";
const OPERATORS: [&str; 10] = ["==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-="];
/// A comment with one of these is about a solution or a record of visits.
const OTHER_SUBJECTS: &str = "visited solution output returns 访问 訪問 走过 走過";

/// Legends and endpoints are near the maze; a long program need not be read to its end.
const MAX_WORDS: usize = 20_000;

/// Words, numbers and marks, with a `"\n"` after each line.
#[derive(Default)]
pub(super) struct Words<'a> {
    /// Empty unless the text is a program.
    pub code: Vec<&'a str>,
    pub comments: Vec<&'a str>,
    /// Both, in their order, without the comments on other things.
    pub about_maze: Vec<&'a str>,
}

impl<'a> Words<'a> {
    pub fn of(notes: &[&'a str], is_code: bool, maze: &str) -> Self {
        let mut words = Self::default();
        // The commas and brackets between rows say nothing.
        let has_letters = |note: &&&str| note.contains(char::is_alphabetic);
        let mut closer = None;
        // Where the comments begin that have had no code after them yet.
        let mut heading = 0;
        for line in notes.iter().filter(has_letters).flat_map(|it| it.lines()) {
            if words.code.len() + words.comments.len() > MAX_WORDS {
                break;
            }
            let (code, comment) = if is_code {
                part_comment(line, &mut closer)
            } else {
                ("", line)
            };
            let (code, comment) = (split(code), split(comment));
            let names_maze = |word: &&str| *word == maze || is_among(word, MAZE_NAMES);
            let is_elsewhere = !code.iter().any(names_maze) && is_about_another(&code);
            let is_about_others = |word: &&str| is_among(word, OTHER_SUBJECTS);
            let tells_of_walls = |word: &&str| meaning_of(word) == Some(Meaning::Wall);
            let is_aside =
                comment.iter().any(is_about_others) && !comment.iter().any(tells_of_walls);
            if is_elsewhere && !words.about_maze[heading..].iter().any(names_maze) {
                words.about_maze.truncate(heading);
            }
            words.about_maze.extend(&code);
            if !is_elsewhere && !is_aside {
                words.about_maze.extend(&comment);
            }
            if code.len() > 1 || comment.len() == 1 {
                heading = words.about_maze.len();
            }
            words.code.extend(code);
            words.comments.extend(comment);
        }
        words
    }
}

/// Whether a line of code returns a value, or has a table that is not the maze.
fn is_about_another(code: &[&str]) -> bool {
    let has_table = code.windows(2).any(|pair| pair == ["]", "["]);
    let is_other = |word: &&str| has_part(word, OTHER_NAMES) && meaning_of(word).is_none();
    code.first() == Some(&"return")
        || has_table && !code.contains(&"(")
        || code.contains(&"[") && code.iter().any(is_other)
}

/// A line's code and its comment. `closer` ends the comment that is open, if one is.
fn part_comment<'a>(line: &'a str, closer: &mut Option<&str>) -> (&'a str, &'a str) {
    if let Some(open) = *closer {
        let Some((comment, code)) = line.split_once(open) else {
            return ("", line);
        };
        *closer = None;
        return (code, comment);
    }
    let mut quote = None;
    for (at, character) in line.char_indices().take(MAX_WORDS) {
        let rest = &line[at..];
        let blocks = [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''")];
        let block = blocks.into_iter().find(|(open, _)| rest.starts_with(open));
        let is_directive = || rest[1..].trim_start().starts_with("define");
        match (quote, block) {
            (Some(open), _) => quote = quote.filter(|_| character != open),
            (None, Some((open, close))) => {
                *closer = Some(close).filter(|close| !rest[open.len()..].contains(close));
                return (&line[..at], &rest[open.len()..]);
            }
            _ if rest.starts_with("//") => return (&line[..at], &rest[2..]),
            _ if character == '#' && !is_directive() => return (&line[..at], &rest[1..]),
            _ => quote = Some(character).filter(|mark| matches!(mark, '"' | '\'')),
        }
    }
    (line, "")
}

/// Chinese is cut at the words that are known here.
fn split(line: &str) -> Vec<&str> {
    let mut words: Vec<&str> = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next().filter(|_| words.len() < MAX_WORDS) {
        // `_row` is as good as `row`.
        if first == '_' && is_name(&rest[1..]) {
            rest = &rest[1..];
            continue;
        }
        let run = |test: fn(&u8) -> bool| 1 + rest.bytes().skip(1).take_while(test).count();
        let after_digit = words.last().is_some_and(|word| word.parse::<u32>().is_ok());
        let length = match first {
            'a'..='z' | 'A'..='Z' => run(|&byte| byte.is_ascii_alphanumeric() || byte == b'_'),
            '0'..='9' => run(u8::is_ascii_digit),
            _ if OPERATORS.iter().any(|mark| rest.starts_with(mark)) => 2,
            '-' if !after_digit => run(u8::is_ascii_digit),
            _ if first.is_ascii() => 1,
            _ => {
                let others = [NEGATIONS, LINKS, FILLERS, POINT_FILLERS, OTHER_SUBJECTS];
                let lists = MEANINGS.map(|(_, names)| names).into_iter().chain(others);
                let known = lists
                    .flat_map(|list| list.split(' '))
                    .filter(|word| rest.starts_with(word));
                known.map(str::len).max().unwrap_or(first.len_utf8())
            }
        };
        words.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    words.push("\n");
    words
}

/// The meaning of a word, or of a name such as `CELL_WALL` or `startPos`.
pub(super) fn meaning_of(word: &str) -> Option<Meaning> {
    let name = word.to_ascii_lowercase().replace('_', "");
    let prefixes = ["cell", "tile", "maze", "set"].iter();
    let suffixes = [
        "pos", "position", "point", "cell", "node", "coord", "loc", "char",
    ]
    .iter();
    let stem = (prefixes.filter_map(|prefix| name.strip_prefix(prefix)))
        .chain(suffixes.filter_map(|suffix| name.strip_suffix(suffix)))
        .next();
    let is_named = |names: &str| is_among(stem.unwrap_or(&name), names);
    let found = MEANINGS.iter().find(|(_, names)| is_named(names));
    found.map(|&(meaning, _)| meaning)
}

pub(super) fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_alphabetic())
}
