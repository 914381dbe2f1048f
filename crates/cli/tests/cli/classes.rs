use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Ran, binary, finish};

fn run_in(folder: &Path, line: &str) -> Ran {
    finish(
        binary().current_dir(folder).args(line.split_whitespace()),
        "",
    )
}

fn class_of(names: &[String]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("roster.txt"), names.join("\n")).unwrap();
    folder
}

fn thirty() -> Vec<String> {
    (0..30).map(|number| format!("学生{number}")).collect()
}

#[test]
fn homework_is_set_solved_and_marked() {
    let (names, new) = (
        thirty(),
        "class new roster.txt --output set --seed 4 --json",
    );
    let folder = class_of(&names);
    let run = |line: &str| run_in(folder.path(), line);
    let set = run(new).exits(0).json();
    assert_eq!(run(new).exits(0).json(), set);
    let solved = |place: usize, algorithm| {
        let file = set["students"][place]["file"].as_str().unwrap();
        run(&format!("solve set/{file} --algorithm {algorithm} --json"))
            .exits(0)
            .stdout
    };
    let answers = folder.path().join("answers");
    fs::create_dir(&answers).unwrap();
    let hand_in = |name: &str, text: String| fs::write(answers.join(name), text).unwrap();
    for (place, name) in names.iter().enumerate() {
        hand_in(&format!("{name}.txt"), solved(place, "backtrack"));
    }
    hand_in(".DS_Store", String::new());
    run("class mark set answers").exits(0).says("30 passed");

    hand_in("学生1.txt", solved(1, "bfs"));
    hand_in("学生2.txt", solved(0, "backtrack"));
    fs::remove_file(answers.join("学生3.txt")).unwrap();
    let marks = run("class mark set answers --json --csv marks.csv --language zh-CN")
        .exits(1)
        .json();
    let field = |name: &str| {
        (0..4)
            .map(|place| marks["students"][place][name].clone())
            .collect::<Value>()
    };
    assert_eq!(field("passed"), json!([true, false, false, null]));
    assert_eq!(
        field("status"),
        json!(["passed", "wrong", "wrong", "missing"])
    );
    assert_eq!(field("fits"), json!([null, null, "学生0", null]));
    let csv = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    assert!(
        csv.starts_with('\u{feff}') && csv.contains("\"学生3\",\"\",\"未交\""),
        "{csv}"
    );

    hand_in("nobody.txt", "RRDD".into());
    run("class mark set answers")
        .exits(2)
        .says("nobody.txt")
        .says("1 unmatched");
}

#[test]
fn a_set_is_added_to_and_never_replaced() {
    let mut names = thirty();
    let folder = class_of(&names);
    let run = |line: &str| run_in(folder.path(), line);
    let first = run("class new roster.txt --output set --json")
        .exits(0)
        .json();
    names.push("../../Late".into());
    fs::write(folder.path().join("roster.txt"), names.join("\n")).unwrap();
    let second = run("class new roster.txt --output set --json")
        .exits(0)
        .json();
    assert_eq!(second["students"][29], first["students"][29]);
    assert_eq!(second["students"][30]["file"], "mazes/031-Late.txt");
    run("class new roster.txt --output set --algorithm bfs").refuses("holds another set");
    fs::remove_file(folder.path().join("set/set.mazewright-class")).unwrap();
    run("class new roster.txt --output set").refuses("would be lost");
}

#[test]
fn bad_input_names_the_cause_and_writes_nothing() {
    let folder = class_of(&["Ann".into(), "Ann".into()]);
    let run = |line: &str| run_in(folder.path(), line);
    run("class new roster.txt --output set").refuses("roster.txt: rows 1 and 2 both have Ann");
    fs::write(folder.path().join("roster.txt"), "Ann").unwrap();
    run("class new roster.txt --output set --algorithm astar --question stack")
        .refuses("the stack of astar");
    run("class new roster.txt --output set --width 200").refuses("from 6 to 64");
    assert!(!folder.path().join("set").exists());
    run("class mark roster.txt .").refuses("not a class set");
}
