//! What repeated measurements say, and when two of them differ.

/// Memory layout and processor state shift all of a run's samples together, which their spread
/// cannot show. So spreads must be apart by this factor before they count as different.
const MARGIN: f64 = 1.1;
/// One or two samples have no spread to speak of.
const MARGIN_OF_FEW_SAMPLES: f64 = 2.0;

/// The time of one search, in microseconds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Timing {
    /// The middle sample.
    pub median: f64,
    /// The quickest sample. Other work on the machine only ever adds time.
    pub low: f64,
    /// The upper quartile of the samples.
    pub high: f64,
    /// How many samples there were.
    pub samples: u32,
}

impl Timing {
    /// Sums up some samples, unless there are none.
    pub fn of(samples: &[f64]) -> Option<Self> {
        let sorted = Sorted::new(samples.to_vec())?;
        Some(Self {
            median: sorted.quantile(0.5),
            low: sorted.quantile(0.0),
            high: sorted.quantile(0.75),
            samples: samples.len() as u32,
        })
    }

    /// The distance from `low` to `high`, as a share of the median.
    pub fn spread(&self) -> f64 {
        (self.high - self.low) / self.median
    }

    /// Whether this is quicker by more than noise explains. If neither beats the other, they tie.
    pub fn beats(&self, other: &Self) -> bool {
        let few = self.samples.min(other.samples) < 3;
        self.high * if few { MARGIN_OF_FEW_SAMPLES } else { MARGIN } < other.low
    }
}

/// At least one time, in rising order.
pub(super) struct Sorted(Vec<f64>);

impl Sorted {
    pub fn new(mut times: Vec<f64>) -> Option<Self> {
        times.sort_unstable_by(f64::total_cmp);
        (!times.is_empty()).then_some(Self(times))
    }

    /// The time that this share of the others lie below, interpolated.
    pub fn quantile(&self, share: f64) -> f64 {
        let place = share * (self.0.len() - 1) as f64;
        let (below, above) = (self.0[place as usize], self.0[place.ceil() as usize]);
        below + (above - below) * place.fract()
    }
}
