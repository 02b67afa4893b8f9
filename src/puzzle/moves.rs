//! A puzzle's moves, and the rotations and aliases that are read beside them.

use super::{action::Action, board::Board};

/// One of a puzzle's moves or, in what [`Puzzle::parse_moves`](super::Puzzle::parse_moves) gives,
/// a rotation or an alias.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub(crate) name: String,
    pub(crate) action: Action,
    pub(crate) kind: Kind,
    /// The number of listed moves that it stands for.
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

    /// The board that this move makes of the sorted board. A slide that cannot be made there
    /// leaves it as it is.
    pub fn result(&self) -> Board {
        match &self.action {
            Action::Permute(result) => *result,
            Action::Slide { results, .. } => {
                let sorted = Board::sorted_with_blank(results.len());
                results[results.len() - 1].map_or(sorted, |result| sorted.then(&result))
            }
        }
    }

    /// How many rows down and columns right the blank goes, if this move slides.
    pub fn slide(&self) -> Option<[i32; 2]> {
        match self.action {
            Action::Permute(_) => None,
            Action::Slide { offset, .. } => Some(offset),
        }
    }

    /// Whether `other` may stand for a power of this move, as `R'` does for `R3`. A listed move is
    /// replaced only by a listed one, and a rotation only by what costs nothing.
    fn may_be_replaced_by(&self, other: &Self) -> bool {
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
    listed: usize,
    /// For each, the index of one that undoes it.
    pub(crate) inverses: Vec<Option<usize>>,
    /// Whether every listed name is one character long, so that answers need no separator.
    pub(crate) joined: bool,
    pub(crate) match_case: bool,
}

impl MoveSet {
    /// `names` are all that will be added, beginning with those of the `listed` moves.
    pub(crate) fn for_names(names: &[&str], listed: usize, match_case: bool) -> Self {
        let has_twin = |name: &&str| {
            let is_twin = |other: &&str| other != name && other.eq_ignore_ascii_case(name);
            names.iter().any(is_twin)
        };
        Self {
            joined: names[..listed].iter().all(|name| name.len() == 1),
            match_case: match_case || names.iter().any(has_twin),
            ..Self::default()
        }
    }

    pub(crate) fn add(&mut self, new: Move) {
        let undoing = new.action.inverse();
        self.listed += usize::from(new.kind == Kind::Listed);
        self.all.push(new);
        self.inverses.push(None);
        for (index, step) in self.all.iter().enumerate() {
            if step.action == undoing || index + 1 == self.all.len() {
                self.inverses[index] = self.with_effect(index, &step.action.inverse());
            }
        }
    }

    /// Adds a rotation or an alias and, if it can be undone, its inverse.
    pub(crate) fn add_with_inverse(&mut self, new: Move, can_be_undone: bool) {
        let inverse = Move {
            name: format!("{}'", new.name),
            action: new.action.inverse(),
            kind: Kind::Implied,
            cost: new.cost,
        };
        self.add(new);
        if can_be_undone {
            self.add(inverse);
        }
    }

    /// A move that does `action`, and may stand for a power of the one at `index`. That one itself
    /// is preferred, and then one that the file names.
    pub(crate) fn with_effect(&self, index: usize, action: &Action) -> Option<usize> {
        let fits = |&other: &usize| {
            self.all[other].action == *action
                && self.all[index].may_be_replaced_by(&self.all[other])
        };
        let fitting = (0..self.all.len()).filter(fits);
        fitting.min_by_key(|&other| (other != index, self.all[other].kind == Kind::Implied))
    }

    pub(super) fn listed(&self) -> &[Move] {
        &self.all[..self.listed]
    }

    /// What each listed move does.
    pub(crate) fn actions(&self) -> Vec<Action> {
        let listed = self.listed().iter();
        listed.map(|step| step.action.clone()).collect()
    }

    pub(crate) fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Move> {
        self.all.iter().filter(move |step| step.kind == kind)
    }

    /// Those that the file names.
    pub(crate) fn named(&self) -> impl Iterator<Item = &Move> {
        self.all.iter().filter(|step| step.kind != Kind::Implied)
    }

    /// The indices of the names that `text` begins with, and their lengths.
    pub(crate) fn names_at(&self, text: &[u8]) -> impl Iterator<Item = (usize, usize)> {
        let all = self.all.iter().enumerate();
        all.filter_map(move |(index, step)| {
            let (name, head) = (step.name.as_bytes(), text.get(..step.name.len())?);
            let is_same = match self.match_case {
                true => name == head,
                false => name.eq_ignore_ascii_case(head),
            };
            (is_same && step.kind != Kind::Implied).then_some((index, name.len()))
        })
    }

    /// The move string for these indices into the moves.
    pub(crate) fn format(&self, indices: &[u8]) -> String {
        let names = indices
            .iter()
            .map(|&index| self.all[usize::from(index)].name.as_bytes());
        let mut text = Vec::with_capacity(indices.len());
        if self.joined {
            text.extend(names.map(|name| name[0]));
        } else {
            names.for_each(|name| text.extend(name.iter().chain(b" ")));
            text.pop();
        }
        String::from_utf8(text).expect("move names are ASCII")
    }
}

/// The board that `moves`, none of which slides, make of the sorted one.
pub(crate) fn product<'m>(cells: usize, moves: impl IntoIterator<Item = &'m Move>) -> Board {
    let results = moves.into_iter().map(Move::result);
    results.fold(Board::sorted(cells), |board, result| board.then(&result))
}
