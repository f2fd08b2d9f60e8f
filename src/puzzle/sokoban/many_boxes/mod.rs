//! Sokoban with several boxes. `docs/sokoban.md` tells how the parts fit together.

mod any;
mod board;
mod bounds;
mod corrals;
mod crop;
mod deadlocks;
mod distances;
mod fewest_moves;
mod fewest_pushes;
mod findings;
mod flood;
mod matching;
mod one_by_one;
mod position;
mod probe;
mod queue;
mod schedule;
mod spots;
mod stances;
mod store;
mod survey;

use board::Board;
use bounds::Tables;
use corrals::Corrals;
use crop::Crop;
use deadlocks::Deadlocks;
use schedule::Schedule;
use spots::Words;
use store::Codec;
use survey::Survey;

use super::Level;
use crate::budget::{Budget, Shortage, Stop};
use crate::puzzle::{Obstacle, Outcome};

/// Where the solver changes its method. Tests lower these, to reach every method on small levels.
#[derive(Debug, Clone, Copy)]
pub struct Thresholds {
    /// A level that takes more work than this is hard.
    pub easy_work: u64,
    /// A level is roomy if its boxes times its live spots are more than this.
    pub roomy_trips: usize,
    /// The largest board whose sets are kept off the heap.
    pub inline_area: usize,
    /// The most goals for which the bound is a matching, whose time grows with their cube.
    pub matched_goals: usize,
}

const THRESHOLDS: Thresholds =
    Thresholds { easy_work: 2_000_000, roomy_trips: 8000, inline_area: 1024, matched_goals: 1024 };

/// The most spots times goals for which the matching's tables are built.
const MAX_DISTANCES: usize = 1 << 23;

/// Solves a level with at least as many goals as boxes, and some box off the goals.
pub fn solve(level: &Level, budget: &Budget) -> Result<Outcome, Stop> {
    level.solve_many_boxes(budget, |_| {})
}

impl Level {
    /// The many-box solver, on a level with some box off the goals, with its thresholds adjusted.
    pub fn solve_many_boxes(
        &self,
        budget: &Budget,
        adjust: impl FnOnce(&mut Thresholds),
    ) -> Result<Outcome, Stop> {
        let mut thresholds = THRESHOLDS;
        adjust(&mut thresholds);
        solve_cropped(self, thresholds, budget)
    }
}

fn solve_cropped(level: &Level, thresholds: Thresholds, budget: &Budget) -> Result<Outcome, Stop> {
    let Some(crop) = Crop::new(level, budget)? else {
        return Ok(Outcome::Unsolvable(Obstacle::NoRoute));
    };
    let is_inline = crop.frame.stride < 64 && crop.frame.area() <= thresholds.inline_area;
    let solve = match crop.frame.area().div_ceil(64) {
        ..=2 if is_inline => solve_in::<[u64; 2]>,
        ..=5 if is_inline => solve_in::<[u64; 5]>,
        ..=16 if is_inline => solve_in::<[u64; 16]>,
        _ => solve_in::<Box<[u64]>>,
    };
    solve(level, crop, thresholds, budget)
}

fn solve_in<W: Words>(
    level: &Level,
    crop: Crop,
    thresholds: Thresholds,
    budget: &Budget,
) -> Result<Outcome, Stop> {
    let board = &Board::<W>::new(level, crop, budget)?;
    if board.goal_count < board.box_count || !board.first_boxes.is_within(&board.live) {
        return Ok(Outcome::Unsolvable(Obstacle::NoRoute));
    }
    let is_matched = board.goal_count <= thresholds.matched_goals
        && board.frame.area() * board.goal_count <= MAX_DISTANCES;
    let deadlocks = &Deadlocks::new(board);
    let needed_goals = if board.has_spare_goals() { board.nowhere() } else { board.goals.clone() };
    let tables = match is_matched.then(|| Tables::new(board)).transpose() {
        // The weaker bound needs no tables, and may still do.
        Err(Stop::Memory(Shortage::Never { .. })) => None,
        tables => tables?,
    };
    let survey = Survey {
        board,
        codec: &Codec::new(board)?,
        deadlocks,
        corrals: Corrals { board, deadlocks, needed_goals },
        tables,
    };
    Schedule::new(level, &survey, thresholds).run()
}
