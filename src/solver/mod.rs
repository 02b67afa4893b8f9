//! The tree of all boards, and the questions that it answers. Nothing here does I/O.

mod answer;
mod budget;
mod error;
mod matching;
mod orbit;
mod play;
mod scramble;
mod shortest;
mod solved;
mod tree;
mod unreachable;

pub use answer::Answer;
pub(crate) use budget::Budget;
pub use error::{BuildError, QuestionError};
pub use play::Verdict;
pub use scramble::{Anchor, Scramble};
pub use shortest::{Solution, Solutions};
pub use solved::Solver;
pub(crate) use tree::memory_needed;
