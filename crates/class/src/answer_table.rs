//! The answers of many students in one file: a spreadsheet, or lines that begin with a name.

use mazewright_playground::words::has_part;

use crate::names::{Directory, is_heading, words_of};
use crate::roster::{FIRST_NAME, ID, LAST_NAME, MOST_TITLE_ROWS, NAME, STUDENT};
use crate::spreadsheet::{Row, SEPARATORS, Spreadsheet};
use crate::{ClassError, ClassSet, Handed};

const ANSWER: &str = "answer,answers,youranswer,response,solution,output,path,visits,stack,queue,length,答案,作答,回答,解答,输出,輸出,路径,路徑,长度,長度";
/// A label with one of these in it is no name.
const PARTS_OF_AN_ANSWER: &str = "answer path route step visit stack queue length cost move result output start goal \
    答 路 步 访问 走訪 栈 堆疊 队列 佇列 长度 長度 代价 成本 结果 結果 起点 起點 终点 終點";
const COLONS: [char; 2] = [':', '：'];
/// A name stands within so many columns, and some name within so many rows.
const MOST_LEADING_COLUMNS: usize = 12;
const ROWS_SAMPLED: usize = 30;

/// Whether a heading is that of names or ids. A form has it at the end of a question.
fn is_naming(cell: &str) -> bool {
    let squeezed = words_of(cell).concat();
    [NAME, STUDENT, FIRST_NAME, LAST_NAME, ID]
        .iter()
        .any(|list| is_heading(cell, list))
        || ["姓名", "学号", "學號", "yourname"]
            .iter()
            .any(|end| squeezed.ends_with(end))
}

fn names_a_student(row: &Row, directory: &Directory) -> bool {
    row.cells
        .iter()
        .take(MOST_LEADING_COLUMNS)
        .any(|cell| directory.names_someone(cell))
}

/// A line's label and the rest, if it begins someone's answer. That someone may be a stranger.
fn begin_answer<'l>(line: &'l str, directory: &Directory) -> Option<(&'l str, &'l str)> {
    let parted = line.split_once(|sign| COLONS.contains(&sign) || SEPARATORS.contains(&sign));
    let is_a_name = |label: &str| {
        directory.names_someone(label.trim())
            || label.contains(char::is_alphabetic) && !has_part(label, PARTS_OF_AN_ANSWER)
    };
    (parted.filter(|(label, _)| directory.names_someone(label.trim()))).or_else(|| {
        line.split_once(COLONS)
            .filter(|(label, _)| is_a_name(label))
    })
}

/// Answers that are written as `Ann: RRDD`, each of which may run on over more lines.
fn read_named_lines(file: &str, text: &str, directory: &Directory) -> Vec<Handed> {
    // What comes before any name is a title, unless it has cells in it.
    let mut all = vec![(1, "", String::new())];
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        if let Some((name, answer)) = begin_answer(line, directory) {
            all.push((number, name.trim(), answer.into()));
        } else if let Some((.., answer)) = all.last_mut() {
            answer.extend(["\n", line]);
        }
    }
    all.retain(|(_, name, answer)| {
        if name.is_empty() {
            answer.contains(['(', '（'])
        } else {
            !answer.trim().is_empty()
        }
    });
    let handed = |(row, name, answer): (_, &str, _)| Handed::row(file, row, name.into(), answer);
    all.into_iter().map(handed).collect()
}

/// A spreadsheet of answers, and where its columns are.
struct Table {
    heading: Option<Row>,
    rows: Vec<Row>,
    /// Those that name the student.
    naming: Vec<usize>,
}

