//! The forms that judges give to an answer: how `solve` prints each, and how a contestant's file is
//! read in it.

use std::{
    collections::VecDeque,
    fs::File,
    io::{self, Write},
    path::Path,
};

use super::lines::{Line, Lines};
use crate::{
    puzzle::{Move, Puzzle},
    solver::Solution,
    text::{counted, excerpt, grouped, is_digits},
};

/// A depth-first search may visit every board of the 8-puzzle, and its moves still fit.
const MAX_LINE_BYTES: usize = 1 << 20;
/// An answer on many lines may be as long as one on a single line.
const MAX_MOVES: usize = MAX_LINE_BYTES;
/// These stand in place of a count and of moves, where there is no solution.
const NO_COUNT: &str = "-1";
const NO_MOVES: &str = "unsolvable";

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    #[default]
    CountMoves,
    Moves,
    Count,
}

impl Format {
    /// Prints a solution, or that there is none.
    pub(super) fn write(self, out: &mut impl Write, solution: Option<&Solution>) -> io::Result<()> {
        match (self, solution) {
            (Self::CountMoves, Some(Solution { steps, moves })) => {
                writeln!(out, "{steps}\n{moves}")
            }
            (Self::CountMoves, None) => writeln!(out, "{NO_COUNT}\n"),
            (Self::Moves, Some(solution)) => writeln!(out, "{}", solution.moves),
            (Self::Count, Some(solution)) => writeln!(out, "{}", solution.steps),
            (Self::Moves | Self::Count, None) => writeln!(out, "{}", self.no_solution()),
        }
    }

    pub(super) fn no_solution(self) -> &'static str {
        match self {
            Self::Moves => NO_MOVES,
            Self::CountMoves | Self::Count => NO_COUNT,
        }
    }
}

/// What a contestant claims about one question.
pub(super) enum Claim<'p> {
    Moves(Vec<&'p Move>),
    Count(usize),
    NoSolution,
}

/// A claim, or the reason why none could be read.
pub(super) type Reading<'p> = Result<Claim<'p>, String>;

pub(super) struct Answers<'p> {
    puzzle: &'p Puzzle,
    format: Format,
    lines: Lines,
    /// The next lines that are not blank. There is at least one, until the file has ended.
    ahead: VecDeque<Line>,
    /// The number of questions that are still to be answered, if it was given.
    expected: usize,
    /// The number of the last line that an answer took, blank or not.
    taken: usize,
    /// The first line of the last answer, if that was faulty and took more lines.
    ran_on_from: Option<usize>,
}

impl<'p> Answers<'p> {
    pub(super) fn open(path: &Path, puzzle: &'p Puzzle, format: Format) -> io::Result<Self> {
        let mut lines = Lines::of(File::open(path)?, MAX_LINE_BYTES);
        Ok(Self {
            puzzle,
            format,
            ahead: lines.next(&mut io::sink())?.into_iter().collect(),
            expected: 0,
            lines,
            taken: 0,
            ran_on_from: None,
        })
    }

    /// Learns the number of questions, which decides what a blank line among moves alone means.
    pub(super) fn expect(&mut self, questions: usize) -> io::Result<()> {
        self.expected = questions;
        self.look_ahead(questions + 1)
    }

