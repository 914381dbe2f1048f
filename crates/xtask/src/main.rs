//! The project's chores: `cargo xtask <task>`.

mod checks;
mod node;
mod short_names;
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
  test from-git      Install the last commit with npm and cargo, which builds it all afresh
  dist               Write the site, the one-file page, the npm tarball and the command line
  bench [SECTION...] Time the product beside its peers (--list names the sections)
  package            Build what the npm package holds: the library and the site
  wasm [--release]   Build only the JS library; without --release, quickly and less optimised";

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
        ["test", "from-git"] => checks::from_git(&sh),
        ["test", stages @ ..] => checks::run(&sh, stages),
        ["dist"] => tasks::dist(&sh),
        ["bench", sections @ ..] => tasks::bench(&sh, sections),
        ["package"] => tasks::package(&sh),
        ["wasm"] => wasm::build(&sh, wasm::Profile::Quick),
        ["wasm", "--release"] => wasm::build(&sh, wasm::Profile::Release),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("cannot read `{}`\n\n{USAGE}", args.join(" ")),
    }
}
