//! A contestant's file of answers, in the form that `solve` prints.

use std::{fs::File, io, path::Path};

use super::lines::{Line, Lines};
use crate::{
    puzzle::{Move, Puzzle},
    text::{counted, excerpt},
};

/// What a contestant claims about one question.
pub(super) enum Claim<'p> {
    Moves(Vec<&'p Move>),
    NoSolution,
    /// No claim could be read, for this reason.
    Unreadable(String),
}

pub(super) struct Answers<'p> {
    puzzle: &'p Puzzle,
    lines: Lines,
    /// The next line.
    pub(super) ahead: Option<Line>,
}

impl<'p> Answers<'p> {
    pub(super) fn open(path: &Path, puzzle: &'p Puzzle) -> io::Result<Self> {
        let mut lines = Lines::of(File::open(path)?);
        Ok(Self {
            puzzle,
            ahead: lines.next(&mut io::sink())?,
            lines,
        })
    }

    /// A faulty answer takes only its own lines, so that those after it are graded in their places.
    pub(super) fn next(&mut self) -> io::Result<Claim<'p>> {
        let Some(first) = self.take_line()? else {
            return Ok(Claim::Unreadable("the file ends before this answer".into()));
        };
        let (number, text) = (first.number, first.text.unwrap_or_default());
        let fault = |number, cause| Ok(Claim::Unreadable(format!("line {number}: {cause}")));
        let count = match text.parse() {
            _ if text == "-1" => return Ok(Claim::NoSolution),
            Ok(0) => return Ok(Claim::Moves(Vec::new())),
            Ok(count) => count,
            Err(_) => {
                if self.puzzle.read_answer(&text).is_err() {
                    self.take_moves()?;
                }
                let cause = "is no count of moves, which an answer begins with";
                return fault(number, format!("{} {cause}", excerpt(&text)));
            }
        };
        let said = || counted(count, "move");
        let Some(line) = self.take_moves()? else {
            return fault(number, format!("this says {}, but none follow", said()));
        };
        let moves_number = line.number;
        match line.into_text().map(|text| self.puzzle.read_answer(&text)) {
            Ok(Ok(moves)) if moves.len() == count => Ok(Claim::Moves(moves)),
            Ok(Ok(moves)) => {
                let found = moves.len();
                fault(
                    number,
                    format!("this says {}, but there are {found}", said()),
                )
            }
            Ok(Err(cause)) => fault(moves_number, cause.to_string()),
            Err(cause) => fault(moves_number, cause.to_string()),
        }
    }

    /// The next line, unless it is a count and so begins the next answer.
    fn take_moves(&mut self) -> io::Result<Option<Line>> {
        let is_count =
            |text: &str| text.parse::<i64>().is_ok() && self.puzzle.read_answer(text).is_err();
        match self.ahead.as_ref().and_then(|line| line.text.as_deref()) {
            Some(text) if is_count(text) => Ok(None),
            _ => self.take_line(),
        }
    }

    fn take_line(&mut self) -> io::Result<Option<Line>> {
        let next = self.lines.next(&mut io::sink())?;
        Ok(std::mem::replace(&mut self.ahead, next))
    }
}
