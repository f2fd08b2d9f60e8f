//! The positions that a search for one box has settled, and how it came to each.

use crate::budget::{Budget, Buffer, Stop};
use crate::grid::{Cell, Direction, Grid, Layout};
use crate::puzzle::frontier::Arrival;
use crate::puzzle::sokoban::Push;
use crate::puzzle::sokoban::sides::SideSet;

const SETTLED: u16 = 0b1000;
/// Set where the push into this position was the first of all.
const FIRST: u16 = 0b0100;

/// Four bits for each of a cell's four positions: the flags, and the push before the last.
pub struct Trail(Grid<u16>);

impl Trail {
    pub fn new(layout: Layout, budget: &Budget) -> Result<Self, Stop> {
        Grid::zeroed(layout, budget).map(Self)
    }

    #[inline]
    pub fn is_settled(&self, position: Arrival) -> bool {
        self.bits(position) & SETTLED != 0
    }

    /// Records the push before the one that led to `position`. False if it was settled already.
    #[inline]
    pub fn settle(&mut self, position: Arrival, earlier: Option<Direction>) -> bool {
        let is_new = !self.is_settled(position);
        if is_new {
            let bits = SETTLED | earlier.map_or(FIRST, |direction| direction.index() as u16);
            self.0[position.cell()] |= bits << (4 * position.direction().index());
        }
        is_new
    }

    /// Rules out the positions of a box on `cell` with the player on one of `sides`.
    #[inline]
    pub fn close(&mut self, cell: Cell, sides: SideSet) {
        let bit = |side: Direction| {
            (u16::from(sides.contains(side)) * SETTLED) << (4 * side.opposite().index())
        };
        self.0[cell] |= Direction::ALL.into_iter().fold(0, |bits, side| bits | bit(side));
    }

    /// Makes the positions of a box on `cell` unsettled again.
    pub fn forget(&mut self, cell: Cell) {
        self.0[cell] = 0;
    }

    /// The pushes from the start to a settled position.
    pub fn pushes(&self, mut position: Arrival, budget: &Budget) -> Result<Buffer<Push>, Stop> {
        let mut pushes = budget.buffer();
        loop {
            budget.spend(1)?;
            let direction = position.direction();
            let from = self.0.layout().step(position.cell(), direction.opposite());
            pushes.push(Push { from, direction })?;
            let bits = self.bits(position);
            if bits & FIRST != 0 {
                pushes.reverse();
                return Ok(pushes);
            }
            position = Arrival::new(from, Direction::from_index(bits.into()));
        }
    }

    #[inline]
    fn bits(&self, position: Arrival) -> u16 {
        self.0[position.cell()] >> (4 * position.direction().index())
    }
}
