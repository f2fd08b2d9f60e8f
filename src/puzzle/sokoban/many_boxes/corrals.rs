//! PI-corral pruning: where some push must be made sooner or later, make it now.
//!
//! A corral is floor that the player cannot reach, with a fence: boxes that include all those next
//! to it. Suppose that the fence must move, because one of its boxes is off the goals or it shuts
//! in a goal that is needed. Suppose also that every push that could be the first to move it goes
//! into the corral and can be made now. Then any solution can make that push first: the box lands
//! where nothing else could go, and only frees a spot outside. The pushes are the same in another
//! order, so this keeps the fewest pushes. It does not keep the fewest moves.

use super::board::Board;
use super::deadlocks::Deadlocks;
use super::position::{Position, Shove, Shoves, Way};
use super::spots::{Spots, Words};
use crate::budget::Stop;
use crate::grid::Direction;

pub struct Corrals<'a, W> {
    pub board: &'a Board<'a, W>,
    pub deadlocks: &'a Deadlocks<'a, W>,
    /// The goals that must be filled: none, if there are more of them than boxes.
    pub needed_goals: Spots<W>,
}

impl<W: Words> Corrals<'_, W> {
    /// Pushes among which some solution with the fewest pushes begins, if there is a solution.
    pub fn pushes(&self, position: &Position<W>) -> Result<Shoves<W>, Stop> {
        let board = self.board;
        board.spend_passes(4)?;
        let mut fewest = board.shoves(position, Way::Forward);
        let shut = &board.floor - &position.boxes - &position.reach;
        // A corral that no push enters is either finished or part of a larger one.
        let entries =
            Direction::ALL.map(|direction| board.shift(&fewest.0[direction.index()], direction));
        let mut untried = entries.iter().fold(board.nowhere(), |all, entry| all | entry) & &shut;
        while let Some(seed) = untried.first() {
            let corral = board.flood_from(seed, &shut)?;
            untried -= &corral;
            if let Some(pushes) = self.forced_pushes(position, corral, &shut)?
                && pushes.len() < fewest.len()
            {
                fewest = pushes;
            }
        }
        Ok(fewest)
    }

    /// Grows the corral and its fence until they meet the conditions, or cannot.
    fn forced_pushes(
        &self,
        Position { boxes, reach }: &Position<W>,
        mut corral: Spots<W>,
        shut: &Spots<W>,
    ) -> Result<Option<Shoves<W>>, Stop> {
        let board = self.board;
        let mut fence = board.around(&corral) & boxes;
        loop {
            let (outside, room) = (&board.floor - &corral - &fence, &board.live - &fence);
            let mut pushes = Shoves([(); 4].map(|()| board.nowhere()));
            let mut wanted = board.nowhere();
            for direction in Direction::ALL {
                board.spend_passes(4)?;
                let back = direction.opposite();
                let possible =
                    board.shift(&outside, direction) & &board.shift(&room, back) & &fence;
                let inward =
                    board.shift(reach, direction) & &board.shift(&corral, back) & &possible;
                for from in (possible - &inward).iter() {
                    let (behind, to) = (board.step(from, back), board.step(from, direction));
                    let moved = board.boxes_after(&fence, Shove { from, direction });
                    if self.deadlocks.freezes(&moved, to)? {
                        continue;
                    }
                    match [behind, to].into_iter().find(|&spot| !reach.contains(spot)) {
                        Some(obstacle) => wanted.insert(obstacle),
                        None => return Ok(None),
                    }
                }
                pushes.0[direction.index()] = inward;
            }
            if wanted.is_empty() {
                let must_move = !fence.is_within(&board.goals) || corral.meets(&self.needed_goals);
                return Ok(must_move.then_some(pushes));
            }
            corral = board.flood(&wanted & shut | &corral, shut)?;
            fence |= &((board.around(&corral) | &wanted) & boxes);
        }
    }
}
