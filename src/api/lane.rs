//! Where a call's work runs, and what it may hold. Single calls have one lane and batches another,
//! so that neither kind waits for the other.
//!
//! The pools below come to 116 MiB, which with the program itself and the allocator's slack is the
//! bound that docs/operations.md states.

use std::{
    panic,
    sync::{Arc, OnceLock},
    time::Duration,
};

use axum::body::Bytes;
use prometheus::IntCounter;
use tokio::task;

use super::{
    memory::{KIB, MIB, Pool, SMALL, overloaded},
    response::Reply,
};
use crate::{
    solver::{Budget, Solver},
    wire::{
        batch,
        example::Example,
        limits::{MAX_ANSWER_BYTES, MAX_BODY_BYTES, in_words},
        output::Output,
        problem::{Code, Problem},
    },
};

/// What a call may do on its connection's thread, which takes some tens of microseconds.
const QUICK_STEPS: usize = 2_000;
/// What a call may do on a worker.
const MAX_STEPS: usize = 500_000_000;
const WORKERS: usize = 2;

pub(super) struct Lane {
    pub(super) solver: Arc<Solver>,
    pub(super) timeout: Duration,
    pub(super) boards_solved: IntCounter,
    /// These two are made on first use, so that start-up does not wait for them.
    pub(super) example: OnceLock<Example>,
    pub(super) puzzle_json: OnceLock<Bytes>,
    /// A body takes the first pool whose size limit it meets, so that uploads which stall delay
    /// only those of about their own size. The last limit is the lane's.
    bodies: Vec<(usize, Pool)>,
    workers: Pool,
    /// This covers work in progress, and answers until they have been sent.
    work: Pool,
    /// The most that one call holds while a worker has it, apart from its body.
    call_bytes: usize,
}

impl Lane {
    pub(super) fn single_calls(solver: Arc<Solver>, timeout: Duration, solved: IntCounter) -> Self {
        // What the server writes it must read, so a body can hold the longest solution.
        let longest_solution = solver.longest_solution_bytes().next_multiple_of(KIB);
        let max_body = MAX_BODY_BYTES.max(longest_solution + 4 * KIB);
        Self {
            bodies: vec![(max_body, Pool::of(4 * MIB))],
            workers: Pool::of(WORKERS),
            work: Pool::of(32 * MIB),
            // An answer is held as a value and as JSON.
            call_bytes: solver.search_bytes() + 2 * MAX_ANSWER_BYTES,
            solver,
            timeout,
            boards_solved: solved,
            example: OnceLock::new(),
            puzzle_json: OnceLock::new(),
        }
    }

    pub(super) fn batches(solver: Arc<Solver>, timeout: Duration, solved: IntCounter) -> Self {
        Self {
            bodies: vec![
                (64 * KIB, Pool::of(2 * MIB)),
                (2 * MIB, Pool::of(10 * MIB)),
                (batch::MAX_BODY_BYTES, Pool::of(16 * MIB)),
            ],
            workers: Pool::of(WORKERS),
            work: Pool::of(52 * MIB),
            call_bytes: solver.search_bytes() + batch::MAX_ANSWER_BYTES,
            solver,
            timeout,
            boards_solved: solved,
            example: OnceLock::new(),
            puzzle_json: OnceLock::new(),
        }
    }

    /// The pool for a body of `length` bytes, with the size limit of that pool.
    pub(super) fn pool_for_body(&self, length: usize) -> Result<&(usize, Pool), Problem> {
        let fitting = self.bodies.iter().find(|(limit, _)| length <= *limit);
        fitting.ok_or_else(|| {
            let limit = in_words(self.bodies[self.bodies.len() - 1].0);
            let detail = format!("the limit for a body on this route is {limit}");
            Problem::new(Code::TooLarge, detail)
        })
    }

    /// Most calls are cheap, so `job` is first tried right here on a small budget. If that runs
    /// out, it starts again on a worker. Dropping the future stops the job, waiting or running.
    pub(super) async fn run<F>(self: &Arc<Self>, job: F) -> Result<Reply, Problem>
    where
        F: Fn(&Solver, &mut Budget) -> Result<Output, Problem> + Send + 'static,
    {
        let mut quick = Budget::of(QUICK_STEPS);
        match job(&self.solver, &mut quick) {
            Err(_) if quick.is_overspent() => {}
            outcome => return Ok(Reply(outcome?, None)),
        }

        let worker = self.workers.take(1, self.timeout).await?;
        let mut memory = self.work.take(self.call_bytes, self.timeout).await?;
        let (solver, waiter) = (Arc::clone(&self.solver), Arc::new(()));
        let mut budget = Budget::of(MAX_STEPS).while_alive(Arc::downgrade(&waiter));
        let work = task::spawn_blocking(move || {
            let _worker = worker;
            let output = job(&solver, &mut budget)?;
            // A large answer keeps as much of the permit as it needs.
            let kept = Some(output.len().min(memory.num_permits())).filter(|&bytes| bytes > SMALL);
            Ok(Reply(output, kept.and_then(|bytes| memory.split(bytes))))
        });
        match work.await.map_err(task::JoinError::try_into_panic) {
            Ok(outcome) => outcome,
            Err(Ok(cause)) => panic::resume_unwind(cause),
            Err(Err(_cancelled)) => Err(overloaded("the server is stopping")),
        }
    }
}
