//! Where a call's work runs, and what it may hold. Single calls have one lane and batches another,
//! so that neither kind waits for the other.
//!
//! | pool                                     | single calls | batches |
//! | ---------------------------------------- | ------------ | ------- |
//! | bodies of up to 64 KiB                   | 4 MiB        | 2 MiB   |
//! | bodies of up to 2 MiB                    |              | 10 MiB  |
//! | larger bodies                            |              | 16 MiB  |
//! | answers of up to 1 MiB                   | 3 MiB        | 3 MiB   |
//! | larger answers, and workers' searches    | 29 MiB       | 49 MiB  |
//!
//! They come to 116 MiB, which with the program itself and the allocator's slack is the bound that
//! docs/operations.md states. A client that stalls delays only calls that need the same pool. The
//! exception is a chunked body, which holds its place in a smaller pool while it waits for a larger.

use std::{
    panic,
    sync::{Arc, OnceLock},
    time::Duration,
};

use axum::body::Bytes;
use prometheus::IntCounter;
use serde::Serialize;
use tokio::{task, time::Instant};

use super::{
    memory::{KIB, MIB, Pool, Pools, SMALL, overloaded},
    response::Reply,
};
use crate::{
    solver::{Budget, Solver},
    wire::{
        batch,
        example::Example,
        limits::{MAX_ANSWER_BYTES, MAX_BODY_BYTES, in_words},
        output::{CHUNK_BYTES, Output},
        problem::{Code, Problem},
    },
};

/// What a call may do on its connection's thread, which takes some tens of microseconds.
const QUICK_STEPS: usize = 2_000;
/// What a call may do on a worker.
const MAX_STEPS: usize = 500_000_000;
const MAX_WORKERS: usize = 2;
/// Answers of up to 1 MiB have a pool of their own, which larger ones cannot fill.
const SMALL_ANSWERS: (usize, usize) = (MIB, 3 * MIB);
/// Few answers are longer than this many times their body, or than this many bytes.
const LIKELY_GROWTH: usize = 16;
const LIKELY_ANSWER_BYTES: usize = 256 * KIB;

pub(super) struct Lane {
    pub(super) solver: Arc<Solver>,
    pub(super) timeout: Duration,
    pub(super) boards_solved: IntCounter,
    /// These two are made on first use, so that start-up does not wait for them.
    pub(super) example: OnceLock<Example>,
    pub(super) puzzle_json: OnceLock<Bytes>,
    bodies: Pools,
    /// Each worker has memory set aside for its searches.
    workers: Pool,
    /// These cover an answer from before it is written until it has been sent.
    answers: Pools,
}

/// What a lane needs to know of a call.
#[derive(Clone, Copy)]
pub(super) struct Ticket {
    /// One deadline covers the body's arrival and every wait for a permit.
    pub(super) deadline: Instant,
    pub(super) body_bytes: usize,
}

impl Lane {
    pub(super) fn single_calls(solver: Arc<Solver>, timeout: Duration, solved: IntCounter) -> Self {
        // Any solution may be sent back to be graded, so a body must hold the longest.
        let longest_solution = solver.longest_solution_bytes().next_multiple_of(KIB);
        let max_body = MAX_BODY_BYTES.max(longest_solution + 4 * KIB);
        let bodies = Pools::of(&[(max_body, 4 * MIB)]);
        // A worker also holds the answer as a value, until that is written as JSON.
        let worker_bytes = solver.search_bytes() + MAX_ANSWER_BYTES;
        let work = share_out(32 * MIB, worker_bytes, MAX_ANSWER_BYTES);
        Self::new(solver, timeout, solved, bodies, work)
    }

    pub(super) fn batches(solver: Arc<Solver>, timeout: Duration, solved: IntCounter) -> Self {
        let bodies = Pools::of(&[
            (64 * KIB, 2 * MIB),
            (2 * MIB, 10 * MIB),
            (batch::MAX_BODY_BYTES, 16 * MIB),
        ]);
        let work = share_out(52 * MIB, solver.search_bytes(), batch::MAX_ANSWER_BYTES);
        Self::new(solver, timeout, solved, bodies, work)
    }

