//! Move strings: joined names, powers, brackets, rotations and aliases.

use std::sync::LazyLock;

use fastrand::Rng;
use msquare::Puzzle;
use serde_json::{Value, json};

use crate::{
    naive::{self, Tiles, inverse},
    support::{Api, MAGIC, example, puzzle},
    twisty::CUBE,
};

static PANCAKES: LazyLock<Puzzle> = LazyLock::new(|| example("pancake-9"));

fn read(puzzle: &Puzzle, text: &str) -> Result<String, String> {
    let moves = puzzle
        .parse_moves(text)
        .map_err(|error| error.to_string())?;
    Ok(Vec::from_iter(moves.iter().map(|step| step.name())).join(" "))
}

/// Each name turns the same five cells.
fn with_names(names: &[&str], mut file: Value) -> Puzzle {
    let turn = |name| json!({"name": name, "cycles": "(1 2 3 4 5)"});
    (file["name"], file["moves"]) = (json!(""), names.iter().map(turn).collect());
    Puzzle::from_json(&file.to_string()).unwrap()
}

#[test]
fn each_form_is_written_out() {
    let (cube, magic) = (CUBE.solver.puzzle(), MAGIC.solver.puzzle());
    for (puzzle, text, expected) in [
        (cube, "RUR'U'", "R U R' U'"),
        (cube, "R’ R′ R` R^-1", "R' R' R' R'"),
        (cube, "r' u r", "R' U R"),
        (cube, "(R U) x3", "R U x'"),
        (
            cube,
            "R2' R3 R'2 R^-2 R2^3 R5",
            "R2 R' R2 R2 R2 R2 R2 R R R R R",
        ),
        (cube, "(R U)3", "R U R U R U"),
        (cube, "(R U2)2'", "U2 R' U2 R'"),
        (cube, "(R, U)' (RU)^-1", "U' R' U' R'"),
        (cube, "[R, U]", "R U R' U'"),
        (cube, "[F: R U]", "F R U F'"),
        (cube, "[F:[R,U]]'", "F U R U' R' F'"),
        (cube, "R U // the rest (of a line\r\nF//", "R U F"),
        (cube, "LDB x y' L2' (z D2)'", "L D B x y' L2 D2 z'"),
        (cube, "()999999999999999999999", ""),
        (magic, "B^3 B3 A' C5", "B B B B B B A C C C C C"),
        (magic, "[A, C] [B] [] [B, [A, C],]2", "A C B B A C B A C"),
        (magic, "[A: [B, C]]", "A B C A"),
        (&PANCAKES, "[F2, F3]", "F2 F3"),
        (magic, "A2 B4", "A A B B B B"),
        (&PANCAKES, "F2F3' F2^3 (F9)2", "F2 F3 F2 F2 F2 F9 F9"),
    ] {
        assert_eq!(read(puzzle, text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn a_name_wins_and_a_word_splits_in_one_way_or_none() {
    let overlapping = with_names(&["A", "B", "AB"], json!({}));
    assert_eq!(read(&overlapping, "AB BA").unwrap(), "AB B A");
    assert!(read(&overlapping, "ABA").unwrap_err().contains("two ways"));
    let digits = with_names(&["A", "2"], json!({}));
    assert_eq!(
        read(&digits, "A2 A^2 (A)2 A3").unwrap(),
        "A 2 A A A A A A A"
    );
    assert!(read(&digits, "23").is_err());
}

#[test]
fn case_matters_only_if_the_file_needs_it() {
    assert_eq!(read(&with_names(&["U"], json!({})), "u").unwrap(), "U");
    assert_eq!(
        read(&with_names(&["U", "u"], json!({})), "Uu").unwrap(),
        "U u"
    );
    let strict = with_names(&["U"], json!({"match_case": true}));
    assert!(read(&strict, "u").unwrap_err().contains("letter case"));
}

#[test]
fn in_cubers_notation_a_small_letter_is_another_move() {
    let mut file: Value =
        serde_json::from_str(include_str!("../../puzzles/pyraminx.json")).unwrap();
    let is_tip = |entry: &Value| {
        entry["name"]
            .as_str()
            .unwrap()
            .starts_with(char::is_lowercase)
    };
    file["moves"]
        .as_array_mut()
        .unwrap()
        .retain(|entry| !is_tip(entry));
    let (no_tips, skewb) = (puzzle(&file), example("skewb"));
    for (puzzle, text) in [
        (&skewb, "r' R r R'"),
        (&skewb, "r"),
        (&no_tips, "U L u"),
        (&no_tips, "u"),
    ] {
        assert!(read(puzzle, text).unwrap_err().contains("case"), "{text}");
    }
}

#[test]
fn a_fault_names_its_cause() {
    let deep = "(".repeat(10_000);
    for (api, moves, status, says) in [
        (&MAGIC, "B'", 422, "inverse of B"),
        (&MAGIC, "[C: A]", 422, "inverse of C"),
        (&MAGIC, "[A, C", 422, "square bracket"),
        (&CUBE, "R U Rw", 422, "move 3 is \"Rw\""),
        (&CUBE, "R23", 422, "\"R23\""),
        (&CUBE, "R^", 422, "\"R^\""),
        (&CUBE, "R / U", 422, "\"/\""),
        (&CUBE, "(R U", 422, "round bracket"),
        (&CUBE, "(R U]", 422, "round bracket"),
        (&CUBE, "R U)", 422, "closes nothing"),
        (&CUBE, "[R U]", 422, "[A, B]"),
        (&CUBE, "[R, U, F]", 422, "[A, B]"),
        (&CUBE, "(R U)0", 422, "count of 0"),
        (&CUBE, "((((R)999)999)999)999", 413, "5000 moves"),
        (&CUBE, "F (R U R' U')x3 F'", 422, ")3"),
        (&CUBE, "F (R U R' U')x3 F'", 422, ") x3"),
        (&CUBE, "(R U)'x3", 422, "ambiguous"),
        (&CUBE, "r' R r R'", 422, "case"),
        (&CUBE, "R^1000000001", 413, "5000 moves"),
        (&CUBE, "(x)5001", 413, "5000 moves"),
        (&CUBE, "R^99999999999999999999", 413, "5000 moves"),
        (&CUBE, &deep, 413, "16 deep"),
    ] {
        let code = if status == 413 {
            "too_large"
        } else {
            "invalid_moves"
        };
        api.post("/apply", json!({"moves": moves}))
            .refused(status, code, "/moves", says);
        api.post("/solve", json!({"scramble": moves}))
            .refused(status, code, "/scramble", says);
    }
}

#[test]
fn a_trace_goes_by_names() {
    let body = json!({"moves": "(x L)2", "trace": true, "names": true});
    let traced = CUBE.post("/apply", body).ok();
    assert_eq!(traced["names"], json!(["x", "L", "x", "L"]));
    assert_eq!(traced["boards"].as_array().unwrap().len(), 5);
    let by_name = CUBE.post(
        "/apply",
        json!({"moves": ["x", "L", "x’", " R3 "], "names": true}),
    );
    assert_eq!(by_name.ok()["names"], json!(["x", "L", "x'", "R'"]));
}

#[test]
fn a_file_may_use_the_notation_and_need_not_name_inverses() {
    let file = json!({
        "name": "",
        "moves": [{"name": "A", "cycles": "(1 2 3)"}, {"name": "A'", "sequence": "A2"}],
        "rotations": [{"name": "t", "cycles": "(1 2 3 4)"}],
        "aliases": [{"name": "B", "sequence": "[t: A]"}, {"name": "C", "sequence": ["A", "B'"]}],
    });
    let api = Api::of(&file);
    let end = |moves| api.post("/apply", json!({"moves": moves})).ok();
    assert_eq!(end("C'"), end("t A t^3 A A"));
    let described = api.get("/puzzle").ok();
    assert_eq!(
        described["rotations"],
        json!([{"name": "t", "result": [4, 1, 2, 3]}])
    );
    assert_eq!(
        described["aliases"][1],
        json!({"name": "C", "sequence": "A B'"})
    );
    let verdict = api
        .post("/verify", json!({"scramble": "", "moves": "C C' t t'"}))
        .ok();
    assert_eq!(
        (&verdict["move_count"], &verdict["solved"]),
        (&json!(4), &json!(true))
    );
}

/// A random move string, and what it does by plain replay.
fn expression(random: &mut Rng, names: &[(String, Tiles)], depth: usize) -> (String, Tiles) {
    if depth == 0 {
        return random.choice(names).unwrap().clone();
    }
    let [(a, first), (b, second)] = [(); 2].map(|()| {
        let depth = random.usize(..depth);
        expression(random, names, depth)
    });
    let conjugate = naive::play(&naive::play(&first, &second), &inverse(&first));
    let (text, once) = match random.u8(..4) {
        0 => (
            format!("[{a}, {b}]"),
            naive::play(&conjugate, &inverse(&second)),
        ),
        1 => (format!("[{a}:{b}]"), conjugate),
        2 => (format!("({a} {b})"), naive::play(&first, &second)),
        _ => random.choice(names).unwrap().clone(),
    };
    let (count, is_inverse) = (random.usize(1..=4), random.bool());
    let once = if is_inverse { inverse(&once) } else { once };
    let all = (1..count).fold(once.clone(), |all, _| naive::play(&all, &once));
    let power = match (is_inverse, random.bool()) {
        (true, true) => format!("^-{count}"),
        (true, false) => format!("^{count}’"),
        (false, _) => format!("^{count}"),
    };
    (text + &power, all)
}

#[test]
fn writing_out_and_inverting_agree_with_plain_replay() {
    let (solver, mut random) = (&CUBE.solver, Rng::with_seed(20));
    let end = |text: &str| {
        let moves = solver.puzzle().parse_moves(text).unwrap();
        let board = solver.apply(&solver.puzzle().sorted(), &moves).unwrap();
        board.tiles().to_vec()
    };
    let names = ["U", "R2", "F'", "L", "D2", "B'", "x", "y2", "z'"];
    let names = names.map(|name| (name.to_owned(), end(name)));
    for _ in 0..1_000 {
        let (text, expected) = expression(&mut random, &names, 3);
        assert_eq!(end(&text), expected, "{text}");
    }
}
