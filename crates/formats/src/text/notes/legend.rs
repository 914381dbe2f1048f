//! Finds a legend in words, such as "1 = wall" or `#define ROAD 0`.

use super::program::Program;
use super::unanimous;
use super::words::{FILLERS, LINKS, NEGATIONS, meaning_of};
use crate::Meaning;
use crate::table::{Id, Table, is_among};

/// A number after one of these counts something, and is no symbol.
const COUNTED: &str = "maze map row line column col example level test case return returns step stage sample no 第 宫 宮 = == != < <= > >= + += -= [ ! .";

/// Links that define a symbol, as a bare "is" need not.
const DEFINING: &str =
    "= : means mean represents represent denotes denote indicates marks 表示 代表";

/// The symbols that are given one meaning and no other.
pub(super) fn said(words: &[&str], program: &Program, table: &Table) -> Vec<(Id, Meaning)> {
    let claims = (0..words.len()).filter_map(|at| definition(words, at, program, table));
    let said = undisputed(&claims.collect::<Vec<_>>(), table);
    // No legend makes every symbol the same, so one of its phrases is about something else.
    let is_alike = unanimous(said.iter().map(|claim| claim.1)).is_some();
    if is_alike && said.len() > 1 && said.len() == table.ids().count() {
        return Vec::new();
    }
    said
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

    let is_listed = is_between_words_that_lead(words, at, table);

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
        let is_bare = before == word && is_lower_case && !is_listed;
        let is_comparison = before == "==";
        (!(is_variable && symbol.number.is_some() || is_bare || is_comparison)).then_some(meaning)
    };
    // In "Wall 1 Path 0" and "wall: 1 path: 0" each number belongs to the word before it.
    let meaning = if is_listed {
        backwards()
    } else if is_among(before, "= :") {
        backwards().or_else(forwards)
    } else {
        forwards().or_else(backwards)
    }?;
    let is_coordinate = before == "(" && words.get(at + 1) == Some(&",");
    let fits = match meaning {
        _ if is_coordinate => false,
        // In "this space is blocked" and "space is not empty", the word means any cell.
        Meaning::Wall if symbol.is_blank() => {
            is_quoted
                || backwards() == Some(meaning)
                || words.get(at + 1).is_some_and(|it| is_among(it, DEFINING))
        }
        Meaning::Start => symbol.count == 1,
        Meaning::Goal => symbol.count <= 4 && symbol.number.is_none_or(|number| number > 1),
        _ => true,
    };
    fits.then_some((id, meaning))
}

/// Whether a symbol stands between two meanings, in a list of both that begins with a meaning.
fn is_between_words_that_lead(words: &[&str], at: usize, table: &Table) -> bool {
    let is_meaning = |word: &&str| meaning_of(word).is_some();
    let earlier = words[..at].iter().rev().take(16).enumerate();
    let listed = earlier.take_while(|(back, word)| match back % 2 {
        0 => is_meaning(word),
        _ => table.find(word).is_some(),
    });
    words.get(at + 1).is_some_and(is_meaning) && listed.count() % 2 == 1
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
