//! The questions that arguments, flags and standard input put to `solve` and `verify`.

use std::{
    collections::VecDeque,
    io::{self, IsTerminal, Write},
    mem,
};

use super::{
    Outcome,
    boards::Boards,
    load::{PuzzleArg, say},
};
use crate::{
    parse::{BoardInput, MovesInput},
    puzzle::{Pattern, Puzzle, Question},
    solver::Budget,
    text::counted,
    wire::{
        problem::Problem,
        solve::{SolveRequest, read_board, rotates},
    },
};

const END_OF_INPUT: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};
const NO_TARGET: &str = "this start has no target: with --pairs, each question is two boards";
/// No table has a longer solution.
const LONGEST_SCRAMBLE: usize = u16::MAX as usize;

#[derive(clap::Args)]
#[group(id = "question")]
pub(super) struct Args {
    /// A target such as 2 6 8 4 5 7 3 1 or, on a puzzle with goals, a start [default: each board
    /// on standard input]
    #[arg(allow_negative_numbers = true)]
    board: Vec<String>,
    /// Start from this board, so that the other boards are targets
    #[arg(long, value_name = "BOARD")]
    start: Option<String>,
    /// Reach this board, so that the other boards are starts
    #[arg(long, value_name = "BOARD")]
    target: Option<String>,
    /// The boards are starts, to solve [default: on a puzzle with goals, unless they have ?]
    #[arg(long, conflicts_with_all = ["target", "pairs"])]
    unscramble: bool,
    /// The boards on standard input alternate start and target
    #[arg(long, conflicts_with_all = ["board", "start", "target"])]
    pairs: bool,
    /// Start where these moves end; with -, each line of standard input is a scramble
    #[arg(long, value_name = "MOVES", conflicts_with = "pairs")]
    scramble: Option<String>,
    #[command(flatten)]
    rotate: Rotate,
    #[command(flatten)]
    pub(super) puzzle: PuzzleArg,
}

#[derive(clap::Args)]
pub(super) struct Rotate {
    /// The target may be met in any orientation [default: on a puzzle with rotations]
    #[arg(long, conflicts_with = "no_rotate")]
    rotate: bool,
    /// The target must be met as it is written
    #[arg(long)]
    no_rotate: bool,
}

impl Rotate {
    pub(super) fn wish(&self) -> Option<bool> {
        (self.rotate || self.no_rotate).then_some(self.rotate)
    }
}

/// The part of a question that an argument or standard input gives.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Start,
    Target,
    /// A board to solve, unless its `?` shows that it is a target.
    StartUnlessPartial,
    Scramble,
}

impl Part {
    fn set(self, request: &mut SolveRequest, text: String) {
        match self {
            Self::StartUnlessPartial if text.contains('?') => Self::Target.set(request, text),
            Self::Start | Self::StartUnlessPartial => request.start = Some(BoardInput::Text(text)),
            Self::Target => request.target = Some(BoardInput::Text(text)),
            Self::Scramble => request.scramble = Some(MovesInput::Text(text)),
        }
    }
}

/// What the flags fix, and where the rest of each question comes from.
pub(super) struct Questions<'p> {
    puzzle: &'p Puzzle,
    fixed: SolveRequest,
    each: Part,
    pairs: bool,
    /// With no input to read, the flags and arguments are the one question.
    input: Option<Boards<'p>>,
    /// The line that the last board began on.
    line_number: usize,
    asked: usize,
    /// A pair's start was faulty, so its target is passed over.
    skips_board: bool,
    /// What has been read only to be counted, each with its line.
    ahead: VecDeque<(Next<'p>, usize)>,
}

/// The next question or what is wrong with it, unless the input has ended.
type Next<'p> = Outcome<Option<Result<Question<'p>, Problem>>>;

/// A board that a flag gives.
pub(super) fn flag(puzzle: &Puzzle, text: &Option<String>, name: &str) -> Outcome<Option<Pattern>> {
    let input = text.as_deref().map(BoardInput::from);
    Ok(read_board(puzzle, input.as_ref(), name).map_err(|fault| format!("--{name}: {fault}"))?)
}

