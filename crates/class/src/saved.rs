//! A set as a file. It holds each maze whole, so it does not depend on how mazes are made.
//!
//! Whatever a release wrote, every later one reads. `docs/classes.md` is the specification.

use mazewright_core::{Options, Status};
use mazewright_formats::{Imported, ReadOptions, Setup, read_text};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::key::Working;
use crate::{Assignment, ClassError, ClassSet, Language, Question, Roster, Sheet, Student};

const MARK: &str = "mazewright-class ";
const VERSION: u32 = 1;
const LAST_LINE: &str = "end";

fn escaped(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

fn unescaped(text: &str) -> Option<String> {
    Some(percent_decode_str(text).decode_utf8().ok()?.into_owned())
}

impl ClassSet {
    /// The text of a `.mazewright-class` file.
    pub fn to_file(&self) -> String {
        let Self {
            language,
            question,
            pushes,
            seed,
            ..
        } = self;
        let title = escaped(&self.title);
        let mut file = format!(
            "{MARK}{VERSION}\ntitle={title}\nlanguage={language}\nseed={seed}\nquestion={question}\npushes={pushes}\n"
        );
        for sheet @ Sheet { student, .. } in &self.sheets {
            let link = self.fragment(sheet, Setup::default());
            file.extend([
                "sheet=",
                &escaped(&student.name),
                " ",
                &escaped(&student.id),
                " ",
                &link,
                "\n",
            ]);
        }
        file + LAST_LINE + "\n"
    }

    /// Reads what [`Self::to_file`] wrote.
    ///
    /// # Errors
    /// If it is no set, is of a later version, or is damaged.
    pub fn from_file(text: &str) -> Result<Self, ClassError> {
        let mut lines = (1..)
            .zip(text.lines().map(str::trim))
            .filter(|(_, text)| !text.is_empty());
        let version = lines
            .next()
            .and_then(|(_, first)| first.strip_prefix(MARK)?.parse().ok());
        match version.ok_or(ClassError::NotASet)? {
            version if version > VERSION => return Err(ClassError::NewerSet { version }),
            _ if !text.trim_end().ends_with(LAST_LINE) => return Err(ClassError::SetCutShort),
            _ => {}
        }
        let mut set = Self::empty();
        for (line, text) in lines.filter(|&(_, text)| text != LAST_LINE) {
            set.read_line(text).ok_or(ClassError::DamagedSet { line })?;
            Roster::check_count(set.sheets.len().max(1))?;
        }
        Roster::check_count(set.sheets.len())?;
        Ok(set)
    }

    pub(crate) fn empty() -> Self {
        Self {
            title: String::new(),
            language: Language::default(),
            options: Options::default(),
            question: Question::default(),
            pushes: 0,
            seed: 0,
            sheets: Vec::new(),
        }
    }

    fn read_line(&mut self, text: &str) -> Option<()> {
        match text.split_once('=')? {
            ("sheet", value) => self.read_sheet(value)?,
            // A sheet's key depends on the fields before it.
            _ if !self.sheets.is_empty() => return None,
            ("title", value) => self.title = Assignment::checked_title(&unescaped(value)?).ok()?,
            ("language", value) => self.language = value.parse().ok()?,
            ("seed", value) => self.seed = value.parse().ok()?,
            ("question", value) => self.question = value.parse().ok()?,
            ("pushes", value) => self.pushes = value.parse().ok()?,
            // A later release may add fields.
            _ => {}
        }
        Some(())
    }

    fn read_sheet(&mut self, value: &str) -> Option<()> {
        let mut parts = value.splitn(3, ' ');
        let (name, id) = (unescaped(parts.next()?)?, unescaped(parts.next()?)?);
        let imported = read_text(parts.next()?, &ReadOptions::default()).ok()?;
        let student = Student { name, id };
        (!student.is_too_long()).then_some(())?;
        self.add_sheet(student, imported)
    }

    /// Adds a maze that was read from a link, if the set's question can be asked of it.
    pub(crate) fn add_sheet(&mut self, student: Student, imported: Imported) -> Option<()> {
        let (maze, options) = (imported.maze, *imported.setup?.panes.first()?);
        let (&[start], &[goal]) = (&maze.starts[..], &maze.goals[..]) else {
            return None;
        };
        if self.sheets.is_empty() {
            self.options = options;
        }
        let size = Some([maze.grid.width(), maze.grid.height()]);
        let asked = Assignment {
            options,
            question: self.question,
            size,
            ..Assignment::default()
        };
        (asked.checked_search().ok()? == self.options && !maze.grid.has_features()).then_some(())?;
        let working = Working::new(&maze.grid, start, goal, &options, self.pushes).ok()?;
        (working.route.status == Status::Found && !working.key.cells(self.question).is_empty())
            .then_some(())?;
        self.sheets.push(Sheet::new(student, maze, working));
        Some(())
    }
}
