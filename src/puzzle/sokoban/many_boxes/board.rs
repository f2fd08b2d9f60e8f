//! What never changes during a search: the floor, the goals, and where a box may stand.
//!
//! A spot is live if a lone box on it could be pushed to some goal by a player who may jump. A box
//! anywhere else is lost whatever the other boxes do, so no search puts one there.

use std::cell::Cell;

use super::super::Level;
use super::crop::{Crop, Frame};
use super::spots::{Spot, Spots, Words};
use crate::budget::{Budget, Buffer, Lease, Stop};
use crate::grid::Direction;

/// More sets than all searches hold at one time. They are charged once, up front.
const SETS_IN_USE: usize = 64;

pub struct Board<'a, W> {
    pub frame: Frame,
    pub floor: Spots<W>,
    pub goals: Spots<W>,
    pub live: Spots<W>,
    pub first_boxes: Spots<W>,
    pub first_player: Spot,
    pub box_count: usize,
    pub goal_count: usize,
    /// For a live spot, one more than the pushes from it to the nearest goal. Elsewhere 0.
    nearness: Buffer<u32>,
    steps: [usize; 4],
    pub budget: &'a Budget<'a>,
    work: Cell<u64>,
    _sets: Lease,
}

impl<'a, W: Words> Board<'a, W> {
    pub fn new(level: &Level, crop: Crop, budget: &'a Budget<'a>) -> Result<Self, Stop> {
        let frame = crop.frame;
        let sets = budget.account().lease(SETS_IN_USE * Spots::<W>::heap_bytes(frame.area()))?;
        let [mut floor, mut goals, mut boxes] = [(); 3].map(|()| Spots::none(frame.area()));
        for row in 0..frame.rows {
            budget.spend(frame.stride)?;
            for (spot, cell) in crop.row(row) {
                floor.insert(spot);
                if level.tiles[cell].has_goal() {
                    goals.insert(spot);
                }
                if level.tiles[cell].has_box() {
                    boxes.insert(spot);
                }
            }
        }
        drop(crop);
        let mut board = Self {
            frame,
            floor,
            live: goals.clone(),
            box_count: boxes.len(),
            goal_count: goals.len(),
            goals,
            first_boxes: boxes,
            first_player: frame.spot(level.player),
            nearness: budget.zeroed(frame.area())?,
            steps: [frame.stride.wrapping_neg(), 1, frame.stride, usize::MAX],
            budget,
            work: Cell::new(0),
            _sets: sets,
        };
        board.find_live_spots()?;
        Ok(board)
    }

    /// Whether a solution may leave a goal empty.
    pub fn has_spare_goals(&self) -> bool {
        self.goal_count > self.box_count
    }

    /// The pushes from a live spot to the nearest goal, at the least.
    #[inline]
    pub fn pushes_to_goal(&self, spot: Spot) -> u32 {
        self.nearness[spot] - 1
    }

    #[inline]
    pub fn nowhere(&self) -> Spots<W> {
        Spots::none(self.frame.area())
    }

    /// What a set holds beyond its own size.
    pub fn heap_bytes_of_set(&self) -> usize {
        Spots::<W>::heap_bytes(self.frame.area())
    }

    #[inline]
    pub fn step(&self, spot: Spot, direction: Direction) -> Spot {
        spot.wrapping_add(self.steps[direction.index()])
    }

    /// Every spot moved one step, onto floor or not.
    #[inline]
    pub fn shift(&self, spots: &Spots<W>, direction: Direction) -> Spots<W> {
        match direction {
            Direction::Up => spots.lowered(self.frame.stride),
            Direction::Right => spots.raised(1),
            Direction::Down => spots.raised(self.frame.stride),
            Direction::Left => spots.lowered(1),
        }
    }

    /// The spots with a neighbour in `spots` on the axis of `direction`.
    #[inline]
    pub fn flanks(&self, spots: &Spots<W>, direction: Direction) -> Spots<W> {
        self.shift(spots, direction) | &self.shift(spots, direction.opposite())
    }

    /// The spots with a neighbour in `spots`.
    #[inline]
    pub fn around(&self, spots: &Spots<W>) -> Spots<W> {
        self.flanks(spots, Direction::Up) | &self.flanks(spots, Direction::Left)
    }

    /// Counts `passes` over a set, each of a few operations.
    #[inline]
    pub fn spend_passes(&self, passes: usize) -> Result<(), Stop> {
        self.spend(passes * self.floor.words().len())
    }

    #[inline]
    pub fn spend(&self, work: usize) -> Result<(), Stop> {
        self.work.set(self.work.get() + work as u64);
        self.budget.spend(work)
    }

    /// All work so far. The searches take turns by this and not by the clock, so that the same
    /// level always gets the same answer.
    pub fn work(&self) -> u64 {
        self.work.get()
    }

    /// Pulls a box away from all goals at once, breadth first.
    fn find_live_spots(&mut self) -> Result<(), Stop> {
        let (mut ring, mut next_ring) = (self.budget.buffer(), self.budget.buffer());
        for goal in self.goals.iter() {
            self.spend(1)?;
            ring.push(goal as u32)?;
        }
        let mut nearness = 0;
        while !ring.is_empty() {
            nearness += 1;
            while let Some(spot) = ring.pop() {
                self.spend(16)?;
                self.nearness[spot as usize] = nearness;
                for direction in Direction::ALL {
                    let to = self.step(spot as usize, direction);
                    let has_room = self.floor.contains(self.step(to, direction));
                    if has_room && self.floor.contains(to) && !self.live.contains(to) {
                        self.live.insert(to);
                        next_ring.push(to as u32)?;
                    }
                }
            }
            std::mem::swap(&mut ring, &mut next_ring);
        }
        Ok(())
    }
}
