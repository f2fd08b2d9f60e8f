//! Everywhere that one box can be taken while the others stand still.

use super::super::board::Board;
use super::super::position::{Position, Shove, Way};
use super::super::spots::{Spot, Spots, Words};
use crate::budget::{Buffer, Lease, Stop};
use crate::grid::Direction;

pub struct Trips<'a, W: Words> {
    board: &'a Board<'a, W>,
    /// In order of length. The first is the trip of no shoves.
    found: Buffer<Trip<W>>,
    heap_sets: Lease,
}

pub struct Trip<W> {
    pub to: Spot,
    pub end: Position<W>,
    pub length: u32,
    /// The trip that is one shove shorter, and that shove's direction.
    last: (usize, Direction),
}

impl<'a, W: Words> Trips<'a, W> {
    pub fn new(board: &'a Board<W>) -> Self {
        Self {
            board,
            found: board.budget.buffer(),
            heap_sets: board.budget.account().empty_lease(),
        }
    }

    /// One shortest trip to each position that the box on `from` can make.
    pub fn explore(
        &mut self,
        start: &Position<W>,
        from: Spot,
        way: Way,
    ) -> Result<&[Trip<W>], Stop> {
        let board = self.board;
        let room = (&board.live - &start.boxes).with(from);
        // For each side of the box, the spots where it has stood with the player able to get there.
        let mut seen = [(); 4].map(|()| board.nowhere());
        self.found.clear();
        self.add(
            Trip { to: from, end: start.clone(), length: 0, last: (0, Direction::Up) },
            &mut seen,
        )?;
        let mut index = 0;
        while index < self.found.len() {
            for direction in Direction::ALL {
                let trip = &self.found[index];
                let shove = Shove { from: trip.to, direction };
                let to = board.target(shove);
                let (side, needed) = match way {
                    Way::Forward => {
                        (direction.opposite(), [board.step(trip.to, direction.opposite()); 2])
                    }
                    Way::Backward => (direction, [to, board.step(to, direction)]),
                };
                if room.contains(to)
                    && needed.iter().all(|&spot| trip.end.reach.contains(spot))
                    && !seen[side.index()].contains(to)
                {
                    let end = board.after(&trip.end, shove, way)?;
                    self.add(
                        Trip { to, end, length: trip.length + 1, last: (index, direction) },
                        &mut seen,
                    )?;
                }
            }
            index += 1;
        }
        Ok(&self.found[1..])
    }

    /// Appends, last first, the pushes that move one box so as to turn `start` into `end`.
    pub fn retrace(
        &mut self,
        start: &Position<W>,
        end: &Position<W>,
        pushes: &mut Buffer<Shove>,
    ) -> Result<(), Stop> {
        // A box may come back to its spot, with the player on another side of it.
        let moved =
            if start.boxes == end.boxes { start.boxes.clone() } else { &start.boxes - &end.boxes };
        for from in moved.iter() {
            self.explore(start, from, Way::Forward)?;
            if let Some(mut trip) = self.found.iter().find(|trip| trip.end == *end) {
                while trip.length > 0 {
                    let (shorter, direction) = trip.last;
                    trip = &self.found[shorter];
                    pushes.push(Shove { from: trip.to, direction })?;
                }
                return Ok(());
            }
        }
        unreachable!("the search went from one to the other by a trip")
    }

    #[inline]
    fn add(&mut self, trip: Trip<W>, seen: &mut [Spots<W>; 4]) -> Result<(), Stop> {
        self.board.spend_passes(4)?;
        if !W::INLINE {
            self.heap_sets.resize((self.found.len() + 1) * 2 * self.board.heap_bytes_of_set())?;
        }
        for side in Direction::ALL {
            if trip.end.reach.contains(self.board.step(trip.to, side)) {
                seen[side.index()].insert(trip.to);
            }
        }
        Ok(self.found.push(trip)?)
    }
}
