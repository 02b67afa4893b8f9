//! Limits on what one call may ask for.

use std::ops::RangeInclusive;

use super::problem::{Code, Problem};
use crate::solver::Budget;

/// For a list of solutions or of scrambles.
pub(super) const MAX_LISTED: u64 = 1_000;
const MAX_ANSWER_TEXT: usize = 32 << 20;

/// Gathers an answer's items, and refuses an answer that would outgrow its limit. Only a puzzle
/// whose solutions run to thousands of moves comes near it.
pub(super) struct Listing<T> {
    pub(super) items: Vec<T>,
    text_bytes: usize,
}

impl<T> Listing<T> {
    pub(super) fn with_capacity(items: usize) -> Self {
        let items = Vec::with_capacity(items);
        Self {
            items,
            text_bytes: 0,
        }
    }

    pub(super) fn push(
        &mut self,
        text_bytes: usize,
        item: T,
        budget: &mut Budget,
    ) -> Result<(), Problem> {
        budget.spend(8 + text_bytes)?;
        self.text_bytes += text_bytes;
        if self.text_bytes > MAX_ANSWER_TEXT {
            let detail = "the limit for the text in one answer is 32 MiB: ask for less at once";
            return Err(Problem::new(Code::TooLarge, detail));
        }
        self.items.push(item);
        Ok(())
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
            "{field} must be a whole number from {least} to {most}"
        ))
        .at(field)
    })
}

pub(super) fn truth(text: Option<&str>, field: &str) -> Result<Option<bool>, Problem> {
    let truth = text
        .map(|text| text.trim().to_ascii_lowercase().parse())
        .transpose();
    truth.map_err(|_| Problem::invalid(format!("{field} must be true or false")).at(field))
}
