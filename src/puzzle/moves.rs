//! A puzzle's moves, and the rotations and aliases that are read beside them.

use super::board::Board;

/// One of a puzzle's moves or, in what [`Puzzle::parse_moves`](super::Puzzle::parse_moves) gives,
/// a rotation or an alias.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub(super) name: String,
    pub(super) result: Board,
    pub(crate) kind: Kind,
    /// The listed moves that it stands for.
    pub(crate) cost: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Listed,
    Rotation,
    Alias,
    /// The inverse of a rotation or an alias, which the file need not name.
    Implied,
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

    /// Whether `other` may be played for a power of this one that has its effect.
    fn yields_to(&self, other: &Self) -> bool {
        match self.kind {
            Kind::Listed => other.kind == Kind::Listed,
            _ => (self.cost == 0) == (other.cost == 0),
        }
    }
}

/// All that a move string can name.
#[derive(Clone, Debug, Default)]
pub(crate) struct MoveSet {
    /// The listed moves come first, in tie-break order.
    pub(crate) all: Vec<Move>,
    pub(super) listed: usize,
    /// For each, the index of one that undoes it.
    pub(super) inverses: Vec<Option<usize>>,
    /// Whether every listed name is one character long, so that answers need no separator.
    pub(crate) joined: bool,
    pub(super) match_case: bool,
}

impl MoveSet {
    pub(super) fn add(&mut self, new: Move) {
        let undone = new.result.inverse();
        self.listed += usize::from(new.kind == Kind::Listed);
        self.all.push(new);
        self.inverses.push(None);
        for (index, step) in self.all.iter().enumerate() {
            if step.result == undone || index + 1 == self.all.len() {
                self.inverses[index] = self.with_effect(index, step.result.inverse());
            }
        }
    }

    /// Adds a rotation or an alias and, if it can be undone, its inverse.
    pub(super) fn add_with_inverse(&mut self, new: Move, can_be_undone: bool) {
        let inverse = Move {
            name: format!("{}'", new.name),
            result: new.result.inverse(),
            kind: Kind::Implied,
            cost: new.cost,
        };
        self.add(new);
        if can_be_undone {
            self.add(inverse);
        }
    }

    /// What makes `result` and may stand for the one at `index`: itself, or else a named one.
    pub(super) fn with_effect(&self, index: usize, result: Board) -> Option<usize> {
        let fits = |&other: &usize| {
            self.all[other].result == result && self.all[index].yields_to(&self.all[other])
        };
        let fitting = (0..self.all.len()).filter(fits);
        fitting.min_by_key(|&other| (other != index, self.all[other].kind == Kind::Implied))
    }

    pub(crate) fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Move> {
        self.all.iter().filter(move |step| step.kind == kind)
    }

    /// The indices of the names that `text` begins with, and their lengths.
    pub(super) fn names_at(&self, text: &[u8]) -> impl Iterator<Item = (usize, usize)> {
        self.all
            .iter()
            .enumerate()
            .filter_map(move |(index, step)| {
                let (name, head) = (step.name.as_bytes(), text.get(..step.name.len())?);
                let is_same = match self.match_case {
                    true => name == head,
                    false => name.eq_ignore_ascii_case(head),
                };
                (is_same && step.kind != Kind::Implied).then_some((index, name.len()))
            })
    }

    /// The move string for these indices into the moves.
    pub(crate) fn write(&self, indices: impl ExactSizeIterator<Item = usize>) -> String {
        let name = |index: usize| self.all[index].name.as_bytes();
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
