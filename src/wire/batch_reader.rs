//! Takes the requests out of `{"requests":[…]}` one at a time. serde is shown no more of the text
//! than a single call's body, which bounds what any field, or an error that quotes it, can cost.
//! `RawValue` would give the same bound, but scans each request twice more and slows a batch by
//! a third.

use std::mem;

use serde::de::{Deserialize, IgnoredAny};
use serde_json::Deserializer;

use super::{limits::MAX_BODY_BYTES, problem::Problem, solve::SolveRequest};
use crate::{
    json::{self, JsonError},
    text::{clip, excerpt},
};

pub(super) struct BatchReader<'a> {
    body: &'a str,
    rest: &'a str,
    is_first: bool,
}

impl<'a> BatchReader<'a> {
    pub(super) fn open(body: &'a str) -> Result<Self, Problem> {
        let mut reader = Self {
            body,
            rest: body,
            is_first: true,
        };
        if !reader.skip("{") {
            return Err(reader.fault(None, "expected a JSON object"));
        }
        match reader.read::<String>(MAX_BODY_BYTES) {
            Some(name) if name == "requests" && reader.skip(":") && reader.skip("[") => Ok(reader),
            Some(name) if name != "requests" => Err(reader.other_field(&name)),
            _ => Err(reader.fault(
                Some("requests"),
                "`requests` is missing, or is not an array",
            )),
        }
    }

    /// Passes the comma before a request, or else the end of the batch.
    pub(super) fn has_next(&mut self) -> Result<bool, Problem> {
        let is_first = mem::take(&mut self.is_first);
        if !is_first && self.skip(",") {
            return Ok(true);
        }
        match self.skip("]") {
            false if is_first => Ok(true),
            true if self.skip("}") && self.skip_space().is_empty() => Ok(false),
            _ => {
                self.skip(",");
                let name = self.read::<String>(MAX_BODY_BYTES).unwrap_or_default();
                Err(self.other_field(&name))
            }
        }
    }

    /// Gives `None` for a request that is too long.
    pub(super) fn next(&mut self, slot: usize) -> Result<Option<SolveRequest>, Problem> {
        if self.skip_space().starts_with('{')
            && let Some(request) = self.read(MAX_BODY_BYTES)
        {
            return Ok(Some(request));
        }
        self.pass_faulty(slot)
    }

    fn pass_faulty(&mut self, slot: usize) -> Result<Option<SolveRequest>, Problem> {
        let from = self.rest;
        let is_json = self.read::<IgnoredAny>(usize::MAX).is_some();
        let text = &from[..from.len() - self.rest.len()];
        if is_json && text.len() > MAX_BODY_BYTES {
            return Ok(None);
        }
        json::check_syntax(self.body)?;
        json::read(text).map(Some).map_err(|error| {
            let mut problem = Problem::from(error).in_slot(slot);
            // serde has counted lines and columns from the start of this request.
            let position = problem.detail.rfind(" at line ");
            problem.detail.truncate(position.unwrap_or(usize::MAX));
            problem
        })
    }

    fn skip_space(&mut self) -> &'a str {
        let is_space = |byte: &u8| matches!(byte, b' ' | b'\t' | b'\n' | b'\r');
        self.rest = &self.rest[self.rest.bytes().take_while(is_space).count()..];
        self.rest
    }

    /// Passes `punctuation` if that comes next.
    fn skip(&mut self, punctuation: &str) -> bool {
        let after = self.skip_space().strip_prefix(punctuation);
        after.map(|after| self.rest = after).is_some()
    }

    /// Passes the next value, if it is a `T` of at most `limit` bytes.
    fn read<T: Deserialize<'a>>(&mut self, limit: usize) -> Option<T> {
        self.skip_space();
        let mut values = Deserializer::from_str(clip(self.rest, limit)).into_iter();
        let value = values.next()?.ok()?;
        self.rest = &self.rest[values.byte_offset()..];
        Some(value)
    }

    fn other_field(&self, name: &str) -> Problem {
        let kind = if name == "requests" {
            "duplicate"
        } else {
            "unknown"
        };
        let message = format!(
            "{kind} field {}: a batch has only `requests`",
            excerpt(name)
        );
        self.fault(Some(name), &message)
    }

    /// A fault in the syntax, anywhere in the body, comes before this one in its shape.
    fn fault(&self, field: Option<&str>, message: &str) -> Problem {
        let (pointer, message) = (json::pointer(field), message.into());
        let error = json::check_syntax(self.body).err();
        error
            .unwrap_or(JsonError::Shape { pointer, message })
            .into()
    }
}
