//! What the words around a maze say about it: a legend such as "1 = wall", and endpoints.

use crate::Meaning;
use crate::ends::StatedEnds;
use crate::legend::Clues;
use crate::table::{Id, Table, is_among};

const MEANINGS: [(Meaning, &str); 4] = [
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
        "start entrance entry source src begin origin 起点 起點 入口",
    ),
    (
        Meaning::Goal,
        "goal goals end exit destination dest target finish 终点 終點 出口 目标 目標",
    ),
];
const NEGATIONS: &str = "not no cannot non 不能 不可 不 无 無";
/// Words that tie a symbol to its meaning, and words that may stand between them.
const LINKS: &str = "= : is are means mean represents represent represented denotes denote denoted indicates indicate marks marked for as 表示 代表 为 為 是";
const FILLERS: &str =
    "- > ( ) a an the by with can be you we cell cells square value s 可以 可 能 有 的 用";
/// A number after one of these counts something, and is no symbol.
const COUNTED: &str = "maze map row line column col example level test case return returns step stage sample no 第 宫 宮 = < > + [ ! .";
const POINT_FILLERS: &str =
    "= : \" ' ( [ { _ new point pos position cell node coord vec at is 为 為 是 在 坐标 座標 位置";
const COST_PHRASES: [&str; 6] = [
    "are cost",
    "are the cost",
    "are weight",
    "is the cost",
    "表示代价",
    "表示代價",
];

/// Legends and endpoints are near the maze; a long program need not be read to its end.
const MAX_WORDS: usize = 20_000;

pub(super) fn clues(notes: &[&str], table: &Table) -> Clues {
    let mut clues = Clues::default();
    let mut words = Vec::new();
    for note in notes {
        clues.numbers_are_costs |= COST_PHRASES.iter().any(|phrase| note.contains(phrase));
        // The commas and brackets between rows say nothing.
        if note
            .bytes()
            .any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
        {
            split_words(note, &mut words);
        }
    }
    let mut contradicted = Vec::new();
    for at in 0..words.len() {
        if let Some((id, meaning)) = definition(&words, at, table) {
            match clues.stated.iter().find(|(known, _)| *known == id) {
                Some(&(_, earlier)) if earlier != meaning => contradicted.push(id),
                Some(_) => {}
                None => clues.stated.push((id, meaning)),
            }
        }
        stated_end(&words[at..], &mut clues.ends);
    }
    clues.stated.retain(|(id, _)| !contradicted.contains(id));
    clues
}

/// Words, numbers and single marks. Chinese is cut at the words that are known here.
fn split_words<'a>(note: &'a str, words: &mut Vec<&'a str>) {
    let mut rest = note.trim_start_matches([' ', '\t', '\r']);
    while let Some(first) = rest.chars().next().filter(|_| words.len() < MAX_WORDS) {
        let run = |test: fn(&u8) -> bool| 1 + rest.bytes().skip(1).take_while(test).count();
        let after_digit = words.last().is_some_and(|word| word.parse::<u32>().is_ok());
        let length = match first {
            'a'..='z' | 'A'..='Z' => run(u8::is_ascii_alphanumeric),
            '0'..='9' => run(u8::is_ascii_digit),
            '-' if !after_digit => run(u8::is_ascii_digit),
            _ if first.is_ascii() => 1,
            _ => {
                let lists = MEANINGS.map(|(_, names)| names).into_iter().chain([
                    NEGATIONS,
                    LINKS,
                    FILLERS,
                    POINT_FILLERS,
                ]);
                let known = lists
                    .flat_map(|list| list.split(' '))
                    .filter(|word| rest.starts_with(word));
                known.map(str::len).max().unwrap_or(first.len_utf8())
            }
        };
        words.push(&rest[..length]);
        rest = rest[length..].trim_start_matches([' ', '\t', '\r']);
    }
    words.push("\n");
}

fn meaning_of(word: &str) -> Option<Meaning> {
    MEANINGS
        .iter()
        .find(|(_, names)| is_among(word, names))
        .map(|&(meaning, _)| meaning)
}

