//! The tasks that `cargo xtask` offers.

use crate::node::{self, tool};
use crate::wasm::{self, Profile};
use anyhow::{Result, bail};
use xshell::{Shell, cmd};

const STAGES: [&str; 4] = ["lint", "rust", "js", "browser"];

pub fn serve(sh: &Shell, options: &[&str]) -> Result<()> {
    build_site(sh)?;
    Ok(cmd!(sh, "node bin/playground.js {options...}").run()?)
}

pub fn test(sh: &Shell, stages: &[&str]) -> Result<()> {
    if let Some(unknown) = stages.iter().find(|stage| !STAGES.contains(stage)) {
        bail!(
            "no stage is called `{unknown}`; choose from {}",
            STAGES.join(", ")
        );
    }
    let wanted = |stage| stages.is_empty() || stages.contains(&stage);
    if wanted("browser") {
        node::install(sh)?;
        cmd!(sh, "node tests/support/ensure-chromium.js").run()?;
    }
    if stages != ["rust"] {
        wasm::build(sh, Profile::Release)?;
    }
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
    if wanted("rust") {
        cmd!(
            sh,
            "cargo test --workspace --exclude xtask --exclude mazewright-bench"
        )
        .run()?;
    }
    if wanted("js") {
        cmd!(sh, "node --test tests/api").run()?;
    }
    if wanted("browser") {
        tool(sh, "playwright")?.arg("test").run()?;
    }
    Ok(())
}

pub fn dist(sh: &Shell) -> Result<()> {
    build_site(sh)?;
    node::npm(sh)?
        .args(["pack", "--ignore-scripts", "--pack-destination", "dist"])
        .run()?;
    Ok(cmd!(sh, "cargo build --release --bin mazewright").run()?)
}

pub fn bench(sh: &Shell, sections: &[&str]) -> Result<()> {
    build_site(sh)?;
    cmd!(
        sh,
        "cargo build --release --package mazewright-bench --target-dir target"
    )
    .run()?;
    Ok(cmd!(
        sh,
        "node --max-old-space-size=4096 bench/main.js {sections...}"
    )
    .run()?)
}

fn build_site(sh: &Shell) -> Result<()> {
    wasm::build(sh, Profile::Release)?;
    Ok(tool(sh, "vite")?.args(["build", "www"]).run()?)
}
