//! Why a file is no puzzle, and why a question has no answer.

use std::fmt::Display;

use super::size::{MAX_SEARCHED, MAX_SOLUTION_BYTES};
use crate::text::grouped;

/// A target is searched for unless it stands for just the file's goals, which may be more.
const NEARER_OR_GOAL: &str =
    "give a nearer target, or make it the goal in the puzzle's file and ask with no target";

/// The place and the cause of a fault in a puzzle file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PuzzleError(String);

impl PuzzleError {
    pub(crate) fn at(pointer: &str, cause: impl Display) -> Self {
        match pointer {
            "" => Self(cause.to_string()),
            _ => Self(format!("at {}: {cause}", pointer.escape_debug())),
        }
    }
}

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QuestionError {
    /// No moves lead from the start to the target.
    #[error("no moves lead from the start to its target or goal")]
    Unreachable,
    /// A board or move belongs to a puzzle of another size.
    #[error("the puzzle has {expected} cells, but this has {found}")]
    WrongSize {
        /// The puzzle's cells.
        expected: usize,
        /// The board's cells.
        found: usize,
    },
    /// A board has a blank and the puzzle does not slide, or the other way round.
    #[error(
        "the board must have a blank, written 0 or _, if the puzzle slides, and none if it \
         does not"
    )]
    WrongBlank,
    /// A question in numbers was put to a puzzle that has only a table of positions in colours.
    #[error("this puzzle is solved by its colours only: write the boards in letters")]
    NoTree,
    /// A move to grade is not one of this puzzle's.
    #[error("move {} belongs to another puzzle", index + 1)]
    ForeignMove {
        /// Its 0-based place among the moves that were given.
        index: usize,
    },
    /// A question was made by a puzzle with other goals, colours or rotations.
    #[error("this question belongs to another puzzle: make it with the solver's own")]
    ForeignQuestion,
    /// A slide cannot be made from where the blank is.
    #[error("move {} takes the blank off the board", index + 1)]
    OffTheBoard {
        /// Its 0-based place among the moves that were given.
        index: usize,
    },
    /// Moves to grade turn the whole puzzle, so that the target is out of reach where they end.
    #[error(
        "the moves leave the whole puzzle turned, so that the target is out of reach: turn it \
         back, or allow any orientation"
    )]
    EndsInAnotherHold,
    /// Slides to grade cannot be undone, and the target is out of reach where they end.
    #[error("the moves lead to a dead end, from which no slides reach the target")]
    DeadEnd,
    /// A scramble was asked to be further away than any board is.
    #[error("no board is more than {diameter} steps away: ask for fewer steps")]
    TooManySteps {
        /// The greatest distance that occurs.
        diameter: usize,
    },
    /// A scramble was asked for more different boards than there are.
    #[error("the number of boards to draw from is only {available}: ask for no more than that")]
    TooManyBoards {
        /// How many there are.
        available: usize,
    },
    /// A scramble to the goals was asked of a puzzle that has no
    /// [positions](crate::Solver::position_counts).
    #[error(
        "this puzzle has no table of distances to goals, which this draw needs: give a start \
         or a target to draw for"
    )]
    NoPositions,
    /// A scramble to the goals was asked of a puzzle whose moves reach none of them.
    #[error("no moves lead from the solved board to any of the file's `goals`")]
    NoGoalInReach,
    /// The work would pass its limit.
    #[error("this takes more work than one call may: ask for less at once")]
    TooMuchWork,
    /// A pattern has too many boards that match it, and too many arrangements, to search either.
    #[error(
        "the search for this pattern takes too long: make it stricter, with fewer ? or more \
         different letters"
    )]
    TooManyMatches,
    /// A pattern to scramble, or a target on a puzzle with no tree, has too many arrangements.
    #[error(
        "the search for this target passes its limit of {} arrangements: {NEARER_OR_GOAL}",
        grouped(MAX_SEARCHED as u64)
    )]
    TooManyArrangements,
    /// The same search goes on for more moves than a request could hold.
    #[error(
        "the way to this target passes the limit of {} bytes of moves: {NEARER_OR_GOAL}",
        grouped(MAX_SOLUTION_BYTES as u64)
    )]
    TooFar,
}
