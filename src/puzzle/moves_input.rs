//! Moves as people give them: a move string, or an array of names.

use std::fmt;

use serde::de::{
    Deserialize, Deserializer, Error, SeqAccess, Visitor, value::SeqAccessDeserializer,
};

pub(crate) enum MovesInput {
    Text(String),
    Names(Vec<String>),
}

impl MovesInput {
    /// White space and commas separate names. If `joined`, each character is one besides.
    pub(super) fn names(&self, joined: bool) -> Vec<&str> {
        match self {
            Self::Text(text) => text
                .split(|c: char| c.is_whitespace() || c == ',')
                .flat_map(|word| word.split_inclusive(|_| joined))
                .collect(),
            Self::Names(names) => names.iter().map(|name| name.trim()).collect(),
        }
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
