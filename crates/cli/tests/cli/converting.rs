//! `inspect`, `convert` and `generate`.

use mazewright_core::Generator;
use serde_json::{Value, json};

use crate::support::{RING, SEALED, expected, run, run_with};

#[test]
fn every_sample_is_read_or_refused_as_expected() {
    for case in expected("formats").as_array().unwrap() {
        let file = case["file"].as_str().unwrap();
        let ran = run(&format!("inspect formats/{file} --json"), "");
        if case["ambiguous"] == true {
            ran.refuses("--wall");
        } else if case["error"].is_string() {
            ran.refuses(file);
        } else {
            let maze = ran.exits(0).json();
            for key in ["width", "height", "rows"] {
                assert_eq!(maze[key], case[key], "{key} of {file}");
            }
            // The samples list only stated endpoints, and a picture's entrances are inferred.
            if maze["reading"]["ends"] != "border" {
                assert_eq!(
                    [&maze["start"], &maze["goals"][0]],
                    [&case["start"], &case["goal"]],
                    "{file}"
                );
            }
            assert_eq!(
                maze["weights"].is_array(),
                case["weights"].is_array(),
                "{file}"
            );
        }
    }
}

#[test]
fn legend_flags_settle_a_reading() {
    let rows = |line: &str, input: &str| run(line, input).exits(0).json()["rows"].clone();
    let tiled = "inspect formats/ambiguous-tiled-export.csv --json";
    assert_eq!(rows(&format!("{tiled} --wall 0"), "")[1], "######.");
    assert_eq!(rows(&format!("{tiled} --wall -1"), "")[1], "......#");
    let odd = run(
        "inspect --json --wall % --open ~ --start 1 --goal 2",
        "%%%%\n1~~2\n%%%%\n",
    );
    let odd = odd.exits(0).json();
    assert_eq!(
        [&odd["start"], &odd["goals"]],
        [&json!([0, 1]), &json!([[3, 1]])]
    );
    run("inspect", RING)
        .exits(0)
        .says("7×5")
        .says("12 open cells")
        .says("Start [x,y]: [1,3]");
}

#[test]
fn each_format_is_chosen_by_extension_and_reads_back() {
    let folder = tempfile::tempdir().unwrap();
    let original = run("inspect --json", RING).json();
    for extension in ["c", "java", "py", "txt", "CSV", "map", "png", "mazewright"] {
        let file = folder.path().join(format!("my maze.{extension}"));
        run_with("convert --output", &[&file], RING).exits(0);
        let read = run_with("inspect --json", &[&file], "").exits(0).json();
        assert_eq!(read["rows"], original["rows"], "{extension}");
    }
    let unknown = folder.path().join("maze.xyz");
    run_with("convert --output", &[&unknown], RING).refuses("--format");
    assert!(!unknown.exists());
}

#[test]
fn what_a_format_cannot_hold_is_said() {
    let ran = run("convert formats/weighted-digits.txt --format map", "").exits(0);
    assert!(ran.stderr.contains("weights"), "{}", ran.stderr);
    assert!(ran.stdout.starts_with("type octile"));
}

#[test]
fn a_solution_is_included_on_request() {
    let svg = |flags: &str, maze: &str| run(&format!("convert --format svg {flags}"), maze);
    assert!(svg("--solution", RING).exits(0).stdout.len() > svg("", RING).stdout.len());
    assert_eq!(
        svg("--solution", SEALED).exits(1).stdout,
        svg("", SEALED).stdout
    );
    run("convert --solution", RING).refuses("svg and png");
}

#[test]
fn a_saved_file_brings_its_rules_and_endpoints() {
    let saved = run(
        "convert -f mazewright --moves 8 --corners cut --from 1,2 --to 2,1",
        RING,
    )
    .exits(0);
    let moves = |line: &str| -> Value { run(line, &saved.stdout).exits(0).json()["moves"].clone() };
    assert_eq!(moves("solve --json"), 1);
    assert_eq!(moves("solve --json --moves 4"), 2);
}

#[test]
fn every_generator_is_seeded_and_pipes_into_solve() {
    for generator in Generator::ALL {
        let make = |seed| {
            run(
                &format!("generate {generator} --width 30 --height 17 --seed {seed}"),
                "",
            )
            .exits(0)
            .stdout
        };
        assert_eq!(make(5), make(5));
        assert_ne!(make(5), make(6));
        run("solve", &make(5)).exits(0).says("Read as 30×17");
    }
}

#[test]
fn an_unseeded_maze_names_the_seed_that_repeats_it() {
    let first = run("generate", "").exits(0);
    let seed = first
        .stderr
        .split_whitespace()
        .find(|word| word.parse::<u32>().is_ok());
    assert_eq!(
        run(&format!("generate --seed {}", seed.unwrap()), "").stdout,
        first.stdout
    );
    run("generate --width 9000", "").refuses("8192");
    run("generate --loops 2", "").refuses("loops");
}
