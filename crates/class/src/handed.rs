//! What students hand in. The page stores it in this form, so `docs/classes.md` fixes it.

use mazewright_playground::words::is_among;

use crate::names::SHORTEST_TELLING_ID;
use crate::spreadsheet::as_text;
use crate::{ClassError, ClassSet, ProgramRun};

const PROGRAMS: &str = "c cc cpp cxx h hpp py java js ts rs go cs ipynb";
const SPREADSHEETS: &str = "xlsx csv tsv";

plain_data! {
    /// One answer.
    pub struct Handed {
        /// The file that it came from.
        pub file: String,
        /// Its row there, from 1, if that file has the answers of many.
        #[cfg_attr(feature = "typescript", tsify(optional))]
        pub row: Option<usize>,
        /// The text that names its student.
        pub from: String,
        /// The place of its student in the set, if the teacher has said whose it is.
        #[cfg_attr(feature = "typescript", tsify(optional))]
        pub owner: Option<usize>,
        /// The answer.
        pub content: HandedContent,
    }

    /// What an answer holds.
    #[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
    pub enum HandedContent {
        /// Something typed or printed.
        Text {
            /// That.
            text: String,
        },
        /// A program, which is marked by what it prints.
        Program {
            /// Its source.
            text: String,
            /// How its run went, if it has had one.
            #[cfg_attr(feature = "typescript", tsify(optional))]
            run: Option<ProgramRun>,
        },
        /// A picture, a document or the like.
        NotText,
        /// Over [`Handed::MOST_BYTES`].
        TooLarge,
        /// A file that could not be opened.
        Unopened {
            /// Why.
            cause: String,
        },
    }
}

fn stem_and_extension(path: &str) -> (&str, &str) {
    let is_extension =
        |text: &str| text.len() <= 5 && text.chars().all(|sign| sign.is_ascii_alphanumeric());
    (path.rsplit_once('.'))
        .filter(|(_, extension)| is_extension(extension))
        .unwrap_or((path, ""))
}

impl Handed {
    /// Far more than the longest answer to a sheet.
    pub const MOST_BYTES: usize = 1 << 20;
    /// The most files that are marked at once.
    pub const MOST_FILES: usize = 10_000;

    /// Whether a file or folder of this name is what a file manager or an archiver leaves behind.
    pub fn is_litter(name: &str) -> bool {
        name.starts_with(['.', '~']) || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
    }

    /// A file, whose name or folder names its student.
    pub fn file(path: &str, bytes: &[u8]) -> Self {
        let (stem, extension) = stem_and_extension(path);
        let content = match (bytes.len() <= Self::MOST_BYTES).then(|| as_text(bytes)) {
            None => HandedContent::TooLarge,
            Some(None) => HandedContent::NotText,
            Some(Some(text)) if is_among(extension, PROGRAMS) => {
                HandedContent::Program { text, run: None }
            }
            Some(Some(text)) => HandedContent::Text { text },
        };
        Self {
            file: path.to_owned(),
            row: None,
            from: stem.to_owned(),
            owner: None,
            content,
        }
    }

    pub(crate) fn row(file: &str, row: usize, from: String, text: String) -> Self {
        Self {
            file: file.to_owned(),
            row: Some(row),
            from,
            owner: None,
            content: HandedContent::Text { text },
        }
    }

    /// No length is so large, so a table of nothing else is a roster.
    fn is_like_an_id(&self) -> bool {
        let HandedContent::Text { text } = &self.content else {
            return false;
        };
        let number = text.trim_start_matches(|sign: char| sign.is_ascii_alphabetic());
        number.len() >= SHORTEST_TELLING_ID && number.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Where it came from, such as `Ann.txt` or `answers.csv:4`.
    pub fn source(&self) -> String {
        match self.row {
            Some(row) => format!("{}:{row}", self.file),
            None => self.file.clone(),
        }
    }
}

impl ClassSet {
    /// The path of a file in a folder that was handed in whole. The folder counts only if it is just
    /// a student's name or id, and the path within it names nobody.
    pub fn path_in(&self, folder: &str, within: &str) -> String {
        let directory = self.directory();
        if directory.names_someone(folder) && directory.find(within).is_empty() {
            format!("{folder}/{within}")
        } else {
            within.to_owned()
        }
    }

    /// Reads a file that may be one student's answer or, if it is not named after one, everyone's.
    ///
    /// # Errors
    /// If it has the answers of many, and it is not plain where they are.
    pub fn read_file(
        &self,
        path: &str,
        bytes: &[u8],
        column: Option<&str>,
    ) -> Result<Vec<Handed>, ClassError> {
        let one = Handed::file(path, bytes);
        let is_named = !self.directory().find(&one.from).is_empty();
        let is_spreadsheet = is_among(stem_and_extension(path).1, SPREADSHEETS);
        let is_text = matches!(one.content, HandedContent::Text { .. });
        if !is_spreadsheet && (is_named || !is_text) {
            return Ok(vec![one]);
        }
        match self.read_table(path, bytes, column, false) {
            Ok(rows) if !is_named && !rows.is_empty() && rows.iter().all(Handed::is_like_an_id) => {
                Err(ClassError::NoAnswerColumn)
            }
            // A student's own spreadsheet may have their name in it, but nobody else's.
            Ok(rows) if !is_named || self.count_named(&rows) > 1 => Ok(rows),
            Err(error) if !is_named && error != ClassError::NoKnownStudent => Err(error),
            _ => Ok(vec![one]),
        }
    }

    fn count_named(&self, rows: &[Handed]) -> usize {
        let directory = self.directory();
        let named = rows.iter().flat_map(|row| directory.find(&row.from));
        named.collect::<std::collections::HashSet<_>>().len()
    }
}
