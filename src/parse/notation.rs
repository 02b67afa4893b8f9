//! Move strings as people write them: `RUR'U'`, `B^3`, `(R U2)2'`, `[F: [R, U]] // a comment`.
//!
//! ```text
//! moves  = { word | group [power] }
//! group  = "(" moves ")" | "[" moves ("," | ":") moves "]" | list
//! list   = "[" moves { "," moves } "]"
//! word   = name [power] { name [power] }
//! power  = ["'"] [ ["^" ["-"]] digits ["'"] ]
//! ```

use std::fmt::Display;

use super::moves_input::{END_OF_NAME, MovesInput};
use crate::{
    puzzle::{Action, Kind, Move, MoveSet},
    text::{clip, counted, excerpt},
};

const DEEPEST: usize = 16;
/// Phones, word processors and keyboards each have their own.
const PRIMES: [char; 5] = ['’', '‘', '′', '´', '`'];
/// A name with a count that is within the limit on moves has no more bytes than this.
const LONGEST_TOKEN: usize = 16;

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

/// Where a move string comes from, which decides how much of the notation it may use.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// A request or a flag. `[A, B]` is a list, unless a `'` in some name marks a cuber's puzzle.
    Request,
    /// A puzzle file's `sequence`, in which `[A, B]` is always the commutator.
    File,
    /// A contestant's answer, which has the listed moves and nothing else.
    Answer,
}

/// What a move string names.
pub(super) struct Reading {
    /// Indices into the move set, with brackets and counts written out.
    pub(super) indices: Vec<usize>,
    /// Why its writer may have meant something else.
    pub(super) doubt: Option<UnknownMove>,
}

/// Reads `input`, which may come to `most` moves.
pub(super) fn read(
    set: &MoveSet,
    input: &MovesInput,
    source: Source,
    most: usize,
) -> Result<Reading, UnknownMove> {
    let text = input.text().replace(PRIMES, "'");
    let mut reader = Reader {
        set,
        source,
        rest: &text,
        most,
        names: 0,
        has_own_case: false,
        other_case: None,
        doubt: None,
    };
    let mut steps = Steps::default();
    if let MovesInput::Names(_) = input {
        for name in text.split_terminator(END_OF_NAME) {
            reader.word(name.trim(), true, &mut steps)?;
        }
    } else if source == Source::Answer {
        // Where each name is one character, so is each word, and none needs splitting.
        let words = text.split_whitespace();
        for word in words.flat_map(|word| word.split_inclusive(|_| set.joined)) {
            reader.word(word, false, &mut steps)?;
        }
    } else {
        steps = reader.moves(0, false)?;
        if !reader.rest.is_empty() {
            return Err(reader.bracket_fault("a bracket closes nothing"));
        }
    }
    // In cubers' notation, which primes give away, the other case is another move.
    let mixed_case = reader
        .other_case
        .filter(|_| reader.has_own_case && source != Source::Answer && has_primes(set));
    Ok(Reading {
        indices: steps.indices,
        doubt: reader.doubt.or(mixed_case),
    })
}

fn has_primes(set: &MoveSet) -> bool {
    set.named().any(|step| step.name.contains('\''))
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
struct Token {
    from: usize,
    index: usize,
    power: Power,
    /// Whether the word up to its end splits in no other way.
    is_certain: bool,
}

struct Reader<'a> {
    set: &'a MoveSet,
    source: Source,
    rest: &'a str,
    most: usize,
    /// How many have been read, as they were written.
    names: usize,
    /// Whether any name has come in its own letter case.
    has_own_case: bool,
    /// The fault to report for the first name in the other case, if both cases turn up.
    other_case: Option<UnknownMove>,
    doubt: Option<UnknownMove>,
}

