//! Solving one maze, for its JSON answer or for its picture.

use std::time::{Duration, Instant};

use super::answer::Answer;
use super::output::{Output, check_answer_size};
use super::problems::Problem;
use super::request::Request;
use super::{ApiError, Call, Code, JSON, Reply, SVG, Verdict};
use crate::budget::{Budget, Stop};
use crate::format::svg::{self, Drawable, MAX_SIDE};
use crate::puzzle::{Limit, Outcome, Puzzle};

pub(super) fn solve<P: Problem>(text: &str, call: &Call) -> Result<Reply, ApiError> {
    answer(&Request::<P>::parse(text, call)?, None, call)
}

pub(super) fn answer<P: Problem>(
    request: &Request<P>,
    title: Option<&str>,
    call: &Call,
) -> Result<Reply, ApiError> {
    let (outcome, solving) = search_for(request, call)?;
    let body = Output::json(&Answer::of(request, &outcome, title, call.budget)?, call)?;
    Ok(Reply { body, media_type: JSON, verdict: Verdict::of(&outcome), solving })
}

pub(super) fn draw<P: Problem>(text: &str, call: &Call) -> Result<Reply, ApiError> {
    let request = Request::<P>::parse(text, call)?;
    let puzzle = &request.reading.puzzle;
    if puzzle.layout().rows().max(puzzle.layout().cols()) > MAX_SIDE {
        let detail = format!(
            "A picture shows at most {MAX_SIDE} × {MAX_SIDE} cells, and no setting raises that. \
             Ask for `steps`, and draw a larger maze from those."
        );
        return Err(ApiError::new(Code::TooLarge, detail).at("/grid"));
    }
    let (outcome, solving) = search_for(&request, call)?;
    let body = svg::draw(puzzle, &outcome, call.budget)?;
    check_answer_size(body.len(), call.limits.max_answer_bytes)?;
    Ok(Reply { body, media_type: SVG, verdict: Verdict::of(&outcome), solving })
}

pub(super) fn search_for<P: Problem>(
    request: &Request<P>,
    call: &Call,
) -> Result<(Outcome, Duration), Stop> {
    search(&request.reading.puzzle, &call.search_budget(request.settings.time_limit()))
}

/// The outcome, and the time it took. With no memory even to begin, there is no outcome.
pub(super) fn search(puzzle: &impl Puzzle, budget: &Budget) -> Result<(Outcome, Duration), Stop> {
    let began = Instant::now();
    let outcome = match puzzle.solve(budget) {
        Err(Stop::TimeLimit) => Outcome::gave_up(Stop::TimeLimit, 0, None),
        outcome => outcome,
    };
    Ok((outcome?, began.elapsed()))
}

impl Verdict {
    fn of(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Solved { .. } => Self::Solved,
            Outcome::Unsolvable(_) => Self::Unsolvable,
            Outcome::GaveUp { limit, .. } => Self::at(*limit),
        }
    }

    pub(super) fn at(limit: Limit) -> Self {
        match limit {
            Limit::Time => Self::OutOfTime,
            Limit::Memory => Self::OutOfMemory,
        }
    }
}
