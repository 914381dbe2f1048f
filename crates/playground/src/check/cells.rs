//! Finds everything that is written like a cell: `(8,8)`, `[1][2]`, `row=1 col=2` or a bare pair.

use mazewright_core::Axes;

use super::directions::StepLabel;
use super::text::{AnswerLine, AnswerToken, Wording, speaks_of_working};
use super::{Task, moves};
use crate::words::{has_part, is_among};

/// The tokens that may follow a cell in its brackets: enough for a heading, all keys and all goals.
const LONGEST_STATE: usize = 32;

/// What the text says of the order of a cell's numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Naming {
    #[default]
    None,
    /// They are called x and y. Many programs call the row x, so this is only likely.
    Likely(Axes),
    Certain(Axes),
}

/// What the words before a cell speak of.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Topic {
    #[default]
    Other,
    /// Visits, dead ends or the like.
    Working,
    /// They end in a heading such as `Path:`.
    Path,
}

#[derive(Clone, Copy, Default)]
pub(super) struct WrittenCell {
    pub pair: [i32; 2],
    pub third: Option<StepLabel>,
    pub naming: Naming,
    pub is_bare: bool,
    /// Its first line and its last.
    pub lines: [u32; 2],
    /// The words between the cell before and this one.
    pub lead: Wording,
    /// Whether any of those are on its own line.
    pub is_captioned: bool,
    /// What the last line of those speaks of.
    pub topic: Topic,
    /// The line of a number without a partner since the cell before, which was bare.
    pub after_odd_number: Option<u32>,
}

pub(super) fn are_adjacent(a: [i32; 2], b: [i32; 2]) -> bool {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])) == 1
}

/// What a name says of a cell that begins with it.
fn axis(word: &str) -> Option<Naming> {
    Some(match word {
        _ if is_among(word, "row r i") || word.ends_with('行') => Naming::Certain(Axes::RowCol),
        _ if is_among(word, "col column c j") || word.ends_with('列') => Naming::Certain(Axes::XY),
        "x" | "X" => Naming::Likely(Axes::XY),
        "y" | "Y" => Naming::Likely(Axes::RowCol),
        _ => return None,
    })
}

/// The order that two names give, if they are those of the two axes.
fn axes_named(first: &str, second: &str) -> Option<Naming> {
    match (axis(first)?, axis(second)?) {
        (naming @ Naming::Certain(one), Naming::Certain(other))
        | (naming @ Naming::Likely(one), Naming::Likely(other)) => (one != other).then_some(naming),
        _ => None,
    }
}

