//! Node and the npm packages.

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

const NEEDED: &str = "install Node 20.19 or later, with npm";
const INSTALLED_LOCK: &str = "node_modules/.installed-lock.json";

/// Installs the locked packages unless they are already in place.
pub fn install(sh: &Shell) -> Result<()> {
    let version = cmd!(sh, "node --version").read().context(NEEDED)?;
    let numbers: Vec<u32> = version.split(['v', '.']).flat_map(str::parse).collect();
    ensure!(numbers >= vec![20, 19], "this is Node {version}: {NEEDED}");

    // npm has installed them itself when it builds the package from a git URL.
    let run_by_npm = sh
        .var("npm_lifecycle_event")
        .is_ok_and(|event| event == "prepare");
    let lock = sh.read_file("package-lock.json")?;
    if !run_by_npm && sh.read_file(INSTALLED_LOCK).ok().as_ref() != Some(&lock) {
        npm(sh)?
            .args(["ci", "--include=dev", "--ignore-scripts"])
            .run()?;
        sh.write_file(INSTALLED_LOCK, lock)?;
    }
    Ok(())
}

/// The `npm` command, which on Windows is a script that only a full path starts.
pub fn npm(sh: &Shell) -> Result<Cmd<'_>> {
    Ok(sh.cmd(which::which("npm").context(NEEDED)?))
}

/// A command that one of the installed packages provides.
pub fn tool<'a>(sh: &'a Shell, name: &str) -> Result<Cmd<'a>> {
    let root = sh.current_dir();
    let path = which::which_in(name, Some(root.join("node_modules/.bin")), root);
    Ok(sh.cmd(path.with_context(|| format!("{name} is missing: delete node_modules and retry"))?))
}
