//! The students of a class, from a name a line or from a spreadsheet.

use std::collections::HashMap;

use mazewright_playground::words::has_part;

use crate::ClassError;
use crate::names::{is_heading, words};
use crate::spreadsheet::{Row, SEPARATORS, Spreadsheet};

pub(crate) const NAME: &str = "name,names,student,students,fullname,studentname,yourname,姓名,名字,学生,學生,学生姓名,學生姓名";
pub(crate) const FIRST_NAME: &str = "firstname,givenname,forename,first";
pub(crate) const LAST_NAME: &str = "lastname,surname,familyname,last";
pub(crate) const ID: &str = "id,studentid,studentnumber,studentno,idnumber,学号,學號,座号,座號";
/// Parts of a title, and of no one's name.
const TITLE: &str = "roster 名单 名單 名册 名冊 班";
const TITLE_WORDS: &str = "class,list,section,students,period,course,homework";
/// A heading comes within so many rows.
pub(crate) const MOST_TITLE_ROWS: usize = 10;

/// One of a class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Student {
    /// As the roster has it.
    pub name: String,
    /// Their number; empty if the roster has none.
    pub id: String,
}

impl Student {
    /// The name, and any id.
    pub fn label(&self) -> String {
        if self.id.is_empty() {
            self.name.clone()
        } else {
            format!("{} ({})", self.name, self.id)
        }
    }
}

/// A class, as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    /// In the order given.
    pub students: Vec<Student>,
    /// The rows that were taken for a title, for the teacher to check.
    pub titles: Vec<String>,
}

/// Where a row has a student.
struct Columns {
    /// To be joined by spaces.
    name: Vec<usize>,
    id: Option<usize>,
}

impl Columns {
    fn under(heading: &Row) -> Option<Self> {
        let column = |list| heading.cells.iter().position(|cell| is_heading(cell, list));
        let name = match (column(NAME), column(FIRST_NAME), column(LAST_NAME)) {
            (_, Some(first), Some(last)) | (Some(first), None, Some(last)) => vec![first, last],
            (whole, first, _) => vec![whole.or(first)?],
        };
        Some(Self {
            name,
            id: column(ID),
        })
    }

    /// With no headings, the names are the one column of words, and any last column of numbers has the ids.
    fn of_bare(rows: &[Row]) -> Option<Self> {
        let width = rows.iter().map(|row| row.cells.len()).max()?;
        let all = |column, test: fn(&str) -> bool| rows.iter().all(|row| test(row.cell(column)));
        let used = (0..width).filter(|&column| !all(column, str::is_empty));
        let (numbers, rest): (Vec<_>, Vec<_>) = used.partition(|&column| all(column, is_id));
        let name: Vec<_> = rest
            .into_iter()
            .filter(|&column| !all(column, |cell| cell.contains('@')))
            .collect();
        match name.len() {
            0 if numbers.len() == 1 => Some(Self {
                name: numbers,
                id: None,
            }),
            1 => Some(Self {
                name,
                id: numbers.last().copied(),
            }),
            _ => None,
        }
    }

    fn student(&self, row: &Row) -> Student {
        let parts = self
            .name
            .iter()
            .flat_map(|&column| row.cell(column).split_whitespace());
        Student {
            name: parts.collect::<Vec<_>>().join(" "),
            id: self.id.map_or("", |column| row.cell(column)).to_owned(),
        }
    }
}

/// Mostly digits, as in `20270042` or `s1234`.
fn is_id(cell: &str) -> bool {
    2 * cell.chars().filter(char::is_ascii_digit).count() > cell.chars().count()
}

fn find_heading(rows: &[Row]) -> Option<(usize, Columns)> {
    let headed = rows
        .iter()
        .take(MOST_TITLE_ROWS)
        .enumerate()
        .filter_map(|(at, row)| Some((at, Columns::under(row)?)));
    // "Students" may be the title above the real headings.
    headed.min_by_key(|&(at, _)| std::cmp::Reverse(rows[at].cells.len()))
}

