//! Random answers in every style, among chatter, against an oracle that shares no code with the checker.

use std::collections::{HashSet, VecDeque};

use fastrand::Rng;
use mazewright_core::{Grid, Point, Rules};
use mazewright_playground::check::{Checker, Grade, Settled, Uncertainty};

/// Row and column.
type Cell = (i32, i32);

const CASES: u64 = 3000;
const WAYS: [Cell; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

struct Maze {
    open: Vec<Vec<bool>>,
    start: Cell,
    goal: Cell,
}

impl Maze {
    fn random(rng: &mut Rng) -> Self {
        let (height, width, border) = (rng.i32(6..12), rng.i32(6..12), rng.i32(0..2));
        let (start, goal) = ((border, border), (height - 1 - border, width - 1 - border));
        let mut is_open = |cell: Cell| {
            let is_inside =
                (start.0..=goal.0).contains(&cell.0) && (start.1..=goal.1).contains(&cell.1);
            cell == start || cell == goal || (is_inside && rng.f32() > 0.3)
        };
        let open = (0..height)
            .map(|row| (0..width).map(|col| is_open((row, col))).collect())
            .collect();
        Self { open, start, goal }
    }

    fn is_open(&self, (row, col): Cell) -> bool {
        self.open
            .get(row as usize)
            .and_then(|row| row.get(col as usize))
            == Some(&true)
    }

    /// Breadth first, or else depth first in a random order.
    fn path(&self, rng: &mut Rng, shortest: bool) -> Option<Vec<Cell>> {
        let (mut paths, mut seen) = (VecDeque::from([vec![self.start]]), HashSet::new());
        loop {
            let path = if shortest {
                paths.pop_front()
            } else {
                paths.pop_back()
            }?;
            let (last, mut ways) = (path[path.len() - 1], WAYS);
            if last == self.goal {
                return Some(path);
            }
            rng.shuffle(&mut ways);
            if seen.insert(last) {
                let next = ways.map(|way| (last.0 + way.0, last.1 + way.1));
                paths.extend(
                    next.into_iter()
                        .filter(|&cell| self.is_open(cell))
                        .map(|cell| [&path[..], &[cell]].concat()),
                );
            }
        }
    }

    fn grade(&self, answer: &str) -> Option<Grade> {
        let weights: Vec<_> = self
            .open
            .iter()
            .flatten()
            .map(|&open| u8::from(open))
            .collect();
        let grid = Grid::from_weights(self.open[0].len() as u32, self.open.len() as u32, &weights)
            .unwrap();
        let [start, goal] =
            [self.start, self.goal].map(|(row, col)| Point::new(col as u32, row as u32));
        let marking = Checker::new(&grid, start, &[goal], Rules::FOUR)
            .unwrap()
            .check(answer, Settled::default());
        marking.ok().map(|marking| marking.outcome)
    }

    fn drawn(
        &self,
        rng: &mut Rng,
        [wall, floor]: [&str; 2],
        mark: impl Fn(Cell) -> Option<String>,
    ) -> String {
        let joint = if floor.trim().is_empty() {
            pick(rng, &["", " "])
        } else {
            pick(rng, &["", " ", "\t", ", "])
        };
        let rows = (0..).zip(&self.open).map(|(row, cells)| {
            let symbols = (0..).zip(cells).map(|(col, &open)| {
                mark((row, col)).unwrap_or(if open { floor } else { wall }.into())
            });
            symbols.collect::<Vec<_>>().join(joint)
        });
        rows.collect::<Vec<_>>().join("\n")
    }
}

fn pick<T: Copy>(rng: &mut Rng, all: &[T]) -> T {
    all[rng.usize(..all.len())]
}

fn way(from: Cell, to: Cell) -> Option<usize> {
    WAYS.iter()
        .position(|&way| way == (to.0 - from.0, to.1 - from.1))
}

fn as_cells(rng: &mut Rng, path: &[Cell]) -> String {
    let shapes = [
        "(R,C)",
        "[R][C]",
        "[R, C]",
        "（R，C）",
        "row=R col=C",
        "R,C",
        "(np.int64(R), np.int64(C))",
        "{\"x\": C, \"y\": R}",
        "Step N: (R, C)",
        "\x1b[32m(R,C)\x1b[0m",
    ];
    let (shape, base, mut path) = (pick(rng, &shapes), rng.i32(0..2), path.to_vec());
    if rng.bool() {
        path.reverse();
    }
    let write = |(step, &(row, col)): (usize, &Cell)| {
        shape
            .replace('R', &(row + base).to_string())
            .replace('C', &(col + base).to_string())
            .replace('N', &step.to_string())
    };
    path.iter()
        .enumerate()
        .map(write)
        .collect::<Vec<_>>()
        .join(pick(rng, &[" ", " -> ", "\n", "→"]))
}

/// A step that is no move is left out.
fn as_moves(rng: &mut Rng, path: &[Cell]) -> String {
    let (names, joint) = pick(
        rng,
        &[
            (["U", "R", "D", "L"], ""),
            (["N", "E", "S", "W"], ", "),
            (["up", "right", "down", "left"], " -> "),
            (
                [
                    "Step #: move up",
                    "Step #: move right",
                    "Step #: move down",
                    "Step #: move left",
                ],
                "\n",
            ),
            (["向上走", "向右走", "向下走", "向左走"], "\n"),
            (["↑", "→", "↓", "←"], ""),
        ],
    );
    let ways = path.windows(2).filter_map(|two| way(two[0], two[1]));
    (1..)
        .zip(ways)
        .map(|(step, way): (u32, _)| names[way].replace('#', &step.to_string()))
        .collect::<Vec<_>>()
        .join(joint)
}

fn as_drawing(rng: &mut Rng, maze: &Maze, path: &[Cell]) -> String {
    let step = |cell| path.iter().position(|&other| other == cell);
    let plain = [
        ["#", " ", "*"],
        ["#", ".", "o"],
        ["1", "0", "2"],
        ["0", "0", "1"],
        ["██", "  ", "<>"],
        ["■", "□", "☆"],
        ["#", " ", "."],
        ["0", "1", "7"],
    ];
    match rng.u8(..4) {
        0 => maze.drawn(rng, ["#", "."], |cell| {
            let next = path.get(step(cell)? + 1).and_then(|&next| way(cell, next));
            Some(next.map_or("G", |way| ["^", ">", "v", "<"][way]).into())
        }),
        1 => maze.drawn(rng, [" -1", "  0"], |cell| {
            Some(format!("{:3}", step(cell)? + 1))
        }),
        _ => {
            let [wall, floor, mark] = pick(rng, &plain);
            maze.drawn(rng, [wall, floor], |cell| step(cell).map(|_| mark.into()))
        }
    }
}

fn among_chatter(rng: &mut Rng, maze: &Maze, answer: &str) -> String {
    let symbols = pick(rng, &[["#", "."], ["1", "0"], ["0", "1"]]);
    let Maze { start, goal, .. } = maze;
    let chatter = [
        format!("Found a path from {start:?} to {goal:?}"),
        format!("Start: {start:?}\nGoal: {goal:?}"),
        format!("Maze size: {} {}", maze.open.len(), maze.open[0].len()),
        format!("The maze:\n{}\n", maze.drawn(rng, symbols, |_| None)),
        format!("Explored {} cells in 0.031 s", rng.u8(..)),
        "Process returned 0 (0x0)   execution time : 0.031 s".into(),
        "Lu".into(),
        "迷宫路径如下：".into(),
        "All right, here we go".into(),
        "----------".into(),
        "2024-05-06 12:30:01 INFO done".into(),
        String::new(),
    ];
    let mut lines: Vec<_> = (0..rng.u8(..5))
        .map(|_| chatter[rng.usize(..chatter.len())].as_str())
        .collect();
    lines.insert(rng.usize(..=lines.len()), answer);
    lines
        .join("\n")
        .replace('\n', pick(rng, &["\n", "\r\n", "\r"]))
}

/// Each seed's maze with a path, and whether that is as short as can be.
fn cases() -> impl Iterator<Item = (Rng, Maze, Vec<Cell>, bool)> {
    (0..CASES).map(Rng::with_seed).map(|mut rng| {
        loop {
            let (maze, shortest) = (Maze::random(&mut rng), rng.bool());
            if let Some(path) = maze.path(&mut rng, shortest) {
                let is_shortest = maze.path(&mut rng, true).unwrap().len() == path.len();
                break (rng, maze, path, is_shortest);
            }
        }
    })
}

fn printed(rng: &mut Rng, maze: &Maze, path: &[Cell]) -> String {
    let answer = match rng.u8(..3) {
        0 => as_cells(rng, path),
        1 => as_moves(rng, path),
        _ => as_drawing(rng, maze, path),
    };
    among_chatter(rng, maze, &answer)
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(6)]
            .join("\n\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n")
    );
}

