//! `msquare info`.

use std::io::{self, BufWriter, Write};

use super::{Outcome, load};
use crate::{
    puzzle::{Kind, Move},
    solver::Solver,
    text::{counted, grouped},
    wire::puzzle::PuzzleResponse,
};

const LONGEST_BAR: u64 = 50;

#[derive(clap::Args)]
#[group(id = "info")]
pub(super) struct Args {
    /// Print what GET /puzzle gives
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: load::PuzzleArg,
}

pub(super) fn run(args: &Args) -> Outcome {
    let solver = load::build_for_command(args.puzzle.read_and_warn()?)?;
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        writeln!(
            out,
            "{}",
            serde_json::to_string(&PuzzleResponse::from(&solver))?
        )?;
    } else {
        describe(&solver, &mut out)?;
        if solver.puzzle().has_tree() {
            chart(
                "Boards by distance from it",
                &solver.depth_counts(),
                &mut out,
            )?;
        }
        if let Some(counts) = solver.position_counts() {
            let positions = grouped(counts.iter().sum::<usize>() as u64);
            chart(
                &format!("{positions} positions, by distance to the nearest goal"),
                counts,
                &mut out,
            )?;
        }
    }
    Ok(out.flush()?)
}

fn describe(solver: &Solver, out: &mut impl Write) -> io::Result<()> {
    let puzzle = solver.puzzle();
    for text in [puzzle.name()].into_iter().chain(puzzle.description()) {
        // A file's text must not steer the terminal.
        writeln!(out, "{}", text.replace(char::is_control, " "))?;
    }
    let (boards, steps) = (
        grouped(solver.board_count() as u64),
        counted(solver.diameter(), "step"),
    );
    writeln!(
        out,
        "{} cells, {boards} reachable {}, at most {steps}",
        puzzle.cells(),
        if puzzle.has_tree() {
            "boards"
        } else {
            "positions"
        }
    )?;

    writeln!(out, "\nThe sorted board:")?;
    for row in puzzle.layout() {
        let place = |&cell: &u8| {
            if cell == 0 {
                "   ".into()
            } else {
                format!("{cell:3}")
            }
        };
        writeln!(
            out,
            "{}",
            row.iter().map(place).collect::<String>().trim_end()
        )?;
    }
    if let Some(colors) = puzzle.colors() {
        let any = if puzzle.any_colors {
            ", in any letters"
        } else {
            ""
        };
        let goals = counted(puzzle.goals().map_or(1, <[_]>::len), "goal");
        writeln!(out, "In letters it is {colors}, with {goals}{any}.")?;
    } else if let Some(goals) = puzzle.goals() {
        writeln!(out, "It has {}.", counted(goals.len(), "goal"))?;
    }
    let others = [Kind::Rotation, Kind::Alias]
        .into_iter()
        .flat_map(|kind| puzzle.move_set.of_kind(kind));
    let others: Vec<_> = others.map(Move::name).collect();
    if !others.is_empty() {
        writeln!(out, "Beside its moves, it reads {}.", others.join(" "))?;
    }
    writeln!(out, "\nWhat each move makes of it:")?;
    let width = puzzle
        .moves()
        .iter()
        .map(|known| known.name().len())
        .max()
        .unwrap_or(0);
    puzzle
        .moves()
        .iter()
        .try_for_each(|known| writeln!(out, "  {:width$}  {}", known.name(), known.result()))
}

fn chart(title: &str, counts: &[usize], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n{title}:")?;
    let most = counts.iter().max().map_or(1, |&most| most.max(1) as u64);
    let widths = [
        counts.len().to_string().len() + 2,
        grouped(most).to_string().len(),
    ];
    for (distance, &count) in counts.iter().enumerate() {
        let bar = "#".repeat((count as u64 * LONGEST_BAR).div_ceil(most) as usize);
        let count = grouped(count as u64).to_string();
        writeln!(
            out,
            "{distance:0$}  {count:>1$}  {bar}",
            widths[0], widths[1]
        )?;
    }
    Ok(())
}
