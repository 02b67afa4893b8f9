//! The tree of boards and the table of positions, and the questions that they answer.
//! Nothing here does I/O.

mod answer;
mod budget;
mod error;
mod listing;
mod matching;
mod orbit;
mod play;
mod positions;
mod scramble;
mod shortest;
mod solved;
mod table;
mod tree;
mod unreachable;

pub use answer::Answer;
pub(crate) use budget::Budget;
pub use error::{BuildError, QuestionError};
pub use play::Verdict;
pub(crate) use positions::Size;
pub use scramble::{Anchor, Scramble};
pub use shortest::{Solution, Solutions};
pub use solved::Solver;
