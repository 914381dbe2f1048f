//! The two kinds of jump from a node: straight, and sweeping.

use super::frontier::Passing;
use super::sweep::Sweep;
use super::{Ground, Jps};
use crate::cost::STRAIGHT;
use crate::grid::bits::Stop;
use crate::request::query::Query;
use crate::trace::observer::Observer;
use crate::{Cost, Direction, Line, Point};

/// A sweep is queued to go on later once it has raised f by this much, plus half of what f has
/// risen since the start. It leads away from the goal, so its turn may never come.
const LEAST_SLACK: Cost = 64 * STRAIGHT;
/// f rises by about two moves for each move away from the goal, so it is looked at only after each
/// stretch of this many, and where a branch could meet a goal.
const STRETCH: u32 = (LEAST_SLACK / (2 * STRAIGHT)) as u32;

impl<const WEIGHTED: bool> Jps<WEIGHTED> {
    /// Scans along a straight line, and queues the jump point that it may end at.
    #[inline(always)]
    pub fn jump_straight(
        &mut self,
        ground: Ground,
        from: Passing,
        direction: Direction,
        observer: &mut impl Observer,
    ) {
        let plane = ground.bits.plane(direction);
        let address = plane.address(from.point);
        let stop = (self.goals).cut_short(plane.scan(address), direction, address);
        self.follow(ground, from, (direction, stop), observer);
    }

    /// Moves cell by cell in a direction, and from each scans straight along both its branches.
    #[inline(always)]
    pub fn jump_sweeping(
        &mut self,
        ground: Ground,
        origin: Passing,
        direction: Direction,
        observer: &mut impl Observer,
    ) {
        let mut sweep = Sweep::new(ground, origin, direction, &self.quiet);
        let mut limit = self.moves_until_check(origin.point, direction);
        loop {
            let mut halt = sweep.advance::<WEIGHTED>(limit, &mut self.quiet, observer);
            let here = origin.moved(ground, direction, sweep.moves);
            if sweep.moves == limit || halt.is_forced {
                let line = if halt.is_forced || ground.query.is_goal(here.cell) {
                    Some(Line::Jump)
                } else {
                    (self.has_strayed(ground.query, origin, here)).then_some(Line::PutOff)
                };
                if let Some(line) = line {
                    let run = (line, direction, sweep.moves);
                    self.jump_points.offer(ground, origin, run, observer);
                    return;
                }
                for (stop, branch) in halt.stops.iter_mut().zip(sweep.branches) {
                    let address = ground.bits.plane(branch).address(here.point);
                    *stop = self.goals.cut_short(*stop, branch, address);
                }
                limit += self.moves_until_check(here.point, direction);
            }
            let ([left, right], [left_stop, right_stop]) = (sweep.branches, halt.stops);
            let is_outdone = self.follow(ground, here, (left, left_stop), observer)
                || self.follow(ground, here, (right, right_stop), observer);
            if is_outdone || !halt.goes_on {
                return;
            }
        }
    }

    #[inline(always)]
    fn moves_until_check(&self, from: Point, direction: Direction) -> u32 {
        self.goals.moves_until_in_line(from, direction).min(STRETCH)
    }

    #[inline(never)]
    fn has_strayed(&self, query: &Query, origin: Passing, here: Passing) -> bool {
        let [before, now] = [origin, here].map(|at| self.jump_points.rise(query, at));
        now > before + before / 2 + LEAST_SLACK
    }

    /// Acts on a straight scan. Returns whether it showed a cheaper way to `from`, back along the
    /// scan; if so, nothing beyond `from` is worth a look.
    #[inline(always)]
    fn follow(
        &mut self,
        ground: Ground,
        from: Passing,
        (direction, stop): (Direction, Stop),
        observer: &mut impl Observer,
    ) -> bool {
        let mut is_outdone = false;
        if stop.is_jump_point {
            let run = (Line::Jump, direction, stop.length);
            let known = self.jump_points.offer(ground, from, run, observer);
            is_outdone = known + STRAIGHT * Cost::from(stop.length * from.weight) < from.cost;
        } else {
            observer.line_toward(Line::ScanFruitless, from.cell, direction);
        }
        observer.scan(from.cell, direction, stop.length);
        is_outdone
    }
}
