//! The cases in `testdata/kinds`.

mod support;

use mazewright_formats::{Ends, ReadOptions, read_text};
use support::{sketch, testdata};

fn check(file: &str) {
    let text = std::fs::read_to_string(testdata("kinds").join(file))
        .unwrap()
        .replace("<TAB>", "\t");
    let mut wrong = Vec::new();
    for case in format!("\n{text}").split("\n=== ").skip(1) {
        let (name, rest) = case.split_once('\n').unwrap();
        let (input, expected) = rest.trim_end().rsplit_once("--> ").unwrap();
        for input in [
            input.to_owned(),
            input.replace('\n', "\r\n"),
            input.trim_end_matches('\n').to_owned(),
        ] {
            let found = match read_text(&input, &ReadOptions::default()) {
                Ok(imported) => sketch(&imported.maze),
                Err(error) => format!("!{error}"),
            };
            let is_right = match expected.strip_prefix('!') {
                Some(cause) => found.starts_with('!') && found.contains(cause),
                None => found == expected,
            };
            if !is_right {
                wrong.push(format!("{name}: expected {expected}, found {found}"));
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn programs() {
    check("programs.txt");
}

#[test]
fn judges() {
    check("judges.txt");
}

#[test]
fn drawings() {
    check("drawings.txt");
}

#[test]
fn tables() {
    check("tables.txt");
}

#[test]
fn options_override_guesses_and_comments() {
    let read = |text, options: ReadOptions| {
        read_text(text, &options)
            .map(|imported| sketch(&imported.maze))
            .map_err(|error| error.to_string())
    };
    let one = |symbol: &str| vec![symbol.to_owned()];
    let default = ReadOptions::default;
    let commented = "// 1 = wall\n0 1 0\n0 0 0";
    assert_eq!(
        read(
            commented,
            ReadOptions {
                wall: one("0"),
                ..default()
            }
        )
        .unwrap(),
        "#.#/###"
    );
    assert_eq!(
        read(
            commented,
            ReadOptions {
                open: one("1.0"),
                ..default()
            }
        )
        .unwrap(),
        "#.#/###"
    );
    assert_eq!(
        read(
            "###\n# #\n###",
            ReadOptions {
                wall: one("space"),
                ..default()
            }
        )
        .unwrap(),
        ".../.#./..."
    );
    assert_eq!(
        read(
            "0 1 2\n0 1 0",
            ReadOptions {
                weights: true,
                ..default()
            }
        )
        .unwrap(),
        "#.2/#.#"
    );
    let named = ReadOptions {
        wall: one("k"),
        open: one("m"),
        start: one("p"),
        goal: one("q"),
        ..default()
    };
    assert_eq!(read("kkkk\npmmq\nkkkk", named).unwrap(), "####/S..G/####");
    assert!(
        read(
            commented,
            ReadOptions {
                wall: one("7"),
                ..default()
            }
        )
        .unwrap_err()
        .contains("\"7\"")
    );
}

#[test]
fn the_reading_tells_what_was_assumed() {
    let text = "Week 2\n3 4\n....\n....\n....\n1 1 2 2";
    let from = |count_from| {
        read_text(
            text,
            &ReadOptions {
                count_from,
                ..ReadOptions::default()
            },
        )
        .unwrap()
    };
    assert_eq!(
        from(None).reading.to_string(),
        "no walls; endpoints read as (row, col) from 1; skipped line 1"
    );
    assert_eq!(sketch(&from(Some(0)).maze), "..../.S../..G.");
    let blocked = read_text("2 3\n##.\n##.\n1 1 1 1", &ReadOptions::default()).unwrap();
    assert_eq!(
        (blocked.reading.ends, blocked.maze.start),
        (Ends::Unusable, None)
    );
}
