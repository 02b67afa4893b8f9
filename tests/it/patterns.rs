//! Identical tiles and open cells.

use std::collections::HashMap;

use fastrand::Rng;
use msquare::{Puzzle, Solver};
use serde_json::{Value, json};

use crate::{
    naive::{self, Tiles},
    random_puzzles::{shuffled, small_group},
    support::{Api, MAGIC, example, puzzle_with},
};

const LISTED: usize = 20;
/// The oracle's `?`, which sorts first. Numbers are themselves, and letters their ASCII.
pub(crate) const OPEN: u8 = 0;

pub(crate) fn text(tiles: &[u8]) -> String {
    let spell = |&tile: &u8| match tile {
        OPEN => "?".into(),
        b'A'.. => char::from(tile).into(),
        number => number.to_string(),
    };
    let apart = tiles.len() >= 10 && tiles.iter().any(|tile| (1..b'A').contains(tile));
    tiles
        .iter()
        .map(spell)
        .collect::<Vec<_>>()
        .join(if apart { " " } else { "" })
}

/// The first shortest strings from `start` to any of `goals`.
pub(crate) fn shortest(start: &[u8], goals: &[Tiles], moves: &[Tiles]) -> Vec<String> {
    let matches =
        |tiles: &Tiles, goal: &Tiles| tiles.iter().zip(goal).all(|(a, b)| a == b || *b == OPEN);
    let found = naive::search(start, moves, LISTED).into_iter();
    let found = found.filter(|(tiles, _)| goals.iter().any(|goal| matches(tiles, goal)));
    let mut paths: Vec<_> = found.flat_map(|(_, paths)| paths).collect();
    let least = paths.iter().map(String::len).min();
    paths.retain(|path| Some(path.len()) == least);
    paths.sort();
    paths.truncate(LISTED);
    paths
}

pub(crate) fn played(start: &[u8], path: &str, moves: &[Tiles]) -> Tiles {
    let step = |tiles: Tiles, name: u8| naive::play(&tiles, &moves[usize::from(name - b'A')]);
    path.bytes().fold(start.to_vec(), step)
}

pub(crate) fn any_path(random: &mut Rng, moves: &[Tiles], most: usize) -> String {
    (0..random.usize(..=most))
        .map(|_| char::from(b'A' + random.u8(..moves.len() as u8)))
        .collect()
}

/// Some cells made open: none, a few or most.
fn opened(random: &mut Rng, mut tiles: Tiles) -> Tiles {
    let share = [0, 0, 2, 5, 8][random.usize(..5)];
    tiles
        .iter_mut()
        .filter(|_| random.u8(..10) < share)
        .for_each(|tile| *tile = OPEN);
    tiles
}

fn any_start(random: &mut Rng, cells: u8) -> Tiles {
    let tiles = match random.u8(..=6) {
        ..2 => shuffled(random, 1..=cells),
        letters => (0..cells).map(|_| b'A' + random.u8(..letters)).collect(),
    };
    opened(random, tiles)
}

pub(crate) fn any_target(random: &mut Rng, start: &[u8], moves: &[Tiles]) -> Tiles {
    let tiles = match random.u8(..4) {
        0 => shuffled(random, start.to_vec()),
        _ => played(start, &any_path(random, moves, 40), moves),
    };
    opened(random, tiles)
}

pub(crate) fn any_moves(random: &mut Rng) -> Vec<Tiles> {
    let cells = random.u8(4..=8);
    match random.bool() {
        true => (0..random.usize(2..=4))
            .map(|_| shuffled(random, 1..=cells))
            .collect(),
        false => small_group(random, 20_000),
    }
}

/// Returns whether the question has an answer.
pub(crate) fn check(
    api: &Api,
    question: Value,
    start: &[u8],
    goals: &[Tiles],
    moves: &[Tiles],
    random: &mut Rng,
) -> bool {
    let ask = |route, name: &str, value: Value| {
        let mut body = question.clone();
        body[name] = value;
        api.post(route, body)
    };
    let paths = shortest(start, goals, moves);
    let (solved, listed) = (
        api.post("/solve", question.clone()),
        ask("/solutions", "limit", json!(LISTED)),
    );
    let Some(first) = paths.first() else {
        solved.refused(422, "unreachable", "/target", "");
        return false;
    };
    assert_eq!(solved.ok()["moves"], *first, "{question} {moves:?}");
    assert_eq!(
        listed.ok()["solutions"],
        json!(paths),
        "{question} {moves:?}"
    );

    let good = &paths[random.usize(..paths.len())];
    let given = good[..random.usize(..=good.len())].to_owned() + &any_path(random, moves, 2);
    let left =
        |made: usize| shortest(&played(start, &given[..made], moves), goals, moves).remove(0);
    let from = good
        .bytes()
        .zip(given.bytes())
        .take_while(|(a, b)| a == b)
        .count();
    let mistake = (from..given.len()).find(|&at| left(at + 1).len() + at + 1 != first.len());
    let (remaining, end) = (left(given.len()), played(start, &given, moves));
    let is_board = start.iter().all(|tile| (1..b'A').contains(tile));
    let verdict = ask("/verify", "moves", json!(given)).ok();
    assert_eq!(
        json!([
            verdict["solved"],
            verdict["optimal"],
            verdict["first_mistake"],
            verdict["remaining"]["moves"],
            verdict["next_move"],
            verdict["pattern"]
        ]),
        json!([
            remaining.is_empty(),
            remaining.is_empty() && mistake.is_none(),
            mistake,
            remaining,
            remaining.get(..1),
            (!is_board).then(|| text(&end))
        ]),
        "{question} {given} {moves:?}"
    );
    true
}

