//! What students hand in: files, or the rows of one spreadsheet.

use mazewright_playground::words::is_among;

use crate::names::{Directory, is_heading, words};
use crate::roster::{FIRST_NAME, ID, LAST_NAME, MOST_TITLE_ROWS, NAME};
use crate::spreadsheet::{Row, SEPARATORS, Spreadsheet, as_text};
use crate::{ClassError, ClassSet, Unreadable};

const PROGRAMS: &str = "c cc cpp cxx h hpp py java js ts rs go cs ipynb";
const ANSWER: &str = "answer,answers,youranswer,response,solution,output,path,visits,stack,queue,length,答案,作答,回答,解答,输出,輸出,路径,路徑,长度,長度";

/// One answer, before it is known whose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handed {
    /// Where it came from, such as a file's name or `row 4`.
    pub source: String,
    /// The text that names its student.
    pub from: String,
    /// The answer.
    pub text: Result<String, Unreadable>,
}

impl Handed {
    /// A file, whose name or folder names its student.
    pub fn file(path: &str, bytes: &[u8]) -> Self {
        let (stem, extension) = (path.rsplit_once('.'))
            .filter(|(_, extension)| {
                extension.len() <= 5 && extension.chars().all(|sign| sign.is_ascii_alphanumeric())
            })
            .unwrap_or((path, ""));
        let text = if is_among(extension, PROGRAMS) {
            Err(Unreadable::Program)
        } else {
            as_text(bytes).ok_or(Unreadable::NotText)
        };
        Self {
            source: path.to_owned(),
            from: stem.to_owned(),
            text,
        }
    }
}

/// A spreadsheet of answers, and where its columns are.
struct Table {
    heading: Option<Row>,
    rows: Vec<Row>,
    /// Those that name the student.
    naming: Vec<usize>,
}

impl Table {
    fn new(mut rows: Vec<Row>, directory: &Directory) -> Self {
        let is_naming = |cell: &String| {
            [NAME, FIRST_NAME, LAST_NAME, ID]
                .iter()
                .any(|list| is_heading(cell, list))
        };
        let is_headed = |row: &Row| {
            row.cells.len() > 1
                && row
                    .cells
                    .iter()
                    .any(|cell| is_naming(cell) || is_heading(cell, ANSWER))
        };
        let heading = rows
            .iter()
            .take(MOST_TITLE_ROWS)
            .position(is_headed)
            .and_then(|at| rows.drain(..=at).next_back());
        let headed = heading
            .iter()
            .flat_map(|row| (0..row.cells.len()).filter(|&column| is_naming(&row.cells[column])));
        let mut naming: Vec<_> = headed.collect();
        if naming.is_empty() {
            let width = heading.as_ref().map_or(3, |row| row.cells.len());
            let names_some = |&column: &usize| {
                rows.iter()
                    .take(3 * MOST_TITLE_ROWS)
                    .any(|row| directory.names_someone(row.cell(column)))
            };
            naming = (0..width).filter(names_some).collect();
        }
        // Under no heading, a row of one cell before the first answer is a title.
        let is_title = |row: &&Row| row.cells.len() == 1 && directory.find(row.cell(0)).is_empty();
        rows.drain(..rows.iter().take_while(is_title).count());
        Self {
            heading,
            rows,
            naming,
        }
    }

    fn name_in(&self, row: &Row) -> String {
        let cells: Vec<_> = self.naming.iter().map(|&column| row.cell(column)).collect();
        cells.join(" ").trim().to_owned()
    }

    /// The column where the answers begin, and whether they run on to the end of the row.
    fn answers(&self, wanted: Option<&str>) -> Result<(usize, bool), ClassError> {
        let after_names = self.naming.last().map_or(0, |last| last + 1);
        let Some(Row { cells, .. }) = &self.heading else {
            return Ok((after_names, true));
        };
        let others: Vec<_> = (0..cells.len())
            .filter(|column| !self.naming.contains(column) && !cells[*column].is_empty())
            .collect();
        let is_meant = |column: &&usize| match wanted {
            Some(wanted) => words(&cells[**column]) == words(wanted),
            None => others.len() == 1 || is_heading(&cells[**column], ANSWER),
        };
        match others.iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [&column] => Ok((column, column + 1 == cells.len())),
            _ => Err(ClassError::WhichAnswerColumn {
                headings: others.iter().map(|&column| cells[column].clone()).collect(),
            }),
        }
    }
}

impl ClassSet {
    /// Reads CSV, an `.xlsx` workbook or lines such as `Ann: RRDD`, with a row for each answer.
    /// `column` is the heading above the answers, where that is not plain.
    ///
    /// # Errors
    /// If it names none of the students, or it is unclear which column has the answers.
    pub fn read_answers(
        &self,
        bytes: &[u8],
        column: Option<&str>,
    ) -> Result<Vec<Handed>, ClassError> {
        let directory = self.directory();
        let fit = |rows: &[Row]| {
            let is_named = |cell: &String| {
                directory.names_someone(cell)
                    || [NAME, LAST_NAME, ID]
                        .iter()
                        .any(|list| is_heading(cell, list))
            };
            let parted = rows
                .iter()
                .take(3 * MOST_TITLE_ROWS)
                .filter(|row| row.cells.len() > 1);
            parted
                .filter(|row| row.cells.iter().take(12).any(is_named))
                .count()
        };
        let separators = [&SEPARATORS[..], &[':', '：']].concat();
        let (rows, separator) = Spreadsheet::open(bytes)?.rows(&separators, fit)?;
        let table = Table::new(rows, &directory);
        if table
            .rows
            .iter()
            .all(|row| directory.find(&table.name_in(row)).is_empty())
        {
            return Err(ClassError::NoKnownStudent);
        }
        // Someone who types CSV puts no quotes round the commas in an answer.
        let (first, runs_on) = table.answers(column)?;
        let handed = |row: &Row| {
            let cells = row
                .cells
                .iter()
                .skip(first)
                .take(if runs_on { usize::MAX } else { 1 });
            Handed {
                source: format!("row {}", row.number),
                from: table.name_in(row),
                text: Ok(cells
                    .cloned()
                    .collect::<Vec<_>>()
                    .join(&separator.to_string())),
            }
        };
        Ok(table.rows.iter().map(handed).collect())
    }
}
