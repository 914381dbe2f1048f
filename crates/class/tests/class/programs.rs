//! Programs as answers: the maze that each is given, and what its run comes to.

use std::fmt::Write;

use mazewright_class::{
    ClassError, ClassSet, Handed, HandedContent, Language, ProgramRun, Question, Sheet, Standing,
};
use mazewright_core::Algorithm;
use mazewright_programs::{Ending, Execution, Language::Python};

use crate::student::{set_of, weight};

fn rows(sheet: &Sheet, separator: &str) -> Vec<String> {
    let digit = |row, column| {
        if weight(sheet, (row, column)) == 0 {
            "1"
        } else {
            "0"
        }
    };
    let row = |row| {
        (0..10)
            .map(|column| digit(row, column))
            .collect::<Vec<_>>()
            .join(separator)
    };
    (0..10).map(row).collect()
}

fn holding(sheet: &Sheet) -> String {
    let mut source = "maze = [\n".to_owned();
    for row in rows(sheet, ", ") {
        writeln!(source, "    [{row}],").unwrap();
    }
    source + "]\nstart = (1, 1)\nend = (8, 8)\nprint(solve(maze, start, end))\n"
}

fn homework() -> ClassSet {
    set_of(3, Algorithm::Backtrack, Question::Path)
}

#[test]
fn a_maze_in_the_source_stays_only_if_it_is_of_the_set() {
    let mut set = homework();
    let stranger = set.sheets.pop().unwrap();
    let (own, classmate) = (&set.sheets[0], &set.sheets[1]);
    for (held, given, is_certain) in [
        (own, own, true),
        (classmate, classmate, true),
        (&stranger, own, false),
    ] {
        let ready = set.ready_program(own, &holding(held), Python, None, &[]);
        assert_eq!(
            (ready.posed.source, ready.is_certain),
            (holding(given), is_certain)
        );
    }
    assert!(
        !set.ready_program(own, "print(1)", Python, None, &[])
            .is_certain
    );
}

#[test]
fn a_program_reads_its_maze_in_the_form_of_the_sample() {
    let set = homework();
    let judged = |sheet| format!("10 10\n{}\n1 1 8 8\n", rows(sheet, " ").join("\n"));
    let own = &set.sheets[0];
    let input = set.input_for(own, &judged(&set.sheets[1])).unwrap();
    assert_eq!(input, judged(own));
    assert!(matches!(
        set.input_for(own, "hello"),
        Err(ClassError::BadSample { .. })
    ));

    let ready = set.ready_program(
        own,
        "open('maze.txt')",
        Python,
        Some(&input),
        &["maze.txt".into()],
    );
    assert!(ready.is_certain);
    assert_eq!(
        [&ready.posed.input, &ready.posed.files[0].text],
        [&input; 2]
    );
}

#[test]
fn a_program_fails_only_for_a_wrong_answer_to_its_own_maze() {
    let set = homework();
    let [right, wrong] = [0, 1].map(|place| set.sheets[place].written_key(Question::Path));
    let exited = || Ending::Exited { code: 0 };
    for (output, ending, is_certain, expected) in [
        (&*right, exited(), false, Standing::Passed),
        (&wrong, exited(), true, Standing::Wrong),
        (&wrong, exited(), false, Standing::Doubtful),
        (&wrong, Ending::TimedOut, true, Standing::Unreadable),
        ("\n", exited(), true, Standing::Unreadable),
    ] {
        let execution = Execution {
            output: output.into(),
            ending,
            trace: None,
        };
        let run = Some(ProgramRun::of(&execution, is_certain, Language::English));
        let content = HandedContent::Program {
            text: String::new(),
            run,
        };
        let marks = set.mark(&[Handed {
            content,
            ..Handed::file("Student 0.py", &[])
        }]);
        assert_eq!(marks.students[0].finding.standing(), expected);
    }
}
