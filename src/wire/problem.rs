//! The one error type, which decides status and body (RFC 9457).

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    json::JsonError,
    puzzle::{End, Misfits, Question, QuestionError},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Code {
    MalformedJson,
    NotFound,
    MethodNotAllowed,
    Timeout,
    TooLarge,
    UnsupportedEncoding,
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
    fn status(self) -> (u16, &'static str) {
        match self {
            Self::MalformedJson => (400, "Bad Request"),
            Self::NotFound => (404, "Not Found"),
            Self::MethodNotAllowed => (405, "Method Not Allowed"),
            Self::Timeout => (408, "Request Timeout"),
            Self::TooLarge => (413, "Content Too Large"),
            Self::UnsupportedEncoding => (415, "Unsupported Media Type"),
            Self::InvalidRequest | Self::InvalidBoard | Self::InvalidMoves | Self::Unreachable => {
                (422, "Unprocessable Content")
            }
            Self::Internal => (500, "Internal Server Error"),
            Self::Overloaded | Self::ShuttingDown => (503, "Service Unavailable"),
        }
    }
}

/// An error, as RFC 9457 describes it.
#[derive(Debug, Serialize, ToSchema, thiserror::Error)]
#[error("{detail}")]
pub(crate) struct Problem {
    /// The name of the HTTP status.
    title: &'static str,
    /// The HTTP status.
    pub(crate) status: u16,
    /// A stable name for the kind of error; more may be added. 400: `malformed_json`.
    /// 404: `not_found`. 405: `method_not_allowed`. 408: `timeout`. 413: `too_large`.
    /// 415: `unsupported_encoding`. 422: `invalid_request`, `invalid_board`, `invalid_moves`,
    /// `unreachable`. 500: `internal`. 503: `overloaded`, `shutting_down`.
    #[schema(value_type = String)]
    pub(crate) code: Code,
    /// The place of the fault in the body, as a JSON Pointer.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub(crate) pointer: Option<Box<str>>,
    /// The query parameter at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    parameter: Option<Box<str>>,
    /// What is wrong and how to mend it. The wording may change.
    pub(crate) detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Cells, required = false)]
    cells: Option<Box<Cells>>,
    /// The client's input ended early, which the log and the metrics count as its leaving.
    #[serde(skip)]
    pub(crate) is_abandoned: bool,
}

/// The cells, from 1, of pieces that cannot exist or occur too often, under the board that has
/// them.
#[derive(Debug, Serialize, ToSchema)]
struct Cells {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Vec<u32>, required = false)]
    start: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Vec<u32>, required = false)]
    target: Option<Vec<u8>>,
}

impl Problem {
    pub(crate) fn new(code: Code, detail: impl ToString) -> Self {
        let (status, title) = code.status();
        Self {
            title,
            status,
            code,
            pointer: None,
            parameter: None,
            detail: detail.to_string(),
            cells: None,
            is_abandoned: false,
        }
    }

    pub(crate) fn invalid(detail: impl ToString) -> Self {
        Self::new(Code::InvalidRequest, detail)
    }

    /// Names the field at fault.
    pub(crate) fn at(mut self, field: &str) -> Self {
        self.pointer = Some(format!("/{field}").into());
        self
    }

    /// A target that was not sent cannot be at fault, so the start is named instead.
    pub(super) fn pointing_at_given(self, question: &Question) -> Self {
        match (self.pointer.as_deref(), question.target) {
            (Some("/target"), None) => self.at("start"),
            _ => self,
        }
    }

    pub(super) fn marking(mut self, misfits: Option<(End, Misfits)>) -> Self {
        if let Some((end, misfits)) = misfits.filter(|(_, misfits)| !misfits.is_empty()) {
            self.cells = Some(Box::new(Cells {
                start: (end == End::Start).then(|| misfits.cells()),
                target: (end == End::Target).then(|| misfits.cells()),
            }));
        }
        self
    }

    /// The same fault, for a field that was given as a query parameter.
    pub(crate) fn in_query(mut self) -> Self {
        self.parameter = self.pointer.take().map(|pointer| pointer[1..].into());
        self
    }

    /// The same fault, for a question that was one of a batch.
    pub(super) fn in_slot(self, slot: usize) -> Self {
        let field = self.pointer.as_deref().unwrap_or_default();
        let field = format!("requests/{slot}{field}");
        self.at(&field)
    }
}

impl From<JsonError> for Problem {
    fn from(error: JsonError) -> Self {
        match error {
            JsonError::Syntax(cause) => Self::new(
                Code::MalformedJson,
                format!("the body is not JSON: {cause}"),
            ),
            JsonError::Shape { pointer, message } => Self {
                pointer: Some(pointer.into()),
                ..Self::invalid(message)
            },
        }
    }
}

impl From<QuestionError> for Problem {
    fn from(error: QuestionError) -> Self {
        let (code, field) = match error {
            QuestionError::Unreachable | QuestionError::EndsInAnotherHold => {
                (Code::Unreachable, "target")
            }
            QuestionError::DeadEnd => (Code::Unreachable, "moves"),
            QuestionError::NoGoalInReach => (Code::Unreachable, "to_goal"),
            QuestionError::WrongBlank => (Code::InvalidBoard, "start"),
            QuestionError::NoPositions => (Code::InvalidRequest, "to_goal"),
            QuestionError::WrongSize { .. }
            | QuestionError::ForeignQuestion
            | QuestionError::NoTree => (Code::InvalidBoard, "target"),
            QuestionError::TooManySteps { .. } => (Code::InvalidRequest, "steps"),
            QuestionError::TooManyBoards { .. } => (Code::InvalidRequest, "count"),
            QuestionError::ForeignMove { .. } | QuestionError::OffTheBoard { .. } => {
                (Code::InvalidMoves, "moves")
            }
            QuestionError::TooManyMatches
            | QuestionError::TooManyArrangements
            | QuestionError::TooFar => (Code::TooLarge, "target"),
            QuestionError::TooMuchWork => return Self::new(Code::TooLarge, error),
        };
        Self::new(code, error).at(field)
    }
}
