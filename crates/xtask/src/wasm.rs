//! Builds `crates/wasm/pkg`: the modules, their JS bindings and types, and the package's entries.

use crate::short_names::ShortNames;
use crate::{node, toolchain};
use anyhow::Result;
use std::fs;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

const PACKAGE: &str = "crates/wasm/pkg";
/// Apart from the native build, which another compiler may have made.
const TARGET_DIR: &str = "target/wasm";

#[derive(Clone, Copy)]
pub enum Profile {
    Quick,
    Release,
}

/// One build of `crates/wasm`.
struct Module {
    name: &'static str,
    profile: &'static str,
    cargo_flags: &'static [&'static str],
    wasm_opt_flags: &'static [&'static str],
    has_short_names: bool,
}

/// The whole API, built for speed.
const LIBRARY: Module = Module {
    name: "mazewright",
    profile: "wasm",
    cargo_flags: &[],
    wasm_opt_flags: &["-O2"],
    has_short_names: false,
};

/// The part that the page's first view needs, built for size.
const STARTER: Module = Module {
    name: "starter",
    profile: "wasm-starter",
    cargo_flags: &[
        "--no-default-features",
        "--features=page,mazewright-playground/compact",
    ],
    wasm_opt_flags: &[
        // These make the file a little shorter, but it then compresses worse.
        "--skip-pass=inlining-optimizing",
        "--skip-pass=merge-similar-functions",
        // The first kilobyte of memory is the far end of the stack.
        "--low-memory-unused",
        "-Oz",
        "-Oz",
    ],
    has_short_names: true,
};

/// `mazewright/solve`: the grid and the game calls, with only the searches built for speed.
const LEAN: Module = Module {
    name: "lean",
    profile: "wasm-lean",
    cargo_flags: &[
        "--no-default-features",
        "--features=grid,mazewright-core/lean",
    ],
    wasm_opt_flags: &["--skip-pass=inlining-optimizing", "-Os", "-Os"],
    has_short_names: false,
};

pub fn build(sh: &Shell, profile: Profile) -> Result<()> {
    node::install(sh)?;
    for module in [LIBRARY, STARTER, LEAN] {
        let module = match profile {
            Profile::Release => module,
            // One compilation serves for all.
            Profile::Quick => Module {
                profile: "wasm-dev",
                cargo_flags: &[],
                wasm_opt_flags: &[],
                ..module
            },
        };
        module.compile(sh)?;
        module.bind(sh)?;
    }
    Ok(cmd!(sh, "node crates/wasm/js/entries/bundle.js").run()?)
}

impl Module {
    fn compile(&self, sh: &Shell) -> Result<()> {
        Ok(toolchain::wasm_cargo(sh)?
            .args([
                "build",
                "--package",
                "mazewright-wasm",
                "--profile",
                self.profile,
            ])
            .args(["--target", toolchain::TARGET, "--target-dir", TARGET_DIR])
            .args(self.cargo_flags)
            .run()?)
    }

    /// Writes the bindings and the optimised module, unless they are up to date.
    fn bind(&self, sh: &Shell) -> Result<()> {
        let Self {
            name,
            profile,
            wasm_opt_flags,
            ..
        } = *self;
        let root = sh.current_dir();
        let compiled = root.join(format!(
            "{TARGET_DIR}/{}/{profile}/mazewright_wasm.wasm",
            toolchain::TARGET
        ));
        let stamp_file = format!("{PACKAGE}/.{name}-built-from");
        let stamp = format!(
            "{profile} {wasm_opt_flags:?} {:?}",
            fs::metadata(&compiled)?.modified()?
        );
        if sh.read_file(&stamp_file).is_ok_and(|last| last == stamp) {
            return Ok(());
        }

        sh.remove_path(&stamp_file)?;
        let mut output = Bindgen::new()
            .input_path(compiled)
            .out_name(name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .generate_output()?;
        let short_names = (self.has_short_names).then(|| ShortNames::give_to(&mut output));
        output.emit(root.join(PACKAGE))?;
        if let Some(short_names) = short_names {
            for extension in ["js", "d.ts"] {
                let file = format!("{PACKAGE}/{name}.{extension}");
                sh.write_file(&file, short_names.apply(&sh.read_file(&file)?))?;
            }
        }
        // The handles declare `Symbol.dispose`, which a user's TypeScript may not know.
        let types = format!("{PACKAGE}/{name}.d.ts");
        let reference = "/// <reference lib=\"esnext.disposable\" />\n";
        sh.write_file(&types, reference.to_owned() + &sh.read_file(&types)?)?;
        if !wasm_opt_flags.is_empty() {
            let file = format!("{PACKAGE}/{name}_bg.wasm");
            node::tool(sh, "wasm-opt")?
                .args(wasm_opt_flags)
                .args(["--strip-producers", &file, "-o", &file])
                .run()?;
        }
        Ok(sh.write_file(stamp_file, stamp)?)
    }
}
