//! Prometheus metrics. Every label's value is the server's own, never a caller's text.

use std::{sync::Arc, time::Duration};

use axum::{extract::State, http::StatusCode, response::Response};
use prometheus::{
    Gauge, HistogramOpts, HistogramVec, IntCounter, IntCounterVec, IntGauge, Opts, Registry,
    TextEncoder, core::Collector,
};

use super::{Shared, problem::Problem, wire::respond};

const LATENCY_BUCKETS: [f64; 15] = [
    1e-6, 2.5e-6, 5e-6, 1e-5, 2.5e-5, 5e-5, 1e-4, 2.5e-4, 1e-3, 5e-3, 0.025, 0.1, 1.0, 10.0, 60.0,
];

pub(crate) struct Metrics {
    registry: Registry,
    requests: IntCounterVec,
    latency: HistogramVec,
    pub(super) boards_solved: IntCounter,
    pub(crate) open_connections: IntGauge,
    pub(crate) tree_build_seconds: Gauge,
    dropped_log_lines: Box<dyn Fn() -> usize + Send + Sync>,
}

impl Metrics {
    pub(crate) fn new(dropped_log_lines: impl Fn() -> usize + Send + Sync + 'static) -> Self {
        let registry = Registry::new();
        let build = Opts::new(
            "msquare_build_info",
            "Always 1, with the version as a label.",
        )
        .const_label("version", env!("CARGO_PKG_VERSION"));
        register(&registry, IntGauge::with_opts(build)).set(1);
        let requests = Opts::new("msquare_http_requests_total", "Requests answered.");
        let latency = HistogramOpts::new(
            "msquare_http_request_duration_seconds",
            "Time from a request's head to its answer being ready.",
        );
        let latency = HistogramVec::new(latency.buckets(LATENCY_BUCKETS.into()), &["route"]);
        let solved = IntCounter::new(
            "msquare_boards_solved_total",
            "Boards solved by /solve and /solve/batch.",
        );
        let open = IntGauge::new("msquare_open_connections", "Connections being served.");
        let tree = Gauge::new("msquare_tree_build_seconds", "Time that the search took.");
        Self {
            requests: register(
                &registry,
                IntCounterVec::new(requests, &["route", "status"]),
            ),
            latency: register(&registry, latency),
            boards_solved: register(&registry, solved),
            open_connections: register(&registry, open),
            tree_build_seconds: register(&registry, tree),
            dropped_log_lines: Box::new(dropped_log_lines),
            registry,
        }
    }

    pub(super) fn record(&self, route: &str, status: StatusCode, elapsed: Duration) {
        (self.requests.with_label_values(&[route, status.as_str()])).inc();
        (self.latency.with_label_values(&[route])).observe(elapsed.as_secs_f64());
    }

    fn render(&self) -> prometheus::Result<String> {
        // The log writer keeps this count itself.
        let dropped = IntCounter::new(
            "msquare_log_lines_dropped_total",
            "Log lines lost because standard output was not being read fast enough.",
        )?;
        dropped.inc_by((self.dropped_log_lines)() as u64);
        TextEncoder.encode_to_string(&[self.registry.gather(), dropped.collect()].concat())
    }
}

fn register<M: Collector + Clone + 'static>(registry: &Registry, made: prometheus::Result<M>) -> M {
    made.and_then(|metric| registry.register(Box::new(metric.clone())).map(|()| metric))
        .expect("metric names are valid and distinct")
}

/// Prometheus metrics
#[utoipa::path(
    get, path = "/metrics", tag = "operations",
    responses((status = OK, description = "The Prometheus text format.", body = String)),
)]
pub(super) async fn metrics(State(shared): State<Arc<Shared>>) -> Result<Response, Problem> {
    let text = shared.metrics.render().map_err(|_| Problem::internal())?;
    Ok(respond(prometheus::TEXT_FORMAT, text))
}
