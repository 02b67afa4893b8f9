//! The questions that arguments, flags and standard input put to `solve` and `verify`.

use std::{
    io::{self, IsTerminal, Write},
    mem,
};

use super::{
    Outcome,
    lines::{Line, Lines},
    load::{PuzzleArg, say},
};
use crate::{
    puzzle::{BoardInput, MovesInput, Pattern, Puzzle, Question},
    solver::{Budget, Solver},
    wire::{
        problem::{Code, Problem},
        solve::{SolveRequest, read_board},
    },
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
    /// Start where these moves end; with -, each line of standard input is a scramble
    #[arg(long, value_name = "MOVES", conflicts_with = "pairs")]
    scramble: Option<String>,
    /// The target may be met in any hold that the puzzle's rotations give
    #[arg(long)]
    rotate: bool,
    #[command(flatten)]
    pub(super) puzzle: PuzzleArg,
}

impl Args {
    /// Whether nothing but the default says which way a board is to be solved.
    pub(super) fn has_no_direction(&self) -> bool {
        let flags = [&self.start, &self.target, &self.scramble];
        !self.unscramble && !self.pairs && flags.iter().all(|flag| flag.is_none())
    }
}

/// The part of a question that an argument or a line gives.
#[derive(Clone, Copy)]
enum Part {
    Start,
    Target,
    Scramble,
}

impl Part {
    fn set(self, request: &mut SolveRequest, text: String) {
        match self {
            Self::Start => request.start = Some(BoardInput::Text(text)),
            Self::Target => request.target = Some(BoardInput::Text(text)),
            Self::Scramble => request.scramble = Some(MovesInput::Text(text)),
        }
    }
}

/// What the flags fix, and where the rest of each question comes from.
pub(super) struct Questions {
    fixed: SolveRequest,
    each_line: Part,
    pairs: bool,
    /// With no lines, the flags and arguments are the one question.
    lines: Option<Lines>,
    asked: usize,
    /// A pair's start was faulty, so its target is passed over.
    skips_line: bool,
}

/// A board that a flag gives.
pub(super) fn flag(puzzle: &Puzzle, text: &Option<String>, name: &str) -> Outcome<Option<Pattern>> {
    let input = text.as_deref().map(BoardInput::from);
    Ok(read_board(puzzle, input.as_ref(), name).map_err(|fault| format!("--{name}: {fault}"))?)
}

/// So that a slip in a flag's moves is told before a long search. Their limit is known after it.
pub(super) fn check_moves(puzzle: &Puzzle, text: &str, name: &str) -> Outcome {
    match puzzle.parse_moves(text) {
        Err(fault) if !fault.is_past_limit => Err(format!("--{name}: {fault}").into()),
        _ => Ok(()),
    }
}

impl Questions {
    pub(super) fn new(args: &Args, puzzle: &Puzzle) -> Outcome<Self> {
        flag(puzzle, &args.start, "start")?;
        flag(puzzle, &args.target, "target")?;
        if let Some(moves) = args.scramble.as_deref().filter(|&moves| moves != "-") {
            check_moves(puzzle, moves, "scramble")?;
        }
        let reads_starts = args.unscramble || args.target.is_some();
        let is_whole = args.start.is_some() && reads_starts;
        let mut fixed = SolveRequest {
            start: args.start.as_deref().map(Into::into),
            target: args.target.as_deref().map(Into::into),
            scramble: args.scramble.as_deref().map(Into::into),
            rotate: Some(args.rotate),
        };
        let board = if reads_starts {
            Part::Start
        } else {
            Part::Target
        };
        if !args.board.is_empty() {
            if is_whole {
                return Err(match args.target {
                    Some(_) => "--start and --target leave no room for a third board".into(),
                    None => "--start and --unscramble leave no room for a second board".into(),
                });
            }
            // A line break keeps "2 6 8 4" "1 3 7 5" as the two groups that they are.
            board.set(&mut fixed, args.board.join("\n"));
        }
        let (each_line, reads_lines) = match args.scramble.as_deref() {
            Some(moves) => (Part::Scramble, moves == "-"),
            None => (board, !is_whole && args.board.is_empty()),
        };
        Ok(Self {
            fixed,
            each_line,
            pairs: args.pairs,
            lines: reads_lines.then(Lines::of_stdin),
            asked: 0,
            skips_line: false,
        })
    }

    /// `fault`, with the line that the last question ended on.
    pub(super) fn placed(&self, fault: &Problem) -> String {
        match &self.lines {
            Some(lines) => format!("line {}: {fault}", lines.number),
            None if fault.pointer.as_deref() == Some("/scramble") => format!("--scramble: {fault}"),
            None => fault.to_string(),
        }
    }

    /// The next question, or what is wrong with it. `out` is flushed before any wait for input.
    pub(super) fn next<'p>(
        &mut self,
        solver: &'p Solver,
        out: &mut dyn Write,
    ) -> Outcome<Option<Result<Question<'p>, Problem>>> {
        self.asked += 1;
        let Some(lines) = &mut self.lines else {
            return Ok(
                (self.asked == 1).then(|| self.fixed.question(solver, &mut Budget::unlimited()))
            );
        };
        if self.asked == 1 && io::stdin().is_terminal() {
            say(format!("reading one question a line; {END_OF_INPUT} ends"));
        }
        let mut read = || lines.next(&mut || out.flush());
        if mem::take(&mut self.skips_line) {
            read()?;
        }
        let mut request = self.fixed.clone();
        let mut line = match read()? {
            None if self.asked == 1 && request.scramble.is_some() => {
                return Err("line 1: no scramble on standard input".into());
            }
            None if self.asked == 1 => return Err(NO_BOARD.into()),
            None => return Ok(None),
            Some(line) => text_of(line),
        };
        if self.pairs {
            // Read at once, so that its fault is given its own line.
            let start = line.and_then(|text| {
                request.start = Some(BoardInput::Text(text));
                read_board(solver.puzzle(), request.start.as_ref(), "start")
            });
            self.skips_line = start.is_err();
            line = match start {
                Ok(_) => read()?.map_or(Err(Problem::invalid("this start has no target")), text_of),
                Err(fault) => Err(fault),
            };
        }
        Ok(Some(line.and_then(|text| {
            self.each_line.set(&mut request, text);
            request.question(solver, &mut Budget::unlimited())
        })))
    }
}

fn text_of(line: Line) -> Result<String, Problem> {
    match line {
        Line::Text(text) => Ok(text),
        Line::TooLong => Err(Problem::new(
            Code::TooLarge,
            "the limit for a line is 64 KiB",
        )),
    }
}
