//! The other files that some formats need.

use std::cmp::Reverse;

/// A file that the reader asks for while it reads another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Companion<'a> {
    /// The file at a path that the input gives. The input chose it, so do not open it unchecked.
    Named(&'a str),
    /// A file with the input's own name and this extension, which has no dot.
    Twin(&'a str),
}

impl Companion<'_> {
    /// This one's contents among files handed over with the input, by their paths. Case is ignored,
    /// and folders only choose between files of the same name.
    pub fn among<T>(self, files: &[(impl AsRef<str>, T)]) -> Option<&T> {
        let (Self::Named(wanted) | Self::Twin(wanted)) = self;
        let shared_parts = |path: &str| {
            let parts = path.rsplit(['/', '\\']).zip(wanted.rsplit(['/', '\\']));
            parts.take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count()
        };
        let alike = files.iter().filter(|(path, _)| self.is(path.as_ref()));
        let best = alike.min_by_key(|(path, _)| {
            let path = path.as_ref();
            (Reverse(shared_parts(path)), path != wanted, path.len())
        });
        best.map(|(_, contents)| contents)
    }

    fn is(self, path: &str) -> bool {
        let name = base_name(path);
        match self {
            Self::Named(wanted) => base_name(wanted).eq_ignore_ascii_case(name),
            Self::Twin(wanted) => (name.rsplit_once('.'))
                .is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(wanted)),
        }
    }
}

/// The last part of a path from any system.
pub(crate) fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
