//! Help, closed pipes, and the examples in the manual.

use std::io::Write;

use crate::support::{RING, SEALED, binary, run};

#[test]
fn each_command_has_help_with_examples() {
    let help = run("--help", "").exits(0).stdout;
    let commands = help
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .split("\n  help")
        .next()
        .unwrap();
    let names: Vec<&str> = commands
        .lines()
        .filter_map(|line| line.split_whitespace().next())
        .collect();
    assert!(names.len() >= 7);
    for name in names {
        run(&format!("{name} --help"), "")
            .exits(0)
            .says(&format!("  mazewright {name}"));
    }
}

#[test]
fn a_closed_pipe_is_no_error_and_leaves_the_exit_status_true() {
    let cases = [
        ("solve", RING, 0),
        ("solve --json", SEALED, 1),
        ("inspect", RING, 0),
        ("convert --format png", RING, 0),
        ("generate --seed 1 --width 999", "", 0),
        ("bench - --random 3 --csv -", RING, 0),
        ("algorithms", "", 0),
        ("solve", "", 2),
    ];
    for (line, input, status) in cases {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = binary();
        command
            .args(line.split(' '))
            .stdout(writer.try_clone().unwrap())
            .stderr(writer);
        let mut child = command.spawn().unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(status), "{line}");
    }
}

/// In a `console` block, a line after `$ ` is a command, and the lines after that are its output.
#[test]
fn the_manual_shows_what_the_commands_print() {
    let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/command-line.md");
    let manual = std::fs::read_to_string(manual).unwrap();
    let blocks: Vec<&str> = manual.split("```console\n$ mazewright ").skip(1).collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        let (line, shown) = block.split("```").next().unwrap().split_once('\n').unwrap();
        let ran = run(&line.replace("testdata/", ""), "");
        assert_eq!(
            ran.stdout + &ran.stderr.replace("formats/", "testdata/formats/"),
            shown,
            "{line}"
        );
    }
}
