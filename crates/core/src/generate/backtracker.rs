//! The recursive backtracker: tunnel on at random, and back up when every neighbour is taken.

use std::ops::ControlFlow::{Break, Continue};

use super::lattice::Lattice;
use super::site::STRAIGHT;
use super::{Site, Stage, Step};
use crate::Point;
use crate::observer::Observer;

pub(super) struct Backtracker {
    lattice: Lattice,
    stack: Vec<Point>,
}

impl Backtracker {
    pub fn new(site: &mut Site) -> Self {
        let lattice = Lattice::of(site);
        let stack = vec![lattice.any(&mut site.dice)];
        Self { lattice, stack }
    }
}

impl Stage for Backtracker {
    #[inline]
    fn step(&mut self, site: &mut Site, observer: &mut impl Observer) -> Step {
        let Self { lattice, stack } = self;
        let Some(&junction) = stack.last() else {
            return Break(());
        };
        let untouched = STRAIGHT.map(|direction| {
            let next = junction.moved(direction, 1);
            lattice.contains(next) && site.is_wall(lattice.place(next))
        });
        if let Some(direction) = site
            .dice
            .direction(|direction| untouched[direction as usize])
        {
            lattice.link(site, junction, direction, observer);
            stack.push(junction.moved(direction, 1));
        } else {
            stack.pop();
        }
        Continue(())
    }
}
