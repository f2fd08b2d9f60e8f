//! Which search runs when, and what is known if a limit ends them.

use super::super::{Level, Objective, Push};
use super::Thresholds;
use super::fewest_moves::FewestMoves;
use super::fewest_pushes::FewestPushes;
use super::position::Shove;
use super::probe::Probe;
use super::spots::Words;
use super::survey::Survey;
use crate::budget::Stop;
use crate::puzzle::{Obstacle, Outcome, Route};

pub struct Schedule<'a, W> {
    level: &'a Level,
    survey: &'a Survey<'a, W>,
    thresholds: Thresholds,
    probe: Probe<'a, W>,
    /// The best solution so far, and its pushes. Its walks are filled in as soon as it is found,
    /// because there is no time for that once the deadline has passed.
    best: Option<(Route, u64)>,
    /// In the objective's own unit.
    lower_bound: u64,
}

impl<'a, W: Words> Schedule<'a, W> {
    pub fn new(level: &'a Level, survey: &'a Survey<W>, thresholds: Thresholds) -> Self {
        let probe = Probe::new(survey.codec, survey.deadlocks);
        Self { level, survey, thresholds, probe, best: None, lower_bound: 0 }
    }

    pub fn run(mut self) -> Result<Outcome, Stop> {
        let ended = self.search_pushes().and_then(|()| self.search_moves());
        match (ended, self.best.map(|(route, _)| route)) {
            (Ok(()), Some(route)) => {
                Ok(Outcome::Solved { optimal: route.cost <= self.lower_bound, route })
            }
            (Ok(()), None) => Ok(Outcome::Unsolvable(Obstacle::NoRoute)),
            (Err(stop), best) => Outcome::gave_up(stop, self.lower_bound, best),
        }
    }

    fn search_pushes(&mut self) -> Result<(), Stop> {
        let board = self.survey.board;
        let mut exact = FewestPushes::new(self.survey)?;
        let mut is_hard = false;
        loop {
            let until = board.work() + self.thresholds.easy_work;
            let is_over = exact.advance(until, is_hard.then_some(&mut self.probe));
            self.lower_bound = exact.lower_bound();
            let is_over = is_over?;
            if let Some(pushes) = exact.take_solution()? {
                self.record(&pushes)?;
            }
            if is_over {
                return Ok(());
            }
            is_hard = true;
        }
    }

    fn search_moves(&mut self) -> Result<(), Stop> {
        let Some((route, pushes)) = &self.best else { return Ok(()) };
        let moves = route.moves.len() as u64;
        let (counts_pushes, to_beat) = match self.level.objective {
            Objective::Pushes | Objective::Any => return Ok(()),
            Objective::PushesThenMoves => (true, (*pushes, moves)),
            Objective::Moves => (false, (0, moves)),
        };
        let mut search = FewestMoves::new(self.survey, counts_pushes, to_beat)?;
        let found = search.run(&mut self.probe, self.thresholds.easy_work);
        if !counts_pushes {
            self.lower_bound = self.lower_bound.max(search.lower_bound().1);
        }
        drop(search);
        if let Some(pushes) = found? {
            self.record(&pushes)?;
        }
        self.lower_bound = self.best.as_ref().map_or(0, |(route, _)| route.cost);
        Ok(())
    }

    fn record(&mut self, shoves: &[Shove]) -> Result<(), Stop> {
        let board = self.survey.board;
        let on_grid = |Shove { from, direction }| Push { from: board.frame.cell(from), direction };
        let route = self.level.route(&board.budget.mapped(shoves, on_grid)?, board.budget)?;
        self.best = Some((route, shoves.len() as u64));
        Ok(())
    }
}
