//! A puzzle's goals are what "solved" means, in every route and command and with no flag.

use std::sync::LazyLock;

use msquare::{Puzzle, QuestionError};
use serde_json::{Value, json};

use crate::{
    support::{Api, MAGIC, file_with, puzzle, run, saved, shift_and_swap, torus, with, words},
    twisty::CUBE,
};

pub(crate) static GARDEN: LazyLock<Api> = LazyLock::new(|| Api::of(&garden()));
static GARDEN_PATH: LazyLock<String> = LazyLock::new(|| saved("garden", &garden()));

fn garden() -> Value {
    json!({"name": "Garden", "layout": "123/456/789", "colors": "RRR/GGG/BBB", "moves": [
        {"name": "A", "cycles": "(1 2 5 4)"}, {"name": "B", "cycles": "(2 3 6 5)"},
        {"name": "C", "cycles": "(4 5 8 7)"}, {"name": "D", "cycles": "(5 6 9 8)"},
    ]})
}

fn in_garden(args: &str) -> (i32, String, String) {
    run(&[words(args), vec!["--puzzle", &GARDEN_PATH]].concat(), b"")
}

#[test]
fn a_start_in_numbers_takes_its_colours_with_or_without_a_tree() {
    let no_tree = Api::of(&with(&garden(), json!({"colors_only": true})));
    for api in [&*GARDEN, &no_tree] {
        for (start, moves) in [("132456879", ""), ("413526789", "AAA")] {
            let solution = json!({"steps": moves.len(), "moves": moves});
            let question = json!({"start": start});
            assert_eq!(api.post("/solve", question.clone()).ok(), solution);
            assert_eq!(api.get(&format!("/solve?start={start}")).ok(), solution);
            let batch = api.post("/solve/batch", json!({"requests": [question]}));
            assert_eq!(batch.ok()["results"][0]["solution"], solution);

            let start = api.solver.puzzle().parse_pattern(start).unwrap();
            let question = api.solver.puzzle().question(Some(&start), None).unwrap();
            assert_eq!(
                api.solver.answer(&question).unwrap().solution().moves,
                moves
            );
        }
    }
    let to_sorted = json!({"start": "132456879", "target": "123456789"});
    assert_eq!(GARDEN.post("/solve", to_sorted).ok()["steps"], 12);
}

#[test]
fn a_board_with_no_direction_is_the_start_unless_it_cannot_be() {
    // One A makes this board of the solved one, and three more undo it.
    for (args, output) in [
        ("solve 413526789", "3\nAAA\n"),
        ("solve GRRGRGBBB", "3\nAAA\n"),
        ("solve GRRGR????", "1\nA\n"),
        ("solve --start 123456789 413526789", "1\nA\n"),
        ("solve --scramble AAA GRRGRGBBB", "2\nAA\n"),
        ("solve --target GRRGRGBBB RRRGGGBBB", "1\nA\n"),
        (
            "verify --moves AAA 413526789",
            "shortest: solved in 3 moves\n",
        ),
    ] {
        assert_eq!(in_garden(args), (0, output.into(), String::new()), "{args}");
    }
    let cube = ["--puzzle", "pocket-cube", "WWWR/BBYR/RYRG/YOYB/GGOG/OOWB"];
    for (args, output) in [
        (&["solve"][..], "3\nF U' R'\n"),
        (
            &["verify", "--moves", "F U' R'"],
            "shortest: solved in 3 moves\n",
        ),
    ] {
        assert_eq!(
            run(&[args, &cube].concat(), b""),
            (0, output.into(), String::new())
        );
    }
}

#[test]
fn a_draw_is_to_the_goals_unless_it_says_otherwise() {
    let (code, stdout, stderr) = in_garden("scramble --steps 12 --count 199 --seed 1");
    assert_eq!((code, stdout.as_str()), (1, ""));
    assert!(
        stderr.contains("--steps") && stderr.contains(" 9"),
        "{stderr}"
    );

    let drawn = |query| {
        GARDEN
            .get(&format!("/scramble?steps=6&seed=1&count=6{query}"))
            .ok()
    };
    assert_eq!(drawn(""), drawn("&to_goal=true"));
    assert_eq!(drawn("&to_goal=false"), drawn("&start=123456789"));
    let level = &drawn("")["results"][5];
    assert_eq!(level.get("target"), Some(&Value::Null));
    assert_eq!(level["start"], level["pattern"]);
    let question = json!({"start": level["start"], "target": level["target"], "moves": "ADCDDA"});
    assert_eq!(GARDEN.post("/verify", question).ok()["optimal"], true);
}

