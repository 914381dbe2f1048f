//! Marks a whole class.

use std::collections::{HashMap, HashSet};

use mazewright_playground::check::AnswerCell;

use crate::judge::Answer;
use crate::names::{Directory, is_heading, words_of};
use crate::{
    ClassSet, Doubt, Finding, Handed, HandedContent, ProgramRun, Sheet, Standing, Unreadable,
};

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
    /// The places of their answers among all that were marked.
    pub answers: Vec<usize>,
    /// The place of the classmate whose key their answer is, if it is not their own.
    pub fits: Option<usize>,
    /// The cells of their answer, as they were read.
    pub cells: Vec<AnswerCell>,
}

/// An answer that is nobody's for sure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stray {
    /// Its place among all that were marked.
    pub answer: usize,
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
        for (at, answer) in answers.iter().enumerate() {
            let owner = answer.owner.filter(|&place| place < self.sheets.len());
            let candidates =
                owner.map_or_else(|| directory.find(&answer.from), |place| vec![place]);
            let &[place] = &candidates[..] else {
                strays.push(Stray {
                    answer: at,
                    candidates,
                });
                continue;
            };
            let mut mark = self.mark_content(&self.sheets[place], &answer.content);
            // Only its own maze's key shows that such a file is this student's.
            if owner.is_none()
                && mark.finding.standing() == Standing::Wrong
                && !directory
                    .words_beside_name(place, &answer.from)
                    .iter()
                    .all(is_usual)
            {
                mark.finding = Finding::Doubtful(Doubt::MayBeAnothers);
            }
            mark.answers.push(at);
            by_student[place].push(mark);
        }
        Marks {
            students: by_student.into_iter().map(Mark::of_all).collect(),
            strays,
        }
    }

    fn mark_content(&self, sheet: &Sheet, content: &HandedContent) -> Mark {
        let unreadable = match content {
            HandedContent::Text { text } => return self.mark_text(sheet, text),
            HandedContent::Program { run, .. } => match run {
                Some(ProgramRun::Printed { output, is_certain }) => {
                    let mut mark = self.mark_text(sheet, output);
                    if !is_certain && mark.finding.standing() == Standing::Wrong {
                        mark.finding = Finding::Doubtful(Doubt::MayLackItsMaze);
                    }
                    return mark;
                }
                Some(ProgramRun::Failed { cause }) => Unreadable::Failed(cause.clone()),
                None => Unreadable::Program,
            },
            HandedContent::NotText => Unreadable::NotText,
            HandedContent::TooLarge => Unreadable::TooLarge,
            HandedContent::Unopened { cause } => Unreadable::Unopened(cause.clone()),
        };
        Mark::of(Finding::Unreadable(unreadable))
    }

    fn mark_text(&self, sheet: &Sheet, text: &str) -> Mark {
        if text.trim().is_empty() {
            return Mark::of(Finding::Missing);
        }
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
        let answers = marks.iter().flat_map(|mark| mark.answers.clone()).collect();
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
            answers,
            fits,
            cells: first.cells,
        }
    }

    fn of(finding: Finding) -> Self {
        Self {
            finding,
            answers: Vec::new(),
            fits: None,
            cells: Vec::new(),
        }
    }
}
