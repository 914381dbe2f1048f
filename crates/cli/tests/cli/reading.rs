//! The mazes of `testdata/reading`.

use serde_json::{Value, json};

use crate::support::{Ran, expected, run};

fn matches(ran: &Ran, listed: &Value) -> bool {
    let maze = ran.json();
    let keys = ["rows", "start", "goals", "weights"];
    keys.iter().all(|&key| maze[key] == listed[key])
}

#[test]
fn each_maze_is_read_rightly_or_asked_about_with_the_right_flags_on_offer() {
    for (file, listed) in expected("reading").as_object().unwrap() {
        let command = format!("inspect reading/{file} --json");
        if listed["error"].is_string() {
            run(&command, "").refuses("line 2, cell 2: \"[x]\"");
        } else if listed["rows"].is_array() {
            let ran = run(&command, "");
            if ran.status == 0 {
                assert!(matches(&ran, listed), "{file}: {}", ran.stdout);
                continue;
            }
            assert_eq!(listed["mayAsk"], json!(true), "{file}: {}", ran.stderr);
            let Some((_, offers)) = ran.stderr.trim_end().rsplit_once("\nAdd ") else {
                ran.refuses("statements");
                continue;
            };
            let offers = offers.trim_end_matches('.').replace('\'', "");
            let mut readings = offers
                .split(" or ")
                .map(|flags| run(&format!("{command} {flags}"), ""));
            assert!(
                readings.any(|ran| matches(&ran, listed)),
                "{file}: {offers}"
            );
        }
    }
}
