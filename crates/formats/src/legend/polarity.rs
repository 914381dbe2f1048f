//! Which of two symbols is the wall, when only the shape of the maze can tell.

use super::Legend;
use crate::ends::Placement;
use crate::table::{Id, ring};
use crate::{Evidence, Format, Meaning, ReadError};

type Verdict = Option<(Id, Evidence)>;

/// Two symbols, one of which is the wall.
struct Contest<'a> {
    legend: &'a Legend<'a>,
    /// The one that is more often a wall, such as 1 beside 0.
    usual_wall: Id,
    usual_floor: Id,
}

impl Legend<'_> {
    pub(super) fn which_is_wall(
        &self,
        pair: [Id; 2],
        format: Format,
        ends: &[Placement],
    ) -> Result<(Id, Evidence), ReadError> {
        let table = self.table;
        let wallness = |id: Id| match table.symbol(id).number {
            Some(1) => 1,
            Some(0) => -1,
            _ => 0,
        };
        let [usual_wall, usual_floor] = if wallness(pair[1]) > wallness(pair[0]) {
            [pair[1], pair[0]]
        } else {
            pair
        };
        let contest = Contest {
            legend: self,
            usual_wall,
            usual_floor,
        };
        let negative = pair
            .into_iter()
            .find(|&id| table.symbol(id).number.is_some_and(|number| number < 0));
        let votes = contest.walls_by_ends(ends);
        let solid = contest
            .by_solid_border()
            .filter(|(wall, _)| votes.is_empty() || votes.contains(wall));
        let unanimous = votes
            .first()
            .filter(|first| votes.iter().all(|vote| vote == *first));
        let by_ends = |&wall: &Id| (wall, Evidence::Ends);
        solid
            .or(unanimous.map(by_ends))
            // In a program -1 is a wall; in a table it may be Tiled's empty cell.
            .or(negative
                .filter(|_| format == Format::Array)
                .map(|wall| (wall, Evidence::Custom)))
            .or_else(|| contest.by_route())
            .or_else(|| {
                contest
                    .by_shape()
                    .filter(|&(wall, _)| negative.is_none_or(|negative| negative == wall))
            })
            .or(votes.first().map(by_ends))
            .ok_or_else(|| {
                ReadError::which_wall(
                    [usual_wall, usual_floor].map(|id| table.symbol(id).name.clone()),
                )
            })
    }
}