/// `name=3` or `"name": 3`, and what follows.
fn field<'t, 'a>(tokens: &'t [AnswerToken<'a>]) -> Option<(&'a str, i32, &'t [AnswerToken<'a>])> {
    match tokens {
        [
            AnswerToken::Word(name),
            AnswerToken::Colon,
            value,
            rest @ ..,
        ]
        | [AnswerToken::Word(name), value, rest @ ..] => Some((name, value.whole()?, rest)),
        _ => None,
    }
}

/// A cell that the tokens begin with, and how many it takes up.
type Match = Option<(WrittenCell, usize)>;

fn cell(pair: [i32; 2], third: Option<StepLabel>, naming: Naming) -> WrittenCell {
    WrittenCell {
        pair,
        third,
        naming,
        ..WrittenCell::default()
    }
}

fn named(tokens: &[AnswerToken]) -> Match {
    if let [
        row,
        AnswerToken::Word("行" | "行第"),
        col,
        AnswerToken::Word(after),
        ..,
    ] = *tokens
        && after.starts_with('列')
    {
        let naming = Naming::Certain(Axes::RowCol);
        return Some((cell([row.whole()?, col.whole()?], None, naming), 4));
    }
    let (first_name, first, rest) = field(tokens)?;
    let (second_name, second, rest) = field(rest)?;
    let naming = axes_named(first_name, second_name)?;
    let (third, rest) = match field(rest) {
        Some((name, value, rest)) if is_among(name, "d di dir direction 方向") => {
            (Some(StepLabel::Number(value)), rest)
        }
        _ => (None, rest),
    };
    Some((
        cell([first, second], third, naming),
        tokens.len() - rest.len(),
    ))
}

fn bracketed(tokens: &[AnswerToken]) -> Match {
    use AnswerToken::{Arrow, Close, Open, Word};
    let (first, second, third, length) = match *tokens {
        [Open, first, Close, Open, second, Close, ..] => (first, second, None, 6),
        [Open, first, second, Close, ..] => (first, second, None, 4),
        [Open, first, second, Arrow(way), Close, ..] => {
            (first, second, Some(StepLabel::Way(way)), 5)
        }
        [Open, first, second, Word(word), Close, ..] => {
            (first, second, moves::single(word).map(StepLabel::Way), 5)
        }
        [Open, first, second, third, Close, ..] => {
            (first, second, third.whole().map(StepLabel::Number), 5)
        }
        _ => return None,
    };
    Some((
        cell([first.whole()?, second.whole()?], third, Naming::None),
        length,
    ))
}

/// A cell with more of a state than one word or number: `(2,3,{a,b})`, or `(2,3,0,1)`.
fn with_state(tokens: &[AnswerToken]) -> Match {
    use AnswerToken::{Arrow, Close, Number, Open, Word};
    let [Open, first, second, ref state @ ..] = *tokens else {
        return None;
    };
    let length = (state.iter().take(LONGEST_STATE)).position(|&token| token == Close)?;
    // Any other run of numbers is a flat list of cells.
    let is_state = matches!(
        state[..length],
        [Open | Word(_), ..]
            | [Arrow(_) | Number(_), Open | Word(_), ..]
            | [Arrow(_) | Number(_), Number(_)]
    );
    let pair = [first.whole()?, second.whole()?];
    is_state.then(|| (cell(pair, None, Naming::None), length + 4))
}

/// The cells in a row of numbers: one, with or without a third number, or a whole flat list.
fn bare(task: Task, numbers: &[i32]) -> Vec<WrittenCell> {
    let written = |pair, third| WrittenCell {
        is_bare: true,
        ..cell(pair, third, Naming::None)
    };
    if let [first, second, third] = *numbers {
        return vec![written([first, second], Some(StepLabel::Number(third)))];
    }
    let (pairs, odd) = numbers.as_chunks();
    // A row of a maze can move like a path too, but not far.
    let is_list = || task.moves_like_a_path(pairs) && numbers.iter().any(|&number| number > 1);
    if odd.is_empty() && (pairs.len() == 1 || is_list()) {
        pairs.iter().map(|&pair| written(pair, None)).collect()
    } else {
        Vec::new()
    }
}

#[derive(Default)]
pub(super) struct Cells {
    pub all: Vec<WrittenCell>,
    /// The first line that is a flat list of cells but for one number.
    pub odd_list: Option<u32>,
    /// Whether any is three unnamed numbers.
    pub has_triples: bool,
}

/// What has been passed since the last cell.
#[derive(Default)]
struct Gap {
    lead: Wording,
    word_line: u32,
    topic: Topic,
    odd_number: Option<u32>,
}

pub(super) fn find(task: Task, lines: &[AnswerLine]) -> Cells {
    let (mut tokens, mut line_of) = (Vec::new(), Vec::new());
    for line in lines {
        tokens.extend(line.tokens());
        line_of.resize(tokens.len(), line.number);
    }
    let has_key = |key| {
        tokens
            .windows(2)
            .any(|two| two == [AnswerToken::Word(key), AnswerToken::Colon])
    };
    let is_our_json = ["status", "optimal", "path"].into_iter().all(has_key);
    let mut heading = if is_our_json {
        Naming::Certain(Axes::XY)
    } else {
        Naming::None
    };

    let has_layers = task.space.layers().count() > 1;
    let (mut found, mut gap, mut at) = (Cells::default(), Gap::default(), 0);
    while at < tokens.len() {
        let (rest, line) = (&tokens[at..], line_of[at]);
        let matched = (named(rest).or_else(|| bracketed(rest)))
            .or_else(|| has_layers.then(|| with_state(rest)).flatten());
        let (cells, length) = if let Some((cell, length)) = matched {
            (vec![cell], length)
        } else {
            let on_line = rest
                .iter()
                .zip(&line_of[at..])
                .take_while(|(_, on)| **on == line);
            let is_separator = |token: &AnswerToken| matches!(token, AnswerToken::Arrow(_));
            let row =
                on_line.take_while(|(token, _)| token.whole().is_some() || is_separator(token));
            let length = row.count();
            let numbers: Vec<_> = rest[..length]
                .iter()
                .filter_map(|token| token.whole())
                .collect();
            let cells = bare(task, &numbers);
            let fills_line =
                (at == 0 || line_of[at - 1] != line) && line_of.get(at + length) != Some(&line);
            if numbers.len() == 1 && fills_line && found.all.last().is_some_and(|last| last.is_bare)
            {
                gap.odd_number = Some(line);
            } else if numbers.len() > 4
                && cells.is_empty()
                && !bare(task, &numbers[..numbers.len() - 1]).is_empty()
            {
                found.odd_list.get_or_insert(line);
            }
            (cells, length.max(1))
        };
        match *rest {
            _ if !cells.is_empty() => {}
            [AnswerToken::Word(word), ..] if moves::single(word).is_none() || word.len() == 1 => {
                if let Some(&AnswerToken::Word(next)) = rest.get(1) {
                    heading = axes_named(word, next).unwrap_or(heading);
                }
                let was_working = gap.word_line == line && gap.topic == Topic::Working;
                let heads_a_path = rest.get(1) == Some(&AnswerToken::Colon)
                    && has_part(word, "path route 路径 路徑 路线 路線");
                gap.topic = match () {
                    () if was_working || speaks_of_working(word) => Topic::Working,
                    () if heads_a_path => Topic::Path,
                    () => Topic::Other,
                };
                gap.word_line = line;
                gap.lead.add(word);
            }
            [AnswerToken::Colon, ..] => gap.lead.add(":"),
            _ => {}
        }
        for cell in cells {
            let before = std::mem::take(&mut gap);
            found.all.push(WrittenCell {
                naming: if cell.naming == Naming::None {
                    heading
                } else {
                    cell.naming
                },
                lines: [line, line_of[at + length - 1]],
                lead: before.lead,
                is_captioned: before.word_line == line,
                topic: before.topic,
                after_odd_number: before.odd_number,
                ..cell
            });
        }
        at += length;
    }
    found.has_triples = (found.all.iter()).any(|cell| {
        matches!(cell.third, Some(StepLabel::Number(_)))
            && (cell.is_bare || cell.naming == Naming::None)
    });
    drop_step_numbers(task, &mut found.all);
    found
}

/// Of three numbers, the cell is the two that move like a path: `(row, col, di)` or `step row col`.
fn drop_step_numbers(task: Task, cells: &mut [WrittenCell]) {
    let trailing = |cell: &WrittenCell| match cell.third {
        Some(StepLabel::Number(third))
            if !matches!(cell.naming, Naming::Certain(_)) || cell.is_bare =>
        {
            Some([cell.pair[1], third])
        }
        _ => None,
    };
    let triples: Vec<_> = cells
        .iter()
        .filter_map(|cell| Some((cell.pair, trailing(cell)?)))
        .collect();
    // No row or column is -1, which is the `di` of a stack's top.
    let has_top = triples.iter().any(|(_, [_, third])| *third == -1);
    let (mut as_steps, mut as_cells) = (0, 0);
    for two in triples.windows(2) {
        let [(leading, trailing), (next_leading, next_trailing)] = [two[0], two[1]];
        let counts = leading[0].abs_diff(next_leading[0]) == 1;
        as_steps += u32::from(counts && task.are_neighbours(trailing, next_trailing));
        as_cells += u32::from(
            leading[0].abs_diff(next_leading[0]) + leading[1].abs_diff(next_leading[1]) == 1
                || (has_top && are_adjacent(leading, next_leading)),
        );
    }
    // Where moves are of other shapes, both pairs can move like a path, so the ends decide.
    let ends = [triples.first(), triples.last()].into_iter().flatten();
    let (leading, trailing_ends): (Vec<_>, Vec<_>) = ends.copied().unzip();
    let named = |pairs: Vec<[i32; 2]>| {
        pairs
            .into_iter()
            .filter(|&it| task.names_an_end(it))
            .count()
    };
    let are_steps = if task.is_plain() {
        as_steps > as_cells
    } else {
        (named(trailing_ends), as_steps) > (named(leading), as_cells)
    };
    if are_steps && 2 * as_steps as usize >= triples.len() {
        for cell in cells {
            if let Some(pair) = trailing(cell) {
                (cell.pair, cell.third) = (pair, None);
            }
        }
    }
}
