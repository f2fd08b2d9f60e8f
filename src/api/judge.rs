//! Standing in for an HDU program.

use std::time::Duration;

use super::answer::steps;
use super::output::Output;
use super::problems::Problem;
use super::{ApiError, Call, Code, Reply, TEXT, Verdict, solve};
use crate::format::judge::{Cases, Judged};
use crate::puzzle::{Limit, Outcome};

pub(super) fn judge<P: Problem>(text: &str, call: &Call) -> Result<Reply, ApiError> {
    let allowance = call.allowance();
    let mut cases = Cases::new::<P::Puzzle>(text, call.limits.max_mazes, allowance)?;
    let (options, budget) = (P::Options::default(), call.search_budget(Duration::MAX));
    let (mut output, mut solving) = (Output::answer(call)?, Duration::ZERO);
    while let Some((reading, line)) = cases.next(|grid| P::read(grid, &options, allowance))? {
        let (outcome, time) = solve::search(&reading.puzzle, &budget)?;
        solving += time;
        let solution = match &outcome {
            Outcome::Solved { route, .. } => {
                Some((route.cost, steps(&reading.puzzle, route, call.budget)?))
            }
            Outcome::Unsolvable(_) => None,
            Outcome::GaveUp { limit, .. } => return Err(gave_up(*limit, line)),
        };
        output.write_with(|output| reading.puzzle.write_verdict(solution, output))?;
    }
    Ok(Reply { body: output.into_bytes(), media_type: TEXT, verdict: Verdict::Solved, solving })
}

fn gave_up(limit: Limit, line: usize) -> ApiError {
    let (what, flag) = match limit {
        Limit::Time => ("time", "--max-time-limit-ms"),
        Limit::Memory => ("memory", "--memory-limit-mb"),
    };
    let detail = format!(
        "The search ran out of {what} on the case at line {line}, which the judge's format has \
         no way to say. Send that case as JSON for a lower bound, or raise {flag}."
    );
    ApiError::new(Code::GaveUp, detail).near_line(line)
}
