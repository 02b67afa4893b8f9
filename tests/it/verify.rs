use msquare::QuestionError;
use proptest::prelude::*;
use serde_json::json;

use crate::support::{Api, MAGIC, any_board, example, seeded, with};

#[test]
fn a_wrong_turn_is_found_and_the_way_on_is_given() {
    let expected = json!({
        "solved": false, "optimal": false, "move_count": 3, "first_mistake": 2,
        "board": [4, 7, 8, 3, 6, 1, 2, 5], "next_move": "A",
        "remaining": {"steps": 6, "moves": "ACBCCB"},
        "best": {"steps": 7, "moves": "BCABCCB"},
    });
    assert_eq!(
        MAGIC
            .post("/verify", json!({"target": "26845731", "moves": "BCC"}))
            .ok(),
        expected
    );
}

#[test]
fn unfinished_and_overshot_answers_are_graded() {
    for (moves, solved, optimal, first_mistake, next_move) in [
        ("", false, false, None, Some("B")),
        ("BC", false, false, None, Some("A")),
        ("BCABCCB", true, true, None, None),
        ("BCABCCBA", false, false, Some(7), Some("A")),
        ("BCABCCBAA", true, false, Some(7), None),
    ] {
        let grade = MAGIC
            .post("/verify", json!({"target": "26845731", "moves": moves}))
            .ok();
        assert_eq!(
            json!([
                grade["solved"],
                grade["optimal"],
                grade["first_mistake"],
                grade["next_move"]
            ]),
            json!([solved, optimal, first_mistake, next_move]),
        );
    }
}

#[test]
fn a_count_past_the_order_of_a_move_counts_in_full() {
    let grade = MAGIC
        .post("/verify", json!({"target": "41236785", "moves": "B5"}))
        .ok();
    let expected = json!({"solved": true, "optimal": false, "move_count": 5, "first_mistake": 1});
    assert_eq!(with(&grade, expected), grade);
}

#[test]
fn a_move_of_another_puzzle_is_not_graded() {
    let (solver, undo) = (&MAGIC.solver, example("magic-squares-undo"));
    let start = undo.parse_board("41236785").unwrap();
    let grade = |moves| solver.verify(&start, &undo.sorted(), &undo.parse_moves(moves).unwrap());
    assert_eq!(grade("B'"), Err(QuestionError::ForeignMove { index: 0 }));
    assert!(grade("B B B").unwrap().optimal);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_listed_solution_is_optimal(start in any_board(8), target in any_board(8)) {
        let listed = MAGIC.post("/solutions", json!({"start": start, "target": target})).ok();
        prop_assert!(listed["solutions"][0].is_string());
        for moves in listed["solutions"].as_array().unwrap() {
            let question = json!({"start": start, "target": target, "moves": moves});
            prop_assert_eq!(&MAGIC.post("/verify", question).ok()["optimal"], true);
        }
    }

    #[test]
    fn a_solution_is_optimal_only_if_none_is_shorter(start in any_board(8), moves in "[ABC]{0,14}") {
        let target = &MAGIC.post("/apply", json!({"start": start, "moves": moves})).ok()["board"];
        let best = MAGIC.post("/solve", json!({"start": start, "target": target})).ok();
        let question = json!({"start": start, "target": target, "moves": moves});
        let grade = MAGIC.post("/verify", question).ok();
        prop_assert_eq!(&grade["solved"], true);
        prop_assert_eq!(&grade["optimal"], best["steps"] == moves.len());
        prop_assert_eq!(&grade["best"], &best);
    }
}

#[test]
fn the_longest_solution_is_read_again() {
    let cycles = "(1 2 3 4 5)(6 7 8 9 10 11 12)(13 14 15 16 17 18 19 20 21)\
                  (22 23 24 25 26 27 28 29 30 31 32)(33 34 35 36 37 38 39 40)";
    let file = json!({"name": "", "moves": [{"name": "M", "cycles": cycles}]});
    let api = Api::of(&file);
    let start = api.solver.puzzle().moves()[0].result();
    let solution = api.post("/solve", json!({"start": start})).ok();
    assert_eq!(solution["steps"], 5 * 7 * 9 * 11 * 8 - 1);
    let given = json!({"start": start, "moves": solution["moves"]});
    assert_eq!(api.post("/verify", given.clone()).ok()["optimal"], true);
    assert_eq!(
        api.post("/apply", given).ok()["board"],
        json!(api.solver.puzzle().sorted())
    );

    // With no tree, a target can be much farther than any position is from the goal.
    let colors = format!("A{}", "B".repeat(39));
    let api = Api::of(&with(&file, json!({"colors": colors, "colors_only": true})));
    assert_eq!(api.solver.diameter(), 4);
    let target = "ABBBB ABBBBBB ABBBBBBBB ABBBBBBBBBB ABBBBBBB".replace(' ', "");
    let question = json!({"start": target, "scramble": "M", "target": target});
    let far = api.post("/solve", question.clone()).ok();
    assert_eq!(far, solution);
    let given = with(&question, json!({"moves": far["moves"]}));
    assert_eq!(api.post("/verify", given).ok()["optimal"], true);
    assert!(
        !api.get("/openapi.json")
            .text
            .contains("most steps that any question")
    );
}
