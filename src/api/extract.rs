//! Reading bodies and queries, within limits and with nothing left unread.

use std::{borrow::Cow, pin::pin, sync::Arc};

use axum::{
    body::{Body, HttpBody},
    extract::{FromRequest, Request},
    http::Uri,
};
use futures_util::FutureExt;
use http_body_util::BodyExt;
use serde::Deserialize;

use super::{
    Shared,
    openapi::example_target,
    problem::{Code, Problem, Source},
};
use crate::{
    json::{self, JsonError},
    text,
};

const MAX_BODY_BYTES: usize = 64 << 10;

/// The body of a POST, whatever its Content-Type says.
pub(super) struct Posted(pub(super) Vec<u8>);

impl FromRequest<Arc<Shared>> for Posted {
    type Rejection = Problem;

    async fn from_request(request: Request, shared: &Arc<Shared>) -> Result<Self, Problem> {
        refuse_query(request.uri())?;
        (read_body(request.into_body(), MAX_BODY_BYTES, shared).await).map(Self)
    }
}

impl Posted {
    pub(super) fn text(&self, shared: &Shared) -> Result<Cow<'_, str>, Problem> {
        text::decode(&self.0).map_err(|cause| body_fault(JsonError::Syntax(cause), shared))
    }
}

pub(super) fn parse<'a, T: Deserialize<'a>>(text: &'a str, shared: &Shared) -> Result<T, Problem> {
    json::read(text).map_err(|error| body_fault(error, shared))
}

fn body_fault(error: JsonError, shared: &Shared) -> Problem {
    let working = serde_json::json!({"target": example_target(shared.solver.puzzle())});
    Problem::from_json(error, &format!("curl -d '{working}' localhost:8080/solve"))
}

pub(super) fn refuse_query(uri: &Uri) -> Result<(), Problem> {
    match form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes()).next() {
        None => Ok(()),
        Some((name, _)) => Err(parameter_fault(
            &name,
            "is in the query, but a POST takes all of its input in the JSON body",
        )),
    }
}

/// Refuses a body of more than `limit` bytes, as far as its length is known.
pub(super) fn check_length(length: u64, limit: usize) -> Result<(), Problem> {
    if length <= limit as u64 {
        return Ok(());
    }
    let size = match limit >> 20 {
        0 => format!("{} KiB", limit >> 10),
        mebibytes => format!("{mebibytes} MiB"),
    };
    let detail = format!("the limit for a body on this route is {size} ({limit} bytes)");
    Err(Problem::new(Code::TooLarge, detail))
}

/// One deadline covers the whole body, so that a trickle cannot pass.
pub(super) async fn read_body(
    mut body: Body,
    limit: usize,
    shared: &Shared,
) -> Result<Vec<u8>, Problem> {
    let announced = body.size_hint().lower();
    check_length(announced, limit)?;
    let collect = async {
        let mut bytes = Vec::with_capacity(announced as usize);
        while let Some(frame) = body.frame().await {
            let broken = |_| Problem::new(Code::MalformedJson, "the body broke off before its end");
            if let Some(data) = frame.map_err(broken)?.data_ref() {
                check_length((bytes.len() + data.len()) as u64, limit)?;
                bytes.extend_from_slice(data);
            }
        }
        Ok(bytes)
    };
    let mut collect = pin!(collect);
    // A small body has nearly always come with its head, and then needs no timer.
    if let Some(whole) = collect.as_mut().now_or_never() {
        return whole;
    }
    let timeout = shared.settings.request_timeout;
    tokio::time::timeout(timeout, collect).await.map_err(|_| {
        let timeout = humantime::format_duration(timeout);
        Problem::new(
            Code::Timeout,
            format!("the whole body must arrive within {timeout}"),
        )
    })?
}

/// The query of a GET that has no body.
pub(super) struct Query(Uri);

impl FromRequest<Arc<Shared>> for Query {
    type Rejection = Problem;

    async fn from_request(request: Request, shared: &Arc<Shared>) -> Result<Self, Problem> {
        let (head, body) = request.into_parts();
        if body.is_end_stream() || read_body(body, MAX_BODY_BYTES, shared).await?.is_empty() {
            return Ok(Self(head.uri));
        }
        let detail = "a GET takes no body: put its input in the query";
        Err(Problem::invalid(detail))
    }
}

impl Query {
    /// The values of the parameters `names`. Any other, a repeated one or an empty one is refused.
    pub(super) fn take<const N: usize>(
        &self,
        names: [&str; N],
    ) -> Result<[Option<Cow<'_, str>>; N], Problem> {
        let mut values = [const { None }; N];
        for (name, value) in form_urlencoded::parse(self.0.query().unwrap_or_default().as_bytes()) {
            let Some(index) = names.iter().position(|&known| known == name) else {
                let known = if N == 0 {
                    "none".into()
                } else {
                    names.join(", ")
                };
                return Err(parameter_fault(
                    &name,
                    &format!("is unknown: this route takes {known}"),
                ));
            };
            if value.is_empty() {
                return Err(parameter_fault(
                    &name,
                    "is empty: give it a value or leave it out",
                ));
            }
            if values[index].replace(value).is_some() {
                return Err(parameter_fault(&name, "is repeated: give it once"));
            }
        }
        Ok(values)
    }
}

fn parameter_fault(name: &str, fault: &str) -> Problem {
    let detail = format!("parameter {} {fault}", text::excerpt(name));
    Problem::invalid(detail).at(Source::Query, text::clip(name, 40))
}
