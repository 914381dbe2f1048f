//! Reads a path written as cells: `(8,8) (7,8)`, `[1][1] -> [1][2]`, or bare pairs of numbers.

use super::text::{AnswerError, OnLine, TextLine};

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

/// Far outside every grid, and far from overflowing.
const LARGEST: i32 = 99_999_999;

/// The numbers that stand for one cell.
struct Group {
    line: u32,
    first_two: [i32; 2],
    /// A direction after the cell, or the cell's second number after a step count.
    third: Option<i32>,
    /// Whether there are words on its line.
    is_captioned: bool,
}

pub(super) fn read(lines: &[TextLine]) -> Result<Vec<OnLine<[i32; 2]>>, AnswerError> {
    let mut groups = Vec::new();
    for &line in lines {
        bracketed(line, &mut groups)?;
    }
    // So few may be no more than a title's mention of the ends.
    if groups.len() <= 2 {
        match bare(lines) {
            Ok(found) if found.len() > groups.len() => groups = found,
            Err(error) if groups.is_empty() => return Err(error),
            _ => {}
        }
    }
    let pair = pair_picker(&groups);
    let groups = without_captions(&groups, pair);
    Ok(groups
        .iter()
        .map(|group| (group.line, pair(group)))
        .collect())
}

/// The whole numbers in a text. A dash after a number, as in `1,1-1,2`, is no minus sign.
fn numbers(text: &str) -> Vec<i32> {
    let (mut rest, mut found) = (text, Vec::new());
    while let Some(at) = rest.find(|character: char| character.is_ascii_digit()) {
        let is_negative = matches!(
            text.as_bytes()[..text.len() - rest.len() + at],
            [b'-'] | [.., b' ' | b'\t' | b',' | b'=' | b'(' | b'[' | b'{', b'-']
        );
        let (size, length) = leading_number(&rest[at..]);
        found.push(if is_negative { -size } else { size });
        rest = &rest[at + length..];
    }
    found
}

/// The number that a text begins with, and its length. Programs print 2 as `2.0` or `2.0e+00` too.
fn leading_number(text: &str) -> (i32, usize) {
    const LONGEST_FLOAT: usize = 40;
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let in_float = |byte: &u8| byte.is_ascii_digit() || b".eE+".contains(byte);
    let float = text
        .bytes()
        .take(LONGEST_FLOAT)
        .take_while(in_float)
        .count();
    let whole = |length: usize| {
        let value = text[..length].parse::<f64>().ok()?;
        (value.fract() == 0.0).then(|| ((value as i32).min(LARGEST), length))
    };
    whole(float.max(digits))
        .or_else(|| whole(digits))
        .unwrap_or((LARGEST, digits))
}

/// Whether a text has letters, other than that of an exponent.
fn has_words(text: &str) -> bool {
    let mut pieces = text.split("e+").flat_map(|piece| piece.split("E+"));
    pieces.any(|piece| piece.chars().any(char::is_alphabetic))
}

fn add_groups(
    numbers: &[i32],
    line: u32,
    is_captioned: bool,
    groups: &mut Vec<Group>,
) -> Result<(), AnswerError> {
    let size = if numbers.len() == 3 { 3 } else { 2 };
    if !numbers.len().is_multiple_of(size) {
        return Err(AnswerError::UnpairedNumber { line });
    }
    groups.extend(numbers.chunks(size).map(|cell| Group {
        line,
        first_two: [cell[0], cell[1]],
        third: cell.get(2).copied(),
        is_captioned,
    }));
    Ok(())
}

