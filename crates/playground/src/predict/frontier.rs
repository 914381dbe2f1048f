//! Why a search that takes states from a frontier does not take the cell that was guessed.

use std::collections::BTreeMap;

use mazewright_core::{
    Cell, Cost, Error, Event, Feature, Frontier, Grid, Line, MarkOn, Point, Rank, Rules, Run, Ties,
    cost,
};

use super::{Arrival, Miss, side_at_work};
use crate::Spot;

/// Where the fewest turns are wanted, each adds a hair to a cost. Together they stay under this.
const TURNS_AT_MOST: Cost = cost::STRAIGHT / 1000;

/// What the events so far say of one state.
#[derive(Clone, Copy, Default)]
struct Standing {
    was_taken: bool,
    /// By side, its entries on the frontier.
    entries: [u32; 2],
    /// By side, the rank of its latest entry.
    ranks: [Rank; 2],
    /// By side, g and h.
    labels: [(Cost, Cost); 2],
}

impl Standing {
    /// Takes an event about its state.
    fn follow(&mut self, event: Event) {
        match event {
            Event::Push { side, rank, .. } => {
                self.entries[side as usize] += 1;
                self.ranks[side as usize] = rank;
            }
            Event::Requeue { side, rank, .. } => self.ranks[side as usize] = rank,
            Event::Pop { side, .. } | Event::Remove { side, .. } => {
                self.entries[side as usize] -= 1;
                self.was_taken = true;
            }
            Event::Label {
                side,
                cost,
                estimate,
                ..
            } => {
                self.labels[side as usize] = (cost, estimate.unwrap_or(0));
            }
            _ => {}
        }
    }
}

pub(super) fn miss_on_frontier(
    grid: &Grid,
    mut run: Run,
    arrival: &Arrival,
    guess: Point,
) -> Result<Miss, Error> {
    const SLICE: u64 = 4096;
    // The states of the cell that was guessed, of its far end, and of the one that is taken.
    let mut standings = BTreeMap::<u32, Standing>::new();
    let layers = run.layers();
    let feature = grid.feature(guess);
    let far_end = match feature {
        Some(Feature::Portal { to }) => to,
        _ => guess,
    };
    let mut keys_held = 0;
    let mut events = Vec::new();
    while run.stats().steps + 1 < arrival.step {
        run.trace(
            grid,
            (arrival.step - 1 - run.stats().steps).min(SLICE),
            &mut events,
        )?;
        for event in events.drain(..) {
            if let Event::Push { cell, .. } = event {
                keys_held |= layers.layer(layers.number(cell)).keys;
            }
            if let Event::Push { cell, .. }
            | Event::Requeue { cell, .. }
            | Event::Pop { cell, .. }
            | Event::Remove { cell, .. }
            | Event::Label { cell, .. } = event
                && [guess, far_end, arrival.cell].contains(&layers.point(grid, cell))
            {
                standings.entry(cell.0).or_default().follow(event);
            }
        }
    }
    run.trace(grid, 1, &mut events)?;
    let side = side_at_work(&events) as usize;
    let states = (standings.iter())
        .map(|(&state, &standing)| (Spot::of(grid, layers, Cell(state)), standing));
    let is_taken = |spot: Spot| (spot.cell, spot.layer) == (arrival.cell, arrival.layer);
    let taken = (states.clone()).find_map(|(spot, standing)| is_taken(spot).then_some(standing));
    let far_end_waits =
        (states.clone()).any(|(spot, standing)| spot.cell == far_end && standing.entries != [0; 2]);
    let soonest = |own: &Standing| {
        let is_gone = |side: usize| own.entries[side] == 0;
        (
            is_gone(side),
            is_gone(1 - side) && is_gone(side),
            own.was_taken,
            own.ranks[side],
        )
    };
    let guessed = (states.filter(|(spot, _)| spot.cell == guess))
        .map(|(_, standing)| standing)
        .min_by_key(soonest);
    let (guessed, taken) = (guessed.unwrap_or_default(), taken.unwrap_or_default());

    let entry = run.steps_as().entry();
    let marks_on_pop = entry.marking_on_pop.is_some() && run.options().mark == MarkOn::Pop;
    let is_waiting = |side: usize| guessed.entries[side] > 0;
    Ok(match () {
        () if is_waiting(side) && guessed.was_taken && marks_on_pop => Miss::Stale,
        () if is_waiting(side) && entry.frontier == Frontier::Stack => Miss::Buried,
        () if is_waiting(side) => {
            let ties = if entry.ties {
                run.options().ties
            } else {
                Ties::Newest
            };
            miss_by_rank(
                arrival.by.line,
                ties,
                run.options().rules,
                side,
                &guessed,
                &taken,
            )
            .unwrap_or(Miss::FurtherBack)
        }
        () if is_waiting(1 - side) => Miss::OtherSide,
        () if guessed.was_taken => Miss::TakenAlready,
        () => match feature {
            Some(Feature::Door { id }) if keys_held >> id & 1 == 0 => Miss::Door { id },
            Some(Feature::Portal { to }) if far_end_waits => Miss::Portal { to },
            _ => Miss::NotReached,
        },
    })
}

/// Why the line that takes from a heap prefers another cell, if their labels show it.
fn miss_by_rank(
    take: Line,
    ties: Ties,
    rules: Rules,
    side: usize,
    guessed: &Standing,
    taken: &Standing,
) -> Option<Miss> {
    let key = |(g, h): (Cost, Cost)| match take {
        Line::TakeCheapest => Some(('g', g)),
        Line::TakeBest => Some(('f', g + h)),
        Line::TakeNearest => Some(('h', h)),
        _ => None,
    };
    let (own_label, best_label) = (guessed.labels[side], taken.labels[side]);
    let ((measure, own), (_, best)) = (key(own_label)?, key(best_label)?);
    let (least, h) = (cost::to_f64(best), cost::to_f64(best_label.1));
    let goes_by_h = ties == Ties::LeastH && measure == 'f';
    Some(match () {
        () if rules.fewest_turns && own > best && own - best < TURNS_AT_MOST => {
            Miss::MoreTurns { measure, least }
        }
        // Only the rounding of a diagonal parts them, and both would be shown as one number.
        () if own != best && rules.same_cost(own, best) => return None,
        () if own > best => Miss::Outranked {
            measure,
            own: cost::to_f64(own),
            least,
        },
        () if goes_by_h && own == best && own_label.1 > best_label.1 => Miss::LargerEstimate {
            f: least,
            own: cost::to_f64(own_label.1),
            least: h,
        },
        // The rank holds more than the labels show.
        () if guessed.ranks[side] != taken.ranks[side] => return None,
        () if goes_by_h => Miss::NewerAndAsNear { f: least, h },
        () if ties == Ties::Newest => Miss::Older { measure, least },
        () => Miss::Newer { measure, least },
    })
}
