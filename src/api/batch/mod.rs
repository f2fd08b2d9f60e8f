//! Many mazes in one request. Any number of threads may work on them, and may leave at any time.

mod mazes;

use std::time::{Duration, Instant};

pub(super) use mazes::of_mazes;
use parking_lot::Mutex;
use serde::Serialize;
use utoipa::ToSchema;

use super::answer::Answer;
use super::error::ProblemDetails;
use super::output::{Output, check_answer_size};
use super::request::Settings;
use super::{ApiError, Call, Code, JSON, Limits, Reply, Verdict};
use crate::budget::{Budget, Buffer};
use crate::puzzle::Limit;

pub struct Batch {
    items: Box<dyn Items>,
    limits: Limits,
    deadline: Option<Instant>,
    progress: Mutex<Progress>,
}

/// The mazes of a batch, each read only when its turn comes.
pub(super) trait Items: Send + Sync {
    fn count(&self) -> usize;

    fn answer(&self, index: usize, call: &Call) -> Result<Reply, ApiError>;

    fn title(&self, _index: usize) -> Option<&str> {
        None
    }

    /// What an item that was never read is taken to ask for.
    fn settings(&self) -> Settings {
        Settings::default()
    }
}

struct Progress {
    replies: Buffer<Option<Reply>>,
    answered: usize,
    answer_bytes: usize,
    /// The first item that nobody has taken yet.
    fresh: usize,
    /// Items whose threads were taken away. There is at most one for each thread.
    returned: Vec<usize>,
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
        let mut replies = call.budget.buffer();
        replies.extend((0..items.count()).map(|_| None))?;
        let progress =
            Progress { replies, answered: 0, answer_bytes: 0, fresh: 0, returned: Vec::new() };
        let (items, progress) = (Box::new(items), Mutex::new(progress));
        Ok(Self { items, limits: call.limits, deadline: call.deadline, progress })
    }

    pub fn count(&self) -> usize {
        self.items.count()
    }

    pub fn is_done(&self) -> bool {
        self.progress.lock().answered == self.count()
    }

    /// How many mazes wait for a thread.
    pub fn waiting(&self) -> usize {
        if self.is_overdue() {
            return 0;
        }
        let progress = self.progress.lock();
        self.count() - progress.fresh + progress.returned.len()
    }

    /// Answers one waiting maze, and returns whether there was one. If the thread is interrupted,
    /// the maze waits again.
    pub fn work(&self, budget: &Budget) -> Result<bool, ApiError> {
        budget.check()?;
        let Some(index) = self.take() else { return Ok(false) };
        let call = self.call(budget);
        let reply = self.items.answer(index, &call).or_else(|error| {
            budget.check()?;
            self.in_place_of(index, error, &call)
        });
        let mut progress = self.progress.lock();
        let reply = reply.inspect_err(|_| progress.returned.push(index))?;
        progress.answered += 1;
        progress.answer_bytes += reply.body.len() + 1;
        progress.replies[index] = Some(reply);
        check_answer_size(progress.answer_bytes, self.limits.max_answer_bytes)?;
        Ok(true)
    }

    /// Joins the results. Mazes that have none were not reached in time.
    pub fn finish(&self, budget: &Budget) -> Result<Reply, ApiError> {
        let call = self.call(budget);
        let (mut output, mut verdict) = (Output::answer(&call)?, Verdict::Solved);
        let mut solving = Duration::ZERO;
        output.append(b"{\"results\":[")?;
        for (index, reply) in self.progress.lock().replies.iter_mut().enumerate() {
            let reply = reply.take().map_or_else(|| self.gave_up(index, Limit::Time, &call), Ok)?;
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

    fn take(&self) -> Option<usize> {
        if self.is_overdue() {
            return None;
        }
        let mut progress = self.progress.lock();
        let fresh = progress.fresh;
        progress.returned.pop().or_else(|| {
            progress.fresh = self.count().min(fresh + 1);
            (fresh < self.count()).then_some(fresh)
        })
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
        let answer = Answer::not_searched(limit, &self.items.settings(), self.items.title(index));
        unsolved(&BatchResult::Answer(Box::new(answer)), Verdict::GaveUp, call)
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
