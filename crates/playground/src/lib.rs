//! What the playground does with a maze, in plain Rust: editing, replaying and judging.

#[macro_use]
mod plain_data;

mod algorithm_entry;
pub mod check;
mod compact;
mod crowd;
mod document;
mod heat_map;
mod layers;
pub mod measure;
mod narration;
mod outcome;
mod paint;
pub mod paths;
pub mod predict;
mod race;
mod range_map;
pub mod recording;
mod region_map;
mod timeline;
mod walker;
pub mod words;

pub use algorithm_entry::{AlgorithmEntry, ArrayEntry, PseudocodeLine};
pub use crowd::Crowd;
pub use document::{Cells, Document, MazeData, MazePatch, PlacedFeature, Placements, PointerCell};
pub use heat_map::{HeatFrame, HeatMap};
pub use layers::{LayerChoice, LayerName};
pub use narration::{Remark, Spot};
pub use outcome::{Measure, Outcome};
pub use paint::{Image, Palette, Pixel, Region};
pub use race::{
    Declined, Departure, Frame, IndexGraph, IndexSummary, JumpMiss, PaneFrame, PaneLayers, Parting,
    Race, Seek, Verdict, Viewport,
};
#[cfg(feature = "recordings")]
pub use race::{Replay, ShownAction, WrongPath};
pub use range_map::{RangeFrame, RangeMap};
pub use region_map::{RegionMap, RegionsFrame};
pub use timeline::{
    ArrayWindow, CellState, CellStates, FrontierEntry, FrontierList, History, Inspection, Label,
    Moment, Position, Source, Standing, Timeline, TraceRow, TraceTable, View,
};
pub use walker::{WalkFrame, WalkStatus, Walker};
