//! The API without its transport: the text of a request in, the bytes of its answer out.
//!
//! The server and the command line both call this, and neither knows any rule of its own.

mod answer;
mod batch;
mod error;
mod json;
mod judge;
mod levels;
mod output;
mod problems;
mod request;
mod solve;
pub mod spec;
mod verify;

use std::time::{Duration, Instant};

pub use batch::Batch;
pub use error::{ApiError, Code};
pub use levels::LevelOptions;
pub use output::Output;
pub use problems::{PROBLEMS, Service, sokoban::ObjectiveName};
pub use request::{Include, check_unused_query, guess_time_limit};

use crate::budget::{Budget, Buffer};
use crate::format::Allowance;

/// How much one request may ask for.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub max_body_bytes: usize,
    pub max_cells: usize,
    pub max_mazes: usize,
    pub max_answer_bytes: usize,
}

/// The circumstances of one request, on one thread.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub limits: Limits,
    /// Has no deadline. Only searches have one, so a search that ran out of time is still answered.
    pub budget: &'a Budget<'a>,
    /// When `time_limit_ms` began to run.
    pub began: Instant,
    /// When every search must end, whatever its own limit.
    pub deadline: Option<Instant>,
}

/// A successful answer.
#[derive(Debug)]
pub struct Reply {
    pub body: Buffer<u8>,
    pub media_type: &'static str,
    pub verdict: Verdict,
    /// Time spent in searches.
    pub solving: Duration,
}

/// What an answer comes to, from best to worst. That of a batch is its worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Solved,
    Unsolvable,
    /// Moves that do not solve their maze.
    Rejected,
    #[strum(serialize = "gave_up")]
    OutOfTime,
    #[strum(serialize = "gave_up")]
    OutOfMemory,
    /// A maze in a batch that could not be read.
    Invalid,
}

pub const JSON: &str = "application/json";
pub const PROBLEM_JSON: &str = "application/problem+json";
const TEXT: &str = "text/plain; charset=utf-8";
const SVG: &str = "image/svg+xml";

impl<'a> Call<'a> {
    fn allowance(&self) -> Allowance<'a> {
        Allowance { max_cells: self.limits.max_cells, budget: self.budget }
    }

    /// The budget of a search that has this much time of its own.
    fn search_budget(&self, time_limit: Duration) -> Budget<'a> {
        let deadline = self.began.checked_add(time_limit).into_iter().chain(self.deadline).min();
        self.budget.until(deadline)
    }
}
