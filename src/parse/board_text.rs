//! Boards as people type them: `26845731`, `(2, 6, 8, 4, 5, 7, 3, 1)`, `RRGG/BB??`.

use std::iter;

use smallvec::SmallVec;

use super::written::Written;
use crate::{
    puzzle::{BLANK, Board, BoardError, MAX_CELLS, MAX_ONE_DIGIT_CELLS, WILDCARD},
    text::{excerpt, is_digits},
};

/// What decides how text is cut into tiles.
#[derive(Clone, Copy)]
pub(super) struct Alphabet {
    pub(super) cells: usize,
    pub(super) has_blank: bool,
}

/// The text of a board, or of a part of one.
pub(super) struct TileText<'a> {
    text: &'a str,
    /// Each is behind the separators before it, and has no decimal point.
    pub(super) words: SmallVec<[(&'a str, &'a str); 12]>,
    alphabet: Alphabet,
    /// With a word for every cell, each word is one tile: `01` is 1, and `-1` is a fault.
    is_tile_a_word: bool,
}

/// Reads the tiles of a board of whichever size the text itself suggests.
pub(super) fn read(text: &str) -> Result<Written, BoardError> {
    let has_blank = false;
    let of_size = |cells| TileText {
        is_tile_a_word: false,
        ..TileText::new(text, Alphabet { cells, has_blank })
    };
    let digits = of_size(MAX_ONE_DIGIT_CELLS).read()?;
    if digits.filled() <= MAX_ONE_DIGIT_CELLS {
        return Ok(digits);
    }
    let numbers = words(text).filter(|(_, word)| *word != "0").count();
    Board::check_size(numbers.max(MAX_CELLS))?;
    of_size(MAX_CELLS).read()
}

impl<'a> TileText<'a> {
    pub(super) fn new(text: &'a str, alphabet: Alphabet) -> Self {
        let mut words: SmallVec<[_; 12]> = words(text).collect();
        let is_tile_a_word = words.len() >= alphabet.cells;
        // On a sliding puzzle, a single dot is the blank.
        let dots = text.bytes().filter(|&byte| byte == b'.').count();
        if dots > usize::from(alphabet.has_blank && !is_tile_a_word) {
            for (_, word) in &mut words {
                *word = without_zero_fraction(word);
            }
        }
        Self {
            text,
            words,
            alphabet,
            is_tile_a_word,
        }
    }

    pub(super) fn read(&self) -> Result<Written, BoardError> {
        let nested = bracket_depth(self.text)? > 1;
        let mut written = Written::default();
        for (gap, word) in &self.words {
            if !nested && gap.contains(')') && gap.contains('(') && !gap.contains([',', ';', '/']) {
                return Err(BoardError(
                    "cycle notation is not a board: list the tiles, and end a row with /".into(),
                ));
            }
            if gap.contains(ends_row) {
                written.end_row();
            }
            self.read_word(word, |tile| written.push(tile))?;
        }
        check_letter_case(self.text)?;
        written.end_row();
        if !nested && (written.row_count() == 1 || written.row_count() == written.count()) {
            written.forget_rows();
        }
        Ok(written)
    }

