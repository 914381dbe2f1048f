//! Finds a start and goals written as pairs, as variables, or as the arguments of a call.

use std::ops::Range;

use super::axes::{self, Label};
use super::has_part;
use super::program::Program;
use super::words::{POINT_FILLERS, Words, is_name, meaning_of};
use crate::Meaning::{self, Goal, Start};
use crate::ends::StatedEnds;
use crate::table::is_among;

/// Parts of the names of functions that search.
const SEARCHES: &str =
    "path solve find search seek dfs bfs star dijkstra maze way route walk migong";
/// Parameters that take a number which is no coordinate.
const COUNTS: &str =
    "n m w h rows cols columns width height size step steps depth len length count sum dist k";

/// Endpoints, and the label of the first number of each pair if they have labels.
#[derive(Default)]
struct Written {
    ends: StatedEnds,
    label: Option<Label>,
}

pub(super) fn stated<'a>(
    words: &Words<'a>,
    program: &Program<'a>,
    is_only_maze: bool,
) -> StatedEnds {
    let mut ways = vec![as_pairs(&words.code, program)];
    if is_only_maze {
        ways.extend([
            as_variables(program),
            as_arguments(program).unwrap_or_default(),
        ]);
    }
    ways.push(as_pairs(&words.comments, program));
    let known =
        |way: &Written| u8::from(way.ends.start.is_some()) + u8::from(!way.ends.goals.is_empty());
    let Written { mut ends, label } = ways.into_iter().rev().max_by_key(known).unwrap_or_default();
    ends.axes = axes::of_pairs(label, program, &words.comments);
    ends.origin = words
        .comments
        .windows(2)
        .find_map(|pair| match *pair {
            ["from" | "从" | "從", "0" | "zero"] => Some(0),
            ["from" | "从" | "從", "1" | "one"] => Some(1),
            _ => None,
        })
        .filter(|_| {
            words
                .comments
                .iter()
                .any(|word| has_part(word, "count index number 开 開"))
        });
    ends
}

/// `start = (1, 2)`, `"goals": [[3, 4], [5, 6]]` or `终点(8,8)`.
fn as_pairs<'a>(words: &[&'a str], program: &Program<'a>) -> Written {
    let mut written = Written::default();
    let Written { ends, label } = &mut written;
    for (at, word) in words.iter().enumerate() {
        match (meaning_of(word), &words[at + 1..]) {
            // start, goal = (1, 1), (8, 8)
            (Some(Start), [",", goal, rest @ ..]) if meaning_of(goal) == Some(Goal) => {
                if let ([start, goal], true) = (&points(rest, program, label)[..], ends.is_empty())
                {
                    *ends = StatedEnds::between(*start, *goal);
                }
            }
            (Some(Start), mut rest) if ends.start.is_none() => {
                ends.start = point(&mut rest, program, label);
            }
            (Some(Goal), rest) if ends.goals.is_empty() => {
                ends.goals = points(rest, program, label);
            }
            _ => {}
        }
    }
    written
}

fn points<'a>(
    mut words: &[&'a str],
    program: &Program<'a>,
    label: &mut Option<Label>,
) -> Vec<[u32; 2]> {
    let mut points = Vec::new();
    while let Some(next) = point(&mut words, program, label) {
        points.push(next);
        let [_, ",", more @ ..] = words else { break };
        words = more;
    }
    points
}

fn point<'a>(
    words: &mut &[&'a str],
    program: &Program<'a>,
    label: &mut Option<Label>,
) -> Option<[u32; 2]> {
    let (mut numbers, mut labels, mut is_introduced) = (Vec::new(), Vec::new(), false);
    for _ in 0..40 {
        *words = match **words {
            _ if numbers.len() == 2 => break,
            // The length in `int start[2]`.
            ["[", _, "]", ..] => &words[3..],
            ["[", "]", ..] => &words[2..],
            [word, next, ..] if Label::of(word).is_some() && !is_among(next, ", ) } ] - -1") => {
                labels.extend(Label::of(word));
                &words[1..]
            }
            [word, ..]
                if is_among(word, POINT_FILLERS)
                    || is_among(word, "int .") && numbers.len() == labels.len()
                    || word == "\n" && is_introduced
                    || word == "," && numbers.len() == 1 =>
            {
                is_introduced |= is_among(word, "= : ( [ {");
                &words[1..]
            }
            _ => {
                let (number, rest) = program.sum(words)?;
                numbers.push(u32::try_from(number).ok()?);
                rest
            }
        };
    }
    let is_closed = is_among(words.first()?, ") ] } \n ;");
    let mut pair: [u32; 2] = numbers
        .try_into()
        .ok()
        .filter(|_| is_introduced && is_closed)?;
    if let [first, _] = labels[..] {
        if !first.leads() {
            pair.reverse();
        }
        *label = Some(if first.leads() {
            first
        } else {
            first.partner()
        });
    }
    Some(pair)
}