impl<'p> Questions<'p> {
    pub(super) fn new(args: &Args, puzzle: &'p Puzzle) -> Outcome<Self> {
        flag(puzzle, &args.start, "start")?;
        flag(puzzle, &args.target, "target")?;
        rotates(puzzle, args.rotate.wish()).map_err(|fault| format!("--rotate: {fault}"))?;
        let reads_starts = args.unscramble || args.target.is_some();
        let gives_start = args.start.is_some() || args.scramble.is_some() || args.pairs;
        let is_whole = args.start.is_some() && reads_starts;
        let mut fixed = SolveRequest {
            start: args.start.as_deref().map(Into::into),
            target: args.target.as_deref().map(Into::into),
            scramble: args.scramble.as_deref().map(Into::into),
            rotate: args.rotate.wish(),
        };
        let board = if reads_starts {
            Part::Start
        } else if gives_start || !puzzle.has_goals() {
            Part::Target
        } else {
            Part::StartUnlessPartial
        };
        if !args.board.is_empty() {
            if is_whole {
                return Err(match args.target {
                    Some(_) => {
                        "--start and --target are a whole question: leave out the third board"
                            .into()
                    }
                    None => {
                        "--start with --unscramble is a whole question: leave out the second board"
                            .into()
                    }
                });
            }
            // A line break keeps "2 6 8 4" "1 3 7 5" as the two groups that they are.
            board.set(&mut fixed, args.board.join("\n"));
        }
        let (each, reads_input) = match args.scramble.as_deref() {
            Some(moves) => (Part::Scramble, moves == "-"),
            None => (board, !is_whole && args.board.is_empty()),
        };
        Ok(Self {
            puzzle,
            fixed,
            each,
            pairs: args.pairs,
            input: reads_input.then(|| Boards::of_stdin(puzzle, each == Part::Scramble)),
            line_number: 0,
            asked: 0,
            skips_board: false,
            ahead: VecDeque::new(),
        })
    }

    /// `fault`, with the line that the last board began on.
    pub(super) fn placed(&self, fault: &Problem) -> String {
        match &self.input {
            Some(_) => format!("line {}: {fault}", self.line_number),
            None if fault.pointer.as_deref() == Some("/scramble") => format!("--scramble: {fault}"),
            None => fault.to_string(),
        }
    }

    /// The number of questions before the input's end or its first fault.
    pub(super) fn count(&mut self) -> usize {
        let mut ahead = VecDeque::new();
        while matches!(ahead.back(), None | Some((Ok(Some(Ok(_))), _))) {
            ahead.push_back((self.next(&mut io::sink()), self.line_number));
        }
        self.ahead = ahead;
        self.ahead.len() - 1
    }

    /// `out` is flushed before any wait for input.
    pub(super) fn next(&mut self, out: &mut dyn Write) -> Next<'p> {
        if let Some((next, line)) = self.ahead.pop_front() {
            self.line_number = line;
            return next;
        }
        let (puzzle, mut request) = (self.puzzle, self.fixed.clone());
        let question = |request: &SolveRequest| {
            request.question(puzzle, LONGEST_SCRAMBLE, &mut Budget::unlimited())
        };
        let Some(input) = &mut self.input else {
            self.asked += 1;
            return Ok((self.asked == 1).then(|| question(&request)));
        };
        if self.asked == 0 && io::stdin().is_terminal() {
            say(format!("reading from standard input; {END_OF_INPUT} ends"));
        }
        let mut read = || {
            let board = input.next(out)?;
            io::Result::Ok(board.map(|board| {
                self.line_number = board.number;
                board.text
            }))
        };
        if mem::take(&mut self.skips_board) {
            read()?;
        }
        let Some(mut text) = read()? else {
            return self.check_count().map(|()| None);
        };
        self.asked += 1;
        if self.pairs {
            // It is read at once, so that its fault is given its own line.
            let start = text.and_then(|text| {
                Part::Start.set(&mut request, text);
                read_board(puzzle, request.start.as_ref(), "start")
            });
            self.skips_board = start.is_err();
            text = match start {
                Ok(_) => read()?.unwrap_or(Err(Problem::invalid(NO_TARGET))),
                Err(fault) => Err(fault),
            };
        }
        Ok(Some(text.and_then(|text| {
            self.each.set(&mut request, text);
            question(&request)
        })))
    }

    /// Input that has ended must have held a question, and as many as it announced.
    fn check_count(&self) -> Outcome {
        match self.input.as_ref().and_then(|input| input.count) {
            Some((line, count)) if count != self.asked => Err(format!(
                "line {line}: this announces {}, but the input has {}",
                counted(count, "question"),
                self.asked
            )
            .into()),
            _ if self.asked > 0 => Ok(()),
            _ if self.each == Part::Scramble => {
                Err("there is no scramble on standard input".into())
            }
            _ if self.fixed.start.is_some() => Err(
                "there is no board to reach from --start: give one, or add --unscramble to solve \
                 the start itself"
                    .into(),
            ),
            _ => Err("there is no board: give one as arguments, or on standard input".into()),
        }
    }
}
