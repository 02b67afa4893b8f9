//! The tree of all boards, and the questions that it answers. Nothing here does I/O.

mod answer;
mod arrangements;
mod budget;
mod census;
mod entry;
mod error;
mod masks;
mod matching;
mod play;
mod renamings;
mod scramble;
mod search;
mod shape;
mod shortest;
mod solved;
mod tree;

pub use answer::Answer;
pub(crate) use budget::Budget;
pub use error::{BuildError, QuestionError};
pub use play::Verdict;
pub use scramble::{Anchor, Scramble};
pub(crate) use search::memory_needed;
pub use shortest::{Solution, Solutions};
pub use solved::Solver;