/// Which coordinate of which end a name such as `START_ROW`, `endX` or `sx` holds.
fn coordinate(name: &str) -> Option<(Meaning, Label)> {
    let name = name.to_ascii_lowercase().replace('_', "");
    let end = |word: &str| match word {
        "s" => Some(Start),
        "e" | "t" | "g" => Some(Goal),
        _ => meaning_of(word).filter(|meaning| matches!(meaning, Start | Goal)),
    };
    (1..name.len().min(20)).find_map(|at| {
        let (head, tail) = name.split_at_checked(at)?;
        (end(head).zip(Label::of(tail))).or_else(|| end(tail).zip(Label::of(head)))
    })
}

/// `#define START_ROW 1`, `int sx = 1, sy = 1` or `start.x = 1`.
fn as_variables(program: &Program) -> Written {
    let named = (program.constants()).filter_map(|(name, value)| Some((coordinate(name)?, value)));
    let fields = (program.words.windows(4).enumerate()).filter_map(|(at, words)| match *words {
        [end, ".", label, "="] => Some((meaning_of(end).zip(Label::of(label))?, at + 4)),
        _ => None,
    });
    let all: Vec<((Meaning, Label), usize)> = named.chain(fields).collect();
    let number = |end, label| {
        let (_, value) = all.iter().find(|(held, _)| *held == (end, label))?;
        u32::try_from(program.value(*value)?).ok()
    };
    let ways = [Label::Row, Label::X].map(|label| {
        let pair = |end| Some([number(end, label)?, number(end, label.partner())?]);
        let mut ends = StatedEnds::default();
        (ends.start, ends.goals) = (pair(Start), pair(Goal).into_iter().collect());
        Written {
            ends,
            label: Some(label),
        }
    });
    // Where both ends are the same cell, the variables are waiting for their values.
    let is_set = |way: &Written| way.ends.start != way.ends.goals.first().copied();
    ways.into_iter().find(is_set).unwrap_or_default()
}

/// `find_path(1, 1, M, N)` or `astar(maze, (0, 0), (7, 6))`.
fn as_arguments(program: &Program) -> Option<Written> {
    let is_search = |&at: &usize| {
        let name = program.word(at);
        program.word(at + 1) == "(" && is_name(name) && has_part(name, SEARCHES)
    };
    let numbers_in = |argument: &Range<usize>| {
        let mut words = &program.words[argument.start..];
        let number = || Some(vec![u32::try_from(program.value(argument.start)?).ok()?]);
        let is_pair = program.words[argument.clone()].contains(&",");
        let pair = is_pair
            .then(|| point(&mut words, program, &mut None))
            .flatten();
        pair.map(Vec::from).or_else(number).unwrap_or_default()
    };
    (0..program.words.len())
        .filter(is_search)
        .take(200)
        .find_map(|at| {
            let parameters = program.parameters(program.word(at)).unwrap_or_default();
            let arguments = program.items(at + 2).into_iter().enumerate();
            let is_count = |place: usize| {
                parameters
                    .get(place)
                    .is_some_and(|name| is_among(name, COUNTS))
            };
            let numbers: Vec<u32> = arguments
                .filter(|(place, _)| !is_count(*place))
                .flat_map(|(_, argument)| numbers_in(&argument))
                .collect();
            let [a, b, c, d] = numbers.try_into().ok()?;
            ([a, b] != [c, d]).then(|| Written {
                ends: StatedEnds::between([a, b], [c, d]),
                label: None,
            })
        })
}
