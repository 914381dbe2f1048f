//! Files that come with others, and output that must read back.

use std::fs;
use std::path::Path;

use crate::support::{TESTDATA, run, run_with};

fn level(name: &str) -> String {
    fs::read_to_string(Path::new(TESTDATA).join("levels").join(name)).unwrap()
}

#[test]
fn generated_terrain_costs_the_same_through_a_pipe() {
    let maze = run("generate terrain --seed 1", "").exits(0).stdout;
    assert_eq!(
        run("solve --json", &maze).json()["cost"].as_f64(),
        Some(121.0)
    );
}

#[test]
fn companions_are_found_beside_the_file_or_named() {
    for file in ["office.yaml", "office.pgm"] {
        let inspected = run(&format!("inspect --json levels/{file}"), "").json();
        assert_eq!(inspected["rows"][1], "#..#.#");
    }
    (run("inspect levels/keep.tmx", "").says("weights up to 5")).says("--layer 'Keep/World'");
    run("inspect", &level("keep.tmx")).refuses("\"keep.tsx\"");
    run("inspect --with levels/keep.tsx", &level("keep.tmx")).says("weights up to 5");
    run("inspect levels/cellar.ldtk", "").says("--case with a number from 1 to 2");
    run("inspect levels/cellar.ldtk --case 2", "").says("6×4");
}

#[test]
fn a_file_cannot_have_another_shown() {
    let root = tempfile::tempdir().unwrap();
    let (folder, private) = (root.path().join("in"), root.path().join("private.pgm"));
    fs::create_dir(&folder).unwrap();
    fs::write(&private, level("office.pgm")).unwrap();
    fs::write(folder.join("notes.txt"), "P2 secret").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(&private, folder.join("link.pgm")).unwrap();
    let inspect = |image: &str| {
        let file = folder.join("map.yaml");
        fs::write(&file, format!("image: {image}\nresolution: 1")).unwrap();
        run_with("inspect", &[&file], "")
    };
    for image in ["../private.pgm", private.to_str().unwrap(), "link.pgm"] {
        inspect(image).refuses("needs the file");
    }
    let refusal = inspect("notes.txt");
    assert!(!refusal.stderr.contains("secret"));
    refusal.refuses("of another kind");
}
