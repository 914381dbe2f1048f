//! The distance field equals the oracle's at every cell.

use mazewright_core::{DistanceField, Error, Point, Rules};

use crate::cases::{self, for_seeds, mid_size_maze, small_maze};
use crate::oracle::Oracle;
use crate::sketch::Sketch;

#[test]
fn each_cell_has_its_cheapest_cost() {
    for_seeds(500, |rng| {
        let Sketch { grid, start, .. } = if rng.u8(..25) == 0 {
            mid_size_maze(rng)
        } else {
            small_maze(rng)
        };
        let rules = cases::rules(rng);
        let field = DistanceField::new(&grid, start, rules).unwrap();
        let expected = Oracle { grid: &grid, rules }.costs_from(start);

        // A row and a column beyond the edge, too.
        for point in
            (0..=grid.height()).flat_map(|y| (0..=grid.width()).map(move |x| Point::new(x, y)))
        {
            assert_eq!(
                field.cost(point),
                expected.get(&point).copied(),
                "{point} {rules:?}\n{grid:?}"
            );
        }
        assert_eq!(field.reached() as usize, expected.len());
        assert_eq!(field.cost(field.farthest()), expected.into_values().max());
    });
}

#[test]
fn a_blocked_source_is_an_error() {
    let (grid, point) = (Sketch::read("S#").grid, Point::new(1, 0));
    let refusal = DistanceField::new(&grid, point, Rules::FOUR).err();
    assert_eq!(
        refusal,
        Some(Error::Blocked {
            what: "source",
            point
        })
    );
}
