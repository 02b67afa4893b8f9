//! Move strings as people write them: `RUR'U'`, `B^3`, `(R U2)2'`, `[F: [R, U]] // a comment`.
//!
//! ```text
//! moves  = { word | group [power] }
//! group  = "(" moves ")" | "[" moves ("," | ":") moves "]"
//! word   = name [power] { name [power] }
//! power  = ["'"] [ ["^" ["-"]] digits ["'"] ]
//! ```

use std::fmt::Display;

use super::{
    moves::{Kind, MoveSet},
    moves_input::{END_OF_NAME, MovesInput},
};
use crate::text::{clip, excerpt};

const DEEPEST: usize = 16;
/// Phones, word processors and keyboards each have their own.
const PRIMES: [char; 5] = ['’', '‘', '′', '´', '`'];
/// No name with its power is longer, unless it passes every limit.
const LONGEST_PIECE: usize = 16;

/// A move string that cannot be read: a name that is none of the puzzle's, or any other fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct UnknownMove {
    index: usize,
    message: String,
    pub(crate) is_past_limit: bool,
}

impl UnknownMove {
    /// The fault's 0-based place among the names that were given.
    pub fn index(&self) -> usize {
        self.index
    }
}

impl MoveSet {
    /// The indices of what `input` names, with brackets and counts written out to `most` moves.
    pub(super) fn read(&self, input: &MovesInput, most: usize) -> Result<Vec<usize>, UnknownMove> {
        let text = input.text().replace(PRIMES, "'");
        let mut reader = Reader {
            set: self,
            rest: &text,
            most,
            names: 0,
        };
        let mut steps = Steps::default();
        if let MovesInput::Names(_) = input {
            for name in text.split_terminator(END_OF_NAME) {
                reader.word(name.trim(), true, &mut steps)?;
            }
        } else {
            steps = reader.moves(0, false)?;
            if !reader.rest.is_empty() {
                return Err(reader.fault("has a closing bracket before it that closes nothing"));
            }
        }
        Ok(steps.indices)
    }
}

#[derive(Default)]
struct Steps {
    indices: Vec<usize>,
    /// What the limit counts: an alias as its moves, and a rotation as one.
    weight: usize,
}

#[derive(Clone, Copy)]
struct Power {
    count: u64,
    is_inverse: bool,
}

/// A name with its power, which begins at byte `from` of a word.
#[derive(Clone, Copy)]
struct Piece {
    from: usize,
    index: usize,
    power: Power,
    /// Whether the word up to its end splits in no other way.
    is_certain: bool,
}

struct Reader<'a> {
    set: &'a MoveSet,
    rest: &'a str,
    most: usize,
    /// How many have been read, as they were written.
    names: usize,
}

