//! The tasks that build something.

use crate::node::{self, tool};
use crate::wasm::{self, Profile};
use anyhow::Result;
use xshell::{Shell, cmd};

pub fn serve(sh: &Shell, options: &[&str]) -> Result<()> {
    package(sh)?;
    Ok(cmd!(sh, "node bin/playground.js {options...}").run()?)
}

pub fn dist(sh: &Shell) -> Result<()> {
    web_dist(sh)?;
    Ok(cmd!(sh, "cargo build --release --bin mazewright").run()?)
}

pub fn bench(sh: &Shell, sections: &[&str]) -> Result<()> {
    package(sh)?;
    cmd!(sh, "cargo build --release --package mazewright-bench").run()?;
    cmd!(sh, "cargo build --release --package mazewright").run()?;
    Ok(cmd!(
        sh,
        "node --max-old-space-size=4096 bench/main.js {sections...}"
    )
    .run()?)
}

/// The JS library and `dist/site`.
pub fn package(sh: &Shell) -> Result<()> {
    wasm::build(sh, Profile::Release)?;
    Ok(tool(sh, "vite")?
        .args(["build", "www", "--logLevel", "warn"])
        .run()?)
}

/// Everything in `dist`.
pub fn web_dist(sh: &Shell) -> Result<()> {
    package(sh)?;
    tool(sh, "vite")?
        .args(["build", "www", "--mode", "one-file", "--logLevel", "warn"])
        .run()?;
    Ok(node::npm(sh)?
        .args(["pack", "--loglevel", "warn", "--pack-destination", "dist"])
        .run()?)
}
