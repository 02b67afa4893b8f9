//! The open connections: how many there may be, and which one leaves to make room.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use prometheus::{IntCounter, IntGauge, Registry};
use slab::Slab;
use tokio::{
    sync::{Notify, watch},
    time::{Instant, timeout},
};

use crate::metrics::register;

/// A connection that is asked to leave stays until it has been quiet for this long, since its next
/// request may be on its way.
pub(super) const GRACE: Duration = Duration::from_millis(100);
const WARNING_INTERVAL: Duration = Duration::from_secs(60);

pub(crate) struct Roster {
    seats: watch::Sender<Slab<Arc<Seat>>>,
    most: usize,
    pub(super) shutting_down: Arc<AtomicBool>,
    open: IntGauge,
    limit_reached: IntCounter,
    last_warning: Mutex<Option<Instant>>,
}

/// What a connection shows of itself.
pub(super) struct Seat {
    opened: Instant,
    /// Milliseconds from `opened` until it last had something to do.
    last_active: AtomicU64,
    /// A request has begun, and its answer is not ready.
    pub(super) answering: AtomicBool,
    /// An answer is waiting for the client to read on.
    pub(super) blocked: AtomicBool,
    pub(super) leaving: AtomicBool,
    pub(super) asked_to_leave: Notify,
}

impl Seat {
    pub(super) fn last_active(&self) -> Instant {
        self.opened + Duration::from_millis(self.last_active.load(Relaxed))
    }

    pub(super) fn mark_active(&self) {
        self.last_active
            .store(self.opened.elapsed().as_millis() as u64, Relaxed);
    }

    fn is_idle(&self) -> bool {
        ![&self.answering, &self.blocked, &self.leaving]
            .iter()
            .any(|flag| flag.load(Relaxed))
    }

    fn ask_to_leave(&self) {
        self.leaving.store(true, Relaxed);
        self.asked_to_leave.notify_one();
    }
}

/// A connection's place on the roster, until it is dropped.
pub(super) struct Place {
    pub(super) roster: Arc<Roster>,
    pub(super) seat: Arc<Seat>,
    key: usize,
}

impl Drop for Place {
    fn drop(&mut self) {
        self.roster.open.dec();
        self.roster
            .seats
            .send_modify(|seats| drop(seats.remove(self.key)));
    }
}

impl Roster {
    /// The server sets `shutting_down` when it gets a signal.
    pub(crate) fn new(most: usize, shutting_down: Arc<AtomicBool>, registry: &Registry) -> Self {
        let open = IntGauge::new("msquare_open_connections", "Connections being served.");
        let limit_reached = IntCounter::new(
            "msquare_connection_limit_reached_total",
            "Connections that arrived while the limit on connections was reached.",
        );
        Self {
            seats: watch::Sender::default(),
            most,
            shutting_down,
            open: register(registry, open),
            limit_reached: register(registry, limit_reached),
            last_warning: Mutex::default(),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.seats.borrow().len()
    }

    /// Seats a new connection. At the limit it takes the place of the one that has been idle for
    /// longest, and waits if none is idle.
    pub(super) async fn admit(self: &Arc<Self>) -> Place {
        if self.count() >= self.most {
            self.report_limit();
        }
        while self.count() >= self.most {
            self.dismiss_longest_idle();
            timeout(2 * GRACE, self.fewer_than(self.most)).await.ok();
        }
        let seat = Arc::new(Seat {
            opened: Instant::now(),
            last_active: AtomicU64::default(),
            answering: AtomicBool::default(),
            blocked: AtomicBool::default(),
            leaving: AtomicBool::default(),
            asked_to_leave: Notify::new(),
        });
        let mut key = 0;
        self.seats
            .send_modify(|seats| key = seats.insert(Arc::clone(&seat)));
        self.open.inc();
        let roster = Arc::clone(self);
        Place { roster, seat, key }
    }

    /// Asks every connection to leave, and waits until all have.
    pub(super) async fn drain(&self) {
        self.seats
            .borrow()
            .iter()
            .for_each(|(_, seat)| seat.ask_to_leave());
        self.fewer_than(1).await;
    }

    fn dismiss_longest_idle(&self) {
        let seats = self.seats.borrow();
        let idle = seats
            .iter()
            .map(|(_, seat)| seat)
            .filter(|seat| seat.is_idle());
        if let Some(seat) = idle.min_by_key(|seat| seat.last_active()) {
            seat.ask_to_leave();
        }
    }

    async fn fewer_than(&self, count: usize) {
        self.seats
            .subscribe()
            .wait_for(|seats| seats.len() < count)
            .await
            .ok();
    }

    fn report_limit(&self) {
        self.limit_reached.inc();
        if let Ok(mut last) = self.last_warning.lock()
            && last.is_none_or(|last| last.elapsed() >= WARNING_INTERVAL)
        {
            *last = Some(Instant::now());
            tracing::warn!(max_connections = self.most, "at the limit on connections");
        }
    }
}
