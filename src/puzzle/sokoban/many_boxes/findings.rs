//! What the searches have established so far, which is the answer if a limit ends them.

use super::super::{Level, Objective, Push};
use super::board::Board;
use super::position::Shove;
use super::spots::Words;
use crate::budget::{Budget, Stop};
use crate::puzzle::{Obstacle, Outcome, Route};

pub struct Findings<'a> {
    pub level: &'a Level,
    /// The walks are filled in as soon as the pushes are found, because there is no time for that
    /// once the deadline has passed.
    best: Option<Route>,
    best_pushes: u64,
    /// In the objective's own unit. A bound on pushes is one on moves too.
    lower_bound: u64,
}

impl<'a> Findings<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self { level, best: None, best_pushes: 0, lower_bound: 0 }
    }

    pub fn objective(&self) -> Objective {
        self.level.objective
    }

    /// The pushes and the moves of the best solution.
    pub fn best(&self) -> Option<(u64, u64)> {
        self.best.as_ref().map(|route| (self.best_pushes, route.moves.len() as u64))
    }

    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    pub fn raise_bound(&mut self, proved: u64) {
        self.lower_bound = self.lower_bound.max(proved);
    }

    /// Takes a solution that is better than the best so far.
    pub fn record<W: Words>(&mut self, board: &Board<W>, pushes: &[Shove]) -> Result<(), Stop> {
        let on_grid = |Shove { from, direction }| Push { from: board.frame.cell(from), direction };
        self.record_on_grid(&board.budget.mapped(pushes, on_grid)?, board.budget)
    }

    pub fn record_on_grid(&mut self, pushes: &[Push], budget: &Budget) -> Result<(), Stop> {
        self.best = Some(self.level.route(pushes, budget)?);
        self.best_pushes = pushes.len() as u64;
        Ok(())
    }

    /// The answer, once the searches have `ended` by finishing or by a stop.
    pub fn into_outcome(self, ended: Result<(), Stop>) -> Result<Outcome, Stop> {
        match (ended, self.best) {
            (Ok(()), Some(route)) => {
                Ok(Outcome::Solved { optimal: route.cost <= self.lower_bound, route })
            }
            (Ok(()), None) => Ok(Outcome::Unsolvable(Obstacle::NoRoute)),
            (Err(stop), best) => Outcome::gave_up(stop, self.lower_bound, best),
        }
    }
}
