//! What a program's tests and writes of its maze imply about the cells.

use std::ops::Range;

use super::has_part;
use super::legend::undisputed;
use super::program::{Access, Program};
use super::words::Words;
use crate::Meaning::{self, Goal, Open, Wall};
use crate::legend::vocabulary::WALLS;
use crate::table::{Id, SPACE, Table, canonical, is_among};
use crate::text::array::OTHER_NAMES;

/// Parts of the names of things that hold or find walls, and of tests for a cell that can be entered.
const BLOCKING: &str = "wall block obstacle barrier invalid collid collision";
const PERMITTING: &str =
    "safe valid free open can pass legal check ok allow walk avail feasible possible";
/// What a search does with a cell that it enters.
const ENTERING: &str =
    "push append add offer put enqueue heappush emplace push_back yield find found";

pub(super) fn meanings(program: &Program, table: &Table) -> Vec<(Id, Meaning)> {
    let accesses = program.maze_accesses();
    let tests = accesses.iter().filter_map(|it| tested(program, it, table));
    let mut claims: Vec<(Id, Meaning)> = tests.collect();

    // A search that marks a cell with a value of its own, and then puts another back, puts back floor.
    let writes = accesses.iter().filter(|it| program.word(it.end) == "=");
    let writes: Vec<_> = writes
        .filter_map(|it| Some((it, literal(program, it.end + 1, table)?)))
        .collect();
    let cell = |access: &Access| &program.words[access.name..access.end];
    for pair in writes.windows(2) {
        if let [(marked, None), (restored, Some(id))] = pair
            && cell(marked) == cell(restored)
            && program.function_at(marked.name) == program.function_at(restored.name)
            && !program.words[marked.end..restored.name].contains(&"else")
        {
            claims.push((*id, Open));
        }
    }
    if claims.is_empty() && has_part(program.maze, BLOCKING) {
        claims.extend(table.find_number(1).map(|id| (id, Wall)));
    }
    undisputed(&claims, table)
}

/// The symbol that the constant at a place stands for. `Some(None)` if it is not in the table.
#[expect(clippy::option_option, reason = "the two kinds of nothing differ")]
fn literal(program: &Program, at: usize, table: &Table) -> Option<Option<Id>> {
    Some(match *program.words.get(at..)? {
        ["'", "'", ..] | ["\"", "\"", ..] => table.find(SPACE),
        ["'", symbol, "'", ..] | ["\"", symbol, "\"", ..] => table.find(&canonical(symbol)),
        [word, ..] if is_among(word, "true false") => {
            table.find_number(is_among(word, "true").into())
        }
        _ => table.find_number(program.sum(&program.words[at..])?.0),
    })
}

/// What a comparison of a cell implies, from what the program does when it holds.
fn tested(program: &Program, access: &Access, table: &Table) -> Option<(Id, Meaning)> {
    let (before, after) = (program.before(access.name), program.word(access.end));
    let stands_alone = is_among(after, ") && || and or : ;")
        && (is_among(before, "! not && || and or if return")
            || before == "(" && is_among(program.before(access.name - 1), "if while"));
    let (id, is_equal) = match (after, program.word(access.end + 1)) {
        // JavaScript's third `=` is a word of its own.
        ("==" | "!=", third) => {
            let value = access.end + 1 + usize::from(third == "=");
            (literal(program, value, table)??, after == "==")
        }
        (">", "0") => (table.find_number(0)?, false),
        _ if stands_alone => (table.find_number(0)?, is_among(before, "! not")),
        _ => return None,
    };
    let can_enter = can_enter(program, access)?;
    let symbol = table.symbol(id);
    if symbol.count == 1 && !matches!(symbol.number, Some(0 | 1)) {
        let is_found = can_enter == Outcome::Succeeds && is_equal;
        return is_found.then_some((id, Goal));
    }
    let is_open = (can_enter != Outcome::Stops) == is_equal;
    Some((id, if is_open { Open } else { Wall }))
}

/// What a program does when a condition holds.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Enters,
    Stops,
    /// It returns true, as a search does at its goal.
    Succeeds,
}

