//! What a solver can say.

use crate::budget::{Budget, Buffer, Stop};
use crate::grid::Direction;

#[derive(Debug)]
pub enum Outcome {
    /// `optimal` is false only where the puzzle asked for any solution.
    Solved { route: Route, optimal: bool },
    /// Proved.
    Unsolvable(Obstacle),
    /// No route costs less than `lower_bound`.
    GaveUp { limit: Limit, lower_bound: u64, best: Option<Route> },
}

/// Moves that finish a puzzle.
#[derive(Debug)]
pub struct Route {
    pub cost: u64,
    pub moves: Buffer<Direction>,
}

/// Why a puzzle has no solution. Where several hold, the first is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    StartOnWall,
    GoalOnWall,
    TooFewGoals,
    TimerRunsOut,
    NoRoute,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    Time,
    Memory,
}

impl Outcome {
    pub fn already_solved(budget: &Budget) -> Self {
        Self::Solved { route: Route { cost: 0, moves: budget.buffer() }, optimal: true }
    }

    /// The outcome of an exact search, which has found the cheapest route, shown that there is
    /// none, or stopped after ruling out every cost below `lower_bound`.
    pub fn of_search(found: Result<Option<Route>, Stop>, lower_bound: u64) -> Result<Self, Stop> {
        match found {
            Ok(Some(route)) => Ok(Self::Solved { route, optimal: true }),
            Ok(None) => Ok(Self::Unsolvable(Obstacle::NoRoute)),
            Err(stop) => Self::gave_up(stop, lower_bound, None),
        }
    }

    /// Turns a limit into an answer. An interruption stays an error, as nobody awaits an answer.
    pub fn gave_up(stop: Stop, lower_bound: u64, best: Option<Route>) -> Result<Self, Stop> {
        let limit = match stop {
            Stop::TimeLimit => Limit::Time,
            Stop::Memory(_) => Limit::Memory,
            Stop::Interrupted => return Err(stop),
        };
        Ok(Self::GaveUp { limit, lower_bound, best })
    }

    /// The solution, proved or not.
    pub fn route(&self) -> Option<&Route> {
        match self {
            Self::Solved { route, .. } => Some(route),
            Self::GaveUp { best, .. } => best.as_ref(),
            Self::Unsolvable(_) => None,
        }
    }
}
