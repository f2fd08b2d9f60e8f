//! Which search runs when, and what is known if a limit ends them.

use super::super::{Level, Objective, Push};
use super::Thresholds;
use super::any::{self, AnySolution, Progress};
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

    /// Ends with the fewest pushes, or under `any` with some solution, or with none if none exists.
    fn search_pushes(&mut self) -> Result<(), Stop> {
        let mut exact = FewestPushes::new(self.survey)?;
        match self.take_turns(&mut exact) {
            Err(stop @ Stop::Memory(_)) if self.best.is_none() && self.may_guess() => {
                // The other search needs far less memory, so the time left may still buy a solution.
                drop(exact);
                match AnySolution::new(self.survey)?.advance(u64::MAX, &mut self.probe)? {
                    Progress::Solved(pushes) => self.record(&pushes)?,
                    Progress::OutOfMoves | Progress::Unfinished => return Ok(()),
                }
                if self.is_satisfied() { Ok(()) } else { Err(stop) }
            }
            ended => ended,
        }
    }

    /// An easy level ends in the exact search's first turn. A hard one is shared with the search in
    /// feature space, which looks first for any solution and then for one that meets the bound.
    fn take_turns(&mut self, exact: &mut FewestPushes<W>) -> Result<(), Stop> {
        let (board, turn) = (self.survey.board, self.thresholds.easy_work);
        if self.exact_turn(exact, turn, false)? {
            return Ok(());
        }
        let mut guesser = self.may_guess().then(|| AnySolution::new(self.survey)).transpose()?;
        loop {
            let start = board.work();
            if let Some(search) = &mut guesser {
                search.limit_pushes(if self.best.is_some() { self.lower_bound } else { u64::MAX });
                match search.advance(start + turn, &mut self.probe) {
                    Ok(Progress::Solved(pushes)) => {
                        exact.beat(pushes.len() as u64);
                        self.record(&pushes)?;
                    }
                    Ok(Progress::OutOfMoves) if self.best.is_none() => return Ok(()),
                    Ok(Progress::OutOfMoves | Progress::Unfinished) => {}
                    Err(Stop::Memory(_)) if self.best.is_some() => guesser = None,
                    Err(stop) => return Err(stop),
                }
            }
            let share = (board.work() - start).max(turn) * self.exact_share() / 4;
            if self.is_satisfied() || self.exact_turn(exact, share.max(1), true)? {
                return Ok(());
            }
        }
    }

    /// Returns whether the search for pushes is over.
    fn exact_turn(
        &mut self,
        exact: &mut FewestPushes<W>,
        work: u64,
        is_hard: bool,
    ) -> Result<bool, Stop> {
        let until = self.survey.board.work() + work;
        let is_over = exact.advance(until, is_hard.then_some(&mut self.probe));
        self.lower_bound = exact.lower_bound();
        let is_over = is_over?;
        if let Some(pushes) = exact.take_solution()? {
            self.record(&pushes)?;
        }
        Ok(is_over || self.is_satisfied())
    }

    /// The exact search's work for every 4 of the other's.
    fn exact_share(&self) -> u64 {
        match (self.level.objective, &self.best) {
            (Objective::Any, _) => 1,
            (_, None) => 4,
            (_, Some(_)) => 16,
        }
    }

    fn may_guess(&self) -> bool {
        self.survey.board.frame.area() <= any::MAX_AREA
    }

    fn is_satisfied(&self) -> bool {
        let is_any = self.level.objective == Objective::Any;
        self.best.as_ref().is_some_and(|&(_, pushes)| is_any || pushes <= self.lower_bound)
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
