//! Tables of positions, beside a tree and in place of one.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::LazyLock,
};

use fastrand::Rng;
use msquare::{BuildError, Puzzle, Solver};
use serde_json::{Value, json};

use crate::{
    commands::run,
    naive::{self, Tiles},
    patterns::{OPEN, any_moves, any_path, any_target, check, played, shortest, text},
    random_puzzles::shuffled,
    search::published,
    support::{Api, MAGIC, example},
};

static CROSS: LazyLock<Api> = LazyLock::new(|| Api::new(example("cube-cross")));

fn file(colors: &[u8], moves: &[Tiles]) -> Value {
    let named = ('A'..)
        .zip(moves)
        .map(|(name, result)| json!({"name": name, "result": result}));
    json!({"name": "", "colors": text(colors), "moves": Value::from_iter(named)})
}

fn puzzle(file: &Value) -> Puzzle {
    Puzzle::from_json(&file.to_string()).unwrap()
}

/// The moves that shift a row or a column of a square board by one cell.
fn torus(side: u8, both_ways: bool) -> Vec<Tiles> {
    let ways = [1, side - 1].into_iter().take(1 + usize::from(both_ways));
    let lines = ways
        .flat_map(|way| (0..side).flat_map(move |line| [(line, way, true), (line, way, false)]));
    let result = |(line, way, is_row)| {
        let source = |cell: u8| match (cell / side, cell % side) {
            (row, column) if is_row && row == line => row * side + (column + way) % side,
            (row, column) if !is_row && column == line => (row + way) % side * side + column,
            _ => cell,
        };
        (0..side * side).map(|cell| source(cell) + 1).collect()
    };
    lines.map(result).collect()
}

/// Every arrangement that `colors` reaches and that reaches a goal, with its distance.
fn distances(colors: &[u8], goals: &[Tiles], moves: &[Tiles]) -> BTreeMap<Tiles, usize> {
    let is_solved = |tiles: &Tiles| {
        goals
            .iter()
            .any(|goal| tiles.iter().zip(goal).all(|(a, b)| a == b || *b == OPEN))
    };
    let solved = naive::search(colors, moves, 1)
        .into_keys()
        .filter(is_solved);
    let mut found: BTreeMap<_, _> = solved.map(|tiles| (tiles, 0)).collect();
    let mut queue: VecDeque<_> = found.clone().into_iter().collect();
    while let Some((tiles, distance)) = queue.pop_front() {
        for result in moves {
            let mut before = tiles.clone();
            result
                .iter()
                .zip(&tiles)
                .for_each(|(&cell, &tile)| before[usize::from(cell) - 1] = tile);
            if !found.contains_key(&before) {
                found.insert(before.clone(), distance + 1);
                queue.push_back((before, distance + 1));
            }
        }
    }
    found
}

fn any_goals(random: &mut Rng, colors: &[u8], moves: &[Tiles]) -> Vec<Tiles> {
    let mut goals: Vec<_> = (0..random.usize(..4))
        .map(|_| any_target(random, colors, moves))
        .collect();
    goals.retain(|goal| goal.iter().any(|&tile| tile != OPEN));
    if goals.is_empty() {
        goals.push(colors.into());
    }
    goals
}

/// `goal` in every one-for-one renaming of the first three letters that `colors` has.
fn letterings(goal: &[u8], colors: &[u8]) -> Vec<Tiles> {
    let is_there = |letter: u8| colors.contains(&letter);
    let orders = [b"ABC", b"ACB", b"BAC", b"BCA", b"CAB", b"CBA"].into_iter();
    let orders = orders.filter(|order| order.map(is_there) == b"ABC".map(is_there));
    let rename = |order: &[u8; 3], tile: u8| {
        if tile == OPEN {
            tile
        } else {
            order[usize::from(tile - b'A')]
        }
    };
    orders
        .map(|order| goal.iter().map(|&tile| rename(order, tile)).collect())
        .collect()
}