    fn new(
        solver: Arc<Solver>,
        timeout: Duration,
        boards_solved: IntCounter,
        bodies: Pools,
        (workers, answers): (Pool, Pools),
    ) -> Self {
        Self {
            solver,
            timeout,
            boards_solved,
            example: OnceLock::new(),
            puzzle_json: OnceLock::new(),
            bodies,
            workers,
            answers,
        }
    }

    /// Starts a call's clock. The size of its body is not yet known.
    pub(super) fn ticket(&self) -> Ticket {
        Ticket {
            deadline: Instant::now() + self.timeout,
            body_bytes: 0,
        }
    }

    /// The pool for a body of `length` bytes, with the size limit of that pool.
    pub(super) fn pool_for_body(&self, length: usize) -> Result<&(usize, Pool), Problem> {
        self.bodies.fitting(length).ok_or_else(|| {
            let limit = in_words(self.bodies.limit());
            let detail = format!("the limit for a body on this route is {limit}");
            Problem::new(Code::TooLarge, detail)
        })
    }

    /// [Runs](Self::run) `job`, and replies with its value as JSON.
    pub(super) async fn answer<T: Serialize>(
        &self,
        ticket: Ticket,
        job: impl Fn(&Solver, &mut Budget) -> Result<T, Problem> + Send + Sync + 'static,
    ) -> Result<Reply, Problem> {
        let outcome = self.run(ticket, move |solver, budget, output| {
            output.write_json(&job(solver, budget)?, budget)
        });
        outcome.await.map(|(reply, ())| reply)
    }

    /// Most calls are cheap, so `job` is first tried right here on a small budget. If that runs out
    /// it starts again on a worker, and once more if its answer outgrows the memory taken for it.
    /// So a job must have no side effects. Dropping the future stops it, waiting or running.
    pub(super) async fn run<T, F>(&self, ticket: Ticket, job: F) -> Result<(Reply, T), Problem>
    where
        T: Send + 'static,
        F: Fn(&Solver, &mut Budget, &mut Output) -> Result<T, Problem> + Send + Sync + 'static,
    {
        let (mut budget, most) = (Budget::of(QUICK_STEPS), self.answers.limit());
        let mut output = Output::up_to(most);
        let outcome = job(&self.solver, &mut budget, &mut output);
        // The budget is asked, and not the outcome: a job may have dropped the budget's error and
        // gone on to a wrong answer or to another error.
        if !budget.is_overspent() {
            return outcome.map(|value| (Reply(output, None), value));
        }
        drop((outcome, output));

        let likely = (LIKELY_GROWTH * ticket.body_bytes).clamp(LIKELY_ANSWER_BYTES, most);
        let (job, mut room) = (Arc::new(job), likely.next_multiple_of(CHUNK_BYTES));
        let mut deadline = ticket.deadline;
        loop {
            let (reply, outcome) = self.on_worker(&job, room, &mut deadline).await?;
            if room == most || !reply.0.is_full() {
                return outcome.map(|value| (reply, value));
            }
            room = most;
        }
    }

    /// Runs `job` once, with `room` bytes for its answer. Only waits count towards `deadline`, so
    /// that moves on by as long as the work takes.
    async fn on_worker<T, F>(
        &self,
        job: &Arc<F>,
        room: usize,
        deadline: &mut Instant,
    ) -> Result<(Reply, Result<T, Problem>), Problem>
    where
        T: Send + 'static,
        F: Fn(&Solver, &mut Budget, &mut Output) -> Result<T, Problem> + Send + Sync + 'static,
    {
        // Memory comes first, so that no worker stands idle while a slow reader holds it.
        let (_, pool) = self
            .answers
            .fitting(room)
            .expect("the room is within the limit");
        let mut memory = pool.take(room, *deadline).await?;
        let worker = self.workers.take(1, *deadline).await?;
        let began = Instant::now();

        let (job, solver, waiter) = (Arc::clone(job), Arc::clone(&self.solver), Arc::new(()));
        let mut budget = Budget::of(MAX_STEPS).while_alive(Arc::downgrade(&waiter));
        let work = task::spawn_blocking(move || {
            let (_worker, mut output) = (worker, Output::up_to(room));
            let outcome = job(&solver, &mut budget, &mut output);
            // A large answer keeps as much of the permit as it needs.
            let kept = Some(output.len().min(room)).filter(|&bytes| bytes > SMALL);
            let permit = kept.and_then(|bytes| memory.split(bytes));
            (Reply(output, permit), outcome)
        });
        let done = work.await;
        *deadline += began.elapsed();
        // A task is cancelled only when the server stops.
        done.map_err(|error| match error.try_into_panic() {
            Ok(cause) => panic::resume_unwind(cause),
            Err(_cancelled) => overloaded(),
        })
    }
}

