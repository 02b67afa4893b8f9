//! How large a puzzle is, as far as that can be told before a search, and so how it is solved.

use super::{
    PuzzleError, PuzzleFile,
    action::round_trips,
    chain::{MAX_BOARDS, StabilizerChain},
    closure,
    moves::Move,
    pattern::Pattern,
};
use crate::text::{grouped, roughly};

/// One question may search this many arrangements, and a table beside a tree may hold as many.
pub(crate) const MAX_SEARCHED: usize = 250_000;
/// A search for one question ends where its solution would no longer fit into a request's body.
pub(crate) const MAX_SOLUTION_BYTES: usize = 60_000;
/// Moves may reach this many positions where the tiles have more than 12! arrangements.
pub(crate) const MAX_REACHED: usize = 4_000_000;
/// A tree of more boards than this is slow to build, and gives way to a small table.
pub(crate) const LARGE_TREE: usize = 20_000_000;

pub(super) struct Size {
    /// The chain that ranks the boards, if they are to be kept in a tree.
    pub(super) chain: Option<StabilizerChain>,
    pub(super) fixed_cells: Vec<u8>,
    pub(super) fewest_positions: f64,
}

impl Size {
    pub(super) fn of(file: &PuzzleFile, solved: &Pattern) -> Result<Self, PuzzleError> {
        let (moves, cells) = (file.move_set.listed(), file.layout.cells());
        if let Some(home) = solved.blank() {
            let slides = file.move_set.actions();
            let (trips, visited) = round_trips(&slides, home, cells);
            let chain = StabilizerChain::of(trips.into_iter(), cells);
            let positions = chain.fewest_arrangements(solved) * visited as f64;
            return Self::without_tree(solved, Vec::new(), positions);
        }
        let chain = StabilizerChain::of(moves.iter().map(Move::result), cells);
        let (fixed_cells, positions) = (chain.fixed.clone(), chain.fewest_arrangements(solved));
        let has_few_positions = || {
            let next = |position: &Pattern| {
                let results = moves.iter().map(Move::result);
                results.map(|result| position.then(&result)).collect()
            };
            solved.arrangements() <= MAX_SEARCHED as f64
                || positions <= MAX_SEARCHED as f64
                    && closure(*solved, MAX_SEARCHED, next).is_some()
        };
        let by_default = || chain.size > LARGE_TREE && has_few_positions();
        if chain.size as u64 <= MAX_BOARDS && !file.colors_only.unwrap_or_else(by_default) {
            return Ok(Self {
                chain: Some(chain),
                fixed_cells,
                fewest_positions: positions,
            });
        }
        if file.colors.is_none() {
            let boards = match chain.size {
                usize::MAX => roughly(positions),
                size => grouped(size as u64).to_string(),
            };
            let cause = format!(
                "these moves reach {boards} boards, and the limit is {} (12!). If some tiles are \
                 identical, say so in `colors`",
                grouped(MAX_BOARDS)
            );
            return Err(PuzzleError::at("/moves", cause));
        }
        Self::without_tree(solved, fixed_cells, positions)
    }

    fn without_tree(
        solved: &Pattern,
        fixed_cells: Vec<u8>,
        fewest_positions: f64,
    ) -> Result<Self, PuzzleError> {
        if solved.arrangements() <= MAX_BOARDS as f64 || fewest_positions <= MAX_REACHED as f64 {
            return Ok(Self {
                chain: None,
                fixed_cells,
                fewest_positions,
            });
        }
        let cause = format!(
            "this puzzle is too large: its tiles have {} arrangements, and moves reach {} or more \
             of them. The limit is {} (12!) arrangements, or else {} in reach",
            roughly(solved.arrangements()),
            roughly(fewest_positions),
            grouped(MAX_BOARDS),
            grouped(MAX_REACHED as u64),
        );
        let field = if solved.has_letters() {
            "/colors"
        } else {
            "/layout"
        };
        Err(PuzzleError::at(field, cause))
    }
}
