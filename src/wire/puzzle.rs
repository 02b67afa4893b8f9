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
    /// The sorted board as seen, row by row, which shows the cell order. 0 is a place with no cell.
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
    moves: Vec<MoveResult>,
    /// Ways to hold the whole puzzle differently. They are read like moves, and cost nothing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    rotations: Vec<MoveResult>,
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
    /// Whether there is no tree, so that questions must be in letters. The next three fields then
    /// repeat `positions`.
    #[serde(skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    colors_only: bool,
    /// The number of boards that moves can make of the sorted board.
    board_count: usize,
    /// The most steps that any question needs.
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

/// A name that stands for moves and rotations.
#[derive(Serialize, ToSchema)]
struct Alias {
    /// The alias's name.
    name: String,
    /// A move string.
    sequence: String,
}

impl From<&Move> for MoveResult {
    fn from(step: &Move) -> Self {
        Self {
            name: step.name().to_owned(),
            result: step.result(),
        }
    }
}

impl From<&Solver> for PuzzleResponse {
    fn from(solver: &Solver) -> Self {
        let puzzle = solver.puzzle();
        let aliases = puzzle.move_set.of_kind(Kind::Alias).zip(&puzzle.aliases);
        let aliases = aliases.map(|(alias, sequence)| Alias {
            name: alias.name().to_owned(),
            sequence: sequence.clone(),
        });
        Self {
            name: puzzle.name().to_owned(),
            layout: puzzle.layout().map(<[u8]>::to_vec).collect(),
            description: puzzle.description().map(str::to_owned),
            colors: puzzle.colors(),
            goals: puzzle.goals().map(<[_]>::to_vec),
            moves: puzzle.moves().iter().map(Into::into).collect(),
            rotations: puzzle.rotations().map(Into::into).collect(),
            aliases: aliases.collect(),
            match_case: puzzle.match_case,
            any_colors: puzzle.any_colors,
            board_count: solver.board_count(),
            diameter: solver.diameter(),
            depth_counts: solver.depth_counts(),
            colors_only: !puzzle.has_tree(),
            positions: solver.position_counts().map(|counts| Positions {
                count: counts.iter().sum(),
                diameter: counts.len() - 1,
                depth_counts: counts.to_vec(),
            }),
        }
    }
}
