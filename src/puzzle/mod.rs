//! The three problems: for each, its rules as a replay of moves, and its solver.
//!
//! Nothing here knows text, JSON or HTTP. A puzzle that exists is valid.

pub mod bomb;
mod compass;
mod frontier;
pub mod monster;
mod outcome;
mod pile;
pub mod sokoban;
mod walker;

pub use outcome::{Limit, Obstacle, Outcome, Route};

use crate::budget::{Budget, Stop};
use crate::grid::{Direction, Position};

pub trait Puzzle {
    /// Finds the cheapest route.
    ///
    /// A search that meets a limit is an [`Outcome::GaveUp`]. An error means that it was
    /// interrupted, or stopped while it set up its tables.
    fn solve(&self, budget: &Budget) -> Result<Outcome, Stop>;

    /// Starts a game from the first position.
    fn replay(&self, budget: &Budget) -> Result<impl Replay, Stop>;
}

/// A game in progress. This is the one statement of a problem's rules.
pub trait Replay {
    /// Makes a move. After a foul the game is over.
    fn step(&mut self, direction: Direction) -> Result<Step, Foul>;

    fn is_finished(&self) -> bool;
}

/// What a legal move did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub direction: Direction,
    pub reached: Position,
    /// The cost of all moves so far.
    pub cost: u64,
    pub event: Event,
}

/// The part of a step that is particular to its problem.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// Seconds spent fighting.
    Fight(u16),
    /// Time left, after any reset.
    Timer(u32),
    /// Whether a box moved.
    Push(bool),
}

/// Why a move is illegal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Foul {
    HitsWall,
    BoxBlocked,
    TimerRunsOut,
}
