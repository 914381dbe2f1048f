//! Builds `crates/wasm/pkg`: the module, its JS bindings and their types.

use crate::{node, toolchain};
use anyhow::Result;
use std::fs;
use wasm_bindgen_cli_support::Bindgen;
use xshell::Shell;

const PACKAGE: &str = "crates/wasm/pkg";
/// Apart from the native build, which another compiler may have made.
const TARGET_DIR: &str = "target/wasm";

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Quick,
    Release,
}

pub fn build(sh: &Shell, profile: Profile) -> Result<()> {
    node::install(sh)?;
    let name = match profile {
        Profile::Quick => "wasm-dev",
        Profile::Release => "wasm",
    };
    toolchain::wasm_cargo(sh)?
        .args(["build", "--package", "mazewright-wasm", "--profile", name])
        .args(["--target", toolchain::TARGET, "--target-dir", TARGET_DIR])
        .run()?;

    let root = sh.current_dir();
    let compiled = root
        .join(TARGET_DIR)
        .join(toolchain::TARGET)
        .join(name)
        .join("mazewright_wasm.wasm");
    let stamp_file = format!("{PACKAGE}/.built-from");
    let stamp = format!("{name} {:?}", fs::metadata(&compiled)?.modified()?);
    if sh.read_file(&stamp_file).is_ok_and(|last| last == stamp) {
        return Ok(());
    }

    sh.remove_path(PACKAGE)?;
    Bindgen::new()
        .input_path(compiled)
        .out_name("mazewright")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .generate(root.join(PACKAGE))?;
    if profile == Profile::Release {
        let module = format!("{PACKAGE}/mazewright_bg.wasm");
        node::tool(sh, "wasm-opt")?
            .args(["-O2", "--strip-producers", &module, "-o", &module])
            .run()?;
    }
    Ok(sh.write_file(stamp_file, stamp)?)
}
