//! Fights in progress, filed by the second at which each ends.
//!
//! Two wheels, like the hands of a clock. The near one has a bucket for each of the next 128
//! seconds. The far one has a bucket for each lap of the near one, and hands its fights over when
//! their lap begins. A bit for each bucket finds the next in use, so empty seconds cost nothing.

use super::Tile;
use crate::budget::{Budget, Buffer, Shortage, Stop};
use crate::grid::Cell;

const LAP: u64 = u128::BITS as u64;
const _: () = assert!(Tile::MAX_STRENGTH as u64 + LAP < LAP * LAP);

pub struct Agenda {
    near: Wheel<Cell>,
    /// Each fight with its second within the lap.
    far: Wheel<(Cell, u8)>,
    /// Kept for its memory.
    handed_over: Buffer<(Cell, u8)>,
    now: u64,
}

impl Agenda {
    pub fn new(now: u64, longest_fight: u16, budget: &Budget) -> Result<Self, Stop> {
        let longest = u64::from(longest_fight);
        let laps = if longest < LAP { 0 } else { longest / LAP + 2 };
        Ok(Self {
            near: Wheel::new(longest + 1, budget)?,
            far: Wheel::new(laps, budget)?,
            handed_over: budget.buffer(),
            now,
        })
    }

    pub fn now(&self) -> u64 {
        self.now
    }

    /// Files a fight that starts now.
    #[inline]
    pub fn file(&mut self, cell: Cell, strength: u16) -> Result<(), Shortage> {
        let ends = self.now + u64::from(strength);
        if u64::from(strength) < LAP {
            self.near.file(ends, cell)
        } else {
            self.far.file(ends / LAP, (cell, (ends % LAP) as u8))
        }
    }

    /// How many seconds can pass before a fight may end. `None` if there is no fight.
    #[inline]
    pub fn wait(&self) -> Option<u64> {
        let far = self.far.wait(self.now / LAP).map(|laps| laps * LAP - self.now % LAP);
        self.near.wait(self.now).into_iter().chain(far).min()
    }

    /// Lets `seconds` pass, no more than [`Agenda::wait`], and puts the fights that end then in
    /// place of `ended`.
    #[inline]
    pub fn pass(
        &mut self,
        seconds: u64,
        ended: &mut Buffer<Cell>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        self.now += seconds;
        if self.now.is_multiple_of(LAP) && self.far.used != 0 {
            self.far.take(self.now / LAP, &mut self.handed_over);
            for &(cell, second) in self.handed_over.iter() {
                budget.spend(1)?;
                self.near.file(second.into(), cell)?;
            }
        }
        self.near.take(self.now, ended);
        Ok(())
    }
}

struct Wheel<T: Send + 'static> {
    /// A power of two, and no more than are needed: a small maze should not pay for them all.
    buckets: Buffer<Buffer<T>>,
    /// A bit for each tick that has something filed, counted round a whole lap.
    used: u128,
}

impl<T: Send> Wheel<T> {
    fn new(ticks: u64, budget: &Budget) -> Result<Self, Shortage> {
        let mut buckets = budget.buffer();
        buckets
            .extend((0..ticks.min(LAP).next_power_of_two() as usize).map(|_| budget.buffer()))?;
        Ok(Self { buckets, used: 0 })
    }

    #[inline]
    fn file(&mut self, tick: u64, item: T) -> Result<(), Shortage> {
        self.used |= 1 << (tick % LAP);
        self.bucket(tick).push(item)
    }

    #[inline]
    fn take(&mut self, tick: u64, into: &mut Buffer<T>) {
        into.clear();
        if self.used & 1 << (tick % LAP) != 0 {
            self.used ^= 1 << (tick % LAP);
            std::mem::swap(self.bucket(tick), into);
        }
    }

    #[inline]
    fn wait(&self, tick: u64) -> Option<u64> {
        (self.used != 0)
            .then(|| self.used.rotate_right((tick % LAP) as u32).trailing_zeros().into())
    }

    #[inline]
    fn bucket(&mut self, tick: u64) -> &mut Buffer<T> {
        let index = tick as usize & (self.buckets.len() - 1);
        &mut self.buckets[index]
    }
}
