//! The puzzle file format.

use serde::Deserialize;

use super::{BoardInput, Layout, Move, Puzzle};
use crate::{
    json::{self, JsonError, Object},
    text::excerpt,
};

/// Enough for every swap of two of 12 cells.
const MAX_MOVES: usize = 66;
const LONGEST_MOVE_NAME: usize = 8;

/// The place and the cause of a fault in a puzzle file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PuzzleError(String);

fn fault_at(pointer: &str, cause: impl std::fmt::Display) -> PuzzleError {
    match pointer {
        "" => PuzzleError(cause.to_string()),
        _ => PuzzleError(format!("at {}: {cause}", pointer.escape_debug())),
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzleFile {
    name: String,
    layout: Option<BoardInput>,
    moves: Vec<Object<MoveEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MoveEntry {
    name: String,
    result: BoardInput,
}

impl Puzzle {
    /// Reads a puzzle file.
    ///
    /// ```
    /// let puzzle = msquare::Puzzle::from_json(
    ///     r#"{"name": "LX", "moves": [{"name": "L", "result": "2341"},
    ///                                 {"name": "X", "result": "2134"}]}"#,
    /// )?;
    /// assert_eq!(puzzle.cells(), 4);
    /// # Ok::<(), msquare::PuzzleError>(())
    /// ```
    pub fn from_json(text: &str) -> Result<Self, PuzzleError> {
        let file: PuzzleFile = json::read(text).map_err(|error| match error {
            JsonError::Syntax(message) => PuzzleError(format!("not JSON: {message}")),
            JsonError::Shape { pointer, message } => fault_at(&pointer, message),
        })?;
        if !(1..=MAX_MOVES).contains(&file.moves.len()) {
            let found = file.moves.len();
            let cause = format!("a puzzle has 1 to {MAX_MOVES} moves, but this has {found}");
            return Err(fault_at("/moves", cause));
        }
        let layout = match &file.layout {
            Some(rows) => Layout::from_rows(rows).map_err(|cause| fault_at("/layout", cause))?,
            None => Layout::one_row(&file.moves[0].0.result)
                .map_err(|cause| fault_at("/moves/0/result", cause))?,
        };
        let mut moves = Vec::new();
        for (index, Object(MoveEntry { name, result })) in file.moves.into_iter().enumerate() {
            check_name(&name, &moves)
                .map_err(|cause| fault_at(&format!("/moves/{index}/name"), cause))?;
            let result = (layout.read(&result))
                .map_err(|cause| fault_at(&format!("/moves/{index}/result"), cause))?;
            moves.push(Move { name, result });
        }
        Ok(Self {
            name: file.name,
            layout,
            joins_names: moves.iter().all(|m| m.name.len() == 1),
            moves,
        })
    }
}

fn check_name(name: &str, earlier: &[Move]) -> Result<(), String> {
    let well_formed = name.len() <= LONGEST_MOVE_NAME
        && name.starts_with(|c: char| c.is_ascii_alphabetic())
        && (name.chars()).all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '\'');
    if !well_formed {
        return Err(format!(
            "{} is not a move name: use a letter from A to Z, and then up to {} letters, digits, \
             _ or '",
            excerpt(name),
            LONGEST_MOVE_NAME - 1
        ));
    }
    match earlier.iter().find(|other| other.is_called(name)) {
        Some(other) => Err(format!(
            "there is already a move {}, and names must differ in more than case",
            other.name
        )),
        None => Ok(()),
    }
}
