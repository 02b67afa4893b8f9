//! Answers and errors as HTTP responses.

use std::marker::PhantomData;

use axum::{
    body::{Body, Bytes},
    http::{HeaderValue, Method, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;

use crate::{
    text::excerpt,
    wire::problem::{Code, Problem},
};

pub(super) const JSON: &str = "application/json";
pub(super) const PROBLEM_JSON: &str = "application/problem+json";

pub(super) fn respond(media_type: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Body::from(body.into()));
    let media_type = HeaderValue::from_static(media_type);
    response
        .headers_mut()
        .insert(header::CONTENT_TYPE, media_type);
    response
}

pub(super) fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("wire types have no map keys or other parts that can fail")
}

/// A `T` that has been written already, since writing a large one is work for a worker.
pub(super) struct Json<T>(pub(super) Bytes, pub(super) PhantomData<T>);

impl<T: Serialize> From<T> for Json<T> {
    fn from(value: T) -> Self {
        Self(to_json(&value).into(), PhantomData)
    }
}

impl<T> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        respond(JSON, self.0)
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).expect("every code has a valid status");
        let retry = (self.code == Code::Overloaded).then_some([(header::RETRY_AFTER, "1")]);
        (status, retry, respond(PROBLEM_JSON, to_json(&self))).into_response()
    }
}

pub(crate) async fn not_found(uri: Uri) -> Problem {
    let detail = format!(
        "there is no route {}: /docs lists them",
        excerpt(uri.path())
    );
    Problem::new(Code::NotFound, detail)
}

pub(super) async fn method_not_allowed(method: Method) -> Problem {
    let method = excerpt(method.as_str());
    let detail = format!("this route does not take {method}: the Allow header lists what it takes");
    Problem::new(Code::MethodNotAllowed, detail)
}
