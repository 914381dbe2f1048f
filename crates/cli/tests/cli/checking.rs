use serde_json::json;

use crate::support::{run, run_with};

const CHECK: &str = "check textbook/walled.txt";
const HOMEWORK: &str = "(8,8) (7,8) (6,8) (5,8) (4,8) (3,8) (3,7) (4,7) (4,6) (4,5) (5,5) (6,5) \
    (6,4) (6,3) (5,3) (5,2) (5,1) (4,1) (3,1) (3,2) (2,2) (1,2) (1,1)";
const SHORTEST: &str = "DDDDRRDRRDDRRR";

#[test]
fn one_answer_is_marked_from_standard_input() {
    run(CHECK, HOMEWORK)
        .exits(0)
        .says("legal, 22 moves; the shortest is 14 moves.")
        .says("Read as (row, col) from 0, goal first.")
        .says("Given by backtrack (URDL), dfs (URDL)");
    run(CHECK, "[2][2] [2][3] [2][4] [9][9]")
        .exits(1)
        .says("move 2, from (2,3) to (2,4), runs into a wall");
}

#[test]
fn a_class_is_marked_line_by_line_and_an_unreadable_answer_stops_nothing() {
    let class = format!("first: {HOMEWORK}\r\n\r\nsecond：{SHORTEST}\r\nthird: ???\r\nRRR\r\n");
    let line = format!("{CHECK} --each-line");
    run(&line, &class)
        .exits(2)
        .says("second: legal and shortest, 14 moves.")
        .says("third: unreadable: no path found")
        .says("standard input, line 5: not legal")
        .says("4 answers: 1 shortest, 1 legal but longer, 1 not legal, 1 unreadable.");
    let marked = run(&format!("{line} --json"), &class).json();
    assert_eq!(
        marked[0]["outcome"],
        json!({"grade": "legal", "moves": 22, "cost": 22.0})
    );
    assert_eq!(
        marked[3]["outcome"],
        json!({"grade": "wrong", "step": 2, "fault": "wall"})
    );
    assert!(marked[2]["error"].is_string());
}

#[test]
fn files_are_marked_under_their_names_and_flags_settle_the_reading() {
    let folder = tempfile::tempdir().unwrap();
    let [maze, answer] = ["maze.txt", "answer.txt"].map(|name| folder.path().join(name));
    std::fs::write(&maze, "S..\n.#.\n..G\n").unwrap();
    std::fs::write(&answer, "0 0\n0 1\n0 2\n1 2\n2 2\n").unwrap();
    run_with("check", &[&maze, &answer], "")
        .exits(0)
        .says("answer.txt: legal and shortest")
        .says("It also fits (x, y) from 0, start first");
    let settled = run_with("check --axes x-y --base 0 --json", &[&maze, &answer], "").json();
    assert_eq!(
        (&settled[0]["cells"][1], &settled[0]["rivals"]),
        (&json!([0, 1]), &json!([]))
    );
    run(&format!("{CHECK} missing.txt"), "").refuses("cannot read missing.txt");
}