/// Adds the cells in brackets. Numbers outside them, and lone ones inside, are counts or labels.
fn bracketed(line: TextLine, groups: &mut Vec<Group>) -> Result<(), AnswerError> {
    let is_bracket = |character| OPENING.contains(&character) || CLOSING.contains(&character);
    let is_captioned = has_words(line.text);
    let (mut is_open, mut subscript) = (false, None);
    for piece in line.text.split_inclusive(is_bracket) {
        let inside = if is_open || piece.ends_with(CLOSING) {
            numbers(piece)
        } else {
            Vec::new()
        };
        match (subscript, &inside[..]) {
            (Some(_), []) if piece.trim_start() == "[" => {}
            (Some(first), &[second]) => {
                add_groups(&[first, second], line.number, is_captioned, groups)?;
                subscript = None;
            }
            (None, &[first]) => subscript = piece.ends_with(']').then_some(first),
            _ => {
                if !is_remark(piece) {
                    add_groups(&inside, line.number, is_captioned, groups)?;
                }
                subscript = None;
            }
        }
        is_open = piece.ends_with(OPENING);
    }
    Ok(())
}

/// Whether brackets hold prose, as `(22 moves, 23 cells)` does and `(1, 2, right)` does not.
fn is_remark(piece: &str) -> bool {
    let after_last_number = piece
        .rsplit(|character: char| character.is_ascii_digit())
        .next();
    after_last_number.is_some_and(has_words) && piece.split(',').count() <= 2
}

/// The cells of a text without brackets. Titles and totals stand before and after them.
fn bare(lines: &[TextLine]) -> Result<Vec<Group>, AnswerError> {
    let is_plain = |line: &TextLine| !has_words(line.text) && numbers(line.text).len() >= 2;
    let least_with_words = if lines.iter().any(is_plain) { 6 } else { 2 };
    let rows: Vec<(&TextLine, Vec<i32>)> = lines
        .iter()
        .map(|line| (line, numbers(line.after_label())))
        .collect();
    let holds_cells = |(line, numbers): &(&TextLine, Vec<i32>)| {
        numbers.len()
            >= if has_words(line.text) {
                least_with_words
            } else {
                2
            }
    };
    let first = rows.iter().position(holds_cells).unwrap_or(0);
    let end = rows
        .iter()
        .rposition(holds_cells)
        .map_or(0, |last| last + 1);
    let mut groups = Vec::new();
    for (line, numbers) in &rows[first..end] {
        add_groups(numbers, line.number, has_words(line.text), &mut groups)?;
    }
    Ok(groups)
}

fn are_neighbours(a: [i32; 2], b: [i32; 2]) -> bool {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])) == 1
}

/// Of three numbers, the cell is the two that move like a path: `(row, col, di)` or `step row col`.
fn pair_picker(groups: &[Group]) -> fn(&Group) -> [i32; 2] {
    let leading: fn(&Group) -> [i32; 2] = |group| group.first_two;
    let trailing: fn(&Group) -> [i32; 2] = |group| {
        group
            .third
            .map_or(group.first_two, |third| [group.first_two[1], third])
    };
    let counts_up = groups
        .windows(2)
        .all(|two| two[1].first_two[0] == two[0].first_two[0] + 1);
    let moves = groups
        .windows(2)
        .filter(|two| are_neighbours(trailing(&two[0]), trailing(&two[1])));
    if counts_up && 2 * moves.count() >= groups.len() {
        trailing
    } else {
        leading
    }
}

/// Leaves out the ends where words repeat them: `From (1,1) to (8,8):` or `Reached (8,8)`.
fn without_captions(mut groups: &[Group], pair: fn(&Group) -> [i32; 2]) -> &[Group] {
    if let [from, to, first, ..] = groups
        && from.is_captioned
        && to.is_captioned
        && !are_neighbours(pair(from), pair(to))
        && [pair(from), pair(to)].contains(&pair(first))
    {
        groups = &groups[2..];
    }
    let repeats = |caption: &Group, cell: &Group| {
        caption.is_captioned && caption.line != cell.line && pair(caption) == pair(cell)
    };
    if matches!(groups, [caption, first, ..] if repeats(caption, first)) {
        groups = &groups[1..];
    }
    if matches!(groups, [.., last, caption] if repeats(caption, last)) {
        groups = &groups[..groups.len() - 1];
    }
    groups
}
