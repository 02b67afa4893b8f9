//! The OpenAPI description: what the routes declare, fitted to the loaded puzzle.

mod document;
mod errors;
mod fitted;

pub(super) use document::*;
pub(super) use errors::{CommonErrors, QuestionErrors};
