//! The router with all that surrounds each request: its id, metrics, access log, CORS and panics.
//!
//! Only CORS, when asked for, is a `Router::layer`, as each costs every request a boxed clone.

use std::{
    panic::AssertUnwindSafe,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Router,
    extract::{FromRequest, Request, State},
    http::{HeaderName, HeaderValue, Method, Uri, header},
    response::{IntoResponse, Response},
};
use futures_util::FutureExt;
use tower::ServiceExt;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::{
    Metrics, Settings, Shared,
    extract::Posted,
    playground,
    problem::{Code, Problem},
    reference, routes,
};
use crate::{
    solver::Solver,
    text::{clip, excerpt},
};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const LONGEST_REQUEST_ID: usize = 128;
const LONGEST_LOGGED_PATH: usize = 200;

pub(crate) struct App {
    pub(crate) shared: Arc<Shared>,
    router: Router,
    /// Every route's template, for the metrics' label.
    templates: Vec<String>,
}

impl App {
    pub(crate) fn new(solver: Arc<Solver>, metrics: Metrics, settings: Settings) -> Self {
        let shared = Arc::new(Shared::new(solver, metrics, settings));
        let (mut router, description) = routes::documented().split_for_parts();
        let mut templates: Vec<_> = description.paths.paths.into_keys().collect();
        for (template, page) in playground::routes().into_iter().chain(reference::routes()) {
            router = router.route(template, page);
            templates.push(template.to_owned());
        }
        router = router
            .fallback(not_found)
            .method_not_allowed_fallback(method_not_allowed);
        if !shared.settings.cors_origins.is_empty() {
            router = router.layer(cors(&shared.settings.cors_origins));
        }
        Self {
            router: router.with_state(Arc::clone(&shared)),
            shared,
            templates,
        }
    }

    pub(crate) async fn respond(&self, request: Request) -> Response {
        let began = Instant::now();
        let id = request_id(&request);
        let route = self.template(request.uri().path());
        let logged = (self.shared.settings.access_log)
            .then(|| (request.method().clone(), request.uri().clone()));

        let outcome = AssertUnwindSafe(self.dispatch(request))
            .catch_unwind()
            .await;
        let mut response = outcome.unwrap_or_else(|_| Problem::internal().into_response());

        let (status, elapsed) = (response.status(), began.elapsed());
        self.shared.metrics.record(route, status, elapsed);
        if let Some((method, uri)) = logged {
            tracing::info!(
                target: "msquare::access",
                request_id = id.to_str().unwrap_or_default(),
                method = clip(method.as_str(), 16),
                path = clip(uri.path(), LONGEST_LOGGED_PATH),
                status = status.as_u16(),
                duration_us = elapsed.as_micros() as u64,
                "request"
            );
        }
        let headers = response.headers_mut();
        headers.insert(REQUEST_ID, id);
        if self.shared.is_shutting_down() {
            // Clients move on between requests, and none races the close of an idle connection.
            headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        response
    }

    /// Routing costs as much as solving, so the main call goes straight to its handler.
    async fn dispatch(&self, request: Request) -> Response {
        let is_solve = request.method() == Method::POST && request.uri().path() == "/solve";
        if !is_solve || !self.shared.settings.cors_origins.is_empty() {
            // Boxed, or every call would carry this large future around.
            return Box::pin(self.router.clone().oneshot(request))
                .await
                .into_response();
        }
        match Posted::from_request(request, &self.shared).await {
            Ok(body) => routes::solve(State(Arc::clone(&self.shared)), body)
                .await
                .into_response(),
            Err(problem) => problem.into_response(),
        }
    }

    /// axum's `MatchedPath` is only seen inside the router.
    fn template(&self, path: &str) -> &str {
        let matches = |template: &&String| match template.strip_suffix("{file}") {
            Some(folder) => path.starts_with(folder),
            None => path == *template,
        };
        (self.templates.iter().find(matches)).map_or("unmatched", String::as_str)
    }
}

fn request_id(request: &Request) -> HeaderValue {
    let is_sane = |id: &&HeaderValue| {
        let plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.:=+/@".contains(byte);
        (1..=LONGEST_REQUEST_ID).contains(&id.len()) && id.as_bytes().iter().all(plain)
    };
    let given = request.headers().get(REQUEST_ID).filter(is_sane);
    given.cloned().unwrap_or_else(|| {
        let random = fastrand::u128(..);
        let hex: [u8; 32] =
            std::array::from_fn(|digit| b"0123456789abcdef"[(random >> (4 * digit)) as usize % 16]);
        HeaderValue::from_bytes(&hex).expect("hexadecimal digits are a valid header value")
    })
}

fn cors(origins: &[HeaderValue]) -> CorsLayer {
    let allowed = if origins.iter().any(|origin| origin == "*") {
        AllowOrigin::any()
    } else {
        AllowOrigin::list(origins.iter().cloned())
    };
    CorsLayer::new()
        .allow_origin(allowed)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([REQUEST_ID, header::RETRY_AFTER])
        .max_age(Duration::from_secs(3600))
}

pub(super) async fn not_found(uri: Uri) -> Problem {
    let detail = format!(
        "there is no route {}: /docs lists them",
        excerpt(uri.path())
    );
    Problem::new(Code::NotFound, detail)
}

async fn method_not_allowed(method: Method) -> Problem {
    let method = excerpt(method.as_str());
    let detail = format!("this route does not take {method}: the Allow header lists what it takes");
    Problem::new(Code::MethodNotAllowed, detail)
}

#[cfg(test)]
mod tests {
    use axum::{body::Body, routing::get};

    use super::*;
    use crate::puzzle::Puzzle;

    #[tokio::test]
    async fn a_panic_becomes_a_problem_and_service_goes_on() {
        async fn faulty() {
            panic!("a bug")
        }
        let solver = Arc::new(Solver::new(Puzzle::magic_squares()).unwrap());
        let mut app = App::new(solver, Metrics::new(|| 0), Settings::default());
        app.router = app.router.route("/faulty", get(faulty));
        let call = |path| app.respond(Request::get(path).body(Body::empty()).unwrap());

        let (head, body) = call("/faulty").await.into_parts();
        let body = axum::body::to_bytes(body, 1000).await.unwrap();
        let problem: serde_json::Value = serde_json::from_slice(&body).unwrap();
        assert_eq!(
            (head.status.as_u16(), &problem["code"]),
            (500, &"internal".into())
        );
        assert_eq!(head.headers["content-type"], "application/problem+json");
        assert!(head.headers.contains_key(REQUEST_ID));
        assert_eq!(call("/healthz").await.status(), 200);
    }
}
