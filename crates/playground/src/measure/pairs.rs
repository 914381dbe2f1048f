//! The queries of a series.

use mazewright_core::{Grid, Point};

/// A start and a goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair {
    /// Where the search begins.
    pub start: Point,
    /// Where it should end.
    pub goal: Point,
    /// The length that a scenario file gives, for eight moves that avoid corners. Between
    /// different cells, 0 says that there is no path.
    pub published: Option<f64>,
}

/// Pairs of different open cells, each as likely as any other, whether or not a path joins them.
/// A seed gives the same pairs on every platform. With fewer than two open cells there are none.
pub fn random_pairs(grid: &Grid, count: u32, seed: u32) -> Vec<Pair> {
    let open = grid.open_count();
    if open < 2 {
        return Vec::new();
    }
    let open_columns = |y: u32| (0..).zip(grid.row(y)).filter(|&(_, &w)| w != Grid::WALL);
    let open_above: Vec<u32> = (0..grid.height())
        .scan(0, |total, y| {
            Some(std::mem::replace(
                total,
                *total + open_columns(y).count() as u32,
            ))
        })
        .collect();
    let open_cell = |place: u32| {
        let y = open_above.partition_point(|&above| above <= place) - 1;
        let (x, _) = open_columns(y as u32).nth((place - open_above[y]) as usize)?;
        Some(Point::new(x, y as u32))
    };
    let mut random = fastrand::Rng::with_seed(seed.into());
    (0..count)
        .filter_map(|_| {
            let first = random.u32(..open);
            Some(Pair {
                start: open_cell(first)?,
                goal: open_cell((first + random.u32(1..open)) % open)?,
                published: None,
            })
        })
        .collect()
}
