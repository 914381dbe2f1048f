//! Homework for a class.

use crate::args::{self, ArgumentError, JsNumber};
use crate::failure::Failure;
use crate::solve_options::{self, SolveOptions};
use crate::{from_js, to_js};
use mazewright_class::{
    Assignment, ClassSet, Handed, Language, MarkRow, ProgramRun, Question, ReadyProgram, Roster,
    Sheet, Student,
};
use mazewright_core::Algorithm;
use mazewright_programs::Execution;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a teacher can choose from, and within which limits.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HomeworkChoices {
    /// The questions that suit each algorithm.
    questions: Vec<(Algorithm, Vec<Question>)>,
    sides: [u32; 2],
    longest_title: usize,
    most_files: usize,
    /// Of a roster or a spreadsheet, and of one answer.
    most_bytes: usize,
    most_answer_bytes: usize,
}

/// The choices.
#[wasm_bindgen(js_name = homeworkChoices)]
pub fn homework_choices() -> Result<Ts<HomeworkChoices>, Failure> {
    let suited = |&algorithm| {
        let questions = Question::VARIANTS.iter().filter(|it| it.suits(algorithm));
        (algorithm, questions.copied().collect())
    };
    to_js(&HomeworkChoices {
        questions: Algorithm::ALL.iter().map(suited).collect(),
        sides: [*Assignment::SIDES.start(), *Assignment::SIDES.end()],
        longest_title: Assignment::LONGEST_TITLE,
        most_files: Handed::MOST_FILES,
        most_bytes: Roster::MOST_BYTES,
        most_answer_bytes: Handed::MOST_BYTES,
    })
}

/// How a roster was read.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RosterReading {
    /// Each name, with any id.
    students: Vec<String>,
    /// The rows that were taken for a title or a total.
    passed_over: Vec<String>,
    /// The same students as a table of text.
    text: String,
}

/// Reads a name a line, CSV or a workbook.
#[wasm_bindgen(js_name = readRoster)]
pub fn read_roster(bytes: &[u8], language: Ts<Language>) -> Result<Ts<RosterReading>, Failure> {
    let Roster {
        students,
        passed_over,
    } = Roster::read(bytes)?;
    to_js(&RosterReading {
        text: Roster::write(students.iter(), from_js(language)?),
        students: students.iter().map(Student::label).collect(),
        passed_over,
    })
}

/// What a teacher chooses besides the search.
#[derive(Deserialize, Tsify)]
pub struct HomeworkOptions {
    title: String,
    #[tsify(type = "SheetLanguage")]
    language: Language,
    question: Question,
    #[tsify(optional)]
    pushes: Option<u32>,
    #[tsify(optional)]
    size: Option<[u32; 2]>,
    seed: u32,
}

/// One student's part of a set.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SheetSummary {
    student: String,
    link: String,
    /// The right answer in writing, and its cells.
    key: String,
    #[tsify(type = "Point[]")]
    key_cells: Vec<[u32; 2]>,
    /// The maze as text, and the name of its file.
    maze: String,
    maze_file: String,
}

/// A set, as the page shows it.
#[derive(Serialize, Tsify)]
pub struct HomeworkSummary {
    title: String,
    #[tsify(type = "SheetLanguage")]
    language: Language,
    question: Question,
    pushes: u32,
    seed: u32,
    size: [u32; 2],
    /// What the first sheet asks, and under which rules.
    task: (String, Vec<String>),
    roster: String,
    sheets: Vec<SheetSummary>,
}

/// Answers, in the order in which rows of marks refer to them.
#[derive(Serialize, Deserialize, Tsify)]
pub struct HandedList(Vec<Handed>);

/// The marks of a class.
#[derive(Serialize, Tsify)]
pub struct HomeworkMarks {
    /// One for each student, and then one for each answer that is nobody's.
    rows: Vec<MarkRow>,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    csv: Vec<u8>,
}

/// A student's program, and what it reads.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HandedProgram {
    source: String,
    #[tsify(type = "ProgramLanguage")]
    language: mazewright_programs::Language,
    reads_data: bool,
    /// The names of those that it opens.
    files: Vec<String>,
}

/// What an execution of a student's program comes to.
#[wasm_bindgen(js_name = programRun)]
pub fn program_run(
    execution: Ts<Execution>,
    is_certain: bool,
    language: Ts<Language>,
) -> Result<Ts<ProgramRun>, Failure> {
    to_js(&ProgramRun::of(
        &from_js(execution)?,
        is_certain,
        from_js(language)?,
    ))
}

/// A class set.
#[wasm_bindgen]
pub struct Homework(ClassSet);

impl Homework {
    fn sheet(&self, place: &JsNumber) -> Result<&Sheet, ArgumentError> {
        let last = self.0.sheets.len() as u32 - 1;
        Ok(&self.0.sheets[args::whole("place", place, 0..=last)? as usize])
    }
}

