//! The last steps of a run, kept so that a short move back needs no replay of the search.

use std::collections::VecDeque;

use mazewright_core::Event;

use super::View;

/// A view, and the events of the steps that follow it.
struct Stretch {
    view: View,
    events: Vec<Event>,
    /// For each step, where its events end.
    ends: Vec<usize>,
}

/// A ring of two stretches, the newer of which ends at the run's last step.
pub(super) struct Tape {
    stretches: VecDeque<Stretch>,
    stretch_steps: usize,
}

impl Tape {
    pub fn new(stretch_steps: usize) -> Self {
        Self {
            stretches: VecDeque::new(),
            stretch_steps,
        }
    }

    pub fn clear(&mut self) {
        self.stretches.clear();
    }

    /// Appends the events of the step that follows `view`.
    pub fn record(&mut self, view: &View, events: &[Event]) {
        match self.stretches.back_mut() {
            Some(newest) if newest.ends.len() < self.stretch_steps => {
                newest.events.extend_from_slice(events);
                newest.ends.push(newest.events.len());
            }
            _ => {
                if self.stretches.len() == 2 {
                    self.stretches.pop_front();
                }
                self.stretches.push_back(Stretch {
                    view: view.clone(),
                    events: events.to_vec(),
                    ends: vec![events.len()],
                });
            }
        }
    }

    fn stretch_with(&self, step: u64) -> Option<&Stretch> {
        self.stretches
            .iter()
            .rfind(|stretch| stretch.view.step < step)
    }

    /// The latest view from which the tape leads into `step`.
    pub fn view_before(&self, step: u64) -> Option<&View> {
        Some(&self.stretch_with(step)?.view)
    }

    /// The events of a step, if it is on the tape.
    pub fn events(&self, step: u64) -> Option<&[Event]> {
        let stretch = self.stretch_with(step)?;
        let index = (step - stretch.view.step - 1) as usize;
        let end = *stretch.ends.get(index)?;
        Some(
            &stretch.events[index
                .checked_sub(1)
                .map_or(0, |before| stretch.ends[before])..end],
        )
    }

    /// The bytes held beyond those shared with the view at the cursor.
    pub fn bytes(&self, cursor: &View) -> usize {
        let bytes = |stretch: &Stretch| {
            stretch.view.bytes(Some(cursor))
                + stretch.events.capacity() * size_of::<Event>()
                + stretch.ends.capacity() * size_of::<usize>()
        };
        self.stretches.iter().map(bytes).sum()
    }
}
