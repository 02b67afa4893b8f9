//! Strict JSON reading for request bodies and puzzle files: objects only, faults with their place.

use std::{fmt, marker::PhantomData};

use serde::de::{
    Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor, value::MapAccessDeserializer,
};
use serde_path_to_error::Segment;

use crate::text::{clip, excerpt};

/// Longer field names are users' text, and are left out of a pointer.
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
    // serde would fill a struct from an array too.
    if !text.trim_ascii_start().starts_with('{') {
        check_syntax(text)?;
        let (pointer, message) = (String::new(), "expected a JSON object".into());
        return Err(JsonError::Shape { pointer, message });
    }
    // Tracking the path slows every field down, so only a faulty text pays for it.
    serde_json::from_str(text).or_else(|error| {
        check_syntax(text)?;
        Err(locate::<T>(text, &error))
    })
}

pub(crate) fn check_syntax(text: &str) -> Result<IgnoredAny, JsonError> {
    serde_json::from_str(text).map_err(|error| {
        let line = text
            .lines()
            .nth(error.line().saturating_sub(1))
            .unwrap_or_default();
        let rest = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
        JsonError::Syntax(match rest {
            _ if error.is_eof() || rest.is_empty() => error.to_string(),
            _ => format!("{error}, near {}", excerpt(rest)),
        })
    })
}

fn locate<'a, T: Deserialize<'a>>(text: &'a str, error: &serde_json::Error) -> JsonError {
    let message = error.to_string();
    let mut reader = serde_json::Deserializer::from_str(text);
    let tracked = serde_path_to_error::deserialize::<_, T>(&mut reader).err();
    let mut steps = Vec::new();
    for segment in tracked.iter().flat_map(|error| error.path()) {
        match segment {
            Segment::Seq { index } => steps.push(index.to_string()),
            Segment::Map { key } => steps.push(key.clone()),
            _ => break,
        }
    }
    // For these two, the path ends at the object and only the message names the field.
    let names_field = match message.split_once(" field `") {
        Some(("missing" | "duplicate", rest)) => rest.split('`').next(),
        _ => None,
    };
    let pointer = pointer(steps.iter().map(String::as_str).chain(names_field));
    let message = shorten(&message);
    JsonError::Shape { pointer, message }
}

/// The JSON Pointer to a place, as far as its names are short.
pub(crate) fn pointer<'a>(steps: impl IntoIterator<Item = &'a str>) -> String {
    let short = steps
        .into_iter()
        .take_while(|step| step.len() <= LONGEST_FIELD);
    let escaped = |step: &str| format!("/{}", step.replace('~', "~0").replace('/', "~1"));
    short.map(escaped).collect()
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
        deserializer.deserialize_map(ObjectVisitor(PhantomData))
    }
}

struct ObjectVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ObjectVisitor<T> {
    type Value = Object<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map)).map(Object)
    }
}
