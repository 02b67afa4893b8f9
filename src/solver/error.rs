//! What can go wrong.

/// Why a tree or a table could not be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The system refused the memory.
    #[error("the system refused the memory that this puzzle needs")]
    OutOfMemory,
    /// Some board is further away than the tree can record.
    #[error(
        "some boards are too many steps away: the limit is 65,535 with one move, and halves as \
         the moves double, to 511 with 128"
    )]
    TooDeep,
    /// A puzzle with no tree has more positions than its table can hold.
    #[error(
        "these moves reach more than 4,000,000 positions, which is the limit where the letters \
         have more than 479,001,600 arrangements"
    )]
    TooManyPositions,
    /// Some position is further away than the table can record.
    #[error(
        "some positions are too many steps away: the limit is 250, or 65,535 where there are at \
         most 4,000,000"
    )]
    TableTooDeep,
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
    /// The work would pass its limit.
    #[error("this takes more work than one call may: ask for less at once")]
    TooMuchWork,
    /// A pattern has too many boards that match it, and too many arrangements, to search either.
    #[error(
        "this pattern has too many matches and arrangements to search: name more tiles, or fewer"
    )]
    TooManyMatches,
    /// A pattern to scramble, or a target on a puzzle with no tree, has too many arrangements.
    #[error("the search for a pattern may take 250,000 arrangements, and this needs more")]
    TooManyArrangements,
    /// Moves to grade turn the whole puzzle, so that the target is out of reach where they end.
    #[error(
        "the moves leave the puzzle in a hold from which the target cannot be met: turn it back, \
         or set `rotate` to accept any hold"
    )]
    EndsInAnotherHold,
    /// A question in numbers was put to a puzzle that has only a table of positions.
    #[error("this puzzle is solved in its colours alone: write boards in letters, not in numbers")]
    NoTree,
    /// A scramble to the goals was asked of a puzzle that has no
    /// [positions](super::Solver::position_counts).
    #[error(
        "this puzzle has no table of distances to its goals: name a target, or give its file \
         `colors` and `colors_only`"
    )]
    NoPositions,
}
