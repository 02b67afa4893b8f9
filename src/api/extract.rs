//! Strict extractors: within limits, and with nothing left unread.

use std::{marker::PhantomData, sync::Arc};

use axum::{
    body::{Body, HttpBody},
    extract::{FromRequest, Request},
    http::{HeaderMap, header},
};
use http_body_util::BodyExt;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, timeout_at};
use utoipa::IntoParams;

use super::{engine::Engine, memory::Held};
use crate::{
    json::{self, JsonError},
    solver::Budget,
    text,
    wire::{
        example::Example,
        problem::{Code, Problem},
    },
};

const COMPRESSIONS: [&str; 5] = ["br", "compress", "deflate", "gzip", "zstd"];

/// A POST's body, to be read as a `T` whatever its Content-Type says.
/// Reading is left to the job, since for a large body it is most of the work.
pub(super) struct Posted<T> {
    body: Held,
    compression: Option<&'static str>,
    shape: PhantomData<T>,
}

impl<T> FromRequest<Arc<Engine>> for Posted<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, engine: &Arc<Engine>) -> Result<Self, Problem> {
        if let Some((name, _)) = form_urlencoded::parse(query(&request).as_bytes()).next() {
            let fault = "is in the query, but a POST takes all of its input in the JSON body";
            return Err(parameter_fault(&name, fault));
        }
        Ok(Self {
            compression: compression(request.headers()),
            body: read_body(request.into_body(), engine).await?,
            shape: PhantomData,
        })
    }
}

impl<T: DeserializeOwned> Posted<T> {
    pub(super) fn read(&self, engine: &Engine, budget: &mut Budget) -> Result<T, Problem> {
        budget.spend(self.body.as_ref().len() / 4)?;
        let text = text::decode(self.body.as_ref()).map_err(JsonError::Syntax);
        let value = text.and_then(|text| json::read(&text));
        value.map_err(|error| match (error, self.compression) {
            (JsonError::Shape { pointer, message }, _) => {
                let mut problem = Problem::invalid(message);
                problem.pointer = Some(pointer.into());
                problem
            }
            (JsonError::Syntax(_), Some(name)) => Problem::new(
                Code::UnsupportedEncoding,
                format!("Content-Encoding says {name}: send the JSON uncompressed"),
            ),
            (JsonError::Syntax(cause), None) => {
                let working = Example::of(&engine.solver).body();
                let call = format!("curl -d '{working}' localhost:8080/solve");
                let detail = format!("the body is not JSON: {cause}. A call that works: {call}");
                Problem::new(Code::MalformedJson, detail)
            }
        })
    }
}

fn compression(headers: &HeaderMap) -> Option<&'static str> {
    let values = headers.get_all(header::CONTENT_ENCODING).iter();
    let mut codings = values.flat_map(|value| value.to_str().unwrap_or_default().split(','));
    codings.find_map(|coding| {
        let coding = coding.trim().trim_start_matches("x-");
        COMPRESSIONS
            .into_iter()
            .find(|name| name.eq_ignore_ascii_case(coding))
    })
}

/// The query of a GET that has no body. An unknown, repeated or empty parameter is refused.
pub(super) struct Query<T>(pub(super) T);

impl<T: DeserializeOwned + IntoParams> FromRequest<Arc<Engine>> for Query<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, engine: &Arc<Engine>) -> Result<Self, Problem> {
        let query = query(&request).to_owned();
        let body = read_body(request.into_body(), engine).await?;
        if !body.as_ref().is_empty() {
            return Err(Problem::invalid(
                "a GET takes no body: put its input in the query",
            ));
        }
        let pairs = form_urlencoded::parse(query.as_bytes());
        let empty = pairs.into_iter().find(|(_, value)| value.is_empty());
        match (serde_urlencoded::from_str(&query), empty) {
            (Ok(parameters), None) => Ok(Self(parameters)),
            (Ok(_), Some((name, _))) => Err(parameter_fault(
                &name,
                "is empty: give it a value or leave it out",
            )),
            (Err(error), _) => Err(misnamed::<T>(&query).unwrap_or(Problem::invalid(error))),
        }
    }
}

fn misnamed<T: IntoParams>(query: &str) -> Option<Problem> {
    let known: Vec<_> = T::into_params(|| None)
        .into_iter()
        .map(|p| p.name)
        .collect();
    let mut seen = Vec::new();
    form_urlencoded::parse(query.as_bytes()).find_map(|(name, _)| {
        let fault = match known.iter().any(|known| *known == name) {
            true if seen.contains(&name) => "is repeated: give it once".to_owned(),
            true => {
                seen.push(name);
                return None;
            }
            false if known.is_empty() => "is unknown: this route takes none".to_owned(),
            false => format!("is unknown: this route takes {}", known.join(", ")),
        };
        Some(parameter_fault(&name, &fault))
    })
}

fn query(request: &Request) -> &str {
    request.uri().query().unwrap_or_default()
}

fn parameter_fault(name: &str, fault: &str) -> Problem {
    let detail = format!("parameter {} {fault}", text::excerpt(name));
    Problem::invalid(detail).at(text::clip(name, 40)).in_query()
}

/// One deadline covers the whole body, so that a trickle cannot pass.
async fn read_body(mut body: Body, engine: &Engine) -> Result<Held, Problem> {
    let limit = engine.memory.largest_body;
    let (announced, patience) = (body.size_hint(), engine.request_timeout);
    check_length(announced.lower(), limit)?;
    let most = announced
        .upper()
        .map_or(limit, |upper| upper.min(limit as u64) as usize);
    let (mut held, mut deadline) = (Held::default(), Instant::now() + patience);
    while !body.is_end_stream() {
        let Ok(frame) = timeout_at(deadline, body.frame()).await else {
            let patience = humantime::format_duration(patience);
            let detail = format!("the whole body must arrive within {patience}");
            return Err(Problem::new(Code::Timeout, detail));
        };
        let Some(frame) = frame else { break };
        let broken = |_| Problem::new(Code::MalformedJson, "the body broke off before its end");
        let data = frame.map_err(broken)?.into_data().unwrap_or_default();
        check_length((held.as_ref().len() + data.len()) as u64, most)?;
        while !engine.memory.try_append(&mut held, &data, most) {
            Box::pin(engine.memory.reserve(&mut held, most, patience)).await?;
            // That wait was not the client's doing.
            deadline = Instant::now() + patience;
        }
    }
    Ok(held)
}

fn check_length(length: u64, limit: usize) -> Result<(), Problem> {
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
