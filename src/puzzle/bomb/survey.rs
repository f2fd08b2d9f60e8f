//! Two linear passes that tell which moves can be part of a route, and how far the exit is.
//!
//! Call the start, the resets and the exits *havens*. A route is a chain of legs between havens,
//! each shorter than the timer. So it can use a move only if the way from the nearest haven, across
//! that move, to the next nearest haven is shorter than the timer: the move is then *safe*.
//!
//! The reverse holds too. Along any chain of safe moves, the havens nearest to neighbouring cells
//! are within one timer of each other. So a maze is solvable exactly when safe moves join the start
//! to an exit, and an unsolvable one is proved so without a search.

use super::{Maze, Tile};
use crate::budget::{Budget, Stop};
use crate::grid::{Cell, Direction, Grid};

pub struct Survey {
    to_haven: Distances,
    to_exit: Distances,
}

impl Survey {
    pub fn new(maze: &Maze, budget: &Budget) -> Result<Self, Stop> {
        let resets = maze.tiles.find(|tile| tile == Tile::Reset);
        let havens = resets.chain(maze.exits()).chain([maze.start]);
        let is_floor = |_: Cell, to: Cell| maze.tiles[to] != Tile::Wall;
        let to_haven = Distances::new(maze, havens, is_floor, budget)?;

        let is_safe = |from: Cell, to: Cell| match (to_haven.get(from), to_haven.get(to)) {
            (Some(before), Some(after)) => before + 1 + after < maze.timer,
            _ => false,
        };
        let to_exit = Distances::new(maze, maze.exits(), is_safe, budget)?;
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

/// One more than each cell's distance from the nearest source; 0 if it cannot be reached.
struct Distances(Grid<u32>);

impl Distances {
    fn new(
        maze: &Maze,
        sources: impl Iterator<Item = Cell>,
        may_move: impl Fn(Cell, Cell) -> bool,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let layout = maze.tiles.layout();
        let mut table: Grid<u32> = Grid::zeroed(layout, budget)?;
        let (mut wave, mut next_wave) = (budget.buffer(), budget.buffer());
        for source in sources {
            budget.spend(1)?;
            table[source] = 1;
            wave.push(source)?;
        }
        let mut entry = 1;
        while !wave.is_empty() {
            entry += 1;
            while let Some(from) = wave.pop() {
                budget.spend(2)?;
                for direction in Direction::ALL {
                    let to = layout.step(from, direction);
                    if table[to] == 0 && may_move(from, to) {
                        table[to] = entry;
                        next_wave.push(to)?;
                    }
                }
            }
            std::mem::swap(&mut wave, &mut next_wave);
        }
        Ok(Self(table))
    }

    #[inline]
    fn get(&self, cell: Cell) -> Option<u32> {
        self.0[cell].checked_sub(1)
    }
}
