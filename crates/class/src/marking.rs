//! Marks a whole class.

use std::collections::{HashMap, HashSet};

use mazewright_playground::check::AnswerCell;

use crate::judge::Answer;
use crate::names::{Directory, is_heading, words_of};
use crate::spreadsheet::to_csv;
use crate::{ClassSet, Doubt, Finding, Handed, Language, Sheet, Standing};

/// A longer text is no drawing of a sheet's maze, so it is not read again for each classmate.
const MOST_BYTES_A_CELL: usize = 12;

/// Words that stand beside a name in a file's, and belong to no other name.
const USUAL_WORDS: &str = "hw,homework,assignment,solution,submission,answer,answers,output,out,result,maze,path,final,first,second,week,lab,main,作,业,業,答,案,迷,宫,宮,第,周,週,次,的,实,验,實,驗";
/// So does any word that this many answers have.
const LEAST_USES: usize = 3;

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
        let mut uses = HashMap::<_, usize>::new();
        for word in answers
            .iter()
            .flat_map(|it| words_of(&it.from).into_iter().collect::<HashSet<_>>())
        {
            *uses.entry(word).or_default() += 1;
        }
        let is_usual = |word: &String| uses[word] >= LEAST_USES || is_heading(word, USUAL_WORDS);
        for answer in answers {
            match directory.find(&answer.from) {
                candidates if candidates.len() == 1 => {
                    let place = candidates[0];
                    let mut mark = self.mark_answer(&self.sheets[place], answer);
                    // Only its own maze's key shows that such a file is this student's.
                    if mark.finding.standing() == Standing::Wrong
                        && !directory
                            .words_beside_name(place, &answer.from)
                            .iter()
                            .all(is_usual)
                    {
                        mark.finding = Finding::Doubtful(Doubt::MayBeAnothers);
                    }
                    mark.sources.push(answer.source.clone());
                    by_student[place].push(mark);
                }
                candidates => strays.push(Stray {
                    source: answer.source.clone(),
                    from: answer.from.clone(),
                    candidates,
                }),
            }
        }
        Marks {
            students: by_student.into_iter().map(Mark::of_all).collect(),
            strays,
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
        let is_key_of = |other: &Sheet| {
            if answer.is_of_one_maze() {
                may_be_drawing
                    && Answer::read(text, self, other).judge(self, other) == Finding::Right
            } else {
                other.student != sheet.student && answer.fits(self, other)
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
    /// Of several files, those that hold no answer are passed over, as a program beside its output is.
    fn of_all(mut marks: Vec<Self>) -> Self {
        let standing = |mark: &Self| mark.finding.standing();
        marks.sort_by_key(|mark| standing(mark) as u8);
        let is_rival = |other: &Self| {
            standing(other) != standing(&marks[0])
                && matches!(standing(other), Standing::Wrong | Standing::Doubtful)
        };
        let (disagree, fits) = (
            marks.iter().any(is_rival),
            marks.iter().find_map(|mark| mark.fits),
        );
        let sources = marks.iter().flat_map(|mark| mark.sources.clone()).collect();
        let first = marks
            .into_iter()
            .next()
            .unwrap_or(Self::of(Finding::Missing));
        Self {
            finding: if disagree {
                Finding::Doubtful(Doubt::Several)
            } else {
                first.finding
            },
            sources,
            fits,
            cells: first.cells,
        }
    }

    fn of(finding: Finding) -> Self {
        Self {
            finding,
            sources: Vec::new(),
            fits: None,
            cells: Vec::new(),
        }
    }
}
