//! Right answers pass however they are written, and no other does.

use std::collections::HashSet;

use mazewright_class::{
    ClassSet, Doubt, Finding, Handed, Language, MarkRow, Question, Sheet, Standing, Unreadable,
};
use mazewright_core::Algorithm;

use crate::student::{Cell, backtrack, breadth_first, cell, hand_in, set_of, weight, written};

fn each_writing(cells: &[Cell]) -> Vec<String> {
    let lines = |write: &dyn Fn(Cell) -> String| {
        cells
            .iter()
            .map(|&cell| write(cell) + "\r\n")
            .collect::<String>()
    };
    vec![
        written(cells),
        format!("Week 3 answer:\n\n{}\n", written(cells)),
        lines(&|(row, column)| format!("{row} {column}")),
        lines(&|(row, column)| format!("（{}，{}）", row + 1, column + 1)),
        lines(&|(row, column)| format!("col={column} row={row}")),
    ]
}

fn drawn(sheet: &Sheet, path: &[Cell]) -> String {
    let symbol = |cell| {
        if path.contains(&cell) {
            '*'
        } else {
            ['#', '.'][weight(sheet, cell) as usize]
        }
    };
    let row = |row| {
        (0..sheet.maze.grid.width())
            .map(|column| symbol((row, column)))
            .collect::<String>()
            + "\n"
    };
    (0..sheet.maze.grid.height()).map(row).collect()
}

fn standing(set: &ClassSet, place: usize, answer: &str) -> Standing {
    hand_in(set, place, answer).0.standing()
}

#[test]
fn a_path_passes_only_if_the_search_finds_it() {
    let set = set_of(30, Algorithm::Backtrack, Question::Path);
    for (place, sheet) in set.sheets.iter().enumerate() {
        let mut path = backtrack(sheet).path;
        for answer in each_writing(&path) {
            assert_eq!(
                hand_in(&set, place, &answer),
                (Finding::Right, None),
                "{answer}"
            );
            let (finding, fits) = hand_in(&set, (place + 1) % 30, &answer);
            assert!(finding != Finding::Right && fits == Some(place), "{answer}");
        }
        assert_ne!(standing(&set, place, &drawn(sheet, &path)), Standing::Wrong);
        path.reverse();
        assert_eq!(standing(&set, place, &written(&path)), Standing::Passed);
        let shortest = hand_in(&set, place, &written(&breadth_first(sheet).path)).0;
        assert!(matches!(shortest, Finding::Differs { .. }), "{shortest:?}");
        path.remove(5);
        assert_ne!(standing(&set, place, &written(&path)), Standing::Passed);
    }
}

#[test]
fn a_drawing_of_a_classmates_maze_is_pointed_out() {
    let set = set_of(8, Algorithm::Bfs, Question::Path);
    let drawing = drawn(&set.sheets[3], &breadth_first(&set.sheets[3]).path);
    assert_eq!(hand_in(&set, 3, &drawing), (Finding::Right, None));
    let (finding, fits) = hand_in(&set, 0, &drawing);
    assert!(
        finding != Finding::Right && fits == Some(3),
        "{finding:?} {fits:?}"
    );
}

#[test]
fn visits_and_stacks_are_those_of_a_students_program() {
    for (algorithm, program) in [
        (Algorithm::Backtrack, backtrack as fn(&Sheet) -> _),
        (Algorithm::Bfs, breadth_first),
    ] {
        for question in [Question::Visits, Question::Stack] {
            let set = set_of(20, algorithm, question);
            for (place, sheet) in set.sheets.iter().enumerate() {
                let mut notes = program(sheet);
                let mut cells = match question {
                    Question::Visits => notes.entered,
                    _ => notes.stacks.swap_remove(set.pushes as usize - 1),
                };
                for answer in each_writing(&cells) {
                    assert_eq!(
                        hand_in(&set, place, &answer).0,
                        Finding::Right,
                        "{algorithm} {question} {answer}"
                    );
                }
                let with_path = format!(
                    "Asked for: {}\nPath: {}",
                    written(&cells),
                    written(&notes.path)
                );
                assert_eq!(
                    standing(&set, place, &with_path),
                    Standing::Passed,
                    "{with_path}"
                );
                let transposed: Vec<_> = cells.iter().map(|&(row, column)| (column, row)).collect();
                assert_ne!(
                    standing(&set, place, &written(&transposed)),
                    Standing::Wrong
                );
                let hedged = format!(
                    "Answer: {}\nOr else: {}",
                    written(&cells[..cells.len() - 2]),
                    written(&cells)
                );
                assert!(
                    question == Question::Visits
                        || standing(&set, place, &hedged) == Standing::Doubtful,
                    "{hedged}"
                );
                let numbered = (1..)
                    .zip(&cells)
                    .map(|(number, (row, column))| format!("{number} {row} {column}"));
                assert_ne!(
                    standing(&set, place, &numbered.collect::<Vec<_>>().join("\n")),
                    Standing::Wrong
                );
                cells.swap(1, 2);
                assert_eq!(standing(&set, place, &written(&cells)), Standing::Wrong);
            }
        }
    }
}

