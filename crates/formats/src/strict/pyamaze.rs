//! pyamaze's CSV: the heading `cell,E,W,N,S`, then a line such as `"(1, 2)",1,0,0,1` for each room.
//! Rooms are (row, column) from 1, and a 1 is an open side.

use mazewright_core::{Grid, Maze, Point};

use crate::error::check_size;
use crate::input::Input;
use crate::table::{canonical, is_among};
use crate::{Format, Imported, ReadError, ReadOptions, Reading};

/// Room for a title.
const MOST_LINES_BEFORE: usize = 8;

/// The names of each side, and the step across it.
const SIDES: [(&str, [i32; 2]); 4] = [
    ("e east", [1, 0]),
    ("w west", [-1, 0]),
    ("n north", [0, -1]),
    ("s south", [0, 1]),
];

struct Room {
    line: u32,
    /// Its cell in the maze.
    centre: Point,
    /// In the order of the heading.
    is_open: [bool; 4],
}

/// Whatever separates and quotes them.
fn words(line: &str) -> impl DoubleEndedIterator<Item = &str> {
    let words = line.split(|c: char| c.is_whitespace() || ",;|\"'()[]".contains(c));
    words.filter(|word| !word.is_empty())
}

/// The heading's place among the lines, and the step across the side in each column.
fn heading(text: &str) -> Option<(usize, Vec<[i32; 2]>)> {
    let steps = |line| {
        let mut words = words(line);
        words.next().filter(|word| is_among(word, "cell"))?;
        let step = |word| Some(SIDES.iter().find(|(names, _)| is_among(word, names))?.1);
        let steps: Vec<_> = words.take(5).map(step).collect::<Option<_>>()?;
        (steps.len() == 4 && SIDES.iter().all(|(_, step)| steps.contains(step))).then_some(steps)
    };
    let mut opening = text.lines().take(MOST_LINES_BEFORE).enumerate();
    opening.find_map(|(place, line)| Some((place, steps(line)?)))
}

pub(crate) fn recognise(input: &Input) -> bool {
    heading(input.plain()).is_some()
}

fn invalid(line: u32, field: &'static str) -> ReadError {
    ReadError::Invalid {
        format: Format::Pyamaze,
        line,
        field,
    }
}

fn room(line: u32, text: &str) -> Result<Room, ReadError> {
    // pandas puts a row number first.
    let words: Vec<String> = words(text).take(8).map(canonical).collect();
    let is_numbered = words.len() == 7 && !text.trim_start_matches(['"', '\'']).starts_with('(');
    let [row, column, sides @ ..] = &words[usize::from(is_numbered)..] else {
        return Err(invalid(line, "cell"));
    };
    let middle = |number: &str| {
        let number = number.parse::<u32>().ok().filter(|&number| number > 0);
        Ok(number.ok_or(invalid(line, "cell"))?.saturating_mul(2) - 1)
    };
    let is_open = |side: &String| match &**side {
        "1" | "true" => Some(true),
        "0" | "false" => Some(false),
        _ => None,
    };
    let sides: Option<Vec<bool>> = sides.iter().map(is_open).collect();
    Ok(Room {
        line,
        centre: Point::new(middle(column)?, middle(row)?),
        is_open: (sides.and_then(|sides| sides.try_into().ok())).ok_or(invalid(line, "E,W,N,S"))?,
    })
}

pub(crate) fn read(input: &Input, _: &ReadOptions) -> Result<Imported, ReadError> {
    let (heading, steps) = heading(input.plain()).ok_or(invalid(1, "cell,E,W,N,S"))?;
    let mut reading = Reading::new(Format::Pyamaze);
    let mut rooms = Vec::new();
    for (line, text) in (1..).zip(input.plain().lines()) {
        let Some(first) = words(text).next() else {
            continue;
        };
        // A room whose line is taken for a note is missed below.
        if line as usize > heading + 1 && first.starts_with(|c: char| c.is_ascii_digit()) {
            rooms.push(room(line, text)?);
        } else if line as usize != heading + 1 {
            reading.skipped_lines.push(line);
        }
    }
    let side = |of: fn(&Room) -> u32| {
        rooms
            .iter()
            .map(of)
            .max()
            .map_or(0, |last| last as usize + 1)
    };
    let (width, height) = (side(|room| room.centre.x), side(|room| room.centre.y));
    let (width, height) = (width.saturating_add(1), height.saturating_add(1));
    check_size(width, height)?;
    rooms.sort_by_key(|room| (room.centre.y, room.centre.x));
    check_each_room_once(&rooms, width as u32 / 2, height as u32 / 2)?;

    let mut cells: Vec<Option<bool>> = vec![None; width * height];
    for room in &rooms {
        let centre = room.centre.y as usize * width + room.centre.x as usize;
        cells[centre] = Some(true);
        for (&[dx, dy], is_open) in steps.iter().zip(room.is_open) {
            let side = centre.wrapping_add_signed((dy * width as i32 + dx) as isize);
            if *cells[side].get_or_insert(is_open) != is_open {
                return Err(ReadError::OneSidedWall { line: room.line });
            }
        }
    }
    let weights: Vec<u8> = cells
        .iter()
        .map(|&cell| u8::from(cell == Some(true)))
        .collect();
    let grid = Grid::from_weights(width as u32, height as u32, &weights);
    Ok(Imported {
        maze: Maze {
            grid: grid.map_err(|_| ReadError::NoMaze)?,
            start: None,
            goals: Vec::new(),
        },
        reading,
        setup: None,
    })
}

/// The rooms are in reading order.
fn check_each_room_once(rooms: &[Room], columns: u32, rows: u32) -> Result<(), ReadError> {
    if let Some(pair) = rooms
        .windows(2)
        .find(|pair| pair[0].centre == pair[1].centre)
    {
        return Err(invalid(pair[1].line, "cell"));
    }
    let place = |at: u32| (at / columns + 1, at % columns + 1);
    let is_there = |at: u32| {
        let room = rooms.get(at as usize);
        room.is_some_and(|room| (room.centre.y / 2 + 1, room.centre.x / 2 + 1) == place(at))
    };
    match (0..columns * rows).find(|&at| !is_there(at)).map(place) {
        Some((row, column)) => Err(ReadError::MissingRoom { row, column }),
        None if rooms.is_empty() => Err(ReadError::NoMaze),
        None => Ok(()),
    }
}
