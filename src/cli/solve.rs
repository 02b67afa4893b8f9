//! `msquare solve`, in the contest's format.

use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{load, outcome::Outcome};
use crate::{puzzle::Board, solver::Solver};

const MAX_LINE_BYTES: usize = 64 << 10;

#[derive(clap::Args)]
#[group(id = "solve")]
pub(super) struct Args {
    /// The target, such as 2 6 8 4 5 7 3 1; without it, each line of standard input
    board: Vec<String>,
    /// Start from this board, not from the sorted one
    #[arg(long, value_name = "BOARD")]
    start: Option<String>,
    /// Reach this board, so that the other boards are starts
    #[arg(long, value_name = "BOARD")]
    target: Option<String>,
    /// Lines of standard input alternate start and target
    #[arg(long, conflicts_with_all = ["board", "start", "target"])]
    pairs: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: load::PuzzleArg,
}

pub(super) fn run(args: &Args) -> Outcome {
    let puzzle = args.puzzle.read_and_warn()?;
    let flag = |text: &Option<String>, name: &str| {
        let board = text.as_ref().map(|text| puzzle.parse_board(text));
        board
            .transpose()
            .map_err(|error| format!("{name}: {error}"))
    };
    let (start, target) = (
        flag(&args.start, "--start")?,
        flag(&args.target, "--target")?,
    );
    let sorted = puzzle.sorted();
    let question_about = |board| match target {
        Some(target) => [board, target],
        None => [start.unwrap_or(sorted), board],
    };
    let single = match (start, target, args.board.as_slice()) {
        (Some(start), Some(target), []) => Some([start, target]),
        (Some(_), Some(_), _) => {
            return Err("--start and --target leave no room for a third board".into());
        }
        (_, _, []) => None,
        // A line break keeps "2 6 8 4" "1 3 7 5" as the two groups that they are.
        (_, _, words) => Some(question_about(puzzle.parse_board(&words.join("\n"))?)),
    };

    let mut answers = Answers {
        solver: load::build_for_command(puzzle)?,
        json: args.json,
        out: BufWriter::new(io::stdout().lock()),
    };
    match single {
        Some(question) => answers.print(question, None)?,
        None => answer_lines(&mut answers, args.pairs, question_about)?,
    }
    Ok(answers.out.flush()?)
}

struct Answers {
    solver: Solver,
    json: bool,
    out: BufWriter<io::StdoutLock<'static>>,
}

impl Answers {
    fn print(&mut self, [start, target]: [Board; 2], line: Option<usize>) -> Outcome {
        let solution = self
            .solver
            .solve(&start, &target)
            .map_err(|error| match line {
                Some(line) => format!("line {line}: {error}"),
                None => error.to_string(),
            })?;
        if self.json {
            writeln!(self.out, "{}", serde_json::to_string(&solution)?)?;
        } else {
            writeln!(self.out, "{}\n{}", solution.steps, solution.moves)?;
        }
        Ok(())
    }
}

fn answer_lines(
    answers: &mut Answers,
    pairs: bool,
    question_about: impl Fn(Board) -> [Board; 2],
) -> Outcome {
    if io::stdin().is_terminal() {
        writeln!(io::stderr(), "Reading boards, one a line. Ctrl-D ends.")?;
    }
    let mut decoding = DecodeReaderBytesBuilder::new();
    decoding
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true);
    let mut input = BufReader::new(decoding.build(io::stdin().lock()));
    let (mut bytes, mut line) = (Vec::new(), 0);
    let (mut last_board_line, mut unpaired) = (None, None);
    while (input.by_ref().take(MAX_LINE_BYTES as u64 + 1)).read_until(b'\n', &mut bytes)? > 0 {
        if bytes.len() > MAX_LINE_BYTES {
            return Err(format!("line {}: the limit for a line is 64 KiB", line + 1).into());
        }
        for text in str::from_utf8(&bytes)?
            .trim_end_matches(['\r', '\n'])
            .split('\r')
        {
            line += 1;
            if text.trim().is_empty() {
                continue;
            }
            let board = answers.solver.puzzle().parse_board(text);
            let board = board.map_err(|error| format!("line {line}: {error}"))?;
            last_board_line = Some(line);
            match unpaired.take() {
                Some(start) => answers.print([start, board], Some(line))?,
                None if pairs => unpaired = Some(board),
                None => answers.print(question_about(board), Some(line))?,
            }
        }
        bytes.clear();
        // The next read may wait, for a person or a program that is waiting for this answer.
        if input.buffer().is_empty() {
            answers.out.flush()?;
        }
    }
    match (last_board_line, unpaired) {
        (None, _) => Err("line 1: no board: give one as arguments or on standard input".into()),
        (Some(line), Some(_)) => Err(format!("line {line}: this start has no target").into()),
        _ => Ok(()),
    }
}
