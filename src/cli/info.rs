//! `msquare info`.

use std::io::{self, BufWriter, Write};

use super::{Outcome, load};
use crate::{
    puzzle::{Kind, Move, Puzzle},
    solver::Solver,
    text::{counted, grouped, visible},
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
        let json = serde_json::to_string(&PuzzleResponse::from(&solver))?;
        writeln!(out, "{}", visible(&json))?;
    } else {
        describe(&solver, &mut out)?;
        list_moves(solver.puzzle(), &mut out)?;
        if solver.puzzle().has_tree() {
            chart(
                "Boards by distance from the sorted one",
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
        writeln!(out, "{}", visible(&text.replace(char::is_control, " ")))?;
    }
    let (boards, steps) = (
        grouped(solver.board_count() as u64),
        counted(solver.diameter(), "step"),
    );
    let cells = puzzle.cells();
    match puzzle.has_tree() {
        true => writeln!(
            out,
            "{cells} cells, {boards} reachable boards, at most {steps}"
        )?,
        false => writeln!(
            out,
            "{cells} cells, {boards} reachable positions, at most {steps} from a goal"
        )?,
    }

    let title = if puzzle.slides() {
        "The cells"
    } else {
        "The sorted board"
    };
    writeln!(out, "\n{title}:")?;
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
        let any = if puzzle.file.any_colors {
            ", in any letters"
        } else {
            ""
        };
        let goals = counted(puzzle.goals().map_or(1, <[_]>::len), "goal");
        writeln!(out, "In letters it is {colors}, with {goals}{any}.")?;
    } else if let Some(goals) = puzzle.goals() {
        writeln!(out, "It has {}.", counted(goals.len(), "goal"))?;
    } else if puzzle.slides() {
        writeln!(
            out,
            "The goal is {}, where 0 is the blank.",
            puzzle.sorted()
        )?;
    }
    Ok(())
}

fn list_moves(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    let others = [Kind::Rotation, Kind::Alias]
        .into_iter()
        .flat_map(|kind| puzzle.file.move_set.of_kind(kind));
    let others: Vec<_> = others.map(Move::name).collect();
    if !others.is_empty() {
        writeln!(
            out,
            "A move string may also have {}, but no solution does.",
            others.join(" ")
        )?;
    }
    match puzzle.slides() {
        true => writeln!(
            out,
            "\nWhere each move takes the blank (the tile goes the other way):"
        )?,
        false => writeln!(out, "\nWhat each move makes of the sorted board:")?,
    }
    let names = puzzle.moves().iter().map(|step| step.name().len());
    let width = names.max().unwrap_or(0);
    for step in puzzle.moves() {
        let effect = step
            .slide()
            .map_or_else(|| step.result().to_string(), direction);
        writeln!(out, "  {:width$}  {effect}", step.name())?;
    }
    Ok(())
}

/// `1 up`, or `1 down, 2 right`.
fn direction([down, right]: [i32; 2]) -> String {
    let axes = [(down, ["up", "down"]), (right, ["left", "right"])];
    let words = |(by, names): (i32, [&str; 2])| {
        (by != 0).then(|| format!("{} {}", by.unsigned_abs(), names[usize::from(by > 0)]))
    };
    Vec::from_iter(axes.into_iter().filter_map(words)).join(", ")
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
