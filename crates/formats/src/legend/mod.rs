//! Gives each symbol of a table a meaning, and makes the maze.

mod guess;
mod polarity;
pub(crate) mod vocabulary;

use mazewright_core::{Grid, Maze};

use crate::ends::StatedEnds;
use crate::error::check_size;
use crate::table::{Id, Table, canonical};
use crate::{
    Ends, Evidence, Format, Imported, LegendEntry, Meaning, ReadError, ReadOptions, Reading,
};

/// What the input says about its table.
#[derive(Default)]
pub(crate) struct Clues {
    /// Meanings from the format's definition or from a comment.
    pub stated: Vec<(Id, Meaning)>,
    pub numbers_are_costs: bool,
    pub ends: StatedEnds,
}

/// The meanings settled so far.
struct Legend<'a> {
    table: &'a Table,
    meanings: Vec<Option<Meaning>>,
    evidence: Evidence,
}

impl Legend<'_> {
    fn meaning(&self, id: Id) -> Option<Meaning> {
        self.meanings[usize::from(id)]
    }

    fn set(&mut self, id: Id, meaning: Meaning) {
        self.meanings[usize::from(id)] = Some(meaning);
    }

    fn has(&self, meaning: Meaning) -> bool {
        self.meanings.contains(&Some(meaning))
    }

    fn is_marker(&self, id: Id) -> bool {
        matches!(self.meaning(id), Some(Meaning::Start | Meaning::Goal))
    }

    fn unsettled(&self) -> Vec<Id> {
        self.table
            .ids()
            .filter(|&id| self.meaning(id).is_none())
            .collect()
    }

    /// The symbols that are not markers.
    fn terrain(&self) -> Vec<Id> {
        self.table.ids().filter(|&id| !self.is_marker(id)).collect()
    }

    fn follow(&mut self, options: &ReadOptions, format: Format) -> Result<(), ReadError> {
        let named = [
            (&options.wall, Meaning::Wall),
            (&options.open, Meaning::Open),
            (&options.start, Meaning::Start),
            (&options.goal, Meaning::Goal),
        ];
        if options.weights || !options.wall.is_empty() || !options.open.is_empty() {
            self.evidence = Evidence::Options;
            // A comment about 1 would otherwise outlive an option about 0.
            if format != Format::MovingAi {
                for id in self.terrain() {
                    self.meanings[usize::from(id)] = None;
                }
            }
        }
        for (symbols, meaning) in named {
            for symbol in symbols {
                match self.table.find(&canonical(symbol)) {
                    Some(id) => self.set(id, meaning),
                    // A maze may well be all floor or all wall.
                    None if self.table.ids().count() == 1 => {}
                    None => {
                        return Err(ReadError::NoSuchSymbol {
                            symbol: symbol.clone(),
                        });
                    }
                }
            }
        }
        Ok(())
    }

    /// Every meaning, or the error about the rarest symbol that has none.
    fn complete(&self) -> Result<Vec<Meaning>, ReadError> {
        let table = self.table;
        let Some(id) = self
            .unsettled()
            .into_iter()
            .min_by_key(|&id| table.symbol(id).count)
        else {
            return Ok(self
                .meanings
                .iter()
                .map(|meaning| meaning.unwrap_or(Meaning::Open))
                .collect());
        };
        let (line, cell) = table.place_of(id);
        let symbol = table.symbol(id).name.chars().take(40).collect();
        let is_number = |id| table.symbol(id).number.is_some();
        let numbers = self
            .terrain()
            .into_iter()
            .filter(|&id| is_number(id))
            .count();
        Err(if numbers >= 2 && !is_number(id) {
            ReadError::NotANumber { line, cell, symbol }
        } else {
            ReadError::UnknownSymbol { line, cell, symbol }
        })
    }
}

/// The second half of the pipeline: from symbols to a maze.
pub(crate) fn interpret(
    table: &Table,
    clues: &Clues,
    mut reading: Reading,
    options: &ReadOptions,
) -> Result<Imported, ReadError> {
    check_size(table.width, table.height())?;
    let mut legend = Legend {
        table,
        meanings: vec![None; table.symbols.len()],
        evidence: Evidence::Custom,
    };
    for &(id, meaning) in &clues.stated {
        legend.set(id, meaning);
        if !legend.is_marker(id) {
            let defined = matches!(reading.format, Format::MovingAi | Format::Picture);
            legend.evidence = if defined {
                Evidence::Format
            } else {
                Evidence::Comment
            };
        }
    }
    legend.follow(options, reading.format)?;
    let placements = clues
        .ends
        .placements(table.width, table.height(), options.count_from);
    let weights = options.weights || clues.numbers_are_costs;
    legend.guess(weights, reading.format, &placements)?;
    let meanings = legend.complete()?;

    let mut maze = build(table, &meanings)?;
    if maze.start.is_some() || !maze.goals.is_empty() {
        reading.ends = Ends::Marked;
    } else if !clues.ends.is_empty() {
        let mut usable = placements.into_iter();
        reading.ends = Ends::Unusable;
        if let Some(mut placement) =
            usable.find(|way| way.points.iter().all(|&point| maze.grid.is_open(point)))
        {
            reading.ends = placement.frame;
            maze.start = clues.ends.start.map(|_| placement.points.remove(0));
            maze.goals = placement.points;
        }
    }
    reading.evidence = legend.evidence;
    for id in table.ids() {
        let symbol = table.symbol(id);
        let meaning = meanings[usize::from(id)];
        reading.legend.push(LegendEntry {
            symbol: symbol.name.clone(),
            meaning,
            count: symbol.count as u32,
        });
    }
    Ok(Imported {
        maze,
        reading,
        setup: None,
    })
}

fn build(table: &Table, meanings: &[Meaning]) -> Result<Maze, ReadError> {
    let weights: Vec<u8> = (meanings.iter().zip(&table.symbols))
        .map(|(meaning, symbol)| match meaning {
            Meaning::Wall => Grid::WALL,
            Meaning::Weight => symbol.number.map_or(Grid::FLOOR, |number| number as u8),
            Meaning::Open | Meaning::Start | Meaning::Goal => Grid::FLOOR,
        })
        .collect();
    let grid = Grid::from_rows(table.width as u32, table.height() as u32, |y, row| {
        for (weight, &id) in row.iter_mut().zip(&table.cells[y as usize * table.width..]) {
            *weight = weights[usize::from(id)];
        }
    });
    let mut maze = Maze {
        grid: grid.map_err(|_| ReadError::NoMaze)?,
        start: None,
        goals: Vec::new(),
    };
    if !meanings.contains(&Meaning::Start) && !meanings.contains(&Meaning::Goal) {
        return Ok(maze);
    }
    for (index, &id) in table.cells.iter().enumerate() {
        match meanings[usize::from(id)] {
            Meaning::Goal => maze.goals.push(table.point(index)),
            Meaning::Start => {
                let second = table.point(index);
                if let Some(first) = maze.start.replace(second) {
                    return Err(ReadError::TwoStarts {
                        first,
                        second,
                        line: table.lines[second.y as usize],
                    });
                }
            }
            _ => {}
        }
    }
    Ok(maze)
}
