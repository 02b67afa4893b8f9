//! Wire types that several routes share.

use std::{fmt, ops::RangeInclusive};

use axum::{
    body::{Body, Bytes},
    http::{HeaderName, HeaderValue, header},
    response::{IntoResponse, Response},
};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, SeqAccess, Visitor, value::SeqAccessDeserializer},
};
use utoipa::ToSchema;

use super::{
    openapi::schema,
    problem::{Code, Problem, Source},
};
use crate::{
    puzzle::{Board, BoardInput, Move, Puzzle},
    solver::{Solution, Solver},
};

pub(super) const MAX_MOVES: usize = 5_000;
pub(super) const JSON: &str = "application/json";
pub(super) const CACHE_FOR_AN_HOUR: CacheControl = cache_control("public, max-age=3600");
pub(super) const NO_STORE: CacheControl = cache_control("no-store");

pub(super) type CacheControl = [(HeaderName, HeaderValue); 1];

const fn cache_control(value: &'static str) -> CacheControl {
    [(header::CACHE_CONTROL, HeaderValue::from_static(value))]
}

pub(super) fn respond(media_type: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Body::from(body.into()));
    let media_type = HeaderValue::from_static(media_type);
    response
        .headers_mut()
        .insert(header::CONTENT_TYPE, media_type);
    response
}

pub(super) fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("wire types have no map keys or other parts that can fail")
}

pub(super) struct Json<T>(pub(super) T);

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        respond(JSON, to_json(&self.0))
    }
}

/// From where to where. Each board defaults to the sorted one, and at least one must be given.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Question<'a> {
    /// The board to reach.
    #[serde(borrow)]
    #[schema(value_type = Option<schema::BoardInput>)]
    pub(super) target: Option<BoardInput<'a>>,
    /// The board to start from.
    #[serde(borrow)]
    #[schema(value_type = Option<schema::BoardInput>)]
    pub(super) start: Option<BoardInput<'a>>,
}

impl Question<'_> {
    /// The start and the target.
    pub(super) fn boards(&self, puzzle: &Puzzle, source: Source) -> Result<[Board; 2], Problem> {
        if self.start.is_none() && self.target.is_none() {
            let detail = "give a target to reach, a start to unscramble, or both";
            return Err(Problem::invalid(detail).at(source, "target"));
        }
        Ok([
            board_or_sorted(self.start.as_ref(), puzzle, source, "start")?,
            board_or_sorted(self.target.as_ref(), puzzle, source, "target")?,
        ])
    }

    pub(super) fn solve(&self, solver: &Solver, source: Source) -> Result<Solution, Problem> {
        let [start, target] = self.boards(solver.puzzle(), source)?;
        (solver.solve(&start, &target)).map_err(|error| Problem::from_question(error, source))
    }
}

pub(super) fn board_or_sorted(
    input: Option<&BoardInput>,
    puzzle: &Puzzle,
    source: Source,
    name: &str,
) -> Result<Board, Problem> {
    let board = input.map_or(Ok(puzzle.sorted()), |input| puzzle.read_board(input));
    board.map_err(|error| Problem::new(Code::InvalidBoard, error).at(source, name))
}

/// A whole number in `range`, which may be written `2.0`. Pass `None` for what is no number.
pub(super) fn whole_number(
    number: Option<f64>,
    range: RangeInclusive<u64>,
    source: Source,
    name: &str,
) -> Result<u64, Problem> {
    let whole = number.filter(|&number| number as u64 as f64 == number);
    let whole = whole.map(|number| number as u64);
    whole.filter(|whole| range.contains(whole)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        Problem::invalid(format!(
            "{name} must be a whole number from {least} to {most}"
        ))
        .at(source, name)
    })
}

pub(super) enum MovesInput {
    Text(String),
    Names(Vec<String>),
}

impl MovesInput {
    pub(super) fn read<'p>(&self, puzzle: &'p Puzzle) -> Result<Vec<&'p Move>, Problem> {
        let names: Vec<&str> = match self {
            Self::Text(text) => puzzle.split_names(text).collect(),
            Self::Names(names) => names.iter().map(String::as_str).collect(),
        };
        if names.len() > MAX_MOVES {
            let detail = format!(
                "the limit is {MAX_MOVES} moves, and this has {}",
                names.len()
            );
            return Err(Problem::new(Code::TooLarge, detail).at(Source::Body, "moves"));
        }
        (puzzle.find_moves(names))
            .map_err(|error| Problem::new(Code::InvalidMoves, error).at(Source::Body, "moves"))
    }
}

impl<'de> Deserialize<'de> for MovesInput {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(MovesVisitor)
    }
}

struct MovesVisitor;

impl<'de> Visitor<'de> for MovesVisitor {
    type Value = MovesInput;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a move string or an array of move names")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<MovesInput, E> {
        Ok(MovesInput::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, names: A) -> Result<MovesInput, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(names)).map(MovesInput::Names)
    }
}
