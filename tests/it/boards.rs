use msquare::{Board, Puzzle, QuestionError};
use proptest::prelude::*;
use serde_json::json;

use crate::support::{MAGIC, all_boards, any_board, example, seeded};

fn twelve_cells() -> Puzzle {
    let file = json!({
        "name": "2×6",
        "layout": [[1, 2, 3, 4, 5, 6], [12, 11, 10, 9, 8, 7]],
        "moves": [{"name": "A", "result": "12 11 10 9 8 7 6 5 4 3 2 1"}],
    });
    Puzzle::from_json(&file.to_string()).unwrap()
}

#[test]
fn every_form_is_the_same_board() {
    let texts = [
        "26845731",
        "2 6 8 4 5 7 3 1",
        "2,6,8,4,5,7,3,1",
        "(2, 6, 8, 4, 5, 7, 3, 1)",
        "{2,6,8,4,5,7,3,1};",
        "2;6;8;4;5;7;3;1",
        "\t2\t6\u{a0}8 4 5  7 3 1,\r\n",
        "2\n6\n8\n4\n5\n7\n3\n1\n",
        "26 84 57 31",
        "[2. 6. 8. 4. 5.0 7.00 3. 1.]",
        "[[2, 6, 8, 4], [1, 3, 7, 5]]",
        "[[2 6 8 4]\n [1 3 7 5]]",
        "(2,6,8,4),(1,3,7,5)",
        "2684/1375",
        "2 6 8 4 / 1 3 7 5",
        "[2 6 8 4; 1 3 7 5]",
        "2 6 8 4;\n1 3 7 5;\n",
    ];
    let arrays = [
        json!([2, 6, 8, 4, 5, 7, 3, 1]),
        json!([2.0, 6, 8, 4, 5, 7, 3, 1.0]),
        json!([[2, 6, 8, 4], [1, 3, 7, 5]]),
    ];
    for form in texts.map(Into::into).into_iter().chain(arrays) {
        let reply = MAGIC.post("/apply", json!({"start": form, "moves": ""}));
        assert_eq!(reply.text, r#"{"board":[2,6,8,4,5,7,3,1]}"#, "{form}");
    }
}

#[test]
fn text_grouped_like_the_rows_is_ambiguous() {
    for text in [
        "2684 1375",
        "2684,1375",
        "2684 1 3 7 5",
        "2 6 8 4  1 3 7  5",
        "2 6, 8 4, 1 3 7 5",
        "2 6 8 4, 1 3 7 5",
        "2,6,8,4 1,3,7,5",
        "2 6 8 4  1 3 7 5",
        "2 6 8 4\n1 3 7 5\n",
        "[2, 6, 8, 4,\r\n 1, 3, 7, 5]",
    ] {
        let reply = MAGIC.post("/solve", json!({"target": text}));
        reply.refused(
            422,
            "invalid_board",
            "/target",
            "2684/1375 for rows as seen, or 26841375",
        );
    }
}

#[test]
fn grouping_is_harmless_where_both_readings_agree() {
    let board = example("corners-3x3").parse_board("213 456\n789").unwrap();
    assert_eq!(board.tiles(), [2, 1, 3, 4, 5, 6, 7, 8, 9]);
}

#[test]
fn each_fault_names_its_cause() {
    for (board, says) in [
        (
            json!([2, 6, 8, 4, 5, 7, 3, 3]),
            "tile 3 appears twice and tile 1 is missing",
        ),
        (json!("11111111"), "tile 1 appears 8 times"),
        (json!([0, 1, 2, 3, 4, 5, 6, 7]), "count from 1"),
        (json!("0123/7654"), "count from 1"),
        (json!([9, 2, 3, 4, 5, 6, 7, 8]), "tile 9 is out of range"),
        (
            json!([257, 2, 3, 4, 5, 6, 7, 8]),
            "tile 257 is out of range",
        ),
        (json!([-1, 2, 3, 4, 5, 6, 7, 8]), "tile -1 is out of range"),
        (
            json!([1e300, 2, 3, 4, 5, 6, 7, 8]),
            "tile 1e300 is out of range",
        ),
        (
            json!([1.5, 2, 3, 4, 5, 6, 7, 8]),
            "1.5 is not a whole number",
        ),
        (json!([12, 3, 4, 5, 6, 7, 8]), "8 tiles, but this has 7"),
        (json!([]), "has 0"),
        (json!(""), "has 0"),
        (json!(vec![1; 5000]), "has 5000"),
        (json!([[1, 2, 3], [4, 5, 6, 7, 8]]), "rows of 4, 4 tiles"),
        (
            json!([[1, 2], [3, 4], [5, 6], [7, 8]]),
            "rows of 4, 4 tiles",
        ),
        (json!([[1, 2, 3, 4, 5, 6, 7, 8]]), "rows of 4, 4 tiles"),
        (json!("123/45678"), "rows of 4, 4 tiles"),
        (json!([[1, 2, 3, 4], [], [8, 7, 6, 5]]), "an empty row"),
        (json!([[1, 2, 3, 4], 8, 7, 6, 5]), "both tiles and rows"),
        (
            json!([[[1, 2, 3, 4]], [8, 7, 6, 5]]),
            "an array inside a row",
        ),
        (json!(["1", "2"]), "text inside an array"),
        (json!([null]), "found null"),
        (json!(26_845_731), "found a number"),
        (json!(true), "found a boolean"),
        (json!({"tiles": [1]}), "found an object"),
        (json!("-1 2 3 4 5 6 7 8"), "\"-1\" is not a tile"),
        (json!("1.2 3 4 5 6 7 8"), "\"1.2\" is not a tile"),
        (json!("1234\u{200b}5678"), "\\u{200b}"),
        (json!("é".repeat(9000)), "is not a tile"),
        (json!("[1 2 3 4 5 6 7 8"), "brackets"),
        (json!("(1 2 3 4)(5 6 7 8)"), "cycle notation"),
    ] {
        (MAGIC.post("/solve", json!({"start": board}))).refused(
            422,
            "invalid_board",
            "/start",
            says,
        );
    }
}

#[test]
fn from_ten_cells_on_separators_are_needed() {
    let puzzle = twelve_cells();
    let read = |text| puzzle.parse_board(text).map_err(|error| error.to_string());
    assert_eq!(read("1 2 3 4 5 6/12 11 10 9 8 7.0"), Ok(puzzle.sorted()));
    assert!(
        read("123456789101112")
            .unwrap_err()
            .contains("spaces or commas")
    );
    let two_lines = read("1 2 3 4 5 6\n12 11 10 9 8 7").unwrap_err();
    assert!(
        two_lines.contains("1,2,3,4,5,6/12,11,10,9,8,7"),
        "{two_lines}"
    );
}

#[test]
fn rank_is_a_bijection_in_lexicographic_order() {
    for (cells, count) in [(2, 2), (5, 120), (8, 40_320)] {
        let boards: Vec<_> = all_boards(cells).collect();
        assert_eq!(boards.len(), count);
        assert!(boards.is_sorted_by(|a, b| a.tiles() < b.tiles()));
        for (rank, board) in boards.iter().enumerate() {
            assert_eq!(Board::new(board.tiles()).unwrap().rank(), rank);
        }
    }
    let last = Board::new(&[12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]).unwrap();
    assert_eq!(last.rank(), 479_001_599);
}

#[test]
fn a_board_or_move_of_another_size_is_an_error() {
    let (solver, other) = (&MAGIC.solver, twelve_cells());
    let wrong = QuestionError::WrongSize {
        expected: 8,
        found: 12,
    };
    let sorted = solver.puzzle().sorted();
    assert_eq!(solver.solve(&sorted, &other.sorted()), Err(wrong));
    assert_eq!(solver.apply(&sorted, &[&other.moves()[0]]), Err(wrong));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_text_panics_and_what_is_read_is_a_board_that_reads_again(
        text in prop_oneof![".*", r"[0-9 ,;/.\n\[\]()]{0,30}", r"([1-8][ ,;/\n]{0,2}){8}"],
    ) {
        for puzzle in [Puzzle::magic_squares(), twelve_cells()] {
            // A refusal is followed by a clean board, so that refusing everything cannot pass.
            let board = puzzle.parse_board(&text).unwrap_or(puzzle.moves()[0].result());
            prop_assert_eq!(Board::new(board.tiles()), Ok(board));
            prop_assert_eq!(puzzle.parse_board(&board.to_string()), Ok(board));
        }
    }

    #[test]
    fn separators_decide_between_the_two_readings_and_a_refusal(
        tiles in any_board(8),
        gaps in prop::collection::vec(prop_oneof![9 => "[ ,\n]?", 1 => "[;/] ?"], 7),
    ) {
        let text: String = tiles.iter().zip(gaps.iter().map(String::as_str).chain([""]))
            .map(|(tile, gap)| format!("{tile}{gap}"))
            .collect();
        let row_ends: Vec<_> = (0..7).filter(|&gap| gaps[gap].contains([';', '/'])).collect();
        let sets_a_row_apart = !gaps[..3].contains(&gaps[3]) || !gaps[4..].contains(&gaps[3]);
        let expected = match row_ends[..] {
            [3] => Some([&tiles[..4], &[tiles[7], tiles[6], tiles[5], tiles[4]]].concat()),
            [] if !sets_a_row_apart => Some(tiles),
            _ => None,
        };
        let board = MAGIC.solver.puzzle().parse_board(&text).ok();
        prop_assert_eq!(board.map(|board| board.tiles().to_vec()), expected);
    }

    #[test]
    fn twelve_cells_survive_ranking_and_display(tiles in any_board(12)) {
        let board = Board::new(&tiles).unwrap();
        prop_assert_eq!(Board::from_rank(board.rank(), 12), Some(board));
        prop_assert_eq!(twelve_cells().parse_board(&board.to_string()), Ok(board));
    }
}