impl Contest<'_> {
    fn other(&self, id: Id) -> Id {
        if id == self.usual_wall {
            self.usual_floor
        } else {
            self.usual_wall
        }
    }

    /// The wall that each placement implies, where its endpoints agree.
    fn walls_by_ends(&self, placements: &[Placement]) -> Vec<Id> {
        let table = self.legend.table;
        let implied = |placement: &Placement| {
            let floor = table.at(*placement.points.first()?);
            let agreed = placement
                .points
                .iter()
                .all(|&point| table.at(point) == floor);
            (agreed && !self.legend.is_marker(floor)).then(|| self.other(floor))
        };
        placements.iter().filter_map(implied).collect()
    }

    /// The symbol that has most of the border, and the cells of the border that the other has.
    fn border(&self) -> Option<(Id, Vec<usize>)> {
        let table = self.legend.table;
        let ring = ring(table.width, table.height());
        let holding = |id| {
            ring.iter()
                .copied()
                .filter(|&index| table.cells[index] == id)
                .collect::<Vec<_>>()
        };
        let (walls, floors) = (holding(self.usual_wall), holding(self.usual_floor));
        let (id, gaps) = if floors.len() <= walls.len() {
            (self.usual_wall, floors)
        } else {
            (self.usual_floor, walls)
        };
        let nearly_solid = gaps.len() <= (ring.len() / 16).clamp(2, 8);
        (nearly_solid && table.width.min(table.height()) >= 3).then_some((id, gaps))
    }

    fn by_solid_border(&self) -> Verdict {
        let (id, gaps) = self.border()?;
        // A ring of 0 around a few obstacles is a field, not a wall.
        let encloses =
            || self.legend.table.symbol(id).number != Some(0) || self.is_maze_like(self.other(id));
        (gaps.is_empty() && encloses()).then_some((id, Evidence::Border))
    }

    /// Whether a symbol forms one large network of passages inside the border.
    fn is_maze_like(&self, floor: Id) -> bool {
        let table = self.legend.table;
        let mut water = Flood::new(self.legend, floor);
        let largest = (0..table.cells.len())
            .map(|index| water.fill(index))
            .max()
            .unwrap_or(0);
        let inside = (table.width - 2) * (table.height() - 2);
        largest >= 5 && largest * 10 >= inside * 3 && largest * 10 >= table.symbol(floor).count * 6
    }

    fn by_route(&self) -> Verdict {
        let Legend { table, .. } = self.legend;
        let means =
            |index: usize, meaning| self.legend.meaning(table.cells[index]) == Some(meaning);
        let start = (0..table.cells.len()).find(|&index| means(index, Meaning::Start))?;
        let joins = |floor| {
            let mut water = Flood::new(self.legend, floor);
            water.fill(start);
            (0..table.cells.len()).any(|index| water.reached[index] && means(index, Meaning::Goal))
        };
        let walled = self.border().is_some_and(|(id, _)| id == self.usual_wall);
        match (joins(self.usual_floor), joins(self.usual_wall)) {
            (true, false) => Some((self.usual_wall, Evidence::Route)),
            (false, true) if !walled => Some((self.usual_floor, Evidence::Route)),
            _ => walled.then_some((self.usual_wall, Evidence::Border)),
        }
    }

    /// A border with doors looks just like a passage round the edge, so look at what leads where.
    fn by_shape(&self) -> Verdict {
        let table = self.legend.table;
        let last = table.cells.len() - 1;
        let corner = Some(table.cells[0])
            .filter(|&id| id == table.cells[last] && !self.legend.is_marker(id));
        let corners_join = corner.is_some_and(|id| {
            let mut water = Flood::new(self.legend, id);
            water.fill(0);
            water.reached[last]
        });
        if let Some((id, gaps)) = self.border() {
            let usual = id == self.usual_wall;
            let doors: Vec<usize> = gaps
                .chunk_by(|a, b| [1, table.width].contains(&a.abs_diff(*b)))
                .map(|door| door[0])
                .collect();
            let mut water = Flood::new(self.legend, self.other(id));
            let doors_join = doors.iter().any(|&door| water.fill(door) == 0);
            let one_door = doors.len() == 1;
            if usual && one_door && table.symbol(id).number.is_some_and(|number| number < 0) {
                return None;
            }
            if usual && (doors_join || one_door || !corners_join) {
                return Some((id, Evidence::Border));
            }
            if doors_join && !corners_join && table.width.min(table.height()) >= 5 {
                return self
                    .is_maze_like(self.other(id))
                    .then_some((id, Evidence::Border));
            }
        }
        let floor = corner.filter(|&id| corners_join || table.symbol(id).number == Some(0))?;
        Some((self.other(floor), Evidence::Corners))
    }
}

/// Spreads through one symbol and the markers.
struct Flood<'a> {
    legend: &'a Legend<'a>,
    floor: Id,
    reached: Vec<bool>,
}

impl<'a> Flood<'a> {
    fn new(legend: &'a Legend<'a>, floor: Id) -> Self {
        Self {
            legend,
            floor,
            reached: vec![false; legend.table.cells.len()],
        }
    }

    /// The number of cells newly reached from one.
    fn fill(&mut self, from: usize) -> usize {
        let (mut pending, mut count) = (Vec::new(), 0);
        let (width, cells) = (self.legend.table.width, &self.legend.table.cells);
        let mut visit = |index: usize, pending: &mut Vec<usize>| {
            let open = cells
                .get(index)
                .is_some_and(|&id| id == self.floor || self.legend.is_marker(id));
            if open && !std::mem::replace(&mut self.reached[index], true) {
                pending.push(index);
            }
        };
        visit(from, &mut pending);
        while let Some(index) = pending.pop() {
            count += 1;
            let x = index % width;
            for next in [
                index.wrapping_sub(width),
                index + width,
                index - usize::from(x > 0),
                index + usize::from(x + 1 < width),
            ] {
                visit(next, &mut pending);
            }
        }
        count
    }
}
