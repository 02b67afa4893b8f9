//! Boards in JSON: text, an array of tiles, or an array of rows.

use std::{borrow::Cow, fmt};

use serde::de::{
    Deserialize, DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor,
};

use super::{
    board::{Board, BoardError},
    board_text,
    tiles::MAX_CELLS,
    written::Written,
};

/// Whatever stood where a board belongs. Any JSON value deserializes as one, so that a faulty
/// board spoils nothing around it; the fault shows when a puzzle reads it.
pub(crate) enum BoardInput {
    Text(String),
    Array(Written),
    /// An array of `count` numbers, with one that is no tile of any puzzle.
    Stray {
        number: f64,
        count: usize,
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
    /// The tiles of a board of `cells` cells, or of whichever size the input itself suggests.
    #[inline]
    pub(super) fn written(&self, cells: Option<usize>) -> Result<Cow<'_, Written>, BoardError> {
        match *self {
            Self::Array(ref written) => Ok(Cow::Borrowed(written)),
            Self::Text(ref text) => board_text::read(text, cells).map(Cow::Owned),
            Self::Stray { number, .. } if number.fract() != 0.0 => {
                Err(BoardError(format!("tile {number:?} is not a whole number")))
            }
            Self::Stray { number, count } => {
                let cells = cells.unwrap_or(count);
                Board::check_size(cells)?;
                let tile = format!("{number:?}");
                Err(BoardError::out_of_range(tile.trim_end_matches(".0"), cells))
            }
            Self::Found(what) => Err(BoardError(format!(
                "found {what}, but a board is an array of numbers, an array of rows of numbers, \
                 or text in quotes"
            ))),
        }
    }
}

impl<'de> Deserialize<'de> for BoardInput {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut numbers = Numbers::default();
        let reader = Reader {
            numbers: &mut numbers,
            depth: 0,
        };
        Ok(match (reader.deserialize(deserializer)?, numbers.stray) {
            (Value::Text(text), _) => Self::Text(text),
            (Value::Array, None) => Self::Array(numbers.written),
            (Value::Array, Some(number)) => Self::Stray {
                number,
                count: numbers.written.count(),
            },
            (Value::Tile, _) => Self::Found("a number"),
            (Value::Faulty(what), _) => Self::Found(what),
        })
    }
}

/// What a [`Reader`] met. Numbers themselves go into its [`Numbers`].
enum Value {
    Tile,
    Array,
    Text(String),
    Faulty(&'static str),
}

#[derive(Default)]
struct Numbers {
    written: Written,
    stray: Option<f64>,
}

struct Reader<'f> {
    numbers: &'f mut Numbers,
    depth: u8,
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a board")
    }

    #[inline]
    fn visit_u64<E: Error>(self, number: u64) -> Result<Value, E> {
        if number > MAX_CELLS as u64 {
            return self.visit_f64(number as f64);
        }
        self.numbers.written.push(number as u8);
        Ok(Value::Tile)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Value, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Value, E> {
        let tile = (number as u8).min(MAX_CELLS as u8);
        if f64::from(tile) != number {
            self.numbers.stray.get_or_insert(number);
        }
        self.numbers.written.push(tile);
        Ok(Value::Tile)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.to_owned()))
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<Value, E> {
        Ok(Value::Faulty("a boolean"))
    }

    fn visit_unit<E: Error>(self) -> Result<Value, E> {
        Ok(Value::Faulty("null"))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Value, A::Error> {
        IgnoredAny.visit_map(map)?;
        Ok(Value::Faulty("an object"))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let Self { numbers, depth } = self;
        let (mut has_tiles, mut has_rows) = (false, false);
        let fault = loop {
            if depth == 2 {
                break "an array inside a row";
            }
            let depth = depth + 1;
            match items.next_element_seed(Reader { numbers, depth })? {
                Some(Value::Tile) => has_tiles = true,
                Some(Value::Array) => {
                    numbers.written.end_row();
                    has_rows = true;
                }
                Some(Value::Text(_)) => break "text inside an array",
                Some(Value::Faulty(fault)) => break fault,
                None if has_tiles && has_rows => {
                    return Ok(Value::Faulty("both tiles and rows in one array"));
                }
                None if depth == 2 && !has_tiles => return Ok(Value::Faulty("an empty row")),
                None => return Ok(Value::Array),
            }
        };
        IgnoredAny.visit_seq(items)?;
        Ok(Value::Faulty(fault))
    }
}