#[test]
fn random_tables_agree_with_the_naive_search() {
    let (mut random, mut answered) = (Rng::with_seed(22), Vec::new());
    for _ in 0..150 {
        let moves = any_moves(&mut random);
        let colors: Tiles = (0..moves[0].len()).map(|_| b'A' + random.u8(..3)).collect();
        let mut goals = any_goals(&mut random, &colors, &moves);
        let (mut file, any_colors) = (file(&colors, &moves), random.u8(..3) == 0);
        file["goals"] = goals.iter().map(|goal| text(goal)).collect();
        file["colors_only"] = json!(random.u8(..4) > 0);
        file["any_colors"] = json!(any_colors);
        if any_colors {
            goals = goals
                .iter()
                .flat_map(|goal| letterings(goal, &colors))
                .collect();
        }
        let api = Api::new(puzzle(&file));

        let all = distances(&colors, &goals, &moves);
        let mut counts = vec![0; all.values().max().unwrap_or(&0) + 1];
        all.values().for_each(|&distance| counts[distance] += 1);
        let expected =
            json!({"count": all.len(), "diameter": counts.len() - 1, "depth_counts": counts});
        assert_eq!(api.get("/puzzle").ok()["positions"], expected, "{file}");

        for is_position in [true, true, false] {
            let start = match is_position {
                true => played(&colors, &any_path(&mut random, &moves, 40), &moves),
                false => shuffled(&mut random, colors.clone()),
            };
            let question = json!({"start": text(&start)});
            answered.push(check(&api, question, &start, &goals, &moves, &mut random));
        }
        if !any_colors {
            let target = any_target(&mut random, &colors, &moves);
            let question = json!({"start": text(&colors), "target": text(&target)});
            check(&api, question, &colors, &[target], &moves, &mut random);
        }

        let steps = random.bool().then(|| random.usize(..counts.len()));
        let starts = all
            .iter()
            .filter(|(_, distance)| steps.is_none_or(|steps| steps == **distance));
        let starts: Vec<_> = starts.map(|(start, _)| start).collect();
        let (seed, count) = (random.u8(..), starts.len().min(2));
        let levels = api
            .solver
            .scramble_to_goal(steps, count, seed.into())
            .unwrap();
        for (level, k) in levels.iter().zip(naive::draws(seed, starts.len(), count)) {
            assert_eq!(
                level.pattern.unwrap().to_string(),
                text(starts[k]),
                "{file}"
            );
            assert_eq!(level.solution.moves, shortest(starts[k], &goals, &moves)[0]);
        }
    }
    let count = answered.iter().filter(|&&answered| answered).count();
    assert!((250..420).contains(&count), "{count} of {}", answered.len());
}

/// Tables this large are indexed by rank.
#[test]
fn a_large_table_agrees_with_the_naive_search() {
    let (mut random, colors, cells) = (Rng::with_seed(23), b"AAABBBBBCCCCCCC".to_vec(), 15);
    let turn = Tiles::from_iter((2..=cells).chain([1]));
    let moves = [
        turn,
        [2, 3, 1].into_iter().chain(4..=cells).collect(),
        (1..=4).chain([9, 5, 6, 7, 8]).chain(10..=cells).collect(),
    ];
    let goals = [
        shuffled(&mut random, colors.clone()),
        [&b"BBBBBAAAC"[..], &[OPEN; 6]].concat(),
        [&b"CACACA"[..], &[OPEN; 9]].concat(),
    ];
    let mut file = file(&colors, &moves);
    file["goals"] = goals.iter().map(|goal| text(goal)).collect();
    let (solver, all) = (
        Solver::new(puzzle(&file)).unwrap(),
        distances(&colors, &goals, &moves),
    );
    assert_eq!((solver.board_count(), all.len()), (360_360, 360_360));
    for steps in (0..=solver.diameter()).map(Some).chain([None]) {
        let starts = all
            .iter()
            .filter(|(_, distance)| steps.is_none_or(|steps| steps == **distance));
        let starts: Vec<_> = starts.map(|(start, _)| start).collect();
        assert!(steps.is_none_or(|steps| solver.depth_counts()[steps] == starts.len()));
        let level = solver.scramble_to_goal(steps, 1, 7).unwrap().remove(0);
        let mut tiles = starts[naive::draws(7, starts.len(), 1)[0]].clone();
        assert_eq!(level.pattern.unwrap().to_string(), text(&tiles));
        let mut path = String::new();
        while all[&tiles] > 0 {
            let mut next = ('A'..)
                .zip(&moves)
                .map(|(name, result)| (name, naive::play(&tiles, result)));
            let (name, closer) = next.find(|(_, next)| all[next] < all[&tiles]).unwrap();
            path.push(name);
            tiles = closer;
        }
        assert_eq!(level.solution.moves, path);
    }
}