#[test]
fn random_patterns_agree_with_a_naive_search_over_the_patterns() {
    let (mut random, mut answered) = (Rng::with_seed(13), Vec::new());
    for _ in 0..80 {
        let moves = any_moves(&mut random);
        let api = Api::new(puzzle_with(&moves));
        for _ in 0..6 {
            let start = any_start(&mut random, moves[0].len() as u8);
            let target = any_target(&mut random, &start, &moves);
            let question = json!({"start": text(&start), "target": text(&target)});
            answered.push(check(
                &api,
                question,
                &start,
                &[target],
                &moves,
                &mut random,
            ));
        }
    }
    let count = answered.iter().filter(|&&answered| answered).count();
    assert!((300..460).contains(&count), "{count} of {}", answered.len());
}

#[test]
fn the_nearest_of_several_goals_counts() {
    let mut random = Rng::with_seed(14);
    for _ in 0..60 {
        let moves = any_moves(&mut random);
        let colors: Tiles = (0..moves[0].len()).map(|_| b'A' + random.u8(..4)).collect();
        let mut goals: Vec<_> = (0..4)
            .map(|_| any_target(&mut random, &colors, &moves))
            .collect();
        goals.retain(|goal| goal.iter().any(|&tile| tile != OPEN));
        goals.push(colors.clone());
        let named: Value = ('A'..)
            .zip(&moves)
            .map(|(name, result)| json!({"name": name, "result": result}))
            .collect();
        let texts: Value = goals.iter().map(|goal| text(goal)).collect();
        let file = json!({"name": "", "colors": text(&colors), "goals": texts, "moves": named});
        let api = Api::new(Puzzle::from_json(&file.to_string()).unwrap());
        let start = played(&colors, &any_path(&mut random, &moves, 40), &moves);
        assert!(check(
            &api,
            json!({"start": text(&start)}),
            &start,
            &goals,
            &moves,
            &mut random
        ));
    }
}

#[test]
fn scrambles_of_a_pattern_are_its_arrangements_in_order() {
    let mut random = Rng::with_seed(15);
    for _ in 0..60 {
        let moves = any_moves(&mut random);
        let api = Api::new(puzzle_with(&moves));
        let mut target = any_start(&mut random, moves[0].len() as u8);
        target[0] = OPEN;
        // Paths by the inverse moves from the target are as long as those by the moves to it.
        let invert = |result: &Tiles| {
            (1..=result.len() as u8)
                .map(|tile| result.iter().position(|&t| t == tile).unwrap() as u8 + 1)
                .collect()
        };
        let back: HashMap<_, _> =
            naive::search(&target, &Vec::from_iter(moves.iter().map(invert)), 1);
        let deepest = back.values().map(|paths| paths[0].len()).max().unwrap();
        let steps = random.bool().then(|| random.usize(..=deepest));
        let at_distance = back
            .iter()
            .filter(|(_, paths)| steps.is_none_or(|steps| steps == paths[0].len()));
        let mut starts: Vec<_> = at_distance.map(|(start, _)| start).collect();
        starts.sort();

        let (seed, count) = (random.u8(..), starts.len().min(3));
        let uri = format!(
            "/scramble?seed={seed}&count={count}&target={}",
            text(&target).replace(' ', "+")
        );
        let drawn = api
            .get(&steps.map_or(uri.clone(), |steps| format!("{uri}&steps={steps}")))
            .ok();
        let numbered = api
            .post("/apply", json!({"start": text(&target), "moves": ""}))
            .ok();
        for (slot, k) in naive::draws(seed, starts.len(), count)
            .into_iter()
            .enumerate()
        {
            let result = &drawn["results"][slot];
            assert_eq!(result["pattern"], text(starts[k]));
            assert_eq!(
                result["moves"],
                shortest(starts[k], &[target.clone()], &moves)[0]
            );
            let end = api
                .post(
                    "/apply",
                    json!({"start": result["start"], "moves": result["moves"]}),
                )
                .ok();
            assert_eq!(
                (&end["board"], &result["target"]),
                (&numbered["board"], &numbered["board"])
            );
        }
        api.get(&format!("{uri}&steps={}", deepest + 1)).refused(
            422,
            "invalid_request",
            "steps",
            "",
        );
    }
}

