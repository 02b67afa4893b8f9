//! A limit on the work of one call.

use std::sync::Weak;

use crate::puzzle::QuestionError;

/// The work that a call may still do, in steps of some tens of nanoseconds: about what it takes
/// to try one move, or one tile in one cell.
pub(crate) struct Budget {
    /// `None` once it has been overspent.
    steps: Option<usize>,
    waiter: Option<Weak<()>>,
}

impl Budget {
    pub(crate) fn of(steps: usize) -> Self {
        let (steps, waiter) = (Some(steps), None);
        Self { steps, waiter }
    }

    pub(crate) fn unlimited() -> Self {
        Self::of(usize::MAX)
    }

    /// Ends the budget early if `waiter` is dropped, since nobody then wants the answer.
    pub(crate) fn while_alive(self, waiter: Weak<()>) -> Self {
        let waiter = Some(waiter);
        Self { waiter, ..self }
    }

    /// Once this has failed it always does, even for no steps. So code that drops the error, and
    /// goes on as if it had found nothing, is stopped by the next payment.
    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), QuestionError> {
        let wanted = self.waiter.as_ref().is_none_or(|w| w.strong_count() > 0);
        self.steps = self
            .steps
            .filter(|_| wanted)
            .and_then(|left| left.checked_sub(steps));
        self.steps.map(drop).ok_or(QuestionError::TooMuchWork)
    }

    pub(super) fn left(&self) -> usize {
        self.steps.unwrap_or(0)
    }

    pub(crate) fn is_overspent(&self) -> bool {
        self.steps.is_none()
    }
}
