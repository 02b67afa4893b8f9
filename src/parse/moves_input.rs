//! Moves in JSON: a move string, or an array of names.

use std::fmt::{self, Display};

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

pub(super) const END_OF_NAME: char = '\0';

#[derive(Clone)]
pub(crate) enum MovesInput {
    Text(String),
    /// In one string, since a batch could hold millions.
    Names(String),
}

impl MovesInput {
    /// Where no route sets a limit: the longest solution of any puzzle, or all that is plainly
    /// there.
    pub(super) fn usual_limit(&self) -> usize {
        self.text().len().max(u16::MAX.into())
    }

    pub(crate) fn text(&self) -> &str {
        let (Self::Text(text) | Self::Names(text)) = self;
        text
    }
}

impl From<&str> for MovesInput {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl Display for MovesInput {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.text().replace(END_OF_NAME, " ").trim())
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
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<MovesInput, A::Error> {
        let mut names = String::new();
        while let Some(name) = items.next_element::<String>()? {
            names += &name.replace(END_OF_NAME, "\u{fffd}");
            names.push(END_OF_NAME);
        }
        Ok(MovesInput::Names(names))
    }
}
