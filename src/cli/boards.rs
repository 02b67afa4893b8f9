//! Boards on standard input, each on one line or with a line for each row.

use std::io::{self, Write};

use super::lines::{Line, Lines};
use crate::{
    puzzle::Puzzle,
    wire::problem::{Code, Problem},
};

pub(super) struct Boards {
    lines: Lines,
    /// A line that was read as a row and was none, with its number.
    put_back: Option<(usize, Line)>,
    /// Whether the last board came in rows, so that a faulty first row is still taken as one.
    in_rows: bool,
    /// The number of the line that the last text began on.
    pub(super) line_number: usize,
    /// Whether that was the first, and looks like what a judge's input has before its boards.
    pub(super) may_be_header: bool,
}

impl Boards {
    pub(super) fn of_stdin() -> Self {
        Self {
            lines: Lines::of_stdin(),
            put_back: None,
            in_rows: false,
            line_number: 0,
            may_be_header: false,
        }
    }

    /// The next line that is not blank. `out` is flushed before any wait for input.
    pub(super) fn line(
        &mut self,
        out: &mut dyn Write,
    ) -> io::Result<Option<Result<String, Problem>>> {
        let line;
        (self.line_number, line) = match self.put_back.take() {
            Some((number, line)) => (number, Some(line)),
            None => {
                let line = self.lines.next(&mut || out.flush())?;
                (self.lines.number, line)
            }
        };
        Ok(line.map(|line| match line {
            Line::Text(text) => Ok(text),
            Line::TooLong => Err(Problem::new(
                Code::TooLarge,
                "the limit for a line is 64 KiB",
            )),
        }))
    }

    /// The same or, if that is a first row, all rows of its board.
    pub(super) fn board(
        &mut self,
        puzzle: &Puzzle,
        out: &mut dyn Write,
    ) -> io::Result<Option<Result<String, Problem>>> {
        let is_first = self.line_number == 0;
        let mut text = match self.line(out)? {
            Some(Ok(text)) => text,
            other => return Ok(other),
        };
        let (rows, header) = (&puzzle.file.layout.row_lengths, numbers_in_header(&text));
        let (tiles, mut lines) = (puzzle.count_tiles(&text), 1);
        if tiles == rows[0] || self.in_rows && tiles < puzzle.cells() {
            let mut spacing = None;
            while lines < rows.len() {
                let before = self.lines.number;
                let Some(line) = self.lines.next(&mut || out.flush())? else {
                    break;
                };
                // A whole board, or a change in the blank lines between rows, begins the next.
                let gap = self.lines.number - before;
                match line {
                    Line::Text(row)
                        if puzzle.count_tiles(&row) < puzzle.cells()
                            && gap <= *spacing.get_or_insert(gap) =>
                    {
                        (text, lines) = (text + "\n" + &row, lines + 1);
                    }
                    other => {
                        self.put_back = Some((self.lines.number, other));
                        break;
                    }
                }
            }
        }
        self.in_rows = lines > 1;
        // A size such as `3x3` can pass for a row.
        let is_header = |numbers: Vec<_>| lines == 1 || numbers == [rows.len(), rows[0]];
        self.may_be_header = is_first && header.is_some_and(is_header);
        Ok(Some(Ok(text)))
    }
}

/// The numbers of a line such as `12`, `3 3` or `3x3`.
fn numbers_in_header(line: &str) -> Option<Vec<usize>> {
    let words = line.split(|c: char| c.is_whitespace() || ",xX×".contains(c));
    let number = |word: &str| word.parse().ok().filter(|&number| number <= 100_000);
    let numbers: Vec<_> = words
        .filter(|word| !word.is_empty())
        .map(number)
        .collect::<Option<_>>()?;
    (1..=2).contains(&numbers.len()).then_some(numbers)
}
