//! `mazewright check`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{bail, ensure};
use mazewright_playground::check::{
    AnswerError, Axes, Checker, Fault, Grade, Marking, Measure, Mistake, Settled, Source,
};

use super::Answer;
use crate::flags::{Endpoints, RuleFlags, one_of};
use crate::input::{self, Legend};
use crate::output::{self, FAINT, STRONG};
use crate::words::{self, counted, listed};

/// Mark students' paths: legal or not, shortest or not, and which algorithm gives them
#[derive(clap::Args)]
#[command(after_help = "\
An answer is a path as a program prints it: (1,1) (1,2), [1][1] -> [1][2], one pair a line, or moves
such as RRDD; in either direction, from 0 or from 1. Each is read in the way that fits the maze.

Examples:
  mazewright check maze.txt answers/*.txt
  mazewright check maze.txt class.txt --each-line --json
  ./homework | mazewright check maze.txt

Exit status: 0 all legal, 1 some not legal, 2 some unreadable, or other bad input.")]
pub struct Args {
    /// The maze, in any format
    maze: PathBuf,
    /// Files that each hold one answer. With - or none, standard input
    answers: Vec<PathBuf>,
    /// Take each line as an answer of its own. What stands before a colon is its name
    #[arg(long)]
    each_line: bool,
    /// Which number of a pair comes first [default: whichever fits]
    #[arg(long, ignore_case = true, value_parser = one_of(Axes::ALL))]
    axes: Option<Axes>,
    /// The number of the first row and column in the answers [default: whichever fits]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    base: Option<u8>,
    /// Print the markings as a JSON array
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    endpoints: Endpoints,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    legend: Legend,
}

#[derive(serde::Serialize)]
struct Marked {
    name: String,
    #[serde(flatten)]
    marking: Option<Marking>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// Each answer's name and text.
fn answers(args: &Args) -> anyhow::Result<Vec<(String, String)>> {
    let standard_input = [PathBuf::from("-")];
    let files = if args.answers.is_empty() {
        &standard_input[..]
    } else {
        &args.answers
    };
    ensure!(
        !args.answers.is_empty() || !io::stdin().is_terminal(),
        "name the files of answers, or pipe an answer in; see --help"
    );
    let mut answers = Vec::new();
    for file in files {
        let (name, bytes) = (input::name(file), input::bytes(file)?);
        let text = mazewright_formats::decode_text(&bytes);
        if !args.each_line {
            answers.push((name, text.into_owned()));
            continue;
        }
        for (number, line) in (1..)
            .zip(text.lines())
            .filter(|(_, line)| !line.trim().is_empty())
        {
            answers.push(match line.split_once([':', '：']) {
                Some((student, answer)) => (student.trim().into(), answer.into()),
                None => (format!("{name}, line {number}"), line.into()),
            });
        }
    }
    ensure!(!answers.is_empty(), "there is no answer to mark");
    Ok(answers)
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Answer> {
    let mut imported = args.legend.read(&args.maze)?;
    let rules = args.rules.or(input::saved_rules(&imported));
    let maze = &mut imported.maze;
    let start = args.endpoints.require(maze)?;
    let mut checker = Checker::new(&maze.grid, start, &maze.goals, rules)?;
    let settled = Settled {
        axes: args.axes,
        from_one: args.base.map(|base| base == 1),
    };
    let mark = |(name, text): (String, String)| {
        let result = checker.check(&text, settled);
        let error = result.as_ref().err().map(AnswerError::to_string);
        Marked {
            name,
            marking: result.ok(),
            error,
        }
    };
    let all: Vec<Marked> = answers(args)?.into_iter().map(mark).collect();

    let count = |test: fn(&Grade) -> bool| {
        let markings = all.iter().filter_map(|marked| marked.marking.as_ref());
        markings.filter(|marking| test(&marking.outcome)).count()
    };
    let shortest = count(|grade| matches!(grade, Grade::Shortest(_)));
    let longer = count(|grade| matches!(grade, Grade::Legal(_)));
    let wrong = count(|grade| matches!(grade, Grade::Wrong(_)));
    let unreadable = all.len() - shortest - longer - wrong;
    if args.json {
        output::json(out, &all)?;
    } else {
        all.iter().try_for_each(|marked| report(out, marked))?;
        if all.len() > 1 {
            writeln!(
                out,
                "\n{} answers: {shortest} shortest, {longer} legal but longer, {wrong} not legal, {unreadable} unreadable.",
                all.len()
            )?;
        }
    }
    if unreadable > 0 {
        out.flush()?;
        bail!("{} could not be read", counted(unreadable as u64, "answer"));
    }
    Ok((wrong == 0).into())
}

fn report(out: &mut impl Write, marked: &Marked) -> io::Result<()> {
    write!(
        out,
        "{STRONG}{}:{STRONG:#} ",
        marked.name.replace(char::is_control, " ")
    )?;
    let Some(marking) = &marked.marking else {
        return writeln!(
            out,
            "unreadable: {}.",
            marked.error.as_deref().unwrap_or_default()
        );
    };
    match (&marking.outcome, marking.shortest) {
        (Grade::Wrong(mistake), _) => writeln!(out, "not legal: {}.", slip(marking, *mistake))?,
        (Grade::Legal(own), Some(best)) => {
            writeln!(
                out,
                "legal, {}; the shortest is {}.",
                size(*own),
                size(best)
            )?;
        }
        (Grade::Shortest(own) | Grade::Legal(own), _) => {
            writeln!(out, "legal and shortest, {}.", size(*own))?;
        }
    }
    let mut notes = vec![format!("Read as {}", marking.reading)];
    if !marking.skipped_lines.is_empty() {
        notes.push(format!("Lines skipped: {}", listed(&marking.skipped_lines)));
    }
    for rival in &marking.rivals {
        notes.push(format!("It also fits {rival}; --axes and --base settle it"));
    }
    if !marking.sources.is_empty() {
        notes.push(format!(
            "Given by {}",
            listed(marking.sources.iter().map(source))
        ));
    }
    if !marking.undecided.is_empty() {
        notes.push(format!(
            "Too slow to rule out: {}",
            listed(&marking.undecided)
        ));
    }
    notes
        .iter()
        .try_for_each(|note| writeln!(out, "  {FAINT}{note}.{FAINT:#}"))
}

fn size(Measure { moves, cost }: Measure) -> String {
    let (count, cost) = (counted(moves, "move"), words::cost(cost));
    if cost == moves.to_string() {
        count
    } else {
        format!("{count} costing {cost}")
    }
}

fn source(
    Source {
        algorithm,
        orders,
        hand,
    }: &Source,
) -> String {
    const MOST_LISTED: usize = 3;
    let hand = hand.map(|hand| format!("{hand} hand"));
    let more = orders
        .len()
        .checked_sub(MOST_LISTED)
        .filter(|&more| more > 0);
    let settings: Vec<String> = (hand.into_iter())
        .chain(orders.iter().take(MOST_LISTED).cloned())
        .chain(more.map(|more| format!("+{more}")))
        .collect();
    if settings.is_empty() {
        algorithm.to_string()
    } else {
        format!("{algorithm} ({})", settings.join(" "))
    }
}

fn slip(marking: &Marking, Mistake { step, fault }: Mistake) -> String {
    let [from, to] =
        [step.saturating_sub(1), step].map(|at| marking.reading.write(marking.cells[at]));
    let (first, last) = if marking.reading.backwards {
        ("goal", "start")
    } else {
        ("start", "goal")
    };
    let what = match fault {
        Fault::Beginning => return format!("it begins at {to}, which is not the {first}"),
        Fault::Ending => return format!("it ends at {to}, which is not the {last}"),
        Fault::Outside => "leaves the maze",
        Fault::Wall => "runs into a wall",
        Fault::Repeat => "goes nowhere",
        Fault::Jump => "jumps over cells",
        Fault::Diagonal => "is diagonal, and the rules have 4 moves",
        Fault::Corner => "cuts a corner",
    };
    let axes = if marking.reading.notation.is_none() {
        " as (row, col) from 0"
    } else {
        ""
    };
    format!("move {step}, from {from} to {to}{axes}, {what}")
}
