//! `mazewright class mark`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use mazewright_class::{ClassSet, Handed, Language, Mark, Marks, Sheet, Standing, Unreadable};
use serde_json::{Value, json};
use strum::VariantArray;
use walkdir::{DirEntry, WalkDir};

use super::{Answer, SET_FILE, language, read_set};
use crate::overwriting::write_file;
use crate::words::{counted, listed};
use crate::{input, output};

/// A course site gives each student a folder, in which they may have put another.
const MOST_DEPTH: usize = 3;
const MOST_FILES: usize = 10_000;
/// Far more than the longest answer to a sheet.
const MOST_FILE_BYTES: u64 = 1 << 20;

/// Mark the answers to a set
#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 0 all passed, 1 some wrong or missing, 2 some doubtful, unreadable or unmatched, or
other bad input.")]
pub struct Args {
    /// The folder that `class new` made
    set: PathBuf,
    /// A folder of files named after the students, or one spreadsheet
    answers: PathBuf,
    /// The heading of the spreadsheet's column of answers [default: the one that is called so]
    #[arg(long, value_name = "HEADING")]
    column: Option<String>,
    /// Also write the marks to this file, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Of the results and the reasons: en, zh-Hans or zh-Hant [default: the set's]
    #[arg(long, value_parser = language)]
    language: Option<Language>,
    /// Print the marks as JSON
    #[arg(long)]
    json: bool,
}

/// What a file manager or an archiver leaves behind.
fn is_litter(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() > 0
        && (name.starts_with(['.', '~'])
            || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&&*name))
}

fn read_file(folder: &Path, path: &Path) -> Handed {
    let within = path
        .strip_prefix(folder)
        .unwrap_or(path)
        .to_string_lossy()
        .replace('\\', "/");
    let bytes = match path.metadata() {
        Ok(about) if about.len() > MOST_FILE_BYTES => Err("it is over 1 MB".to_owned()),
        // A pipe would never end, and a link could show any file of the teacher's.
        Ok(about) if !about.is_file() || path.is_symlink() => {
            Err("it is not an ordinary file".to_owned())
        }
        _ => input::bytes(path).map_err(|error| error.root_cause().to_string()),
    };
    match bytes {
        Ok(bytes) => Handed::file(&within, &bytes),
        Err(cause) => Handed {
            text: Err(Unreadable::Unopened(cause)),
            ..Handed::file(&within, &[])
        },
    }
}

fn read_folder(folder: &Path) -> anyhow::Result<Vec<Handed>> {
    ensure!(
        !folder.join(SET_FILE).exists(),
        "{} is a set; name the folder of answers after it",
        folder.display()
    );
    let mut files = Vec::new();
    let entries = WalkDir::new(folder)
        .max_depth(MOST_DEPTH)
        .sort_by_file_name()
        .into_iter();
    for entry in entries.filter_entry(|entry| !is_litter(entry)) {
        let entry = entry?;
        if entry.depth() == MOST_DEPTH || entry.depth() > 0 && !entry.file_type().is_dir() {
            files.push(entry.into_path());
        }
        ensure!(
            files.len() <= MOST_FILES,
            "{} has over {MOST_FILES} files",
            folder.display()
        );
    }
    Ok(files.iter().map(|path| read_file(folder, path)).collect())
}

fn as_json(set: &ClassSet, marks: &Marks, language: Language) -> Value {
    let student = |(sheet, mark): (&Sheet, &Mark)| {
        let standing = mark.finding.standing();
        let is_settled = matches!(standing, Standing::Passed | Standing::Wrong);
        json!({
            "name": sheet.student.name,
            "id": sheet.student.id,
            "passed": is_settled.then_some(standing == Standing::Passed),
            "status": <&str>::from(standing),
            "why": language.why(&mark.finding),
            "fits": mark.fits.map(|place| set.sheets[place].student.label()),
            "sources": mark.sources,
            "cells": mark.cells,
        })
    };
    let strays = marks.strays.iter().map(
        |it| json!({ "source": it.source, "from": it.from, "why": language.why_stray(set, it) }),
    );
    json!({
        "students": set.sheets.iter().zip(&marks.students).map(student).collect::<Vec<_>>(),
        "unmatched": strays.collect::<Vec<_>>(),
    })
}

fn count(marks: &Marks, standing: Standing) -> usize {
    marks
        .students
        .iter()
        .filter(|mark| mark.finding.standing() == standing)
        .count()
}

fn report(
    out: &mut impl Write,
    set: &ClassSet,
    marks: &Marks,
    language: Language,
) -> io::Result<()> {
    let students = set.sheets.iter().zip(&marks.students).map(|(sheet, mark)| {
        let fits = mark
            .fits
            .map_or(String::new(), |place| set.sheets[place].student.label());
        [
            sheet.student.label(),
            language.standing(mark.finding.standing()).to_owned(),
            language.why(&mark.finding),
            fits,
            mark.sources.join(", "),
        ]
    });
    let strays = marks.strays.iter().map(|stray| {
        [
            stray.from.clone(),
            language.unmatched().to_owned(),
            language.why_stray(set, stray),
            String::new(),
            stray.source.clone(),
        ]
    });
    let [name, _, result, why, fits, source] = language.headings();
    let rows = students
        .chain(strays)
        .map(|row| row.map(|cell| output::harmless(&cell.replace('\n', " "))));
    output::table(out, [name, result, why, fits, source], 0..0, rows)?;
    let counts = Standing::VARIANTS
        .iter()
        .map(|&it| (count(marks, it), language.standing(it)));
    let counts = counts.chain([(marks.strays.len(), language.unmatched())]);
    writeln!(
        out,
        "\n{}",
        listed(
            counts
                .filter(|it| it.0 > 0)
                .map(|(count, word)| format!("{count} {word}"))
        )
    )
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Answer> {
    let set = read_set(&args.set)?;
    let answers = if args.answers.is_dir() {
        read_folder(&args.answers)?
    } else {
        let table = set.read_answers(&input::bytes(&args.answers)?, args.column.as_deref());
        table
            .map_err(|error| match error {
                mazewright_class::ClassError::WhichAnswerColumn { .. } => {
                    anyhow::anyhow!("{error} with --column")
                }
                _ => error.into(),
            })
            .with_context(|| input::name(&args.answers))?
    };
    let language = args.language.unwrap_or(set.language);
    let marks = set.mark(&answers);
    if let Some(file) = &args.csv {
        write_file(file, &set.marks_as_csv(&marks, language))?;
    }
    if args.json {
        output::json(out, &as_json(&set, &marks, language))?;
    } else {
        report(out, &set, &marks, language)?;
    }
    let unsettled = count(&marks, Standing::Doubtful)
        + count(&marks, Standing::Unreadable)
        + marks.strays.len();
    if unsettled > 0 {
        out.flush()?;
        bail!(
            "{} set apart for a look",
            counted(unsettled as u64, "answer")
        );
    }
    Ok((count(&marks, Standing::Passed) == set.sheets.len()).into())
}
