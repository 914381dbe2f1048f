//! The mazes are fair, differ, and need the idea that is taught.

use std::collections::HashSet;

use mazewright_class::{Assignment, ClassError, ClassSet, Finding, Question, Sheet};
use mazewright_core::{Algorithm, Corners, MarkOn, Options, Rules, Ties};
use pathfinding::prelude::astar_bag_collect;
use strum::VariantArray;

use crate::student::{
    Cell, assignment, backtrack, breadth_first, cell, ends, hand_in, neighbours, set_of, students,
    weight,
};

fn spread(values: impl Iterator<Item = usize> + Clone) -> f64 {
    values.clone().max().unwrap() as f64 / values.min().unwrap() as f64
}

fn cheapest_paths(sheet: &Sheet) -> (Vec<Vec<Cell>>, u32) {
    let [start, goal] = ends(sheet);
    let moves = |&here: &Cell| {
        neighbours(sheet, here)
            .into_iter()
            .map(|next| (next, weight(sheet, next)))
    };
    astar_bag_collect(&start, moves, |_| 0, |&here| here == goal).unwrap()
}

fn key_path(sheet: &Sheet) -> Vec<Cell> {
    sheet.key.path.iter().copied().map(cell).collect()
}

#[test]
fn backtracking_must_back_up_and_misses_the_shortest_path() {
    for (seed, count) in [(1, 300), (2, 30), (3, 30), (u32::MAX, 1)] {
        let set = ClassSet::make(
            &Assignment {
                seed,
                ..Assignment::default()
            },
            students(count),
        )
        .unwrap();
        let all: Vec<_> = set.sheets.iter().map(backtrack).collect();
        for (sheet, notes) in set.sheets.iter().zip(&all) {
            assert_eq!(key_path(sheet), notes.path);
            assert!(notes.retreats > 0 && notes.path.len() > breadth_first(sheet).path.len());
        }
        assert_eq!(
            all.iter()
                .map(|notes| &notes.path)
                .collect::<HashSet<_>>()
                .len(),
            count
        );
        assert!(spread(all.iter().map(|notes| notes.path.len() - 1)) <= 1.25);
        assert!(
            spread(
                all.iter()
                    .map(|notes| notes.entered.len() + notes.retreats as usize)
            ) <= 1.55
        );
    }
}

#[test]
fn where_the_answer_is_the_cheapest_path_there_is_only_one() {
    for algorithm in [
        Algorithm::Bfs,
        Algorithm::Relabel,
        Algorithm::Dijkstra,
        Algorithm::Astar,
    ] {
        for sheet in &set_of(30, algorithm, Question::Path).sheets {
            let (paths, cost) = cheapest_paths(sheet);
            assert_eq!(paths, [key_path(sheet)], "{algorithm}");
            assert_eq!(sheet.key.length.to_string(), cost.to_string());
            let naive = match algorithm {
                Algorithm::Astar => continue,
                Algorithm::Dijkstra => breadth_first(sheet),
                _ => backtrack(sheet),
            };
            assert_ne!(naive.path, paths[0], "{algorithm}");
        }
    }
}

#[test]
fn each_question_that_can_be_asked_has_keys_that_differ_and_pass() {
    let mut asked = 0;
    for (&algorithm, &question) in Algorithm::ALL
        .iter()
        .flat_map(|it| Question::VARIANTS.iter().map(move |q| (it, q)))
    {
        let set = match ClassSet::make(&assignment(algorithm, question), students(4)) {
            Err(ClassError::CannotAsk { .. }) => continue,
            made => made.unwrap_or_else(|error| panic!("{algorithm} {question}: {error}")),
        };
        let keys: Vec<_> = set
            .sheets
            .iter()
            .map(|sheet| sheet.written_key(question))
            .collect();
        assert_eq!(keys.iter().collect::<HashSet<_>>().len(), 4);
        assert!(
            spread(set.sheets.iter().map(|it| it.key.cells(question).len())) <= 1.25
                || question == Question::Length
        );
        for (place, key) in keys.iter().enumerate() {
            assert_eq!(
                hand_in(&set, place, key),
                (Finding::Right, None),
                "{algorithm} {question} {key}"
            );
            let (finding, fits) = hand_in(&set, (place + 1) % 4, key);
            assert!(
                finding != Finding::Right && fits == Some(place),
                "{algorithm} {question} {key}"
            );
        }
        asked += 1;
    }
    assert!(asked > 45, "{asked}");
}

