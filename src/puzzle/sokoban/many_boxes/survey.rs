//! What all searches of one level share.

use super::board::Board;
use super::bounds::{Bound, Tables};
use super::corrals::Corrals;
use super::deadlocks::Deadlocks;
use super::spots::Words;
use super::store::Codec;
use crate::budget::Stop;

pub struct Survey<'a, W> {
    pub board: &'a Board<'a, W>,
    pub codec: &'a Codec<'a, W>,
    pub deadlocks: &'a Deadlocks<'a, W>,
    pub corrals: Corrals<'a, W>,
    /// Absent where the level is too large for the matching bound.
    pub tables: Option<Tables>,
}

impl<W: Words> Survey<'_, W> {
    pub fn bound(&self) -> Result<Bound<'_, W>, Stop> {
        Bound::forward(self.board, self.tables.as_ref())
    }

    pub fn backward_bound(&self) -> Result<Option<Bound<'_, W>>, Stop> {
        Bound::backward(self.board, self.tables.as_ref())
    }
}
