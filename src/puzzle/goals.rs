//! What counts as solved: in any letters, and in any hold.

use std::{cmp::Reverse, hash::Hash};

use indexmap::IndexSet;

use super::{
    board::Board,
    pattern::{OPEN, Pattern},
};

/// With every lettering and hold of each counted.
pub(super) const MOST_GOALS: usize = 100_000;

/// The patterns that an absent target stands for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Goals {
    /// Those that count in any case, and then those that count only in another hold.
    all: Vec<Pattern>,
    as_held: usize,
    /// The colours, if a start may use any letters. `all` then has each goal in every lettering.
    any_letters_of: Option<Pattern>,
}

impl Goals {
    pub(super) fn new(
        listed: &[Pattern],
        holds: &[Board],
        any_letters_of: Option<Pattern>,
    ) -> Option<Self> {
        let mut all = IndexSet::new();
        let mut as_held = 0;
        for hold in holds {
            for goal in listed.iter().map(|goal| goal.then(hold)) {
                if all.insert(goal)
                    && let Some(colors) = &any_letters_of
                {
                    all.extend(goal.renamings(&colors.letters(), |_, _| true));
                }
                if all.len() > MOST_GOALS {
                    return None;
                }
            }
            if as_held == 0 {
                as_held = all.len();
            }
        }
        let all = all.into_iter().collect();
        Some(Self {
            all,
            as_held,
            any_letters_of,
        })
    }

    pub(crate) fn patterns(&self, in_any_hold: bool) -> &[Pattern] {
        if in_any_hold {
            &self.all
        } else {
            &self.all[..self.as_held]
        }
    }

    /// `start` in the letters of the goals.
    pub(crate) fn relettered(&self, start: &Pattern) -> Pattern {
        match &self.any_letters_of {
            Some(colors) => start.renamed(&start.letters(), &colors.letters()),
            None => *start,
        }
    }
}

impl Pattern {
    /// The letters that occur, the commonest first.
    pub(super) fn letters(&self) -> Vec<u8> {
        let stock = self.stock();
        let count = |letter: &u8| stock[usize::from(*letter)];
        let mut letters: Vec<_> = (b'A'..=b'Z').filter(|letter| count(letter) > 0).collect();
        letters.sort_by_key(|letter| Reverse(count(letter)));
        letters
    }

    /// With each letter of `from` replaced by that of `to`, and any other tile by `?`.
    pub(super) fn renamed(&self, from: &[u8], to: &[u8]) -> Self {
        let mut names = [OPEN; OPEN as usize + 1];
        for (&old, &new) in from.iter().zip(to) {
            names[usize::from(old)] = new;
        }
        self.map(|tile| names[usize::from(tile)])
    }

    /// Under each one-for-one renaming into `letters` in which every old and new letter `fit`.
    fn renamings(&self, letters: &[u8], fit: impl Fn(u8, u8) -> bool) -> Vec<Self> {
        let own = self.letters();
        let mut namings = vec![Vec::new()];
        for &old in &own {
            let mut longer = Vec::new();
            for names in &namings {
                let free = letters
                    .iter()
                    .filter(|&&new| !names.contains(&new) && fit(old, new));
                longer.extend(free.map(|&new| [&names[..], &[new]].concat()));
            }
            namings = longer;
        }
        namings
            .iter()
            .map(|names| self.renamed(&own, names))
            .collect()
    }

    /// Under each renaming that gives it the tiles of `model`, with the same in the `fixed` cells.
    pub(crate) fn renamings_like(&self, model: &Self, fixed: &[u8]) -> Vec<Self> {
        self.renamings(&model.letters(), |old, new| {
            let agrees = |&cell: &u8| (self.tile(cell) == old) == (model.tile(cell) == new);
            self.count(old) == model.count(new) && fixed.iter().all(agrees)
        })
    }
}

/// `first` and all that `next` leads to from there, unless that is more than `most`.
pub(super) fn closure<T: Hash + Eq>(
    first: T,
    most: usize,
    next: impl Fn(&T) -> Vec<T>,
) -> Option<Vec<T>> {
    let mut found = IndexSet::from([first]);
    for index in 0..most {
        found.extend(next(&found[index]));
        if found.len() == index + 1 {
            return Some(found.into_iter().collect());
        }
    }
    None
}
