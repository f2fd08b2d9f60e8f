//! The open list of an A* whose moves raise the estimated total by 0, 1 or 2.
//!
//! Three stacks stand in for a heap. Last in, first out also breaks ties toward the goal, so on
//! open ground the search runs straight there.

use crate::budget::{Budget, Buffer, Shortage};
use crate::grid::{Cell, Direction};

pub struct Frontier<T: Send + 'static> {
    /// Indexed by the detour above `total`.
    stacks: [Buffer<T>; 3],
    total: u64,
}

impl<T: Send> Frontier<T> {
    pub fn new(total: u64, budget: &Budget) -> Self {
        Self { stacks: std::array::from_fn(|_| budget.buffer()), total }
    }

    /// Empties the frontier and keeps its memory.
    pub fn restart(&mut self, total: u64) {
        self.stacks.iter_mut().for_each(Buffer::clear);
        self.total = total;
    }

    /// The estimated total of the entry last taken. No route that is still open costs less.
    pub fn total(&self) -> u64 {
        self.total
    }

    #[inline]
    pub fn push(&mut self, detour: usize, entry: T) -> Result<(), Shortage> {
        self.stacks[detour].push(entry)
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        loop {
            if let Some(entry) = self.stacks[0].pop() {
                return Some(entry);
            }
            if self.stacks.iter().all(|stack| stack.is_empty()) {
                return None;
            }
            self.stacks.swap(0, 1);
            self.stacks.swap(1, 2);
            self.total += 1;
        }
    }
}

/// A cell and the move that entered it, in 32 bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct Arrival(u32);

impl Arrival {
    #[inline]
    pub fn new(cell: Cell, direction: Direction) -> Self {
        Self((cell.index() << 2 | direction.index()) as u32)
    }

    #[inline]
    pub fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize >> 2)
    }

    #[inline]
    pub fn direction(self) -> Direction {
        Direction::from_index(self.0 as usize)
    }
}
