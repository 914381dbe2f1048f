//! Programs that reckon diagonals in floating point.

use std::collections::{HashMap, HashSet};
use std::f64::consts::SQRT_2;

use mazewright_class::{Assignment, ClassSet, Question, Sheet, Standing};
use mazewright_core::{Algorithm, Corners, Moves, Options, Rules};

use crate::student::{Cell, assignment, cell, ends, hand_in, students, weight, written};

fn with_diagonals(algorithm: Algorithm, question: Question, count: usize) -> ClassSet {
    let options = Options::new(
        algorithm,
        Rules {
            moves: Moves::Eight,
            corners: Corners::Squeeze,
            ..Rules::FOUR
        },
    );
    let asked = Assignment {
        options,
        ..assignment(algorithm, question)
    };
    ClassSet::make(&asked, students(count)).unwrap()
}

/// Dijkstra's algorithm as the sheet has it: clockwise from up, and the newest of equals first.
fn dijkstra(sheet: &Sheet, diagonal: f64) -> (Vec<Cell>, f64) {
    let [start, goal] = ends(sheet);
    let (mut waiting, mut costs) = (vec![start], HashMap::from([(start, 0.0_f64)]));
    let mut visits = Vec::new();
    while visits.last() != Some(&goal) {
        let here = *waiting
            .iter()
            .rev()
            .min_by(|a, b| costs[a].total_cmp(&costs[b]))
            .unwrap();
        waiting.retain(|&other| other != here);
        visits.push(here);
        for (down, right) in [
            (-1, 0),
            (-1, 1),
            (0, 1),
            (1, 1),
            (1, 0),
            (1, -1),
            (0, -1),
            (-1, -1),
        ] {
            let next = (
                here.0.wrapping_add_signed(down),
                here.1.wrapping_add_signed(right),
            );
            let is_open = weight(sheet, next) > 0;
            let length = if down * right == 0 { 1.0 } else { diagonal };
            let cost = costs[&here] + length * f64::from(weight(sheet, next));
            if is_open && !visits.contains(&next) && costs.get(&next).is_none_or(|&old| cost < old)
            {
                costs.insert(next, cost);
                waiting.retain(|&other| other != next);
                waiting.push(next);
            }
        }
    }
    (visits, costs[&goal])
}

#[test]
fn a_tie_that_rounding_breaks_fails_nobody() {
    let set = with_diagonals(Algorithm::Dijkstra, Question::Visits, 30);
    let mut standings = HashSet::new();
    for (place, sheet) in set.sheets.iter().enumerate() {
        for diagonal in [SQRT_2, 1.41] {
            let (finding, _) = hand_in(&set, place, &written(&dijkstra(sheet, diagonal).0));
            standings.insert(<&str>::from(finding.standing()));
        }
        let mut visits: Vec<_> = sheet.key.visits.iter().copied().map(cell).collect();
        visits.swap(1, 20);
        assert_eq!(
            hand_in(&set, place, &written(&visits)).0.standing(),
            Standing::Wrong
        );
    }
    assert_eq!(standings, HashSet::from(["passed", "doubtful"]));
}

#[test]
fn a_cost_passes_as_it_is_usually_rounded_and_no_further_off() {
    let set = with_diagonals(Algorithm::Dijkstra, Question::Length, 20);
    let is_far_off = |sheet: &Sheet| sheet.key.length - dijkstra(sheet, 1.41).1 > 0.11;
    assert!(set.sheets.iter().any(is_far_off));
    for (place, sheet) in set.sheets.iter().enumerate() {
        let standing = |cost: f64| hand_in(&set, place, &format!("{cost:.2}")).0.standing();
        for diagonal in [SQRT_2, 1.414, 1.41] {
            assert_eq!(standing(dijkstra(sheet, diagonal).1), Standing::Passed);
        }
        assert_eq!(
            standing((sheet.key.length * 10.0).round() / 10.0),
            Standing::Passed
        );
        assert_eq!(standing(sheet.key.length + 0.24), Standing::Doubtful);
        assert_eq!(standing(sheet.key.length + 2.0), Standing::Wrong);
    }
}
