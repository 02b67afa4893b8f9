//! The bound on the bytes held for clients: bodies on their way in, and answers on their way out.

use std::{sync::Arc, time::Duration};

use axum::body::Bytes;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::timeout,
};

use crate::wire::problem::{Code, Problem};

/// Up to this size, a body or an answer is part of its connection's cost and needs no room.
const SMALL: usize = 16 << 10;
/// So that a few large bodies cannot take all the room that ordinary ones use.
const LARGEST_ARRIVING: usize = 2 << 20;

/// Three allowances, in bytes. They are apart so that no holder waits for one like itself.
pub(super) struct Memory {
    pub(super) largest_body: usize,
    /// For what has arrived of a body, so that a slow or stalled client holds only what it sent.
    arriving: Arc<Semaphore>,
    /// For a whole body that found no room there. These wait in order, and can always finish.
    waiting: Arc<Semaphore>,
    answers: Arc<Semaphore>,
}

/// Bytes that keep their room until they are dropped.
#[derive(Default)]
pub(super) struct Held {
    bytes: Vec<u8>,
    room: Option<OwnedSemaphorePermit>,
}

impl Memory {
    /// A body has room for the puzzle's longest solution, beside the boards that it solves.
    pub(super) fn for_single_calls(solution_bytes: usize) -> Self {
        Self {
            largest_body: (solution_bytes.next_multiple_of(1 << 10) + (4 << 10)).max(64 << 10),
            arriving: mebibytes(8),
            waiting: mebibytes(8),
            answers: mebibytes(48),
        }
    }

    pub(super) fn for_batches() -> Self {
        Self {
            largest_body: 16 << 20,
            arriving: mebibytes(24),
            waiting: mebibytes(48),
            answers: mebibytes(64),
        }
    }

    /// Adds `data` to a body of at most `most` bytes, unless it has to wait for room.
    pub(super) fn try_append(&self, body: &mut Held, data: &[u8], most: usize) -> bool {
        let length = body.bytes.len() + data.len();
        if length > body.bytes.capacity() {
            let capacity = (2 * length).min(most).min(LARGEST_ARRIVING);
            if capacity < length {
                return false;
            }
            if capacity > SMALL {
                let Some(room) = take(&self.arriving, capacity) else {
                    return false;
                };
                body.room = Some(room);
            }
            body.bytes.reserve_exact(capacity - body.bytes.len());
        }
        body.bytes.extend_from_slice(data);
        true
    }

    /// Waits for room for all `most` bytes of a body.
    pub(super) async fn reserve(
        &self,
        body: &mut Held,
        most: usize,
        patience: Duration,
    ) -> Result<(), Problem> {
        let room = Arc::clone(&self.waiting).acquire_many_owned(most as u32);
        let Ok(Ok(room)) = timeout(patience, room).await else {
            return Err(overloaded("too many large bodies are arriving"));
        };
        body.room = Some(room);
        body.bytes.reserve_exact(most - body.bytes.len());
        Ok(())
    }

    /// An answer cannot wait for room, as it is in memory already.
    pub(super) fn hold_answer(&self, mut bytes: Vec<u8>) -> Result<Bytes, Problem> {
        if bytes.len() <= SMALL {
            return Ok(bytes.into());
        }
        bytes.shrink_to_fit();
        match take(&self.answers, bytes.len()) {
            None => Err(overloaded("too many large answers are still unread")),
            room => Ok(Bytes::from_owner(Held { bytes, room })),
        }
    }
}

fn mebibytes(count: usize) -> Arc<Semaphore> {
    Arc::new(Semaphore::new(count << 20))
}

fn take(allowance: &Arc<Semaphore>, bytes: usize) -> Option<OwnedSemaphorePermit> {
    Arc::clone(allowance)
        .try_acquire_many_owned(bytes as u32)
        .ok()
}

pub(super) fn overloaded(cause: &str) -> Problem {
    Problem::new(Code::Overloaded, format!("{cause}: send this again later"))
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