/// The last cell never moves, so a start with another letter there is no position.
#[test]
fn a_large_table_answers_for_arrangements_that_are_no_positions() {
    let turn = (2..=15).chain([1, 16]).collect();
    let moves = [turn, [2, 1].into_iter().chain(3..=16).collect()];
    let solver = |colors: &str, goals: &[&str]| {
        let mut file = file(colors.as_bytes(), &moves);
        file["goals"] = json!(goals);
        Api::new(puzzle(&file))
    };
    let goals = ["AAABBBBBCCCCCCCC", "CCC????????????B", "ABCABCABCCCCCCBB"];
    let (api, other) = (solver(goals[0], &goals), solver(goals[2], &goals[1..]));
    assert_eq!(api.solver.board_count(), 360_360);
    let level = other
        .solver
        .scramble_to_goal(Some(other.solver.diameter()), 1, 1)
        .unwrap()
        .remove(0);
    assert_eq!(
        api.post("/solve", json!({"start": level.pattern})).ok(),
        json!(level.solution)
    );
    let hopeless = api.post("/solve", json!({"start": "AABBBBBCCCCCCCCA"}));
    hopeless.refused(422, "unreachable", "/target", "a solved board");
}

#[test]
fn the_counts_are_the_published_ones() {
    let description = CROSS.get("/puzzle").ok();
    let positions =
        json!({"count": 190_080, "diameter": 8, "depth_counts": published()["cube_cross"]["54"]});
    assert_eq!(description["positions"], positions);
    for (field, repeats) in [
        ("board_count", "count"),
        ("diameter", "diameter"),
        ("depth_counts", "depth_counts"),
    ] {
        assert_eq!(description[field], positions[repeats]);
    }
    let (left, right) = ((2..=14).chain([1]), [14].into_iter().chain(1..14));
    let lrx = [
        left.collect(),
        right.collect(),
        [2, 1].into_iter().chain(3..=14).collect(),
    ];
    let solver = Solver::new(puzzle(&file(b"AAAAAAABBBBBBB", &lrx))).unwrap();
    assert_eq!(
        json!(solver.depth_counts()),
        published()["lrx_in_two_colours"]["14"]
    );
}

#[test]
fn every_question_is_answered_with_no_tree() {
    let solution = CROSS.post("/solve", json!({"scramble": "R U F"})).ok();
    assert_eq!(solution, json!({"steps": 2, "moves": "F' R'"}));
    let batch = json!({"requests": [{"scramble": "R U F"}, {"target": Vec::from_iter(1..=54)}]});
    let results = CROSS.post("/solve/batch", batch).ok()["results"].take();
    assert_eq!(results[0]["solution"], solution);
    assert_eq!(results[1]["error"]["code"], "invalid_board");
    let listed = CROSS.post("/solutions", json!({"scramble": "R L"})).ok();
    assert_eq!(listed["solutions"], json!(["R' L'", "L' R'"]));
    for level in CROSS.get("/scramble?steps=5&count=20").ok()["results"]
        .as_array()
        .unwrap()
    {
        let verdict = CROSS
            .post(
                "/verify",
                json!({"start": level["pattern"], "moves": level["moves"]}),
            )
            .ok();
        assert_eq!(
            json!([verdict["optimal"], verdict["move_count"]]),
            json!([true, 5])
        );
        let end = CROSS
            .post(
                "/apply",
                json!({"start": level["start"], "moves": level["moves"]}),
            )
            .ok();
        assert_eq!(end["board"], level["target"]);
    }
    let described = CROSS.get("/openapi.json").ok();
    for example in described["components"]["schemas"]["Question"]["examples"]
        .as_array()
        .unwrap()
    {
        CROSS.post("/solve", example.clone()).ok();
    }
}

