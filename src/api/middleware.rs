//! The layers around every route, in order.

use std::{any::Any, sync::Arc, time::Duration};

use axum::{
    Extension, Router,
    http::{HeaderValue, Method, header},
    middleware::from_fn_with_state,
    response::{IntoResponse, Response},
};
use tower_http::{
    catch_panic::CatchPanicLayer,
    cors::{AllowHeaders, AllowOrigin, CorsLayer},
};

use super::{
    Settings,
    observe::{Failure, Observer, REQUEST_ID, observe},
    response::method_not_allowed,
};
use crate::wire::problem::{Code, Problem};

/// One call of `Router::layer`, since each costs every request a boxed clone.
pub(crate) fn with_middleware<S>(routes: Router<S>, settings: &Settings) -> Router<S>
where
    S: Clone + Send + Sync + 'static,
{
    let observe = from_fn_with_state(Arc::new(Observer::new(settings)), observe);
    let catch_panic = CatchPanicLayer::custom(internal_error);
    let routes = routes.method_not_allowed_fallback(method_not_allowed);
    // With `option_layer`, every request would carry CORS's large future even where it is off.
    match cors(&settings.cors_origins) {
        Some(cors) => routes.layer((observe, cors, catch_panic)),
        None => routes.layer((observe, catch_panic)),
    }
}

fn cors(origins: &[HeaderValue]) -> Option<CorsLayer> {
    let allowed = match origins {
        [] => return None,
        _ if origins.iter().any(|origin| origin == "*") => AllowOrigin::any(),
        _ => AllowOrigin::list(origins.iter().cloned()),
    };
    let layer = CorsLayer::new()
        .allow_origin(allowed)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([REQUEST_ID, header::RETRY_AFTER])
        .max_age(Duration::from_secs(3600));
    Some(layer)
}

fn internal_error(panic: Box<dyn Any + Send>) -> Response {
    let message = panic.downcast_ref::<String>().map(String::as_str);
    let cause = message
        .or(panic.downcast_ref().copied())
        .unwrap_or("a panic");
    let detail = "the server failed on this request: please report it, with its x-request-id";
    (
        Extension(Failure(cause.to_owned())),
        Problem::new(Code::Internal, detail),
    )
        .into_response()
}

#[cfg(test)]
mod tests {
    use std::io::{self, Read};

    use axum::{body, http::Request, routing::get};
    use serde_json::Value;
    use tower::ServiceExt;

    use super::*;
    use crate::{Puzzle, Solver, api::lane::Lane};

    #[tokio::test]
    async fn a_panic_is_a_problem_that_a_page_can_read_and_is_logged_with_its_ids() {
        let settings = Settings {
            cors_origins: vec![HeaderValue::from_static("*")],
            ..Settings::default()
        };
        let solver = Arc::new(Solver::new(Puzzle::magic_squares()).unwrap());
        let solved = prometheus::IntCounter::new("unused", "Unused.").unwrap();
        let lane = Arc::new(Lane::single_calls(solver, settings.request_timeout, solved));
        let faulty = |steps| {
            let lane = Arc::clone(&lane);
            get(async move || {
                let job = lane.answer::<()>(lane.ticket(), move |_, budget| {
                    budget.spend(steps)?;
                    panic!("a bug")
                });
                job.await
            })
        };
        let routes = Router::new()
            .route("/here", faulty(1))
            .route("/worker", faulty(1_000_000));
        let app = with_middleware(routes, &settings);

        for path in ["/here", "/worker"] {
            let (mut log, writer) = io::pipe().unwrap();
            let lines = tracing_subscriber::fmt().json().flatten_event(true);
            let logging =
                tracing::subscriber::set_default(lines.with_writer(Arc::new(writer)).finish());
            let trace = "4bf92f3577b34da6a3ce929d0e0e4736";
            let request = Request::get(path).header("origin", "https://a.example");
            let request = request.header("traceparent", format!("00-{trace}-00f067aa0ba902b7-01"));
            let response = app.clone().oneshot(request.body(String::new()).unwrap());
            let (head, problem) = response.await.unwrap().into_parts();
            drop(logging);

            let problem = body::to_bytes(problem, 1000).await.unwrap();
            assert_eq!(
                serde_json::from_slice::<Value>(&problem).unwrap()["code"],
                "internal"
            );
            assert_eq!(head.status, 500);
            assert_eq!(head.headers["access-control-allow-origin"], "*");
            let mut line = String::new();
            log.read_to_string(&mut line).unwrap();
            let line: Value = serde_json::from_str(&line).unwrap();
            assert_eq!(
                line["request_id"],
                head.headers[REQUEST_ID].to_str().unwrap()
            );
            assert_eq!(
                (&line["trace_id"], &line["cause"]),
                (&trace.into(), &"a bug".into())
            );
        }
    }
}
