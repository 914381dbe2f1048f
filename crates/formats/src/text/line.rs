//! Lines of text, and whether each could be a row of a maze.

use mazewright_core::Grid;

use crate::ReadError;
use crate::legend::vocabulary::is_cell_word;

/// A set of characters, in which all those beyond ASCII count as one.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Alphabet(u128);

impl Alphabet {
    pub fn of(text: &str) -> Self {
        let mut seen = [false; 256];
        for byte in text.bytes() {
            seen[usize::from(byte)] = true;
        }
        if text.len() < 64 {
            return Self(text.bytes().fold(0, |set, byte| set | 1 << byte.min(127)));
        }
        Self(
            (0..=255_u8)
                .filter(|&byte| seen[usize::from(byte)])
                .fold(0, |set, byte| set | 1 << byte.min(127)),
        )
    }

    pub fn has(self, character: char) -> bool {
        self.0 >> (character as u32).min(127) & 1 != 0
    }

    pub fn has_any(self, characters: &str) -> bool {
        characters.chars().any(|character| self.has(character))
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, characters: &str) -> Self {
        Self(self.0 & !Self::of(characters).0)
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    fn could_spell_words(self) -> bool {
        self.has('é')
            || ('A'..='z')
                .filter(|&letter| letter.is_ascii_alphabetic() && self.has(letter))
                .count()
                >= 3
    }
}

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: u32,
    /// Without a comment at its end.
    pub text: &'a str,
    pub comment: &'a str,
    pub alphabet: Alphabet,
    pub is_prose: bool,
    /// The number of blank lines just before it.
    pub gap: u32,
}

/// Thin-walled mazes take up to three lines for two rows.
const MAX_LINES: usize = 2 * Grid::MAX_SIDE as usize;

pub(super) fn split(text: &str, first_number: u32) -> Result<Vec<Line<'_>>, ReadError> {
    collect(&mut (first_number..).zip(text.lines()))
}

pub(super) fn collect<'a>(
    numbered: &mut dyn Iterator<Item = (u32, &'a str)>,
) -> Result<Vec<Line<'a>>, ReadError> {
    let (mut lines, mut gap) = (Vec::<Line>::new(), 0);
    while let Some((number, text)) = numbered.next() {
        if text.trim_start().is_empty() && !text.contains('\t') {
            gap += 1;
        } else if lines.len() == MAX_LINES {
            let height = (MAX_LINES + 1 + numbered.count()) as u32;
            return Err(ReadError::TooLarge {
                width: text.chars().count() as u32,
                height,
            });
        } else {
            lines.push(Line::new(
                number,
                text.trim_end_matches('\r'),
                std::mem::take(&mut gap),
            ));
        }
    }
    Ok(lines)
}

impl<'a> Line<'a> {
    pub fn new(number: u32, whole: &'a str, gap: u32) -> Self {
        let mut alphabet = Alphabet::of(whole);
        let (mut text, mut comment) = (whole, "");
        if let Some(at) = alphabet
            .has('/')
            .then(|| whole.find("//"))
            .flatten()
            .filter(|&at| !whole[..at].trim().is_empty())
        {
            (text, comment) = (whole[..at].trim_end(), &whole[at..]);
            alphabet = Alphabet::of(text);
        }
        let is_code = alphabet.has_any("{}[]()") && alphabet.has_any(",;=0123456789")
            || alphabet.has_any("{}`")
            || ["/*", "*/", "//"]
                .iter()
                .any(|mark| text.trim_start().starts_with(mark));
        let is_size =
            text.starts_with("# ") && !text[2..].contains(['#', ' ']) && alphabet.has('x');
        let is_prose = is_code || is_size || alphabet.could_spell_words() && has_prose(text);
        Self {
            number,
            text,
            comment,
            alphabet,
            is_prose,
            gap,
        }
    }

    /// Its numbers, if it is a short list of whole numbers and nothing else.
    pub fn numbers(&self) -> Option<Vec<u32>> {
        let fields = self
            .text
            .split([' ', '\t', ',', ';', '"'])
            .filter(|field| !field.is_empty());
        let numbers: Vec<u32> = fields
            .take(7)
            .map(|field| field.parse().ok())
            .collect::<Option<_>>()?;
        (1..=6).contains(&numbers.len()).then_some(numbers)
    }

    /// Whether it is two numbers that cannot be cells of a maze of noughts and ones.
    pub fn is_size(&self) -> bool {
        self.alphabet.has_any("23456789") && self.numbers().is_some_and(|size| size.len() == 2)
    }

    /// The number of its characters that are in an alphabet, and the number that are not,
    /// separators aside.
    pub fn overlap(&self, alphabet: Alphabet) -> (usize, usize) {
        let marks = self
            .text
            .chars()
            .filter(|character| !" \t,;\"".contains(*character));
        let inside = marks
            .clone()
            .filter(|&character| alphabet.has(character))
            .count();
        (inside, marks.count() - inside)
    }
}

/// Whether text has a word that is not a run of the letters that mazes are drawn with.
pub(super) fn has_prose(text: &str) -> bool {
    let is_letter = |character: char| {
        character.is_ascii_alphabetic()
            || matches!(character as u32, 0xc0..=0xd6 | 0xd8..0x2000 | 0x3040..0xd800 | 0xfffd)
    };
    // "wall" is a cell in a table of words, and prose in a legend.
    let is_sentence = text.contains(['=', ':']) || text.contains(" is ");
    text.split(|character| !is_letter(character)).any(|word| {
        let foreign =
            |letter: char| !"xwosegabtcXWOSEGABTFHP墙牆回口路空起终終入出".contains(letter);
        let varied = if word.is_ascii() {
            word.len() >= 3 && Alphabet::of(word).len() >= 3
        } else {
            word.chars().any(|letter| !word.starts_with(letter))
        };
        varied && word.chars().any(foreign) && (is_sentence || !is_cell_word(word))
    })
}
