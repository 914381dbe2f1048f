//! `mazewright class`.

mod mark;
mod new;

use std::io::Write;
use std::path::Path;

use anyhow::Context;
use mazewright_class::{ClassSet, Language};
use mazewright_formats::decode_text;

use super::Answer;
use crate::input;

/// The file in a set's folder that holds all of it.
const SET_FILE: &str = "set.mazewright-class";

/// Give each student a maze of their own, and mark their answers
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazewright class new roster.xlsx --output week3 --algorithm backtrack --seed 4
  mazewright class mark week3 answers/ --csv marks.csv")]
pub struct Args {
    #[command(subcommand)]
    step: Step,
}

#[derive(clap::Subcommand)]
enum Step {
    New(Box<new::Args>),
    Mark(mark::Args),
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Answer> {
    match &args.step {
        Step::New(args) => new::run(args, out),
        Step::Mark(args) => mark::run(args, out),
    }
}

fn language(text: &str) -> Result<Language, &'static str> {
    match text.to_lowercase().replace('_', "-").as_str() {
        "zh" | "zh-cn" => Ok(Language::Simplified),
        "zh-tw" | "zh-hk" => Ok(Language::Traditional),
        other => other.parse().or(Err("choose en, zh-Hans or zh-Hant")),
    }
}

/// Reads a set from its folder, or from the file itself.
fn read_set(path: &Path) -> anyhow::Result<ClassSet> {
    let file = if path.is_dir() {
        path.join(SET_FILE)
    } else {
        path.to_owned()
    };
    ClassSet::from_file(&decode_text(&input::bytes(&file)?)).with_context(|| input::name(&file))
}
