//! A target may be met in any orientation, unless the question says otherwise.

use serde_json::json;

use crate::{
    support::{MAGIC, run, with, words},
    twisty::CUBE,
};

const FIRST_FACE: &str = "UUUU/????/????/????/????/????";
const SCRAMBLE: &str = "R2 F2 R F2 R U2 F' U";

#[test]
fn a_face_may_end_up_anywhere() {
    let question = json!({"scramble": SCRAMBLE, "target": FIRST_FACE});
    assert_eq!(CUBE.post("/solve", question.clone()).ok()["moves"], "R2 U");
    let as_held = with(&question, json!({"rotate": false}));
    assert_eq!(CUBE.post("/solve", as_held).ok()["steps"], 5);

    let args = [
        "--puzzle",
        "pocket-cube",
        "--scramble",
        SCRAMBLE,
        FIRST_FACE,
    ];
    for (command, begins) in [
        ("solve", "2\nR2 U\n"),
        ("solve --no-rotate", "5\n"),
        ("verify --moves R2U", "shortest"),
        ("verify --moves R2U --no-rotate", "unsolved"),
    ] {
        let (_, stdout, stderr) = run(&[&words(command)[..], &args].concat(), b"");
        assert!(stdout.starts_with(begins), "{command}: {stdout}{stderr}");
    }

    let (solver, puzzle) = (&CUBE.solver, CUBE.solver.puzzle());
    let (moves, target) = (
        puzzle.parse_moves(SCRAMBLE),
        puzzle.parse_pattern(FIRST_FACE),
    );
    let question = puzzle
        .question_after(&moves.unwrap(), None, Some(&target.unwrap()))
        .unwrap();
    let steps = |question| solver.answer(&question).unwrap().solution().steps;
    assert_eq!((steps(question), steps(question.as_held())), (2, 5));
}

#[test]
fn a_drawn_face_takes_its_steps_or_is_refused() {
    let draw = |query: &str| {
        CUBE.get(&format!(
            "/scramble?target={FIRST_FACE}&count=20&seed=1&{query}"
        ))
    };
    // No face is six moves from every one of the places where it may end up.
    draw("steps=6").refused(422, "invalid_request", "steps", "5");
    for (query, rotate, steps) in [
        ("steps=4", None, 4),
        ("steps=6&rotate=false", Some(false), 6),
    ] {
        for drawn in draw(query).ok()["results"].as_array().unwrap() {
            let question =
                json!({"start": drawn["start"], "target": drawn["target"], "rotate": rotate});
            let solution = json!({"steps": steps, "moves": drawn["moves"]});
            assert_eq!(CUBE.post("/solve", question).ok(), solution);
        }
    }
}

#[test]
fn rotating_needs_a_puzzle_with_rotations() {
    let question = json!({"target": "26845731", "rotate": true});
    for (reply, place) in [
        (MAGIC.post("/solve", question.clone()), "/rotate"),
        (MAGIC.post("/solutions", question.clone()), "/rotate"),
        (
            MAGIC.post("/verify", with(&question, json!({"moves": "A"}))),
            "/rotate",
        ),
        (MAGIC.get("/solve?target=26845731&rotate=true"), "rotate"),
        (MAGIC.get("/scramble?target=26845731&rotate=true"), "rotate"),
    ] {
        reply.refused(422, "invalid_request", place, "rotations");
    }
    assert_eq!(
        MAGIC.get("/solve?target=26845731&rotate=false").ok()["steps"],
        7
    );

    let (code, stdout, stderr) = run(
        &words("solve --puzzle cube-cross --scramble D --rotate"),
        b"",
    );
    assert_eq!((code, stdout.as_str()), (1, ""));
    assert!(
        stderr.contains("--rotate") && stderr.contains("rotations"),
        "{stderr}"
    );
}

#[test]
fn a_rotation_is_no_short_cut_to_a_target_as_it_is_held() {
    let question =
        json!({"scramble": "R", "target": "?U?U/????/????/????/????/????", "moves": "x'"});
    for (rotate, optimal, best, first_mistake) in
        [(false, false, 1, Some(0)), (true, true, 0, None)]
    {
        let grade = CUBE
            .post("/verify", with(&question, json!({"rotate": rotate})))
            .ok();
        let expected = json!({"solved": true, "optimal": optimal, "move_count": 0, "first_mistake": first_mistake});
        assert_eq!(with(&grade, expected), grade);
        assert_eq!(grade["best"]["steps"], best);
    }
}
