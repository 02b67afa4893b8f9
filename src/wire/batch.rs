//! Many questions in one call.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, IgnoredAny, SeqAccess, Visitor},
};
use utoipa::ToSchema;

use super::{
    limits::Listing,
    problem::{Code, Problem},
    solve::SolveRequest,
};
use crate::{
    json::{Object, unexpected_text},
    solver::{Budget, Solution, Solver},
};

const MAX_REQUESTS: usize = 50_000;
const LARGE_BATCH: usize = 1024;

/// Up to 50,000 questions, in up to 16 MiB.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct BatchRequest {
    /// The questions.
    #[serde(deserialize_with = "up_to_one_too_many")]
    requests: Vec<SolveRequest>,
}

/// The answers, in the order of the questions.
#[derive(Serialize, ToSchema)]
pub(crate) struct BatchResponse {
    /// How many results are errors.
    failed: usize,
    /// One for each question.
    results: Vec<BatchResult>,
}

/// Holds either `solution` or `error`.
#[derive(Serialize, ToSchema)]
struct BatchResult {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Solution, required = false)]
    solution: Option<Solution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Problem, required = false)]
    error: Option<Box<Problem>>,
}

impl BatchRequest {
    pub(crate) fn answer(
        self,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Result<BatchResponse, Problem> {
        if self.requests.len() > MAX_REQUESTS {
            let detail = format!("the limit is {MAX_REQUESTS} requests in a batch: split it");
            return Err(Problem::new(Code::TooLarge, detail).at("requests"));
        }
        let (mut results, mut failed) = (Listing::with_capacity(self.requests.len()), 0);
        for (slot, question) in self.requests.into_iter().enumerate() {
            let (text_bytes, solution, error) = match question.answer(solver, budget) {
                Ok(solution) => (solution.moves.len(), Some(solution), None),
                Err(problem) => (
                    problem.detail.len(),
                    None,
                    Some(Box::new(problem.in_slot(slot))),
                ),
            };
            failed += usize::from(error.is_some());
            let pushed = results.push(text_bytes, BatchResult { solution, error }, budget);
            pushed.map_err(|problem| problem.in_slot(slot))?;
        }
        let results = results.items;
        Ok(BatchResponse { failed, results })
    }
}

impl BatchResponse {
    pub(crate) fn solved(&self) -> usize {
        self.results.len() - self.failed
    }
}

/// 16 MiB holds millions of `{}`, so questions past the limit are skipped, not stored.
fn up_to_one_too_many<'de, D: Deserializer<'de>>(list: D) -> Result<Vec<SolveRequest>, D::Error> {
    struct Questions;

    impl<'de> Visitor<'de> for Questions {
        type Value = Vec<SolveRequest>;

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
                if questions.len() == LARGE_BATCH {
                    // Memory costs nothing until it is written, and each doubling costs a copy.
                    questions.reserve_exact(MAX_REQUESTS);
                }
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
