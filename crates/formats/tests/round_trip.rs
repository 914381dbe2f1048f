//! Export then import is the identity for all that a format holds, and no input panics.

mod support;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use mazewright_core::{
    Algorithm, Corners, Direction, Feature, Generator, Grid, Hand, Heuristic, Hex, MarkOn, Maze,
    Moves, Options, Order, Point, Recipe, Rules, Ties, Visit, generate,
};
use mazewright_formats::{
    ExportFormat, ExportOptions, Loss, ReadError, ReadOptions, SavedLanguage, SavedProgram, Setup,
    export, read, read_pixels, read_text, to_file, to_link,
};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use support::featured::{any_rules, featured_maze};
use support::{testdata, walls};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Small and thin sizes are the likeliest to be mistaken for something else.
fn mazes() -> impl Strategy<Value = Maze> {
    let side = || prop_oneof![1..4_u32, 1..14_u32];
    (
        side(),
        side(),
        0..=4_u8,
        prop_oneof![Just(1_u8), Just(2), Just(9), Just(255)],
        any::<u64>(),
    )
        .prop_map(|(width, height, quarters, heaviest, seed)| {
            let mut random = fastrand::Rng::with_seed(seed);
            let grid = Grid::from_rows(width, height, |_, row| {
                row.fill_with(|| {
                    if random.u8(..4) < quarters {
                        0
                    } else {
                        random.u8(1..=heaviest)
                    }
                });
            })
            .unwrap();
            let open: Vec<Point> = (0..width * height)
                .map(|at| Point::new(at % width, at / width))
                .filter(|&point| grid.is_open(point))
                .collect();
            let start = random.choice(&open).copied().filter(|_| random.u8(..4) > 0);
            let share = random.usize(..3);
            let goals = open
                .iter()
                .copied()
                .filter(|_| random.usize(..open.len()) < share)
                .collect();
            Maze {
                grid,
                starts: Vec::from_iter(start),
                goals,
            }
        })
}

fn any_order(random: &mut fastrand::Rng) -> Order {
    let mut directions = Order::default().with_diagonals();
    let listed = &mut directions[..if random.bool() { 4 } else { 8 }];
    random.shuffle(listed);
    Order::new(listed).unwrap()
}

fn programs() -> impl Strategy<Value = SavedProgram> {
    use SavedLanguage::{C, Cpp, Other, Python};
    let text = || "(?s).{0,20}";
    (
        prop::sample::select(vec![C, Cpp, Python, Other]),
        [text(), text(), text()],
        prop::collection::vec((text(), text()), 0..3),
    )
        .prop_map(|(language, [source, input, log], files)| SavedProgram {
            language,
            source,
            input,
            log,
            files,
        })
}

fn setups() -> impl Strategy<Value = Setup> {
    (
        ".{0,12}",
        prop::collection::vec((".{0,4}", ".{0,6}"), 0..3),
        prop::option::of(programs()),
        any::<u64>(),
    )
        .prop_map(|(name, view, program, seed)| {
            let mut random = fastrand::Rng::with_seed(seed);
            let mut rules = random.choice(Rules::ALL).unwrap();
            if random.bool() {
                rules.diagonal_cost = (1.0 + random.f64()).try_into().unwrap();
            }
            let pane = |_| Options {
                algorithm: Algorithm::ALL
                    .get(random.usize(..=Algorithm::ALL.len()))
                    .copied(),
                rules,
                order: any_order(&mut random),
                heuristic: Heuristic::ALL
                    .get(random.usize(..=Heuristic::ALL.len()))
                    .copied(),
                heuristic_weight: f64::from(random.u32(..=100_000)) / 100.0,
                mark: *random.choice(MarkOn::ALL).unwrap(),
                ties: *random.choice(Ties::ALL).unwrap(),
                hand: *random.choice(Hand::ALL).unwrap(),
                max_steps: random.bool().then(|| random.u64(..)),
            };
            Setup {
                name,
                rules,
                panes: (0..seed % 5).map(pane).collect(),
                view,
                step: seed >> (seed % 64),
                program,
            }
        })
}