fn can_enter(program: &Program, access: &Access) -> Option<Outcome> {
    let condition = condition(program, access)?;
    let words = &program.words[condition.clone()];
    if (words.windows(2)).any(|pair| is_among(pair[0], "! not") && pair[1] == "(") {
        return None;
    }
    let has = |words: &[&str], names| words.iter().any(|word| is_among(word, names));
    // Inside the maze, and not seen before, and...
    let is_guard = has(words, "&& and")
        && !has(words, "|| or")
        && (has(words, "< <= > >=") || words.iter().any(|word| has_part(word, "vis seen")));
    let function = program.function_at(access.name);
    let returning = |is_true: bool| match (has_part(function, BLOCKING), is_true) {
        _ if has_part(function, "not") => None,
        (true, true) | (false, false) => Some(Outcome::Stops),
        (true, false) => Some(Outcome::Enters),
        _ => (is_guard || has_part(function, PERMITTING)).then_some(Outcome::Enters),
    };
    let keyword = program.before(condition.start);
    if keyword == "return" {
        return returning(true);
    }

    let rest = program.words[condition.end..].iter().copied();
    let body = rest.skip_while(|word| is_among(word, "\n { :")).take(40);
    let body: Vec<&str> = body
        .take_while(|word| !is_among(word, "} else elif if"))
        .collect();
    let first = body.split(|word| is_among(word, "; \n")).next()?;
    let draws_wall = |pair: &[&str]| is_among(pair[0], "' \"") && is_among(pair[1], WALLS);
    match *first {
        ["continue" | "return"] => Some(Outcome::Stops),
        ["return", value, ..] if is_among(value, "false 0 -1 none null [") => returning(false),
        ["return", value] if is_among(value, "true 1") => {
            returning(true).or(Some(Outcome::Succeeds))
        }
        _ if first.windows(2).any(draws_wall) => Some(Outcome::Stops),
        _ if first.iter().any(|word| has_part(word, BLOCKING)) => Some(Outcome::Stops),
        [_, "=", value] if is_among(value, "true") && has_part(function, PERMITTING) => {
            returning(true)
        }
        _ if is_guard && (keyword == "while" || has(&body, ENTERING)) => Some(Outcome::Enters),
        _ if body.contains(&function) || is_among(first.first()?, "find found") => {
            Some(Outcome::Enters)
        }
        _ if has(&body, "q queue qu stack frontier") && has(&body, ENTERING) => {
            Some(Outcome::Enters)
        }
        _ => None,
    }
}

/// The words after the `if`, `while` or `return` that a use of the maze stands in.
fn condition(program: &Program, access: &Access) -> Option<Range<usize>> {
    let mut earlier = (access.name.saturating_sub(80)..access.name).rev();
    let keyword = earlier.find(|&at| is_among(program.word(at), "if elif while return ; { } :"))?;
    let start = keyword + 1;
    let closed = program.end_of(start + 1, &|_| false) + 1;
    let is_bracketed =
        program.word(start) == "(" && !is_among(program.word(closed), "and or && ||");
    let end = if is_bracketed {
        closed.min(program.words.len())
    } else {
        program.end_of(start, &|word| is_among(word, ": ; \n"))
    };
    (is_among(program.word(keyword), "if elif while return") && access.end <= end)
        .then_some(start..end)
}

/// The line on which a program starts to set the cells of a table one by one, if it does.
pub(in crate::text) fn building_line(text: &str) -> Option<u32> {
    if !text.contains("][") {
        return None;
    }
    let words = Words::of(&[text], true, "");
    let program = Program::new(&words.code, "", [0, 0]);
    let is_fixed =
        |subscript: &Range<usize>| program.sum(&program.words[subscript.clone()]).is_some();
    let mut writes = program.accesses().filter(|access| {
        let is_set = program.value(access.end + 1).is_some()
            || is_among(program.word(access.end + 1), "' \" true");
        program.word(access.end) == "="
            && is_set
            && access.subscripts.iter().any(is_fixed)
            && !has_part(program.word(access.name), OTHER_NAMES)
    });
    let first = writes.next()?;
    let same = writes.filter(|it| program.word(it.name) == program.word(first.name));
    let breaks = program.words[..first.name]
        .iter()
        .filter(|&&word| word == "\n");
    (same.count() >= 2).then(|| breaks.count() as u32 + 1)
}
