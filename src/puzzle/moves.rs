//! Moves, and move strings in both directions.

use super::{board::Board, moves_input::MovesInput};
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
#[error("move {}, {excerpt}, is unknown: the moves are {known}", index + 1)]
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

/// A puzzle's moves, in tie-break order.
#[derive(Clone, Debug)]
pub(crate) struct MoveSet {
    pub(super) moves: Vec<Move>,
    /// Whether every name is one character long, so that names need no separator.
    pub(crate) joined: bool,
}

impl MoveSet {
    pub(crate) fn names<'t>(&self, input: &'t MovesInput) -> Vec<&'t str> {
        input.names(self.joined)
    }

    pub(crate) fn find(&self, names: &[&str]) -> Result<Vec<&Move>, UnknownMove> {
        let find = |(index, name): (usize, &&str)| {
            let known = self.moves.iter().find(|known| known.is_called(name));
            known.ok_or_else(|| self.unknown(index, name))
        };
        names.iter().enumerate().map(find).collect()
    }

    fn unknown(&self, index: usize, name: &str) -> UnknownMove {
        let names: Vec<_> = self.moves.iter().map(Move::name).collect();
        let mut known = names.join(", ");
        if !self.joined {
            known += ", with spaces or commas between them";
        }
        let excerpt = excerpt(name);
        UnknownMove {
            index,
            excerpt,
            known,
        }
    }

    /// The move string for these indices into the moves.
    pub(crate) fn write(&self, indices: impl ExactSizeIterator<Item = usize>) -> String {
        let name = |index: usize| self.moves[index].name.as_bytes();
        let mut text = Vec::with_capacity(indices.len());
        if self.joined {
            text.extend(indices.map(|index| name(index)[0]));
        } else {
            indices.for_each(|index| text.extend(name(index).iter().chain(b" ")));
            text.pop();
        }
        String::from_utf8(text).expect("move names are ASCII")
    }
}

/// The board that `moves` make of the sorted one, which is also what they do as a single move.
pub(crate) fn product<'m>(cells: usize, moves: impl IntoIterator<Item = &'m Move>) -> Board {
    moves
        .into_iter()
        .fold(Board::sorted(cells), |board, step| board.then(&step.result))
}
