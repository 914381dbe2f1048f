//! The other files that some formats need.

/// A file that the reader asks for while it reads another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Companion<'a> {
    /// The file at a path that the input gives. The input chose it, so do not open it unchecked.
    Named(&'a str),
    /// A file with the input's own name and this extension, which has no dot.
    Twin(&'a str),
}

impl Companion<'_> {
    /// Whether a file that was handed over with the input is this one. Folders and case are ignored.
    pub fn is(self, path: &str) -> bool {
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
