//! Makes each page that has a Rust example the documentation of an empty module.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../../docs");
    let mut modules = String::new();
    for entry in fs::read_dir("../..")?.chain(fs::read_dir("../../docs")?) {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(stem) = name.strip_suffix(".md") else {
            continue;
        };
        println!("cargo::rerun-if-changed={}", path.display());
        let page = fs::read_to_string(&path)?;
        if page.contains("```rust") {
            writeln!(
                modules,
                "#[doc = {page:?}] mod {} {{}}",
                stem.replace(['-', '.'], "_")
            )?;
        }
    }
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("pages.rs"),
        modules,
    )?)
}