impl Reader<'_> {
    /// Reads up to a closing bracket or, `in_square` brackets, their comma or colon.
    fn moves(&mut self, depth: usize, in_square: bool) -> Result<Steps, UnknownMove> {
        if depth > DEEPEST {
            return Err(self.past_limit(format!("brackets may be nested {DEEPEST} deep")));
        }
        let mut steps = Steps::default();
        loop {
            let skips = |c: char| c.is_whitespace() || (c == ',' && !in_square);
            self.rest = self.rest.trim_start_matches(skips);
            if self.rest.starts_with("//") {
                self.rest = self.rest.trim_start_matches(|c| c != '\n' && c != '\r');
            } else if self.rest.starts_with(['(', '[']) {
                let mut group = self.group(depth + 1)?;
                let power = take_power(&mut self.rest, true);
                if power.is_inverse {
                    group = self.undoing(&group)?;
                }
                self.append(&mut steps, &group, power.count)?;
            } else {
                let length = self
                    .rest
                    .find(|c: char| c.is_whitespace() || ",:()[]/".contains(c));
                let (word, rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
                match rest.chars().next() {
                    _ if !word.is_empty() => self.word(word, false, &mut steps)?,
                    None | Some(')' | ']') => return Ok(steps),
                    Some(',' | ':') if in_square => return Ok(steps),
                    Some(_) => return Err(self.unknown(&rest[..1])),
                }
                self.rest = rest;
            }
        }
    }

    fn group(&mut self, depth: usize) -> Result<Vec<usize>, UnknownMove> {
        if take(&mut self.rest, "(") {
            let inner = self.moves(depth, false)?;
            return match take(&mut self.rest, ")") {
                true => Ok(inner.indices),
                false => Err(self.fault("should be a ), to close a round bracket")),
            };
        }
        take(&mut self.rest, "[");
        let first = self.moves(depth, true)?.indices;
        let is_commutator = take(&mut self.rest, ",");
        let has_two_parts = is_commutator || take(&mut self.rest, ":");
        let second = self.moves(depth, true)?.indices;
        if !has_two_parts || !take(&mut self.rest, "]") {
            return Err(self.fault("breaks off square brackets, which are [A, B] or [A: B]"));
        }
        let mut group = [&first[..], &second, &self.undoing(&first)?].concat();
        if is_commutator {
            group.extend(self.undoing(&second)?);
        }
        Ok(group)
    }

    fn word(
        &mut self,
        word: &str,
        is_one_name: bool,
        steps: &mut Steps,
    ) -> Result<(), UnknownMove> {
        let whole = self
            .set
            .names_at(word.as_bytes())
            .find(|&(_, length)| length == word.len());
        if let Some((index, _)) = whole {
            self.names += 1;
            return self.append(steps, &[index], 1);
        }
        if word.len() / LONGEST_PIECE > self.most {
            return Err(self.too_many());
        }
        let (pieces, end) = self.split(word);
        if is_one_name && (pieces.len() != 1 || end < word.len()) {
            return Err(self.unknown(word));
        }
        if let Some(stray) = word[end..].chars().next() {
            // Where names are written joined, a word is many moves, and only one is at fault.
            if !self.set.joined {
                return Err(self.unknown(word));
            }
            self.names += pieces.len();
            return Err(self.unknown(&stray.to_string()));
        }
        if pieces.last().is_some_and(|last| !last.is_certain) {
            let cause = "splits into names in two ways: put spaces between them";
            return Err(self.fault(format!("is {}, which {cause}", excerpt(word))));
        }
        for Piece { index, power, .. } in pieces {
            self.repeat(steps, index, power)?;
            self.names += 1;
        }
        Ok(())
    }

    /// The pieces that cover as much of `word` as any can, and where they end.
    fn split(&self, word: &str) -> (Vec<Piece>, usize) {
        let mut ending_at: Vec<Option<Piece>> = vec![None; word.len() + 1];
        for from in 0..word.len() {
            let is_certain = match ending_at[from] {
                Some(before) => before.is_certain,
                None if from == 0 => true,
                None => continue,
            };
            let names = || self.set.names_at(&word.as_bytes()[from..]);
            let longest = names().map(|(_, length)| length).max();
            for (index, length) in names() {
                let (name, mut rest) = word[from..].split_at(length);
                // A name wins over a shorter one with a power, and over a count.
                let power = match Some(length) == longest {
                    true => {
                        let takes_digits = self.takes_digits(name, rest);
                        take_power(&mut rest, takes_digits)
                    }
                    false => Power::ONE,
                };
                let end = &mut ending_at[word.len() - rest.len()];
                let is_certain = is_certain && end.is_none();
                *end = Some(Piece {
                    from,
                    index,
                    power,
                    is_certain,
                });
            }
        }
        let end = ending_at.iter().rposition(Option::is_some).unwrap_or(0);
        let backwards = std::iter::successors(ending_at[end], |piece| ending_at[piece.from]);
        let mut pieces: Vec<_> = backwards.collect();
        pieces.reverse();
        (pieces, end)
    }

    fn takes_digits(&self, name: &str, rest: &str) -> bool {
        let ahead = rest.strip_prefix('\'').unwrap_or(rest).as_bytes();
        let mut digits = (0..ahead.len()).take_while(|&at| ahead[at].is_ascii_digit());
        !name.ends_with(|c: char| c.is_ascii_digit())
            && digits.all(|at| self.set.names_at(&ahead[at..]).next().is_none())
    }

    /// Appends the one move that has the effect of this power or, failing that, the move repeated.
    fn repeat(&self, steps: &mut Steps, index: usize, power: Power) -> Result<(), UnknownMove> {
        let once = self.set.all[index].result;
        let once = if power.is_inverse {
            once.inverse()
        } else {
            once
        };
        match self.set.with_effect(index, once.repeated(power.count)) {
            Some(same) if (1..u64::MAX).contains(&power.count) => self.append(steps, &[same], 1),
            _ if power.is_inverse => self.append(steps, &self.undoing(&[index])?, power.count),
            _ => self.append(steps, &[index], power.count),
        }
    }

    fn undoing(&self, indices: &[usize]) -> Result<Vec<usize>, UnknownMove> {
        let inverse = |&index: &usize| {
            self.set.inverses[index].ok_or_else(|| UnknownMove {
                index: self.names,
                message: format!(
                    "this needs the inverse of {}, and no one move undoes that: repeat it instead",
                    self.set.all[index].name
                ),
                is_past_limit: false,
            })
        };
        indices.iter().rev().map(inverse).collect()
    }

    fn append(&self, steps: &mut Steps, more: &[usize], count: u64) -> Result<(), UnknownMove> {
        if count == 0 {
            return Err(self.fault("has a count of 0, and counts run from 1"));
        }
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        let weight: usize = more
            .iter()
            .map(|&index| self.set.all[index].cost.max(1))
            .sum();
        steps.weight = steps.weight.saturating_add(weight.saturating_mul(count));
        if steps.weight > self.most {
            return Err(self.too_many());
        }
        steps
            .indices
            .extend(more.iter().cycle().take(more.len() * count));
        Ok(())
    }

    fn fault(&self, cause: impl Display) -> UnknownMove {
        UnknownMove {
            index: self.names,
            message: format!("move {} {cause}", self.names + 1),
            is_past_limit: false,
        }
    }

    fn past_limit(&self, message: String) -> UnknownMove {
        UnknownMove {
            index: self.names,
            message,
            is_past_limit: true,
        }
    }

    fn too_many(&self) -> UnknownMove {
        let most = self.most;
        self.past_limit(format!(
            "the limit is {most} moves, and written out this has more"
        ))
    }

    fn unknown(&self, name: &str) -> UnknownMove {
        let named = self
            .set
            .all
            .iter()
            .filter(|step| step.kind != Kind::Implied);
        let known = named.map(|step| step.name()).collect::<Vec<_>>().join(", ");
        let shown = clip(&known, 300);
        let ellipsis = if shown == known { "" } else { "…" };
        let case = if self.set.match_case {
            ", in that letter case"
        } else {
            ""
        };
        self.fault(format!(
            "is {}, which is unknown: the moves are {shown}{ellipsis}{case}",
            excerpt(name)
        ))
    }
}

impl Power {
    const ONE: Self = Self {
        count: 1,
        is_inverse: false,
    };
}

fn take(text: &mut &str, prefix: &str) -> bool {
    let rest = text.strip_prefix(prefix);
    rest.map(|rest| *text = rest).is_some()
}

/// Unless it `takes_digits`, a count needs its `^`. A count that is too large is `u64::MAX`.
fn take_power(text: &mut &str, takes_digits: bool) -> Power {
    let is_inverse = take(text, "'");
    let mut rest = *text;
    let has_caret = take(&mut rest, "^");
    let is_negative = has_caret && take(&mut rest, "-");
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &rest[..rest.len() - after.len()];
    if digits.is_empty() || !(has_caret || takes_digits) {
        return Power {
            is_inverse,
            ..Power::ONE
        };
    }
    *text = after;
    Power {
        count: digits.parse().unwrap_or(u64::MAX),
        is_inverse: is_inverse ^ is_negative ^ take(text, "'"),
    }
}
