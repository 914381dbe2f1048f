//! The ranked rules by which readings are scored. `docs/formats.md` repeats the list.

use mazewright_core::Axes;

use super::choose::Candidate;
use super::{Legend, Numbers};
use crate::table::Id;
use crate::{Evidence, Format, Meaning};

/// A reading is taken without a question if it leads every other maze by this many points.
const CLEAR_LEAD: u32 = 30;
/// More than a route is worth against the usual reading: the walls that part two marked ends may
/// well join them, and a test maze often has no route.
const LEAD_TO_WALL_ZERO: u32 = 35;

pub(super) fn lead_needed(best: &Candidate, other: &Candidate) -> u32 {
    let is_marked = best.has_ends && best.placement.is_none();
    if is_marked && zero_is_floor(other) && !zero_is_floor(best) {
        LEAD_TO_WALL_ZERO
    } else {
        CLEAR_LEAD
    }
}

pub(super) struct Rule {
    pub points: u32,
    /// What to tell the user if this rule is what told walls from floor.
    pub evidence: Option<Evidence>,
    pub holds: fn(&Candidate) -> bool,
}

const fn rule(points: u32, evidence: Option<Evidence>, holds: fn(&Candidate) -> bool) -> Rule {
    Rule {
        points,
        evidence,
        holds,
    }
}

/// A reading scores the points of each rule that holds for it. Those under [`CLEAR_LEAD`] cannot
/// decide alone, and the last three only put the choices of a question in order.
pub(super) const RULES: [Rule; 19] = [
    rule(150, Some(Evidence::Format), rooms_agree_on_their_walls),
    rule(110, Some(Evidence::Comment), the_legend_says_so),
    rule(80, None, pairs_list_distinct_cells),
    rule(80, None, the_axes_are_as_the_text_says),
    rule(75, Some(Evidence::Code), the_code_treats_cells_so),
    rule(60, Some(Evidence::Ends), the_stated_ends_are_open),
    rule(55, None, the_counting_is_as_the_text_shows),
    rule(45, Some(Evidence::Custom), minus_one_is_a_programs_wall),
    rule(40, Some(Evidence::Custom), numbers_are_used_as_usual),
    rule(40, Some(Evidence::Corners), the_corners_are_joined),
    rule(35, None, the_axes_are_as_in_the_size_line),
    rule(35, Some(Evidence::Route), the_marked_ends_are_joined),
    rule(35, Some(Evidence::Border), a_way_leads_through_the_border),
    rule(25, Some(Evidence::Border), the_border_is_wall),
    rule(20, Some(Evidence::Route), the_stated_ends_are_joined),
    rule(15, Some(Evidence::Border), the_border_holds_passages),
    rule(1, None, zero_is_floor),
    rule(1, None, the_row_comes_first),
    rule(1, None, the_counting_is_from_one),
];

fn rooms_agree_on_their_walls(it: &Candidate) -> bool {
    it.source.reading.format == Format::RoomWalls
}

fn the_legend_says_so(it: &Candidate) -> bool {
    agrees(&it.legend, &it.source.clues.said)
}

fn pairs_list_distinct_cells(it: &Candidate) -> bool {
    it.source.reading.format == Format::WallList
}

fn the_axes_are_as_the_text_says(it: &Candidate) -> bool {
    it.is_inside() && it.axes() == it.source.clues.ends.axes
}

fn the_code_treats_cells_so(it: &Candidate) -> bool {
    agrees(&it.legend, &it.source.clues.tested)
}

fn the_stated_ends_are_open(it: &Candidate) -> bool {
    it.stated_ends().is_some()
}

/// In a table, -1 may as well be Tiled's empty cell.
fn minus_one_is_a_programs_wall(it: &Candidate) -> bool {
    let minus_one = it.source.table.find_number(-1);
    it.source.reading.format == Format::Array && minus_one.is_some_and(|id| it.legend.is_wall(id))
}

fn numbers_are_used_as_usual(it: &Candidate) -> bool {
    it.legend.numbers == Numbers::Customary
}

fn the_counting_is_as_the_text_shows(it: &Candidate) -> bool {
    it.is_inside() && it.origin() == it.source.clues.ends.origin
}

/// Corners and doors stand in for endpoints only where the input gives none.
fn the_corners_are_joined(it: &Candidate) -> bool {
    !it.has_ends && it.shape.corners_join
}

fn the_axes_are_as_in_the_size_line(it: &Candidate) -> bool {
    it.is_inside() && it.axes() == it.source.clues.ends.size_axes
}

fn the_marked_ends_are_joined(it: &Candidate) -> bool {
    it.placement.is_none() && it.has_route()
}

fn a_way_leads_through_the_border(it: &Candidate) -> bool {
    !it.has_ends && it.shape.has_way_through
}

fn the_border_is_wall(it: &Candidate) -> bool {
    it.shape.has_border
}

/// A maze with no route must not lose to another notation that has one.
fn the_stated_ends_are_joined(it: &Candidate) -> bool {
    it.placement.is_some() && it.has_route()
}

fn the_border_holds_passages(it: &Candidate) -> bool {
    it.shape.has_passages
}

fn zero_is_floor(it: &Candidate) -> bool {
    let zero = it.source.table.find_number(0);
    zero.is_some_and(|id| !it.legend.is_wall(id))
}

fn the_row_comes_first(it: &Candidate) -> bool {
    it.axes() == Some(Axes::RowCol)
}

fn the_counting_is_from_one(it: &Candidate) -> bool {
    it.origin() == Some(1)
}

/// Whether there are claims about symbols, and the legend bears all of them out.
fn agrees(legend: &Legend, claims: &[(Id, Meaning)]) -> bool {
    let bears_out = |&(id, meaning): &(Id, Meaning)| match meaning {
        Meaning::Open => !legend.is_wall(id),
        _ => legend.meaning(id) == Some(meaning),
    };
    !claims.is_empty() && claims.iter().all(bears_out)
}

#[test]
fn the_docs_list_the_same_points() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/formats.md");
    let docs = std::fs::read_to_string(path).unwrap();
    let points = |row: &str| row.strip_prefix("| ")?.split_once(" |")?.0.parse().ok();
    let listed: Vec<u32> = docs.lines().filter_map(points).collect();
    assert_eq!(listed, RULES.map(|rule| rule.points));
}
