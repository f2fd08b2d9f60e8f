//! Checking someone's moves, and comparing them with the best.

use std::time::Duration;

use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::json::{Fields, Token, for_each_token};
use super::output::Output;
use super::problems::Problem;
use super::request::{Request, required};
use super::{ApiError, Call, JSON, Reply, Verdict, solve};
use crate::budget::{Budget, Buffer, Stop};
use crate::format::{ReadError, lurd};
use crate::grid::Direction;
use crate::puzzle::{Event, Foul, Outcome, Puzzle, Replay};

/// Whether the moves solve the maze. Later releases may add fields.
#[derive(Debug, Default, Serialize, ToSchema)]
pub(super) struct Verification {
    valid: bool,
    /// If valid: what the moves cost.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    cost: Option<u64>,
    /// If valid: the least cost, or null if it could not be proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u64>)]
    best_cost: Option<Proved<u64>>,
    /// If valid: whether no route is better under the objective, or null if that is not proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<bool>)]
    optimal: Option<Proved<bool>>,
    /// If valid, for Sokoban: how many of the moves push a box.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pushes: Option<u64>,
    /// If valid, for Sokoban: how many moves there are.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    move_count: Option<usize>,
    /// If not valid: `hits_wall`, `box_blocked`, `timer_runs_out` or `not_finished`. Later releases
    /// may add more.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, nullable = false)]
    reason: Option<Fault>,
    /// The illegal move, counted from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    move_index: Option<usize>,
}

/// Null where there is no proof.
#[derive(Debug, Serialize)]
struct Proved<T>(Option<T>);

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Fault {
    HitsWall,
    BoxBlocked,
    TimerRunsOut,
    NotFinished,
}

pub(super) fn verify<P: Problem>(text: &str, call: &Call) -> Result<Reply, ApiError> {
    let mut fields = Fields::parse(text, call.budget)?;
    let moves = fields.raw("moves");
    let request = Request::<P>::take_from(fields, call)?;
    let moves = read_moves(required(moves, "moves")?, call)?;

    let mut verification = replay::<P>(&request.reading.puzzle, &moves, call.budget)?;
    let mut solving = Duration::ZERO;
    if let Some(cost) = verification.cost {
        let outcome;
        (outcome, solving) = solve::search_for(&request, call)?;
        let by_moves = P::breaks_ties_by_moves(&request.reading.puzzle);
        let (best_cost, optimal) = match outcome {
            Outcome::Solved { route, optimal: true } => {
                let is_as_short = !by_moves || moves.len() == route.moves.len();
                (Some(route.cost), Some(cost == route.cost && is_as_short))
            }
            // These moves meet the bound, which finishes the proof.
            Outcome::GaveUp { lower_bound, .. } if lower_bound == cost && !by_moves => {
                (Some(cost), Some(true))
            }
            _ => (None, None),
        };
        verification.best_cost = Some(Proved(best_cost));
        verification.optimal = Some(Proved(optimal));
    }
    let verdict = if verification.valid { Verdict::Solved } else { Verdict::Rejected };
    Ok(Reply { body: Output::json(&verification, call)?, media_type: JSON, verdict, solving })
}

fn replay<P: Problem>(
    puzzle: &P::Puzzle,
    moves: &[Direction],
    budget: &Budget,
) -> Result<Verification, Stop> {
    let fail = |fault, move_index| Verification {
        reason: Some(fault),
        move_index,
        ..Verification::default()
    };
    let mut game = puzzle.replay(budget)?;
    let (mut cost, mut pushes) = (0, 0);
    for (index, &direction) in moves.iter().enumerate() {
        budget.spend(1)?;
        match game.step(direction) {
            Ok(step) => {
                cost = step.cost;
                pushes += u64::from(step.event == Event::Push(true));
            }
            Err(Foul::HitsWall) => return Ok(fail(Fault::HitsWall, Some(index))),
            Err(Foul::BoxBlocked) => return Ok(fail(Fault::BoxBlocked, Some(index))),
            Err(Foul::TimerRunsOut) => return Ok(fail(Fault::TimerRunsOut, Some(index))),
        }
    }
    if !game.is_finished() {
        return Ok(fail(Fault::NotFinished, None));
    }
    Ok(Verification {
        valid: true,
        cost: Some(cost),
        pushes: P::HAS_PUSHES.then_some(pushes),
        move_count: P::HAS_PUSHES.then_some(moves.len()),
        ..Verification::default()
    })
}

fn read_moves(value: &RawValue, call: &Call) -> Result<Buffer<Direction>, ApiError> {
    const WORDS: [&str; 4] = ["up", "right", "down", "left"];
    let mut moves = call.budget.buffer();
    for_each_token(value, call.budget, |depth, token| {
        let word = match (depth, token) {
            (0, Token::Open | Token::Close) => return Ok(()),
            (0, Token::String(letters)) => {
                let read = lurd::read(letters, call.limits.max_body_bytes, call.budget);
                moves = read.map_err(|error| match error {
                    ReadError::Invalid(flaw) => ApiError::invalid("/moves", flaw.message),
                    other => other.into(),
                })?;
                return Ok(());
            }
            (0, _) => {
                let detail =
                    r#"`moves` is an array such as ["up", "left"], or a string such as "ul"."#;
                return Err(ApiError::invalid("/moves", detail));
            }
            (_, Token::String(word)) => WORDS.iter().position(|w| w.eq_ignore_ascii_case(word)),
            _ => None,
        };
        let index = moves.len();
        let word = word.ok_or_else(|| {
            let detail = format!(r#"Move {index} is not "up", "down", "left" or "right"."#);
            ApiError::invalid(format!("/moves/{index}"), detail)
        })?;
        Ok(moves.push(Direction::from_index(word))?)
    })?;
    Ok(moves)
}