#[test]
fn thirty_lengths_differ_and_are_alike() {
    let set = set_of(30, Algorithm::Bfs, Question::Length);
    let lengths: HashSet<_> = set
        .sheets
        .iter()
        .map(|sheet| breadth_first(sheet).path.len() - 1)
        .collect();
    assert_eq!(lengths.len(), 30);
    assert!(spread(lengths.iter().copied()) <= 1.25);
}

#[test]
fn a_seed_repeats_a_set_and_a_new_student_changes_no_other_maze() {
    let [few, more] = [20, 21].map(|count| set_of(count, Algorithm::Backtrack, Question::Path));
    assert!(more.sheets.starts_with(&few.sheets));
    let other = ClassSet::make(
        &Assignment {
            seed: 2,
            ..Assignment::default()
        },
        students(20),
    )
    .unwrap();
    assert!(
        other
            .sheets
            .iter()
            .zip(&few.sheets)
            .all(|(a, b)| a.maze != b.maze)
    );
}

#[test]
fn a_variant_is_kept_in_the_file_and_stated_on_the_sheet() {
    let options = Options {
        order: "S,SW,W,NW,N,NE,E,SE".parse().unwrap(),
        mark: MarkOn::Pop,
        ties: Ties::Oldest,
        ..Options::new(Algorithm::StackDfs, Rules::eight(Corners::Cut))
    };
    let asked = Assignment {
        options,
        question: Question::Stack,
        pushes: Some(12),
        size: Some([9, 13]),
        ..Assignment::default()
    };
    let set = ClassSet::make(&asked, students(5)).unwrap();
    assert_eq!(ClassSet::from_file(&set.to_file()).as_ref(), Ok(&set));
    let html = set.sheets_as_html();
    for part in [
        "push number 12",
        "taken first: down, down-left, left",
        "marked when it is taken out",
        "either cell",
        "to (11,7)",
    ] {
        assert_eq!(html.matches(part).count(), 5, "{part}");
    }
}

#[test]
fn what_cannot_be_set_is_refused_with_the_cause() {
    let refusal = |asked: Assignment, count| ClassSet::make(&asked, students(count)).unwrap_err();
    let sized = |side| Assignment {
        size: Some([side; 2]),
        ..Assignment::default()
    };
    assert!(matches!(
        refusal(sized(6), 300),
        ClassError::TooFewMazes { wanted: 300, .. }
    ));
    assert_eq!(refusal(sized(65), 1), ClassError::SheetSize);
    assert_eq!(refusal(sized(10), 0), ClassError::NoStudents);
    assert_eq!(
        refusal(sized(10), 1001),
        ClassError::TooManyStudents {
            count: 1001,
            most: 1000
        }
    );
    let knight = Options::new(Algorithm::Bfs, Rules::KNIGHT);
    assert_eq!(
        refusal(
            Assignment {
                options: knight,
                ..sized(10)
            },
            1
        ),
        ClassError::RicherRules
    );
    for (algorithm, question) in [
        (Algorithm::Theta, Question::Path),
        (Algorithm::Astar, Question::Stack),
        (Algorithm::BiBfs, Question::Visits),
    ] {
        assert_eq!(
            refusal(assignment(algorithm, question), 1),
            ClassError::CannotAsk {
                algorithm,
                question
            }
        );
    }
}
