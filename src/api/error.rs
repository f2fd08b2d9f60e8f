//! Every error, as an RFC 9457 problem.

use serde::Serialize;
use utoipa::ToSchema;

use crate::budget::{Shortage, Stop};
use crate::format::{Flaw, ReadError, Resource};

/// Boxed, so that a `Result` stays small on the paths that succeed.
#[derive(Debug, Clone, Serialize)]
#[serde(transparent)]
pub struct ApiError(Box<ProblemDetails>);

/// An error, in the form of RFC 9457.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub(super) struct ProblemDetails {
    /// A short name for the kind of error.
    title: &'static str,
    /// The HTTP status.
    status: u16,
    /// What to change. The wording may differ between releases.
    detail: String,
    /// One of `malformed_json`, `invalid_request`, `invalid_grid`, `gave_up`, `too_large`,
    /// `unauthorized`, `not_found`, `method_not_allowed`, `request_timeout`,
    /// `unsupported_encoding`, `overloaded` and `internal`. Later releases may add more.
    #[schema(value_type = String)]
    code: Code,
    /// A JSON Pointer to the part of the request at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pointer: Option<String>,
    /// The row of the grid, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    row: Option<usize>,
    /// The column of the grid, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    col: Option<usize>,
    /// The line of the body, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    line: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Code {
    MalformedJson,
    InvalidRequest,
    InvalidGrid,
    GaveUp,
    TooLarge,
    Unauthorized,
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    UnsupportedEncoding,
    Overloaded,
    Internal,
}

impl Code {
    fn status_and_title(self) -> (u16, &'static str) {
        match self {
            Self::MalformedJson => (400, "Malformed JSON"),
            Self::Unauthorized => (401, "Unauthorized"),
            Self::NotFound => (404, "Not found"),
            Self::MethodNotAllowed => (405, "Method not allowed"),
            Self::RequestTimeout => (408, "Request timeout"),
            Self::TooLarge => (413, "Too large"),
            Self::UnsupportedEncoding => (415, "Unsupported encoding"),
            Self::InvalidRequest => (422, "Invalid request"),
            Self::InvalidGrid => (422, "Invalid grid"),
            Self::GaveUp => (422, "Gave up"),
            Self::Internal => (500, "Internal error"),
            Self::Overloaded => (503, "Overloaded"),
        }
    }
}

impl ApiError {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        let ((status, title), detail) = (code.status_and_title(), detail.into());
        let (pointer, row, col, line) = (None, None, None, None);
        Self(Box::new(ProblemDetails { title, status, detail, code, pointer, row, col, line }))
    }

    /// `what` is past a `limit` that the setting `flag` raises.
    pub fn too_large(what: &str, limit: usize, unit: &str, flag: &str) -> Self {
        let variable = flag.to_uppercase().replace('-', "_");
        let detail = format!(
            "{what} more than the limit of {limit} {unit}. \
             The setting --{flag} (MAZED_{variable}) raises it."
        );
        Self::new(Code::TooLarge, detail)
    }

    pub fn overloaded(cause: &str) -> Self {
        Self::new(Code::Overloaded, format!("{cause} Send the request again shortly."))
    }

    pub fn internal() -> Self {
        Self::new(Code::Internal, "This request met a bug in mazed. The server goes on.")
    }

    pub fn code(&self) -> Code {
        self.0.code
    }

    pub fn status(&self) -> u16 {
        self.0.status
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("strings and numbers always serialise")
    }

    pub(super) fn invalid(pointer: impl Into<String>, detail: impl Into<String>) -> Self {
        Self::new(Code::InvalidRequest, detail).at(pointer)
    }

    /// An error in reading a JSON request's grid.
    pub(super) fn in_grid(error: ReadError) -> Self {
        match error {
            ReadError::Invalid(Flaw { option: Some(option), .. }) => {
                Self::from(error).at(format!("/{option}"))
            }
            ReadError::Invalid(_) | ReadError::TooLarge { .. } => Self::from(error).at("/grid"),
            ReadError::Stopped(stop) => stop.into(),
        }
    }

    pub(super) fn at(mut self, pointer: impl Into<String>) -> Self {
        self.0.pointer = Some(pointer.into());
        self
    }

    /// The same error, for a request that lies at `parent` in a larger one.
    pub(super) fn under(mut self, parent: &str) -> Self {
        let within = self.0.pointer.take().unwrap_or_default();
        self.at(format!("{parent}{within}"))
    }

    /// Gives the error a line, unless it has a closer one.
    pub(super) fn near_line(mut self, line: usize) -> Self {
        self.0.line.get_or_insert(line);
        self
    }
}

impl From<ReadError> for ApiError {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Invalid(Flaw { message, row, col, line, .. }) => {
                let mut error = Self::new(Code::InvalidGrid, message);
                (error.0.row, error.0.col, error.0.line) = (row, col, line);
                error
            }
            ReadError::TooLarge { resource, limit } => {
                let (what, unit, flag) = match resource {
                    Resource::Cells => ("The grid has", "cells (rows × longest row)", "max-cells"),
                    Resource::Mazes => ("The request holds", "mazes", "max-mazes"),
                    Resource::Moves => ("Written out, the moves take", "bytes", "max-body-bytes"),
                };
                Self::too_large(what, limit, unit, flag)
            }
            ReadError::Stopped(stop) => stop.into(),
        }
    }
}

impl From<Shortage> for ApiError {
    fn from(shortage: Shortage) -> Self {
        match shortage {
            Shortage::NotNow => Self::overloaded("Other requests hold the memory."),
            Shortage::Never { ceiling } => {
                let unit = "bytes of memory for one request";
                Self::too_large("The request needs", ceiling, unit, "memory-limit-mb")
            }
        }
    }
}

impl From<Stop> for ApiError {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Memory(shortage) => shortage.into(),
            Stop::TimeLimit | Stop::Interrupted => Self::overloaded("The work was cut short."),
        }
    }
}
