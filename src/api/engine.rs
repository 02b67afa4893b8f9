//! What the question routes share, and where their work runs.

use std::{
    marker::PhantomData,
    panic,
    sync::{Arc, OnceLock},
    time::Duration,
};

use axum::body::Bytes;
use prometheus::IntCounter;
use serde::Serialize;
use tokio::{sync::Semaphore, task, time::timeout};

use super::{
    Settings,
    memory::{Memory, overloaded},
    response::{Json, to_json},
};
use crate::{
    metrics::register,
    solver::{Budget, Solver},
    wire::problem::Problem,
};

/// What a call may do on a connection's thread, which is some tens of microseconds.
const QUICK_STEPS: usize = 2_000;
/// What it may do at all.
const MOST_STEPS: usize = 500_000_000;
/// For each engine. A worker holds its answer several times over, so this is in the memory bound.
const WORKERS: usize = 2;

/// Single calls have one engine and batches another, so that neither kind waits for the other.
pub(super) struct Engine {
    pub(super) solver: Arc<Solver>,
    pub(super) memory: Memory,
    pub(super) request_timeout: Duration,
    pub(super) boards_solved: IntCounter,
    /// Written on first use, so that start-up does not wait for it.
    pub(super) puzzle_json: OnceLock<Bytes>,
    workers: Arc<Semaphore>,
}

impl Engine {
    pub(super) fn new(solver: Arc<Solver>, settings: &Settings) -> Self {
        let help = "Boards solved by /solve and /solve/batch.";
        let solved = IntCounter::new("msquare_boards_solved_total", help);
        Self {
            memory: Memory::for_single_calls(solver.longest_solution_bytes()),
            solver,
            request_timeout: settings.request_timeout,
            boards_solved: register(&settings.registry, solved),
            puzzle_json: OnceLock::new(),
            workers: Arc::new(Semaphore::new(WORKERS)),
        }
    }

    /// The same solver, with workers and memory of its own.
    pub(super) fn for_batches(&self) -> Self {
        Self {
            solver: Arc::clone(&self.solver),
            memory: Memory::for_batches(),
            request_timeout: self.request_timeout,
            boards_solved: self.boards_solved.clone(),
            puzzle_json: OnceLock::new(),
            workers: Arc::new(Semaphore::new(WORKERS)),
        }
    }

    /// Tries `job` right here on a small budget and, if that runs out, again on a worker.
    /// Dropping the future takes the job out of the queue, or stops it.
    pub(super) async fn answer<T, F>(self: Arc<Self>, job: F) -> Result<Json<T>, Problem>
    where
        T: Serialize + Send + 'static,
        F: Fn(&Self, &mut Budget) -> Result<T, Problem> + Send + 'static,
    {
        let mut quick = Budget::of(QUICK_STEPS);
        match job(&self, &mut quick) {
            Err(_) if quick.is_overspent() => {}
            outcome => return self.write(outcome?),
        }
        let turn = timeout(
            self.request_timeout,
            Arc::clone(&self.workers).acquire_owned(),
        );
        // Boxed, or every cheap call would carry this wait around.
        let turn = Box::pin(turn).await;
        let turn = turn.map_err(|_| overloaded("too many costly questions are waiting"))?;
        let waiter = Arc::new(());
        let mut budget = Budget::of(MOST_STEPS).while_alive(Arc::downgrade(&waiter));
        let work = task::spawn_blocking(move || {
            let _turn = turn;
            let outcome = job(&self, &mut budget);
            drop(job);
            self.write(outcome?)
        });
        match work.await.map_err(task::JoinError::try_into_panic) {
            Ok(outcome) => outcome,
            Err(Ok(cause)) => panic::resume_unwind(cause),
            Err(Err(_cancelled)) => Err(overloaded("the server is stopping")),
        }
    }

    fn write<T: Serialize>(&self, answer: T) -> Result<Json<T>, Problem> {
        let json = to_json(&answer);
        drop(answer);
        Ok(Json(self.memory.hold_answer(json)?, PhantomData))
    }
}
