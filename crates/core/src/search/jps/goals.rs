//! Where scans and sweeps meet the goals.

use crate::grid::bits::{Address, Stop};
use crate::request::query::Query;
use crate::{Direction, Grid, Point};

/// The goals' addresses in each of the bit grid's pictures, sorted.
#[derive(Clone, Default)]
pub(super) struct GoalAddresses {
    by_direction: [Vec<Address>; 4],
    only: Option<Point>,
}

impl GoalAddresses {
    pub fn reset(&mut self, grid: &Grid, query: &Query) {
        self.only = query.only_goal(grid);
        for (&direction, addresses) in Direction::ALL.iter().zip(&mut self.by_direction) {
            let plane = grid.bits().plane(direction);
            addresses.clear();
            addresses.extend(
                query
                    .goals
                    .iter()
                    .map(|&goal| plane.address(grid.point(goal))),
            );
            addresses.sort_unstable();
        }
    }

    /// How many moves a sweep can make until a goal may be in line with it: at least one.
    #[inline]
    pub fn moves_until_in_line(&self, from: Point, direction: Direction) -> u32 {
        let Some(goal) = self.only else { return 1 };
        let (dx, dy) = direction.delta();
        // A line that lies behind, or is never reached, wraps round to a huge count.
        let before =
            |goal: u32, from: u32, by: i32| (goal.wrapping_sub(from) as i32 * by - 1) as u32;
        before(goal.x, from.x, dx)
            .min(before(goal.y, from.y, dy))
            .saturating_add(1)
    }

    /// Where a scan from an address ends, once it heeds the goals too.
    #[inline]
    pub fn cut_short(&self, stop: Stop, direction: Direction, from: u32) -> Stop {
        let goal = match &self.by_direction[direction as usize % 4][..] {
            [only] => *only,
            goals => first_after(goals, from),
        };
        if goal.wrapping_sub(from + 1) < stop.length {
            Stop {
                length: goal - from,
                is_jump_point: true,
            }
        } else {
            stop
        }
    }
}

#[cold]
fn first_after(goals: &[u32], from: u32) -> u32 {
    goals
        .get(goals.partition_point(|&goal| goal <= from))
        .copied()
        .unwrap_or(from)
}
