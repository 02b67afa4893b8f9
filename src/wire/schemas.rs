//! How OpenAPI describes the core's own types. The impls are hidden, as they are no promise of the
//! library's.

use std::borrow::Cow;

use serde::Deserialize;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ArrayBuilder, ObjectBuilder, Ref, RefOr, Schema, Type, schema::AnyOfBuilder},
};

use crate::{
    parse::{BoardInput, MovesInput},
    puzzle::{Board, Pattern},
    solver::Solution,
};

/// A board or a pattern, in text. White space and commas separate tiles, and `/` ends a row.
#[derive(Deserialize, ToSchema)]
pub(crate) struct BoardText(pub(crate) String);

impl From<&BoardText> for BoardInput {
    fn from(text: &BoardText) -> Self {
        text.0.as_str().into()
    }
}

fn described(kind: Type, about: &str) -> ObjectBuilder {
    ObjectBuilder::new()
        .schema_type(kind)
        .description(Some(about))
}

#[doc(hidden)]
impl ToSchema for Board {}

#[doc(hidden)]
impl PartialSchema for Board {
    fn schema() -> RefOr<Schema> {
        let about = "The tiles, numbered from 1, in cell order. Each occurs once.";
        ArrayBuilder::new()
            .items(u32::schema())
            .description(Some(about))
            .into()
    }
}

#[doc(hidden)]
impl ToSchema for Pattern {
    fn name() -> Cow<'static, str> {
        "PatternText".into()
    }
}

#[doc(hidden)]
impl PartialSchema for Pattern {
    fn schema() -> RefOr<Schema> {
        let about = "A pattern in cell order and upper case. It has spaces if it has numbers and \
                     10 cells or more.";
        described(Type::String, about).into()
    }
}

#[doc(hidden)]
impl ToSchema for Solution {}

#[doc(hidden)]
impl PartialSchema for Solution {
    fn schema() -> RefOr<Schema> {
        let about = "The shortest move string; among the shortest, the first in move order.";
        let steps = described(Type::Integer, "The number of moves.").minimum(Some(0));
        let moves = "Names are joined if all of the puzzle's are one character long, and otherwise \
                     have single spaces between them.";
        described(Type::Object, about)
            .property("steps", steps)
            .required("steps")
            .property("moves", described(Type::String, moves))
            .required("moves")
            .into()
    }
}

impl ToSchema for BoardInput {}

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

impl ToSchema for MovesInput {}

impl PartialSchema for MovesInput {
    fn schema() -> RefOr<Schema> {
        let about = "A move string such as `R U2 (F R')3 [R, U]`, or an array of names.";
        let forms = AnyOfBuilder::new()
            .item(String::schema())
            .item(<Vec<String>>::schema());
        Schema::AnyOf(forms.description(Some(about)).build()).into()
    }
}
