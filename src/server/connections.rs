//! The open connections: how many there may be, and which one is closed for a newcomer.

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

/// A connection that is asked to close stays open until it has been quiet for this long, since its
/// next request may be on its way.
pub(super) const GRACE: Duration = Duration::from_millis(100);
const WARNING_INTERVAL: Duration = Duration::from_secs(60);

pub(crate) struct Connections {
    states: watch::Sender<Slab<Arc<State>>>,
    limit: usize,
    pub(super) shutting_down: Arc<AtomicBool>,
    open: IntGauge,
    limit_reached: IntCounter,
    last_warning: Mutex<Option<Instant>>,
}

/// What one connection is doing.
pub(super) struct State {
    opened: Instant,
    /// Milliseconds from `opened` until it last had something to do.
    last_active: AtomicU64,
    /// A request has begun, and its answer is not ready.
    pub(super) answering: AtomicBool,
    /// An answer is waiting for the client to read on.
    pub(super) blocked: AtomicBool,
    pub(super) closing: AtomicBool,
    pub(super) asked_to_close: Notify,
}

impl State {
    pub(super) fn last_active(&self) -> Instant {
        self.opened + Duration::from_millis(self.last_active.load(Relaxed))
    }

    pub(super) fn mark_active(&self) {
        self.last_active
            .store(self.opened.elapsed().as_millis() as u64, Relaxed);
    }

    pub(super) fn is_busy(&self) -> bool {
        self.answering.load(Relaxed) || self.blocked.load(Relaxed)
    }

    fn ask_to_close(&self) {
        self.closing.store(true, Relaxed);
        self.asked_to_close.notify_one();
    }
}

/// A connection counts as open until this is dropped.
pub(super) struct Admission {
    pub(super) connections: Arc<Connections>,
    pub(super) state: Arc<State>,
    key: usize,
}

impl Drop for Admission {
    fn drop(&mut self) {
        self.connections.open.dec();
        self.connections
            .states
            .send_modify(|states| drop(states.remove(self.key)));
    }
}

impl Connections {
    /// The server sets `shutting_down` when it gets a signal.
    pub(crate) fn new(limit: usize, shutting_down: Arc<AtomicBool>, registry: &Registry) -> Self {
        let open = IntGauge::new("msquare_open_connections", "Connections being served.");
        let limit_reached = IntCounter::new(
            "msquare_connection_limit_reached_total",
            "Connections that arrived while the limit on connections was reached.",
        );
        Self {
            states: watch::Sender::default(),
            limit,
            shutting_down,
            open: register(registry, open),
            limit_reached: register(registry, limit_reached),
            last_warning: Mutex::default(),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.states.borrow().len()
    }

    /// Admits a new connection. At the limit it takes the place of the one that has been idle for
    /// longest, and waits if none is idle.
    pub(super) async fn admit(self: &Arc<Self>) -> Admission {
        if self.count() >= self.limit {
            self.report_limit();
        }
        while self.count() >= self.limit {
            self.close_longest_idle();
            timeout(2 * GRACE, self.fewer_than(self.limit)).await.ok();
        }
        let state = Arc::new(State {
            opened: Instant::now(),
            last_active: AtomicU64::default(),
            answering: AtomicBool::default(),
            blocked: AtomicBool::default(),
            closing: AtomicBool::default(),
            asked_to_close: Notify::new(),
        });
        let mut key = 0;
        self.states
            .send_modify(|states| key = states.insert(Arc::clone(&state)));
        self.open.inc();
        let connections = Arc::clone(self);
        Admission {
            connections,
            state,
            key,
        }
    }

    /// Asks every connection to close, and waits until all have.
    pub(super) async fn drain(&self) {
        self.states
            .borrow()
            .iter()
            .for_each(|(_, state)| state.ask_to_close());
        self.fewer_than(1).await;
    }

    fn close_longest_idle(&self) {
        let states = self.states.borrow();
        let idle = states
            .iter()
            .map(|(_, state)| state)
            .filter(|state| !state.is_busy() && !state.closing.load(Relaxed));
        if let Some(state) = idle.min_by_key(|state| state.last_active()) {
            state.ask_to_close();
        }
    }

    async fn fewer_than(&self, count: usize) {
        self.states
            .subscribe()
            .wait_for(|states| states.len() < count)
            .await
            .ok();
    }

    fn report_limit(&self) {
        self.limit_reached.inc();
        if let Ok(mut last) = self.last_warning.lock()
            && last.is_none_or(|last| last.elapsed() >= WARNING_INTERVAL)
        {
            *last = Some(Instant::now());
            tracing::warn!(max_connections = self.limit, "at the limit on connections");
        }
    }
}
