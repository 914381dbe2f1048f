//! The standard streams, and the shapes that answers take on them.

use std::io::{self, ErrorKind, Write};

use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// A stream that goes quiet once its reader has gone, as `head` does, so that the exit status
/// still gives the answer.
pub struct Patient<W>(pub W);

fn forgive<T>(result: io::Result<T>, instead: T) -> io::Result<T> {
    match result {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(instead),
        other => other,
    }
}

impl<W: Write> Write for Patient<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        forgive(self.0.write_all(bytes), ()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        forgive(self.0.flush(), ())
    }
}

/// Standard output for text. Styles are dropped unless it is a terminal that wants them.
pub fn stdout() -> impl Write {
    Patient(anstream::stdout())
}

pub fn has_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// The terminal's width, if the output goes to one.
pub fn columns() -> Option<u16> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0)
}

/// Text that may come from a file, with its control characters spelt out so that no terminal obeys them.
pub fn harmless(text: &(impl ToString + ?Sized)) -> String {
    let text = text.to_string();
    let is_code = |character: char| character.is_control() && character != '\n';
    if !text.contains(is_code) {
        return text;
    }
    let spell = |character| {
        if is_code(character) {
            format!("\\u{:04x}", u32::from(character))
        } else {
            character.to_string()
        }
    };
    text.chars().map(spell).collect()
}

pub fn error(error: &anyhow::Error) {
    tell("error", AnsiColor::Red, &format!("{error:#}"));
}

pub fn note(text: &str) {
    tell("note", AnsiColor::Yellow, text);
}

fn tell(label: &str, colour: AnsiColor, text: &str) {
    let style = colour.on_default().bold();
    // There is nowhere left to report a failure to.
    let _ = writeln!(
        anstream::stderr(),
        "{style}{label}:{style:#} {}",
        harmless(text)
    );
}

pub fn json(out: &mut impl Write, value: &impl serde::Serialize) -> anyhow::Result<()> {
    // JSON escapes only the control characters of ASCII, and spells the others as `harmless` does.
    Ok(writeln!(
        out,
        "{}",
        harmless(&serde_json::to_string(value)?)
    )?)
}

/// Writes aligned columns, flush right for those in `numeric`.
pub fn table<const N: usize>(
    out: &mut impl Write,
    headings: [&str; N],
    numeric: std::ops::Range<usize>,
    rows: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING);
    table.set_header(headings).add_rows(rows);
    for (place, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if numeric.contains(&place) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    for (place, line) in table.lines().enumerate() {
        let style = if place == 0 { STRONG } else { Style::new() };
        writeln!(out, "{style}{}{style:#}", line.trim_end())?;
    }
    Ok(())
}

/// A bar on standard error, shown only in a terminal and gone once it is dropped.
pub fn progress_bar(length: u64, template: &str) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template(template)?.progress_chars("━╸ ");
    let bar = ProgressBar::new(length).with_style(style);
    Ok(bar.with_finish(ProgressFinish::AndClear))
}
