//! Reading the puzzle and building its tree or table, with progress shown.

use std::{
    fmt::Display,
    fs::File,
    io::{self, Read, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Outcome;
use crate::{
    puzzle::{Puzzle, QuestionError},
    solver::{Footprint, Solver},
    text,
    wire::limits::in_words,
};

const MAX_FILE_BYTES: usize = 1 << 20;
const PROGRESS_LOG_INTERVAL: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub(super) struct PuzzleArg {
    /// A puzzle file, or a built-in puzzle such as pocket-cube [default: magic-squares]
    #[arg(long, env = "MSQUARE_PUZZLE", value_name = "FILE")]
    puzzle: Option<PathBuf>,
}

impl PuzzleArg {
    pub(super) fn read(&self) -> Outcome<Puzzle> {
        let Some(path) = &self.puzzle else {
            return Ok(Puzzle::magic_squares());
        };
        if !path.is_file()
            && let Some(puzzle) = path.to_str().and_then(Puzzle::built_in)
        {
            return Ok(puzzle);
        }
        let read = || -> Outcome<Puzzle> {
            let mut bytes = Vec::new();
            File::open(path)?
                .take(MAX_FILE_BYTES as u64 + 1)
                .read_to_end(&mut bytes)?;
            if bytes.len() > MAX_FILE_BYTES {
                let limit = in_words(MAX_FILE_BYTES);
                return Err(format!("it is larger than the limit of {limit}").into());
            }
            Ok(Puzzle::from_json(&text::decode(&bytes)?)?)
        };
        read().map_err(|error| {
            let mut fault = format!("puzzle file {path:?}: {error}");
            if !path.exists() {
                let stems: Vec<_> = Puzzle::built_in_stems().collect();
                fault += &format!(". The built-in puzzles are {}", stems.join(", "));
            }
            fault.into()
        })
    }

    /// For commands whose standard output is their answer: warnings go to standard error.
    pub(super) fn read_and_warn(&self) -> Outcome<Puzzle> {
        let puzzle = self.read()?;
        for warning in puzzle.warnings() {
            say(format!("warning: {warning}"));
        }
        Ok(puzzle)
    }
}

/// A line on standard error. Trouble there must change neither the output nor the exit code.
pub(super) fn say(line: impl Display) {
    writeln!(io::stderr(), "msquare: {line}").ok();
}

/// Standard output is a command's answer, so progress goes to standard error.
pub(super) fn build_for_command(puzzle: Puzzle) -> Outcome<Solver> {
    let log = tracing_subscriber::fmt().with_writer(io::stderr);
    let log = log.with_ansi(false).log_internal_errors(false).finish();
    let solver = match Footprint::of(&puzzle).is_slow {
        true => tracing::subscriber::with_default(log, || build(puzzle))?,
        false => Solver::with_main_tables(puzzle, &mut |_, _| {})?,
    };
    if let Some(warning) = goals_warning(&solver) {
        say(format!("warning: {warning}"));
    }
    Ok(solver)
}

/// Only a search shows that a file's goals are all out of reach.
pub(super) fn goals_warning(solver: &Solver) -> Option<String> {
    let puzzle = solver.puzzle();
    puzzle.goals()?;
    let is_out_of_reach = match solver.position_counts() {
        Some(counts) => counts[0] == 0,
        None => {
            let answer = solver.answer(&puzzle.question(None, None).ok()?);
            matches!(answer, Err(QuestionError::Unreachable))
        }
    };
    is_out_of_reach.then(|| format!("at /goals: {}", QuestionError::NoGoalInReach))
}

/// Builds the main tables, and logs their size and progress.
pub(super) fn build(puzzle: Puzzle) -> Outcome<Solver> {
    let Footprint {
        count,
        kept_bytes,
        peak_bytes,
        is_slow,
    } = Footprint::of(&puzzle);
    let (name, has_tree) = (
        text::visible(text::clip(puzzle.name(), 200)),
        puzzle.has_tree(),
    );
    let (what, unit) = if has_tree {
        ("tree", "boards")
    } else {
        ("table", "positions")
    };
    tracing::info!(
        puzzle = name,
        boards = has_tree.then_some(count),
        positions = (!has_tree).then_some(count),
        tree_bytes = kept_bytes,
        peak_bytes,
        "building the {what}"
    );

    let bar = progress_bar(is_slow, count, &format!("{unit} found"))?;
    let began = Instant::now();
    let mut last_logged = began;
    let solver = Solver::with_main_tables(puzzle, &mut move |distance, found| {
        bar.set_position(found as u64);
        if bar.is_hidden() && last_logged.elapsed() >= PROGRESS_LOG_INTERVAL {
            last_logged = Instant::now();
            tracing::info!(distance, found, "searching");
        }
    })?;
    tracing::info!(
        reachable = solver.board_count(),
        diameter = solver.diameter(),
        seconds = began.elapsed().as_secs_f64(),
        "built the {what}"
    );
    Ok(solver)
}

/// A bar on standard error, which is hidden unless that is a terminal. It goes when it is dropped.
pub(super) fn progress_bar(is_wanted: bool, count: usize, what: &str) -> Outcome<ProgressBar> {
    if !is_wanted {
        return Ok(ProgressBar::hidden());
    }
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {{human_pos}} {what}"))?;
    let bar = ProgressBar::new(count as u64).with_style(style);
    Ok(bar.with_finish(ProgressFinish::AndClear))
}
