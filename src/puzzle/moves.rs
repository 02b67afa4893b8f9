//! Moves, and move strings in both directions.

use super::{Board, Puzzle};
use crate::text::excerpt;

/// One of a puzzle's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub(super) name: String,
    pub(super) result: Board,
}

impl Move {
    /// The name, as the puzzle's file spells it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The board that this move makes of the sorted board.
    pub fn result(&self) -> Board {
        self.result
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        // Phones and word processors curl the apostrophe.
        let plain = |c: char| {
            if c == '’' {
                '\''
            } else {
                c.to_ascii_lowercase()
            }
        };
        self.name.chars().map(plain).eq(name.chars().map(plain))
    }
}

/// A name that is none of the puzzle's moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown move {excerpt} at index {index}: the moves are {known}")]
pub struct UnknownMove {
    index: usize,
    excerpt: String,
    known: String,
}

impl UnknownMove {
    /// The name's 0-based place among the moves that were given.
    pub fn index(&self) -> usize {
        self.index
    }
}

impl Puzzle {
    /// Reads a move string in either letter case. White space and commas separate names, and are
    /// needed only if some name is longer than one character.
    ///
    /// ```
    /// let puzzle = msquare::Puzzle::magic_squares();
    /// assert_eq!(puzzle.parse_moves("b, c a")?, puzzle.parse_moves("BCA")?);
    /// assert_eq!(puzzle.parse_moves("BCD").unwrap_err().index(), 2);
    /// # Ok::<(), msquare::UnknownMove>(())
    /// ```
    pub fn parse_moves(&self, text: &str) -> Result<Vec<&Move>, UnknownMove> {
        self.find_moves(super::MovesInput::Text(text.into()).names(self.joins_names))
    }

    pub(crate) fn joins_names(&self) -> bool {
        self.joins_names
    }

    pub(crate) fn find_moves<'t>(
        &self,
        names: impl IntoIterator<Item = &'t str>,
    ) -> Result<Vec<&Move>, UnknownMove> {
        let find = |(index, name): (usize, &str)| {
            let known = self.moves.iter().find(|known| known.is_called(name.trim()));
            known.ok_or_else(|| self.unknown_move(index, name))
        };
        names.into_iter().enumerate().map(find).collect()
    }

    fn unknown_move(&self, index: usize, name: &str) -> UnknownMove {
        let names: Vec<_> = self.moves.iter().map(Move::name).collect();
        let mut known = names.join(", ");
        if !self.joins_names {
            known += ", with spaces or commas between them";
        }
        UnknownMove {
            index,
            excerpt: excerpt(name),
            known,
        }
    }

    /// The move string for these indices into the puzzle's moves.
    #[inline]
    pub(crate) fn write_moves(&self, indices: impl ExactSizeIterator<Item = usize>) -> String {
        let mut text = Vec::with_capacity(indices.len());
        for index in indices {
            let name = self.moves[index].name.as_bytes();
            if self.joins_names {
                text.push(name[0]);
            } else {
                if !text.is_empty() {
                    text.push(b' ');
                }
                text.extend(name);
            }
        }
        String::from_utf8(text).expect("move names are ASCII")
    }
}
