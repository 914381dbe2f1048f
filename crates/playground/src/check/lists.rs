//! The cells of an answer that is no path, such as an order of visits or a stack.

use mazewright_core::Axes;

use super::cells::{self, Cells, Naming, WrittenCell};
use super::{AnswerError, Checker, runs, text};

/// Cells as they are written, in no [notation](super::Notation) yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellList {
    /// Each cell's two numbers.
    pub pairs: Vec<[i32; 2]>,
    /// Which of them comes first, if the text names them.
    pub axes: Option<Axes>,
    /// Whether it can be read no other way: it has a cell on each line that has a number, but for
    /// a title, and no cell has a third number, which leaves it open which two are meant.
    pub is_certain: bool,
}

/// Nothing but numbers, in pairs. The reader of paths passes over those that do not move like one.
fn bare_list(lines: &[text::AnswerLine]) -> Option<CellList> {
    let tokens = lines.iter().flat_map(|line| line.tokens());
    let numbers: Vec<_> = tokens
        .map(text::AnswerToken::whole)
        .collect::<Option<_>>()?;
    let (pairs @ [_, ..], []) = numbers.as_chunks() else {
        return None;
    };
    Some(CellList {
        pairs: pairs.to_vec(),
        axes: None,
        is_certain: false,
    })
}

impl Checker<'_> {
    /// All the cells in a text, and then, if the words between them make several lists, each of those.
    ///
    /// # Errors
    /// If it has no cells.
    pub fn lists(&self, answer: &str) -> Result<Vec<CellList>, AnswerError> {
        let cleaned = text::clean(answer)?;
        let lines = text::lines(&cleaned);
        let Cells {
            all, has_triples, ..
        } = cells::find(&self.task, &lines);
        if all.is_empty() {
            return bare_list(&lines)
                .map(|list| vec![list])
                .ok_or(AnswerError::NoAnswer);
        }
        let numbered = lines
            .iter()
            .filter(|line| line.text.contains(char::is_numeric))
            .count();
        let list = |cells: &[WrittenCell]| CellList {
            pairs: cells.iter().map(|cell| cell.pair).collect(),
            axes: match cells[0].naming {
                Naming::Certain(axes) | Naming::Likely(axes) => Some(axes),
                Naming::None => None,
            },
            is_certain: !has_triples
                && numbered <= 1 + cells.chunk_by(|a, b| a.lines == b.lines).count(),
        };
        let mut parts = runs::worded_alike(&all);
        if parts.len() > 1 {
            parts.insert(0, &all);
        }
        Ok(parts.into_iter().map(list).collect())
    }
}
