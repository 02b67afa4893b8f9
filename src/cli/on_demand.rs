//! The solver of `solve`, `verify` and `scramble`. It builds a table when a question first needs
//! it, so a slip is told before a long search, and many questions wait for none.

use super::{Outcome, load};
use crate::{
    puzzle::{Move, Puzzle, Question},
    solver::{Answer, Budget, Draw, Solver, Verdict},
    wire::{
        problem::Problem,
        scramble::{Drawn, results},
        solve::work_out,
    },
};

/// Where an outcome holds a result, the first fails with a build and the second with the question.
pub(super) struct OnDemand(Solver);

impl OnDemand {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self(Solver::without_tables(puzzle.clone()))
    }

    pub(super) fn answer(&mut self, question: &Question) -> Outcome<Result<Answer<'_>, Problem>> {
        let solver = self.ready_for(question)?;
        Ok(work_out(solver, question, &mut Budget::unlimited()))
    }

    pub(super) fn grade(&mut self, question: &Question, moves: &[&Move]) -> Outcome<Verdict> {
        let (solver, budget) = (self.ready_for(question)?, &mut Budget::unlimited());
        Ok(work_out(solver, question, budget)?.grade(solver, question, moves, budget)?)
    }

    pub(super) fn draw(
        &mut self,
        draw: Draw,
    ) -> Outcome<Result<impl Iterator<Item = Drawn>, Problem>> {
        let solver = self.ready(draw.needs_main_tables(&self.0))?;
        Ok(results(draw, solver, &mut Budget::unlimited()))
    }

    fn ready_for(&mut self, question: &Question) -> Outcome<&Solver> {
        let has_own_table = self.0.build_target_table_for(question);
        self.ready(!has_own_table && self.0.needs_main_tables(question.target.as_ref()))
    }

    fn ready(&mut self, needs_main_tables: bool) -> Outcome<&Solver> {
        if needs_main_tables && !self.0.has_main_tables() {
            self.0 = load::build_for_command(self.0.puzzle().clone())?;
        }
        Ok(&self.0)
    }
}