#[test]
fn the_csv_of_a_draw_has_the_fields_of_its_results() {
    for (flags, query) in [("", ""), (" --target RGBRGB???", "&target=RGBRGB???")] {
        let drawn = GARDEN.get(&format!("/scramble?seed=1{query}")).ok();
        let columns = "start,target,steps,moves,pattern";
        let cell = |name| drawn["results"][0][name].to_string().replace("null", "");
        let row = Vec::from_iter(columns.split(',').map(cell)).join(",");
        let csv = format!("{columns}\n{}\n", row.replace('"', ""));
        assert_eq!(in_garden(&format!("scramble --seed 1{flags}")).1, csv);
    }
}

#[test]
fn a_draw_to_goals_at_unknown_distances_says_what_to_do() {
    let goals = json!({"goals": ["123456789", "987654321"]});
    let api = Api::of(&with(&file_with(&shift_and_swap(9)), goals));
    api.get("/scramble")
        .refused(422, "invalid_request", "to_goal", "target");
    api.get("/scramble?target=987654321").ok();
    api.get("/scramble?to_goal=false").ok();
}

#[test]
fn an_export_leads_to_the_nearest_goal() {
    let csv = in_garden("export").1;
    for row in [",1 3 2 4 5 6 8 7 9,0,\n", ",4 1 3 5 2 6 7 8 9,3,AAA\n"] {
        assert!(csv.contains(row), "{row}");
    }
    assert!(csv == in_garden("export --unscramble").1);
}

#[test]
fn a_large_tree_gives_way_to_a_small_table() {
    let file = |colors: &str, colors_only: Value| {
        let moves = file_with(&shift_and_swap(colors.len() as u8));
        let mut file = with(
            &moves,
            json!({"colors": colors, "colors_only": colors_only}),
        );
        file.as_object_mut()
            .unwrap()
            .retain(|_, value| !value.is_null());
        file
    };
    for (colors, colors_only, has_tree) in [
        ("RRRRGGGBBB", json!(null), true),
        ("RRRRGGGGBBB", json!(null), false),
        ("RRRRGGGGBBB", json!(false), true),
        // These have 207,900 positions, and then 277,200.
        ("RRRRGGBBYYW", json!(null), false),
        ("RRRGGGBBYYW", json!(null), true),
    ] {
        let puzzle = puzzle(&file(colors, colors_only));
        assert_eq!(puzzle.has_tree(), has_tree, "{colors}");
    }
    let file = with(&file_with(&torus(3, 4)), json!({"colors": "RRRRGGGGBBBB"}));
    let described = Api::of(&file).get("/puzzle").ok();
    assert_eq!(described["colors_only"], true);
    assert_eq!(described["board_count"], 34_650);
}

#[test]
fn goals_out_of_reach_are_named_as_the_cause() {
    let file = json!({"colors": "RRGG", "goals": ["GGRR"]});
    let path = saved("out-of-reach", &with(&file_with(&[vec![2, 1, 3, 4]]), file));
    let (code, _, stderr) = run(&["info", "--puzzle", &path], b"");
    assert!(code == 0 && stderr.contains("goal"), "{stderr}");
    let (code, _, stderr) = run(&["scramble", "--seed", "1", "--puzzle", &path], b"");
    let fault = stderr.lines().last().unwrap();
    assert!(
        code == 1 && fault.contains("goal") && !fault.contains("--count"),
        "{stderr}"
    );
}

#[test]
fn a_puzzle_without_goals_keeps_the_direction_of_the_contest() {
    assert!(!MAGIC.solver.puzzle().has_goals() && CUBE.solver.puzzle().has_goals());
    let drawn = MAGIC.get("/scramble?steps=1").ok();
    assert_eq!(
        drawn["results"][0]["start"],
        json!([1, 2, 3, 4, 5, 6, 7, 8])
    );
}

#[test]
fn a_question_that_means_something_else_on_this_puzzle_is_an_error() {
    let file: Value =
        serde_json::from_str(include_str!("../../puzzles/magic-squares.json")).unwrap();
    let like = |fields| puzzle(&with(&file, fields));
    let (solver, board) = (
        &MAGIC.solver,
        MAGIC.solver.puzzle().parse_pattern("41236785").unwrap(),
    );
    for (other, target) in [
        (like(json!({"goals": ["87654321"]})), None),
        (like(json!({"colors": "RRRRGGGG"})), None),
        (
            like(json!({"rotations": [{"name": "x", "result": "56781234"}]})),
            Some(&board),
        ),
    ] {
        let question = other.question(Some(&board), target).unwrap();
        let refused = Some(QuestionError::ForeignQuestion);
        assert_eq!(solver.answer(&question).err(), refused);
        assert_eq!(solver.grade(&question, &[]).err(), refused);
    }
    let twin = Puzzle::magic_squares();
    let question = twin.question(Some(&board), None).unwrap();
    assert_eq!(solver.answer(&question).unwrap().solution().moves, "BBB");
}
