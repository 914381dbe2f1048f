//! Finds or installs a Rust compiler that targets WebAssembly.

use anyhow::{Context, Result, bail};
use std::env;
use std::path::{Path, PathBuf};
use xshell::{Cmd, Shell, cmd};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge has no WebAssembly standard library for the oldest Rust we support.
const CONDA_RUST: &str = "1.96.0";

/// A `cargo` that can build for [`TARGET`]: the current one, with the target added by rustup if
/// need be, or else a private one from conda-forge.
pub fn wasm_cargo(sh: &Shell) -> Result<Cmd<'_>> {
    if has_target(sh, Path::new("rustc")) {
        return Ok(sh.cmd("cargo"));
    }
    let prefix = cache_folder()?.join(format!("rust-{CONDA_RUST}"));
    let bin = prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" });
    if !has_target(sh, &bin.join("rustc")) {
        if cmd!(sh, "rustup target add {TARGET}").run().is_ok() {
            return Ok(sh.cmd("cargo"));
        }
        install_from_conda(sh, &prefix)?;
    }
    // Unless its folder comes first, this cargo would pick up rustup's rustc.
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(
        [bin.clone()]
            .into_iter()
            .chain(env::split_paths(&inherited)),
    )?;
    Ok(sh.cmd(bin.join("cargo")).env("PATH", path))
}

/// rustc prints a library folder even for a target that it lacks.
fn has_target(sh: &Shell, rustc: &Path) -> bool {
    cmd!(sh, "{rustc} --print target-libdir --target {TARGET}")
        .read()
        .is_ok_and(|folder| sh.path_exists(folder))
}

fn install_from_conda(sh: &Shell, prefix: &Path) -> Result<()> {
    let Ok(micromamba) = which::which("micromamba") else {
        bail!(
            "no Rust compiler here targets WebAssembly. Install Rust with rustup and run \
             `rustup target add {TARGET}`, or install micromamba and run this again"
        );
    };
    cmd!(
        sh,
        "{micromamba} create --yes --quiet --prefix {prefix} --channel conda-forge"
    )
    .args([
        format!("rust={CONDA_RUST}"),
        format!("rust-std-{TARGET}={CONDA_RUST}"),
    ])
    .run()?;
    Ok(())
}

fn cache_folder() -> Result<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    let cache = cache.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(cache
        .context("no home folder: set XDG_CACHE_HOME")?
        .join("mazewright"))
}
