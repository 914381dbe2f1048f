//! Writing a file without destroying one.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, ensure};
use same_file::Handle;

use crate::input::is_standard_stream;

/// Every file that this run has read, so that no command can forget to protect one.
static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub fn protect(input: &Path) {
    if let Ok(mut inputs) = INPUTS.lock() {
        inputs.push(input.to_owned());
    }
}

/// Refuses a file that has been read, under whatever name.
pub fn ensure_not_input(file: &Path) -> anyhow::Result<()> {
    let identity = |path: &Path| {
        if is_standard_stream(path) {
            return Handle::stdin().ok();
        }
        // Opening a pipe would wait for its other end.
        path.is_file().then(|| Handle::from_path(path).ok())?
    };
    let Some(output) = identity(file) else {
        return Ok(());
    };
    let is_output = |input: &PathBuf| identity(input).as_ref() == Some(&output);
    ensure!(
        !INPUTS
            .lock()
            .is_ok_and(|inputs| inputs.iter().any(is_output)),
        "{} is the input, and would be lost; write to another file",
        file.display()
    );
    Ok(())
}

/// Leaves the file either as it was or with all of the bytes.
pub fn write_file(file: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    ensure_not_input(file)?;
    replace(file, bytes).with_context(|| format!("cannot write {}", file.display()))
}

fn replace(file: &Path, bytes: &[u8]) -> std::io::Result<()> {
    if file.exists() && !file.is_file() {
        // A device or a pipe has no contents to lose, and must stay what it is.
        return fs::write(file, bytes);
    }
    // `/dev/stdout` may lead to a file that the shell has open, with other output in it.
    let handle = Handle::from_path(file).ok();
    if handle.is_some() && handle == Handle::stdout().ok() {
        return std::io::stdout().write_all(bytes);
    }
    if handle.is_some() && handle == Handle::stderr().ok() {
        return std::io::stderr().write_all(bytes);
    }
    // Through a link, it is the file at its end that changes.
    let file = fs::canonicalize(file).or_else(|_| std::path::absolute(file))?;
    let folder = file.parent().unwrap_or(&file);
    // Unlike tempfile's own way, this gives the permissions of any new file.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if file.exists() {
        // Renaming would replace even a file that is read-only.
        let old = File::options().write(true).open(&file)?;
        (draft.as_file()).set_permissions(old.metadata()?.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&file)?;
    Ok(())
}
