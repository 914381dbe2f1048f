//! A query on the graph of an [`Index`](crate::Index). One that has landmarks runs `jps` or `astar`.
//!
//! The build has ranked the corners of the walls, and added shortcuts so that some cheapest path
//! between any two only climbs in rank and then descends. So the search climbs from the start,
//! climbs from the goal, and joins the two where they meet most cheaply. Near the top it need not
//! even climb: there each corner lists its hubs, the corners that the climb would reach.
//!
//! Open ground strewn with obstacles has no few corners that most paths pass. There the build
//! leaves the top unranked, as a core, and the goal's climb goes on across it as A*.

mod climb;
mod crossing;
mod hubs;
mod lookup;
mod path;

use std::sync::Arc;

use self::lookup::{FAR, Lookup, Meeting, Scene};
use super::{Blueprint, GridSearch, IS_COMPACT, Step, Trail};
use crate::index::{CornerGraph, Prepared};
use crate::request::query::Query;
use crate::trace::observer::Observer;
use crate::{Cell, Entry, Error, Grid, Line, Preparation};

pub(crate) const INDEX: Entry = Entry {
    pseudocode: &[
        (Some(Line::Start), "push start"),
        (Some(Line::Direct), "if start sees goal: return path"),
        (None, "for end in start, goal"),
        (Some(Line::LookAround), "  push the corners that end sees"),
        (None, "  while the heap is not empty"),
        (Some(Line::TakeLowest), "    corner ← pop the lowest"),
        (Some(Line::ReadHubs), "    if it has hubs: read them"),
        (Some(Line::Climb), "    else: push those above it"),
        (Some(Line::CrossCore), "cross any core with A*"),
        (Some(Line::Unpack), "if the sides met: unpack"),
        (Some(Line::Exhausted), "return no path"),
    ],
    order: false,
    scans: true,
    quick: true,
    preparation: Some(Preparation::Index),
    blueprint: |_, _| {
        if IS_COMPACT {
            unreachable!("a compact build refuses it before this");
        }
        Blueprint::of::<OnIndex>()
    },
    about_grids: true,
    ..Entry::USUAL
};

#[derive(Clone, Default)]
struct OnIndex {
    graph: Option<Arc<CornerGraph>>,
    lookup: Lookup,
}

#[inline]
fn given(graph: Option<&CornerGraph>) -> &CornerGraph {
    graph.expect("a run is given what its entry asks for")
}

impl GridSearch for OnIndex {
    fn get_ready(&mut self, _: &Grid, _: &Query, built: &Prepared) -> Result<(), Error> {
        self.graph = built.graph().cloned();
        Ok(())
    }

    fn let_go(&mut self) {
        self.graph = None;
    }

    fn begin(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer) {
        (self.lookup).begin(grid, given(self.graph.as_deref()), query, observer);
    }

    #[inline]
    fn step(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer) -> Step {
        (self.lookup).step(grid, given(self.graph.as_deref()), query, observer)
    }

    fn path(&self, grid: &Grid, query: &Query, goal: Cell) -> Trail {
        Trail::Runs((self.lookup).waypoints(
            grid,
            given(self.graph.as_deref()),
            [query.start, goal],
        ))
    }

    fn memory(&self) -> usize {
        let Lookup {
            climbs, hub_costs, ..
        } = &self.lookup;
        2 * size_of_val(&climbs[0].ways[..]) + size_of_val(&hub_costs[..])
    }
}
