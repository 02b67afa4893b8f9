//! Gives each request its id, its metrics and its log lines.

use std::{
    pin::Pin,
    sync::Arc,
    task::{Context, Poll, ready},
    time::Instant,
};

use axum::{
    extract::{MatchedPath, Request},
    http::{HeaderValue, Method, Response, Uri},
};
use pin_project_lite::pin_project;
use prometheus::{HistogramOpts, HistogramVec, IntCounterVec, Opts};
use tower::{Layer, Service};

use super::request_id::{REQUEST_ID, TRACEPARENT, request_id, trace_id};
use crate::{api::settings::Settings, metrics::register, text::clip};

const LATENCY_BUCKETS: [f64; 15] = [
    1e-6, 2.5e-6, 5e-6, 1e-5, 2.5e-5, 5e-5, 1e-4, 2.5e-4, 1e-3, 5e-3, 0.025, 0.1, 1.0, 10.0, 60.0,
];
const LONGEST_LOGGED_PATH: usize = 200;

/// The cause of a 500, as an extension of its response: for the log, and not for the caller.
#[derive(Clone)]
pub(super) struct Failure(pub(super) String);

struct Observer {
    requests: IntCounterVec,
    latency: HistogramVec,
    access_log: bool,
}

/// What is noted of a request before the route takes it.
struct Arrival {
    began: Instant,
    id: HeaderValue,
    route: Option<MatchedPath>,
    traceparent: Option<HeaderValue>,
    logged: Option<Box<(Method, Uri)>>,
}

impl Observer {
    fn new(settings: &Settings) -> Self {
        let requests = Opts::new("msquare_http_requests_total", "Requests answered.");
        let latency = HistogramOpts::new(
            "msquare_http_request_duration_seconds",
            "Time from a request's head to its answer being ready.",
        );
        let latency = HistogramVec::new(latency.buckets(LATENCY_BUCKETS.into()), &["route"]);
        Self {
            requests: register(
                &settings.registry,
                IntCounterVec::new(requests, &["route", "status"]),
            ),
            latency: register(&settings.registry, latency),
            access_log: settings.access_log,
        }
    }

    fn record<B>(&self, arrival: Arrival, response: &mut Response<B>) {
        let (status, elapsed) = (response.status(), arrival.began.elapsed());
        // A label is always the server's own text, never a caller's.
        let route = arrival
            .route
            .as_ref()
            .map_or("unmatched", MatchedPath::as_str);
        self.requests
            .with_label_values(&[route, status.as_str()])
            .inc();
        self.latency
            .with_label_values(&[route])
            .observe(elapsed.as_secs_f64());

        let request_id = || arrival.id.to_str().unwrap_or_default();
        let trace_id = || arrival.traceparent.as_ref().and_then(trace_id);
        if let Some(Failure(cause)) = response.extensions().get() {
            tracing::error!(
                request_id = request_id(),
                trace_id = trace_id(),
                route,
                cause,
                "failed"
            );
        }
        if let Some((method, uri)) = arrival.logged.as_deref() {
            tracing::info!(
                target: "msquare::access",
                request_id = request_id(),
                trace_id = trace_id(),
                method = clip(method.as_str(), 16),
                path = clip(uri.path(), LONGEST_LOGGED_PATH),
                status = status.as_u16(),
                duration_us = elapsed.as_micros() as u64,
                "request"
            );
        }
        response.headers_mut().insert(REQUEST_ID, arrival.id);
    }
}

#[derive(Clone)]
pub(super) struct ObserveLayer(Arc<Observer>);

impl ObserveLayer {
    pub(super) fn new(settings: &Settings) -> Self {
        Self(Arc::new(Observer::new(settings)))
    }
}

impl<S> Layer<S> for ObserveLayer {
    type Service = Observe<S>;

    fn layer(&self, inner: S) -> Observe<S> {
        let observer = Arc::clone(&self.0);
        Observe { inner, observer }
    }
}

/// A service of its own, because `from_fn` would box and clone more for every request.
#[derive(Clone)]
pub(super) struct Observe<S> {
    inner: S,
    observer: Arc<Observer>,
}

impl<B, S: Service<Request, Response = Response<B>>> Service<Request> for Observe<S> {
    type Response = S::Response;
    type Error = S::Error;
    type Future = Observed<S::Future>;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), S::Error>> {
        self.inner.poll_ready(context)
    }

    fn call(&mut self, request: Request) -> Self::Future {
        let to_log = || Box::new((request.method().clone(), request.uri().clone()));
        let arrival = Arrival {
            began: Instant::now(),
            id: request_id(request.headers()),
            route: request.extensions().get().cloned(),
            traceparent: request.headers().get(TRACEPARENT).cloned(),
            logged: self.observer.access_log.then(to_log),
        };
        Observed {
            response: self.inner.call(request),
            arrival: Some(arrival),
            observer: Arc::clone(&self.observer),
        }
    }
}

pin_project! {
    pub(super) struct Observed<F> {
        #[pin]
        response: F,
        arrival: Option<Arrival>,
        observer: Arc<Observer>,
    }
}

impl<B, E, F: Future<Output = Result<Response<B>, E>>> Future for Observed<F> {
    type Output = F::Output;

    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<F::Output> {
        let this = self.project();
        let mut response = ready!(this.response.poll(context))?;
        if let Some(arrival) = this.arrival.take() {
            this.observer.record(arrival, &mut response);
        }
        Poll::Ready(Ok(response))
    }
}
