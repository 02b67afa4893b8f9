//! The bound on the memory held for clients. Each pool hands out permits that count bytes.

use std::sync::Arc;

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, timeout_at},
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

    /// Callers are served in order, and one that is still waiting at its `deadline` is refused.
    pub(super) async fn take(&self, amount: usize, deadline: Instant) -> Result<Permit, Problem> {
        let permit = Arc::clone(&self.0).acquire_many_owned(amount as u32);
        // It is boxed, or every call that never waits would carry the timer around.
        match Box::pin(timeout_at(deadline, permit)).await {
            Ok(Ok(permit)) => Ok(permit),
            _ => Err(overloaded()),
        }
    }

    pub(super) fn has(&self, amount: usize) -> bool {
        self.0.available_permits() >= amount
    }
}

/// Pools with rising size limits. A body or an answer takes the first whose limit it meets, so a
/// client that stalls delays only calls of about its own size.
pub(super) struct Pools(Vec<(usize, Pool)>);

impl Pools {
    /// Each pair is a size limit, and the size of its pool.
    pub(super) fn of(sizes: &[(usize, usize)]) -> Self {
        let pool = |&(limit, size)| (limit, Pool::of(size));
        Self(sizes.iter().map(pool).collect())
    }

    /// The first pool that takes so many bytes, with its size limit.
    pub(super) fn fitting(&self, bytes: usize) -> Option<&(usize, Pool)> {
        self.0.iter().find(|(limit, _)| bytes <= *limit)
    }

    pub(super) fn limit(&self) -> usize {
        self.0[self.0.len() - 1].0
    }
}

pub(super) fn overloaded() -> Problem {
    let detail = "too many large or costly calls are waiting: send this again later";
    Problem::new(Code::Overloaded, detail)
}
