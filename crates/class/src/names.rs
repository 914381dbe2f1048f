//! Tells whose a file or a row is, however the name in it was typed.

use unicode_normalization::UnicodeNormalization;

use crate::{Roster, Student};

/// An id shorter than this could be a year, or the number of the homework.
pub(crate) const SHORTEST_TELLING_ID: usize = 5;

pub(crate) fn is_unspaced_script(sign: char) -> bool {
    sign >= '\u{2e80}'
}

/// A text's words in lower case. Digits are apart from letters, and lose the leading zeros that a
/// spreadsheet drops. Each Chinese character is a word.
pub(crate) fn words_of(text: &str) -> Vec<String> {
    let signs: Vec<char> = text.nfkc().flat_map(char::to_lowercase).collect();
    let is_spaced = |sign: char| sign.is_alphanumeric() && !is_unspaced_script(sign);
    let joins =
        |&a: &char, &b: &char| is_spaced(a) && is_spaced(b) && a.is_numeric() == b.is_numeric();
    let words = signs
        .chunk_by(joins)
        .filter(|word| word[0].is_alphanumeric());
    let zeros = |word: &[char]| {
        word[..word.len() - 1]
            .iter()
            .take_while(|&&sign| sign == '0')
            .count()
    };
    words
        .map(|word| word[zeros(word)..].iter().collect())
        .collect()
}

/// Whether a text is one of a list that commas separate, whatever its case and spacing.
pub(crate) fn is_heading(cell: &str, list: &str) -> bool {
    let squeezed = words_of(cell).concat();
    list.split(',').any(|known| known == squeezed)
}

/// How like a name a text is, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// It holds the name, which has so many letters, among other words; and whether as the roster has it.
    HoldsName(usize, bool),
    /// It has the last word first, as in "Lee, Ann".
    Reordered,
    /// But for case, spaces and punctuation.
    IsName,
    /// To the letter.
    IsVerbatim,
}

struct Known<'a> {
    student: &'a Student,
    /// The letters of the name, and then of the name turned about.
    spellings: Vec<String>,
    id: String,
}

pub(crate) struct Directory<'a>(Vec<Known<'a>>);

/// The run of words that have these letters.
fn run_spelling<'w>(words: &'w [String], letters: &str) -> Option<&'w [String]> {
    let from = |start: usize| {
        let mut rest = letters;
        for (end, word) in words.iter().enumerate().skip(start) {
            rest = rest.strip_prefix(word.as_str())?;
            if rest.is_empty() {
                return Some(&words[start..=end]);
            }
        }
        None
    };
    (0..words.len()).find_map(from)
}

impl<'a> Known<'a> {
    fn new(student: &'a Student) -> Self {
        let mut name = words_of(&student.name);
        let mut spellings = vec![name.concat()];
        // Chinese names with the same characters in another order are other names.
        if name.len() > 1 && !student.name.contains(is_unspaced_script) {
            name.rotate_right(1);
            spellings.push(name.concat());
            name.rotate_left(2);
            spellings.push(name.concat());
        }
        Self {
            student,
            spellings,
            id: words_of(&student.id).concat(),
        }
    }

    fn likeness(&self, text: &str, words: &[String]) -> Option<Likeness> {
        if text == self.student.name {
            return Some(Likeness::IsVerbatim);
        }
        let likeness = |(place, letters): (usize, &String)| {
            Some(
                match (run_spelling(words, letters)?.len() == words.len(), place) {
                    (true, 0) => Likeness::IsName,
                    (true, _) => Likeness::Reordered,
                    (false, _) => Likeness::HoldsName(letters.len(), place == 0),
                },
            )
        };
        self.spellings.iter().enumerate().filter_map(likeness).max()
    }

    fn has_telling_id_in(&self, text: &str, words: &[String]) -> bool {
        let whole = &self.student.id;
        // Without its leading zeros, it may be any small number.
        let is_long = self.id.len() >= SHORTEST_TELLING_ID
            || whole.len() >= SHORTEST_TELLING_ID && text.contains(whole);
        is_long && run_spelling(words, &self.id).is_some()
    }

    /// A short id must stand apart, unlike the 3 of `hw3`.
    fn has_id_in(&self, text: &str, words: &[String]) -> bool {
        let mut parts = text.split(|sign: char| !sign.is_ascii_alphanumeric());
        self.has_telling_id_in(text, words)
            || !self.id.is_empty() && parts.any(|part| words_of(part).concat() == self.id)
    }
}

impl<'a> Directory<'a> {
    pub fn new(students: impl Iterator<Item = &'a Student>) -> Self {
        Self(students.map(Known::new).collect())
    }

    /// The places of the students that a text may name. An id picks among like names; one that
    /// contradicts the name leaves it open.
    pub fn find(&self, text: &str) -> Vec<usize> {
        let (words, places) = (words_of(text), 0..self.0.len());
        let likenesses: Vec<_> = self
            .0
            .iter()
            .map(|known| known.likeness(text, &words))
            .collect();
        let best = likenesses.iter().copied().max().flatten();
        let has_name = |at: &usize| best.is_some() && likenesses[*at] == best;
        let both: Vec<_> = places
            .clone()
            .filter(|at| has_name(at) && self.0[*at].has_id_in(text, &words))
            .collect();
        if !both.is_empty() {
            return both;
        }
        places
            .filter(|at| has_name(at) || self.0[*at].has_telling_id_in(text, &words))
            .collect()
    }

    /// The words of a text that may belong to another person's name, as 丰 does in a text that names 张三.
    pub fn words_beside_name(&self, place: usize, text: &str) -> Vec<String> {
        let (known, words) = (&self.0[place], words_of(text));
        let name = known
            .spellings
            .iter()
            .find_map(|letters| run_spelling(&words, letters));
        // A folder's name is whole, and so is a Chinese name between signs.
        let is_chinese = known.student.name.contains(is_unspaced_script);
        let mut parts = text.split(|sign: char| sign == '/' || is_chinese && !sign.is_alphabetic());
        let is_certain = known.has_telling_id_in(text, &words)
            || parts.any(|part| known.spellings.contains(&words_of(part).concat()));
        let is_loose = |word: &&String| {
            !is_certain
                && !word.starts_with(char::is_numeric)
                && name.is_some_and(|name| !name.contains(word))
        };
        words.iter().filter(is_loose).cloned().collect()
    }

    /// Whether a cell is a student's name or id, or both, and no more.
    pub fn names_someone(&self, cell: &str) -> bool {
        let is_theirs = |words: Vec<String>| {
            let letters = words.concat();
            self.0.iter().any(|known| {
                let rest = letters
                    .strip_prefix(&known.id)
                    .or(letters.strip_suffix(&known.id));
                known.likeness(cell, &words) >= Some(Likeness::Reordered)
                    || rest.is_some_and(|rest| rest == known.spellings[0] && !rest.is_empty())
                    || rest == Some("") && known.has_telling_id_in(cell, &words)
            })
        };
        cell.len() <= 8 * Roster::LONGEST_NAME && is_theirs(words_of(cell))
    }
}
