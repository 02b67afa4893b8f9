//! The error responses that whole groups of routes share.

use std::collections::BTreeMap;

use serde_json::json;
use utoipa::{
    IntoResponses, PartialSchema, ToSchema,
    openapi::{ContentBuilder, HeaderBuilder, Ref, RefOr, Response, ResponseBuilder},
};

use crate::{
    api::response::PROBLEM_JSON,
    wire::problem::{Code, Problem},
};

/// A response's name, its meaning, and an example.
type Shared = (&'static str, &'static str, Code, &'static str);

#[rustfmt::skip]
const ANY_ROUTE: [Shared; 2] = [
    ("MethodNotAllowed", "`method_not_allowed`: `Allow` lists the route's methods.",
        Code::MethodNotAllowed, "this route does not take \"PUT\""),
    ("Internal", "`internal`: a fault in the server.",
        Code::Internal, "the server failed on this request"),
];

#[rustfmt::skip]
const QUESTIONS: [Shared; 6] = [
    ("BadRequest", "`malformed_json`: the body is empty, cut short or not JSON.",
        Code::MalformedJson, "the body is not JSON: expected value at line 1 column 1"),
    ("Timeout", "`timeout`: the body did not arrive in time.",
        Code::Timeout, "the whole body must arrive within 30s"),
    ("TooLarge", "`too_large`: past a limit on bytes, requests, moves or work.",
        Code::TooLarge, "the limit for a body on this route is 64 KiB (65536 bytes)"),
    ("UnsupportedEncoding", "`unsupported_encoding`: the body is compressed.",
        Code::UnsupportedEncoding, "Content-Encoding says gzip: send the JSON uncompressed"),
    ("Unprocessable", "`invalid_request`, `invalid_board`, `invalid_moves` or `unreachable`.",
        Code::InvalidBoard, "tile 9 is out of range: tiles run from 1 to 8"),
    ("Overloaded", "`overloaded`: there is no room now for a large or costly call.",
        Code::Overloaded, "too many large or costly calls are waiting: send this again later"),
];

pub(in crate::api) struct CommonErrors;
pub(in crate::api) struct QuestionErrors;

impl IntoResponses for CommonErrors {
    fn responses() -> BTreeMap<String, RefOr<Response>> {
        ANY_ROUTE.iter().map(reference).collect()
    }
}

impl IntoResponses for QuestionErrors {
    fn responses() -> BTreeMap<String, RefOr<Response>> {
        ANY_ROUTE.iter().chain(&QUESTIONS).map(reference).collect()
    }
}

fn reference(&(name, _, code, detail): &Shared) -> (String, RefOr<Response>) {
    let status = Problem::new(code, detail).status;
    (status.to_string(), Ref::from_response_name(name).into())
}

pub(super) fn components() -> impl Iterator<Item = (String, RefOr<Response>)> {
    ANY_ROUTE
        .into_iter()
        .chain(QUESTIONS)
        .map(|(name, meaning, code, detail)| {
            let content = ContentBuilder::new()
                .schema(Some(Ref::from_schema_name(Problem::name())))
                .example(Some(json!(Problem::new(code, detail))));
            let mut response = ResponseBuilder::new().description(meaning);
            if code == Code::Overloaded {
                let wait = HeaderBuilder::new().description(Some("Seconds to wait."));
                response = response.header("Retry-After", wait.schema(Some(u32::schema())).build());
            }
            (
                name.to_owned(),
                response.content(PROBLEM_JSON, content.build()).into(),
            )
        })
}
