//! The words of a program, with its constants, its functions and its uses of the maze.

use std::collections::BTreeMap;
use std::ops::Range;

use super::has_part;
use super::words::is_name;
use crate::table::is_among;
use crate::text::array::{MAZE_NAMES, OTHER_NAMES};

/// No condition or list of arguments worth reading is longer.
const REACH: usize = 120;
const TYPES: &str = "int long short bool boolean char auto var let size_t unsigned mut";

pub(super) struct Program<'a> {
    pub words: &'a [&'a str],
    pub maze: &'a str,
    /// The maze's rows and columns.
    size: [usize; 2],
    /// Where the value of each name is, unless it is set twice or changed.
    values: BTreeMap<&'a str, Option<usize>>,
    /// The place of each function's name, where it is declared or defined.
    functions: Vec<usize>,
}

/// `name[first][second]` or `name[first, second]`, as places among the words.
pub(super) struct Access {
    pub name: usize,
    pub subscripts: [Range<usize>; 2],
    pub end: usize,
}

impl<'a> Program<'a> {
    pub fn new(words: &'a [&'a str], maze: &'a str, size: [usize; 2]) -> Self {
        let mut program = Self {
            words,
            maze,
            size,
            values: BTreeMap::new(),
            functions: Vec::new(),
        };
        let mut at = 0;
        while at < words.len() {
            at += program.take(at);
        }
        program
    }

    /// Notes what is defined at a word, and returns the number of words to move on by.
    fn take(&mut self, at: usize) -> usize {
        let (before, word, after) = (self.before(at), self.word(at), self.word(at + 1));
        if !is_name(word) {
            return 1;
        }
        let names = self.words[at..].chunks(2).take(4);
        let more = names.take_while(|pair| is_name(pair[0]) && pair.last() == Some(&","));
        let equals = at + more.count() * 2 + 1;
        if before == "\n" && after == "," && self.word(equals) == "=" {
            // x, y = 1, 2
            let values = self.items(equals + 1 + usize::from(self.word(equals + 1) == "("));
            for (place, name) in (at..equals).step_by(2).enumerate() {
                self.define(name, values.get(place).map(|value| value.start));
            }
            return equals - at;
        }
        match (before, after) {
            ("define", _) => self.define(at, Some(at + 1)),
            (_, "=") => self.define(at, Some(at + 2)),
            ("++" | "--" | "&", _) | (_, "++" | "--" | "+=" | "-=") => self.define(at, None),
            (_, "(") if self.is_function(at) => self.functions.push(at),
            _ => {}
        }
        1
    }

    fn define(&mut self, name: usize, value: Option<usize>) {
        let entry = self.values.entry(self.words[name]);
        entry.and_modify(|value| *value = None).or_insert(value);
    }

    fn is_function(&self, name: usize) -> bool {
        let before = self.before(name);
        !is_among(
            self.word(name),
            "if elif for while switch catch return not and or in",
        ) && is_name(before)
            && !is_among(
                before,
                "return new else if elif not and or in while print await",
            )
    }

    pub fn word(&self, at: usize) -> &'a str {
        self.words.get(at).copied().unwrap_or("\n")
    }

    pub fn before(&self, at: usize) -> &'a str {
        self.word(at.wrapping_sub(1))
    }

    /// Whether the program sets a name.
    pub fn has(&self, name: &str) -> bool {
        self.values.contains_key(name)
    }

    /// Whether a name holds a count or a flag, and so does not name a kind of cell.
    pub fn is_variable(&self, name: &str) -> bool {
        let is_declared_so = |value: usize| {
            let declaration = &self.words[value.saturating_sub(6)..value];
            let declaration = declaration.rsplit(|word| is_among(word, "\n ;")).next();
            let has = |names| declaration.is_some_and(|it| it.iter().any(|w| is_among(w, names)));
            has(TYPES) && !has("const final constexpr") && name != name.to_ascii_uppercase()
        };
        let value = self.values.get(name);
        value.is_some_and(|value| value.is_none_or(is_declared_so) || name.ends_with('s'))
    }

    /// Each name that is set once, and the place of its value.
    pub fn constants(&self) -> impl Iterator<Item = (&'a str, usize)> {
        (self.values.iter()).filter_map(|(&name, &value)| Some((name, value?)))
    }

    /// The name of the function that a word is in.
    pub fn function_at(&self, at: usize) -> &'a str {
        let earlier = &self.functions[..self.functions.partition_point(|&name| name < at)];
        earlier.last().map_or("", |&name| self.word(name))
    }

    /// The names of a function's parameters, if the program declares it.
    pub fn parameters(&self, function: &str) -> Option<Vec<&'a str>> {
        let name = self
            .functions
            .iter()
            .rfind(|&&at| self.word(at) == function)?;
        let last_name = |item: Range<usize>| {
            let plain = self.words[item]
                .split(|word| is_among(word, "[ = :"))
                .next();
            plain.and_then(|words| words.last()).copied().unwrap_or("")
        };
        let names = self.items(name + 2).into_iter().map(last_name);
        Some(names.filter(|&name| name != "self").collect())
    }

    /// The place of the first word, outside any further brackets, that closes one or passes a test.
    pub fn end_of(&self, from: usize, ends: &dyn Fn(&str) -> bool) -> usize {
        let (mut depth, limit) = (0, self.words.len().min(from + REACH));
        let found = (from..limit).find(|&at| {
            depth += match self.words[at] {
                "(" | "[" | "{" => 1,
                ")" | "]" | "}" => -1,
                word => return depth == 0 && ends(word),
            };
            depth < 0
        });
        found.unwrap_or(limit.max(from))
    }

    /// The items of the list that begins at a word.
    pub fn items(&self, mut from: usize) -> Vec<Range<usize>> {
        let stops = if self.before(from) == "(" {
            ", ;"
        } else {
            ", ; \n"
        };
        let mut items = Vec::new();
        while from < self.words.len() && items.len() < 12 {
            let end = self.end_of(from, &|word| is_among(word, stops));
            items.push(from + usize::from(self.word(from) == "\n" && from < end)..end);
            if self.word(end) != "," {
                break;
            }
            from = end + 1;
        }
        items
    }

    /// Every use of any table by two subscripts.
    pub fn accesses(&self) -> impl Iterator<Item = Access> {
        let after = |mark: usize| mark + 1..self.end_of(mark + 1, &|word| word == ",");
        let inside = move |open: usize| (self.word(open) == "[").then(|| after(open));
        let names = (0..self.words.len()).filter(|&at| is_name(self.words[at]));
        names.filter_map(move |name| {
            let first = inside(name + 1)?;
            let second = match self.word(first.end) {
                "," if !first.is_empty() => after(first.end),
                _ => inside(first.end + 1)?,
            };
            let end = second.end + 1;
            (!is_among(self.before(name), TYPES) && end <= self.words.len()).then_some(Access {
                name,
                subscripts: [first, second],
                end,
            })
        })
    }

    /// The uses of the maze: by its own name or, if that is never used, as a parameter.
    pub fn maze_accesses(&self) -> Vec<Access> {
        let named = |test: &dyn Fn(&str) -> bool| -> Vec<Access> {
            let accesses = self.accesses();
            accesses.filter(|it| test(self.word(it.name))).collect()
        };
        let own = named(&|name| name == self.maze);
        if own.is_empty() {
            named(&|name| {
                let is_likely =
                    has_part(name, MAZE_NAMES) || is_among(name, "m a g arr mat matrix");
                is_likely && !has_part(name, OTHER_NAMES)
            })
        } else {
            own
        }
    }

    /// The value of a sum such as `7`, `N - 1` or `len(maze) - 1` at the head of some words, and
    /// the words after it.
    pub fn sum<'w>(&self, words: &'w [&'a str]) -> Option<(i32, &'w [&'a str])> {
        self.sum_within(words, 3)
    }

    /// The value at a place, if it is a whole expression.
    pub fn value(&self, at: usize) -> Option<i32> {
        self.value_within(at, 3)
    }

    fn value_within(&self, at: usize, depth: u32) -> Option<i32> {
        let (value, rest) = self.sum_within(self.words.get(at..)?, depth)?;
        is_among(rest.first()?, "\n ; , ) }").then_some(value)
    }

    fn sum_within<'w>(&self, words: &'w [&'a str], depth: u32) -> Option<(i32, &'w [&'a str])> {
        let (mut sum, mut rest) = self.term(words, depth)?;
        for _ in 0..3 {
            let (sign, next) = match rest {
                ["+", next @ ..] => (1, next),
                ["-", next @ ..] => (-1, next),
                [signed, ..] if signed.starts_with('-') => (1, rest),
                _ => break,
            };
            let (term, after) = self.term(next, depth)?;
            (sum, rest) = (sum.checked_add(term.checked_mul(sign)?)?, after);
        }
        Some((sum, rest))
    }

    fn term<'w>(&self, words: &'w [&'a str], depth: u32) -> Option<(i32, &'w [&'a str])> {
        let side = |name: &str, axis: usize| {
            (name == self.maze || has_part(name, MAZE_NAMES)).then_some(self.size[axis] as i32)
        };
        Some(match words {
            ["len", "(", name, ")", rest @ ..]
            | [name, ".", "size", "(", ")", rest @ ..]
            | [name, ".", "length", rest @ ..] => (side(name, 0)?, rest),
            ["len", "(", name, "[", "0", "]", ")", rest @ ..]
            | [name, "[", "0", "]", ".", "size", "(", ")", rest @ ..]
            | [name, "[", "0", "]", ".", "length", rest @ ..] => (side(name, 1)?, rest),
            [name, rest @ ..] if is_name(name) => {
                let value = (*self.values.get(name)?)?;
                (self.value_within(value, depth.checked_sub(1)?)?, rest)
            }
            [number, rest @ ..] => (number.parse().ok()?, rest),
            [] => return None,
        })
    }
}
