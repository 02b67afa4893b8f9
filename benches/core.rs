//! The engine alone, with no HTTP.

use std::hint::black_box;

use criterion::Criterion;
use msquare::{Anchor, Board, Puzzle, Solver};

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let puzzle = Puzzle::magic_squares();
    let solver = Solver::new(puzzle.clone()).unwrap();
    let sorted = puzzle.sorted();
    let mut boards: Vec<Board> = solver.table().map(|(board, _)| board).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut boards);
    let texts: Vec<_> = boards.iter().map(Board::to_string).collect();
    let (mut boards, mut texts, mut seeds) = (boards.iter().cycle(), texts.iter().cycle(), 0..);

    criterion
        .bench_function("build the tree", |bencher| {
            bencher.iter(|| Solver::new(black_box(puzzle.clone())));
        })
        .bench_function("parse a text board", |bencher| {
            bencher.iter(|| puzzle.parse_board(texts.next().unwrap()));
        })
        .bench_function("solve", |bencher| {
            bencher.iter(|| solver.solve(&sorted, boards.next().unwrap()));
        })
        .bench_function("list all solutions", |bencher| {
            bencher.iter(|| solver.solutions(&sorted, boards.next().unwrap(), 1000));
        })
        .bench_function("scramble", |bencher| {
            bencher.iter(|| {
                solver.scramble(Anchor::Start(sorted), Some(15), 1, seeds.next().unwrap())
            });
        })
        .final_summary();
}
