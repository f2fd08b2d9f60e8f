//! What all searches of one level share.

use super::board::Board;
use super::bounds::Bound;
use super::corrals::Corrals;
use super::deadlocks::Deadlocks;
use super::position::Way;
use super::spots::Words;
use super::stances::Stances;
use super::store::Codec;
use crate::budget::Stop;

pub struct Survey<'a, W> {
    pub board: &'a Board<'a, W>,
    pub codec: &'a Codec<'a, W>,
    pub deadlocks: &'a Deadlocks<'a, W>,
    pub corrals: Corrals<'a, W>,
    /// Absent where the level is too large for the matching bound.
    pub stances: Option<Stances>,
}

impl<W: Words> Survey<'_, W> {
    pub fn has_matching(&self) -> bool {
        self.stances.is_some()
    }

    pub fn bound(&self, way: Way) -> Result<Bound<'_, W>, Stop> {
        Bound::new(self.board, self.stances.as_ref(), way)
    }
}
