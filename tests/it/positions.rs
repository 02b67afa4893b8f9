//! Tables of positions, beside a tree and in place of one.

use std::{collections::BTreeMap, sync::LazyLock};

use fastrand::Rng;
use msquare::{BuildError, Puzzle, Solver};
use serde_json::{Value, json};

use crate::{
    naive::{self, Tiles, WILDCARD, shortest, text},
    oracle::Oracle,
    random_puzzles::{any_goals, any_moves, any_target, recolorings, shuffled, walked},
    search::published,
    support::{Api, MAGIC, example, file_with, puzzle, run, saved, shift_and_swap, torus, with},
};

pub(crate) static CROSS: LazyLock<Api> = LazyLock::new(|| Api::new(example("cube-cross")));

fn file(colors: &[u8], moves: &[Tiles]) -> Value {
    with(&file_with(moves), json!({"colors": text(colors)}))
}

/// Every arrangement that `colors` reaches and that reaches a goal, with its distance.
fn distances(colors: &[u8], goals: &[Tiles], moves: &[Tiles]) -> BTreeMap<Tiles, usize> {
    naive::distances(naive::search(colors, moves, 1).into_keys(), goals, moves)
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
                .flat_map(|goal| recolorings(goal, &colors))
                .collect();
        }
        let oracle = Oracle::new(&file, &moves);
        let api = &oracle.api;

        let all = distances(&colors, &goals, &moves);
        let counts = naive::depth_counts(&all);
        let expected =
            json!({"count": all.len(), "diameter": counts.len() - 1, "depth_counts": counts});
        assert_eq!(api.get("/puzzle").ok()["positions"], expected, "{file}");

        for is_position in [true, true, false] {
            let start = match is_position {
                true => walked(&mut random, &colors, &moves),
                false => shuffled(&mut random, colors.clone()),
            };
            let question = json!({"start": text(&start)});
            answered.push(oracle.check(&question, &start, &goals, &mut random));
        }
        if !any_colors {
            let target = any_target(&mut random, &colors, &moves);
            let question = json!({"start": text(&colors), "target": text(&target)});
            oracle.check(&question, &colors, &[target], &mut random);
        }

        if all.is_empty() {
            continue;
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
        [&b"BBBBBAAAC"[..], &[WILDCARD; 6]].concat(),
        [&b"CACACA"[..], &[WILDCARD; 9]].concat(),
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
        Api::of(&file)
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
    hopeless.refused(422, "unreachable", "/start", "a solved board");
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
                json!({"start": level["start"], "moves": level["moves"]}),
            )
            .ok();
        assert_eq!(
            json!([verdict["optimal"], verdict["move_count"]]),
            json!([true, 5])
        );
    }
}

#[test]
fn a_question_that_needs_more_than_there_is_names_the_cause() {
    let numbers = Vec::from_iter(1..=54);
    let reply = CROSS.post("/solve", json!({"target": numbers}));
    reply.refused(422, "invalid_board", "/target", "in letters");
    CROSS
        .get("/scramble?to_goal=false")
        .refused(422, "invalid_board", "start", "in letters");
    CROSS
        .get("/scramble?steps=9")
        .refused(422, "invalid_request", "steps", "8");
    MAGIC.get("/scramble?to_goal=true").refused(
        422,
        "invalid_request",
        "to_goal",
        "give a start or a target",
    );
    MAGIC.get("/scramble?to_goal=true&target=12345678").refused(
        422,
        "invalid_request",
        "to_goal",
        "no target",
    );
    assert_eq!(MAGIC.get("/puzzle").ok().get("positions"), None);

    let api = Api::of(&file(b"AAAAAAAABBBBBBBB", &torus(4, 4)));
    assert_eq!(api.solver.board_count(), 12_870);
    let far = json!({"start": "ABCDEFGHIJKLMNOP", "target": "PNOMLKJIHGFEDCBA"});
    api.post("/solve", far)
        .refused(413, "too_large", "/target", "250,000");
}

#[test]
fn a_start_that_is_no_position_is_not_blamed_on_a_target() {
    // The moves never reach the last nine cells.
    let moves = shift_and_swap(20).map(|result| result.into_iter().chain(21..=29).collect());
    let colors = "AAAAAAAAAAAAAAAAAAAABBBCCCDDD";
    let goals = json!({"goals": [colors, "BBBCCCAAAAAAAAAAAAAA?????????"]});
    let api = Api::of(&with(&file(colors.as_bytes(), &moves), goals));
    let stray = json!({"start": "DBACABACABACAAAAAAAAAAAAAAADD"});
    let problem = api.post("/solve", stray).problem();
    assert_eq!(problem["pointer"], "/start", "{problem}");
    assert!(
        problem["detail"].as_str().unwrap().contains("start"),
        "{problem}"
    );
}

#[test]
fn a_puzzle_past_the_limits_is_refused_with_its_size() {
    let five = b"AAAAABBBBBCCCCCDDDDDEEEEE";
    let message = Puzzle::from_json(&file(five, &torus(5, 5)).to_string())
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
fn export_lists_every_position_in_order() {
    let moves = [vec![2, 3, 4, 5, 1], vec![2, 1, 3, 4, 5]];
    let mut file = file(b"BBAAC", &moves);
    file["colors_only"] = json!(true);
    let path = saved("export-positions", &file);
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

fn row_in_any_colours() -> Value {
    let swap = |cell| json!({"name": format!("S{cell}"), "cycles": [[cell, cell + 1]]});
    json!({"name": "", "moves": Vec::from_iter((1..12).map(swap)),
        "colors": "AABBCCDDEEFF", "colors_only": true, "any_colors": true})
}

#[test]
fn one_search_serves_every_recolouring_of_a_goal() {
    let api = Api::of(&with(
        &row_in_any_colours(),
        json!({"goals": ["AABBCCDDEE??"]}),
    ));
    // A search for each would run out of work, and that fails the whole batch.
    let (far, near) = (
        json!({"start": "ABCDEFEEDCBA"}),
        json!({"start": "BABACCDDEEFE"}),
    );
    let batch = api
        .post(
            "/solve/batch",
            json!({"requests": [far, far, far, far, near]}),
        )
        .ok();
    assert_eq!(batch["results"][3]["error"]["code"], "invalid_board");
    assert_eq!(batch["results"][4]["solution"]["moves"], "S2");
}

#[test]
fn one_search_serves_every_recolouring_of_an_absent_start() {
    let row = row_in_any_colours();
    let api = Api::of(&row);
    // A search for each of the 720 would run out of work before the last met this limit.
    api.post("/solve", json!({"target": "ABCDEFFEDCBA"}))
        .refused(413, "too_large", "/target", "250,000 arrangements");
    let with_goal = Api::of(&with(&row, json!({"goals": ["ABCDEFFEDCBA"]})));
    let mended = with_goal.post("/solve", json!({"start": "AABBCCDDEEFF"}));
    assert_eq!(mended.ok()["steps"], 30);
    let near = json!({"target": "FEFEDDCCBABA", "moves": ""});
    let graded = api.post("/verify", near).ok();
    assert_eq!(graded["best"]["moves"], "S2 S10");
    assert_eq!(graded["pattern"], "FFEEDDCCBBAA");
}
