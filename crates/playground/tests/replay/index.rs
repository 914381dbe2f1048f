use mazewright_core::{Algorithm, Grid, Maze, Options, Point, Rules};
use mazewright_playground::{Document, MazeData, Outcome, Race, Region};

use crate::cases::{race, settle, sketch, strewn, textbook, viewport};

fn indexed(maze: &Maze) -> Race {
    race(maze, &[Options::new(Algorithm::Index, Rules::FOUR)])
}

#[test]
fn a_build_shows_its_progress_and_holds_up_no_other_pane() {
    let panes =
        [Algorithm::Index, Algorithm::Bfs].map(|algorithm| Options::new(algorithm, Rules::FOUR));
    let (mut race, mut shares) = (race(&strewn().0, &panes), Vec::new());
    let mut rival = Outcome::Running;
    while let [waiting, other] = &race.verdicts()[..]
        && let Some(share) = waiting.building
    {
        assert_eq!(waiting.status, Outcome::Running);
        rival = other.status;
        shares.push(share);
        race.work().unwrap();
    }
    assert!(shares.len() > 100 && shares.is_sorted());
    assert_eq!(rival, Outcome::Found);

    let frame = settle(&mut race);
    let verdicts = race.verdicts();
    assert_eq!(verdicts[0].cost, verdicts[1].cost);
    assert_eq!(frame.panes[0].step, verdicts[0].steps);
}

#[test]
fn only_a_maze_not_seen_lately_is_built_again() {
    let mut document = Document::new(MazeData::from(&textbook())).unwrap();
    let mut race = indexed(&textbook());
    settle(&mut race);
    document.take_patch();
    let mut drag_to = |x, y| {
        document.revert();
        document.set_goal(0, Point::new(x, y)).unwrap();
        race.patch(document.take_patch().unwrap()).unwrap();
        let builds = race.verdicts()[0].building.is_some();
        settle(&mut race);
        (builds, race.verdicts()[0].moves.unwrap())
    };
    assert_eq!(drag_to(2, 1), (false, 1));
    // The goal clears the wall that it is over, until it moves on.
    assert_eq!(drag_to(3, 1), (true, 2));
    assert_eq!(drag_to(1, 3), (false, 2));
}

#[test]
fn on_weights_it_has_landmarks_and_replays_the_search_that_they_guide() {
    let mut maze = textbook();
    maze.grid.set(Point::new(2, 1), Grid::FLOOR + 1).unwrap();
    let (mut race, mut plain) = (indexed(&maze), race(&maze, &[Options::default()]));
    settle(&mut race);
    settle(&mut plain);
    let verdict = &race.verdicts()[0];
    assert_eq!(verdict.status, Outcome::Found);
    assert_eq!(verdict.cost, plain.verdicts()[0].cost);
    let summary = verdict.index.unwrap();
    assert!(summary.corners == 0 && summary.landmarks > 0);
    let graph = race.index_graph(0, viewport(0).region).unwrap();
    assert_eq!(graph.landmarks.len() as u32, summary.landmarks);
    assert!(graph.landmarks.iter().all(|&it| maze.grid.is_open(it)));
}

#[test]
fn the_graph_of_a_pillar_is_the_square_round_it() {
    let mut race = indexed(&sketch("S.... ..... ..#.. ..... ....G"));
    let whole = viewport(0).region;
    assert!(race.index_graph(0, whole).unwrap().corners.is_empty());
    settle(&mut race);

    let graph = race.index_graph(0, whole).unwrap();
    let mut lines: Vec<_> = graph
        .lines
        .iter()
        .map(|[from, to]| [from.x, from.y, to.x, to.y])
        .collect();
    lines.sort_unstable();
    assert_eq!(
        lines,
        [[1, 1, 1, 3], [1, 1, 3, 1], [1, 3, 3, 3], [3, 1, 3, 3]]
    );

    let part = race
        .index_graph(
            0,
            Region {
                x: 2,
                y: 2,
                ..whole
            },
        )
        .unwrap();
    assert_eq!(
        (part.corners, part.lines.len()),
        (vec![Point::new(3, 3)], 2)
    );
}
