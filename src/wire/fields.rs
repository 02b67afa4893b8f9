//! The boards and moves that several requests and answers share.

use serde::{Deserialize, Serialize};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{Ref, RefOr, Schema, schema::AnyOfBuilder},
};

use super::{
    limits::MAX_MOVES,
    problem::{Code, Problem},
};
use crate::{
    puzzle::{self, Move, Pattern, Puzzle},
    solver::Budget,
};

/// The tiles, numbered from 1, in cell order. Each occurs once.
#[derive(Serialize, ToSchema)]
#[schema(value_type = Vec<u32>)]
pub(crate) struct Board(pub(crate) puzzle::Board);

#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct BoardInput(pub(crate) puzzle::BoardInput);

/// A pattern in cell order and upper case. It has spaces if it has numbers and 10 cells or more.
#[derive(Serialize, ToSchema)]
#[schema(value_type = String)]
pub(crate) struct PatternText(pub(crate) Pattern);

/// A board or a pattern, in text. White space and commas separate tiles, and `/` ends a row.
#[derive(Deserialize, ToSchema)]
pub(crate) struct BoardText(pub(crate) String);

impl BoardInput {
    #[inline(always)]
    pub(super) fn read(&self, puzzle: &Puzzle, field: &str) -> Result<Pattern, Problem> {
        let pattern = puzzle.read_pattern(&self.0);
        pattern.map_err(|error| Problem::new(Code::InvalidBoard, error).at(field))
    }
}

impl From<&BoardText> for BoardInput {
    fn from(text: &BoardText) -> Self {
        Self(text.0.as_str().into())
    }
}

#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct MovesInput(pub(crate) puzzle::MovesInput);

impl MovesInput {
    pub(super) fn read<'p>(
        &self,
        puzzle: &'p Puzzle,
        budget: &mut Budget,
    ) -> Result<Vec<&'p Move>, Problem> {
        let names = puzzle.move_set.names(&self.0);
        if names.len() > MAX_MOVES {
            let detail = format!(
                "the limit is {MAX_MOVES} moves, and this has {}",
                names.len()
            );
            return Err(Problem::new(Code::TooLarge, detail).at("moves"));
        }
        budget.spend(names.len() * (puzzle.moves().len() + puzzle.cells()) / 4)?;
        let moves = puzzle.move_set.find(&names);
        moves.map_err(|error| Problem::new(Code::InvalidMoves, error).at("moves"))
    }
}

// These two are read by hand, in several forms, so no derive can see their shapes.
impl ToSchema for BoardInput {}
impl ToSchema for MovesInput {}

impl PartialSchema for BoardInput {
    fn schema() -> RefOr<Schema> {
        let about = "A board: an array in cell order, text, or an array of the rows as seen. In \
                     text, white space and commas separate tiles, and `/` ends a row. \
                     Text may be a pattern: equal letters are identical tiles, and `?` is any tile.";
        let forms = AnyOfBuilder::new().item(Ref::from_schema_name(Board::name()));
        let forms = forms.item(String::schema()).item(<Vec<Vec<u32>>>::schema());
        Schema::AnyOf(forms.description(Some(about)).build()).into()
    }
}

impl PartialSchema for MovesInput {
    fn schema() -> RefOr<Schema> {
        let about = format!("Up to {MAX_MOVES} moves in either letter case, as text or by name.");
        let forms = AnyOfBuilder::new()
            .item(String::schema())
            .item(<Vec<String>>::schema());
        Schema::AnyOf(forms.description(Some(about)).build()).into()
    }
}