/// The ways in which a link's fragment comes out of a message.
fn delivered(link: &str) -> Vec<String> {
    let escape = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    let (head, tail) = link.split_at(link.floor_char_boundary(link.len() - 5));
    let mut fragments = vec![
        link.replace('~', "%7E"),
        link.replace('~', "%7e").replace('.', "%2E"),
        link.replace('-', "%2D").replace('_', "%5F"),
        link.replace('&', "&amp;"),
        escape(link),
        escape(&escape(link)) + ".",
        format!("{head}\r\n{tail}"),
        format!("{head}%20{tail}"),
        format!("{link} or https://localhost/#{LINK}"),
    ];
    let endings = ". ) ). , ! ? ; : ' \" > ] * _ __ - --- = & 。 ， ） 」 ！ … 请看";
    for ending in endings.split(' ') {
        fragments.extend([ending, &escape(ending)].map(|ending| format!("{link}{ending}")));
    }
    let address = |fragment: &str| format!("https://localhost/maze/#{fragment}");
    let quoted = [
        ("(", ")."),
        ("<", ">"),
        ("“", "”"),
        ("（", "）"),
        ("`", "`"),
    ]
    .map(|(open, close)| format!("{open}{}{close}", address(link)));
    let plain = fragments.iter().map(|fragment| address(fragment));
    plain.chain(quoted).collect()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn text_formats_keep_all_but_what_they_say_they_lose(maze in mazes()) {
        use ExportFormat::{Ascii, C, Csv, Java, Map, Python};
        for format in [C, Java, Python, Ascii, Csv, Map] {
            let exported = export(&maze, format, &ExportOptions::default());
            let text = String::from_utf8(exported.bytes).unwrap();
            let back = read_text(&text, &ReadOptions::default()).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?.maze;
            prop_assert_eq!(walls(&back.grid), walls(&maze.grid), "\n{}", text);
            let loses = |losses: &[Loss]| losses.iter().any(|loss| exported.lost.contains(loss));
            let weights_lost = loses(&[Loss::Weights, Loss::HeavyWeights, Loss::WeightsUnderEnds]);
            prop_assert_eq!(back.grid != maze.grid, weights_lost, "\n{}", text);
            let ends_lost = loses(&[Loss::Ends, Loss::GoalOnStart]);
            prop_assert_eq!((back.start(), &back.goals) != (maze.start(), &maze.goals), ends_lost, "\n{}", text);
        }
    }

    #[test]
    fn the_default_format_and_svg_keep_the_whole_maze(maze in mazes(), title in ".{0,8}") {
        for format in [ExportFormat::default_for(&maze), ExportFormat::Svg] {
            let exported = export(&maze, format, &ExportOptions { title: &title, ..ExportOptions::default() });
            let back = read(&exported.bytes, &ReadOptions::default()).map(|back| back.maze);
            prop_assert_eq!((back, exported.lost), (Ok(maze.clone()), vec![]), "\n{}", String::from_utf8_lossy(&exported.bytes));
        }
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn pictures_carry_the_maze_its_name_and_rules_and_no_path(maze in mazes(), setup in setups()) {
        let options = ExportOptions { path: &maze.goals, title: &setup.name, rules: setup.rules };
        let carried = Setup { name: setup.name.clone(), rules: setup.rules, ..Setup::default() };
        for format in [ExportFormat::Png, ExportFormat::Svg] {
            let back = read(&export(&maze, format, &options).bytes, &ReadOptions::default()).unwrap();
            prop_assert_eq!((&back.maze, back.setup.as_ref()), (&maze, Some(&carried)));
        }
    }
}

#[test]
fn every_generated_maze_reads_back_from_its_default_format() {
    for (&generator, seed) in Generator::ALL
        .iter()
        .flat_map(|it| (0..8).map(move |seed| (it, seed)))
    {
        let maze = generate(&Recipe::new(generator, 5 + seed * 5, 21 - seed * 2, seed)).unwrap();
        let file = export(
            &maze,
            ExportFormat::default_for(&maze),
            &ExportOptions::default(),
        );
        let back = read(&file.bytes, &ReadOptions::default()).map(|back| back.maze);
        assert_eq!(back, Ok(maze), "{generator} {seed}");
    }
}

#[test]
fn a_worksheet_numbers_each_row_and_column() {
    let maze = Maze {
        grid: Grid::new(12, 3).unwrap(),
        starts: Vec::new(),
        goals: Vec::new(),
    };
    let file = export(&maze, ExportFormat::Svg, &ExportOptions::default()).bytes;
    let svg = String::from_utf8(file).unwrap();
    let counts = [0, 2, 3, 11, 12].map(|number| svg.matches(&format!(">{number}<")).count());
    assert_eq!(counts, [2, 2, 1, 1, 0]);
}

#[test]
fn an_svg_outlives_other_line_ends_but_not_an_edit() {
    let file = export(&textbook(), ExportFormat::Svg, &ExportOptions::default()).bytes;
    let svg = String::from_utf8(file).unwrap();
    let read = |text: &str| read_text(text, &ReadOptions::default()).map(|back| back.maze);
    assert_eq!(read(&svg.replace('\n', "\r\n  ")), Ok(textbook()));
    for edited in [
        svg.replacen("h1v1h-1z", "h2v1h-2z", 1),
        svg.replace("</svg>", "<rect width=\"100\" height=\"100\"/></svg>"),
        svg.replace("<metadata ", "<metadata\n "),
    ] {
        assert_eq!(read(&edited), Err(ReadError::EditedSvg));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn files_and_links_keep_everything(maze in mazes(), setup in setups()) {
        let link = to_link(&maze, &setup).unwrap();
        for text in [to_file(&maze, &setup), format!("https://localhost/maze/#{link}"), link] {
            let back = read_text(&text, &ReadOptions::default()).unwrap();
            prop_assert_eq!((&back.maze, back.setup.as_ref()), (&maze, Some(&setup)));
        }
    }

    #[test]
    fn a_link_outlives_mail_and_chat(maze in mazes(), mut setup in setups()) {
        // It could not be told from an escaped separator. The page's names are letters.
        setup.view.retain(|(name, _)| !name.contains('~'));
        let link = to_link(&maze, &setup).unwrap();
        for text in delivered(&link) {
            let back = read_text(&text, &ReadOptions::default()).map(|back| (back.maze, back.setup));
            prop_assert_eq!(back, Ok((maze.clone(), Some(setup.clone()))), "{}", text);
        }
    }

    #[test]
    fn any_pixels_are_read_or_refused(width in 1..40_u32, height in 1..40_u32, scale in 1..6_u32, seed: u64) {
        let tone = |at: u32| fastrand::Rng::with_seed(seed ^ u64::from((at % width / scale) << 8 | (at / width / scale))).u8(..5);
        let colours = [[0, 0, 0, 255], [0, 0, 0, 255], [255; 4], [255; 4], seed.to_le_bytes()[..4].try_into().unwrap()];
        let pixels: Vec<u8> = (0..width * height).flat_map(|at| colours[usize::from(tone(at))]).collect();
        if let Ok(imported) = read_pixels(width, height, &pixels, &ReadOptions::default()) {
            prop_assert!(imported.maze.grid.width() <= width && imported.maze.grid.height() <= height);
        }
    }
}

#[test]
fn mangled_samples_are_read_or_refused() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut inputs: Vec<Vec<u8>> = Vec::new();
    for entry in ["formats", "kinds", "reading", "levels"]
        .iter()
        .flat_map(|folder| std::fs::read_dir(testdata(folder)).unwrap())
    {
        let bytes = std::fs::read(entry.unwrap().path()).unwrap();
        match String::from_utf8(bytes) {
            Ok(text) => inputs.extend(
                text.split("\n=== ")
                    .map(|case| case.split("-->").next().unwrap().into()),
            ),
            Err(binary) => inputs.push(binary.into_bytes()),
        }
    }
    inputs.extend([FILE, LINK, LINK_3].map(Vec::from));
    inputs.sort();
    for input in inputs
        .iter()
        .filter(|input| (1..2000).contains(&input.len()))
    {
        for _ in 0..25 {
            let mut bytes = input.clone();
            for _ in 0..random.u8(1..4) {
                let at = random.usize(..=bytes.len());
                let donor = random.choice(&inputs).unwrap();
                let graft = donor
                    .iter()
                    .copied()
                    .skip(random.usize(..=donor.len()))
                    .take(random.usize(..6));
                bytes.splice(at..bytes.len().min(at + random.usize(..6)), graft);
            }
            if let Ok(imported) = read(&bytes, &ReadOptions::default()) {
                let Maze {
                    grid,
                    starts,
                    goals,
                } = imported.maze;
                assert!(starts.iter().chain(&goals).all(|&end| grid.contains(end)));
            }
        }
    }
}

// What version 1 wrote. These two must open whole for ever.
const LINK: &str = "v=1&z=10.10&n=%E8%BF%B7%E5%AE%AB%201&s=1.1&g=8.8&r=8~cut&p=astar~~manhattan~1500000&p=wall-follower~LDRU~~~left~500&w=m~race&t=5&c=eNpjZLiROj390c7lsz3-MDIAAC8-Bl8";
const FILE: &str =
    "mazewright 1\nsize=3.2\nstart=0.0\ngoal=2.1\ngoal=2.0\ncells=eNrjYGT4z87ICAAEWQES\n";

fn textbook() -> Maze {
    read(
        &std::fs::read(testdata("textbook/walled.txt")).unwrap(),
        &ReadOptions::default(),
    )
    .unwrap()
    .maze
}

#[test]
fn the_link_of_version_1_is_kept() {
    let rules = Rules::eight(Corners::Cut);
    let astar = Options {
        heuristic: Some(Heuristic::Manhattan),
        heuristic_weight: 1.5,
        ..Options::new(Algorithm::Astar, rules)
    };
    let follower = Options {
        order: "LDRU".parse().unwrap(),
        hand: Hand::Left,
        max_steps: Some(500),
        ..Options::new(Algorithm::WallFollower, rules)
    };
    let setup = Setup {
        name: "迷宫 1".into(),
        rules,
        panes: vec![astar, follower],
        view: vec![("m".into(), "race".into())],
        step: 5,
        program: None,
    };
    assert_eq!(to_link(&textbook(), &setup).unwrap(), LINK);
    let back = read_text(LINK, &ReadOptions::default()).unwrap();
    assert_eq!((back.maze, back.setup), (textbook(), Some(setup)));
}

/// Everything that version 2 added.
const LINK_2: &str = "v=2&z=1.1&r=8~cut~1.4&p=stack-dfs~N.NE.E.SE.S.SW.W.NW~~~~~pop&p=astar~~~~~~~least-h&c=eNpjZAQAAAUAAw";

#[test]
fn the_link_of_version_2_is_kept() {
    let rules = Rules {
        diagonal_cost: 1.4.try_into().unwrap(),
        ..Rules::eight(Corners::Cut)
    };
    let stack = Options {
        order: "N,NE,E,SE,S,SW,W,NW".parse().unwrap(),
        mark: MarkOn::Pop,
        ..Options::new(Algorithm::StackDfs, rules)
    };
    let astar = Options {
        ties: Ties::LeastH,
        ..Options::new(Algorithm::Astar, rules)
    };
    let setup = Setup {
        rules,
        panes: vec![stack, astar],
        ..Setup::default()
    };
    let back = read_text(LINK_2, &ReadOptions::default()).unwrap();
    assert_eq!(to_link(&back.maze, &setup).unwrap(), LINK_2);
    assert_eq!(back.setup, Some(setup));

    for (good, bad, field) in [
        ("1.4", "2.5", "rules"),
        ("1.4", "NaN", "rules"),
        ("~pop", "~peek", "pane"),
        (".NW", ".N", "pane"),
        ("least-h", "least", "pane"),
    ] {
        let refusal = read_text(&LINK_2.replace(good, bad), &ReadOptions::default());
        let field = field.into();
        assert_eq!(refusal.unwrap_err(), ReadError::Damaged { field });
    }
}

/// A reader of version 1 passes over parts that it does not know, and refuses a higher version.
#[test]
fn only_what_version_1_lacked_needs_version_2() {
    for (fields, version) in [
        ("r=8~cut&p=bfs~LDRU&p=wall-follower~~~~left~9", 1),
        ("p=backtrack~U.R.D.L.UR.DR.DL.UL~~~~~push~newest", 1),
        ("r=8~avoid~1", 2),
        ("p=stack-dfs", 2),
        ("p=astar&p=iddfs", 2),
        ("p=bfs~~~~~~pop", 2),
        ("p=astar~~~~~~~oldest", 2),
        ("r=8~avoid&p=bfs~N.E.S.W.NE.SE.NW.SW", 2),
        ("r=8~avoid&p=backtrack", 2),
    ] {
        let link = format!("v=2&z=1.1&{fields}&c=eNpjZAQAAAUAAw");
        let back = read_text(&link, &ReadOptions::default()).unwrap();
        let (maze, setup) = (back.maze, back.setup.unwrap());
        let (link, file) = (to_link(&maze, &setup).unwrap(), to_file(&maze, &setup));
        assert!(link.starts_with(&format!("v={version}&")), "{fields}");
        assert!(
            file.starts_with(&format!("mazewright {version}\n")),
            "{fields}"
        );
    }
}

/// Everything that version 3 added.
const LINK_3: &str = "v=3&z=4.2&s=1.0&s=0.0&g=2.0&r=6~avoid~~even-q~2.5~D~fewest~all&f=eNpjYWBgYAZiBhYwCQT8IEIIAAGGADA&c=eNpj_A8AAQMBAQ";

#[test]
fn the_link_of_version_3_is_kept() {
    let mut grid = Grid::new(4, 2).unwrap();
    let direction = Direction::Left;
    let to = Point::new(3, 0);
    let features = [
        Feature::OneWay { direction },
        Feature::Portal { to },
        Feature::Key { id: 7 },
        Feature::Door { id: 2 },
    ];
    for (x, feature) in (0..).zip(features) {
        grid.set_feature(Point::new(x, 1), Some(feature)).unwrap();
    }
    let maze = Maze {
        grid,
        starts: vec![Point::new(1, 0), Point::new(0, 0)],
        goals: vec![Point::new(2, 0)],
    };
    let rules = Rules {
        turn_cost: 2.5.try_into().unwrap(),
        facing: Some(Direction::Down),
        fewest_turns: true,
        visit: Visit::All,
        ..Rules::hexagons(Hex::EvenQ)
    };
    let setup = Setup {
        rules,
        ..Setup::default()
    };
    assert_eq!(to_link(&maze, &setup).unwrap(), LINK_3);
    let back = read_text(LINK_3, &ReadOptions::default()).unwrap();
    assert_eq!((back.maze, back.setup), (maze, Some(setup)));

    let with_features = |records: &[u8]| {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(records, 6);
        let field = format!("&f={}&later=", BASE64_URL_SAFE_NO_PAD.encode(packed));
        LINK_3.replace("&f=", &field)
    };
    for (link, field) in [
        (LINK_3.replace("even-q", "even"), "rules"),
        (LINK_3.replace("2.5", "-1"), "rules"),
        (LINK_3.replace("~D~", "~X~"), "rules"),
        (LINK_3.replace("fewest", "most"), "rules"),
        (LINK_3.replace("&f=e", "&f=f"), "features"),
        // Outside the grid, past the last kind, leading outside, cut short, and far too many.
        (with_features(&[8, 0, 0, 0, 1]), "features"),
        (with_features(&[4, 0, 0, 0, 24]), "features"),
        (with_features(&[4, 0, 0, 0, 4, 8, 0, 0, 0]), "features"),
        (with_features(&[4, 0, 0, 0, 4, 1]), "features"),
        (with_features(&vec![0; 1 << 20]), "features"),
    ] {
        let field = field.into();
        let refusal = read_text(&link, &ReadOptions::default());
        assert_eq!(refusal, Err(ReadError::Damaged { field }), "{link}");
    }
}

#[test]
fn only_a_feature_a_second_start_or_a_new_rule_needs_version_3() {
    for seed in 0..150 {
        let (maze, rules) = (featured_maze(seed), any_rules(seed));
        let plain = Maze {
            grid: Grid::new(2, 2).unwrap(),
            starts: vec![Point::new(0, 0)],
            goals: Vec::new(),
        };
        let is_new_maze = maze.grid.has_features() || maze.starts.len() > 1;
        for (maze, rules, is_new) in [
            (&maze, Rules::FOUR, is_new_maze),
            (&plain, rules, !Rules::ALL.contains(&rules)),
            (&maze, rules, is_new_maze || !Rules::ALL.contains(&rules)),
        ] {
            let setup = Setup {
                rules,
                ..Setup::default()
            };
            let link = to_link(maze, &setup).unwrap();
            assert!(
                link.starts_with(if is_new { "v=3&" } else { "v=1&" }),
                "{link}"
            );
            let mut texts = vec![to_file(maze, &setup)];
            texts.extend(
                delivered(&link)
                    .into_iter()
                    .take(if seed < 4 { 99 } else { 1 }),
            );
            for text in texts {
                let back = read_text(&text, &ReadOptions::default()).unwrap();
                assert_eq!((&back.maze, back.rules()), (maze, rules), "{text}");
            }
        }
    }
    let mut left_over = Setup::default();
    left_over.rules.hex = Hex::EvenQ;
    assert_eq!(
        to_link(&textbook(), &left_over),
        to_link(&textbook(), &Setup::default())
    );
}

#[test]
fn text_keeps_features_and_rules_or_says_that_it_does_not() {
    use ExportFormat::{Ascii, C, Csv, Java, Map, Python};
    for seed in 0..400 {
        let (maze, rules) = (featured_maze(seed), any_rules(seed));
        let options = ExportOptions {
            rules,
            ..ExportOptions::default()
        };
        for format in [C, Java, Python, Ascii, Csv, Map] {
            let exported = export(&maze, format, &options);
            let text = String::from_utf8(exported.bytes).unwrap();
            let back = read_text(&text, &ReadOptions::default());
            let back = back.unwrap_or_else(|error| panic!("{error}\n{text}"));
            let (read, grid) = (back.rules(), &back.maze.grid);
            assert_eq!(walls(grid), walls(&maze.grid), "\n{text}");
            let turns = |it: Rules| (it.turn_cost, it.facing, it.fewest_turns);
            let hex = |it: Rules| (it.moves == Moves::Six).then_some(it.hex);
            let weights = [
                Loss::Weights,
                Loss::HeavyWeights,
                Loss::WeightsUnderEnds,
                Loss::WeightsUnderFeatures,
            ];
            let changes: [(&[Loss], bool); 7] = [
                (&weights, !grid.rows().eq(maze.grid.rows())),
                (
                    &[Loss::Features, Loss::Portals],
                    !grid.features().eq(maze.grid.features()),
                ),
                (
                    &[Loss::Ends],
                    (&back.maze.starts, &back.maze.goals) != (&maze.starts, &maze.goals),
                ),
                (&[Loss::Hexagons], hex(read) != hex(rules)),
                (
                    &[Loss::Knight],
                    rules.moves == Moves::Knight && read.moves != Moves::Knight,
                ),
                (&[Loss::Turns], turns(read) != turns(rules)),
                (
                    &[Loss::VisitAll],
                    read.visit != rules.visit && maze.goals.len() > 1,
                ),
            ];
            for (losses, has_changed) in changes {
                let is_said = losses.iter().any(|loss| exported.lost.contains(loss));
                assert_eq!(has_changed, is_said, "{losses:?}\n{text}");
            }
        }
    }
}

#[test]
fn text_has_a_legend_only_where_it_needs_one() {
    for text in [
        "#########\n#a.S.A.P#\n#P.>..G##\n",
        "S>>G\n####\nLegend: > is one-way\n",
        "S.g.G.$\nLegend: g is a key; G is a locked door; $ is the goal\n",
        "S.G\n#.G\nLegend: the cells are even-q hexagons; visit all goals\n",
    ] {
        let read = read_text(text, &ReadOptions::default()).unwrap();
        let options = ExportOptions {
            rules: read.rules(),
            ..ExportOptions::default()
        };
        let written = export(&read.maze, ExportFormat::Ascii, &options).bytes;
        assert_eq!(String::from_utf8(written).unwrap(), text);
    }
}

#[test]
fn the_file_of_version_1_is_kept() {
    let grid = Grid::from_weights(3, 2, &[1, 0, 255, 7, 1, 1]).unwrap();
    let maze = Maze {
        grid,
        starts: vec![Point::new(0, 0)],
        goals: vec![Point::new(2, 1), Point::new(2, 0)],
    };
    assert_eq!(to_file(&maze, &Setup::default()), FILE);
    for text in [
        FILE.to_owned(),
        FILE.replace('\n', "\r\n"),
        FILE.replace("cells", "later=field\ncells"),
    ] {
        assert_eq!(
            read_text(&text, &ReadOptions::default()).unwrap().maze,
            maze
        );
    }
}

#[test]
fn a_program_is_read_as_documented_or_refused() {
    let link = to_link(&textbook(), &Setup::default()).unwrap();
    let with = |program: &str| {
        let link = link.replace("&c=", &format!("&o={program}&c="));
        read_text(&link, &ReadOptions::default()).map(|read| read.setup.unwrap().program.unwrap())
    };
    // Python's zlib packed `print(1)`.
    let source = "eJwrKMrMK9Ew1AQADhUCsA";
    let program = with(&format!("python~{source}~~")).unwrap();
    assert_eq!(program.language, SavedLanguage::Python);
    assert_eq!(program.source, "print(1)");
    let later = with(&format!("java~{source}~~")).unwrap();
    assert_eq!(later.language, SavedLanguage::Other);
    assert_eq!(later.source, "print(1)");
    let changed = source.replace('K', "L");
    for damaged in ["c", "c~~~~", &format!("c~{changed}~~")] {
        let field = "program".to_owned();
        assert_eq!(with(damaged), Err(ReadError::Damaged { field }));
    }
}

#[test]
fn the_textbook_link_is_short() {
    let setup = Setup {
        panes: vec![Options::new(Algorithm::Backtrack, Rules::FOUR)],
        view: vec![("c".into(), "5.25_4.75_120".into())],
        step: 31,
        ..Setup::default()
    };
    assert!(to_link(&textbook(), &setup).unwrap().len() < 120);
}

#[test]
fn a_link_cut_anywhere_says_so() {
    for length in "v=1".len()..LINK.len() {
        assert_eq!(
            read_text(&LINK[..length], &ReadOptions::default()),
            Err(ReadError::CutShort),
            "{length}"
        );
    }
}

#[test]
fn a_damaged_link_never_opens_as_another_maze() {
    let read = |text: &str| read_text(text, &ReadOptions::default());
    let whole = read(LINK).unwrap();
    let cells = LINK.find("&c=").unwrap() + "&c=".len();
    for at in cells..LINK.len() {
        let (head, tail) = (&LINK[..at], &LINK[at + 1..]);
        assert_eq!(read(&format!("{head}).")), Err(ReadError::CutShort));
        for slip in ["", "A", "_", ".", "%", "&", "。"] {
            for text in delivered(&format!("{head}{slip}{tail}")) {
                if let Ok(opened) = read(&text) {
                    assert_eq!(opened, whole, "{text}");
                }
            }
        }
    }
    let run_together = format!("v=1&z=10.10&g=1.2&n=cut https://localhost/#{LINK}");
    assert!(read(&run_together).is_err());
}

#[test]
fn a_link_that_claims_too_much_is_refused() {
    let refusal = |link: &str| read_text(link, &ReadOptions::default()).unwrap_err();
    assert_eq!(
        refusal(&LINK.replace("z=10.10", "z=9000.10")),
        ReadError::TooLarge {
            width: 9000,
            height: 10
        }
    );
    assert_eq!(
        refusal(&LINK.replace("v=1", "v=4")),
        ReadError::NewerVersion { version: 4 }
    );
    assert_eq!(
        refusal(&LINK.replace("s=1.1", "s=1.10")),
        ReadError::Damaged {
            field: "start".into()
        }
    );
    // Cells that inflate to far more than the stated size.
    let field = Maze {
        grid: Grid::new(1000, 1000).unwrap(),
        starts: Vec::new(),
        goals: Vec::new(),
    };
    let bomb = to_link(&field, &Setup::default())
        .unwrap()
        .replace("z=1000.1000", "z=2.2");
    assert_eq!(
        refusal(&bomb),
        ReadError::Damaged {
            field: "cells".into()
        }
    );
}
