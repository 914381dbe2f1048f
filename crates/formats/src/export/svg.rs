//! A worksheet. One unit is a hundredth of a cell, so that every number is whole.

use std::fmt::{self, Write};

use mazewright_core::{Grid, Maze, Point};

use super::ExportOptions;
use super::figures::{self, Figure, Outline, Stroke};
use super::plane::{CELL, Plane};
use super::style::{FLOOR, RULE, RULER_INK, SHADES, WALL, shade};

/// Beyond this many cells a side, rules and numbers would be too small to read on a page.
const MAX_DETAILED_SIDE: u32 = 64;
/// The room above and to the left for the numbers of the columns and rows.
const RULER: i64 = 60;
/// Beyond this many, a hexagon is a speck, and a run of them is drawn as one strip.
const MAX_HEXAGON_SIDE: u32 = 512;

pub(super) fn write(maze: &Maze, options: &ExportOptions) -> String {
    Worksheet { maze, options }.to_string()
}

struct Worksheet<'a> {
    maze: &'a Maze,
    options: &'a ExportOptions<'a>,
}

impl fmt::Display for Worksheet<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (grid, title) = (&self.maze.grid, self.options.title);
        let plane = Plane::new(grid, self.options.rules);
        let [width, height] = plane.size();
        let is_detailed = grid.width().max(grid.height()) <= MAX_DETAILED_SIDE;
        let margin = width.max(height) / 25;
        let left = margin + if is_detailed { RULER } else { 0 };
        let top = left + if title.is_empty() { 0 } else { margin * 2 };
        let (full_width, full_height) = (left + width + margin, top + height + margin);
        // It fits both A4 and Letter.
        let printed_width = (180 * full_width / full_width.max(full_height * 180 / 250)).max(1);
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{printed_width}mm" viewBox="-{left} -{top} {full_width} {full_height}" font-family="sans-serif" text-anchor="middle">"#
        )?;
        writeln!(
            f,
            r##"<rect x="-{left}" y="-{top}" width="{full_width}" height="{full_height}" fill="#{FLOOR:06x}"/>"##
        )?;
        if !title.is_empty() {
            let size = margin.min(full_width / title.chars().count() as i64).max(1);
            write!(
                f,
                r#"<text x="{}" y="-{left}" font-size="{size}">"#,
                width / 2
            )?;
            escape(title, f)?;
            f.write_str("</text>\n")?;
        }
        for (index, &colour) in SHADES.iter().enumerate().filter(|_| grid.is_weighted()) {
            fill(
                grid,
                plane,
                colour,
                &|weight| weight > Grid::FLOOR && shade(weight) == index,
                f,
            )?;
        }
        if is_detailed {
            rulers(grid, plane, f)?;
            details(grid, plane, f)?;
        }
        fill(grid, plane, WALL, &|weight| weight == Grid::WALL, f)?;
        let mut outcome = Ok(());
        figures::draw(self.maze, self.options, &mut |shape, colour| {
            outcome = outcome.and_then(|()| figure(&shape, colour, f));
        });
        outcome?;
        f.write_str("</svg>\n")
    }
}