#[wasm_bindgen]
impl Homework {
    /// Gives each student of a roster a maze of their own.
    pub fn make(
        roster: &str,
        options: Ts<HomeworkOptions>,
        search: Ts<SolveOptions>,
    ) -> Result<Self, Failure> {
        let HomeworkOptions {
            title,
            language,
            question,
            pushes,
            size,
            seed,
        } = from_js(options)?;
        let options = solve_options::read(Some(search))?;
        let assignment = Assignment {
            title,
            language,
            options,
            question,
            pushes,
            size,
            seed,
        };
        let students = Roster::read(roster.as_bytes())?.students;
        Ok(Self(ClassSet::make(&assignment, students)?))
    }

    /// Reads a set's file.
    #[wasm_bindgen(js_name = fromFile)]
    pub fn from_file(text: &str) -> Result<Self, Failure> {
        Ok(Self(ClassSet::from_file(text)?))
    }

    /// The set of one sheet that a student's link stands for.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(link: &str) -> Result<Self, Failure> {
        Ok(Self(ClassSet::from_link(link)?))
    }

    /// The text of its file.
    #[wasm_bindgen(js_name = toFile)]
    pub fn to_file(&self) -> String {
        self.0.to_file()
    }

    /// Whether the students of an earlier set have the same mazes and question in this one.
    pub fn extends(&self, earlier: &Self) -> bool {
        self.0.extends(&earlier.0)
    }

    /// What there is to show of it, with links to the page at `site`.
    pub fn summary(
        &self,
        site: &str,
        language: Ts<Language>,
    ) -> Result<Ts<HomeworkSummary>, Failure> {
        let (set, language) = (&self.0, from_js(language)?);
        let sheet = |(place, sheet): (_, &Sheet)| SheetSummary {
            student: sheet.student.label(),
            link: set.link(sheet, site),
            key: sheet.written_key(set.question),
            key_cells: (sheet.key.cells(set.question).iter())
                .map(|cell| [cell.x, cell.y])
                .collect(),
            maze: set.maze_as_text(sheet),
            maze_file: set.maze_file_name(place),
        };
        let first = &set.sheets[0];
        to_js(&HomeworkSummary {
            title: set.title.clone(),
            language: set.language,
            question: set.question,
            pushes: set.pushes,
            seed: set.seed,
            size: [first.maze.grid.width(), first.maze.grid.height()],
            task: set.task(first, language),
            roster: Roster::write(set.sheets.iter().map(|sheet| &sheet.student), language),
            sheets: set.sheets.iter().enumerate().map(sheet).collect(),
        })
    }

    /// A page to print for each student.
    pub fn sheets(&self) -> String {
        self.0.sheets_as_html()
    }

    /// The teacher's key, to print.
    pub fn key(&self) -> String {
        self.0.key_as_html()
    }

    /// Each student's link to the page at `site`, as CSV.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn links(&self, site: &str, language: Ts<Language>) -> Result<Vec<u8>, Failure> {
        Ok(self.0.links_as_csv(site, from_js(language)?))
    }

    /// The path of a file in a folder that was handed in whole.
    #[wasm_bindgen(js_name = pathIn)]
    pub fn path_in(&self, folder: &str, within: &str) -> String {
        self.0.path_in(folder, within)
    }

    /// The answers in a file: one, those of many, or none if it is litter.
    #[wasm_bindgen(js_name = readFile)]
    #[expect(
        clippy::needless_pass_by_value,
        reason = "wasm-bindgen takes no `Option<&str>`"
    )]
    pub fn read_file(
        &self,
        path: &str,
        bytes: &[u8],
        column: Option<String>,
    ) -> Result<Ts<HandedList>, Failure> {
        if path.split('/').any(Handed::is_litter) {
            return to_js(&HandedList(Vec::new()));
        }
        to_js(&HandedList(self.0.read_file(
            path,
            bytes,
            column.as_deref(),
        )?))
    }

    /// Marks some answers.
    pub fn mark(
        &self,
        answers: Ts<HandedList>,
        language: Ts<Language>,
    ) -> Result<Ts<HomeworkMarks>, Failure> {
        let language = from_js(language)?;
        let rows = self.0.report(&from_js(answers)?.0, language);
        to_js(&HomeworkMarks {
            csv: MarkRow::as_csv(&rows, language),
            rows,
        })
    }

    /// The maze of the student at a place, in the form of `sample` unless that is blank.
    #[wasm_bindgen(js_name = inputFor)]
    pub fn input_for(&self, place: &JsNumber, sample: &str) -> Result<String, Failure> {
        Ok(self.0.input_for(self.sheet(place)?, sample)?)
    }

    /// Readies their program to run on their maze.
    #[wasm_bindgen(js_name = readyProgram)]
    pub fn ready_program(
        &self,
        place: &JsNumber,
        program: Ts<HandedProgram>,
        sample: &str,
    ) -> Result<Ts<ReadyProgram>, Failure> {
        let HandedProgram {
            source,
            language,
            reads_data,
            files,
        } = from_js(program)?;
        let input = self.input_for(place, sample)?;
        to_js(&self.0.ready_program(
            self.sheet(place)?,
            &source,
            language,
            reads_data.then_some(&input),
            &files,
        ))
    }
}
