//! Two linear passes that tell which moves can be part of a route, and how far the exit is.
//!
//! Call the start, the resets and the exits *havens*. A route is a chain of legs between havens,
//! each shorter than the timer. So it can use a move only if the way from the nearest haven, across
//! that move, to the next nearest haven is shorter than the timer: the move is then *safe*.
//!
//! The reverse holds too. Along any chain of safe moves, the havens nearest to neighbouring cells
//! are within one timer of each other. So a maze is solvable exactly when safe moves join the start
//! to an exit, and an unsolvable one is proved so without a search.

use super::Maze;
use super::distances::Distances;
use crate::budget::{Budget, Stop};
use crate::grid::Cell;

pub struct Survey {
    to_haven: Distances,
    to_exit: Distances,
}

impl Survey {
    pub fn new(maze: &Maze, budget: &Budget) -> Result<Self, Stop> {
        let havens = maze.resets().chain(maze.exits()).chain([maze.start]);
        let to_haven = Distances::over_floor(maze, havens, budget)?;

        let way = |cell: Cell| u64::from(to_haven.get(cell).unwrap_or(u32::MAX));
        let is_safe = |from: Cell, to: Cell| way(from) + 1 + way(to) < maze.timer.into();
        let to_exit = Distances::new(maze.tiles.layout(), maze.exits(), is_safe, budget)?;
        Ok(Self { to_haven, to_exit })
    }

    /// The fewest safe moves to an exit. `None` if there is no way, or no haven within `left`.
    ///
    /// A move between two visits that have estimates is safe, so it changes this by at most one.
    #[inline]
    pub fn estimate(&self, cell: Cell, left: u32) -> Option<u32> {
        self.to_haven.get(cell).filter(|&moves| moves < left).and(self.to_exit.get(cell))
    }
}
