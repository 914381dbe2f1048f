//! The playground's searches, as its worker drives them.

use crate::args::{self, JsNumber, JsPoint};
use crate::failure::Failure;
use crate::solve_options::{self, SolveOptions};
use crate::{clock, from_js, maze_data, to_js};
use js_sys::Uint32Array;
use mazewright_core::Options;
use mazewright_playground as playground;
use playground::{Frame, Inspection, MazeData, MazePatch, Region, Seek, Verdict, Viewport};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The part of an index's graph that lies in a window.
#[derive(Serialize, Tsify)]
pub struct IndexGraph {
    /// Flat `x, y`, most important first.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    corners: Uint32Array,
    /// The ends of each line of sight, as four numbers.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    lines: Uint32Array,
    /// Flat `x, y`.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    landmarks: Uint32Array,
    /// Whether that is all, or else only the most important corners and no lines.
    whole: bool,
}

/// Panes that search one maze in step. Calls only say what is wanted; `work` does it.
#[wasm_bindgen]
pub struct Race(playground::Race);

fn read_panes(panes: Vec<Ts<SolveOptions>>) -> Result<Vec<Options>, args::ArgumentError> {
    panes
        .into_iter()
        .map(Some)
        .map(solve_options::read)
        .collect()
}

#[cfg(feature = "library")]
#[wasm_bindgen]
impl Race {
    /// As `setPanes`, but the first pane plays a recording under its rules. No bytes leave it empty.
    #[wasm_bindgen(js_name = setRecording)]
    pub fn set_recording(
        &mut self,
        bytes: &[u8],
        panes: Vec<Ts<SolveOptions>>,
    ) -> Result<(), Failure> {
        let recording = match bytes {
            [] => Some(playground::recording::Recording::default()),
            _ => playground::recording::Recording::from_bytes(bytes),
        };
        let panes = read_panes(panes)?;
        let (Some(recording), [first, beside @ ..]) = (recording, &panes[..]) else {
            return Err(args::ArgumentError::BadArgument {
                name: "bytes".into(),
                expected: "a recording, with a pane to play it".into(),
                got: format!("{} bytes and {} panes", bytes.len(), panes.len()),
            }
            .into());
        };
        self.0.set_recording(recording, first.rules, beside);
        Ok(())
    }

    /// Chooses the layers that frames and the array show, where a state is more than a cell.
    #[wasm_bindgen(js_name = showLayer)]
    pub fn show_layer(&mut self, choice: Ts<playground::LayerChoice>) -> Result<(), Failure> {
        self.0.show_layer(from_js(choice)?);
        Ok(())
    }
}

#[wasm_bindgen]
impl Race {
    /// A race with no panes, and its cursor at the end.
    #[wasm_bindgen(constructor)]
    pub fn new(maze: Ts<MazeData>) -> Result<Race, Failure> {
        Ok(Self(playground::Race::new(maze_data::read(maze)?)))
    }

    /// Starts again on another maze.
    pub fn load(&mut self, maze: Ts<MazeData>) -> Result<(), Failure> {
        self.0.load(maze_data::read(maze)?);
        Ok(())
    }

    /// Starts again on a changed maze.
    pub fn patch(&mut self, patch: Ts<MazePatch>) -> Result<(), Failure> {
        Ok(self.0.patch(from_js(patch)?)?)
    }

    /// Starts again with other panes.
    #[wasm_bindgen(js_name = setPanes)]
    pub fn set_panes(&mut self, panes: Vec<Ts<SolveOptions>>) -> Result<(), Failure> {
        self.0.set_panes(read_panes(panes)?);
        Ok(())
    }

    /// Chooses the pane that lines, jumps and inspections refer to.
    #[wasm_bindgen(js_name = setFocus)]
    pub fn set_focus(&mut self, pane: &JsNumber) -> Result<(), Failure> {
        self.0.set_focus(args::index("pane", pane)?);
        Ok(())
    }

    /// Sets off for another place.
    pub fn seek(&mut self, seek: Ts<Seek>) -> Result<(), Failure> {
        self.0.seek(from_js(seek)?);
        Ok(())
    }

    /// Gives each search that ran out of steps another budget.
    #[wasm_bindgen(js_name = keepGoing)]
    pub fn keep_going(&mut self) {
        self.0.keep_going();
    }

    /// Works for about this long, and says whether there is more to do.
    pub fn work(&mut self, milliseconds: f64) -> Result<bool, Failure> {
        let deadline = clock::now() + milliseconds;
        while self.0.is_busy() && clock::now() < deadline {
            self.0.work()?;
        }
        Ok(self.0.is_busy())
    }

    /// What is known of each pane's result.
    pub fn verdicts(&self) -> Result<Vec<Ts<Verdict>>, Failure> {
        self.0.verdicts().iter().map(to_js).collect()
    }

    /// Every pane as it stands.
    pub fn frame(&self, viewport: Ts<Viewport>) -> Result<Ts<Frame>, Failure> {
        to_js(&self.0.frame(&from_js(viewport)?))
    }

    /// The inside of the focused pane, whose frontier lists `pointed` however far down it is.
    pub fn inspect(&self, pointed: Option<JsPoint>) -> Result<Option<Ts<Inspection>>, Failure> {
        let pointed = pointed.and_then(|cell| args::point("pointed", &cell).ok());
        self.0.inspect(pointed).as_ref().map(to_js).transpose()
    }

    /// The graph of a pane's index within a window; empty unless that index is ready.
    #[wasm_bindgen(js_name = indexGraph)]
    pub fn index_graph(
        &self,
        pane: &JsNumber,
        region: Ts<Region>,
    ) -> Result<Ts<IndexGraph>, Failure> {
        let graph = self
            .0
            .index_graph(args::index("pane", pane)?, from_js(region)?)?;
        to_js(&IndexGraph {
            corners: args::flatten(&graph.corners).as_slice().into(),
            lines: args::flatten(graph.lines.as_flattened()).as_slice().into(),
            landmarks: args::flatten(&graph.landmarks).as_slice().into(),
            whole: graph.is_whole,
        })
    }

    /// Every cell of a pane's path as flat `x, y`; empty until it has one.
    pub fn path(&self, pane: &JsNumber) -> Result<Vec<u32>, Failure> {
        Ok(args::flatten(&self.0.path(args::index("pane", pane)?)))
    }
}
