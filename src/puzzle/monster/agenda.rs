//! Fights in progress, filed by the second at which each ends.
//!
//! A ring of buckets, one turn of which outlasts the longest fight. Two levels of bits find the
//! next bucket in use, so a strength of 9999 costs no more than a strength of 1.

use crate::budget::{Budget, Buffer, Shortage, Stop};
use crate::grid::Cell;

/// Index 0 of `fights` is never used, so that zeroed memory is a ring of empty buckets.
const NONE: u32 = 0;

#[derive(Clone, Copy)]
struct Fight {
    cell: Cell,
    next: u32,
}

pub struct Agenda {
    /// The first fight of each bucket's list.
    buckets: Buffer<u32>,
    fights: Buffer<Fight>,
    /// The list of finished fights, whose slots are used again while they are still in the cache.
    spare: u32,
    /// A bit for each bucket in use.
    used: Buffer<u64>,
    /// A bit for each word of `used` that is not zero.
    used_words: [u64; 4],
}

impl Agenda {
    pub fn new(longest_fight: u16, budget: &Budget) -> Result<Self, Stop> {
        let ring = (usize::from(longest_fight) + 1).next_power_of_two();
        Ok(Self {
            buckets: budget.zeroed(ring)?,
            fights: budget.filled(1, Fight { cell: Cell::from_index(0), next: NONE })?,
            spare: NONE,
            used: budget.zeroed(ring.div_ceil(64))?,
            used_words: [0; 4],
        })
    }

    #[inline]
    pub fn file(&mut self, cell: Cell, ends: u64) -> Result<(), Shortage> {
        let bucket = self.bucket(ends);
        let fight = Fight { cell, next: self.buckets[bucket] };
        if self.spare == NONE {
            self.buckets[bucket] = self.fights.len() as u32;
            self.fights.push(fight)?;
        } else {
            self.buckets[bucket] = self.spare;
            self.spare = std::mem::replace(&mut self.fights[self.spare as usize], fight).next;
        }
        self.used[bucket / 64] |= 1 << (bucket % 64);
        self.used_words[bucket / 4096 % 4] |= 1 << (bucket / 64 % 64);
        Ok(())
    }

    /// Takes out the fights that end `now`.
    #[inline]
    pub fn finish(
        &mut self,
        now: u64,
        mut each: impl FnMut(Cell) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let bucket = self.bucket(now);
        let mut index = std::mem::replace(&mut self.buckets[bucket], NONE);
        if index == NONE {
            return Ok(());
        }
        self.used[bucket / 64] &= !(1 << (bucket % 64));
        if self.used[bucket / 64] == 0 {
            self.used_words[bucket / 4096 % 4] &= !(1 << (bucket / 64 % 64));
        }
        while index != NONE {
            let fight = &mut self.fights[index as usize];
            let next = std::mem::replace(&mut fight.next, self.spare);
            self.spare = index;
            index = next;
            each(fight.cell)?;
        }
        Ok(())
    }

    /// The seconds from `now`, whose fights are finished, until the next fight ends.
    pub fn wait(&self, now: u64) -> Option<u64> {
        let here = self.bucket(now);
        let next = self.first_used_from(here).or_else(|| self.first_used_from(0))?;
        Some(self.bucket(next.wrapping_sub(here) as u64) as u64)
    }

    fn first_used_from(&self, bucket: usize) -> Option<usize> {
        let word = bucket / 64;
        first_bit_from(&self.used[..=word], bucket).or_else(|| {
            first_bit_from(&self.used, first_bit_from(&self.used_words, word + 1)? * 64)
        })
    }

    #[inline]
    fn bucket(&self, second: u64) -> usize {
        second as usize & (self.buckets.len() - 1)
    }
}

fn first_bit_from(words: &[u64], bit: usize) -> Option<usize> {
    let mut mask = u64::MAX << (bit % 64);
    words.iter().enumerate().skip(bit / 64).find_map(|(index, word)| {
        let bits = word & std::mem::replace(&mut mask, u64::MAX);
        (bits != 0).then(|| index * 64 + bits.trailing_zeros() as usize)
    })
}
