//! Rows of cells, from CSV with any usual separator or from a workbook, and back to CSV.

use std::cmp::Reverse;
use std::io::Cursor;

use calamine::{DataType, Reader, Xlsx};
use mazewright_formats::decode_text;

use crate::{ClassError, Roster};

const MOST_BYTES: usize = Roster::MOST_BYTES;
const MOST_ROWS: usize = 20_000;
const MOST_COLUMNS: usize = 2_000;
const TOO_LARGE: ClassError = ClassError::SpreadsheetTooLarge {
    megabytes: MOST_BYTES >> 20,
    rows: MOST_ROWS,
    columns: MOST_COLUMNS,
};
/// The last is a Chinese keyboard's comma, which is first turned into a sign that no text has.
pub(crate) const SEPARATORS: [char; 5] = ['\t', ',', ';', '|', '，'];
const STAND_IN: u8 = 0x1f;

/// A row with something in it.
pub(crate) struct Row {
    /// From 1.
    pub number: usize,
    /// Trimmed, and without the blank ones at the end.
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

pub(crate) enum Spreadsheet {
    Text(String),
    Workbook(Vec<Row>),
}

impl Spreadsheet {
    pub fn open(bytes: &[u8]) -> Result<Self, ClassError> {
        if bytes.len() > MOST_BYTES {
            return Err(TOO_LARGE);
        }
        if bytes.starts_with(b"PK\x03\x04") {
            return read_workbook(bytes).map(Self::Workbook);
        }
        let text = as_text(bytes).ok_or(ClassError::NotASpreadsheet)?;
        if text.lines().count() > MOST_BYTES / 32 {
            return Err(TOO_LARGE);
        }
        Ok(Self::Text(text))
    }

    /// The rows under the first of the `separators` that `rate` puts highest, and that separator.
    pub fn rows(
        self,
        separators: &[char],
        rate: impl Fn(&[Row], char) -> usize,
    ) -> Result<(Vec<Row>, char), ClassError> {
        let text = match self {
            Self::Workbook(rows) => return Ok((rows, '\t')),
            Self::Text(text) => text,
        };
        let mut best = (Vec::new(), '\t', None);
        for &separator in separators {
            let rows = split(&text, separator)?;
            // A separator that only ends the rows leaves less in their cells.
            let bytes: usize = rows
                .iter()
                .flat_map(|row| &row.cells)
                .map(String::len)
                .sum();
            let rating = Some((rate(&rows, separator), Reverse(bytes)));
            if rating > best.2 {
                best = (rows, separator, rating);
            }
        }
        Ok((best.0, best.1))
    }
}

/// A file's text, unless it is a picture, a document or the like.
pub(crate) fn as_text(bytes: &[u8]) -> Option<String> {
    let text = decode_text(bytes);
    (!text.contains('\0') && !text.starts_with("%PDF") && !text.starts_with("{\\rtf"))
        .then(|| text.into_owned())
}

fn split(text: &str, separator: char) -> Result<Vec<Row>, ClassError> {
    let (sign, stand_in) = (separator.to_string(), char::from(STAND_IN).to_string());
    let text = text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(&sign, &stand_in);
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(STAND_IN)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    // It fails only on text that is not UTF-8.
    for record in reader.records().flatten() {
        if record.len() > MOST_COLUMNS || rows.len() == MOST_ROWS {
            return Err(TOO_LARGE);
        }
        // The position is that of any blank lines before the record.
        let (line, byte) = record
            .position()
            .map_or((0, 0), |it| (it.line() as usize, it.byte() as usize));
        let blanks = text[byte..]
            .bytes()
            .take_while(|&byte| byte == b'\n')
            .count();
        let cells = record
            .iter()
            .map(|cell| cell.replace(&stand_in, &sign).trim().to_owned());
        rows.extend(row(line + blanks, cells.collect()));
    }
    Ok(rows)
}

fn row(number: usize, mut cells: Vec<String>) -> Option<Row> {
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    // A table that is copied from a chat comes between fences.
    (cells.first().is_some_and(|first| !first.starts_with("```"))).then_some(Row { number, cells })
}

fn read_workbook(bytes: &[u8]) -> Result<Vec<Row>, ClassError> {
    let bad = |error: calamine::XlsxError| ClassError::BadWorkbook {
        cause: error.to_string(),
    };
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| ClassError::NotASpreadsheet)?;
    let shown = workbook
        .sheets_metadata()
        .iter()
        .filter(|it| it.visible == calamine::SheetVisible::Visible);
    let (mut names, mut rows) = (Vec::new(), Vec::new());
    for name in shown.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        // Cell by cell, since one stray cell far away would make a whole range huge.
        let (mut reader, mut own) = (
            workbook.worksheet_cells_reader(&name).map_err(bad)?,
            Vec::<Row>::new(),
        );
        while let Some(cell) = reader.next_cell().map_err(bad)? {
            let text = cell.get_value().as_string().unwrap_or_default();
            let (number, column) = (
                cell.get_position().0 as usize + 1,
                cell.get_position().1 as usize,
            );
            if text.trim().is_empty() {
                continue;
            }
            if column >= MOST_COLUMNS || own.len() > MOST_ROWS {
                return Err(TOO_LARGE);
            }
            let mut row = own.pop_if(|last| last.number == number).unwrap_or(Row {
                number,
                cells: Vec::new(),
            });
            row.cells
                .resize(row.cells.len().max(column + 1), String::new());
            text.trim().clone_into(&mut row.cells[column]);
            own.push(row);
        }
        if !own.is_empty() {
            names.push(name);
            rows = own;
        }
    }
    if names.len() > 1 {
        return Err(ClassError::SeveralSheets { names });
    }
    Ok(rows)
}

/// CSV that Excel opens rightly in any language, and in which no cell is a formula.
pub(crate) fn to_csv<const COLUMNS: usize>(
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        // Where the separator is a semicolon, one in a name would otherwise begin a cell.
        .quote_style(csv::QuoteStyle::Always)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        writer
            .write_record(row.map(kept_as_text))
            .expect("memory can be written to");
    }
    writer.into_inner().expect("memory can be written to")
}

/// Rows as a spreadsheet copies them.
pub(crate) fn to_tsv<'c>(rows: impl Iterator<Item = [&'c str; 2]>) -> String {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(b'\t')
        .from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("memory can be written to");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("memory can be written to")).into_owned()
}

/// An apostrophe stops a spreadsheet from running a formula, and from making 007 a 7 or 3-4 a date.
fn kept_as_text(cell: String) -> String {
    let is_formula = cell
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_numeric = cell.starts_with(|first: char| first.is_ascii_digit())
        && cell
            .chars()
            .all(|sign| sign.is_ascii_digit() || ".,:/-+eE%".contains(sign));
    // A spreadsheet shows up to eleven digits as they are.
    let survives = cell.len() < 12
        && cell
            .parse()
            .is_ok_and(|number: u64| number.to_string() == cell);
    if is_formula || is_numeric && !survives {
        format!("'{cell}")
    } else {
        cell
    }
}
