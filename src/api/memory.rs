//! The bound on the memory held for clients. Each pool hands out permits that count bytes.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time,
};

use crate::wire::problem::{Code, Problem};

pub(super) const KIB: usize = 1 << 10;
pub(super) const MIB: usize = 1 << 20;
/// Up to this size, a body or an answer is part of its connection's cost and needs no permit.
pub(super) const SMALL: usize = 16 * KIB;

/// It goes back to its pool when it is dropped.
pub(super) type Permit = OwnedSemaphorePermit;

pub(super) struct Pool(Arc<Semaphore>);

impl Pool {
    pub(super) fn of(size: usize) -> Self {
        Self(Arc::new(Semaphore::new(size)))
    }

    /// Callers are served in order, and one that has waited for `timeout` is refused.
    pub(super) async fn take(&self, amount: usize, timeout: Duration) -> Result<Permit, Problem> {
        let permit = Arc::clone(&self.0).acquire_many_owned(amount as u32);
        // It is boxed, or every call that never waits would carry the timer around.
        match Box::pin(time::timeout(timeout, permit)).await {
            Ok(Ok(permit)) => Ok(permit),
            _ => Err(overloaded("too many large or costly calls are waiting")),
        }
    }
}

pub(super) fn overloaded(cause: &str) -> Problem {
    Problem::new(Code::Overloaded, format!("{cause}: send this again later"))
}
