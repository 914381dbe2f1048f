//! The command line destroys no file, and passes no file's escape codes to the terminal.

use std::fs;

use crate::support::{RING, binary, finish, run, run_with};

#[test]
fn no_command_writes_over_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let [maze, scenario] = ["maze.txt", "maze.scen"].map(|name| folder.path().join(name));
    let queries = "version 1\n0 maze.txt 7 5 1 3 5 3 4\n";
    fs::write(&maze, RING).unwrap();
    fs::write(&scenario, queries).unwrap();
    fs::hard_link(&maze, folder.path().join("twin.txt")).unwrap();
    for line in [
        "convert maze.txt -o maze.txt",
        "convert maze.txt -o ./twin.txt",
        "bench maze.txt --random 2 --csv maze.txt",
        "bench maze.txt maze.scen --csv maze.scen",
    ] {
        let mut command = binary();
        command.current_dir(folder.path()).args(line.split(' '));
        finish(&mut command, "").refuses("is the input");
    }
    let mut redirected = binary();
    redirected.args(["convert", "-o"]).arg(&maze);
    let ran = redirected.stdin(fs::File::open(&maze).unwrap()).output();
    assert_eq!(ran.unwrap().status.code(), Some(2));
    let left = [&maze, &scenario].map(|file| fs::read_to_string(file).unwrap());
    assert_eq!(left, [RING, queries]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_that_fails_part_way_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("old.txt");
    fs::write(&old, RING).unwrap();
    // Files may not grow past one block, and the signal that says so is ignored.
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" generate --width 99 --height 99 -o "$1""#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_mazewright")]);
    let ran = shell.arg(&old).output().unwrap();
    assert!(String::from_utf8_lossy(&ran.stderr).contains("cannot write"));
    assert_eq!(fs::read_to_string(&old).unwrap(), RING);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn writing_keeps_links_permissions_and_devices() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["file.txt", "link.txt"].map(|name| folder.path().join(name));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    run_with("convert -o", &[&link], RING).exits(0);
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), RING);
    assert_eq!(
        fs::metadata(&file).unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert_eq!(run("convert -f ascii -o /dev/stdout", RING).stdout, RING);
}

#[cfg(unix)]
#[test]
fn writing_to_a_redirected_stream_keeps_what_it_holds() {
    let folder = tempfile::tempdir().unwrap();
    let [maze, log] = ["maze.txt", "log.txt"].map(|name| folder.path().join(name));
    fs::write(&maze, RING).unwrap();
    fs::write(&log, "old\n").unwrap();
    let appended = fs::File::options().append(true).open(&log).unwrap();
    let mut command = binary();
    command.args(["convert", "-f", "ascii", "-o", "/dev/stdout"]);
    let status = command.arg(&maze).stdout(appended).status().unwrap();
    assert!(status.success());
    assert_eq!(fs::read_to_string(&log).unwrap(), format!("old\n{RING}"));
}

#[test]
fn no_escape_code_in_an_argument_reaches_the_terminal() {
    let mut command = binary();
    command.env("CLICOLOR_FORCE", "1");
    let ran = finish(command.args(["solve", "a.txt", "\u{1b}[8m\u{7}b.txt"]), "");
    assert!(ran.stderr.contains("b.txt"), "{}", ran.stderr);
    assert!(!ran.stderr.contains(['\u{1b}', '\u{7}']));
}

#[test]
fn no_escape_code_from_a_file_reaches_the_terminal() {
    for code in ['\u{1b}', '\u{7}', '\u{9b}'] {
        let inputs = [
            RING.replace('#', &code.to_string()),
            format!("1,1,1\n1,{code}]0;x,0\n1,0,1\n"),
            format!("1,1,1\n1,{code}[8m,0\n1,0,1\n"),
            format!("version 1\n0 {code}[2J.map 7 5 1 3 5 3 4\n"),
            format!(
                "mazewright 1\nsize=10.10\nname={code}[2J\ncells=eNpjZLiROi390c7lsz3-MDIAAC80Bl4\n"
            ),
        ];
        for line in [
            "inspect",
            "inspect --json",
            "solve",
            "convert -f svg",
            "convert -f mazewright",
        ] {
            for input in &inputs {
                let mut command = binary();
                command.env("CLICOLOR_FORCE", "1").args(line.split(' '));
                let ran = finish(&mut command, input);
                // Our own codes all set a style, and never the one that hides text.
                let shown = ran.stdout + &ran.stderr;
                let is_style = |rest: &str| {
                    let numbers = |c: char| c.is_ascii_digit() || c == ';';
                    let rest = rest.strip_prefix('[').unwrap_or_default();
                    rest.trim_start_matches(numbers).starts_with('m') && !rest.starts_with("8m")
                };
                assert!(shown.split(code).skip(1).all(is_style), "{line}: {shown:?}");
            }
        }
    }
}
