use std::{fmt, sync::Arc};

use axum::{
    body::{Bytes, HttpBody},
    extract::{Request, State},
    response::Response,
};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, IgnoredAny, SeqAccess, Visitor},
};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use utoipa::ToSchema;

use crate::{
    api::{
        Shared,
        extract::{Posted, check_length, parse, read_body, refuse_query},
        openapi::schema,
        problem::{Code, Problem, Source},
        wire::{JSON, Question, respond, to_json},
    },
    json::{Object, unexpected_text},
    solver::Solution,
};

const MAX_BYTES: usize = 16 << 20;
const MAX_REQUESTS: usize = 50_000;

/// What bounds the memory of all batches together.
pub(in crate::api) struct BatchLimits {
    /// A turn covers a full body, and then its answer, for as long as its client takes.
    turns: Arc<Semaphore>,
    /// Work on a batch can take several times its size again, so fewer are worked on at once.
    work: Arc<Semaphore>,
}

impl Default for BatchLimits {
    fn default() -> Self {
        Self {
            turns: Arc::new(Semaphore::new(4)),
            work: Arc::new(Semaphore::new(2)),
        }
    }
}

/// Up to 50,000 questions, in up to 16 MiB.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct BatchRequest<'a> {
    /// The questions.
    #[serde(borrow, deserialize_with = "up_to_one_too_many")]
    requests: Vec<Question<'a>>,
}

/// The answers, in the order of the questions.
#[derive(Serialize, ToSchema)]
struct BatchResponse {
    /// How many results are errors.
    failed: usize,
    /// One for each question.
    results: Vec<BatchResult>,
}

/// Holds either `solution` or `error`.
#[derive(Serialize, ToSchema)]
struct BatchResult {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = schema::Solution, required = false)]
    solution: Option<Solution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Problem, required = false)]
    error: Option<Box<Problem>>,
}

/// Solve many boards
///
/// A question with no board, or an invalid or unreachable one, gets an error in its place, and the
/// others are answered. Any other fault fails the whole call. A few batches run at once; the rest
/// wait in order.
#[utoipa::path(
    post, path = "/solve/batch", tag = "questions",
    request_body = BatchRequest,
    responses(
        (status = OK, description = "A result for each question.", body = BatchResponse),
        (
            status = SERVICE_UNAVAILABLE, description = "`overloaded`: its turn did not come in time.",
            body = Problem, content_type = "application/problem+json",
            headers(("Retry-After" = u32, description = "Seconds to wait.")),
        ),
    ),
)]
pub(super) async fn solve_batch(
    State(shared): State<Arc<Shared>>,
    request: Request,
) -> Result<Response, Problem> {
    refuse_query(request.uri())?;
    check_length(request.body().size_hint().lower(), MAX_BYTES)?;
    let turn = wait_for_turn(&shared).await?;
    let body = Posted(read_body(request.into_body(), MAX_BYTES, &shared).await?);
    let shares = if body.0.len() > MAX_BYTES / 2 { 2 } else { 1 };
    let room = Arc::clone(&shared.batches.work)
        .acquire_many_owned(shares)
        .await;
    let work = move || {
        let _room = room;
        let json = answer(&body, &shared)?;
        Ok(respond(
            JSON,
            Bytes::from_owner(Answer { json, _turn: turn }),
        ))
    };
    (tokio::task::spawn_blocking(work).await).map_err(|_| Problem::internal())?
}

async fn wait_for_turn(shared: &Shared) -> Result<OwnedSemaphorePermit, Problem> {
    let turn = Arc::clone(&shared.batches.turns).acquire_owned();
    match tokio::time::timeout(shared.settings.request_timeout, turn).await {
        Ok(Ok(turn)) => Ok(turn),
        _ => Err(Problem::new(
            Code::Overloaded,
            "too many batches are waiting: send this one again later",
        )),
    }
}

fn answer(body: &Posted, shared: &Shared) -> Result<Vec<u8>, Problem> {
    let text = body.text(shared)?;
    let BatchRequest { requests } = parse(&text, shared)?;
    if requests.len() > MAX_REQUESTS {
        let detail = format!("the limit is {MAX_REQUESTS} requests in a batch: split it");
        return Err(Problem::new(Code::TooLarge, detail).at(Source::Body, "requests"));
    }
    let result = |(slot, question): (usize, &Question)| {
        let (solution, error) = match question.solve(&shared.solver, Source::BatchSlot(slot)) {
            Ok(solution) => (Some(solution), None),
            Err(problem) => (None, Some(Box::new(problem))),
        };
        BatchResult { solution, error }
    };
    let results: Vec<_> = requests.iter().enumerate().map(result).collect();
    let failed = results.iter().filter(|slot| slot.error.is_some()).count();
    (shared.metrics.boards_solved).inc_by((results.len() - failed) as u64);
    Ok(to_json(&BatchResponse { failed, results }))
}

/// Keeps the batch's turn until the last byte of its answer has been sent or given up.
struct Answer {
    json: Vec<u8>,
    _turn: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Answer {
    fn as_ref(&self) -> &[u8] {
        &self.json
    }
}

/// 16 MiB holds millions of `{}`, so questions past the limit are skipped, not stored.
fn up_to_one_too_many<'de, D: Deserializer<'de>>(list: D) -> Result<Vec<Question<'de>>, D::Error> {
    struct Questions;

    impl<'de> Visitor<'de> for Questions {
        type Value = Vec<Question<'de>>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an array of requests")
        }

        fn visit_str<E: Error>(self, _: &str) -> Result<Self::Value, E> {
            Err(unexpected_text(&self))
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
            let mut questions = Vec::new();
            while let Some(Object(question)) = items.next_element()? {
                questions.push(question);
                if questions.len() > MAX_REQUESTS {
                    IgnoredAny.visit_seq(items)?;
                    break;
                }
            }
            Ok(questions)
        }
    }

    list.deserialize_any(Questions)
}