impl Table {
    fn new(mut rows: Vec<Row>, directory: &Directory, wanted: Option<&str>) -> Self {
        let is_headed = |row: &Row| {
            let heads = |cell: &String| {
                is_naming(cell)
                    || is_heading(cell, ANSWER)
                    || Some(words_of(cell)) == wanted.map(words_of)
            };
            row.cells.len() > 1 && row.cells.iter().any(heads)
        };
        let mut above_answers = rows
            .iter()
            .take(MOST_TITLE_ROWS)
            .take_while(|row| !names_a_student(row, directory));
        let heading = above_answers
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
                    .take(ROWS_SAMPLED)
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
    fn answers(
        &self,
        wanted: Option<&str>,
        is_surely_answers: bool,
    ) -> Result<(usize, bool), ClassError> {
        let after_names = self.naming.last().map_or(0, |last| last + 1);
        let Some(Row { cells, .. }) = &self.heading else {
            return wanted.map_or(Ok((after_names, true)), |heading| {
                Err(ClassError::NoSuchColumn {
                    heading: heading.into(),
                })
            });
        };
        let others: Vec<_> = (0..cells.len())
            .filter(|column| !self.naming.contains(column) && !cells[*column].is_empty())
            .collect();
        let is_meant = |column: &&usize| match wanted {
            Some(wanted) => words_of(&cells[**column]) == words_of(wanted),
            None => is_surely_answers && others.len() == 1 || is_heading(&cells[**column], ANSWER),
        };
        match others.iter().filter(is_meant).collect::<Vec<_>>()[..] {
            _ if others.is_empty() => Err(ClassError::NoAnswerColumn),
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
        file: &str,
        bytes: &[u8],
        column: Option<&str>,
    ) -> Result<Vec<Handed>, ClassError> {
        self.read_table(file, bytes, column, true)
    }

    /// A table that only came along with the answers may be a roster, so its heading must say otherwise.
    pub(crate) fn read_table(
        &self,
        file: &str,
        bytes: &[u8],
        column: Option<&str>,
        is_surely_answers: bool,
    ) -> Result<Vec<Handed>, ClassError> {
        let directory = self.directory();
        let spreadsheet = Spreadsheet::open(bytes)?;
        let is_named = |line: &str| {
            line.split_once(COLONS)
                .is_some_and(|(name, _)| directory.names_someone(name.trim()))
        };
        let named_lines = match &spreadsheet {
            Spreadsheet::Text(text)
                if text
                    .split(['\n', '\r'])
                    .take(2 * ROWS_SAMPLED)
                    .any(is_named) =>
            {
                Some(text.clone())
            }
            _ => None,
        };
        let rating = |rows: &[Row], _| {
            let parted = rows
                .iter()
                .take(ROWS_SAMPLED)
                .filter(|row| row.cells.len() > 1);
            parted
                .filter(|row| {
                    names_a_student(row, &directory) || row.cells.iter().any(|it| is_naming(it))
                })
                .count()
        };
        let (rows, separator) = spreadsheet.rows(&SEPARATORS, rating)?;
        let table = Table::new(rows, &directory, column);
        if let Some(text) = named_lines.filter(|_| table.heading.is_none()) {
            return Ok(read_named_lines(file, &text, &directory));
        }
        if table
            .rows
            .iter()
            .all(|row| directory.find(&table.name_in(row)).is_empty())
        {
            return Err(ClassError::NoKnownStudent);
        }
        // Someone who types CSV puts no quotes round the commas in an answer.
        let (first, runs_on) = table.answers(column, is_surely_answers)?;
        let handed = |row: &Row| {
            let from = table.name_in(row);
            // A row that has another separator has some of its answer in the name's cell.
            let first = if (row.cells.len() == 1 || from.contains(COLONS))
                && !directory.names_someone(&from)
            {
                0
            } else {
                first
            };
            let cells = row
                .cells
                .iter()
                .skip(first)
                .take(if runs_on { usize::MAX } else { 1 });
            let text = cells
                .cloned()
                .collect::<Vec<_>>()
                .join(&separator.to_string());
            Handed::row(file, row.number, from, text)
        };
        Ok(table.rows.iter().map(handed).collect())
    }
}
