//! Which search runs when.
//!
//! An easy level ends in the first turn of one exact search. On a hard one, no search is best
//! everywhere, so several take turns and share what they find: the exact search from both ends, the
//! exact search forward, the search in feature space, and on a roomy level a greedy one. Turns are
//! measured in work. Before all that, a roomy level gets one try at moving its boxes one by one.

use std::cmp::Reverse;

use super::super::{Level, Objective};
use super::any::{self, AnySolution, Progress};
use super::fewest_moves::FewestMoves;
use super::fewest_pushes::{FewestPushes, Order};
use super::findings::Findings;
use super::probe::Probe;
use super::spots::Words;
use super::survey::Survey;
use super::{Thresholds, one_by_one};
use crate::budget::Stop;
use crate::puzzle::Outcome;

/// The rounds for which the search in feature space keeps its first aim under a new bound.
const ROUNDS_OF_FIRST_AIM: u64 = 32;

pub struct Schedule<'a, W> {
    survey: &'a Survey<'a, W>,
    thresholds: Thresholds,
    probe: Probe<'a, W>,
    findings: Findings<'a>,
    rounds_at_this_bound: u64,
}

impl<'a, W: Words> Schedule<'a, W> {
    pub fn new(level: &'a Level, survey: &'a Survey<W>, thresholds: Thresholds) -> Self {
        let probe = Probe::new(survey.codec, survey.deadlocks);
        Self { survey, thresholds, probe, findings: Findings::new(level), rounds_at_this_bound: 0 }
    }

    pub fn run(mut self) -> Result<Outcome, Stop> {
        let ended = self.search_pushes().and_then(|()| self.search_moves());
        self.findings.into_outcome(ended)
    }

    /// Ends with the fewest pushes, or under `any` with some solution, or with none if none exists.
    fn search_pushes(&mut self) -> Result<(), Stop> {
        match self.take_turns() {
            Err(stop @ Stop::Memory(_)) if self.findings.best().is_none() && self.may_guess() => {
                // With the memory of the exact searches, the time left may still buy a solution.
                self.probe = Probe::new(self.survey.codec, self.survey.deadlocks);
                let mut guesser = AnySolution::new(self.survey);
                while !self.guess(&mut guesser)? {
                    if self.findings.best().is_some() {
                        return Err(stop);
                    }
                }
                Ok(())
            }
            ended => ended,
        }
    }

    fn take_turns(&mut self) -> Result<(), Stop> {
        let (survey, board) = (self.survey, self.survey.board);
        let Thresholds { easy_work: turn, roomy_trips, .. } = self.thresholds;
        let mut first = FewestPushes::new(survey, Order::BothWays)?;
        self.findings.raise_bound(first.lower_bound());
        let is_roomy = self.trips() > roomy_trips;
        if is_roomy
            && let Some(bound) = first.first_bound()
            && let Some(pushes) = one_by_one::solve(self.findings.level, board, bound)?
        {
            self.findings.record_on_grid(&pushes, board.budget)?;
        }
        if self.is_settled() || self.prove(&mut first, turn, false)? {
            return Ok(());
        }
        let start_if = |is_wanted: bool, order| {
            is_wanted.then(|| FewestPushes::new(survey, order)).transpose()
        };
        let mut provers = Vec::from_iter(start_if(first.is_two_way(), Order::Forward)?);
        provers.push(first);
        let mut greedy = start_if(is_roomy, Order::Greedy)?;
        let mut guesser = self.may_guess().then(|| AnySolution::new(survey));
        loop {
            let start = board.work();
            greedy = greedy.filter(|_| self.findings.best().is_none());
            if let Some(greedy) = &mut greedy
                && self.prove(greedy, turn, true)?
            {
                return Ok(());
            }
            match guesser.as_mut().map(|guesser| self.guess(guesser)) {
                Some(Ok(true)) => return Ok(()),
                Some(Err(Stop::Memory(_))) if self.findings.best().is_some() => guesser = None,
                Some(Err(stop)) => return Err(stop),
                Some(Ok(false)) | None => {}
            }
            let work = (board.work() - start).max(turn) * self.quarters_for_proof() / 4;
            if self.prove_in_turn(&mut provers, work)? {
                return Ok(());
            }
        }
    }

