use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

pub const TESTDATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata");

/// Two ways round a block: 4 moves by the bottom, 8 by the top.
pub const RING: &str = "#######\n#.....#\n#.###.#\n#S...G#\n#######\n";
pub const SEALED: &str = "#######\n#S..#G#\n#...#.#\n#######\n";

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text),
            "no {text:?} in:\n{}",
            self.stdout
        );
        self
    }

    /// Bad input: status 2, the cause on standard error, and nothing on standard output.
    #[track_caller]
    pub fn refuses(self, cause: &str) {
        assert!(
            self.stderr.contains(cause),
            "no {cause:?} in:\n{}",
            self.stderr
        );
        assert_eq!(self.exits(2).stdout, "");
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).expect(&self.stderr)
    }
}

/// The binary, working in the folder of test data.
pub fn binary() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazewright"));
    command
        .current_dir(TESTDATA)
        .env_remove("CLICOLOR_FORCE")
        .env_remove("NO_COLOR");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Runs with arguments given as one line.
pub fn run(line: &str, input: &str) -> Ran {
    finish(binary().args(line.split_whitespace()), input)
}

/// As `run`, with further arguments that may hold spaces.
pub fn run_with(line: &str, paths: &[&std::path::Path], input: &str) -> Ran {
    finish(binary().args(line.split_whitespace()).args(paths), input)
}

pub fn finish(command: &mut Command, input: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    // A refusal may come before the input is read.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    Ran {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn expected(folder: &str) -> Value {
    let text = std::fs::read_to_string(format!("{TESTDATA}/{folder}/expected.json"));
    serde_json::from_str(&text.unwrap()).unwrap()
}
