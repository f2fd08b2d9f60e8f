//! Where the player can walk.

use super::board::Board;
use super::spots::{Spot, Spots, Words};
use crate::budget::Stop;
use crate::grid::Direction;

impl<W: Words> Board<'_, W> {
    /// The spots of `open` that are connected to `seeds`, which lie in it.
    #[inline]
    pub fn flood(&self, mut seeds: Spots<W>, open: &Spots<W>) -> Result<Spots<W>, Stop> {
        if !W::INLINE {
            return self.flood_by_words(seeds, open);
        }
        let mut passes = 1;
        loop {
            let fresh = (self.around(&seeds) & open) - &seeds;
            if fresh.is_empty() {
                self.spend_passes(passes)?;
                return Ok(seeds);
            }
            seeds |= &fresh;
            for (word, &open) in seeds.words_mut().iter_mut().zip(open.words()) {
                *word = run_right(*word, open);
            }
            passes += 1;
        }
    }

    #[inline]
    pub fn flood_from(&self, seed: Spot, open: &Spots<W>) -> Result<Spots<W>, Stop> {
        self.flood(self.nowhere().with(seed), open)
    }

    /// Whether the open neighbours of `spot` are joined by the eight spots round it. If so, a box
    /// put there parts nothing.
    #[inline]
    pub fn is_bypassed(&self, spot: Spot, open: &Spots<W>) -> bool {
        let (mut sides, mut corners) = (0_u8, 0_u8);
        for direction in Direction::ALL {
            let side = self.step(spot, direction);
            let corner = self.step(side, direction.clockwise());
            sides |= u8::from(open.contains(side)) << direction.index();
            corners |= u8::from(open.contains(corner)) << direction.index();
        }
        let joined_to_next = corners & (sides >> 1 | sides << 3);
        let ends_of_runs = sides & !joined_to_next;
        ends_of_runs & ends_of_runs.wrapping_sub(1) == 0
    }

    /// On a large board only the words that gained a spot are looked at again, so a long corridor
    /// does not cost a pass over the board for each step.
    fn flood_by_words(&self, seeds: Spots<W>, open: &Spots<W>) -> Result<Spots<W>, Stop> {
        self.spend_passes(4)?;
        let (skip, bits) = (self.frame.stride / 64, self.frame.stride % 64);
        let fresh = (self.around(&seeds) & open) - &seeds;
        let mut reached = seeds;
        let mut offers = self.budget.buffer();
        for offer in fresh.words().iter().copied().enumerate().filter(|&(_, word)| word != 0) {
            offers.push(offer)?;
        }
        let (words, open) = (reached.words_mut(), open.words());
        while let Some((index, offered)) = offers.pop() {
            self.spend(4)?;
            let room = open[index] & !words[index];
            let leftward = run_right((offered & room).reverse_bits(), room.reverse_bits());
            let gained = run_right(leftward.reverse_bits(), room);
            words[index] |= gained;
            let (down, up) = (u128::from(gained) << bits, u128::from(gained) << (64 - bits));
            for (index, offered) in [
                (index + 1, gained >> 63),
                (index.wrapping_sub(1), gained << 63),
                (index + skip, down as u64),
                (index + skip + 1, (down >> 64) as u64),
                (index.wrapping_sub(skip), (up >> 64) as u64),
                (index.wrapping_sub(skip + 1), up as u64),
            ] {
                if index < open.len() && offered & open[index] & !words[index] != 0 {
                    offers.push((index, offered))?;
                }
            }
        }
        Ok(reached)
    }
}

/// Extends `seeds` to the ends of their runs in `open`: the carry of a sum runs along a row.
#[inline]
fn run_right(seeds: u64, open: u64) -> u64 {
    (open.wrapping_add(seeds) ^ open) & open | seeds
}