    /// Whether any row of two or more tiles is set off by separators that do not occur within it.
    /// The text must be a whole board.
    pub(super) fn is_grouped_by(&self, row_lengths: &[usize]) -> bool {
        let cells = self.alphabet.cells;
        if !self.text.contains(separates) {
            return false;
        }
        let mut gaps = [""; MAX_CELLS];
        let mut cell = 0;
        for (gap, word) in &self.words {
            gaps[cell] = gap;
            self.read_word(word, |_| cell += 1).ok();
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

    /// A word such as `-1` is the blank and a tile only if it is a whole row or the whole board.
    /// Anywhere else its writer meant a negative number.
    pub(super) fn check_minus_signs(&self, row_lengths: &[usize]) -> Result<(), BoardError> {
        let cells = self.alphabet.cells;
        // Where a tile is missing, no word's place is known, and that is the fault to report.
        let has_places = self.word_lengths().sum::<usize>() == cells;
        let mut place = 0;
        for ((_, word), length) in self.words.iter().zip(self.word_lengths()) {
            let digits = word.strip_prefix('-').unwrap_or_default();
            let is_row = |row: usize| {
                let first: usize = row_lengths[..row].iter().sum();
                row_lengths[row] == length && (first == place || !has_places)
            };
            if is_digits(digits) && length != cells && !(0..row_lengths.len()).any(is_row) {
                return Err(self.not_a_tile(word));
            }
            place += length;
        }
        Ok(())
    }

    /// The number of tiles in each word. One that cannot be read counts as a tile.
    pub(super) fn word_lengths(&self) -> impl Iterator<Item = usize> {
        self.words.iter().map(|(_, word)| {
            let mut tiles = 0;
            self.read_word(word, |_| tiles += 1).map_or(1, |()| tiles)
        })
    }

    /// A tile is a letter, a `?`, or a digit. From 10 cells on, a run of digits is one tile.
    fn read_word(&self, word: &str, mut push: impl FnMut(u8)) -> Result<(), BoardError> {
        let Alphabet { cells, has_blank } = self.alphabet;
        let joins_digits = self.is_tile_a_word || cells > MAX_ONE_DIGIT_CELLS;
        let is_run = |a: &u8, b: &u8| joins_digits && a.is_ascii_digit() && b.is_ascii_digit();
        for run in word.as_bytes().chunk_by(is_run) {
            push(match run[0] {
                _ if self.is_tile_a_word && run.len() < word.len() => {
                    return Err(self.not_a_tile(word));
                }
                b'?' => WILDCARD,
                b'_' | b'.' | b'-' | b'*' if has_blank => BLANK,
                letter if letter.is_ascii_alphabetic() => letter.to_ascii_uppercase(),
                b'0'..=b'9' => self.read_number(run, word)?,
                _ => return Err(self.not_a_tile(word)),
            });
        }
        Ok(())
    }

    fn read_number(&self, digits: &[u8], word: &str) -> Result<u8, BoardError> {
        let Alphabet { cells, has_blank } = self.alphabet;
        let append = |number: u8, digit: &u8| number.checked_mul(10)?.checked_add(digit - b'0');
        match digits.iter().try_fold(0, append) {
            Some(number) if usize::from(number) <= MAX_CELLS => Ok(number),
            Some(number) if self.is_tile_a_word || number < 100 && cells < MAX_CELLS => {
                Err(BoardError::out_of_range(number, cells, has_blank))
            }
            _ if self.is_tile_a_word => Err(self.not_a_tile(word)),
            _ => Err(BoardError(format!(
                "{} is not a tile: from 10 cells on, put spaces or commas between tiles",
                excerpt(word)
            ))),
        }
    }

    fn not_a_tile(&self, word: &str) -> BoardError {
        let other = match self.alphabet.has_blank {
            true => "the blank is written 0 or _",
            false => "? stands for any tile",
        };
        BoardError(format!(
            "{} is not a tile: a tile is one letter or a whole number from 1 up, and {other}",
            excerpt(word)
        ))
    }
}

/// Letter case is ignored, but whoever writes both `B` and `b` on one board means two colours.
fn check_letter_case(text: &str) -> Result<(), BoardError> {
    let letters_from = |first: u8| {
        let bit = |byte: u8| 1_u32.unbounded_shl(byte.wrapping_sub(first).into());
        text.bytes().fold(0, |letters, byte| letters | bit(byte))
    };
    let first_in_both = (letters_from(b'A') & letters_from(b'a')).trailing_zeros();
    match ('A'..='Z').nth(first_in_both as usize) {
        Some(letter) => Err(BoardError(format!(
            "this has both {letter} and {}, which would count as one colour: give each colour its \
             own letter",
            letter.to_ascii_lowercase()
        ))),
        None => Ok(()),
    }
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

/// `2.` and `2.0` are 2.
fn without_zero_fraction(word: &str) -> &str {
    let digits = word.trim_end_matches('0').strip_suffix('.');
    digits.filter(|digits| is_digits(digits)).unwrap_or(word)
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
