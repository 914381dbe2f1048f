//! A search's events in users' terms: points for cells, and moves for costs.

use mazewright_core::{
    Cell, Direction, Event, Feature, Grid, Layers, Line, Mark, Point, Run, Side,
};
use serde::Serialize;
use tsify::Tsify;

/// One thing that a step did. Each `line` of pseudocode is followed by its effects.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SearchEvent {
    #[serde(rename = "type")]
    kind: SearchEventType,
    /// The cell concerned. Only `solution` has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<Point>,
    /// Where a state is more than its cell, the rest of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    layer: Option<EventLayer>,
    /// For `line`: which one.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Line>,
    /// The neighbour looked at, the direction tried, or the direction of a scan.
    #[serde(skip_serializing_if = "Option::is_none")]
    direction: Option<Direction>,
    /// The half of a bidirectional search; `forward` in any other.
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<Side>,
    /// A `label`'s cost so far, a textbook's `number`, or the cells in a `scan` or line of `sight`.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<f64>,
    /// For `label`: the estimate of the remaining cost.
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<f64>,
    /// For `label` and `number`: the cell that it was reached from. For `sight`: the other end.
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<Point>,
    /// The rest of the parent's state.
    #[serde(skip_serializing_if = "Option::is_none")]
    parent_layer: Option<EventLayer>,
    /// For `mark`: what has become of the cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<Mark>,
    /// For `solution`: whether the stack is the best path so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    better: Option<bool>,
}

/// All that a state is beside its cell.
#[derive(Serialize, Tsify)]
struct EventLayer {
    /// The direction of the last move, where turns matter.
    #[serde(skip_serializing_if = "Option::is_none")]
    heading: Option<Direction>,
    /// The ids of the keys held.
    keys: Vec<u8>,
    /// With `visit: "all"`, the goals visited, each by its place among them in reading order.
    visited: Vec<u8>,
}

impl EventLayer {
    fn of(cell: Cell, layers: &Layers) -> Option<Self> {
        let layer = (layers.count() > 1).then(|| layers.layer(layers.number(cell)))?;
        let members = |set: u16, count| (0..count).filter(|at| set >> at & 1 != 0).collect();
        Some(Self {
            heading: layer.heading,
            keys: members(layer.keys.into(), Feature::KEY_IDS),
            visited: members(layer.visited, layers.goal_count() as u8),
        })
    }
}

/// The kinds of event.
#[derive(Clone, Copy, Default, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum SearchEventType {
    #[default]
    Line,
    Push,
    Requeue,
    Pop,
    Remove,
    Expand,
    Label,
    Number,
    Tried,
    Mark,
    Scan,
    Sight,
    Solution,
}

impl SearchEvent {
    /// `None` for the events that only generators have.
    pub(crate) fn of(event: Event, grid: &Grid, run: &Run) -> Option<Self> {
        use SearchEventType as Type;
        let layers = &run.layers();
        let point = |cell| layers.point(grid, cell);
        let layer = |cell| EventLayer::of(cell, layers);
        let at = |kind, cell| Self {
            kind,
            cell: Some(point(cell)),
            layer: layer(cell),
            ..Self::default()
        };
        let on = |kind, cell, side| Self {
            side: Some(side),
            ..at(kind, cell)
        };
        Some(match event {
            Event::Line { line, cell, toward } => Self {
                line: Some(line),
                direction: toward,
                ..at(Type::Line, cell)
            },
            Event::Push { cell, side, .. } => on(Type::Push, cell, side),
            Event::Requeue { cell, side, .. } => on(Type::Requeue, cell, side),
            Event::Pop { cell, side } => on(Type::Pop, cell, side),
            Event::Remove { cell, side } => on(Type::Remove, cell, side),
            Event::Expand { cell, side } => on(Type::Expand, cell, side),
            Event::Label {
                cell,
                side,
                cost,
                estimate,
                parent,
            } => Self {
                value: Some(run.cost_f64(cost)),
                estimate: estimate.map(|cost| run.cost_f64(cost)),
                parent: parent.map(point),
                parent_layer: parent.and_then(layer),
                ..on(Type::Label, cell, side)
            },
            Event::Number {
                cell,
                side,
                number,
                parent,
            } => Self {
                value: Some(number.into()),
                parent: parent.map(point),
                parent_layer: parent.and_then(layer),
                ..on(Type::Number, cell, side)
            },
            Event::Tried { cell, direction } => Self {
                direction: Some(direction),
                ..at(Type::Tried, cell)
            },
            Event::Mark { cell, mark } => Self {
                mark: Some(mark),
                ..at(Type::Mark, cell)
            },
            Event::Scan {
                from,
                direction,
                length,
            }
            | Event::Glance {
                from,
                direction,
                length,
            } => Self {
                direction: Some(direction),
                value: Some(length.into()),
                ..at(Type::Scan, from)
            },
            Event::Sight { from, to, length } => Self {
                value: Some(length.into()),
                parent: Some(point(from)),
                ..at(Type::Sight, to)
            },
            Event::Solution { better } => Self {
                kind: Type::Solution,
                better: Some(better),
                ..Self::default()
            },
            Event::Terrain { .. } => return None,
        })
    }
}
