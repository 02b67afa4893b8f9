//! Optimal solutions for Magic Squares (IOI'96) and any other permutation or sliding puzzle whose
//! boards fit in memory.
//!
//! A [`Solver`] runs one breadth-first search over all of a [`Puzzle`]'s boards, and then answers
//! by look-up at their Cantor rank.
//!
//! ```
//! use msquare::{Puzzle, Solver};
//!
//! let solver = Solver::new(Puzzle::magic_squares())?;
//! let start = solver.puzzle().sorted();
//! let target = solver.puzzle().parse_board("2 6 8 4 5 7 3 1")?;
//! assert_eq!(solver.solve(&start, &target)?.moves, "BCABCCB");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod api;
mod cantor;
mod cli;
mod json;
mod metrics;
mod pages;
mod parse;
mod puzzle;
mod server;
mod service;
mod solver;
mod text;
mod wire;

#[doc(hidden)] // For the binary alone, and no promise.
pub use cli::main;
pub use parse::UnknownMove;
pub use puzzle::{Board, BoardError, Move, Pattern, Puzzle, PuzzleError, Question, QuestionError};
pub use service::{router, routes};
pub use solver::{Anchor, Answer, BuildError, Scramble, Solution, Solutions, Solver, Verdict};