#[test]
fn a_right_answer_gets_its_grade() {
    let (mut faults, mut floods) = (Vec::new(), 0);
    for (mut rng, maze, path, is_shortest) in cases() {
        let answer = printed(&mut rng, &maze, &path);
        let moves = path.len() as u32 - 1;
        match maze.grade(&answer) {
            Some(Grade::Shortest(own)) if is_shortest && own.moves == moves => {}
            Some(Grade::Legal(own)) if !is_shortest && own.moves == moves => {}
            // A winding path can fill a room, and then it looks like a flood.
            Some(Grade::Unsure {
                doubt: Uncertainty::Marks,
            }) if !is_shortest => floods += 1,
            other => faults.push(format!("{other:?}\n{answer}")),
        }
    }
    assert_none(&faults);
    assert!(floods < CASES / 20, "{floods}");
}

#[test]
fn a_damaged_answer_never_passes() {
    let mut faults = Vec::new();
    for (mut rng, maze, _, _) in cases() {
        // No cell of a shortest path can be spared, in any style.
        let mut path = maze.path(&mut rng, true).unwrap();
        let at = rng.usize(2..path.len() - 2);
        let walls = WAYS.map(|way| (path[at].0 + way.0, path[at].1 + way.1));
        let wall = walls.into_iter().find(|&(row, col)| {
            !maze.is_open((row, col))
                && maze
                    .open
                    .get(row as usize)
                    .is_some_and(|row| (col as usize) < row.len())
        });
        match (rng.u8(..3), wall) {
            (0, Some(wall)) => drop(path.splice(at..at, [path[at], wall])),
            (1, _) => path.truncate(at + 1),
            _ => drop(path.remove(at)),
        }
        let answer = printed(&mut rng, &maze, &path);
        if let Some(grade) = maze.grade(&answer).filter(|grade| grade.passes()) {
            faults.push(format!("{grade:?} {path:?}\n{answer}"));
        }
    }
    assert_none(&faults);
}