impl Reader<'_> {
    /// Reads up to a closing bracket or, `in_square` brackets, their comma or colon.
    fn moves(&mut self, depth: usize, in_square: bool) -> Result<Steps, UnknownMove> {
        if depth > DEEPEST {
            return Err(self.past_limit(format!("brackets may be nested at most {DEEPEST} deep")));
        }
        let mut steps = Steps::default();
        loop {
            let skips = |c: char| c.is_whitespace() || (c == ',' && !in_square);
            self.rest = self.rest.trim_start_matches(skips);
            if self.rest.starts_with("//") {
                self.rest = self.rest.trim_start_matches(|c| c != '\n' && c != '\r');
            } else if self.rest.starts_with(['(', '[']) {
                let from = self.rest;
                let mut group = self.group(depth + 1)?;
                let power = take_power(&mut self.rest, true);
                self.doubt_times_sign(&from[..from.len() - self.rest.len()]);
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
                false => Err(self.bracket_fault("a round bracket is still open, and needs a )")),
            };
        }
        take(&mut self.rest, "[");
        let mut first = self.moves(depth, true)?;
        if self.source == Source::Request && !self.rest.starts_with(':') && !has_primes(self.set) {
            let rest = self.moves(depth, false)?;
            self.append(&mut first, &rest.indices, 1)?;
            return match take(&mut self.rest, "]") {
                true => Ok(first.indices),
                false => Err(self.bracket_fault("a square bracket is still open, and needs a ]")),
            };
        }
        let first = first.indices;
        let is_commutator = take(&mut self.rest, ",");
        let has_two_parts = is_commutator || take(&mut self.rest, ":");
        let second = self.moves(depth, true)?.indices;
        if !has_two_parts || !take(&mut self.rest, "]") {
            return Err(
                self.bracket_fault("square brackets need two parts, as in [A, B] or [A: B]")
            );
        }
        let mut group = [&first[..], &second, &self.undoing(&first)?].concat();
        if is_commutator {
            group.extend(self.undoing(&second)?);
        }
        Ok(group)
    }

    /// People write `(R U)x3` for three repeats, and on a cube x is a rotation too.
    fn doubt_times_sign(&mut self, group: &str) {
        let after = self.rest.strip_prefix(['x', 'X']).unwrap_or_default();
        let count = &after[..after.bytes().take_while(u8::is_ascii_digit).count()];
        if self.doubt.is_none() && !count.is_empty() {
            let (sign, count) = (&self.rest[..1], clip(count, 8));
            let group = if group.len() <= 40 { group } else { "(…)" };
            self.doubt = Some(self.fault(format!(
                "is {sign}{count}, which is ambiguous after a bracket: write {group}{count} to \
                 repeat, or {group} {sign}{count} to rotate"
            )));
        }
    }

    /// Counts the name at `index`, which `text` begins with, and notes its letter case.
    fn count_name(&mut self, index: usize, text: &str) {
        let name = &self.set.all[index].name;
        if text.starts_with(name) {
            self.has_own_case |= name.contains(|c: char| c.is_ascii_alphabetic());
        } else if self.other_case.is_none() {
            self.other_case = Some(self.fault(format!(
                "is {}, in another letter case than the rest, so it may be a move that this \
                 puzzle lacks: if you mean {name}, write that",
                excerpt(&text[..name.len()])
            )));
        }
        self.names += 1;
    }

    fn word(
        &mut self,
        word: &str,
        is_one_name: bool,
        steps: &mut Steps,
    ) -> Result<(), UnknownMove> {
        let whole = (self.names_at(word)).find(|&(_, length)| length == word.len());
        if let Some((index, _)) = whole {
            self.count_name(index, word);
            return self.append(steps, &[index], 1);
        }
        if word.len() / LONGEST_TOKEN > self.most {
            return Err(self.too_many());
        }
        let (tokens, end) = self.split(word);
        if is_one_name && (tokens.len() != 1 || end < word.len()) {
            return Err(self.unknown(word));
        }
        if let Some(stray) = word[end..].chars().next() {
            // Where names are written joined, a word is many moves, and only one is at fault.
            if !self.set.joined {
                return Err(self.unknown(word));
            }
            self.names += tokens.len();
            return Err(self.unknown(&stray.to_string()));
        }
        if tokens.last().is_some_and(|last| !last.is_certain) {
            let cause = "splits into names in two ways: put spaces between them";
            return Err(self.fault(format!("is {}, which {cause}", excerpt(word))));
        }
        for token in tokens {
            self.repeat(steps, token.index, token.power)?;
            self.count_name(token.index, &word[token.from..]);
        }
        Ok(())
    }

    /// The tokens that cover as much of `word` as any can, and where they end.
    fn split(&self, word: &str) -> (Vec<Token>, usize) {
        let mut ending_at: Vec<Option<Token>> = vec![None; word.len() + 1];
        for from in 0..word.len() {
            let is_certain = match ending_at[from] {
                Some(before) => before.is_certain,
                None if from == 0 => true,
                None => continue,
            };
            let names = || self.names_at(&word[from..]);
            let longest = names().map(|(_, length)| length).max();
            for (index, length) in names() {
                let (name, mut rest) = word[from..].split_at(length);
                // A name wins over a shorter one with a power, and over a count.
                let power = match Some(length) == longest && self.source != Source::Answer {
                    true => {
                        let takes_digits = self.takes_digits(name, rest);
                        take_power(&mut rest, takes_digits)
                    }
                    false => Power::ONE,
                };
                let end = &mut ending_at[word.len() - rest.len()];
                let is_certain = is_certain && end.is_none();
                *end = Some(Token {
                    from,
                    index,
                    power,
                    is_certain,
                });
            }
        }
        let end = ending_at.iter().rposition(Option::is_some).unwrap_or(0);
        let backwards = std::iter::successors(ending_at[end], |token| ending_at[token.from]);
        let mut tokens: Vec<_> = backwards.collect();
        tokens.reverse();
        (tokens, end)
    }

    /// The indices of the names that `text` may begin with here, and their lengths.
    fn names_at(&self, text: &str) -> impl Iterator<Item = (usize, usize)> {
        let names = self.set.names_at(text.as_bytes());
        names.filter(|&(index, _)| self.allows(&self.set.all[index]))
    }

    fn allows(&self, step: &Move) -> bool {
        self.source != Source::Answer || step.kind == Kind::Listed
    }

    fn takes_digits(&self, name: &str, rest: &str) -> bool {
        let ahead = rest.strip_prefix('\'').unwrap_or(rest).as_bytes();
        let mut digits = (0..ahead.len()).take_while(|&at| ahead[at].is_ascii_digit());
        !name.ends_with(|c: char| c.is_ascii_digit())
            && digits.all(|at| self.set.names_at(&ahead[at..]).next().is_none())
    }

    /// Appends the one move that has the effect of this power or, failing that, the move repeated.
    /// A count that goes all the way round is taken as written, so that it is graded as written.
    fn repeat(&self, steps: &mut Steps, index: usize, power: Power) -> Result<(), UnknownMove> {
        let effect = match &self.set.all[index].action {
            Action::Permute(result) if power.is_inverse => {
                result.inverse().power_below_order(power.count)
            }
            Action::Permute(result) if power.count > 1 => result.power_below_order(power.count),
            _ => None,
        };
        match effect.and_then(|result| self.set.with_effect(index, &Action::Permute(result))) {
            Some(same) => self.append(steps, &[same], 1),
            None if power.is_inverse => self.append(steps, &self.undoing(&[index])?, power.count),
            None => self.append(steps, &[index], power.count),
        }
    }

    fn undoing(&self, indices: &[usize]) -> Result<Vec<usize>, UnknownMove> {
        let inverse = |&index: &usize| {
            let name = &self.set.all[index].name;
            self.set.inverses[index].ok_or_else(|| {
                self.error(format!(
                    "this needs the inverse of {name}, which is not one of the puzzle's moves: \
                     write out the moves that undo {name}"
                ))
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

    fn error(&self, message: String) -> UnknownMove {
        UnknownMove {
            index: self.names,
            message,
            is_past_limit: false,
        }
    }

    /// A fault in the move that is being read.
    fn fault(&self, cause: impl Display) -> UnknownMove {
        self.error(format!("move {} {cause}", self.names + 1))
    }

    fn bracket_fault(&self, cause: &str) -> UnknownMove {
        self.error(format!("after {}, {cause}", counted(self.names, "move")))
    }

    fn past_limit(&self, message: String) -> UnknownMove {
        UnknownMove {
            is_past_limit: true,
            ..self.error(message)
        }
    }

    fn too_many(&self) -> UnknownMove {
        let most = self.most;
        self.past_limit(format!(
            "with its repeats written out, this has more than the limit of {most} moves"
        ))
    }

    fn unknown(&self, name: &str) -> UnknownMove {
        let known = self.set.named().filter(|step| self.allows(step));
        let known = Vec::from_iter(known.map(Move::name)).join(", ");
        let shown = clip(&known, 300);
        let ellipsis = if shown == known { "" } else { "…" };
        let case = if self.set.match_case {
            ", in that letter case"
        } else {
            ""
        };
        let allowed = match self.source {
            Source::File => "a `sequence` may name only earlier moves".into(),
            _ => format!("the moves are {shown}{ellipsis}"),
        };
        self.fault(format!(
            "is {}, which is unknown: {allowed}{case}",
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
