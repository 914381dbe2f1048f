//! Finds a legend in words, such as "1 = wall" or `#define ROAD 0`.

use super::program::Program;
use super::unanimous;
use super::words::{FILLERS, LINKS, NEGATIONS, meaning_of};
use crate::Meaning;
use crate::table::{Id, Table, is_among};

/// A number after one of these counts something, and is no symbol.
const COUNTED: &str = "maze map row line column col example level test case return returns step stage sample no 第 宫 宮 = == != < <= > >= + += -= [ ! .";

/// The symbols that are given one meaning and no other.
pub(super) fn said(words: &[&str], program: &Program, table: &Table) -> Vec<(Id, Meaning)> {
    let claims = (0..words.len()).filter_map(|at| definition(words, at, program, table));
    undisputed(&claims.collect::<Vec<_>>(), table)
}

pub(super) fn undisputed(claims: &[(Id, Meaning)], table: &Table) -> Vec<(Id, Meaning)> {
    let verdict = |id| unanimous(claims.iter().copied().filter(|claim| claim.0 == id));
    table.ids().filter_map(verdict).collect()
}

/// The meaning given to the symbol at `at`, by the words after it or else by those before it.
fn definition(
    words: &[&str],
    at: usize,
    program: &Program,
    table: &Table,
) -> Option<(Id, Meaning)> {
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
        let is_lower_case = word.bytes().any(|letter| letter.is_ascii_lowercase());
        let is_variable = (before == "=" || is_quoted)
            && (meaning != Meaning::Wall && is_lower_case && program.has(word)
                || program.is_variable(word));
        let is_bare = before == word && is_lower_case;
        let is_comparison = before == "==";
        (!(is_variable && symbol.number.is_some() || is_bare || is_comparison)).then_some(meaning)
    };
    // In "wall: 1 path: 0" each number belongs to the word before it.
    let meaning = if is_among(before, "= :") {
        backwards().or_else(forwards)
    } else {
        forwards().or_else(backwards)
    }?;
    let is_coordinate = before == "(" && words.get(at + 1) == Some(&",");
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
