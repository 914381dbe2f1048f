//! `cargo xtask test`.

use crate::node::{self, tool};
use crate::tasks;
use anyhow::{Result, bail};
use xshell::{Shell, cmd};

const STAGES: [&str; 4] = ["lint", "rust", "js", "browser"];
const PRODUCT_CRATES: [&str; 7] = [
    "--workspace",
    "--exclude",
    "xtask",
    "--exclude",
    "mazewright-bench",
    "--exclude",
    "mazewright-wasm",
];

/// Runs the named stages, or all of them.
pub fn run(sh: &Shell, stages: &[&str]) -> Result<()> {
    if let Some(unknown) = stages.iter().find(|stage| !STAGES.contains(stage)) {
        bail!(
            "no stage is called `{unknown}`; choose from {}",
            STAGES.join(", ")
        );
    }
    let wanted = |stage| stages.is_empty() || stages.contains(&stage);
    if wanted("js") || wanted("browser") {
        node::install(sh)?;
        cmd!(sh, "node tests/support/ensure-chromium.js").run()?;
    }
    // Linking the wasm keeps only one core busy, so the Rust tests run beside it.
    std::thread::scope(|scope| {
        let own = sh.clone();
        let rust = wanted("rust").then(|| scope.spawn(move || rust_tests(&own)));
        if stages != ["rust"] {
            tasks::web_dist(sh)?;
        }
        rust.map_or(Ok(()), |tests| {
            tests.join().expect("the tests' thread does not panic")
        })
    })?;
    if wanted("lint") {
        cmd!(sh, "cargo fmt --all --check").run()?;
        tool(sh, "biome")?
            .args(["ci", "--error-on-warnings"])
            .run()?;
        tool(sh, "tsc")?.run()?;
        cmd!(
            sh,
            "cargo clippy --workspace --all-targets -- --deny warnings"
        )
        .run()?;
    }
    if wanted("js") || wanted("browser") {
        // The command line stands for the native side in the tests that compare wasm with it.
        cmd!(sh, "cargo build {PRODUCT_CRATES...} --all-targets").run()?;
    }
    if wanted("js") {
        tool(sh, "vitest")?.args(["run", "--root", "www"]).run()?;
        node_tests(sh, "tests/api")?;
        node_tests(sh, "tests/package")?;
        node_tests(sh, "tests/floor")?;
    }
    if wanted("browser") {
        tool(sh, "playwright")?.arg("test").run()?;
        node_tests(sh, "tests/webdriver")?;
    }
    Ok(())
}

fn rust_tests(sh: &Shell) -> Result<()> {
    // Tests that need the public data are ignored, so that without it none can seem to pass.
    let has_data = sh
        .var_os("MAZEWRIGHT_DATA")
        .is_some_and(|at| !at.is_empty());
    let with_data: &[&str] = if has_data {
        &["--", "--include-ignored", "--skip", "slow_every_"]
    } else {
        &[]
    };
    Ok(cmd!(sh, "cargo test {PRODUCT_CRATES...} {with_data...}").run()?)
}

pub fn from_git(sh: &Shell) -> Result<()> {
    node::install(sh)?;
    node_tests(sh, "tests/from-git")
}

/// Node 20 takes a folder and later versions a glob; all take a list of files.
fn node_tests(sh: &Shell, folder: &str) -> Result<()> {
    let mut files = sh.read_dir(folder)?;
    files.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    Ok(cmd!(sh, "node --test --test-reporter spec {files...}")
        .quiet()
        .run()?)
}