#[test]
fn a_question_that_needs_more_than_there_is_names_the_cause() {
    let numbers = Vec::from_iter(1..=54);
    for field in ["start", "target"] {
        let reply = CROSS.post("/solve", json!({field: numbers}));
        reply.refused(422, "invalid_board", &format!("/{field}"), "in letters");
    }
    CROSS
        .get("/scramble?to_goal=false")
        .refused(422, "invalid_board", "start", "in letters");
    CROSS
        .get("/scramble?steps=9")
        .refused(422, "invalid_request", "steps", "8");
    MAGIC
        .get("/scramble?to_goal=true")
        .refused(422, "invalid_request", "to_goal", "`colors`");
    MAGIC.get("/scramble?to_goal=true&target=12345678").refused(
        422,
        "invalid_request",
        "to_goal",
        "no target",
    );
    assert_eq!(MAGIC.get("/puzzle").ok().get("positions"), None);

    let api = Api::new(puzzle(&file(b"AAAAAAAABBBBBBBB", &torus(4, true))));
    assert_eq!(api.solver.board_count(), 12_870);
    let far = json!({"start": "ABCDEFGHIJKLMNOP", "target": "PNOMLKJIHGFEDCBA"});
    api.post("/solve", far)
        .refused(413, "too_large", "/target", "250,000");
}

#[test]
fn a_puzzle_past_the_limits_is_refused_with_its_size() {
    let five = b"AAAAABBBBBCCCCCDDDDDEEEEE";
    let message = Puzzle::from_json(&file(five, &torus(5, false)).to_string())
        .unwrap_err()
        .to_string();
    for part in [
        "/colors",
        "about 6.23e14 arrangements",
        "479,001,600",
        "4,000,000",
    ] {
        assert!(message.contains(part), "{message}");
    }
    // One move that turns six rings, each with one marked bead, has a cycle of 720,720 positions.
    let (mut turn, mut colors) = (Vec::new(), Vec::new());
    for beads in [5, 7, 9, 11, 13, 16] {
        let first = turn.len() as u8 + 1;
        turn.extend((first + 1..first + beads).chain([first]));
        colors.extend((0..beads).map(|bead| if bead == 0 { b'A' } else { b'B' }));
    }
    let mut file = file(&colors, &[turn]);
    file["colors_only"] = json!(true);
    let deep = Solver::new(puzzle(&file)).map(|solver| solver.diameter());
    assert_eq!(deep, Err(BuildError::TableTooDeep));
}

#[test]
fn levels_go_by_the_nearest_goal_and_seeds_keep_their_meaning() {
    let mut game = file(b"AAABBBCCC", &torus(3, true));
    game["goals"] = json!(["AAABBBCCC", "ABCABCABC", "CCC??????"]);
    let api = Api::new(puzzle(&game));
    let levels = api.get("/scramble?to_goal=true&steps=3&count=100").ok();
    for level in levels["results"].as_array().unwrap() {
        assert_eq!(
            api.post("/solve", json!({"start": level["pattern"]})).ok()["steps"],
            3
        );
    }
    let drawn = |api: &Api, query| {
        api.get(&format!("/scramble?seed=42&steps=5&{query}")).ok()["results"][0].take()
    };
    assert_eq!(drawn(&CROSS, "")["moves"], "U R' L' F' L");

    // With a position for each board and one goal, the order is that of a scramble to that board.
    let lx = [
        (2..=9).chain([1]).collect(),
        [2, 1].into_iter().chain(3..=9).collect(),
    ];
    let api = Api::new(puzzle(&file(b"ABCDEFGHI", &lx)));
    let level = drawn(&api, "to_goal=true");
    assert_eq!(level["start"], drawn(&api, "target=123456789")["start"]);
    assert_eq!(
        api.solver.position_counts().unwrap(),
        api.solver.depth_counts()
    );
    assert_eq!(level["pattern"], "GIHBACDEF");
}

#[test]
fn export_lists_every_position_in_order() {
    let moves = [vec![2, 3, 4, 5, 1], vec![2, 1, 3, 4, 5]];
    let mut file = file(b"BBAAC", &moves);
    file["colors_only"] = json!(true);
    let path = format!("{}/export-positions.json", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, file.to_string()).unwrap();
    let goals = [b"BBAAC".to_vec()];
    let rows = distances(b"BBAAC", &goals, &moves)
        .into_iter()
        .map(|(tiles, steps)| {
            format!(
                "{},{steps},{}\n",
                text(&tiles),
                shortest(&tiles, &goals, &moves)[0]
            )
        });
    let expected = format!("pattern,steps,moves\n{}", String::from_iter(rows));
    assert_eq!(run(&["export", "--puzzle", &path], b"").1, expected);
}
