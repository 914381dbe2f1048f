//! `mazewright class new`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use mazewright_class::{Assignment, ClassSet, Language, Question, Roster};
use mazewright_core::{Algorithm, Options, Rules};
use mazewright_formats::decode_text;
use strum::VariantArray;

use super::{Answer, SET_FILE, language};
use crate::flags::{SearchFlags, one_of};
use crate::overwriting::write_file;
use crate::words::counted;
use crate::{input, output};

const SHEETS_FILE: &str = "sheets.html";
const KEY_FILE: &str = "key.html";
const LINKS_FILE: &str = "links.csv";
const MAZES_FOLDER: &str = "mazes";

/// Make a set: a maze for each student, sheets to print, and a key
#[derive(clap::Args)]
pub struct Args {
    /// A name a line, CSV or an .xlsx workbook. With -, standard input
    roster: PathBuf,
    /// The folder to make
    #[arg(long, short, value_name = "SET")]
    output: PathBuf,
    /// The search that is taught
    #[arg(long, short, value_name = "NAME", default_value = "backtrack", value_parser = one_of(Algorithm::ALL), ignore_case = true)]
    algorithm: Algorithm,
    /// What is asked
    #[arg(long, default_value_t, value_parser = one_of(Question::VARIANTS), ignore_case = true)]
    question: Question,
    /// For the stack: after how many pushes [default: width + height - 4]
    #[arg(long, value_name = "N")]
    pushes: Option<u32>,
    /// Columns, border included [default: the fewest, from 10, that serve the class]
    #[arg(long)]
    width: Option<u32>,
    /// Rows, border included [default: the width]
    #[arg(long)]
    height: Option<u32>,
    /// The same seed gives the same mazes [default: a random one]
    #[arg(long)]
    seed: Option<u32>,
    /// The heading of each sheet
    #[arg(long)]
    title: Option<String>,
    /// Of the sheets and the key: en, zh-Hans or zh-Hant [default: en]
    #[arg(long, value_parser = language)]
    language: Option<Language>,
    /// Where the playground is published. With it, each student also gets a link
    #[arg(long, value_name = "URL", value_parser = site)]
    site: Option<String>,
    /// Print the students, their files and their keys as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchFlags,
}

fn site(text: &str) -> Result<String, &'static str> {
    let is_address = ["https://", "http://", "file://"]
        .iter()
        .any(|it| text.starts_with(it));
    is_address
        .then(|| text.to_owned())
        .ok_or("give the whole address, from https://")
}

/// The set that a folder holds already. Anything else in the way is refused.
fn earlier_set(folder: &Path) -> anyhow::Result<Option<ClassSet>> {
    let name = folder.display();
    if let Ok(bytes) = fs::read(folder.join(SET_FILE)) {
        let set = ClassSet::from_file(&decode_text(&bytes));
        return set
            .map(Some)
            .with_context(|| format!("{name} holds a set that cannot be read"));
    }
    let taken = [SHEETS_FILE, KEY_FILE, LINKS_FILE, MAZES_FOLDER]
        .into_iter()
        .find(|own| folder.join(own).exists());
    ensure!(
        taken.is_none(),
        "{name} has a {} that would be lost; name another folder",
        taken.unwrap_or_default()
    );
    Ok(None)
}

fn make(args: &Args) -> anyhow::Result<ClassSet> {
    ensure!(
        args.pushes.is_none() || args.question == Question::Stack,
        "--pushes is for --question stack"
    );
    let options = args.search.options(Rules::FOUR);
    ensure!(
        options.rules.size.get() == 1,
        "--size is a unit's; for the maze, give --width and --height"
    );
    let roster =
        Roster::read(&input::bytes(&args.roster)?).with_context(|| input::name(&args.roster))?;
    for row in &roster.passed_over {
        output::note(&format!(
            "\"{row}\" is taken for a title or a total, and gets no maze"
        ));
    }
    let earlier = earlier_set(&args.output)?;
    let (width, height) = (args.width.or(args.height), args.height.or(args.width));
    let assignment = Assignment {
        title: (args
            .title
            .clone()
            .or(earlier.as_ref().map(|set| set.title.clone())))
        .unwrap_or_default(),
        language: (args.language.or(earlier.as_ref().map(|set| set.language))).unwrap_or_default(),
        options: Options {
            algorithm: Some(args.algorithm),
            ..options
        },
        question: args.question,
        pushes: args.pushes,
        size: width.zip(height).map(Into::into),
        seed: (args.seed.or(earlier.as_ref().map(|set| set.seed)))
            .unwrap_or_else(|| fastrand::u32(..1_000_000)),
    };
    let set = ClassSet::make(&assignment, roster.students)?;
    ensure!(
        earlier.is_none_or(|earlier| set.extends(&earlier)),
        "{} holds another set, whose answers could no longer be marked; name another folder",
        args.output.display()
    );
    Ok(set)
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Answer> {
    let (set, folder) = (make(args)?, &args.output);
    fs::create_dir_all(folder.join(MAZES_FOLDER))
        .with_context(|| format!("cannot make {}", folder.display()))?;
    write_file(&folder.join(SET_FILE), set.to_file().as_bytes())?;
    write_file(&folder.join(SHEETS_FILE), set.sheets_as_html().as_bytes())?;
    write_file(&folder.join(KEY_FILE), set.key_as_html().as_bytes())?;
    let site = args.site.as_deref();
    if let Some(site) = site {
        write_file(
            &folder.join(LINKS_FILE),
            &set.links_as_csv(site, set.language),
        )?;
    }
    let mut students = Vec::new();
    for (place, sheet) in set.sheets.iter().enumerate() {
        let file = format!("{MAZES_FOLDER}/{}", set.maze_file_name(place));
        write_file(&folder.join(&file), set.maze_as_text(sheet).as_bytes())?;
        students.push(serde_json::json!({
            "name": sheet.student.name,
            "id": sheet.student.id,
            "file": file,
            "key": sheet.written_key(set.question),
            "link": site.map(|site| set.link(sheet, site)),
        }));
    }

    let grid = &set.sheets[0].maze.grid;
    let (width, height, seed) = (grid.width(), grid.height(), set.seed);
    if args.json {
        let whole = serde_json::json!({ "students": students, "seed": seed, "width": width, "height": height });
        output::json(out, &whole)?;
    } else {
        let name = output::harmless(&folder.display());
        writeln!(
            out,
            "{} of {width}×{height} in {name}, from seed {seed}.",
            counted(students.len() as u64, "maze")
        )?;
        let [first, last] =
            [0, students.len() - 1].map(|at| output::harmless(&set.sheets[at].student.label()));
        writeln!(out, "The first student is {first}, and the last {last}.")?;
        writeln!(
            out,
            "Print {SHEETS_FILE}, or hand out the files in {MAZES_FOLDER}. The answers are in {KEY_FILE}."
        )?;
        if site.is_some() {
            writeln!(out, "Each student's link is in {LINKS_FILE}.")?;
        }
    }
    Ok(Answer::Yes)
}
