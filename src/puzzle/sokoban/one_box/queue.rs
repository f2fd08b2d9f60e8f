//! A priority queue for keys that are many times fewer than its entries.
//!
//! A stack for each key is several times faster than a heap, and keeps neighbours together.

use std::collections::BTreeMap;

use crate::budget::{Budget, Buffer, Lease, Shortage};

/// More than the map needs for a key, even with its nodes half empty.
const BYTES_PER_KEY: usize = 128;

pub struct Queue<'a, T: Send + 'static> {
    stacks: BTreeMap<u64, Buffer<T>>,
    map_memory: Lease,
    budget: &'a Budget<'a>,
}

impl<'a, T: Send> Queue<'a, T> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { stacks: BTreeMap::new(), map_memory: budget.account().empty_lease(), budget }
    }

    #[inline]
    pub fn push(&mut self, key: u64, entry: T) -> Result<(), Shortage> {
        if let Some(stack) = self.stacks.get_mut(&key) {
            return stack.push(entry);
        }
        self.map_memory.resize((self.stacks.len() + 1) * BYTES_PER_KEY)?;
        self.stacks.entry(key).or_insert_with(|| self.budget.buffer()).push(entry)
    }

    /// The latest entry under the lowest key.
    #[inline]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        loop {
            let mut lowest = self.stacks.first_entry()?;
            match lowest.get_mut().pop() {
                Some(entry) => return Some((*lowest.key(), entry)),
                None => drop(lowest.remove()),
            }
        }
    }
}
