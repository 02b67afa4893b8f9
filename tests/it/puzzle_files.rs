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
    let (none, too_many) = (Value::Null, (1..=65).collect::<Vec<_>>());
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
            "at /moves: a puzzle has 1 to 128 moves, but this has 0",
        ),
        (file(&none, &vec![swap("A"); 129]), "but this has 129"),
        (
            file(&none, &[("A", json!([1]))]),
            "2 to 64 cells, but this has 1",
        ),
        (
            file(&none, &[("A", json!(too_many))]),
            "at /moves/0/result: a puzzle has 2 to 64 cells",
        ),
        (
            file(&json!([too_many]), &[swap("A")]),
            "at /layout: a puzzle has 2 to 64 cells",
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
            file(&none, &[swap("Up"), swap("Up")]),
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

fn load(file: Value) -> Result<Puzzle, String> {
    let mut file = file;
    file["name"] = json!("test");
    Puzzle::from_json(&file.to_string()).map_err(|error| error.to_string())
}

fn results(puzzle: &Puzzle) -> Value {
    puzzle
        .moves()
        .iter()
        .map(|known| json!(known.result()))
        .collect()
}

#[test]
fn cycles_send_each_tile_to_the_next_cell() {
    let texts = [
        "(1 2 3)(4 5)",
        " (1, 2, 3)\n(5,4) ",
        "(2 3 1), (4 5)()",
        "(123)(45)",
    ];
    for cycles in texts
        .map(Into::into)
        .into_iter()
        .chain([json!([[1, 2, 3], [4, 5]])])
    {
        let puzzle = load(json!({"moves": [{"name": "A", "cycles": cycles}]})).unwrap();
        assert_eq!(results(&puzzle), json!([[3, 1, 2, 5, 4]]), "{cycles}");
    }
}

#[test]
fn a_sequence_is_earlier_moves_from_left_to_right() {
    let puzzle = load(json!({"moves": [
        {"name": "1", "cycles": "(1 2)"},
        {"name": "2", "cycles": "(2 3)"},
        {"name": "3", "sequence": "12"},
        {"name": "4", "sequence": ["3", "3"]},
    ]}));
    assert_eq!(
        results(&puzzle.unwrap()),
        json!([[2, 1, 3], [1, 3, 2], [2, 3, 1], [3, 1, 2]])
    );
}

#[test]
fn the_size_comes_from_the_layout_the_colours_a_result_or_the_cycles() {
    let swap = json!({"name": "A", "cycles": "(1 2)"});
    for (file, cells) in [
        (
            json!({"layout": "0 1 2 0/3 4 5 6/7 8 9 10", "moves": [swap]}),
            10,
        ),
        (json!({"layout": "010/234/050/678/090", "moves": [swap]}), 9),
        (json!({"colors": "RRRRGGGGBBBB", "moves": [swap]}), 12),
        (json!({"moves": [swap, {"name": "B", "result": "1243"}]}), 4),
        (
            json!({"moves": [swap, {"name": "B", "cycles": "(1 3)(11)"}]}),
            11,
        ),
    ] {
        assert_eq!(load(file).unwrap().cells(), cells);
    }
}

#[test]
fn rows_list_only_the_cells_of_a_layout_with_gaps() {
    let layout = json!([[0, 4, 0], [0, 0, 0], [1, 2, 3]]);
    let puzzle =
        load(json!({"layout": layout, "moves": [{"name": "A", "result": "1/423"}]})).unwrap();
    assert_eq!(results(&puzzle), json!([[4, 2, 3, 1]]));
    assert_eq!(json!(puzzle.layout().collect::<Vec<_>>()), layout);
    assert_eq!(puzzle.parse_board("1 2 3 4"), Ok(puzzle.sorted()));
    assert!(
        puzzle
            .parse_board("4\n1 2 3")
            .unwrap_err()
            .to_string()
            .contains("ambiguous")
    );
}

#[test]
fn a_result_in_round_brackets_that_would_do_nothing_is_a_cycle() {
    let puzzle = load(json!({"moves": [{"name": "r", "result": "(1,2,3,4,5)"}]})).unwrap();
    assert_eq!(results(&puzzle), json!([[5, 1, 2, 3, 4]]));
}

#[test]
fn a_result_that_may_be_a_cycle_and_a_move_that_does_nothing_are_warned_of() {
    for (result, says) in [
        ("(1 3 2)", Some("`cycles`")),
        ("12345", Some("changes nothing")),
        ("(2,3,1)", None),
        ("[1,3,2]", None),
    ] {
        let puzzle = load(json!({"moves": [{"name": "r", "result": result}]})).unwrap();
        assert_eq!(
            puzzle.warnings().len(),
            usize::from(says.is_some()),
            "{result}"
        );
        assert!(
            says.is_none_or(|says| puzzle.warnings()[0].contains(says)),
            "{result}"
        );
    }
}

#[test]
fn a_message_names_the_real_cause() {
    let one = |field: &str, value: Value| json!({"moves": [{"name": "A", field: value}]});
    let with = |fields: Value| {
        let mut file = fields;
        file["moves"] = json!([{"name": "A", "cycles": "(1 2)"}]);
        file
    };
    for (file, says) in [
        (
            json!({"moves": [{"name": "s", "result": "(1,2)"}, {"name": "r", "result": "(1,2,3,4,5)"}]}),
            "write `cycles`",
        ),
        (one("result", json!("(2 5)(3 4)")), "write `cycles`"),
        (
            one("result", json!([-1, 2, 3, 4])),
            "tile -1 is out of range: tiles run from 1 to 4",
        ),
        (one("result", json!("21??")), "board of numbers"),
        (
            json!({"moves": {"l": [2, 1]}}),
            "at /moves: moves are a list",
        ),
        (one("cycles", json!("(0 1 2)")), "count from 1"),
        (one("cycles", json!("(1 2)(2 3)")), "cell 2 occurs twice"),
        (one("cycles", json!("(1 2")), "round brackets"),
        (one("cycles", json!("(1 -2)")), "\"-2\" is not a cell"),
        (one("cycles", json!("(1 65)")), "no cell 65"),
        (one("cycles", json!([[1, 65]])), "no cell 65"),
        (one("cycles", json!("(1 256)")), "no cell 256"),
        (
            with(json!({"layout": Vec::from_iter((1..=65).map(|cell| [cell]))})),
            "has more rows",
        ),
        (
            with(json!({"layout": Vec::from_iter((0..65).map(|row| [row % 3, 0]))})),
            "has more rows",
        ),
        (
            json!({"layout": "12/34", "moves": [{"name": "A", "result": "30 40 10 20"}]}),
            "tile 30 is out of range",
        ),
        (
            json!({"colors": "RRRRRGGGGG", "moves": [{"name": "A", "result": "100 2 3 4 5 6 7 8 9 10"}]}),
            "tile 100 is out of range",
        ),
        (one("cycles", json!([1, 2])), "round brackets"),
        (
            one("sequence", json!("A")),
            "the number of cells is not known",
        ),
        (
            json!({"colors": "RRRRRGGGGGBB", "moves": [{"name": "A", "cycles": "(12)"}]}),
            "spaces or commas",
        ),
        (
            json!({"layout": "12/34", "moves": [{"name": "A", "cycles": "(1 5)"}]}),
            "cells run from 1 to 4",
        ),
        (
            json!({"colors": "RG", "moves": [{"name": "A", "sequence": "B"}]}),
            "only earlier moves",
        ),
        (
            json!({"colors": "RG", "moves": [{"name": "A"}]}),
            "at /moves/0: a move has exactly one",
        ),
        (
            json!({"moves": [{"name": "A", "result": "21", "cycles": "(1 2)"}]}),
            "exactly one",
        ),
        (
            with(json!({"colors": "1234"})),
            "at /colors: write this in letters",
        ),
        (
            with(json!({"goals": ["RG"]})),
            "at /goals/0: this needs `colors`",
        ),
        (
            with(json!({"colors": "RG", "goals": vec!["RG"; 65]})),
            "1 to 64 goals, but this has 65",
        ),
        (
            with(json!({"colors": "RG", "goals": ["GR", "RR"]})),
            "at /goals/1: this goal needs R twice",
        ),
    ] {
        let error = load(file.clone()).unwrap_err();
        assert!(error.contains(says), "{file}: {error}");
    }
}

#[test]
fn every_file_in_the_folder_is_built_in_and_has_no_warning() {
    for file in std::fs::read_dir("puzzles").unwrap() {
        let path = file.unwrap().path();
        let puzzle = Puzzle::built_in(path.file_stem().unwrap().to_str().unwrap()).unwrap();
        assert_eq!(puzzle.warnings(), [""; 0], "{path:?}");
    }
}
