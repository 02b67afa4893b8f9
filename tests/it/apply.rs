use proptest::prelude::*;
use serde_json::json;

use crate::support::{Api, MAGIC, any_board, example, seeded};

#[test]
fn moves_are_read_in_any_case_joined_separated_or_listed() {
    for moves in [
        json!("BCABCCB"),
        json!(" b,c a\nBCc, B"),
        json!(["B", "c", "A", "B", "C", "C", "b"]),
    ] {
        let answer = MAGIC.post("/apply", json!({"moves": moves})).ok();
        assert_eq!(answer, json!({"board": [2, 6, 8, 4, 5, 7, 3, 1]}));
    }
}

#[test]
fn a_trace_lists_the_start_and_every_board_after_it() {
    let answer = MAGIC
        .post("/apply", json!({"moves": "AA", "trace": true}))
        .ok();
    let (sorted, swapped) = ([1, 2, 3, 4, 5, 6, 7, 8], [8, 7, 6, 5, 4, 3, 2, 1]);
    assert_eq!(
        answer,
        json!({"board": sorted, "boards": [sorted, swapped, sorted]})
    );
}

#[test]
fn an_unknown_move_is_named_with_its_place_from_one() {
    for (moves, says) in [
        (json!("A, B é"), "move 3 is \"é\""),
        (json!(["A", "BC"]), "move 2"),
    ] {
        (MAGIC.post("/apply", json!({"moves": moves}))).refused(
            422,
            "invalid_moves",
            "/moves",
            says,
        );
    }
}

#[test]
fn longer_names_may_be_joined() {
    let undo = Api::new(example("magic-squares-undo"));
    let call = |moves| undo.post("/apply", json!({"moves": moves}));
    assert_eq!(
        call("b c,c’ b'").ok()["board"],
        json!([1, 2, 3, 4, 5, 6, 7, 8])
    );
    assert_eq!(call("A BC'").ok(), call("A B C'").ok());
}

#[test]
fn there_may_be_5000_moves_and_no_more() {
    assert_eq!(
        MAGIC
            .post("/apply", json!({"moves": "A ".repeat(5000)}))
            .ok()["board"][0],
        1
    );
    for moves in [json!("A".repeat(5001)), json!(vec!["A"; 5001])] {
        (MAGIC.post("/apply", json!({"moves": moves}))).refused(413, "too_large", "/moves", "5000");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn applying_a_solution_reaches_the_target(start in any_board(8), target in any_board(8)) {
        let solution = MAGIC.post("/solve", json!({"start": start, "target": target})).ok();
        let applied = MAGIC.post("/apply", json!({"start": start, "moves": solution["moves"]})).ok();
        prop_assert_eq!(&applied["board"], &json!(target));
    }
}
