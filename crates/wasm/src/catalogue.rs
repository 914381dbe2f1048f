//! The list of algorithms.

use crate::failure::Failure;
use crate::solve_options::{self, SolveOptions};
use mazewright_core::{Algorithm, Frontier, Heuristic, Line, Promise, Weights};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What an algorithm does and promises.
#[derive(Serialize, Tsify)]
pub struct AlgorithmEntry {
    /// Its name in the `algorithm` option.
    id: Algorithm,
    /// What it says of a path that it finds.
    #[tsify(type = "Guarantee")]
    promise: Promise,
    /// What it does on a grid with weights.
    weights: Weights,
    /// Whether it runs with 8 moves.
    diagonals: bool,
    /// Whether it reads the `heuristic` and `heuristicWeight` options.
    heuristic: bool,
    /// Whether it reads the `order` option.
    order: bool,
    /// For a search that can explode, its default `maxSteps`.
    #[tsify(optional)]
    budget: Option<u64>,
    /// How the cells that wait their turn are ordered.
    frontier: Frontier,
    pseudocode: Vec<PseudocodeLine>,
}

/// A line of an algorithm's pseudocode.
#[derive(Serialize, Tsify)]
struct PseudocodeLine {
    /// The id that `line` events give. A line that is only structure has none.
    #[tsify(optional)]
    line: Option<Line>,
    /// Indented by spaces.
    text: &'static str,
}

/// Every algorithm, in the order to list them.
#[wasm_bindgen]
pub fn algorithms() -> Result<Vec<Ts<AlgorithmEntry>>, Failure> {
    let describe = |&id: &Algorithm| {
        let entry = id.entry();
        crate::to_js(&AlgorithmEntry {
            id,
            promise: entry.promise,
            weights: entry.weights,
            diagonals: entry.diagonals,
            heuristic: entry.heuristic,
            order: entry.order,
            budget: entry.budget,
            frontier: entry.frontier,
            pseudocode: entry
                .pseudocode
                .iter()
                .map(|&(line, text)| PseudocodeLine { line, text })
                .collect(),
        })
    };
    Algorithm::ALL.iter().map(describe).collect()
}

/// Whether the heuristic of these options, with its weight, can overestimate under their rules.
#[wasm_bindgen]
pub fn overestimates(options: Ts<SolveOptions>) -> Result<bool, Failure> {
    let options = solve_options::read(Some(options))?;
    let heuristic = (options.heuristic).unwrap_or(Heuristic::default_for(options.rules));
    Ok(!heuristic.is_admissible(options.rules, options.heuristic_weight))
}
