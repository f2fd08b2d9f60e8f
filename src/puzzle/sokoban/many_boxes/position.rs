//! Positions, and the pushes and pulls between them: the one move generator of every search.
//!
//! Walking costs no push, so a position holds the player's whole region and not one spot.

use super::board::Board;
use super::spots::{Spot, Spots, Words};
use crate::budget::Stop;
use crate::grid::Direction;

#[derive(Clone, PartialEq, Eq)]
pub struct Position<W> {
    pub boxes: Spots<W>,
    /// Where the player can walk.
    pub reach: Spots<W>,
}

/// Forward the player pushes. Backward the player pulls, which undoes a push.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Forward,
    Backward,
}

/// The box on `from` goes one step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shove {
    pub from: Spot,
    pub direction: Direction,
}

/// For each direction, the boxes that may go that way.
pub struct Shoves<W>(pub [Spots<W>; 4]);

impl<W: Words> Position<W> {
    /// The spot that stands for the player's region.
    #[inline]
    pub fn player(&self) -> Spot {
        self.reach.first().expect("the player stands somewhere")
    }
}

impl Way {
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
}

impl<W: Words> Shoves<W> {
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Shove> {
        self.0.iter().enumerate().flat_map(|(index, boxes)| {
            boxes.iter().map(move |from| Shove { from, direction: Direction::from_index(index) })
        })
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(Spots::len).sum()
    }

    /// The boxes that may go some way.
    pub fn boxes(self) -> Spots<W> {
        let [up, right, down, left] = self.0;
        up | &right | &down | &left
    }
}

impl<W: Words> Board<'_, W> {
    #[inline]
    pub fn position(&self, boxes: Spots<W>, player: Spot) -> Result<Position<W>, Stop> {
        Ok(Position { reach: self.flood_from(player, &(&self.floor - &boxes))?, boxes })
    }

    pub fn first_position(&self) -> Result<Position<W>, Stop> {
        self.position(self.first_boxes.clone(), self.first_player)
    }

    /// A box on every goal, and the player in each of the regions that this leaves.
    pub fn for_each_solved_position(
        &self,
        mut visit: impl FnMut(&Position<W>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let mut regions = &self.floor - &self.goals;
        while let Some(player) = regions.first() {
            let solved = self.position(self.goals.clone(), player)?;
            regions -= &solved.reach;
            visit(&solved)?;
        }
        Ok(())
    }

    /// The legal shoves that leave the box on a live spot.
    #[inline]
    pub fn shoves(&self, Position { boxes, reach }: &Position<W>, way: Way) -> Shoves<W> {
        let room = &self.live - boxes;
        let toward = |direction: Direction| {
            let back = direction.opposite();
            match way {
                Way::Forward => self.shift(reach, direction) & &self.shift(&room, back) & boxes,
                Way::Backward => {
                    self.shift(&(self.shift(reach, back) & reach & &room), back) & boxes
                }
            }
        };
        let [up, right, down, left] = Direction::ALL;
        Shoves([toward(up), toward(right), toward(down), toward(left)])
    }

    /// Where the box lands.
    #[inline]
    pub fn target(&self, shove: Shove) -> Spot {
        self.step(shove.from, shove.direction)
    }

    #[inline]
    pub fn player_after(&self, shove: Shove, way: Way) -> Spot {
        match way {
            Way::Forward => shove.from,
            Way::Backward => self.step(self.target(shove), shove.direction),
        }
    }

    #[inline]
    pub fn boxes_after(&self, boxes: &Spots<W>, shove: Shove) -> Spots<W> {
        boxes.clone().without(shove.from).with(self.target(shove))
    }

    #[inline]
    pub fn after(&self, before: &Position<W>, shove: Shove, way: Way) -> Result<Position<W>, Stop> {
        let boxes = self.boxes_after(&before.boxes, shove);
        let (open, target) = (&self.floor - &boxes, self.target(shove));
        // Unless the box now parts the old region, the flood has only the new ground to cover.
        let is_whole = !before.reach.contains(target) || self.is_bypassed(target, &open);
        let known = if is_whole { &before.reach & &open } else { self.nowhere() };
        let reach = self.flood(known.with(self.player_after(shove, way)), &open)?;
        Ok(Position { boxes, reach })
    }

    /// The number of separate pieces of free floor.
    #[inline]
    pub fn count_regions(&self, Position { boxes, reach }: &Position<W>) -> Result<u32, Stop> {
        let (mut shut, mut count) = (&self.floor - boxes - reach, 1);
        while let Some(seed) = shut.first() {
            shut -= &self.flood_from(seed, &shut)?;
            count += 1;
        }
        Ok(count)
    }

    /// The shove that takes the box back.
    pub fn undo(&self, shove: Shove) -> Shove {
        Shove { from: self.target(shove), direction: shove.direction.opposite() }
    }
}
