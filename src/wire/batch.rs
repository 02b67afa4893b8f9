//! Many questions in one call. They are read, answered and written one at a time, so a batch holds
//! no more than its body, one question and its answer.

use std::io::{self, Write};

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
#[derive(ToSchema)]
#[expect(dead_code, reason = "it describes what `answer` writes in parts")]
pub(crate) struct BatchResponse {
    /// How many results are errors.
    failed: usize,
    /// One for each question.
    results: Vec<BatchResult>,
}

/// Holds either `solution` or `error`.
#[derive(ToSchema)]
#[expect(dead_code, reason = "it describes what `answer` writes in parts")]
struct BatchResult {
    #[schema(required = false)]
    solution: Solution,
    #[schema(required = false)]
    error: Problem,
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
        solved += usize::from(outcome.is_ok());
        failed += usize::from(outcome.is_err());
        let write = |out: &mut Output| {
            if slot > 0 {
                out.write_all(b",")?;
            }
            match &outcome {
                Ok(solution) => write_solution(out, solution),
                Err(problem) => {
                    out.write_all(br#"{"error":"#)?;
                    serde_json::to_writer(&mut *out, problem)?;
                    out.write_all(b"}")
                }
            }
        };
        let written = output.append(budget, write);
        written.map_err(|problem| problem.in_slot(slot))?;
    }
    output.append(budget, |out| out.write_all(b"]}"))?;
    output.prepend(format!(r#"{{"failed":{failed},"results":["#));
    Ok(solved)
}

/// No move's name has a character that JSON escapes, so this spares serde's search for them.
fn write_solution(out: &mut Output, solution: &Solution) -> io::Result<()> {
    out.write_all(br#"{"solution":{"steps":"#)?;
    serde_json::to_writer(&mut *out, &solution.steps)?;
    out.write_all(br#","moves":""#)?;
    out.write_all(solution.moves.as_bytes())?;
    out.write_all(br#""}}"#)
}

fn request_too_long() -> Problem {
    let limit = in_words(limits::MAX_BODY_BYTES);
    let detail = format!("the limit for one request in a batch is {limit}");
    Problem::new(Code::TooLarge, detail)
}