    /// The search that has proved most gets `work`, and the other a third of it. One that runs out
    /// of memory leaves its share to the other.
    fn prove_in_turn(
        &mut self,
        provers: &mut Vec<FewestPushes<W>>,
        work: u64,
    ) -> Result<bool, Stop> {
        provers.sort_by_key(|prover| Reverse(prover.lower_bound()));
        for (index, work) in (0..provers.len()).zip([work, work / 3]) {
            match self.prove(&mut provers[index], work, true) {
                Ok(false) => {}
                Err(Stop::Memory(_)) if provers.len() > 1 => {
                    provers.remove(index);
                    break;
                }
                ended => return ended,
            }
        }
        Ok(false)
    }

    /// A turn of an exact search. Returns whether the pushes are settled.
    fn prove(
        &mut self,
        search: &mut FewestPushes<W>,
        work: u64,
        is_hard: bool,
    ) -> Result<bool, Stop> {
        let board = self.survey.board;
        if let Some((pushes, _)) = self.findings.best() {
            search.beat(pushes);
        }
        let is_over =
            search.advance(board.work() + work.max(1), is_hard.then_some(&mut self.probe));
        if search.lower_bound() > self.findings.lower_bound() {
            self.findings.raise_bound(search.lower_bound());
            self.rounds_at_this_bound = 0;
        }
        let is_over = is_over?;
        if let Some(pushes) = search.take_solution()? {
            self.findings.record(board, &pushes)?;
        }
        Ok(is_over || self.is_settled())
    }

    /// A turn of the search in feature space. Returns whether the pushes are settled.
    fn guess(&mut self, search: &mut AnySolution<W>) -> Result<bool, Stop> {
        let board = self.survey.board;
        let (work, aim) = (self.thresholds.easy_work, self.aim());
        self.rounds_at_this_bound += 1;
        match search.advance(work, aim, &mut self.probe)? {
            Progress::Solved(pushes) => self.findings.record(board, &pushes)?,
            Progress::OutOfMoves if self.findings.best().is_none() => return Ok(true),
            Progress::OutOfMoves | Progress::Unfinished => {}
        }
        Ok(self.is_settled())
    }

    /// The most pushes of a solution worth finding. Once there is a solution, the aim changes at
    /// ever longer intervals between meeting the bound, which is a proof, and just doing better.
    fn aim(&self) -> u64 {
        let interval = (self.rounds_at_this_bound / ROUNDS_OF_FIRST_AIM + 1).ilog2();
        match self.findings.best() {
            None => u64::MAX,
            Some(_) if interval.is_multiple_of(2) => self.findings.lower_bound(),
            Some((pushes, _)) => pushes - 1,
        }
    }

    /// The leading exact search's work for every 4 of the search in feature space.
    fn quarters_for_proof(&self) -> u64 {
        match (self.findings.objective(), self.findings.best()) {
            (Objective::Any, _) => 1,
            (_, None) => 4,
            (_, Some(_)) => 16,
        }
    }

    fn may_guess(&self) -> bool {
        self.survey.board.frame.area() <= any::MAX_AREA && self.trips() <= any::MAX_TRIPS
    }

    /// About how many moves a position can have in feature space.
    fn trips(&self) -> usize {
        self.survey.board.box_count * self.survey.board.live.len()
    }

    fn is_settled(&self) -> bool {
        let is_any = self.findings.objective() == Objective::Any;
        self.findings
            .best()
            .is_some_and(|(pushes, _)| is_any || pushes <= self.findings.lower_bound())
    }

    /// Under the objectives that count moves, improves on the solution with the fewest pushes.
    fn search_moves(&mut self) -> Result<(), Stop> {
        let (counts_pushes, to_beat) = match (self.findings.objective(), self.findings.best()) {
            (Objective::PushesThenMoves, Some(best)) => (true, best),
            (Objective::Moves, Some((_, moves))) => (false, (0, moves)),
            _ => return Ok(()),
        };
        let mut search = FewestMoves::new(self.survey, counts_pushes, to_beat)?;
        let found = search.run(&mut self.probe, self.thresholds.easy_work);
        if !counts_pushes {
            self.findings.raise_bound(search.lower_bound().1);
        }
        drop(search);
        found?.map_or(Ok(()), |pushes| self.findings.record(self.survey.board, &pushes))?;
        if let (false, Some((_, moves))) = (counts_pushes, self.findings.best()) {
            self.findings.raise_bound(moves);
        }
        Ok(())
    }
}
