//! Boards in JSON: text, an array of tiles, or an array of rows.

use std::{borrow::Cow, fmt};

use serde::de::{
    Deserialize, DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor,
};

use super::{
    board_text::{self, Alphabet},
    written::Written,
};
use crate::puzzle::{Board, BoardError, MAX_CELLS};

/// Whatever stood where a board belongs. Any JSON value deserializes as one, so that a faulty
/// board spoils nothing around it; the fault shows when a puzzle reads it.
#[derive(Clone)]
pub(crate) enum BoardInput {
    Text(String),
    Array(Written),
    /// An array with a number that is no tile of any puzzle.
    Stray {
        number: f64,
        written: Box<Written>,
    },
    /// A value of the wrong type or at the wrong depth, in words.
    Found(&'static str),
}

impl From<&str> for BoardInput {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl BoardInput {
    /// The tiles, of however many the input itself suggests. An alphabet only words the faults.
    #[inline(always)]
    pub(super) fn written(
        &self,
        alphabet: Option<Alphabet>,
    ) -> Result<Cow<'_, Written>, BoardError> {
        let has_blank = alphabet.is_some_and(|known| known.has_blank);
        match *self {
            Self::Array(ref written) => Ok(Cow::Borrowed(written)),
            Self::Text(ref text) => board_text::read(text).map(Cow::Owned),
            Self::Stray {
                number,
                ref written,
            } => Err(stray(
                number,
                alphabet.map_or(written.filled(), |known| known.cells),
                has_blank,
            )),
            Self::Found(what) => Err(BoardError(format!(
                "found {what}, but a board is an array of numbers, an array of rows of numbers, \
                 or text in quotes{}",
                if has_blank {
                    ", with 0 for the blank"
                } else {
                    ""
                }
            ))),
        }
    }
}

fn stray(number: f64, cells: usize, has_blank: bool) -> BoardError {
    let tile = format!("{number:?}");
    if number.fract() != 0.0 {
        return BoardError(format!("tile {tile} is not a whole number"));
    }
    match Board::check_size(cells) {
        Ok(()) => BoardError::out_of_range(tile.trim_end_matches(".0"), cells, has_blank),
        Err(error) => error,
    }
}

impl<'de> Deserialize<'de> for BoardInput {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut seen = Seen::default();
        let value = Reader::<0>(&mut seen).deserialize(deserializer)?;
        Ok(match (seen.other, value, seen.stray) {
            (Some(other), ..) => other,
            (_, Value::Tile, _) => Self::Found("a number"),
            (.., None) => Self::Array(seen.written),
            (.., Some(number)) => Self::Stray {
                number,
                written: seen.written.into(),
            },
        })
    }
}

/// The kind of value that a [`Reader`] met. The value itself goes into [`Seen`].
enum Value {
    Tile,
    Array,
    Other,
}

#[derive(Default)]
struct Seen {
    written: Written,
    stray: Option<f64>,
    /// Text, or the first thing that has no place in a board.
    other: Option<BoardInput>,
}

/// Reads a value that is inside `DEPTH` arrays. With a type for each depth nothing is recursive,
/// so the compiler can put the reading of a tile into the loop over them.
struct Reader<'s, const DEPTH: u8>(&'s mut Seen);

impl<const DEPTH: u8> Reader<'_, DEPTH> {
    fn found(self, what: &'static str) -> Value {
        self.0.other.get_or_insert(BoardInput::Found(what));
        Value::Other
    }
}

impl<'de, const DEPTH: u8> DeserializeSeed<'de> for Reader<'_, DEPTH> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de, const DEPTH: u8> Visitor<'de> for Reader<'_, DEPTH> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a board")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Value, E> {
        if number > MAX_CELLS as u64 {
            return self.visit_f64(number as f64);
        }
        self.0.written.push(number as u8);
        Ok(Value::Tile)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Value, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Value, E> {
        let mut tile = (number as u8).min(MAX_CELLS as u8);
        if f64::from(tile) != number {
            self.0.stray.get_or_insert(number);
            // It must still count as a tile, and in a layout 0 would not.
            tile = 1;
        }
        self.0.written.push(tile);
        Ok(Value::Tile)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Value, E> {
        if DEPTH > 0 {
            return Ok(self.found("text inside an array"));
        }
        self.0.other = Some(text.into());
        Ok(Value::Other)
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<Value, E> {
        Ok(self.found("a boolean"))
    }

    fn visit_unit<E: Error>(self) -> Result<Value, E> {
        Ok(self.found("null"))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Value, A::Error> {
        IgnoredAny.visit_map(map)?;
        Ok(self.found("an object"))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let (mut has_tiles, mut has_rows) = (false, false);
        while let Some(value) = match DEPTH {
            0 => items.next_element_seed(Reader::<1>(self.0))?,
            1 => items.next_element_seed(Reader::<2>(self.0))?,
            _ => {
                IgnoredAny.visit_seq(items)?;
                return Ok(self.found("an array inside a row"));
            }
        } {
            match value {
                Value::Tile => has_tiles = true,
                Value::Array => {
                    self.0.written.end_row();
                    has_rows = true;
                }
                Value::Other => return IgnoredAny.visit_seq(items).map(|_| Value::Other),
            }
        }
        Ok(match (has_tiles, has_rows) {
            (true, true) => self.found("both tiles and rows in one array"),
            (false, _) if DEPTH == 1 => self.found("an empty row"),
            _ => Value::Array,
        })
    }
}
