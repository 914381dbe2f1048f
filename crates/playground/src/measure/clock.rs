//! The caller's clock, and how to time work that is shorter than its tick.

/// A batch lasts this many ticks, so that the clock is wrong by at most 5%.
const TICKS_A_BATCH: f64 = 20.0;
/// Browsers that resist fingerprinting tick so slowly that 20 ticks would take seconds.
const LONGEST_BATCH_MS: f64 = 100.0;

/// A source of time in milliseconds.
pub struct Clock {
    now: Box<dyn Fn() -> f64>,
    tick: f64,
}

impl Clock {
    /// Takes a function that never runs backwards, and watches it to learn how finely it ticks.
    pub fn new(now: impl Fn() -> f64 + 'static) -> Self {
        let next_tick = || {
            let before = now();
            loop {
                let passed = now() - before;
                if passed > 0.0 {
                    return passed;
                }
            }
        };
        let tick = next_tick().min(next_tick()).min(next_tick());
        Self {
            now: Box::new(now),
            tick,
        }
    }

    pub(super) fn now(&self) -> f64 {
        (self.now)()
    }

    /// The length of a batch that lasts `at_least` milliseconds and that this clock can time.
    pub(super) fn batch_length(&self, at_least: f64) -> f64 {
        (self.tick * TICKS_A_BATCH).clamp(at_least, LONGEST_BATCH_MS)
    }

    /// Repeats `work` for `length` milliseconds or a little more, and gives the time of one go.
    pub(super) fn time_batch<E>(
        &self,
        length: f64,
        mut work: impl FnMut() -> Result<(), E>,
    ) -> Result<f64, E> {
        let began = self.now();
        let mut done = 0_u32;
        loop {
            // Reading the clock can cost as much as a tiny search, so it is read ever more rarely.
            let more = 1 + done / 8;
            for _ in 0..more {
                work()?;
            }
            done += more;
            let passed = self.now() - began;
            if passed >= length {
                return Ok(passed / f64::from(done));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{cell::Cell, convert::Infallible, rc::Rc};

    use super::*;

    #[test]
    fn work_far_shorter_than_a_tick_is_timed_within_five_percent() {
        for tick in [0.005, 0.1, 1.0] {
            for work in [0.000_3, 0.02, 7.0] {
                let time = Rc::new(Cell::new(0.37_f64));
                let seen = Rc::clone(&time);
                let clock = Clock::new(move || {
                    seen.set(seen.get() + 0.000_01);
                    (seen.get() / tick).floor() * tick
                });
                let Ok(measured) = clock.time_batch(clock.batch_length(0.1), || {
                    time.set(time.get() + work);
                    Ok::<(), Infallible>(())
                });
                let error = (measured / work - 1.0).abs();
                assert!(error <= 0.055, "{work} ms read as {measured}, tick {tick}");
            }
        }
    }
}