/// Divides `bytes` between as many workers as leave room for the largest answer, and the answers.
fn share_out(bytes: usize, worker_bytes: usize, max_answer: usize) -> (Pool, Pools) {
    let rest = bytes - SMALL_ANSWERS.1;
    let workers = ((rest - max_answer) / worker_bytes).min(MAX_WORKERS);
    let large_answers = (max_answer, rest - workers * worker_bytes);
    (
        Pool::of(workers),
        Pools::of(&[SMALL_ANSWERS, large_answers]),
    )
}

#[cfg(test)]
mod tests {
    use std::sync::Once;

    use super::*;
    use crate::Puzzle;

    fn lane(timeout: Duration) -> Lane {
        let solver = Arc::new(Solver::new(Puzzle::magic_squares()).unwrap());
        let solved = IntCounter::new("unused", "Unused.").unwrap();
        Lane::single_calls(solver, timeout, solved)
    }

    async fn answered(
        job: impl Fn(&Solver, &mut Budget) -> Result<String, Problem> + Send + Sync + 'static,
    ) -> Result<usize, Code> {
        let lane = lane(Duration::from_secs(30));
        let reply = lane.answer(lane.ticket(), job).await;
        reply.map(|reply| reply.0.len()).map_err(|fault| fault.code)
    }

    /// With no tree, a search may take the most memory, and single calls have only 20 KB to spare.
    #[test]
    fn the_largest_searches_leave_each_lane_a_worker() {
        let solver = Arc::new(Solver::new(Puzzle::built_in("8-puzzle").unwrap()).unwrap());
        let solved = IntCounter::new("unused", "Unused.").unwrap();
        for new in [Lane::single_calls, Lane::batches] {
            assert!(
                new(solver.clone(), Duration::ZERO, solved.clone())
                    .workers
                    .has(1)
            );
        }
    }

    #[tokio::test]
    async fn a_job_that_drops_the_budgets_error_never_gives_its_answer() {
        for (steps, expected) in [
            (QUICK_STEPS + 1, Ok(6)),
            (MAX_STEPS + 1, Err(Code::TooLarge)),
        ] {
            let careless = move |_: &_, budget: &mut Budget| {
                Ok(budget.spend(steps).map_or("wrong", |()| "true").into())
            };
            assert_eq!(answered(careless).await, expected);
        }
    }

    #[tokio::test]
    async fn the_first_runs_work_leaves_the_second_its_time_to_wait() {
        let timeout = Duration::from_secs(2);
        let (lane, first_run) = (lane(timeout), Once::new());
        let call = lane.answer(lane.ticket(), move |_, budget| {
            budget.spend(QUICK_STEPS + 1)?;
            first_run.call_once(|| std::thread::sleep(timeout));
            Ok("A".repeat(MIB))
        });
        // This takes every worker between the two runs.
        let others = async {
            let much_later = Instant::now() + 100 * timeout;
            let _workers = lane.workers.take(MAX_WORKERS, much_later).await.unwrap();
            tokio::time::sleep(Duration::from_millis(20)).await;
        };
        let (reply, ()) = tokio::join!(biased; call, others);
        assert_eq!(reply.unwrap().0.len(), MIB + 2);
    }

    #[tokio::test]
    async fn an_answer_that_outgrows_its_room_gets_the_most_there_is() {
        for (bytes, expected) in [(MIB, Ok(MIB + 2)), (5 * MIB, Err(Code::TooLarge))] {
            assert_eq!(answered(move |_, _| Ok("A".repeat(bytes))).await, expected);
        }
    }
}
