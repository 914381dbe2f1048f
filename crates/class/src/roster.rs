//! The students of a class, from a name a line or from a spreadsheet.

use std::collections::HashMap;

use mazewright_playground::words::has_part;
use unicode_normalization::UnicodeNormalization;

use crate::names::{SHORTEST_TELLING_ID, is_heading, is_unspaced_script, words_of};
use crate::spreadsheet::{Row, SEPARATORS, Spreadsheet, to_tsv};
use crate::{ClassError, Language};

pub(crate) const NAME: &str =
    "name,names,fullname,studentname,studentnames,yourname,姓名,名字,学生姓名,學生姓名";
/// These head the names only if none of those does.
pub(crate) const STUDENT: &str = "student,students,pupil,pupils,学生,學生";
pub(crate) const FIRST_NAME: &str = "firstname,givenname,forename,first";
pub(crate) const LAST_NAME: &str = "lastname,surname,familyname,last";
pub(crate) const ID: &str = "id,studentid,studentnumber,studentno,idnumber,学号,學號,座号,座號";
/// Parts of a title, and of no one's name.
const TITLE: &str = "roster 名单 名單 名册 名冊";
const TITLE_WORDS: &str = "class,list,section,students,period,course,homework,week";
const FOOTER: &str = "total,pointspossible,合计,合計,总计,總計,共人";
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
    pub(crate) fn is_too_long(&self) -> bool {
        self.name.chars().count().max(self.id.chars().count()) > Roster::LONGEST_NAME
    }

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
    /// The rows that were taken for a title or a total, for the teacher to check.
    pub passed_over: Vec<String>,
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
        let name = match (
            column(NAME).or(column(STUDENT)),
            column(FIRST_NAME),
            column(LAST_NAME),
        ) {
            (_, Some(first), Some(last)) | (Some(first), None, Some(last)) => vec![first, last],
            (whole, first, _) => vec![whole.or(first)?],
        };
        Some(Self {
            name,
            id: column(ID),
        })
    }

    /// With no headings, the names are the one column of words, and any column of the longest numbers has the ids.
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
                id: numbers
                    .into_iter()
                    .max_by_key(|&column| rows.iter().map(|row| row.cell(column).len()).min()),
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
            name: parts.collect::<Vec<_>>().join(" ").nfc().collect(),
            id: self
                .id
                .map_or("", |column| row.cell(column).trim_end_matches(".0"))
                .to_owned(),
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
        || text.strip_suffix('班').is_some_and(|rest| {
            rest.ends_with(|sign: char| {
                sign.is_ascii() || "一二三四五六七八九十甲乙丙丁）".contains(sign)
            })
        })
        || row.cells.len() == 1
            && (has_part(&text, TITLE)
                || words_of(&text)
                    .iter()
                    .any(|word| is_heading(word, TITLE_WORDS)))
}

fn is_footer(row: &Row) -> bool {
    let first = row.cells.iter().find(|cell| !cell.is_empty());
    first.is_some_and(|cell| is_heading(&cell.replace(char::is_numeric, ""), FOOTER))
}

/// The first rows of a roster with no headings that are no students.
fn count_titles(rows: &[Row]) -> usize {
    let has_digit = |row: &Row| row.cells.iter().any(|cell| cell.contains(char::is_numeric));
    // As in "CS101 Fall 2027".
    let is_code_or_year =
        |word: &String| (3..=4).contains(&word.len()) && word.parse::<u32>().is_ok();
    let names_a_course =
        |row: &Row| row.cells.len() == 1 && words_of(row.cell(0)).iter().any(is_code_or_year);
    match rows {
        [first, rest @ ..]
            if rest.len() > 1 && names_a_course(first) && !rest.iter().any(has_digit) =>
        {
            1 + count_titles(rest)
        }
        _ => rows.iter().take_while(|row| is_title(row)).count(),
    }
}

/// How well a separator suits: best if it finds headings, and else if it parts the last row.
fn rating(rows: &[Row], separator: char) -> usize {
    let is_table = |at: usize| {
        rows[at..]
            .iter()
            .all(|row| row.cells.len() == rows[at].cells.len())
    };
    match find_heading(rows) {
        // Spaces are inside names too.
        Some((at, columns)) if separator != ' ' || columns.id.is_some() && is_table(at) => {
            3 + rows[at].cells.len()
        }
        _ if separator == ' ' => 0,
        _ => 1 + usize::from(rows.last().is_some_and(|row| row.cells.len() > 1)),
    }
}