    /// The answer to the next question. Only where that `is_solved` already can a blank line be
    /// the answer, and not just space between two.
    pub(super) fn next(&mut self, is_solved: bool) -> io::Result<Reading<'p>> {
        let has_line_for_each = self.ahead.len() == self.expected;
        self.expected = self.expected.saturating_sub(1);
        let may_be_blank = self.format == Format::Moves && is_solved && !has_line_for_each;
        if may_be_blank && self.take_blank_line() {
            return Ok(Ok(Claim::Moves(Vec::new())));
        }
        let Some(first) = self.take_line()? else {
            return Ok(Err(match self.ran_on_from {
                Some(line) => format!(
                    "no count follows line {line}: this answer is missing, or its count is not \
                     alone on a line"
                ),
                None => "the file ends before this answer".into(),
            }));
        };
        match self.format {
            Format::Moves => Ok(self.claim_on(&first, |text| self.read_moves(text))),
            Format::Count => Ok(self.claim_on(&first, read_count)),
            Format::CountMoves => {
                let claim = self.take_counted_moves(&first)?;
                let ran_on = claim.is_err() && self.taken > first.number;
                self.ran_on_from = ran_on.then_some(first.number);
                Ok(claim)
            }
        }
    }

    /// What `read` makes of a line, or its fault with any other form that would read it.
    fn claim_on(&self, line: &Line, read: impl Fn(&str) -> Reading<'p>) -> Reading<'p> {
        line.read(|text| read(text).map_err(|cause| cause + self.other_format(text)))
    }

    /// The answer whose count should be on the line `first`.
    fn take_counted_moves(&mut self, first: &Line) -> io::Result<Reading<'p>> {
        let claim = self.claim_on(first, read_count);
        // Moves that lack their count are a whole answer, and take no line from the next one.
        if claim.is_err() && first.text.iter().any(|text| self.read_moves(text).is_ok()) {
            return Ok(claim);
        }
        let count = match claim {
            Ok(Claim::Count(count)) => count,
            _ => 0,
        };
        let moves = self.take_moves(count)?;
        let miscounted = |found: &str| {
            let said = first.text.as_deref().unwrap_or_default();
            Err(format!(
                "line {}: the count is {said}, but {found}",
                first.number
            ))
        };
        Ok(claim.and_then(|claim| match (claim, moves?) {
            (Claim::NoSolution, moves) if moves.is_empty() => Ok(Claim::NoSolution),
            (Claim::Count(_), moves) if moves.len() == count => Ok(Claim::Moves(moves)),
            (_, moves) if moves.is_empty() => {
                miscounted("no moves follow; --format count reads counts alone")
            }
            (_, moves) => miscounted(&format!("the answer has {}", counted(moves.len(), "move"))),
        }))
    }

    /// The fault in a file that goes on after its last answer.
    pub(super) fn surplus(&self) -> Option<String> {
        let fault = |text: &str| {
            let (found, mend) = (excerpt(text), self.other_format(text));
            Err::<(), _>(format!("{found} is one answer too many{mend}"))
        };
        self.ahead.front()?.read(fault).err()
    }

    fn read_moves(&self, text: &str) -> Reading<'p> {
        if text.eq_ignore_ascii_case(NO_MOVES) {
            return Ok(Claim::NoSolution);
        }
        let moves = self.puzzle.read_answer(text);
        moves.map(Claim::Moves).map_err(|cause| cause.to_string())
    }

    /// The mend for a line that another form would read.
    fn other_format(&self, text: &str) -> &'static str {
        let (is_count, are_moves) = (read_count(text).is_ok(), self.read_moves(text).is_ok());
        match (self.format, is_count, are_moves) {
            (Format::CountMoves, false, true) => "; --format moves reads answers with no count",
            (Format::Count, false, true) => "; --format moves or count-moves reads moves",
            (Format::Moves, true, false) => "; --format count or count-moves reads counts",
            _ => "",
        }
    }

    /// Takes the lines up to the next answer, even after a fault, so that it spoils only this one.
    fn take_moves(&mut self, count: usize) -> io::Result<Result<Vec<&'p Move>, String>> {
        let mut moves = Ok(Vec::new());
        while self.has_more_moves(moves.as_ref().is_ok_and(|moves| moves.len() < count))
            && let Some(line) = self.take_line()?
        {
            moves = moves.and_then(|mut moves| {
                line.read(|text| {
                    moves.extend(self.puzzle.read_answer(text).map_err(|e| e.to_string())?);
                    match moves.len() > MAX_MOVES {
                        true => Err(format!(
                            "the limit for an answer is {} moves",
                            grouped(MAX_MOVES as u64)
                        )),
                        false => Ok(moves),
                    }
                })
            });
        }
        Ok(moves)
    }

    /// Whether the next line belongs to the answer that is being read. Where the line could be
    /// either, it does if that answer `is_short` of its count.
    fn has_more_moves(&self, is_short: bool) -> bool {
        let Some(Ok(text)) = self.ahead.front().map(|line| &line.text) else {
            return is_short;
        };
        let word = text.split_whitespace().next().unwrap_or_default();
        match is_digits(word) {
            true => is_short && self.puzzle.moves().iter().any(|m| is_digits(m.name())),
            false => word.parse::<i64>().is_err() && !text.eq_ignore_ascii_case(NO_MOVES),
        }
    }

    /// Takes the next line if it is blank, as all are past the end of the file.
    fn take_blank_line(&mut self) -> bool {
        let is_blank = (self.ahead.front()).is_none_or(|line| line.number > self.taken + 1);
        self.taken += usize::from(is_blank);
        is_blank
    }

    fn take_line(&mut self) -> io::Result<Option<Line>> {
        self.look_ahead(2)?;
        let line = self.ahead.pop_front();
        Ok(line.inspect(|line| self.taken = line.number))
    }

    fn look_ahead(&mut self, lines: usize) -> io::Result<()> {
        while self.ahead.len() < lines
            && let Some(line) = self.lines.next(&mut io::sink())?
        {
            self.ahead.push_back(line);
        }
        Ok(())
    }
}

fn read_count<'p>(text: &str) -> Reading<'p> {
    match text.parse() {
        Ok(count) => Ok(Claim::Count(count)),
        Err(_) if text == NO_COUNT => Ok(Claim::NoSolution),
        Err(_) => Err(format!(
            "{} should be the number of moves, alone",
            excerpt(text)
        )),
    }
}
