//! Boards as people type them: `26845731`, `(2, 6, 8, 4, 5, 7, 3, 1)`, `[2 6 8 4; 1 3 7 5]`.

use std::iter;

use super::{BoardError, MAX_CELLS, layout::Written};
use crate::text::excerpt;

/// Up to this size every digit is a tile.
pub(super) const MAX_ONE_DIGIT_CELLS: usize = 9;

/// Reads the tiles of a board of `cells` cells, or of whichever size the text itself suggests.
pub(super) fn read(text: &str, cells: Option<usize>) -> Result<Written, BoardError> {
    let Some(cells) = cells else {
        let digits = read(text, Some(MAX_ONE_DIGIT_CELLS))?;
        let fits = digits.count() <= MAX_ONE_DIGIT_CELLS;
        return if fits {
            Ok(digits)
        } else {
            read(text, Some(MAX_CELLS))
        };
    };
    let nested = bracket_depth(text)? > 1;
    let mut written = Written::default();
    for (gap, word) in words(text) {
        if !nested && gap.contains(')') && gap.contains('(') && !gap.contains([',', ';', '/']) {
            return Err(BoardError(
                "cycle notation is not read: list the tiles, and end a row with /".into(),
            ));
        }
        if written.count() > 0 && gap.contains(ends_row) {
            written.end_row();
        }
        let digits = whole_number(word)?;
        if cells <= MAX_ONE_DIGIT_CELLS {
            digits.bytes().for_each(|digit| written.push(digit - b'0'));
        } else {
            written.push(digits.parse().map_err(|_| {
                let tile = excerpt(word);
                BoardError(format!(
                    "{tile} is not a tile: from 10 cells on, put spaces or commas between tiles"
                ))
            })?);
        }
    }
    written.end_row();
    if !nested && (written.rows() == 1 || written.rows() == written.count()) {
        written.forget_rows();
    }
    Ok(written)
}

/// Whether any row of `width` tiles is set off by separators that do not occur within it.
pub(super) fn is_grouped_by(width: usize, text: &str, cells: usize) -> bool {
    let mut gaps = [""; MAX_CELLS];
    let mut cell = 0;
    for (gap, word) in words(text) {
        gaps[cell] = gap;
        cell += match whole_number(word) {
            Ok(digits) if cells <= MAX_ONE_DIGIT_CELLS => digits.len(),
            _ => 1,
        };
    }
    let stands_out = |first: usize| {
        let mut edges = [first, first + width]
            .into_iter()
            .filter(|edge| edge % cells != 0);
        edges.all(|edge| !gaps[first + 1..first + width].contains(&gaps[edge]))
    };
    1 < width && width < cells && (0..cells).step_by(width).any(stands_out)
}

fn ends_row(c: char) -> bool {
    matches!(c, '/' | ';' | '(' | ')' | '[' | ']' | '{' | '}')
}

fn separates(c: char) -> bool {
    c.is_whitespace() || c == ',' || ends_row(c)
}

/// Each run of characters that are not separators, behind the separators before it.
fn words(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    iter::from_fn(move || {
        let (gap, rest) = text.split_at(text.find(|c| !separates(c))?);
        let (word, rest) = rest.split_at(rest.find(separates).unwrap_or(rest.len()));
        text = rest;
        Some((gap, word))
    })
}

/// The digits of `2`, `2.` or `2.0`.
fn whole_number(word: &str) -> Result<&str, BoardError> {
    let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    if !digits.is_empty() && matches!(rest.trim_end_matches('0'), "" | ".") {
        return Ok(digits);
    }
    Err(BoardError(format!(
        "{} is not a tile: tiles are whole numbers from 1 up, with spaces or commas between them",
        excerpt(word)
    )))
}

fn bracket_depth(text: &str) -> Result<usize, BoardError> {
    let fault = || BoardError("brackets must come in pairs, at most two deep".into());
    let mut closers = [0; 2];
    let (mut depth, mut deepest) = (0, 0);
    for byte in text.bytes() {
        let closer = match byte {
            b'(' => b')',
            b'[' => b']',
            b'{' => b'}',
            b')' | b']' | b'}' if depth > 0 && closers[depth - 1] == byte => {
                depth -= 1;
                continue;
            }
            b')' | b']' | b'}' => return Err(fault()),
            _ => continue,
        };
        *closers.get_mut(depth).ok_or_else(fault)? = closer;
        depth += 1;
        deepest = deepest.max(depth);
    }
    if depth == 0 {
        Ok(deepest)
    } else {
        Err(fault())
    }
}
