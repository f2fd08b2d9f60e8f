//! A stack that can be pushed to on a condition without a branch.

use crate::budget::{Budget, Buffer, Shortage};

/// So many cells that all their neighbours just fit one [`Batch`]. Smaller blocks were slower.
pub const BLOCK: usize = BATCH / 4 - 1;
/// One batch keeps fewer items than this.
const BATCH: usize = 256;

pub struct Pile<T: Send + 'static> {
    /// The items, and then scrap that a batch may write over.
    slots: Buffer<T>,
    len: usize,
}

impl<T: Copy + Default + Send> Pile<T> {
    pub fn new(budget: &Budget) -> Self {
        Self { slots: budget.buffer(), len: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn pop_up_to(&mut self, most: usize) -> &[T] {
        let end = self.len;
        self.len = end.saturating_sub(most);
        &self.slots[self.len..end]
    }

    #[inline]
    pub fn batch(&mut self) -> Result<Batch<'_, T>, Shortage> {
        if self.slots[self.len..].len() < BATCH {
            self.make_room()?;
        }
        let slots = self.slots[self.len..].first_chunk_mut().expect("room was just made");
        Ok(Batch { slots, kept: 0, pile_len: &mut self.len })
    }

    #[cold]
    fn make_room(&mut self) -> Result<(), Shortage> {
        self.slots.resize(self.len + BATCH + BATCH / 4, T::default())
    }
}

/// Items on their way onto a [`Pile`], which gets them when this is dropped.
pub struct Batch<'a, T> {
    slots: &'a mut [T; BATCH],
    kept: usize,
    pile_len: &'a mut usize,
}

impl<T> Batch<'_, T> {
    /// Every item is written, and only one that is kept moves the end.
    #[inline]
    pub fn push_if(&mut self, keep: bool, item: T) {
        self.slots[self.kept % BATCH] = item;
        self.kept += usize::from(keep);
    }
}

impl<T> Drop for Batch<'_, T> {
    #[inline]
    fn drop(&mut self) {
        debug_assert!(self.kept < BATCH);
        *self.pile_len += self.kept;
    }
}
