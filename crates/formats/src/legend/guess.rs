//! The meanings that nobody stated. A symbol with no good guess is left for the user.

use super::Legend;
use super::vocabulary::{
    FLOORS, GOALS, LAST_GOALS, MARKS, SECOND_WALLS, STARTS, WALLS_OR_MARKS, is_wall,
};
use crate::Meaning::{Goal, Open, Start, Wall, Weight};
use crate::ends::Placement;
use crate::table::{Id, Symbol};
use crate::{Evidence, Format, Meaning, ReadError};

impl Legend<'_> {
    pub(super) fn guess(
        &mut self,
        weights: bool,
        format: Format,
        ends: &[Placement],
    ) -> Result<(), ReadError> {
        if format == Format::MovingAi {
            return Ok(());
        }
        self.guess_markers();
        if weights {
            self.settle(Wall, &|symbol| {
                symbol.number.is_some_and(|number| number <= 0)
            });
            self.settle_weights();
        }
        self.guess_numbered_markers();
        self.settle_opposite();
        let is_bit = |id: &Id| matches!(self.table.symbol(*id).number, Some(0 | 1));
        let bits: Vec<Id> = self.terrain().into_iter().filter(is_bit).collect();
        let costly = self
            .terrain()
            .iter()
            .any(|&id| self.table.symbol(id).number > Some(1));
        if let ([first, second], false, false) = (&bits[..], costly, weights) {
            // Among noughts and ones, anything else is a slip of the finger.
            return self.settle_pair([*first, *second], format, ends);
        }
        self.guess_by_custom();
        self.guess_numbers(format, ends)?;
        match (&self.unsettled()[..], self.terrain().len()) {
            (&[first, second], 2) => self.settle_pair([first, second], format, ends)?,
            _ => self.settle_opposite(),
        }
        Ok(())
    }

    /// Gives a meaning to each unsettled symbol that passes a test.
    fn settle(&mut self, meaning: Meaning, test: &dyn Fn(&Symbol) -> bool) {
        for id in self.unsettled() {
            if test(self.table.symbol(id)) {
                self.set(id, meaning);
            }
        }
    }

    fn settle_weights(&mut self) {
        self.settle(Weight, &|symbol| matches!(symbol.number, Some(1..=255)));
    }

    /// Of just two kinds of terrain, one is wall and the other floor.
    fn settle_opposite(&mut self) {
        if let (&[id], 2) = (&self.unsettled()[..], self.terrain().len()) {
            let symbol = self.table.symbol(id);
            if self.has(Wall) && symbol.name.chars().count() == 1
                || self.has(Wall) && symbol.number.is_some()
            {
                self.set(id, Open);
            } else if self.evidence != Evidence::Custom || symbol.name.chars().count() == 1 {
                self.set(id, if self.has(Wall) { Open } else { Wall });
            }
        }
    }

    fn settle_pair(
        &mut self,
        pair: [Id; 2],
        format: Format,
        ends: &[Placement],
    ) -> Result<(), ReadError> {
        let wall = match pair.map(|id| self.meaning(id)) {
            [Some(_), Some(_)] => return Ok(()),
            [Some(Wall), None] | [None, Some(Open | Weight)] => pair[0],
            [Some(_), None] | [None, Some(_)] => pair[1],
            [None, None] => {
                // A mistake comes before a question.
                if self.unsettled().len() > 2 {
                    for id in pair {
                        self.set(id, Open);
                    }
                    return Ok(());
                }
                let wall;
                (wall, self.evidence) = self.which_is_wall(pair, format, ends)?;
                wall
            }
        };
        for id in pair {
            self.set(id, if id == wall { Wall } else { Open });
        }
        Ok(())
    }

    fn guess_markers(&mut self) {
        let cells = self.table.cells.len();
        let has_floor = self
            .table
            .ids()
            .any(|id| self.table.symbol(id).is_among(FLOORS));
        let kinds = self.table.ids().count();
        // S and G are never anything else; E can be "empty", T a tree and @ a wall.
        self.mark_first(Start, STARTS, &|symbol| {
            symbol.count == 1 && kinds > 2 || symbol.is_among("s start")
        });
        self.mark_first(Goal, GOALS, &|symbol| {
            let few = symbol.count <= 4 && symbol.count * 4 <= cells && kinds > 2;
            few || symbol.is_among("g goal")
                || symbol.is_among("e") && (has_floor || symbol.count == 1)
        });
        if kinds > 3
            && self
                .table
                .ids()
                .any(|id| self.table.symbol(id).is_among("x") && self.table.symbol(id).count == 1)
        {
            self.mark_first(Start, "o", &|symbol| symbol.count == 1);
        }
        if self.has(Start) && self.terrain().len() > 2 {
            self.mark_first(Goal, LAST_GOALS, &|symbol| {
                symbol.count == 1 && !(symbol.name == "." && kinds > 4)
            });
        }
    }

    fn mark_first(&mut self, meaning: Meaning, names: &str, fits: &dyn Fn(&Symbol) -> bool) {
        let weighted = self
            .table
            .ids()
            .any(|id| self.table.symbol(id).number > Some(1));
        for name in names.split(' ') {
            // Beside weights, a lone dot is floor.
            if !(self.has(meaning) || name == "." && weighted) {
                self.settle(meaning, &|symbol| symbol.is_among(name) && fits(symbol));
            }
        }
    }

    /// In a maze of 0 and 1, a lone 2 and a lone 3 are the start and the goal.
    fn guess_numbered_markers(&mut self) {
        let table = self.table;
        let mut extras = self.unsettled();
        extras.retain(|&id| table.symbol(id).number > Some(1));
        let lone = extras
            .iter()
            .all(|&id| table.symbol(id).count == 1 && table.symbol(id).number < Some(10));
        if !lone || extras.len() > 2 || table.find("0").and(table.find("1")).is_none() {
            return;
        }
        let by_number = |id: &Id| table.symbol(*id).number;
        let (lowest, highest) = (
            extras.iter().copied().min_by_key(by_number),
            extras.iter().copied().max_by_key(by_number),
        );
        for (id, meaning) in [(highest, Goal), (lowest, Start)] {
            if let Some(id) = id.filter(|&id| self.meaning(id).is_none() && !self.has(meaning)) {
                self.set(id, meaning);
            }
        }
    }

    fn guess_by_custom(&mut self) {
        self.settle(Wall, &is_wall);
        self.settle(Open, &|symbol| {
            symbol.is_among(FLOORS) && !symbol.is_blank()
        });
        let has_numbers = self
            .terrain()
            .iter()
            .filter(|&&id| self.table.symbol(id).number.is_some())
            .count()
            > 1;
        // A blank among numbers is a value left out.
        self.settle(Open, &|symbol| symbol.is_blank() && !has_numbers);
        let lone_is_wall = !self.has(Wall);
        self.settle(Wall, &|symbol| {
            symbol.is_among(SECOND_WALLS) && (symbol.count > 1 || lone_is_wall)
        });
        let drawn_with_lines = self.table.find("|").is_some();
        self.settle(Wall, &|symbol| drawn_with_lines && symbol.is_among("+ - ="));
        if !self.has(Wall) && self.has(Open) {
            let mut marks = self.unsettled();
            marks.retain(|&id| self.table.symbol(id).is_among(WALLS_OR_MARKS));
            let numbered = self.unsettled().len() > marks.len() && !has_numbers;
            if let Some(id) = marks
                .into_iter()
                .max_by_key(|&id| self.table.symbol(id).count)
                .filter(|_| !numbered)
            {
                self.set(id, Wall);
            }
        } else if !self.has(Wall) && self.table.find("*").is_some() {
            self.settle(Wall, &|symbol| symbol.name == "*");
        }
        if self.has(Wall) {
            self.settle(Open, &|symbol| {
                symbol.is_among(WALLS_OR_MARKS) || symbol.is_among(MARKS)
            });
        }
    }

    fn guess_numbers(&mut self, format: Format, ends: &[Placement]) -> Result<(), ReadError> {
        let table = self.table;
        let value = |id: Id| table.symbol(id).number.unwrap_or(0);
        let mut numbers = self.unsettled();
        numbers.retain(|&id| table.symbol(id).number.is_some());
        let zero = table.find("0");
        let blank_floor = table.ids().any(|id| table.symbol(id).is_blank());
        match numbers[..] {
            [] => {}
            [id] if self.has(Open) && !self.has(Wall) && (value(id) <= 1 || blank_floor) => {
                self.set(id, Wall);
            }
            [id] if value(id) == 0 || value(id) == 1 && self.has(Wall) => self.set(id, Open),
            [a, b]
                if self.terrain().len() == 2
                    && (value(a).min(value(b)) <= 0 || value(a) + value(b) == 3) =>
            {
                self.settle_pair([a, b], format, ends)?;
            }
            _ if zero.is_some_and(|id| self.meaning(id) != Some(Wall)) && !self.zero_is_wall() => {
                // Floor, walls and a third thing, which only the user can name.
                self.settle(Open, &|symbol| symbol.number == Some(0));
                self.settle(Wall, &|symbol| matches!(symbol.number, Some(-1 | 1)));
            }
            _ => {
                self.settle(Wall, &|symbol| {
                    symbol.number.is_some_and(|number| number <= 0)
                });
                self.settle_weights();
            }
        }
        Ok(())
    }

    /// Whether 0 is the wall among weights, rather than the floor among kinds of tile.
    fn zero_is_wall(&self) -> bool {
        let table = self.table;
        let is = |number, index: usize| table.symbol(table.cells[index]).number == Some(number);
        let ring = crate::table::ring(table.width, table.height());
        let bordered_by = |number| ring.iter().filter(|&&index| !is(number, index)).count() <= 2;
        let other_wall = self.has(Wall) || self.has(Open) || table.find("-1").is_some();
        let in_both_corners = is(0, 0) && is(0, table.cells.len() - 1);
        !other_wall && !bordered_by(1) && (bordered_by(0) || !in_both_corners)
    }
}
