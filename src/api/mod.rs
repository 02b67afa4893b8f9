//! The HTTP interface: routes, wire types and errors. Nothing here knows of sockets.

mod app;
mod extract;
mod metrics;
mod openapi;
mod playground;
mod problem;
mod reference;
mod routes;
mod wire;

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

pub(crate) use app::App;
use axum::{Router, extract::Request, http::HeaderValue};
pub(crate) use metrics::Metrics;

use crate::solver::Solver;

pub(crate) const DEFAULT_REQUEST_TIMEOUT: &str = "30s";

/// All routes of the service for `solver`, with the default limits, to serve or nest as you like.
/// Limits on connections are left to the server that runs it.
///
/// ```
/// # let solver = msquare::Solver::new(msquare::Puzzle::magic_squares())?;
/// let app: axum::Router = axum::Router::new().nest("/msquare", msquare::router(solver.into()));
/// # Ok::<(), msquare::BuildError>(())
/// ```
pub fn router(solver: Arc<Solver>) -> Router {
    let app = Arc::new(App::new(solver, Metrics::new(|| 0), Settings::default()));
    Router::new().fallback(move |request: Request| async move { app.respond(request).await })
}

pub(crate) struct Settings {
    pub(crate) request_timeout: Duration,
    pub(crate) access_log: bool,
    pub(crate) cors_origins: Vec<HeaderValue>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            request_timeout: humantime::parse_duration(DEFAULT_REQUEST_TIMEOUT)
                .expect("the default is a duration"),
            access_log: false,
            cors_origins: Vec::new(),
        }
    }
}

/// What every handler shares.
pub(crate) struct Shared {
    solver: Arc<Solver>,
    settings: Settings,
    pub(crate) metrics: Metrics,
    batches: routes::BatchLimits,
    shutting_down: AtomicBool,
    description: OnceLock<openapi::Description>,
}

impl Shared {
    fn new(solver: Arc<Solver>, metrics: Metrics, settings: Settings) -> Self {
        Self {
            solver,
            settings,
            metrics,
            batches: routes::BatchLimits::default(),
            shutting_down: AtomicBool::new(false),
            description: OnceLock::new(),
        }
    }

    /// Fails `/readyz`, and asks each client to reconnect, while all other answers go on.
    pub(crate) fn begin_shutdown(&self) {
        self.shutting_down.store(true, Ordering::Relaxed);
    }

    fn is_shutting_down(&self) -> bool {
        self.shutting_down.load(Ordering::Relaxed)
    }
}