/// The meaning given to the symbol at `at`, by the words after it or else by those before it.
fn definition(words: &[&str], at: usize, table: &Table) -> Option<(Id, Meaning)> {
    let id = table.find(words[at]).or_else(|| {
        table
            .find(&words[at].to_ascii_lowercase())
            .filter(|_| words[at].len() > 1)
    })?;
    let symbol = table.symbol(id);
    let before = at.checked_sub(1).map_or("\n", |before| words[before]);
    let is_quoted = is_among(before, "' \" `");
    let needs_link = symbol.number.is_none() && !is_quoted;
    let is_blank = |word: &&&str| !is_among(word, "' \" `");

    let forwards = || {
        let (meaning, _) = phrase(&mut words[at + 1..].iter().filter(is_blank), needs_link)?;
        (!is_among(before, COUNTED)).then_some(meaning)
    };
    let backwards = || {
        let (meaning, word) = phrase(&mut words[..at].iter().rev().filter(is_blank), needs_link)?;
        // `path = 0` is a variable; `PATH = 0` and `path: 0` are legends.
        let is_variable = (before == "=" || is_quoted)
            && meaning != Meaning::Wall
            && word.bytes().any(|letter| letter.is_ascii_lowercase());
        let is_bare = before == word
            && word.is_ascii()
            && word.bytes().any(|letter| letter.is_ascii_lowercase());
        let is_comparison = at >= 2 && before == "=" && words[at - 2] == "=";
        (!(is_variable && symbol.number.is_some() || is_bare || is_comparison)).then_some(meaning)
    };
    // In "wall: 1 path: 0" each number belongs to the word before it.
    let meaning = if is_among(before, "= :") {
        backwards().or_else(forwards)
    } else {
        forwards().or_else(backwards)
    }?;
    let is_coordinate = before == "(" && words[at + 1] == ",";
    let fits = match meaning {
        _ if is_coordinate => false,
        Meaning::Start => symbol.count == 1,
        Meaning::Goal => symbol.count <= 4 && symbol.number.is_none_or(|number| number > 1),
        _ => true,
    };
    fits.then_some((id, meaning))
}

/// The meaning that some words lead to, with nothing but links and fillers on the way.
fn phrase<'a>(
    words: &mut dyn Iterator<Item = &&'a str>,
    mut needs_link: bool,
) -> Option<(Meaning, &'a str)> {
    let mut negated = false;
    for word in words.take(7) {
        match meaning_of(word) {
            Some(_) if needs_link => return None,
            Some(Meaning::Wall) if negated => return Some((Meaning::Open, word)),
            Some(Meaning::Open) if negated => return Some((Meaning::Wall, word)),
            Some(meaning) => return Some((meaning, word)),
            None if is_among(word, NEGATIONS) => negated = true,
            None if is_among(word, LINKS) => needs_link = false,
            None if is_among(word, FILLERS) => {}
            None => return None,
        }
    }
    None
}

/// Takes `start = (1, 2)`, `"goals": [[3, 4], [5, 6]]` or `终点(8,8)` from the head of `words`.
fn stated_end(words: &[&str], ends: &mut StatedEnds) {
    let mut rest = &words[1..];
    match meaning_of(words[0]) {
        // start, goal = (1, 1), (8, 8)
        Some(Meaning::Start) if matches!(rest, [",", goal, "=", ..] if meaning_of(goal) == Some(Meaning::Goal)) =>
        {
            let mut points = points(&rest[2..], &mut ends.labelled);
            if points.len() == 2 && ends.is_empty() {
                (ends.start, ends.goals) = (Some(points.remove(0)), points);
            }
        }
        Some(Meaning::Start) if ends.start.is_none() => {
            ends.start = point(&mut rest, &mut ends.labelled);
        }
        Some(Meaning::Goal) if ends.goals.is_empty() => {
            ends.goals = points(rest, &mut ends.labelled);
        }
        _ => {}
    }
}

fn points(mut words: &[&str], labelled: &mut bool) -> Vec<[u32; 2]> {
    let mut points = Vec::new();
    while let Some(next) = point(&mut words, labelled) {
        points.push(next);
        let [_, ",", more @ ..] = words else { break };
        words = more;
    }
    points
}

fn point(words: &mut &[&str], labelled: &mut bool) -> Option<[u32; 2]> {
    let (mut numbers, mut labels, mut is_introduced) = (Vec::new(), Vec::new(), false);
    while numbers.len() < 2 {
        *words = match **words {
            // The length in `int start[2]`.
            ["[", _, "]", ..] => &words[3..],
            ["[", "]", ..] => &words[2..],
            [word, ..] => {
                if let Ok(number) = word.parse() {
                    numbers.push(number);
                } else if is_among(word, "x y row col column r c") {
                    labels.push(word);
                } else if !(is_among(word, POINT_FILLERS)
                    || word == "\n" && is_introduced
                    || word == "," && numbers.len() == 1)
                {
                    return None;
                }
                is_introduced |= is_among(word, "= : ( [ {");
                &words[1..]
            }
            [] => return None,
        };
    }
    let is_closed = words
        .first()
        .is_some_and(|next| is_among(next, ") ] } \n ;"));
    if labels.len() == 2 {
        *labelled = true;
        if is_among(labels[0], "x col column c") {
            numbers.swap(0, 1);
        }
    }
    (is_introduced && is_closed).then(|| [numbers[0], numbers[1]])
}
