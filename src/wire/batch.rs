//! Many questions in one call. They are read, answered and written one at a time, so a batch holds
//! no more than its body, one question and its answer.

use std::io::Write;

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    batch_reader::BatchReader,
    limits::{self, in_words},
    output::Output,
    problem::{Code, Problem},
    solve::SolveRequest,
};
use crate::solver::{Budget, Solution, Solver};

const MAX_REQUESTS: usize = 50_000;
pub(crate) const MAX_BODY_BYTES: usize = 16 << 20;
/// This is enough for 50,000 errors.
pub(crate) const MAX_ANSWER_BYTES: usize = 24 << 20;

/// Up to 50,000 questions, in up to 16 MiB.
#[derive(ToSchema)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "it describes what `answer` reads in parts")]
pub(crate) struct BatchRequest {
    /// The questions.
    requests: Vec<SolveRequest>,
}

/// The answers, in the order of the questions.
#[derive(Serialize, ToSchema)]
pub(crate) struct BatchResponse {
    /// How many results are errors.
    failed: usize,
    /// One for each question.
    results: Vec<BatchResult<'static>>,
}

/// Holds either `solution` or `error`.
#[derive(Serialize, ToSchema)]
struct BatchResult<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Solution, required = false)]
    solution: Option<&'a Solution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Problem, required = false)]
    error: Option<&'a Problem>,
}

/// Writes the answer to the batch in `body`, and gives the number of boards that it solves.
pub(crate) fn answer(
    body: &str,
    solver: &Solver,
    budget: &mut Budget,
    output: &mut Output,
) -> Result<usize, Problem> {
    let mut requests = BatchReader::open(body)?;
    let (mut solved, mut failed) = (0, 0);
    let mut json = Vec::new();
    while requests.has_next()? {
        let slot = solved + failed;
        if slot == MAX_REQUESTS {
            let detail = format!("the limit is {MAX_REQUESTS} requests in a batch: split it");
            return Err(Problem::new(Code::TooLarge, detail).at("requests"));
        }
        let outcome = match requests.next(slot)? {
            Some(ref request) => request.answer(solver, budget),
            None => Err(request_too_long()),
        };
        let outcome = outcome.map_err(|problem| problem.in_slot(slot));
        let (solution, error) = (outcome.as_ref().ok(), outcome.as_ref().err());
        solved += usize::from(solution.is_some());
        failed += usize::from(error.is_some());
        let written = output.append(budget, |out| {
            // serde writes many short pieces, which a plain vector takes faster than `out` does.
            json.clear();
            json.extend((slot > 0).then_some(b','));
            serde_json::to_writer(&mut json, &BatchResult { solution, error })?;
            out.write_all(&json)
        });
        written.map_err(|problem| problem.in_slot(slot))?;
    }
    // Only now is `failed` known, so the results go into the empty list of a response.
    let results = Vec::new();
    let mut before = serde_json::json!(BatchResponse { failed, results }).to_string();
    let after = before.split_off(before.rfind(']').expect("it has a list"));
    output.append(budget, |out| out.write_all(after.as_bytes()))?;
    output.prepend(before);
    Ok(solved)
}

fn request_too_long() -> Problem {
    let limit = in_words(limits::MAX_BODY_BYTES);
    let detail = format!("the limit for one request in a batch is {limit}");
    Problem::new(Code::TooLarge, detail)
}
