//! Tells whose a file or a row is, however the name in it was typed.

use unicode_normalization::UnicodeNormalization;

use crate::{Roster, Student};

/// An id shorter than this could be the number of the homework.
const SHORTEST_TELLING_ID: usize = 4;

fn is_unspaced_script(sign: char) -> bool {
    sign >= '\u{2e80}'
}

/// A text's words in lower case. Digits are apart from letters, and each Chinese character is a word.
pub(crate) fn words(text: &str) -> Vec<String> {
    let signs: Vec<char> = text.nfkc().flat_map(char::to_lowercase).collect();
    let joins = |a: &char, b: &char| {
        [a, b]
            .iter()
            .all(|sign| sign.is_alphanumeric() && !is_unspaced_script(**sign))
            && a.is_numeric() == b.is_numeric()
    };
    let words = signs
        .chunk_by(joins)
        .filter(|word| word[0].is_alphanumeric());
    words.map(String::from_iter).collect()
}

/// Whether a heading is one of a list that commas separate, whatever its case and spacing.
pub(crate) fn is_heading(cell: &str, list: &str) -> bool {
    let squeezed = words(cell).concat();
    list.split(',').any(|known| known == squeezed)
}

/// How like a name a text is, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// It holds the name, which has so many letters, among other words.
    HoldsName(usize),
    /// It has the name's words in another order, as in "Lee, Ann".
    Reordered,
    /// But for case, spaces and punctuation.
    IsName,
    /// To the letter.
    IsVerbatim,
}

struct Known<'a> {
    student: &'a Student,
    name: Vec<String>,
    id: Vec<String>,
}

pub(crate) struct Directory<'a>(Vec<Known<'a>>);

fn holds(text: &[String], part: &[String]) -> bool {
    !part.is_empty() && text.windows(part.len()).any(|window| window == part)
}

fn spell_alike(first: &[String], second: &[String]) -> bool {
    let [own, other] = [first, second].map(|words| words.iter().flat_map(|word| word.bytes()));
    !first.is_empty() && own.eq(other)
}

impl Known<'_> {
    fn has_telling_id(&self) -> bool {
        self.student.id.len() >= SHORTEST_TELLING_ID
    }

    fn likeness(&self, text: &str, words: &[String]) -> Option<Likeness> {
        let Self { student, name, .. } = self;
        // Chinese names with the same characters in another order are other names.
        let is_reordered = || {
            name.len() == words.len()
                && name.len() > 1
                && !student.name.contains(is_unspaced_script)
                && name.iter().all(|word| words.contains(word))
        };
        Some(match () {
            () if text == student.name => Likeness::IsVerbatim,
            () if spell_alike(name, words) => Likeness::IsName,
            () if is_reordered() => Likeness::Reordered,
            () if holds(words, name) => Likeness::HoldsName(name.iter().map(String::len).sum()),
            () => return None,
        })
    }
}

impl<'a> Directory<'a> {
    pub fn new(students: impl Iterator<Item = &'a Student>) -> Self {
        let known = |student: &'a Student| Known {
            student,
            name: words(&student.name),
            id: words(&student.id),
        };
        Self(students.map(known).collect())
    }

    /// The places of the students that a text may name. An id picks among like names; one that
    /// contradicts the name leaves it open.
    pub fn find(&self, text: &str) -> Vec<usize> {
        let (words, places) = (words(text), 0..self.0.len());
        let likenesses: Vec<_> = self
            .0
            .iter()
            .map(|known| known.likeness(text, &words))
            .collect();
        let best = likenesses.iter().copied().max().flatten();
        let has_name = |at: &usize| best.is_some() && likenesses[*at] == best;
        let has_id = |at: &usize| holds(&words, &self.0[*at].id);
        let both: Vec<_> = places.clone().filter(has_name).filter(has_id).collect();
        if !both.is_empty() {
            return both;
        }
        places
            .filter(|at| has_name(at) || self.0[*at].has_telling_id() && has_id(at))
            .collect()
    }

    /// Whether a cell is a student's name or id, and no more.
    pub fn names_someone(&self, cell: &str) -> bool {
        let is_theirs = |words: Vec<String>| {
            (self.0.iter()).any(|known| {
                known.likeness(cell, &words) >= Some(Likeness::Reordered)
                    || known.has_telling_id() && known.id == words
            })
        };
        cell.len() <= 4 * Roster::LONGEST_NAME && is_theirs(words(cell))
    }
}
