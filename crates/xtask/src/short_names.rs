//! Shortens the names by which a module and its bindings call each other. Most hold a hash, which
//! does not compress.

use std::collections::HashMap;
use std::mem;
use wasm_bindgen_cli_support::Output;

/// Each new name, by the old one.
pub struct ShortNames(HashMap<String, String>);

impl ShortNames {
    /// Renames the module's side. A name with no underscore may be public, and stays.
    pub fn give_to(output: &mut Output) -> Self {
        let module = output.wasm_mut();
        let imports = module.imports.iter_mut().map(|import| &mut import.name);
        let exports = module.exports.iter_mut().map(|export| &mut export.name);
        let mut names = HashMap::<_, String>::new();
        for name in imports.chain(exports).filter(|name| name.contains('_')) {
            let next = format!("_{}", names.len());
            let old = mem::take(name);
            name.push_str(names.entry(old).or_insert(next));
        }
        Self(names)
    }

    /// Renames the bindings' side.
    pub fn apply(&self, source: &str) -> String {
        let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
        let mut renamed = String::new();
        for piece in source.split_inclusive(is_gap) {
            let word = piece.trim_end_matches(is_gap);
            renamed.push_str(self.0.get(word).map_or(word, String::as_str));
            renamed.push_str(&piece[word.len()..]);
        }
        renamed
    }
}