#[test]
fn a_search_that_stops_on_seeing_the_goal_is_not_failed() {
    let set = set_of(20, Algorithm::Bfs, Question::Visits);
    for (place, sheet) in set.sheets.iter().enumerate() {
        let notes = breadth_first(sheet);
        let seer = notes
            .entered
            .iter()
            .position(|&cell| cell == notes.path[notes.path.len() - 2])
            .unwrap();
        assert_ne!(
            standing(&set, place, &written(&notes.entered[..=seer])),
            Standing::Wrong
        );
        assert_eq!(
            standing(&set, place, &written(&notes.entered[..seer])),
            Standing::Wrong
        );
    }
}

#[test]
fn a_length_is_in_moves() {
    let set = set_of(5, Algorithm::Backtrack, Question::Length);
    for (place, sheet) in set.sheets.iter().enumerate() {
        let path = backtrack(sheet).path;
        let (moves, cells) = (path.len() - 1, path.len());
        for (answer, expected) in [
            (format!("{moves}"), Standing::Passed),
            (format!("路径长度：{moves}"), Standing::Passed),
            (
                format!("{}\nLength: {moves}", written(&path)),
                Standing::Passed,
            ),
            (format!("{cells}"), Standing::Doubtful),
            (written(&path), Standing::Doubtful),
            (format!("{cells} moves"), Standing::Wrong),
            (format!("{}", moves - 1), Standing::Wrong),
            ("No path".into(), Standing::Wrong),
        ] {
            assert_eq!(standing(&set, place, &answer), expected, "{answer}");
        }
    }
}

#[test]
fn what_cannot_be_marked_is_set_apart() {
    let set = set_of(8, Algorithm::Backtrack, Question::Path);
    let key = |place: usize| set.sheets[place].written_key(Question::Path);
    let answers = [
        Handed::file("Student 0.png", b"\x89PNG\0\0"),
        Handed::file("Student 1.c", b"int d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};"),
        Handed::file("Student 2.txt", b"sorry, I was ill"),
        Handed::file("Student 3.txt", b" \n"),
        Handed::file("Student 4.txt", b"Length: 20"),
        Handed::file("Student 5/first.txt", key(5).as_bytes()),
        Handed::file("Student 5/second.txt", key(0).as_bytes()),
        Handed::file("Student 6/main.py", b"print(1)"),
        Handed::file("Student 6/output.txt", key(6).as_bytes()),
        Handed::file("Student 70.txt", key(7).as_bytes()),
    ];
    let marks = set.mark(&answers);
    let findings: Vec<_> = marks
        .students
        .iter()
        .map(|mark| mark.finding.clone())
        .collect();
    assert_eq!(
        findings[..2],
        [Unreadable::NotText, Unreadable::Program].map(Finding::Unreadable)
    );
    assert_eq!(findings[2].standing(), Standing::Unreadable);
    let doubts = [Doubt::NotAsked, Doubt::Several].map(Finding::Doubtful);
    assert_eq!(
        findings[3..],
        [
            &[Finding::Missing],
            &doubts[..],
            &[Finding::Right, Finding::Missing]
        ]
        .concat()
    );
    assert_eq!(marks.strays.len(), 1);
    let rows = set.report(&answers, Language::Simplified);
    let csv = String::from_utf8(MarkRow::as_csv(&rows, Language::Simplified)).unwrap();
    assert!(
        csv.starts_with("\u{feff}\"姓名\"") && csv.ends_with("\"Student 70.txt\"\r\n"),
        "{csv}"
    );
}

#[test]
fn no_text_makes_marking_panic() {
    let parts = [
        "(",
        ")",
        "1",
        "2",
        "8",
        "-1",
        "99999999999",
        ",",
        " ",
        "\n",
        "\r",
        "R",
        "D",
        "#",
        "*",
        ".",
        "path",
        "长度",
        ":",
        "1e9",
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for question in [
        Question::Path,
        Question::Visits,
        Question::Stack,
        Question::Length,
    ] {
        let set = set_of(3, Algorithm::Backtrack, question);
        for _ in 0..1500 {
            let text: String = (0..rng.usize(..40))
                .map(|_| rng.choice(parts).unwrap())
                .collect();
            let passes = standing(&set, 0, &text) == Standing::Passed;
            assert!(!passes || question == Question::Length, "{text}");
        }
    }
}

#[test]
fn no_queue_passes_for_a_classmate_and_no_right_one_fails() {
    let set = set_of(120, Algorithm::Bfs, Question::Stack);
    let queue = |sheet: &Sheet| {
        sheet
            .key
            .stack
            .iter()
            .copied()
            .map(cell)
            .collect::<Vec<_>>()
    };
    let queues: HashSet<_> = set.sheets.iter().map(queue).collect();
    for (place, sheet) in set.sheets.iter().enumerate() {
        let from_one: Vec<_> = queue(sheet)
            .iter()
            .map(|&(row, column)| (row + 1, column + 1))
            .collect();
        assert!(!queues.contains(&from_one));
        let each = |write: fn(&Cell) -> String| queue(sheet).iter().map(write).collect::<String>();
        let with_distances = each(|(row, column)| format!("({row},{column},6) "));
        assert_ne!(
            hand_in(&set, place, &with_distances).0.standing(),
            Standing::Wrong
        );
        let bare = each(|(row, column)| format!("{row},{column} "));
        assert_eq!(hand_in(&set, place, &bare).0, Finding::Right, "{bare}");
    }
}
