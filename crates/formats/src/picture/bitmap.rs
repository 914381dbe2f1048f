//! A rectangle of tones, and measurements of it.

use std::ops::Range;

use super::tones::Tone;
use crate::table::ring;

pub(super) struct Bitmap {
    pub width: usize,
    pub height: usize,
    pub tones: Vec<Tone>,
}

impl Bitmap {
    pub fn at(&self, x: usize, y: usize) -> Tone {
        self.tones[y * self.width + x]
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, Tone> {
        self.tones.chunks(self.width)
    }

    /// The pixels where the given columns and rows cross.
    pub fn sample(&self, columns: &[usize], rows: &[usize]) -> Self {
        let mut tones = Vec::with_capacity(columns.len() * rows.len());
        for &y in rows {
            let row = &self.tones[y * self.width..][..self.width];
            tones.extend(columns.iter().map(|&x| row[x]));
        }
        Self {
            width: columns.len(),
            height: rows.len(),
            tones,
        }
    }

    pub fn crop(&self, columns: Range<usize>, rows: Range<usize>) -> Self {
        self.sample(&columns.collect::<Vec<_>>(), &rows.collect::<Vec<_>>())
    }

    fn inked_rows(&self, ink: Tone) -> Vec<bool> {
        self.rows().map(|row| row.contains(&ink)).collect()
    }

    fn inked_columns(&self, ink: Tone, rows: Range<usize>) -> Vec<bool> {
        let mut inked = vec![false; self.width];
        for row in self.rows().take(rows.end).skip(rows.start) {
            inked
                .iter_mut()
                .zip(row)
                .for_each(|(inked, &tone)| *inked |= tone == ink);
        }
        inked
    }

    /// The columns and rows from the first with a tone to the last.
    pub fn bounds(&self, ink: Tone) -> Option<(Range<usize>, Range<usize>)> {
        let extent = |inked: &[bool]| {
            Some(
                inked.iter().position(|&inked| inked)?..inked.iter().rposition(|&inked| inked)? + 1,
            )
        };
        let rows = extent(&self.inked_rows(ink))?;
        Some((extent(&self.inked_columns(ink, rows.clone()))?, rows))
    }

    /// What is drawn in a tone, without the margin, and without captions if it has a wall round it.
    pub fn drawing(&self, ink: Tone) -> Option<Self> {
        let rows = longest_run(&self.inked_rows(ink))?;
        let main = self.crop(longest_run(&self.inked_columns(ink, rows.clone()))?, rows);
        let (columns, rows) = self.bounds(ink)?;
        let is_most = main.tones.len() * 2 > columns.len() * rows.len();
        Some(
            if main.tones.len() == columns.len() * rows.len() || is_most && main.is_walled(ink) {
                main
            } else {
                self.crop(columns, rows)
            },
        )
    }

    /// Whether the edge is mostly of one tone, around something else.
    pub fn is_walled(&self, ink: Tone) -> bool {
        let (width, height) = (self.width, self.height);
        // Blur can leave the outermost pixels patchy.
        let is_inked = |index: usize| {
            let (x, y) = (index % width, index / width);
            self.tones[index] == ink
                || width.min(height) > 40
                    && self.at(x.clamp(1, width - 2), y.clamp(1, height - 2)) == ink
        };
        let ring = ring(width, height);
        ring.iter().filter(|&&index| is_inked(index)).count() * 3 >= ring.len() * 2
            && self.tones.iter().any(|&tone| tone != ink)
    }

    /// The number of places on the edge that are not of a tone.
    pub fn doors(&self, ink: Tone) -> usize {
        ring(self.width, self.height)
            .into_iter()
            .filter(|&index| self.tones[index] != ink)
            .count()
    }

    /// The commonest length of a run of a tone, which in a maze is its thickness.
    pub fn usual_run(&self, tone: Tone) -> usize {
        let mut counts = vec![0_u32; self.width + 1];
        for row in self.rows().step_by((self.height / 400) | 1) {
            for run in row.chunk_by(|a, b| a == b).filter(|run| run[0] == tone) {
                counts[run.len()] += 1;
            }
        }
        (1..=self.width)
            .rev()
            .max_by_key(|&length| counts[length])
            .unwrap_or(1)
    }
}

/// The stretches in which a flag is set.
pub(super) fn runs(flags: &[bool]) -> Vec<Range<usize>> {
    let mut runs = Vec::new();
    let mut start = 0;
    for run in flags.chunk_by(|a, b| a == b) {
        if run[0] {
            runs.push(start..start + run.len());
        }
        start += run.len();
    }
    runs
}

fn longest_run(flags: &[bool]) -> Option<Range<usize>> {
    runs(flags).into_iter().max_by_key(ExactSizeIterator::len)
}