/// Where every line has a number, as in `1. Ann`, `2027001 张三` or `张三 2027001`, that is a column.
fn part_from_numbers(rows: &mut [Row]) {
    let parted = |row: &Row| {
        let [line] = &row.cells[..] else { return None };
        let is_digit = |sign: char| sign.is_ascii_digit();
        let (after, before) = (
            line.trim_start_matches(is_digit),
            line.trim_end_matches(is_digit),
        );
        let (name, number) = match (line.len() - after.len(), line.len() - before.len()) {
            (0, ..SHORTEST_TELLING_ID) => return None,
            (0, _) => (before, &line[before.len()..]),
            (length, _) => (after, &line[..length]),
        };
        let name = name.trim_start_matches(['.', ')', '、', '．']).trim();
        (!name.is_empty() && !name.starts_with('班'))
            .then(|| vec![number.to_owned(), name.to_owned()])
    };
    if let Some(all) = rows.iter().map(parted).collect::<Option<Vec<_>>>() {
        rows.iter_mut()
            .zip(all)
            .for_each(|(row, cells)| row.cells = cells);
    }
}

/// Names that stand side by side, as in 张三、李四, each get a row.
fn one_a_row(rows: Vec<Row>) -> Vec<Row> {
    let apart = |row: Row| match &row.cells[..] {
        [line] if !line.starts_with(char::is_numeric) => {
            let own = |name: &str| Row {
                number: row.number,
                cells: vec![name.trim().to_owned()],
            };
            line.split_terminator('、').map(own).collect()
        }
        _ => vec![row],
    };
    rows.into_iter().flat_map(apart).collect()
}

/// Whether the commas are inside the names, as in "Lee, Ann".
fn is_list_of_names(rows: &[Row]) -> bool {
    let is_part_of_name =
        |cell: &String| !is_id(cell) && !cell.contains('@') && !cell.contains(is_unspaced_script);
    rows.iter().all(|row| {
        row.cells.len() == 1 || row.cells.len() == 2 && row.cells.iter().all(is_part_of_name)
    })
}

impl Roster {
    /// The most students in a set.
    pub const MOST_STUDENTS: usize = 1000;
    /// The most bytes in a roster, or in a spreadsheet of answers.
    pub const MOST_BYTES: usize = 32 << 20;
    /// The most characters in a name or an id.
    pub const LONGEST_NAME: usize = 100;

    /// Reads a name a line, CSV or an `.xlsx` workbook.
    ///
    /// # Errors
    /// If it is unclear where the names are, there are none or too many, or one comes twice.
    pub fn read(bytes: &[u8]) -> Result<Self, ClassError> {
        let separators = [&SEPARATORS[..], &[' ']].concat();
        let (mut rows, separator) = Spreadsheet::open(bytes)?.rows(&separators, rating)?;
        let heading = find_heading(&rows);
        let title_count = heading
            .as_ref()
            .map_or_else(|| count_titles(&rows), |it| it.0);
        let mut passed_over: Vec<_> = rows.drain(..title_count).collect();
        passed_over.extend(rows.extract_if(.., |row| is_footer(row)));
        let headings = heading
            .as_ref()
            .map_or(Vec::new(), |_| rows.remove(0).cells);
        // A printed list has its headings again on each page.
        rows.retain(|row| row.cells != headings);
        let mut rows = one_a_row(rows);
        Self::check_count(rows.len())?;
        if headings.len() <= 1 && separator == ',' && is_list_of_names(&rows) {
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
            passed_over: passed_over
                .iter()
                .map(|row| row.cells.join(" ").trim().into())
                .collect(),
        })
    }

    /// A table for the teacher to add to, which [`Self::read`] reads as these students.
    pub fn write<'s>(students: impl Iterator<Item = &'s Student>, language: Language) -> String {
        let [name, id, ..] = language.headings();
        let rows = students.map(|student| [&*student.name, &*student.id]);
        to_tsv([[name, id]].into_iter().chain(rows))
    }

    pub(crate) fn check_count(count: usize) -> Result<(), ClassError> {
        match count {
            0 => Err(ClassError::NoStudents),
            1..=Self::MOST_STUDENTS => Ok(()),
            _ => Err(ClassError::TooManyStudents {
                count,
                most: Self::MOST_STUDENTS,
            }),
        }
    }
}

fn students(rows: &[Row], columns: &Columns) -> Result<Vec<Student>, ClassError> {
    let mut first_rows = HashMap::new();
    let checked = |row: &Row| {
        let is_broken = columns
            .name
            .iter()
            .any(|&column| row.cell(column).contains('\n'));
        let (student, row) = (columns.student(row), row.number);
        if is_broken {
            return Err(ClassError::BrokenName { row });
        }
        if student.name.is_empty() {
            return Err(ClassError::NoName { row });
        }
        if student.is_too_long() {
            return Err(ClassError::NameTooLong {
                row,
                most: Roster::LONGEST_NAME,
            });
        }
        let telling = if student.id.len() >= SHORTEST_TELLING_ID {
            student.id.clone()
        } else {
            student.label()
        };
        match first_rows.insert(telling.to_lowercase(), row) {
            Some(first) => Err(ClassError::SameStudent {
                name: telling,
                rows: [first, row],
            }),
            None => Ok(student),
        }
    };
    rows.iter().map(checked).collect()
}
