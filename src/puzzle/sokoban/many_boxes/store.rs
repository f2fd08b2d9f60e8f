//! The positions that a search has seen, each packed into a few words, with a value for each.
//!
//! Keys are compared in full, so two positions are never taken for one.

use std::ops::{Index, IndexMut};

use super::board::Board;
use super::position::Position;
use super::spots::{Spot, Spots, Words};
use crate::budget::{Buffer, Shortage, Stop};

/// Positions are numbered in the order they were first seen.
pub type Id = u32;

const FIRST_SLOTS: usize = 512;
/// Fills a list of boxes that has fewer than all of them.
const NO_BOX: u32 = u32::MAX;

/// Packs a position as the player's spot, then the boxes in the shorter of two forms: a bit for
/// each live spot, or a word for each box.
pub struct Codec<'a, W> {
    pub board: &'a Board<'a, W>,
    key_len: usize,
    /// For the first form, the bit of each spot and the spot of each bit.
    bits: Option<(Buffer<u32>, Buffer<u32>)>,
}

pub struct Store<'a, W, V: Send + 'static> {
    codec: &'a Codec<'a, W>,
    keys: Buffer<u32>,
    values: Buffer<V>,
    /// Open addressing. A slot is 0, or a hash above one more than an id. With the hash at hand,
    /// a miss reads no key, and growing reads none either.
    slots: Buffer<u64>,
}

impl<'a, W: Words> Codec<'a, W> {
    pub fn new(board: &'a Board<W>) -> Result<Self, Stop> {
        let bitmap_len = board.live.len().div_ceil(32);
        if bitmap_len > board.box_count {
            return Ok(Self { board, key_len: 1 + board.box_count, bits: None });
        }
        let (mut bit_of, mut spot_of) =
            (board.budget.zeroed(board.frame.area())?, board.budget.buffer());
        for spot in board.live.iter() {
            board.spend(1)?;
            bit_of[spot] = spot_of.len() as u32;
            spot_of.push(spot as u32)?;
        }
        Ok(Self { board, key_len: 1 + bitmap_len, bits: Some((bit_of, spot_of)) })
    }

    /// `key` starts as zeros.
    #[inline]
    fn pack(&self, boxes: &Spots<W>, player: Spot, key: &mut [u32]) {
        key[0] = player as u32;
        if let Some((bit_of, _)) = &self.bits {
            for bit in boxes.iter().map(|spot| bit_of[spot] as usize) {
                key[1 + bit / 32] |= 1 << (bit % 32);
            }
        } else {
            let mut spots = boxes.iter();
            key[1..].fill_with(|| spots.next().map_or(NO_BOX, |spot| spot as u32));
        }
    }

    #[inline]
    fn unpack(&self, key: &[u32]) -> (Spots<W>, Spot) {
        let mut boxes = self.board.nowhere();
        for (index, &(mut word)) in key[1..].iter().enumerate() {
            if let Some((_, spot_of)) = &self.bits {
                while word != 0 {
                    boxes.insert(spot_of[index * 32 + word.trailing_zeros() as usize] as usize);
                    word &= word - 1;
                }
            } else if word != NO_BOX {
                boxes.insert(word as usize);
            }
        }
        (boxes, key[0] as usize)
    }
}

impl<'a, W: Words, V: Send> Store<'a, W, V> {
    pub fn new(codec: &'a Codec<W>) -> Self {
        let budget = codec.board.budget;
        Self { codec, keys: budget.buffer(), values: budget.buffer(), slots: budget.buffer() }
    }

    fn len(&self) -> usize {
        self.values.len()
    }

    /// The id of a position. If it is new, it gets the value `fresh`.
    #[inline]
    pub fn entry(&mut self, boxes: &Spots<W>, player: Spot, fresh: V) -> Result<Id, Stop> {
        if self.len() * 4 >= self.slots.len() * 3 {
            self.grow()?;
        }
        match self.look_up(boxes, player)? {
            Ok(id) => Ok(id),
            Err((slot, hash)) => {
                self.values.push(fresh)?;
                self.slots[slot] = u64::from(hash) << 32 | self.len() as u64;
                Ok(self.len() as Id - 1)
            }
        }
    }

