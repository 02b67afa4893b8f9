//! The loaded puzzle.

use std::ops::Not;

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    puzzle::{Board, Kind, Move, Pattern},
    solver::Solver,
};

/// The puzzle that this server has loaded.
#[derive(Serialize, ToSchema)]
pub(crate) struct PuzzleResponse {
    /// The puzzle's name.
    name: String,
    /// Text for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    description: Option<String>,
    /// The cells as seen, row by row, which shows the cell order. 0 is a place with no cell.
    #[schema(value_type = Vec<Vec<u32>>)]
    layout: Vec<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Pattern, required = false)]
    colors: Option<Pattern>,
    /// The patterns that count as solved. If absent, that is `colors`, or else the sorted board.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    goals: Option<Vec<Pattern>>,
    /// The moves, in tie-break order.
    #[schema(value_type = Vec<MoveResult>)]
    moves: Vec<AnyMove>,
    /// Ways to turn the whole puzzle. They are read like moves, and cost nothing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(value_type = Vec<MoveResult>, required = false)]
    rotations: Vec<AnyMove>,
    /// More names that are read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    aliases: Vec<Alias>,
    /// Whether the file asks that names be read only in their own letter case.
    #[serde(skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    match_case: bool,
    /// Whether a start may use any letters.
    #[serde(skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    any_colors: bool,
    /// Whether only the positions are kept, so that a target must be in letters.
    #[serde(skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    colors_only: bool,
    /// The number of boards that moves can make of the sorted board. With `colors_only`, or moves
    /// that slide, this and the next two repeat `positions`.
    board_count: usize,
    /// The greatest distance in `depth_counts`. Where that is about positions, a question with a
    /// target may need more steps.
    diameter: usize,
    /// The number of boards at each distance from the sorted board, from 0 up.
    depth_counts: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Positions, required = false)]
    positions: Option<Positions>,
}

/// What moves can make of the colours, or of the sorted board if the goals are in numbers. Those
/// that reach no goal are left out.
#[derive(Serialize, ToSchema)]
struct Positions {
    /// How many there are.
    count: usize,
    /// The most steps from any to its nearest goal.
    diameter: usize,
    /// The number at each distance from the nearest goal, from 0 up.
    depth_counts: Vec<usize>,
}

/// A move. `result` is the board that it makes of the sorted board.
#[derive(Serialize, ToSchema)]
#[schema(as = Move)]
struct MoveResult {
    /// The move's name.
    name: String,
    result: Board,
}

/// A move of the blank, which changes places with the tile there.
#[derive(Serialize, ToSchema)]
#[schema(as = Move)]
pub(crate) struct MoveSlide {
    /// The move's name.
    name: String,
    /// How many rows down and columns right the blank goes.
    #[schema(value_type = Vec<i32>, min_items = 2, max_items = 2)]
    slide: [i32; 2],
}

/// A puzzle has moves of one kind, and its description shows that kind alone.
#[derive(Serialize)]
#[serde(untagged)]
enum AnyMove {
    Result(MoveResult),
    Slide(MoveSlide),
}

/// A name that stands for moves and rotations.
#[derive(Serialize, ToSchema)]
struct Alias {
    /// The alias's name.
    name: String,
    /// A move string.
    sequence: String,
}

impl From<&Move> for AnyMove {
    fn from(step: &Move) -> Self {
        let (name, result) = (step.name().to_owned(), step.result());
        match step.slide() {
            Some(slide) => Self::Slide(MoveSlide { name, slide }),
            None => Self::Result(MoveResult { name, result }),
        }
    }
}

impl From<&Solver> for PuzzleResponse {
    fn from(solver: &Solver) -> Self {
        let puzzle = solver.puzzle();
        let aliases = puzzle
            .file
            .move_set
            .of_kind(Kind::Alias)
            .zip(&puzzle.file.aliases);
        let aliases = aliases.map(|(alias, sequence)| Alias {
            name: alias.name().to_owned(),
            sequence: sequence.clone(),
        });
        // A sliding puzzle's own goal has the blank, which its layout does not show.
        let has_own_goal = puzzle.slides() && puzzle.colors().is_none();
        let own_goal = has_own_goal.then(|| vec![puzzle.solved]);
        Self {
            name: puzzle.name().to_owned(),
            layout: puzzle.layout().map(<[u8]>::to_vec).collect(),
            description: puzzle.description().map(str::to_owned),
            colors: puzzle.colors(),
            goals: puzzle.goals().map(<[_]>::to_vec).or(own_goal),
            moves: puzzle.moves().iter().map(Into::into).collect(),
            rotations: puzzle.rotations().map(Into::into).collect(),
            aliases: aliases.collect(),
            match_case: puzzle.file.match_case,
            any_colors: puzzle.file.any_colors,
            board_count: solver.board_count(),
            diameter: solver.diameter(),
            depth_counts: solver.depth_counts(),
            colors_only: puzzle.is_colors_only(),
            positions: solver.position_counts().map(|counts| Positions {
                count: counts.iter().sum(),
                diameter: counts.len() - 1,
                depth_counts: counts.to_vec(),
            }),
        }
    }
}
