//! What each student is given besides paper: their maze as a file, and a link to their sheet.

use mazewright_formats::{
    ExportFormat, ExportOptions, ReadOptions, Setup, export, read_text, to_link,
};

use crate::spreadsheet::to_csv;
use crate::{Assignment, ClassError, ClassSet, Language, Sheet, Student};

/// The view names of a sheet's link. `docs/classes.md` fixes them.
const QUESTION: &str = "q";
const PUSHES: &str = "k";
const STUDENT: &str = "u";
const LONGEST_FILE_STEM: usize = 40;

impl ClassSet {
    /// A sheet's maze for a program to read.
    pub fn maze_as_text(&self, sheet: &Sheet) -> String {
        let options = ExportOptions {
            rules: self.options.rules,
            ..ExportOptions::default()
        };
        let bytes = export(
            &sheet.maze,
            ExportFormat::default_for(&sheet.maze),
            &options,
        )
        .bytes;
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// The name of the file for the maze at a place in the set. Its number keeps like names apart.
    pub fn maze_file_name(&self, place: usize) -> String {
        let Sheet { student, maze, .. } = &self.sheets[place];
        let label = student.label();
        let words: Vec<_> = (label.split(|sign: char| !sign.is_alphanumeric()))
            .filter(|word| !word.is_empty())
            .collect();
        let stem: String = words.join("_").chars().take(LONGEST_FILE_STEM).collect();
        format!(
            "{:03}-{stem}.{}",
            place + 1,
            ExportFormat::default_for(maze).extension()
        )
    }

    /// A link's fragment with a sheet's maze and the search, and whatever else `more` has.
    pub(crate) fn fragment(&self, sheet: &Sheet, more: Setup) -> String {
        let setup = Setup {
            rules: self.options.rules,
            panes: vec![self.options],
            ..more
        };
        to_link(&sheet.maze, &setup)
            .expect("a sheet, its title and its name are far within a link's limit")
    }

    /// The link to a sheet on the page at `site`. It tells nothing of any other student.
    pub fn link(&self, sheet: &Sheet, site: &str) -> String {
        let view = [
            (QUESTION, self.question.to_string()),
            (PUSHES, self.pushes.to_string()),
            (STUDENT, sheet.student.label()),
        ];
        let more = Setup {
            name: self.title.clone(),
            view: view.map(|(name, value)| (name.to_owned(), value)).into(),
            ..Setup::default()
        };
        let page = site.split('#').next().unwrap_or(site);
        format!("{page}#{}", self.fragment(sheet, more))
    }

    /// Each student's name, id and link, for a spreadsheet or a mail merge.
    pub fn links_as_csv(&self, site: &str, language: Language) -> Vec<u8> {
        let [name, id, ..] = language.headings();
        let headings = [name, id, language.link()].map(str::to_owned);
        let row = |sheet: &Sheet| {
            [
                sheet.student.name.clone(),
                sheet.student.id.clone(),
                self.link(sheet, site),
            ]
        };
        to_csv([headings].into_iter().chain(self.sheets.iter().map(row)))
    }

    /// The set of one sheet that a [link](Self::link) stands for.
    ///
    /// # Errors
    /// If it is no such link.
    pub fn from_link(link: &str) -> Result<Self, ClassError> {
        let read = || {
            let imported = read_text(link, &ReadOptions::default()).ok()?;
            let setup = imported.setup.as_ref()?;
            let field = |wanted| Some(&setup.view.iter().find(|(name, _)| name == wanted)?.1);
            let mut set = Self {
                title: Assignment::checked_title(&setup.name).ok()?,
                question: field(QUESTION)?.parse().ok()?,
                pushes: field(PUSHES)?.parse().ok()?,
                ..Self::empty()
            };
            let student = Student {
                name: field(STUDENT)?.clone(),
                id: String::new(),
            };
            set.add_sheet(student, imported)?;
            Some(set)
        };
        read().ok_or(ClassError::DamagedSheet)
    }
}