fn figure(figure: &Figure, colour: u32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let fill = format_args!(r##"fill="#{colour:06x}""##);
    match *figure {
        Figure::Patch(Outline::Disc, [x, y], r) => {
            writeln!(f, r#"<circle {fill} cx="{x}" cy="{y}" r="{r}"/>"#)
        }
        Figure::Patch(Outline::Diamond, [x, y], r) => {
            writeln!(
                f,
                r#"<path {fill} d="M{x} {y}m0-{r}l{r} {r}-{r} {r}-{r}-{r}z"/>"#
            )
        }
        Figure::Patch(Outline::Square, [x, y], r) => {
            let (x, y, side) = (x - r, y - r, r * 2);
            writeln!(
                f,
                r#"<rect {fill} x="{x}" y="{y}" width="{side}" height="{side}" rx="6"/>"#
            )
        }
        Figure::Label(text, [x, y], size) => {
            let y = y + size * 7 / 20 - i64::from(text == "g") * size / 6;
            writeln!(
                f,
                r#"<text {fill} x="{x}" y="{y}" font-size="{size}" font-weight="bold">{text}</text>"#
            )
        }
        Figure::Line(stroke, places, width) => {
            write!(
                f,
                r##"<polyline fill="none" stroke="#{colour:06x}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round" "##
            )?;
            if stroke == Stroke::Dotted {
                write!(f, r#"stroke-dasharray="1 {}" "#, width * 2)?;
            }
            f.write_str("points=\"")?;
            places.iter().try_for_each(|[x, y]| write!(f, "{x},{y} "))?;
            f.write_str("\"/>\n")
        }
    }
}

/// The outlines of the hexagons that pass a test.
fn hexagons(
    grid: &Grid,
    plane: Plane,
    test: &dyn Fn(u8) -> bool,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let corners = plane.corners();
    let side = |it: &[[i64; 2]]| format!("l{} {}", it[1][0] - it[0][0], it[1][1] - it[0][1]);
    let outline: String = corners.windows(2).map(side).collect();
    let is_strip = plane.lines.max(plane.line_length) > MAX_HEXAGON_SIDE;
    for line in 0..plane.lines {
        let cells: Vec<Point> = (0..plane.line_length)
            .map(|it| plane.cell(line, it))
            .collect();
        let passes = |cell: &Point| test(grid.weight(*cell));
        let runs = cells.chunk_by(|a, b| is_strip && passes(a) == passes(b));
        for run in runs.filter(|run| passes(&run[0])) {
            let [x, y] = plane.centre(run[0]);
            if is_strip {
                let [dx, dy] = plane.oriented([CELL / 2, 44]);
                let [width, height] = plane.oriented([run.len() as i64 * CELL, 88]);
                write!(f, "M{} {}h{width}v{height}h-{width}z", x - dx, y - dy)?;
            } else {
                write!(f, "M{} {}{outline}z", x + corners[0][0], y + corners[0][1])?;
            }
        }
    }
    Ok(())
}

/// One shape for all the cells that pass a test. Squares are drawn by their runs.
fn fill(
    grid: &Grid,
    plane: Plane,
    colour: u32,
    test: &dyn Fn(u8) -> bool,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    if plane.hex.is_some() {
        write!(f, r##"<path fill="#{colour:06x}" d=""##)?;
        hexagons(grid, plane, test, f)?;
        return f.write_str("\"/>\n");
    }
    write!(
        f,
        r##"<path fill="#{colour:06x}" transform="scale(100)" shape-rendering="crispEdges" d=""##
    )?;
    for (y, row) in grid.rows().enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|&a, &b| test(a) == test(b)) {
            let length = run.len();
            if test(run[0]) {
                write!(f, "M{x} {y}h{length}v1h-{length}z")?;
            }
            x += length;
        }
    }
    f.write_str("\"/>\n")
}

/// The number of each column and row, from 0.
fn rulers(grid: &Grid, plane: Plane, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(f, r##"<g fill="#{RULER_INK:06x}" font-size="42">"##)?;
    for column in 0..grid.width() {
        let [x, _] = plane.centre(Point::new(column, 0));
        write!(f, r#"<text x="{x}" y="-18">{column}</text>"#)?;
    }
    for row in 0..grid.height() {
        let [_, y] = plane.centre(Point::new(0, row));
        write!(f, r#"<text x="-34" y="{}">{row}</text>"#, y + 15)?;
    }
    f.write_str("</g>\n")
}

/// Rules between the cells, and the weights in them.
fn details(grid: &Grid, plane: Plane, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(
        f,
        r##"<path fill="none" stroke="#{RULE:06x}" stroke-width="3" d=""##
    )?;
    if plane.hex.is_some() {
        hexagons(grid, plane, &|weight| weight != Grid::WALL, f)?;
    } else {
        (0..=grid.width()).try_for_each(|x| write!(f, "M{} 0v{}", x * 100, grid.height() * 100))?;
        (0..=grid.height()).try_for_each(|y| write!(f, "M0 {}h{}", y * 100, grid.width() * 100))?;
    }
    f.write_str("\"/>\n")?;
    for (row, y) in grid.rows().zip(0..) {
        for (weight, x) in row
            .iter()
            .zip(0..)
            .filter(|(weight, _)| **weight > Grid::FLOOR)
        {
            let cell = Point::new(x, y);
            let [x, y] = plane.centre(cell);
            // A feature leaves only a corner free.
            let (x, y, size) = match grid.feature(cell) {
                Some(_) => (x + 39, y + 48, 17),
                None => (x, y + 16, 44),
            };
            writeln!(
                f,
                r#"<text x="{x}" y="{y}" font-size="{size}">{weight}</text>"#
            )?;
        }
    }
    Ok(())
}

fn escape(text: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    text.chars().try_for_each(|character| match character {
        '&' | '<' | '>' => write!(f, "&#{};", character as u32),
        // XML has no way to write most of these, and a terminal would obey the rest.
        '\0'..' ' | '\u{7f}'..='\u{9f}' | '\u{fffe}' | '\u{ffff}' => f.write_char(' '),
        _ => f.write_char(character),
    })
}
