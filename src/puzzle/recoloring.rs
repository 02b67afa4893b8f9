//! Recolourings: one-for-one renamings of a pattern's letters, which `any_colors` allows.

use std::cmp::Reverse;

use super::pattern::{Pattern, WILDCARD};

impl Pattern {
    /// The letters that occur, the commonest first.
    pub(crate) fn letters(&self) -> Vec<u8> {
        let multiset = self.multiset();
        let count = |letter: &u8| multiset[usize::from(*letter)];
        let mut letters: Vec<_> = (b'A'..=b'Z').filter(|letter| count(letter) > 0).collect();
        letters.sort_by_key(|letter| Reverse(count(letter)));
        letters
    }

    /// With each letter of `from` replaced by that of `to`, and any other tile by `?`.
    pub(super) fn recolored(&self, from: &[u8], to: &[u8]) -> Self {
        let mut names = [WILDCARD; WILDCARD as usize + 1];
        for (&old, &new) in from.iter().zip(to) {
            names[usize::from(old)] = new;
        }
        self.map(|tile| names[usize::from(tile)])
    }

    /// Each recolouring into `letters` in which every old and new letter `fit`.
    pub(super) fn recolorings(&self, letters: &[u8], fit: impl Fn(u8, u8) -> bool) -> Vec<Self> {
        let own = self.letters();
        let mut namings = vec![Vec::new()];
        for &old in &own {
            let fitting: Vec<_> = letters.iter().filter(|&&new| fit(old, new)).collect();
            let mut longer = Vec::new();
            for names in &namings {
                let free = fitting.iter().filter(|new| !names.contains(**new));
                longer.extend(free.map(|&&new| [&names[..], &[new]].concat()));
            }
            namings = longer;
        }
        let recolored = namings.iter().map(|names| self.recolored(&own, names));
        recolored.collect()
    }

    /// Each recolouring that gives it the tiles of `model`, with the same in the `fixed` cells.
    pub(super) fn recolorings_like(&self, model: &Self, fixed: &[u8]) -> Vec<Self> {
        self.recolorings(&model.letters(), |old, new| {
            let agrees = |&cell: &u8| (self.tile(cell) == old) == (model.tile(cell) == new);
            self.count(old) == model.count(new) && fixed.iter().all(agrees)
        })
    }

    /// Whether it matches some recolouring of `goal`, found without trying each.
    pub(crate) fn matches_recolored(&self, goal: &Self) -> bool {
        let (mut names, mut taken) = ([None; 26], 0_u32);
        let cells = self.tiles().iter().zip(goal.tiles());
        let mut named = cells.filter(|(_, wanted)| **wanted != WILDCARD);
        named.all(
            |(&tile, &wanted)| match &mut names[usize::from(wanted - b'A')] {
                Some(name) => *name == tile,
                name => {
                    let bit = 1 << (tile - b'A');
                    let is_free = tile != WILDCARD && taken & bit == 0;
                    (*name, taken) = (Some(tile), taken | bit);
                    is_free
                }
            },
        )
    }
}
