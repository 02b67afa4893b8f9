//! Strict JSON reading for request bodies and puzzle files: objects only, faults with their place.

use std::{fmt, marker::PhantomData};

use serde::de::{
    Deserialize, DeserializeSeed, Deserializer, Error, Expected, IgnoredAny, IntoDeserializer,
    MapAccess, Unexpected, Visitor, value::MapAccessDeserializer,
};
use serde_path_to_error::Segment;

use crate::text::{clip, excerpt};

/// Longer field names are users' text, and are cut in a message and left out of a pointer.
const LONGEST_FIELD: usize = 40;

#[derive(Debug)]
pub(crate) enum JsonError {
    /// Not JSON at all. The message has the line and column.
    Syntax(String),
    /// JSON of another shape than was asked for.
    Shape { pointer: String, message: String },
}

/// Reads a JSON object as a `T`.
pub(crate) fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, JsonError> {
    match serde_json::from_str(text) {
        Ok(Object(value)) => Ok(value),
        // Tracking the path slows every field down, so only a faulty text pays for it.
        Err(error) => Err(locate::<T>(text, &error)),
    }
}

#[cold]
fn locate<'a, T: Deserialize<'a>>(text: &'a str, error: &serde_json::Error) -> JsonError {
    if let Err(error) = serde_json::from_str::<IgnoredAny>(text) {
        let line = text
            .lines()
            .nth(error.line().saturating_sub(1))
            .unwrap_or_default();
        let rest = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
        return JsonError::Syntax(match rest {
            _ if error.is_eof() || rest.is_empty() => error.to_string(),
            _ => format!("{error}, near {}", excerpt(rest)),
        });
    }
    let message = error.to_string();
    let mut reader = serde_json::Deserializer::from_str(text);
    let tracked = serde_path_to_error::deserialize::<_, Object<T>>(&mut reader).err();
    let mut pointer = String::new();
    for segment in tracked.iter().flat_map(|error| error.path()) {
        match segment {
            Segment::Seq { index } => pointer += &format!("/{index}"),
            Segment::Map { key } if key.len() <= LONGEST_FIELD => {
                pointer += &format!("/{}", key.replace('~', "~0").replace('/', "~1"));
            }
            _ => break,
        }
    }
    // For these two, the path ends at the object and only the message names the field.
    if message.starts_with("missing field") || message.starts_with("duplicate field") {
        pointer += &format!("/{}", message.split('`').nth(1).unwrap_or_default());
    }
    let message = shorten(&message);
    JsonError::Shape { pointer, message }
}

/// serde quotes the offending text whole, between its account of it and what it expected.
fn shorten(message: &str) -> String {
    let (found, expected) = message.split_at(message.rfind(", expected").unwrap_or(message.len()));
    let kept = clip(found, 80);
    let ellipsis = if kept == found { "" } else { "…" };
    format!("{kept}{ellipsis}{expected}").replace(char::is_control, " ")
}

/// A `T` that was written as an object. Left alone, serde also fills a struct from an array.
pub(crate) struct Object<T>(pub(crate) T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ObjectVisitor(PhantomData))
    }
}

struct ObjectVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ObjectVisitor<T> {
    type Value = Object<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_str<E: Error>(self, _: &str) -> Result<Self::Value, E> {
        Err(unexpected_text(&self))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        T::deserialize(MapAccessDeserializer::new(ShortKeys(map))).map(Object)
    }
}

/// serde's own error would hold the whole text, escaped: in a batch, up to a hundred megabytes.
pub(crate) fn unexpected_text<E: Error>(expected: &dyn Expected) -> E {
    E::invalid_type(Unexpected::Other("text"), expected)
}

/// Wraps a map, and then each key's reader, to cut overlong keys before an error can copy them.
struct ShortKeys<T>(T);

impl<'de, A: MapAccess<'de>> MapAccess<'de> for ShortKeys<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        key: K,
    ) -> Result<Option<K::Value>, A::Error> {
        self.0.next_key_seed(ShortKeys(key))
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, value: V) -> Result<V::Value, A::Error> {
        self.0.next_value_seed(value)
    }
}

impl<'de, K: DeserializeSeed<'de>> DeserializeSeed<'de> for ShortKeys<K> {
    type Value = K::Value;

    fn deserialize<D: Deserializer<'de>>(self, key: D) -> Result<K::Value, D::Error> {
        key.deserialize_str(self)
    }
}

impl<'de, K: DeserializeSeed<'de>> Visitor<'de> for ShortKeys<K> {
    type Value = K::Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a field name")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<K::Value, E> {
        self.0
            .deserialize(clip(key, LONGEST_FIELD).into_deserializer())
    }
}
