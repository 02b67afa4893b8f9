//! Limits on what one call may ask for.

use std::ops::RangeInclusive;

use super::problem::{Code, Problem};
use crate::{solver::Budget, text::excerpt};

/// This limits a list of solutions or of scrambles.
pub(super) const MAX_LISTED: u64 = 1_000;
/// This limits the body of a single call, and each request in a batch.
pub(crate) const MAX_BODY_BYTES: usize = 64 << 10;
/// Only a puzzle whose solutions run to hundreds of moves comes near this limit on a single call.
pub(crate) const MAX_ANSWER_BYTES: usize = 4 << 20;

/// `64 KiB (65536 bytes)`.
pub(crate) fn in_words(bytes: usize) -> String {
    match bytes >> 20 {
        0 => format!("{} KiB ({bytes} bytes)", bytes >> 10),
        mebibytes => format!("{mebibytes} MiB ({bytes} bytes)"),
    }
}

pub(super) fn answer_too_large(limit: usize) -> Problem {
    let limit = in_words(limit);
    let detail = format!("the limit for an answer on this route is {limit}: ask for less at once");
    Problem::new(Code::TooLarge, detail)
}

/// Pays for each move string of a list, and refuses the one that takes the answer past its limit.
pub(super) fn payment_for_list(
    steps_each: usize,
    budget: &mut Budget,
) -> impl FnMut(&str) -> Result<(), Problem> {
    let mut bytes = 0;
    move |moves| {
        budget.spend(steps_each + moves.len())?;
        bytes += moves.len();
        match bytes > MAX_ANSWER_BYTES {
            true => Err(answer_too_large(MAX_ANSWER_BYTES)),
            false => Ok(()),
        }
    }
}

/// A whole number in `range`, which may be written `2.0` or `2.00`. It is read as text, because a
/// large float would lose its fraction unseen.
pub(super) fn whole_number(
    text: &str,
    range: RangeInclusive<u64>,
    field: &str,
) -> Result<u64, Problem> {
    let (digits, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    let is_whole = fraction.bytes().all(|digit| digit == b'0');
    let number = digits
        .parse()
        .ok()
        .filter(|number| is_whole && range.contains(number));
    number.ok_or_else(|| {
        let (least, most) = range.into_inner();
        Problem::invalid(format!(
            "{field} is {}, but must be a whole number from {least} to {most}",
            excerpt(text)
        ))
        .at(field)
    })
}

pub(super) fn truth(text: Option<&str>, field: &str) -> Result<Option<bool>, Problem> {
    let read = |text: &str| {
        text.trim().to_ascii_lowercase().parse().map_err(|_| {
            let detail = format!("{field} is {}, but must be true or false", excerpt(text));
            Problem::invalid(detail).at(field)
        })
    };
    text.map(read).transpose()
}
