use msquare::Puzzle;
use serde_json::{Value, json};

fn file(layout: &Value, moves: &[(&str, Value)]) -> String {
    let moves = moves
        .iter()
        .map(|(name, result)| json!({"name": name, "result": result}));
    json!({"name": "test", "layout": layout, "moves": moves.collect::<Value>()}).to_string()
}

#[test]
fn a_result_may_take_any_board_form() {
    let (rows, none) = (json!([[1, 2], [4, 3]]), Value::Null);
    for (layout, result, expected) in [
        (&rows, json!("21/34"), &[2, 1, 4, 3][..]),
        (&json!("12/43"), json!([[2, 1], [3, 4]]), &[2, 1, 4, 3]),
        (&none, json!("2143"), &[2, 1, 4, 3]),
        (
            &none,
            json!("2 1 3 4 5 6 7 8 9 10"),
            &[2, 1, 3, 4, 5, 6, 7, 8, 9, 10],
        ),
    ] {
        let puzzle = Puzzle::from_json(&file(layout, &[("Rw2'", result)])).unwrap();
        assert_eq!(puzzle.moves()[0].result().tiles(), expected);
    }
}

#[test]
fn a_single_column_is_shown_in_a_form_that_reads_as_rows() {
    let text = file(&json!([[2], [1], [3]]), &[("A", json!([2, 1, 3]))]);
    let puzzle = Puzzle::from_json(&text).unwrap();
    let error = puzzle.parse_board("21/3").unwrap_err().to_string();
    let shown = error.rsplit(' ').next().unwrap();
    assert_eq!(puzzle.parse_board(shown), Ok(puzzle.sorted()));
}

#[test]
fn a_fault_gives_its_place_and_cause() {
    let swap = |name| (name, json!([2, 1]));
    let (none, thirteen) = (Value::Null, (1..=13).collect::<Vec<_>>());
    for (text, says) in [
        (
            "{\n\"name\": }".into(),
            "not JSON: expected value at line 2 column 9",
        ),
        (r#"["test",null,[]]"#.into(), "expected a JSON object"),
        (r#"{"moves":[]}"#.into(), "at /name: missing field"),
        (
            r#"{"name":"","layuot":[]}"#.into(),
            "at /layuot: unknown field",
        ),
        (
            r#"{"name":"","moves":[["A","21"]]}"#.into(),
            "at /moves/0: invalid type",
        ),
        (
            file(&none, &[]),
            "at /moves: a puzzle has 1 to 66 moves, but this has 0",
        ),
        (file(&none, &vec![swap("A"); 67]), "but this has 67"),
        (
            file(&none, &[("A", json!([1]))]),
            "2 to 12 cells, but this has 1",
        ),
        (
            file(&none, &[("A", json!(thirteen))]),
            "at /moves/0/result: a puzzle has 2 to 12 cells",
        ),
        (
            file(&json!([thirteen]), &[swap("A")]),
            "at /layout: a puzzle has 2 to 12 cells",
        ),
        (
            file(&json!([[1, 2], [3]]), &[swap("A")]),
            "at /layout: a layout is a list of equally",
        ),
        (
            file(&json!("12 43"), &[swap("A")]),
            "at /layout: a layout is",
        ),
        (
            file(&json!([[1, 1]]), &[swap("A")]),
            "at /layout: tile 1 appears twice",
        ),
        (
            file(&none, &[swap("A"), ("B", json!("123"))]),
            "at /moves/1/result: a board has 2",
        ),
        (file(&none, &[("A", json!([1, 0]))]), "count from 1"),
        (
            file(&none, &[swap("Up"), swap("uP")]),
            "at /moves/1/name: there is already a move Up",
        ),
        (file(&none, &[swap("")]), "not a move name"),
        (file(&none, &[swap("=A1")]), "not a move name"),
        (file(&none, &[swap("A B")]), "not a move name"),
        (file(&none, &[swap("NineChars")]), "not a move name"),
    ] {
        let error = Puzzle::from_json(&text).unwrap_err().to_string();
        assert!(error.contains(says), "{text}: {error}");
    }
}
