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

/// What the matching bounds of all searches share.
pub struct Tables {
    stances: Stances,
    to_goals: Distances,
    /// With spare goals, there is no one solved arrangement to measure back from.
    to_starts: Option<Distances>,
}

pub struct Bound<'a, W> {
    board: &'a Board<'a, W>,
    matched: Option<Matched<'a, W>>,
    /// The player's spot in the position last measured, and its nearest-goal bound.
    player: Spot,
    total: u64,
}

struct Matched<'a, W> {
    stances: &'a Stances,
    matching: Matching<'a, W>,
    boxes: Buffer<Stance>,
}

impl Tables {
    pub fn new<W: Words>(board: &Board<W>) -> Result<Self, Stop> {
        let stances = Stances::new(board)?;
        let distances = |way| Distances::new(board, &stances, way);
        let to_starts = (!board.has_spare_goals()).then(|| distances(Way::Backward)).transpose()?;
        Ok(Self { to_goals: distances(Way::Forward)?, to_starts, stances })
    }
}

impl<'a, W: Words> Bound<'a, W> {
    pub fn forward(board: &'a Board<W>, tables: Option<&'a Tables>) -> Result<Self, Stop> {
        match tables {
            Some(tables) => Self::matched(board, &tables.stances, &tables.to_goals),
            None => Ok(Self { board, matched: None, player: 0, total: 0 }),
        }
    }

    /// The bound on the pulls back to the first position, where there is one.
    pub fn backward(board: &'a Board<W>, tables: Option<&'a Tables>) -> Result<Option<Self>, Stop> {
        let Some(Tables { stances, to_starts: Some(distances), .. }) = tables else {
            return Ok(None);
        };
        Self::matched(board, stances, distances).map(Some)
    }

    fn matched(
        board: &'a Board<W>,
        stances: &'a Stances,
        distances: &'a Distances,
    ) -> Result<Self, Stop> {
        let (matching, boxes) = (Matching::new(board, distances)?, board.budget.buffer());
        Ok(Self { board, matched: Some(Matched { stances, matching, boxes }), player: 0, total: 0 })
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
        self.board.spend(placed.len())?;
        matching.assign(placed)
    }

    /// For each box of the position last measured, in order, the number of the end that it is
    /// matched to and the shoves that take it there. Empty where the bound is no matching.
    pub fn matches(&self) -> impl Iterator<Item = (usize, u64)> {
        let matched = self.matched.iter();
        matched.flat_map(|matched| matched.boxes.iter().map(|&at| matched.matching.end_of(at)))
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
        matching.total_with(stances.of(from, self.player), stances.of(to, player))
    }
}
