//! Boards as people type them: `26845731`, `(2, 6, 8, 4, 5, 7, 3, 1)`, `RRGG/BB??`.

use std::iter;

use super::written::Written;
use crate::{
    puzzle::{BLANK, Board, BoardError, MAX_CELLS, MAX_ONE_DIGIT_CELLS, WILDCARD},
    text::excerpt,
};

/// What decides how text is cut into tiles.
#[derive(Clone, Copy)]
pub(super) struct Alphabet {
    pub(super) cells: usize,
    pub(super) has_blank: bool,
}

/// Reads the tiles of a board in this alphabet, or of whichever size the text itself suggests.
pub(super) fn read(text: &str, alphabet: Option<Alphabet>) -> Result<Written, BoardError> {
    let Some(alphabet) = alphabet else {
        let of_size = |cells| {
            read(
                text,
                Some(Alphabet {
                    cells,
                    has_blank: false,
                }),
            )
        };
        let digits = of_size(MAX_ONE_DIGIT_CELLS)?;
        if digits.filled() <= MAX_ONE_DIGIT_CELLS {
            return Ok(digits);
        }
        let numbers = words(text).filter(|(_, word)| *word != "0").count();
        Board::check_size(numbers.max(MAX_CELLS))?;
        return of_size(MAX_CELLS);
    };
    let nested = bracket_depth(text)? > 1;
    let mut written = Written::default();
    for (gap, word) in alphabet.words(text) {
        if !nested && gap.contains(')') && gap.contains('(') && !gap.contains([',', ';', '/']) {
            return Err(BoardError(
                "cycle notation is not a board: list the tiles, and end a row with /".into(),
            ));
        }
        if gap.contains(ends_row) {
            written.end_row();
        }
        read_word(word, alphabet, |tile| written.push(tile))?;
    }
    written.end_row();
    if !nested && (written.row_count() == 1 || written.row_count() == written.count()) {
        written.forget_rows();
    }
    Ok(written)
}

/// Whether any row of two or more tiles is set off by separators that do not occur within it.
/// `text` must be a whole board.
pub(super) fn is_grouped_by(row_lengths: &[usize], text: &str, alphabet: Alphabet) -> bool {
    let cells = alphabet.cells;
    if !text.contains(separates) {
        return false;
    }
    let mut gaps = [""; MAX_CELLS];
    let mut cell = 0;
    for (gap, word) in alphabet.words(text) {
        gaps[cell] = gap;
        read_word(word, alphabet, |_| cell += 1).ok();
    }
    let mut end = 0;
    row_lengths.iter().any(|&length| {
        let first = end;
        end += length;
        let mut edges = [first, end].into_iter().filter(|edge| edge % cells != 0);
        1 < length
            && length < cells
            && edges.all(|edge| !gaps[first + 1..end].contains(&gaps[edge]))
    })
}

/// The number of tiles in each word.
pub(super) fn word_lengths(text: &str, alphabet: Alphabet) -> Vec<usize> {
    let length = |(_, word)| {
        let mut tiles = 0;
        read_word(word, alphabet, |_| tiles += 1).ok();
        tiles
    };
    alphabet.words(text).map(length).collect()
}

/// The first tile that is out of range, if `text` has one number for each of `cells` cells. Read
/// by its digits, such a text would be refused for something else.
pub(super) fn out_of_range(text: &str, cells: usize) -> Option<BoardError> {
    let numbers = words(text)
        .take(cells + 1)
        .map(|(_, word)| word.parse().ok());
    let numbers: Vec<usize> = numbers.collect::<Option<_>>()?;
    let tile = numbers
        .iter()
        .find(|&&tile| numbers.len() == cells && tile > cells)?;
    Some(BoardError::out_of_range(tile, cells))
}

/// Each letter and `?` is a tile, and so is each digit or, from 10 cells on, each run of digits.
fn read_word(word: &str, alphabet: Alphabet, mut push: impl FnMut(u8)) -> Result<(), BoardError> {
    let Alphabet { cells, has_blank } = alphabet;
    let is_run =
        |a: &u8, b: &u8| cells > MAX_ONE_DIGIT_CELLS && a.is_ascii_digit() && b.is_ascii_digit();
    let not_a_tile = |advice| BoardError(format!("{} is not a tile: {advice}", excerpt(word)));
    for run in word.as_bytes().chunk_by(is_run) {
        push(match run[0] {
            b'?' => WILDCARD,
            b'_' | b'.' | b'-' | b'*' if has_blank => BLANK,
            letter if letter.is_ascii_alphabetic() => letter.to_ascii_uppercase(),
            b'0'..=b'9' => {
                let append =
                    |number: u8, digit: &u8| number.checked_mul(10)?.checked_add(digit - b'0');
                match run.iter().try_fold(0, append) {
                    Some(number) if usize::from(number) <= MAX_CELLS => number,
                    Some(number @ ..100) if cells < MAX_CELLS => {
                        return Err(BoardError::out_of_range(number, cells));
                    }
                    _ => {
                        return Err(not_a_tile(
                            "from 10 cells on, put spaces or commas between tiles",
                        ));
                    }
                }
            }
            _ if has_blank => {
                return Err(not_a_tile(
                    "tiles are numbers, letters or ?, and the blank is 0 or _",
                ));
            }
            b'*' | b'_' | b'.' => {
                return Err(not_a_tile(
                    "tiles are whole numbers or letters, and ? stands for any tile",
                ));
            }
            _ => {
                return Err(not_a_tile(
                    "tiles are whole numbers from 1 up, letters from A to Z, or ?",
                ));
            }
        });
    }
    Ok(())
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

impl Alphabet {
    /// The words with no decimal points. Where there is a blank, a lone dot is that.
    fn words(self, text: &str) -> impl Iterator<Item = (&str, &str)> {
        let has_decimals = !self.has_blank || text.matches('.').count() > 1;
        words(text).map(move |(gap, word)| match has_decimals {
            true => (gap, without_zero_fraction(word)),
            false => (gap, word),
        })
    }
}

/// `2.` and `2.0` are 2.
fn without_zero_fraction(word: &str) -> &str {
    let digits = word.trim_end_matches('0').strip_suffix('.');
    let digits =
        digits.filter(|digits| !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()));
    digits.unwrap_or(word)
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
