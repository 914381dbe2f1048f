//! Marks a whole class.

use mazewright_playground::check::AnswerCell;

use crate::judge::Answer;
use crate::names::Directory;
use crate::spreadsheet::to_csv;
use crate::{ClassSet, Doubt, Finding, Handed, Language, Sheet, Standing};

/// A longer text is no drawing of a sheet's maze, so it is not read again for each classmate.
const MOST_BYTES_A_CELL: usize = 12;

/// One student's result.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// What their answer comes to.
    pub finding: Finding,
    /// Where their answers came from.
    pub sources: Vec<String>,
    /// The place of the classmate whose key their answer is, if it is not their own.
    pub fits: Option<usize>,
    /// The cells of their answer, as they were read.
    pub cells: Vec<AnswerCell>,
}

/// An answer that is nobody's for sure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stray {
    /// Where it came from.
    pub source: String,
    /// The text that should name its student.
    pub from: String,
    /// The places of the students that it may be from.
    pub candidates: Vec<usize>,
}

/// The results of a class.
#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    /// One for each sheet.
    pub students: Vec<Mark>,
    /// The answers that were not marked.
    pub strays: Vec<Stray>,
}

impl ClassSet {
    pub(crate) fn directory(&self) -> Directory<'_> {
        Directory::new(self.sheets.iter().map(|sheet| &sheet.student))
    }

    /// Finds whose each answer is, and marks it.
    pub fn mark(&self, answers: &[Handed]) -> Marks {
        let directory = self.directory();
        let (mut by_student, mut strays) = (vec![Vec::new(); self.sheets.len()], Vec::new());
        for answer in answers {
            match directory.find(&answer.from) {
                candidates if candidates.len() == 1 => by_student[candidates[0]].push(answer),
                candidates => strays.push(Stray {
                    source: answer.source.clone(),
                    from: answer.from.clone(),
                    candidates,
                }),
            }
        }
        let students = self
            .sheets
            .iter()
            .zip(by_student)
            .map(|(sheet, own)| self.mark_student(sheet, &own));
        Marks {
            students: students.collect(),
            strays,
        }
    }

    /// Of several files, those that hold no answer are passed over, as a program beside its output is.
    fn mark_student(&self, sheet: &Sheet, answers: &[&Handed]) -> Mark {
        let mut marks: Vec<_> = answers
            .iter()
            .map(|answer| self.mark_answer(sheet, answer))
            .collect();
        marks.sort_by_key(|mark| mark.finding.standing() as u8);
        let standing = |mark: &Mark| mark.finding.standing();
        let is_rival = |other: &Mark| {
            standing(other) != standing(&marks[0])
                && matches!(standing(other), Standing::Wrong | Standing::Doubtful)
        };
        let (disagree, fits) = (
            marks.iter().any(is_rival),
            marks.iter().find_map(|mark| mark.fits),
        );
        let first = marks
            .into_iter()
            .next()
            .unwrap_or_else(|| Mark::of(Finding::Missing));
        Mark {
            finding: if disagree {
                Finding::Doubtful(Doubt::Several)
            } else {
                first.finding
            },
            sources: answers.iter().map(|answer| answer.source.clone()).collect(),
            fits,
            cells: first.cells,
        }
    }

    fn mark_answer(&self, sheet: &Sheet, handed: &Handed) -> Mark {
        let text = match &handed.text {
            Ok(text) if text.trim().is_empty() => return Mark::of(Finding::Missing),
            Ok(text) => text,
            Err(reason) => return Mark::of(Finding::Unreadable(reason.clone())),
        };
        let answer = Answer::read(text, self, sheet);
        let finding = answer.judge(self, sheet);
        let may_be_drawing = text.lines().count() + 2 >= sheet.grid().height() as usize
            && text.len() <= MOST_BYTES_A_CELL * sheet.grid().cell_count();
        let is_key_of = |other: &Sheet| match () {
            () if other.student == sheet.student => false,
            () if !answer.is_of_one_maze() && answer.fits(self, other) => true,
            () => {
                may_be_drawing
                    && answer.is_of_one_maze()
                    && Answer::read(text, self, other).judge(self, other) == Finding::Right
            }
        };
        let fits = (finding != Finding::Right)
            .then(|| self.sheets.iter().position(is_key_of))
            .flatten();
        Mark {
            fits,
            cells: answer.cells(self, sheet),
            ..Mark::of(finding)
        }
    }

    /// The marks as CSV that a spreadsheet opens in any language, with every name kept as text.
    pub fn marks_as_csv(&self, marks: &Marks, language: Language) -> Vec<u8> {
        let students = self
            .sheets
            .iter()
            .zip(&marks.students)
            .map(|(sheet, mark)| {
                [
                    sheet.student.name.clone(),
                    sheet.student.id.clone(),
                    language.standing(mark.finding.standing()).to_owned(),
                    language.why(&mark.finding),
                    mark.fits
                        .map_or(String::new(), |place| self.sheets[place].student.label()),
                    mark.sources.join(", "),
                ]
            });
        let strays = marks.strays.iter().map(|stray| {
            let (standing, why) = (
                language.unmatched().to_owned(),
                language.why_stray(self, stray),
            );
            [
                stray.from.clone(),
                String::new(),
                standing,
                why,
                String::new(),
                stray.source.clone(),
            ]
        });
        to_csv(
            [language.headings().map(str::to_owned)]
                .into_iter()
                .chain(students)
                .chain(strays),
        )
    }
}

impl Mark {
    fn of(finding: Finding) -> Self {
        Self {
            finding,
            sources: Vec::new(),
            fits: None,
            cells: Vec::new(),
        }
    }
}