fn is_title(row: &Row) -> bool {
    let text = row.cells.join(" ");
    text.starts_with('#')
        || text.ends_with([':', '：'])
        || row.cells.len() == 1
            && (has_part(&text, TITLE)
                || words(&text)
                    .iter()
                    .any(|word| is_heading(word, TITLE_WORDS)))
}

/// How well a separator suits: best if it finds headings, and else if it finds a number beside each name.
fn fit(rows: &[Row]) -> usize {
    match find_heading(rows) {
        Some((at, _)) => 2 + rows[at].cells.len(),
        None => usize::from(rows.last().is_some_and(|row| row.cells.len() > 1)),
    }
}

/// Where every line begins with a number, as in `1. Ann` or `2027001 张三`, that is a column.
fn part_from_numbers(rows: &mut [Row]) {
    let parted = |row: &Row| {
        let [line] = &row.cells[..] else { return None };
        let (number, name) = line.split_at(line.find(|sign: char| !sign.is_ascii_digit())?);
        let name = name.trim_start_matches(['.', ')', '、', '．']).trim();
        (!number.is_empty() && !name.is_empty()).then(|| vec![number.to_owned(), name.to_owned()])
    };
    if let Some(all) = rows.iter().map(parted).collect::<Option<Vec<_>>>() {
        rows.iter_mut()
            .zip(all)
            .for_each(|(row, cells)| row.cells = cells);
    }
}

impl Roster {
    /// The most students in a set.
    pub const MOST_STUDENTS: usize = 1000;
    /// The most characters in a name or an id.
    pub const LONGEST_NAME: usize = 100;

    /// Reads a name a line, CSV or an `.xlsx` workbook.
    ///
    /// # Errors
    /// If it is unclear where the names are, there are none or too many, or one comes twice.
    pub fn read(bytes: &[u8]) -> Result<Self, ClassError> {
        let (mut rows, separator) = Spreadsheet::open(bytes)?.rows(&SEPARATORS, fit)?;
        let heading = find_heading(&rows);
        let title_count = heading.as_ref().map_or_else(
            || rows.iter().take_while(|row| is_title(row)).count(),
            |it| it.0,
        );
        let titles = rows
            .drain(..title_count)
            .map(|row| row.cells.join(" "))
            .collect();
        let width = heading.as_ref().map(|_| rows.remove(0).cells.len());
        Self::check_count(rows.len())?;
        // In a list, a comma is part of a name, as in "Lee, Ann".
        let is_list = separator == ','
            && width.is_none()
            && rows.iter().all(|row| {
                row.cells.len() <= 2
                    && !row
                        .cells
                        .iter()
                        .any(|cell| is_id(cell) || cell.contains('@'))
            });
        if is_list {
            for row in &mut rows {
                row.cells = vec![row.cells.join(", ")];
            }
        }
        let columns = if let Some((_, columns)) = heading {
            columns
        } else {
            part_from_numbers(&mut rows);
            let row = rows
                .iter()
                .find(|row| row.cells.len() > 1)
                .map_or(1, |row| row.number);
            Columns::of_bare(&rows).ok_or(ClassError::WhichNameColumn { row })?
        };
        Ok(Self {
            students: students(&rows, &columns)?,
            titles,
        })
    }

    pub(crate) fn check_count(count: usize) -> Result<(), ClassError> {
        match count {
            0 => Err(ClassError::NoStudents),
            1..=Self::MOST_STUDENTS => Ok(()),
            _ => Err(ClassError::TooManyStudents { count }),
        }
    }
}

fn students(rows: &[Row], columns: &Columns) -> Result<Vec<Student>, ClassError> {
    let mut first_rows = HashMap::new();
    let checked = |row: &Row| {
        let (student, row) = (columns.student(row), row.number);
        if student.name.is_empty() {
            return Err(ClassError::NoName { row });
        }
        if student.name.chars().count().max(student.id.chars().count()) > Roster::LONGEST_NAME {
            return Err(ClassError::NameTooLong { row });
        }
        match first_rows.insert(student.label().to_lowercase(), row) {
            Some(first) => Err(ClassError::SameStudent {
                name: student.label(),
                rows: [first, row],
            }),
            None => Ok(student),
        }
    };
    rows.iter().map(checked).collect()
}
