use std::collections::BTreeMap;

use msquare::{Puzzle, QuestionError, Solver};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{
    naive,
    support::{all_boards, any_board, example, puzzle_with, seeded},
};

pub(crate) fn published() -> Value {
    serde_json::from_str(include_str!("../depth-counts.json")).unwrap()
}

fn family(name: &str, cells: u8) -> Puzzle {
    let flip = |count: u8| (1..=count).rev().chain(count + 1..=cells).collect();
    let shift = |by: u8| (by + 1..=cells).chain(1..=by).collect();
    puzzle_with(&match name {
        "pancake" => (2..=cells).map(flip).collect(),
        "burnt_pancake" => (2..=cells).step_by(2).map(flip).collect(),
        "lx" => vec![shift(1), flip(2)],
        _ => vec![shift(1), shift(cells - 1), flip(4)],
    })
}

#[test]
fn depth_counts_equal_the_published_ones() {
    for (name, sizes) in [
        ("pancake", &[5, 7, 8, 9][..]),
        ("lx", &[5, 7, 8, 9]),
        ("topspin", &[8, 9]),
    ] {
        for &cells in sizes {
            let counts = Solver::new(family(name, cells)).unwrap().depth_counts();
            assert_eq!(
                json!(counts),
                published()[name][cells.to_string()],
                "{name} {cells}"
            );
        }
    }
}

#[test]
fn the_threaded_search_gives_the_published_counts() {
    let burnt = |pancakes: u8| family("burnt_pancake", 2 * pancakes);
    for (puzzle, name, size) in [
        (family("pancake", 11), "pancake", "11"),
        (burnt(6), "burnt_pancake", "6"),
        (burnt(8), "burnt_pancake", "8"),
        (example("pocket-cube"), "pocket_cube", "24"),
    ] {
        assert_eq!(
            json!(Solver::new(puzzle).unwrap().depth_counts()),
            published()[name][size]
        );
    }
}

#[test]
fn the_example_files_are_the_puzzles_that_they_name() {
    let solver = |name| Solver::new(example(name)).unwrap();
    assert_eq!(
        json!(solver("pancake-9").depth_counts()),
        published()["pancake"]["9"]
    );
    assert_eq!(
        json!(solver("topspin-9").depth_counts()),
        published()["topspin"]["9"]
    );
    assert_eq!(solver("topspin-9").board_count(), 362_880 / 2);
    assert_eq!(solver("magic-squares-undo").diameter(), 18);
    assert_eq!(solver("m12").board_count(), 95_040);
    assert_eq!(solver("corners-3x3").board_count(), 362_880);
}

#[test]
fn the_tree_is_the_same_on_any_number_of_threads() {
    let build = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| Solver::new(family("burnt_pancake", 14)).unwrap())
    };
    let (one, five) = (build(1), build(5));
    assert_eq!(one.board_count(), 645_120);
    assert!(one.table().eq(five.table()));
}

#[test]
fn twelve_moves_on_nine_cells_agree_with_the_naive_search() {
    let mut random = fastrand::Rng::with_seed(9);
    let sorted: Vec<u8> = (1..=9).collect();
    let mut moves = vec![sorted.clone(); 12];
    moves.iter_mut().for_each(|result| random.shuffle(result));
    let expected: BTreeMap<_, _> = naive::search(&sorted, &moves, 1).into_iter().collect();
    let solver = Solver::new(puzzle_with(&moves)).unwrap();
    let table = solver
        .table()
        .map(|(board, found)| (board.tiles().to_vec(), vec![found.moves]));
    assert!(table.eq(expected));
}

#[test]
fn the_last_of_128_moves_is_recorded() {
    let result = |index| if index < 127 { "12" } else { "21" };
    let moves: Vec<_> = (0..128)
        .map(|i| json!({"name": format!("M{i}"), "result": result(i)}))
        .collect();
    let puzzle = Puzzle::from_json(&json!({"name": "", "moves": moves}).to_string()).unwrap();
    let answers: Vec<_> = Solver::new(puzzle)
        .unwrap()
        .table()
        .map(|(_, s)| s.moves)
        .collect();
    assert_eq!(answers, ["", "M127"]);
}

#[test]
fn progress_is_reported_for_each_level() {
    let mut reports = Vec::new();
    Solver::with_progress(family("pancake", 5), |distance, found| {
        reports.push((distance, found))
    })
    .unwrap();
    assert_eq!(
        reports,
        [(0, 1), (1, 5), (2, 17), (3, 52), (4, 100), (5, 120)]
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_puzzles_agree_with_the_naive_search_on_every_board(
        (start, moves) in (2..=7_u8).prop_flat_map(|cells| {
            (any_board(cells), prop::collection::vec(any_board(cells), 1..=5))
        }),
    ) {
        let expected = naive::search(&start, &moves, 3);
        let solver = Solver::new(puzzle_with(&moves)).unwrap();
        let start = msquare::Board::new(&start).unwrap();
        prop_assert_eq!(solver.board_count(), expected.len());
        for target in all_boards(start.tiles().len()) {
            let paths = expected.get(target.tiles()).cloned().ok_or(QuestionError::Unreachable);
            let first = paths.clone().map(|mut paths| paths.remove(0));
            prop_assert_eq!(solver.solve(&start, &target).map(|found| found.moves), first);
            prop_assert_eq!(solver.solutions(&start, &target, 3).map(|found| found.solutions), paths);
        }
    }
}
