//! The project's chores: `cargo xtask <task>`.

mod node;
mod tasks;
mod toolchain;
mod wasm;

use anyhow::{Context, Result, bail};
use std::path::Path;
use std::process::ExitCode;
use xshell::Shell;

const USAGE: &str = "\
Usage: cargo xtask <task>

  serve [--port N]   Set up, build and serve the page
  test [STAGE...]    Set up, then run every check and test (stages: lint, rust, js, browser)
  dist               Write the site, the one-file page, the npm tarball and the command line
  bench [SECTION...] Time the product beside its peers (--list names the sections)
  wasm [--release]   Build only the JS package; without --release, quickly and less optimised";

fn main() -> ExitCode {
    if let Err(error) = run() {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run() -> Result<()> {
    let sh = Shell::new()?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    sh.change_dir(root.context("xtask lies two folders below the root")?);

    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    match args.as_slice() {
        ["serve", options @ ..] => tasks::serve(&sh, options),
        ["test", stages @ ..] => tasks::test(&sh, stages),
        ["dist"] => tasks::dist(&sh),
        ["bench", sections @ ..] => tasks::bench(&sh, sections),
        ["wasm"] => wasm::build(&sh, wasm::Profile::Quick),
        ["wasm", "--release"] => wasm::build(&sh, wasm::Profile::Release),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("cannot read `{}`\n\n{USAGE}", args.join(" ")),
    }
}
