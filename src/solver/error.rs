//! What can go wrong.

/// Why a tree could not be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The system refused the memory.
    #[error("the system refused the memory that this puzzle's tree needs")]
    OutOfMemory,
    /// Some board is further away than the tree can record.
    #[error(
        "some boards are too many steps away: the limit is 65,535 with one move, and halves as \
         the moves double, to 511 with 128"
    )]
    TooDeep,
}

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QuestionError {
    /// No moves lead from the start to the target.
    #[error("no moves lead from the start to its goal: check for swapped or turned pieces")]
    Unreachable,
    /// A board or move belongs to a puzzle of another size.
    #[error("the puzzle has {expected} cells, but this has {found}")]
    WrongSize {
        /// The puzzle's cells.
        expected: usize,
        /// The board's cells.
        found: usize,
    },
    /// A scramble was asked to be further away than any board is.
    #[error("no board is more than {diameter} steps away")]
    TooManySteps {
        /// The greatest distance that occurs.
        diameter: usize,
    },
    /// A scramble was asked for more different boards than there are.
    #[error("the number of such boards is only {available}")]
    TooManyBoards {
        /// How many there are.
        available: usize,
    },
    /// A move to grade is not one of this puzzle's.
    #[error("move {} belongs to another puzzle", index + 1)]
    ForeignMove {
        /// Its 0-based place among the moves that were given.
        index: usize,
    },
    /// Moves to grade turn the whole puzzle, so that the target is out of reach where they end.
    #[error(
        "the moves leave the puzzle in a hold from which the target cannot be met: turn it back, \
         or set `rotate` to accept any hold"
    )]
    EndsInAnotherHold,
    /// The work would pass its limit.
    #[error("this takes more work than one call may: ask for less at once")]
    TooMuchWork,
    /// A pattern has too many boards that match it, and too many arrangements, to search either.
    #[error(
        "this pattern has too many matches and arrangements to search: name more tiles, or fewer"
    )]
    TooManyMatches,
    /// A pattern to scramble has more arrangements than can be listed.
    #[error("a pattern to scramble may have 250,000 arrangements, and this has more")]
    TooManyArrangements,
}
