//! Why a search ends before it is done.

use std::collections::TryReserveError;

use crate::{
    puzzle::{MAX_BOARDS, MAX_REACHED, QuestionError},
    text::grouped,
};

/// Why a tree or a table could not be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The system refused the memory.
    #[error("the system refused the memory that this puzzle needs")]
    OutOfMemory,
    /// Some board is further away than the tree can record.
    #[error(
        "some boards are too many steps away: the limit is 65,535 steps on a puzzle with one move, \
         32,767 with two, 16,383 with up to four, and so on"
    )]
    TooDeep,
    /// A puzzle with no tree has more positions than its table can hold.
    #[error(
        "this puzzle is too large: its moves reach more than the limit of {} positions, and its \
         tiles have more than {} arrangements",
        grouped(MAX_REACHED as u64),
        grouped(MAX_BOARDS)
    )]
    TooManyPositions,
    /// Some position is further away than the table can record.
    #[error(
        "some positions are too many steps from a goal: the limit is 250, or 65,535 on a \
         puzzle of up to {} positions",
        grouped(MAX_REACHED as u64)
    )]
    TableTooDeep,
}

/// The limit that a table's search met, whether it ran at start-up or for one question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SearchError {
    Work,
    Arrangements,
    Depth,
    Memory,
}

impl From<TryReserveError> for SearchError {
    fn from(_: TryReserveError) -> Self {
        Self::Memory
    }
}

impl From<SearchError> for BuildError {
    fn from(error: SearchError) -> Self {
        match error {
            SearchError::Work | SearchError::Arrangements => Self::TooManyPositions,
            SearchError::Depth => Self::TableTooDeep,
            SearchError::Memory => Self::OutOfMemory,
        }
    }
}

impl From<SearchError> for QuestionError {
    fn from(error: SearchError) -> Self {
        match error {
            SearchError::Work => Self::TooMuchWork,
            SearchError::Arrangements | SearchError::Memory => Self::TooManyArrangements,
            SearchError::Depth => Self::TooFar,
        }
    }
}
