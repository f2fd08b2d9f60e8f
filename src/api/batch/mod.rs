//! Many mazes in one request. Any number of threads may work on them, and may leave at any time.

mod ledger;
mod mazes;

use std::time::{Duration, Instant};

use ledger::Ledger;
pub(super) use mazes::of_mazes;
use parking_lot::Mutex;
use serde::Serialize;
use utoipa::ToSchema;

use super::answer::Answer;
use super::error::ProblemDetails;
use super::output::{Output, check_answer_size};
use super::request::Settings;
use super::{ApiError, Call, Code, JSON, Limits, Reply, Verdict};
use crate::budget::Budget;
use crate::puzzle::Limit;

pub struct Batch {
    items: Box<dyn Items>,
    limits: Limits,
    deadline: Option<Instant>,
    ledger: Mutex<Ledger>,
}

/// The mazes of a batch, each read only when its turn comes.
pub(super) trait Items: Send + Sync {
    fn count(&self) -> usize;

    fn answer(&self, index: usize, call: &Call) -> Result<Reply, ApiError>;

    fn title(&self, _index: usize) -> Option<&str> {
        None
    }

    /// What an item asks for, without reading its grid.
    fn settings(&self, index: usize, budget: &Budget) -> Settings;
}

/// The results, in the order of the mazes.
#[derive(ToSchema)]
#[expect(dead_code, reason = "each result is written as it is found, and they are joined as bytes")]
pub(super) struct Results<'a> {
    results: Vec<BatchResult<'a>>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum BatchResult<'a> {
    Answer(Box<Answer<'a>>),
    Invalid(InvalidMaze<'a>),
}

/// A maze that could not be read. The others are not affected.
#[derive(Serialize, ToSchema)]
struct InvalidMaze<'a> {
    /// The level's title, in the results of a level file.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    title: Option<&'a str>,
    status: InvalidStatus,
    #[schema(value_type = ProblemDetails)]
    error: ApiError,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum InvalidStatus {
    Invalid,
}

impl Batch {
    pub(super) fn new(items: impl Items + 'static, call: &Call) -> Result<Self, ApiError> {
        let ledger = Mutex::new(Ledger::new(items.count(), call.budget)?);
        Ok(Self { items: Box::new(items), limits: call.limits, deadline: call.deadline, ledger })
    }

    pub fn count(&self) -> usize {
        self.items.count()
    }

    /// How many mazes have their final answer.
    pub fn answered(&self) -> usize {
        self.ledger.lock().answered()
    }

    /// How many mazes a thread could begin now.
    pub fn waiting(&self) -> usize {
        if self.is_overdue() { 0 } else { self.ledger.lock().waiting() }
    }

    /// Answers one waiting maze, and returns whether there was one. If the thread is interrupted,
    /// the maze waits again.
    pub fn work(&self, budget: &Budget) -> Result<bool, ApiError> {
        budget.check()?;
        let claim = if self.is_overdue() { None } else { self.ledger.lock().claim() };
        let Some(claim) = claim else { return Ok(false) };

        let call = self.call(budget);
        let answer = self.items.answer(claim.index, &call);
        let may_lack_memory = match &answer {
            Ok(reply) => reply.verdict == Verdict::OutOfMemory,
            Err(error) => matches!(error.code(), Code::Overloaded | Code::TooLarge),
        };
        let reply = answer.or_else(|error| {
            budget.check()?;
            self.in_place_of(claim.index, error, &call)
        });

        let mut ledger = self.ledger.lock();
        let reply = reply.inspect_err(|_| ledger.give_back(claim))?;
        ledger.record(claim, reply, may_lack_memory)?;
        check_answer_size(ledger.answer_bytes(), self.limits.max_answer_bytes)?;
        Ok(true)
    }

    /// Joins the results. Mazes that have none were not reached in time.
    pub fn finish(&self, budget: &Budget) -> Result<Reply, ApiError> {
        let call = self.call(budget);
        let (mut output, mut verdict) = (Output::answer(&call)?, Verdict::Solved);
        let mut solving = Duration::ZERO;
        output.append(b"{\"results\":[")?;
        for (index, reply) in self.ledger.lock().take_replies().enumerate() {
            let reply = reply.map_or_else(|| self.gave_up(index, Limit::Time, &call), Ok)?;
            output.append(if index == 0 { b"" } else { b"," })?;
            output.append(&reply.body)?;
            verdict = verdict.max(reply.verdict);
            solving += reply.solving;
        }
        output.append(b"]}")?;
        Ok(Reply { body: output.into_bytes(), media_type: JSON, verdict, solving })
    }

    fn is_overdue(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Each maze's clock starts with its own search.
    fn call<'a>(&self, budget: &'a Budget) -> Call<'a> {
        Call { limits: self.limits, budget, began: Instant::now(), deadline: self.deadline }
    }

    fn in_place_of(&self, index: usize, error: ApiError, call: &Call) -> Result<Reply, ApiError> {
        // There is nothing wrong with a maze whose memory others hold.
        if error.code() == Code::Overloaded {
            return self.gave_up(index, Limit::Memory, call);
        }
        let (title, status) = (self.items.title(index), InvalidStatus::Invalid);
        unsolved(
            &BatchResult::Invalid(InvalidMaze { title, status, error }),
            Verdict::Invalid,
            call,
        )
    }

    fn gave_up(&self, index: usize, limit: Limit, call: &Call) -> Result<Reply, ApiError> {
        let answer = Answer::not_searched(
            limit,
            &self.items.settings(index, call.budget),
            self.items.title(index),
        );
        unsolved(&BatchResult::Answer(Box::new(answer)), Verdict::at(limit), call)
    }
}

fn unsolved(result: &BatchResult, verdict: Verdict, call: &Call) -> Result<Reply, ApiError> {
    Ok(Reply {
        body: Output::json(result, call)?,
        media_type: JSON,
        verdict,
        solving: Duration::ZERO,
    })
}
