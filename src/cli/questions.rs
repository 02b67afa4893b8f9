//! The questions that arguments, flags and standard input put to `solve` and `verify`.

use std::io::{self, IsTerminal, Write};

use super::{
    lines::{Line, Lines},
    load::PuzzleArg,
    outcome::Outcome,
};
use crate::{
    puzzle::{BoardError, Pattern, Puzzle, Question},
    wire::problem::{Code, Problem},
};

const END_OF_INPUT: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};
const NO_BOARD: &str = "line 1: no board: give one as arguments or on standard input. It is a \
                        target to reach or, with --unscramble, a start to sort";

#[derive(clap::Args)]
#[group(id = "question")]
pub(super) struct Args {
    /// The target, such as 2 6 8 4 5 7 3 1; without it, each line of standard input
    board: Vec<String>,
    /// Start from this board, not from the sorted one
    #[arg(long, value_name = "BOARD")]
    start: Option<String>,
    /// Reach this board, so that the other boards are starts
    #[arg(long, value_name = "BOARD")]
    target: Option<String>,
    /// The boards are starts, to bring to the sorted board or, in letters, to the puzzle's goals
    #[arg(long, conflicts_with_all = ["target", "pairs"])]
    unscramble: bool,
    /// Lines of standard input alternate start and target
    #[arg(long, conflicts_with_all = ["board", "start", "target"])]
    pairs: bool,
    #[command(flatten)]
    pub(super) puzzle: PuzzleArg,
}

/// What the flags fix, and where the rest of each question comes from.
pub(super) struct Questions {
    start: Option<Pattern>,
    target: Option<Pattern>,
    /// Whether a board that is read is the start.
    reads_starts: bool,
    pairs: bool,
    /// With no lines there is one question, whose own board is `argument`, if it needs one.
    lines: Option<Lines>,
    argument: Option<String>,
    asked: usize,
    /// A pair's start was faulty, so its target is passed over.
    skips_line: bool,
}

/// The boards of one question.
pub(super) struct Ends {
    start: Option<Pattern>,
    target: Option<Pattern>,
}

impl Ends {
    pub(super) fn question<'a>(&'a self, puzzle: &'a Puzzle) -> Result<Question<'a>, Problem> {
        let question = puzzle.question(self.start.as_ref(), self.target.as_ref());
        question.map_err(invalid)
    }
}

/// A board that a flag gives.
pub(super) fn flag(puzzle: &Puzzle, text: &Option<String>, name: &str) -> Outcome<Option<Pattern>> {
    let pattern = text
        .as_ref()
        .map(|text| puzzle.parse_pattern(text))
        .transpose();
    Ok(pattern.map_err(|error| format!("--{name}: {error}"))?)
}

impl Questions {
    pub(super) fn new(args: &Args, puzzle: &Puzzle) -> Outcome<Self> {
        let (start, target) = (
            flag(puzzle, &args.start, "start")?,
            flag(puzzle, &args.target, "target")?,
        );
        let reads_starts = args.unscramble || target.is_some();
        let is_whole = start.is_some() && reads_starts;
        if is_whole && !args.board.is_empty() {
            return Err(match target {
                Some(_) => "--start and --target leave no room for a third board".into(),
                None => "--start and --unscramble leave no room for a second board".into(),
            });
        }
        Ok(Self {
            start,
            target,
            reads_starts,
            pairs: args.pairs,
            lines: (!is_whole && args.board.is_empty()).then(Lines::of_stdin),
            // A line break keeps "2 6 8 4" "1 3 7 5" as the two groups that they are.
            argument: Some(args.board.join("\n")).filter(|_| !args.board.is_empty()),
            asked: 0,
            skips_line: false,
        })
    }

    /// `fault`, with the line that the last question ended on.
    pub(super) fn placed(&self, fault: &Problem) -> String {
        match &self.lines {
            Some(lines) => format!("line {}: {fault}", lines.number),
            None => fault.to_string(),
        }
    }

    /// The next question, or what is wrong with it. `out` is flushed before any wait for input.
    pub(super) fn next(
        &mut self,
        puzzle: &Puzzle,
        out: &mut dyn Write,
    ) -> Outcome<Option<Result<Ends, Problem>>> {
        self.asked += 1;
        let board = match &self.lines {
            None if self.asked > 1 => return Ok(None),
            None => self
                .argument
                .as_ref()
                .map(|text| puzzle.parse_pattern(text).map_err(invalid)),
            Some(_) => {
                if self.asked == 1 && io::stdin().is_terminal() {
                    writeln!(
                        io::stderr(),
                        "Reading boards, one a line. {END_OF_INPUT} ends."
                    )?;
                }
                if self.skips_line {
                    self.read(puzzle, out)?;
                }
                match self.read(puzzle, out)? {
                    None if self.asked == 1 => return Err(NO_BOARD.into()),
                    None => return Ok(None),
                    board => board,
                }
            }
        };
        self.skips_line = self.pairs && matches!(board, Some(Err(_)));
        let (start, target) = match board.transpose() {
            Err(fault) => return Ok(Some(Err(fault))),
            Ok(start) if self.pairs => match self.read(puzzle, out)? {
                Some(Ok(target)) => (start, Some(target)),
                Some(Err(fault)) => return Ok(Some(Err(fault))),
                None => return Ok(Some(Err(Problem::invalid("this start has no target")))),
            },
            Ok(board) if self.reads_starts => (self.start.or(board), self.target),
            Ok(board) => (self.start, board),
        };
        Ok(Some(Ok(Ends { start, target })))
    }

    fn read(
        &mut self,
        puzzle: &Puzzle,
        out: &mut dyn Write,
    ) -> Outcome<Option<Result<Pattern, Problem>>> {
        let line = self
            .lines
            .as_mut()
            .map(|lines| lines.next(&mut || out.flush()));
        Ok(line.transpose()?.flatten().map(|line| match line {
            Line::Text(text) => puzzle.parse_pattern(&text).map_err(invalid),
            Line::TooLong => Err(Problem::new(
                Code::TooLarge,
                "the limit for a line is 64 KiB",
            )),
        }))
    }
}

fn invalid(error: BoardError) -> Problem {
    Problem::new(Code::InvalidBoard, error)
}
