//! The marks as a table in words, which every interface shows.

use mazewright_playground::check::AnswerCell;

use crate::spreadsheet::to_csv;
use crate::{ClassSet, Handed, Language, Mark, Sheet, Standing, Stray};

plain_data! {
    /// A student's mark, or an answer that is nobody's.
    pub struct MarkRow {
        /// The student's name, or the text that should name one.
        pub name: String,
        /// Their id, or nothing.
        pub id: String,
        /// None for an answer that is nobody's.
        #[cfg_attr(feature = "typescript", tsify(optional, type = "MarkStanding"))]
        pub standing: Option<Standing>,
        /// That in a word.
        pub result: String,
        /// Its reason.
        pub why: String,
        /// The classmate whose key the answer is.
        #[cfg_attr(feature = "typescript", tsify(optional))]
        pub fits: Option<String>,
        /// The places of the row's answers among all that were marked.
        pub answers: Vec<usize>,
        /// Where each came from.
        pub sources: Vec<String>,
        /// The cells of the answer, as they were read.
        #[cfg_attr(feature = "typescript", tsify(type = "Point[]"))]
        pub cells: Vec<AnswerCell>,
        /// The first wrong one.
        #[cfg_attr(feature = "typescript", tsify(optional, type = "Point"))]
        pub fault: Option<AnswerCell>,
    }
}

impl MarkRow {
    /// Its texts, under [`Language::headings`].
    pub fn columns(&self) -> [String; 6] {
        [
            self.name.clone(),
            self.id.clone(),
            self.result.clone(),
            self.why.clone(),
            self.fits.clone().unwrap_or_default(),
            self.sources.join(", "),
        ]
    }

    /// CSV that a spreadsheet opens in any language, with every name kept as text.
    pub fn as_csv(rows: &[Self], language: Language) -> Vec<u8> {
        let headings = language.headings().map(str::to_owned);
        to_csv([headings].into_iter().chain(rows.iter().map(Self::columns)))
    }
}

impl ClassSet {
    /// Marks the answers, and gives a row for each student and then one for each stray answer.
    pub fn report(&self, answers: &[Handed], language: Language) -> Vec<MarkRow> {
        let marks = self.mark(answers);
        let student = |(sheet, mark): (&Sheet, Mark)| MarkRow {
            name: sheet.student.name.clone(),
            id: sheet.student.id.clone(),
            standing: Some(mark.finding.standing()),
            result: language.standing(mark.finding.standing()).to_owned(),
            why: language.why(&mark.finding),
            fits: mark.fits.map(|place| self.sheets[place].student.label()),
            sources: mark
                .answers
                .iter()
                .map(|&at| answers[at].source())
                .collect(),
            answers: mark.answers,
            fault: mark.finding.fault(),
            cells: mark.cells,
        };
        let stray = |stray: &Stray| MarkRow {
            name: answers[stray.answer].from.clone(),
            id: String::new(),
            standing: None,
            result: language.unmatched().to_owned(),
            why: language.why_stray(self, stray),
            fits: None,
            answers: vec![stray.answer],
            sources: vec![answers[stray.answer].source()],
            cells: Vec::new(),
            fault: None,
        };
        let students = self.sheets.iter().zip(marks.students).map(student);
        students.chain(marks.strays.iter().map(stray)).collect()
    }
}
