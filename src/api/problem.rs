//! The one error type, which decides status and body (RFC 9457).

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use utoipa::ToSchema;

use super::wire::Json;
use crate::{json::JsonError, solver::QuestionError};

pub(super) const MEDIA_TYPE: &str = "application/problem+json";

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Code {
    MalformedJson,
    NotFound,
    MethodNotAllowed,
    Timeout,
    TooLarge,
    InvalidRequest,
    InvalidBoard,
    InvalidMoves,
    Unreachable,
    Internal,
    Overloaded,
    ShuttingDown,
}

impl Code {
    /// The status with its RFC 9110 name, some of which the `http` crate spells the older way.
    fn status(self) -> (StatusCode, &'static str) {
        match self {
            Self::MalformedJson => (StatusCode::BAD_REQUEST, "Bad Request"),
            Self::NotFound => (StatusCode::NOT_FOUND, "Not Found"),
            Self::MethodNotAllowed => (StatusCode::METHOD_NOT_ALLOWED, "Method Not Allowed"),
            Self::Timeout => (StatusCode::REQUEST_TIMEOUT, "Request Timeout"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "Content Too Large"),
            Self::InvalidRequest | Self::InvalidBoard | Self::InvalidMoves | Self::Unreachable => {
                (StatusCode::UNPROCESSABLE_ENTITY, "Unprocessable Content")
            }
            Self::Internal => (StatusCode::INTERNAL_SERVER_ERROR, "Internal Server Error"),
            Self::Overloaded | Self::ShuttingDown => {
                (StatusCode::SERVICE_UNAVAILABLE, "Service Unavailable")
            }
        }
    }
}

/// An error, as RFC 9457 describes it.
#[derive(Serialize, ToSchema)]
pub(super) struct Problem {
    /// The name of the HTTP status.
    title: &'static str,
    /// The HTTP status.
    status: u16,
    /// A stable name for the kind of error; more may be added. 400: `malformed_json`.
    /// 404: `not_found`. 405: `method_not_allowed`. 408: `timeout`. 413: `too_large`.
    /// 422: `invalid_request`, `invalid_board`, `invalid_moves`, `unreachable`. 500: `internal`.
    /// 503: `overloaded`, `shutting_down`.
    #[schema(value_type = String)]
    code: Code,
    /// The place of the fault in the body, as a JSON Pointer.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pointer: Option<Box<str>>,
    /// The query parameter at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    parameter: Option<Box<str>>,
    /// What is wrong and how to mend it. The wording may change.
    detail: String,
}

/// Where in a request a value came from.
#[derive(Clone, Copy)]
pub(super) enum Source {
    Query,
    Body,
    BatchSlot(usize),
}

impl Problem {
    pub(super) fn new(code: Code, detail: impl ToString) -> Self {
        let (status, title) = code.status();
        Self {
            title,
            status: status.as_u16(),
            code,
            pointer: None,
            parameter: None,
            detail: detail.to_string(),
        }
    }

    pub(super) fn invalid(detail: impl ToString) -> Self {
        Self::new(Code::InvalidRequest, detail)
    }

    pub(super) fn internal() -> Self {
        let detail = "the server failed on this request: please report it, with its x-request-id";
        Self::new(Code::Internal, detail)
    }

    /// Names the field or parameter at fault.
    pub(super) fn at(mut self, source: Source, name: &str) -> Self {
        match source {
            Source::Query => self.parameter = Some(name.into()),
            Source::Body => self.pointer = Some(format!("/{name}").into()),
            Source::BatchSlot(i) => self.pointer = Some(format!("/requests/{i}/{name}").into()),
        }
        self
    }

    pub(super) fn from_json(error: JsonError, working_call: &str) -> Self {
        match error {
            JsonError::Syntax(message) => Self::new(
                Code::MalformedJson,
                format!("the body is not JSON: {message}. A call that works: {working_call}"),
            ),
            JsonError::Shape { pointer, message } => Self {
                pointer: Some(pointer.into()),
                ..Self::invalid(message)
            },
        }
    }

    pub(super) fn from_question(error: QuestionError, source: Source) -> Self {
        let (code, name) = match error {
            QuestionError::Unreachable => (Code::Unreachable, "target"),
            QuestionError::WrongSize { .. } => (Code::InvalidBoard, "target"),
            QuestionError::TooManySteps { .. } => (Code::InvalidRequest, "steps"),
            QuestionError::TooManyBoards { .. } => (Code::InvalidRequest, "count"),
        };
        Self::new(code, error).at(source, name)
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let mut response = (self.code.status().0, Json(&self)).into_response();
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(MEDIA_TYPE));
        if self.code == Code::Overloaded {
            headers.insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}
