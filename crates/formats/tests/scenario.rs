//! The scenario reader.

use mazewright_core::{Grid, Point};
use mazewright_formats::{ScenarioError, ScenarioRow, read_scenario};
use proptest::prelude::*;

const CLEAN: &str = "version 1\n0\tmaps/own/yard.map\t11\t7\t1\t2\t3\t4\t2.82843\n";
const ROW: ScenarioRow = ScenarioRow {
    start: Point::new(1, 2),
    goal: Point::new(3, 4),
    length: 2.82843,
};

fn read(text: &str, map_file: Option<&str>) -> Result<Vec<ScenarioRow>, ScenarioError> {
    read_scenario(text.as_bytes(), &Grid::new(11, 7).unwrap(), map_file)
}

#[test]
fn other_spellings_read_alike() {
    let spellings = [
        CLEAN.to_owned(),
        CLEAN.replace('\t', " "),
        CLEAN.replace('\t', "   "),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\t\t\n\n \n"),
        CLEAN.replace("version 1\n", ""),
        CLEAN.replace("version 1", "\u{feff}Version 1.0"),
        CLEAN.replace("maps/own/", "C:\\my maps\\"),
        CLEAN.replace("yard.map", "YARD.MAP"),
        CLEAN.trim_end().to_owned(),
    ];
    for text in spellings {
        for map_file in [None, Some("elsewhere/yard.map"), Some("yard.png")] {
            assert_eq!(read(&text, map_file), Ok(vec![ROW]), "{text:?}");
        }
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let cases = [
        ("\t2.82843", "", "line 2 is not a scenario row"),
        ("\t2.82843", "\t3\t9", "line 2 is not a scenario row"),
        (
            "\t3\t",
            "\t-3\t",
            "line 2: the goal x must be a plain number from 0, not \"-3\"",
        ),
        ("\t7\t", "\t7.5\t", "line 2: the height"),
        ("2.82843", "2,83", "line 2: the length"),
        ("2.82843", "NaN", "line 2: the length"),
        ("2.82843", "-1", "line 2: the length"),
        ("version 1", "type octile", "line 1 is not a scenario row"),
        (
            "11\t7",
            "7\t11",
            "\"yard.map\", which is 7×11, and this maze is 11×7",
        ),
        (CLEAN, "version 1\n\n", "no queries"),
    ];
    for (right, wrong, cause) in cases {
        let message = read(&CLEAN.replace(right, wrong), None)
            .unwrap_err()
            .to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn rows_are_matched_to_the_map_by_name_and_size() {
    let other_size = format!("{CLEAN}0 barn.map 5 5 0 0 1 0 1\n");
    assert_eq!(read(&other_size, None), Ok(vec![ROW]));
    let same_size = format!("{CLEAN}0 barn.map 11 7 0 0 1 0 1\n");
    assert_eq!(read(&same_size, Some("yard.map")), Ok(vec![ROW]));
    assert!(matches!(
        read(&same_size, None),
        Err(ScenarioError::SeveralMaps { .. })
    ));
    assert!(matches!(
        read(CLEAN, Some("barn.map")),
        Err(ScenarioError::OtherMap { .. })
    ));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_refused_or_has_usable_lengths(at in 0..CLEAN.len(), junk: Vec<u8>) {
        let bytes = [&CLEAN.as_bytes()[..at], &junk, &CLEAN.as_bytes()[at..]].concat();
        if let Ok(rows) = read_scenario(&bytes, &Grid::new(11, 7).unwrap(), None) {
            prop_assert!(!rows.is_empty() && rows.iter().all(|row| row.length >= 0.0));
        }
    }
}
