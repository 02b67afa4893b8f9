//! Boards in JSON: text, an array of tiles, or an array of rows.

use std::{borrow::Cow, fmt};

use serde::de::{
    Deserialize, DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor,
};

use super::{BoardError, MAX_CELLS, board_text, layout::Written};

/// Whatever stood where a board belongs. Any JSON value deserializes as one, so that a faulty
/// board spoils nothing around it; the fault shows when a puzzle reads it.
pub(crate) enum BoardInput {
    Text(String),
    Array(Written),
    Faulty(Fault),
}

#[derive(Clone, Copy)]
pub(crate) enum Fault {
    /// A number that is no tile of any puzzle.
    Number(f64),
    /// A value of the wrong type or at the wrong depth, in words.
    Found(&'static str),
}

impl From<&str> for BoardInput {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl BoardInput {
    pub(super) fn written(&self, cells: Option<usize>) -> Result<Written, BoardError> {
        match *self {
            Self::Text(ref text) => board_text::read(text, cells),
            Self::Array(written) => Ok(written),
            Self::Faulty(Fault::Number(tile)) if tile.fract() != 0.0 => {
                Err(BoardError(format!("tile {tile:?} is not a whole number")))
            }
            Self::Faulty(Fault::Number(tile)) => Err(BoardError::out_of_range(
                format!("{tile:?}").trim_end_matches(".0"),
                cells.unwrap_or(MAX_CELLS),
            )),
            Self::Faulty(Fault::Found(what)) => Err(BoardError(format!(
                "found {what}, but a board is an array of numbers, an array of rows of numbers, \
                 or text in quotes"
            ))),
        }
    }
}

impl<'de> Deserialize<'de> for BoardInput {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut written = Written::default();
        let reader = Reader {
            written: &mut written,
            depth: 0,
        };
        Ok(match reader.deserialize(deserializer)? {
            Value::Text(text) => Self::Text(text.into()),
            Value::Array => Self::Array(written),
            Value::Tile => Self::Faulty(Fault::Found("a number")),
            Value::Faulty(fault) => Self::Faulty(fault),
        })
    }
}

/// What a [`Reader`] met. Tiles themselves go into its [`Written`].
enum Value<'de> {
    Tile,
    Array,
    Text(Cow<'de, str>),
    Faulty(Fault),
}

fn found<'de, E>(what: &'static str) -> Result<Value<'de>, E> {
    Ok(Value::Faulty(Fault::Found(what)))
}

struct Reader<'w> {
    written: &'w mut Written,
    depth: u8,
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Value<'de>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value<'de>, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Value<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a board")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Value<'de>, E> {
        match u8::try_from(number) {
            Ok(tile) => {
                self.written.push(tile);
                Ok(Value::Tile)
            }
            Err(_) if self.depth == 0 => found("a number"),
            Err(_) => Ok(Value::Faulty(Fault::Number(number as f64))),
        }
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Value<'de>, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Value<'de>, E> {
        if f64::from(number as u32) == number {
            return self.visit_u64(number as u64);
        }
        Ok(Value::Faulty(Fault::Number(number)))
    }

    fn visit_borrowed_str<E: Error>(self, text: &'de str) -> Result<Value<'de>, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Value<'de>, E> {
        Ok(Value::Text(text.to_owned().into()))
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<Value<'de>, E> {
        found("a boolean")
    }

    fn visit_unit<E: Error>(self) -> Result<Value<'de>, E> {
        found("null")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Value<'de>, A::Error> {
        IgnoredAny.visit_map(map)?;
        found("an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value<'de>, A::Error> {
        let Self { written, depth } = self;
        let (mut has_tiles, mut has_rows) = (false, false);
        let fault = loop {
            if depth == 2 {
                break Fault::Found("an array inside a row");
            }
            let depth = depth + 1;
            match items.next_element_seed(Reader { written, depth })? {
                Some(Value::Tile) => has_tiles = true,
                Some(Value::Array) => {
                    written.end_row();
                    has_rows = true;
                }
                Some(Value::Text(_)) => break Fault::Found("text inside an array"),
                Some(Value::Faulty(fault)) => break fault,
                None if has_tiles && has_rows => return found("both tiles and rows in one array"),
                None if depth == 2 && !has_tiles => return found("an empty row"),
                None => return Ok(Value::Array),
            }
        };
        IgnoredAny.visit_seq(items)?;
        Ok(Value::Faulty(fault))
    }
}