#[test]
fn a_pattern_is_numbered_and_traced() {
    let traced = MAGIC
        .post(
            "/apply",
            json!({"start": "?3?1/2???", "moves": "A", "trace": true}),
        )
        .ok();
    let boards = json!([[4, 3, 5, 1, 6, 7, 8, 2], [2, 8, 7, 6, 1, 5, 3, 4]]);
    assert_eq!(
        traced,
        json!({"board": boards[1], "pattern": "2???1?3?", "boards": boards, "patterns": ["?3?1???2", "2???1?3?"]})
    );
}

#[test]
fn text_rules_hold_for_patterns() {
    let read = |text| {
        Puzzle::magic_squares()
            .parse_pattern(text)
            .map(|p| p.to_string())
    };
    for form in [
        "rgby??gr",
        "RGBY/RG??",
        "[[R, G, B, Y], [r, g, ?, ?]]",
        "R G B Y ? ? G R",
    ] {
        assert_eq!(read(form).unwrap(), "RGBY??GR");
    }
    assert_eq!(read("RRRR GGGG").unwrap(), "RRRRGGGG");
    assert!(
        read("RRRR GGBB")
            .unwrap_err()
            .to_string()
            .contains("RRRR/GGBB for rows")
    );
    let ten = example("rings").parse_pattern("10 2 ???????1").unwrap();
    assert_eq!(ten.to_string(), "10 2 ? ? ? ? ? ? ? 1");
}

#[test]
fn each_broken_rule_names_its_cause() {
    for (question, place, says) in [
        (
            json!({"target": "2684573l"}),
            "/target",
            "the letter L is among numbers",
        ),
        (
            json!({"start": "RRRRGGGG", "target": "1234????"}),
            "/target",
            "in letters and the other in numbers",
        ),
        (json!({"target": "RRRRGGGG"}), "/target", "no colors"),
        (json!({"start": "RRRRGGGG"}), "/start", "no colors"),
        (
            json!({"start": "RRRRGGGG", "target": "B???????"}),
            "/target",
            "names B once, but the start does not",
        ),
        (json!({"start": "1234????"}), "/start", "names 5 once"),
        (
            json!({"target": "11??????"}),
            "/target",
            "identical tiles are written as letters",
        ),
        (
            json!({"target": "11223344"}),
            "/target",
            "identical tiles are written as letters",
        ),
        (json!({"target": "9???????"}), "/target", "out of range"),
        (json!({"target": "0???????"}), "/target", "out of range"),
        (json!({"target": "01234567"}), "/target", "sliding blank"),
        (json!({"target": "1234****"}), "/target", "? stands for"),
        (json!({"target": "1234/____"}), "/target", "? stands for"),
        (json!({"target": "1234...."}), "/target", "? stands for"),
        (json!({"target": "1234567."}), "/target", "write ?"),
    ] {
        MAGIC
            .post("/solve", question)
            .refused(422, "invalid_board", place, says);
    }
    MAGIC.get("/scramble?start=RRRRGGGG").refused(
        422,
        "invalid_board",
        "start",
        "cannot be a pattern",
    );
}

#[test]
fn a_cube_is_solved_as_it_is_held() {
    let cube = Api::new(example("pocket-cube"));
    // The example of Herbert Kociemba's solver.
    let listed = cube
        .post("/solutions", json!({"start": "FFBLBRDLDUBRRFDDLRLUUUFB"}))
        .ok();
    assert_eq!(
        (
            &listed["steps"],
            listed["solutions"].as_array().unwrap().len()
        ),
        (&json!(9), 2)
    );
    let described = cube.get("/puzzle").ok();
    for goal in described["goals"].as_array().unwrap() {
        let turned = cube
            .post("/apply", json!({"start": goal, "moves": "R U2 F'"}))
            .ok();
        assert_eq!(
            cube.post("/solve", json!({"start": turned["pattern"]}))
                .ok()["moves"],
            "F U2 R'"
        );
    }
    assert_eq!(
        cube.post("/solve", json!({"target": "UUUUBBRRRRFFDDDDFFLLLLBB"}))
            .ok()["moves"],
        "U"
    );
    let twisted = json!({"start": "UUUFURRRFRFFDDDDLLLLBBBB"});
    cube.post("/solve", twisted)
        .refused(422, "unreachable", "/target", "");
    let whole = format!("/scramble?target={}", described["colors"].as_str().unwrap());
    cube.get(&whole)
        .refused(413, "too_large", "target", "250,000");
}

#[test]
fn the_ring_puzzle_has_every_colouring() {
    let solver = Solver::new(example("rings")).unwrap();
    let colors = solver.puzzle().colors().unwrap();
    let available = 3_628_800 / (24 * 24 * 2);
    assert_eq!(
        solver.scramble_pattern(&colors, None, usize::MAX, 0),
        Err(msquare::QuestionError::TooManyBoards { available })
    );
}
