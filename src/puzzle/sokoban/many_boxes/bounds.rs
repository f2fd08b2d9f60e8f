//! A lower bound on the shoves that are left.
//!
//! Every box needs an end of its own and a shove moves one box, so the cheapest matching of boxes
//! to ends is a lower bound, and a position with no matching is lost. Where the tables for that
//! would be too large, each box counts the way to its nearest goal.
//!
//! Both are consistent: a shove changes the stance of one box, by one link, and so lowers the
//! bound by at most 1. Forward, both are 0 exactly when the level is solved.

use super::board::Board;
use super::distances::Distances;
use super::matching::Matching;
use super::position::{Shove, Way};
use super::spots::{Spot, Spots, Words};
use super::stances::{Stance, Stances};
use crate::budget::{Buffer, Stop};

pub struct Bound<'a, W> {
    board: &'a Board<'a, W>,
    matched: Option<Matched<'a>>,
    /// The player's spot and the bound in the position last measured.
    player: Spot,
    total: u64,
}

struct Matched<'a> {
    stances: &'a Stances,
    matching: Matching,
    boxes: Buffer<Stance>,
}

impl<'a, W: Words> Bound<'a, W> {
    /// Without `stances` this is the nearest-goal bound, which only goes forward.
    pub fn new(board: &'a Board<W>, stances: Option<&'a Stances>, way: Way) -> Result<Self, Stop> {
        let matched = stances.map(|stances| {
            let distances = Distances::new(board, stances, way)?;
            let matching = Matching::new(distances, board.box_count, board.budget)?;
            Ok::<_, Stop>(Matched { stances, matching, boxes: board.budget.buffer() })
        });
        Ok(Self { board, matched: matched.transpose()?, player: 0, total: 0 })
    }

    /// The bound for boxes on live spots, or `None` if they are lost.
    pub fn measure(&mut self, boxes: &Spots<W>, player: Spot) -> Result<Option<u64>, Stop> {
        self.player = player;
        let Some(Matched { stances, matching, boxes: placed }) = &mut self.matched else {
            self.total = 0;
            for spot in boxes.iter() {
                self.board.spend(1)?;
                self.total += u64::from(self.board.pushes_to_goal(spot));
            }
            return Ok(Some(self.total));
        };
        placed.clear();
        boxes.iter().try_for_each(|spot| placed.push(stances.of(spot, player)))?;
        let total = matching.assign(placed);
        self.board.spend(matching.take_work() + placed.len())?;
        Ok(total)
    }

    /// The bound one shove on from the position last measured, which was not lost.
    #[inline]
    pub fn after(&mut self, shove: Shove, way: Way) -> Result<Option<u64>, Stop> {
        let board = self.board;
        self.after_move(shove.from, board.target(shove), board.player_after(shove, way))
    }

    /// The same after any number of shoves of one box.
    #[inline]
    pub fn after_move(&mut self, from: Spot, to: Spot, player: Spot) -> Result<Option<u64>, Stop> {
        let Some(Matched { stances, matching, .. }) = &mut self.matched else {
            let [old, new] = [from, to].map(|spot| u64::from(self.board.pushes_to_goal(spot)));
            return Ok(Some(self.total - old + new));
        };
        let total = matching.total_with(stances.of(from, self.player), stances.of(to, player));
        self.board.spend(matching.take_work())?;
        Ok(total)
    }
}