    /// Adds a position and returns its id, unless it is known.
    #[inline]
    pub fn insert(&mut self, boxes: &Spots<W>, player: Spot, value: V) -> Result<Option<Id>, Stop> {
        let known = self.len();
        let id = self.entry(boxes, player, value)?;
        Ok((self.len() > known).then_some(id))
    }

    /// The id of a position in a store that is not empty.
    pub fn find(&mut self, boxes: &Spots<W>, player: Spot) -> Result<Option<Id>, Stop> {
        Ok(self.look_up(boxes, player)?.ok())
    }

    /// The boxes and the player's spot.
    #[inline]
    pub fn unpack(&self, id: Id) -> (Spots<W>, Spot) {
        self.codec.unpack(self.key(id as usize))
    }

    #[inline]
    pub fn position(&self, id: Id) -> Result<Position<W>, Stop> {
        let (boxes, player) = self.unpack(id);
        self.codec.board.position(boxes, player)
    }

    #[inline]
    fn key(&self, index: usize) -> &[u32] {
        &self.keys[index * self.codec.key_len..][..self.codec.key_len]
    }

    /// Packs the key where the next one belongs. Returns its id, or else its slot and hash.
    #[inline]
    fn look_up(
        &mut self,
        boxes: &Spots<W>,
        player: Spot,
    ) -> Result<Result<Id, (usize, u32)>, Stop> {
        self.codec.board.spend(16 + self.codec.board.box_count)?;
        let start = self.len() * self.codec.key_len;
        self.keys.truncate(start);
        self.keys.resize(start + self.codec.key_len, 0)?;
        self.codec.pack(boxes, player, &mut self.keys[start..]);
        let key = &self.keys[start..];
        let hash = hash(key);
        let mut slot = home(hash, self.slots.len());
        while self.slots[slot] != 0 {
            let (stored_hash, id) = ((self.slots[slot] >> 32) as u32, self.slots[slot] as Id - 1);
            if stored_hash == hash && self.key(id as usize).iter().eq(key) {
                return Ok(Ok(id));
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        Ok(Err((slot, hash)))
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Stop> {
        let budget = self.codec.board.budget;
        let len = (self.slots.len() * 2).max(FIRST_SLOTS);
        u32::try_from(len).map_err(|_| Shortage::NotNow)?;
        let mut slots: Buffer<u64> = budget.filled(len, 0)?;
        for &entry in self.slots.iter().filter(|&&entry| entry != 0) {
            budget.spend(1)?;
            let mut slot = home((entry >> 32) as u32, len);
            while slots[slot] != 0 {
                slot = (slot + 1) & (len - 1);
            }
            slots[slot] = entry;
        }
        self.slots = slots;
        Ok(())
    }
}

impl<W, V: Send> Index<Id> for Store<'_, W, V> {
    type Output = V;

    #[inline]
    fn index(&self, id: Id) -> &V {
        &self.values[id as usize]
    }
}

impl<W, V: Send> IndexMut<Id> for Store<'_, W, V> {
    #[inline]
    fn index_mut(&mut self, id: Id) -> &mut V {
        &mut self.values[id as usize]
    }
}

#[inline]
fn hash(key: &[u32]) -> u32 {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let mix =
        |hash: u64, &word| (hash.rotate_left(26) ^ u64::from(word)).wrapping_mul(GOLDEN_RATIO);
    (key.iter().fold(0, mix) >> 32) as u32
}

/// Slots are in the order of their hashes, so growing reads and writes memory in order.
#[inline]
fn home(hash: u32, slots: usize) -> usize {
    ((u64::from(hash) * slots as u64) >> 32) as usize
}
