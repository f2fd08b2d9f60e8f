//! Boxes that can never move again, and what they ruin.
//!
//! Take a set of boxes in which each is held on both axes: by a wall, by dead spots on both sides,
//! or by another box of the set. None of them can be the first to move, so all are frozen. The
//! position is lost if one is off the goals, or if, with them as walls, some other box can reach no
//! goal or some needed goal can be reached by no box. This holds for every objective.

use super::board::Board;
use super::spots::{Spot, Spots, Words};
use crate::budget::Stop;
use crate::grid::Direction;

const AXES: [Direction; 2] = [Direction::Up, Direction::Right];

pub struct Deadlocks<'a, W> {
    board: &'a Board<'a, W>,
    /// For each axis, the spots where the board alone holds a box.
    held: [Spots<W>; 2],
}

impl<'a, W: Words> Deadlocks<'a, W> {
    pub fn new(board: &'a Board<W>) -> Self {
        let held = AXES.map(|axis| {
            let between =
                board.shift(&board.floor, axis) & &board.shift(&board.floor, axis.opposite());
            &board.floor - &(between & &board.flanks(&board.live, axis))
        });
        Self { board, held }
    }

    /// Whether the box just pushed to `moved` has frozen a box off the goals.
    #[inline]
    pub fn freezes(&self, boxes: &Spots<W>, moved: Spot) -> Result<bool, Stop> {
        let frozen = self.frozen_with(boxes, moved)?;
        Ok(frozen.is_some_and(|frozen| !frozen.is_within(&self.board.goals)))
    }

    /// The same, or has frozen boxes on goals that are in the way for good. `boxes` are all boxes.
    #[inline]
    pub fn ruins(&self, boxes: &Spots<W>, moved: Spot, player: Spot) -> Result<bool, Stop> {
        match self.frozen_with(boxes, moved)? {
            None => Ok(false),
            Some(frozen) if !frozen.is_within(&self.board.goals) => Ok(true),
            Some(frozen) => self.walls_off(&frozen, &(boxes - &frozen), player),
        }
    }

    /// All frozen boxes, if the one on `spot` is among them.
    #[inline]
    fn frozen_with(&self, boxes: &Spots<W>, spot: Spot) -> Result<Option<Spots<W>>, Stop> {
        let [upright, level] = &self.held;
        let mut frozen = boxes.clone();
        loop {
            self.board.spend_passes(2)?;
            let still = (self.board.flanks(&frozen, AXES[0]) | upright)
                & &(self.board.flanks(&frozen, AXES[1]) | level)
                & &frozen;
            if !still.contains(spot) {
                return Ok(None);
            }
            if still == frozen {
                return Ok(Some(frozen));
            }
            frozen = still;
        }
    }

    fn walls_off(&self, frozen: &Spots<W>, loose: &Spots<W>, player: Spot) -> Result<bool, Stop> {
        let board = self.board;
        // The sweeps below take a pass for each push, which does not pay on a large board.
        if !W::INLINE {
            return Ok(false);
        }
        let floor = board.flood_from(player, &(&board.floor - frozen))?;
        let goals = &board.goals - frozen;
        let pushable = Direction::ALL.map(|direction| {
            board.shift(&floor, direction) & &board.shift(&floor, direction.opposite()) & &floor
        });
        let live = self.spread(goals.clone(), loose, |spots, direction| {
            board.shift(spots, direction) & &pushable[direction.index()]
        })?;
        if !loose.is_within(&live) {
            return Ok(true);
        }
        if board.has_spare_goals() {
            return Ok(false);
        }
        let served = self.spread(loose.clone(), &goals, |spots, direction| {
            board.shift(&(spots & &pushable[direction.index()]), direction)
        })?;
        Ok(!goals.is_within(&served))
    }

    /// Adds `step` of the spots to them until they cover `wanted` or stop growing.
    #[inline]
    fn spread(
        &self,
        mut spots: Spots<W>,
        wanted: &Spots<W>,
        step: impl Fn(&Spots<W>, Direction) -> Spots<W>,
    ) -> Result<Spots<W>, Stop> {
        loop {
            self.board.spend_passes(2)?;
            let before = spots.clone();
            for direction in Direction::ALL {
                spots |= &step(&spots, direction);
            }
            if spots == before || wanted.is_within(&spots) {
                return Ok(spots);
            }
        }
    }
}
