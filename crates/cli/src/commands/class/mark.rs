//! `mazewright class mark`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use mazewright_class::{ClassError, ClassSet, Handed, HandedContent, Language, MarkRow, Standing};
use serde_json::{Value, json};
use strum::VariantArray;
use walkdir::WalkDir;

use super::{Answer, SET_FILE, language, read_set};
use crate::overwriting::write_file;
use crate::words::{counted, listed};
use crate::{input, output};

/// A course site gives each student a folder, in which they may have put another.
const MOST_DEPTH: usize = 3;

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

fn read_file(set: &ClassSet, args: &Args, path: &Path) -> Vec<Handed> {
    let within = path
        .strip_prefix(&args.answers)
        .unwrap_or(path)
        .to_string_lossy()
        .replace('\\', "/");
    let unopened = |cause| HandedContent::Unopened { cause };
    let content = match path.metadata() {
        Ok(about) if about.len() > Handed::MOST_BYTES as u64 => HandedContent::TooLarge,
        // A pipe would never end, and a link could show any file of the teacher's.
        Ok(about) if !about.is_file() || path.is_symlink() => {
            unopened("it is not an ordinary file".to_owned())
        }
        _ => match input::bytes(path) {
            Ok(bytes) => match set.read_file(&within, &bytes, args.column.as_deref()) {
                Ok(answers) => return answers,
                Err(error) => unopened(error.to_string()),
            },
            Err(error) => unopened(error.root_cause().to_string()),
        },
    };
    vec![Handed {
        content,
        ..Handed::file(&within, &[])
    }]
}

fn read_folder(set: &ClassSet, args: &Args) -> anyhow::Result<Vec<Handed>> {
    let folder = &args.answers;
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
    for entry in entries
        .filter_entry(|it| it.depth() == 0 || !Handed::is_litter(&it.file_name().to_string_lossy()))
    {
        let entry = entry?;
        if entry.depth() == MOST_DEPTH || entry.depth() > 0 && !entry.file_type().is_dir() {
            files.push(entry.into_path());
        }
        ensure!(
            files.len() <= Handed::MOST_FILES,
            "{} has over {} files",
            folder.display(),
            Handed::MOST_FILES
        );
    }
    Ok(files
        .iter()
        .flat_map(|path| read_file(set, args, path))
        .collect())
}

fn as_json(rows: &[MarkRow]) -> Value {
    let student = |row: &MarkRow| {
        let standing = row.standing?;
        let is_settled = matches!(standing, Standing::Passed | Standing::Wrong);
        Some(json!({
            "name": row.name,
            "id": row.id,
            "passed": is_settled.then_some(standing == Standing::Passed),
            "status": <&str>::from(standing),
            "why": row.why,
            "fits": row.fits,
            "sources": row.sources,
            "cells": row.cells,
        }))
    };
    let strays = (rows.iter().filter(|row| row.standing.is_none()))
        .map(|row| json!({ "source": row.sources[0], "from": row.name, "why": row.why }));
    json!({
        "students": rows.iter().filter_map(student).collect::<Vec<_>>(),
        "unmatched": strays.collect::<Vec<_>>(),
    })
}

fn count(rows: &[MarkRow], standing: Option<Standing>) -> usize {
    rows.iter().filter(|row| row.standing == standing).count()
}

fn report(out: &mut impl Write, rows: &[MarkRow], language: Language) -> io::Result<()> {
    let texts = rows.iter().map(|row| {
        row.columns()
            .map(|cell| output::harmless(&cell.replace('\n', " ")))
    });
    output::table(out, language.headings(), 0..0, texts)?;
    let counts = (Standing::VARIANTS.iter())
        .map(|&it| (count(rows, Some(it)), language.standing(it)))
        .chain([(count(rows, None), language.unmatched())]);
    let told = counts
        .filter(|it| it.0 > 0)
        .map(|(count, word)| format!("{count} {word}"));
    writeln!(out, "\n{}", listed(told))
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Answer> {
    let set = read_set(&args.set)?;
    let answers = if args.answers.is_dir() {
        read_folder(&set, args)?
    } else {
        let file = args
            .answers
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        let table = set.read_answers(&file, &input::bytes(&args.answers)?, args.column.as_deref());
        table
            .map_err(|error| match error {
                ClassError::WhichAnswerColumn { .. } => {
                    anyhow::anyhow!("{error} with --column")
                }
                _ => error.into(),
            })
            .with_context(|| input::name(&args.answers))?
    };
    let language = args.language.unwrap_or(set.language);
    let marks = set.report(&answers, language);
    if let Some(file) = &args.csv {
        write_file(file, &MarkRow::as_csv(&marks, language))?;
    }
    if args.json {
        output::json(out, &as_json(&marks))?;
    } else {
        report(out, &marks, language)?;
    }
    let unsettled = count(&marks, Some(Standing::Doubtful))
        + count(&marks, Some(Standing::Unreadable))
        + count(&marks, None);
    if unsettled > 0 {
        out.flush()?;
        bail!(
            "{} set apart for a look",
            counted(unsettled as u64, "answer")
        );
    }
    Ok((count(&marks, Some(Standing::Passed)) == set.sheets.len()).into())
}
