//! The order in which to fill the goals, found by emptying them.
//!
//! From the solved level, boxes are pulled away, and vanish when they get to where some box began.
//! Read in reverse, the positions on the way are the stages of a packing, with any parking that it
//! needs. The plan only steers the search, so a wrong one costs time and nothing else.

use super::super::board::Board;
use super::super::position::{Position, Way};
use super::super::queue::Queue;
use super::super::spots::{Spots, Words};
use super::super::store::{Codec, Id, Store};
use super::Style;
use super::trips::Trips;
use crate::budget::Stop;

/// After this much work, the plan that empties the most goals has to do.
const PATIENCE: u64 = 40_000_000;

pub struct Plan<'a, W> {
    steps: Store<'a, W, Step>,
    /// The step that got furthest from the solved level.
    last: Option<(Rank, Id)>,
}

#[derive(Clone, Copy)]
struct Step {
    parent: Option<Id>,
    parkings: u32,
}

/// Less is better in each, and they are compared in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    boxes: usize,
    parkings: u32,
    regions: u32,
    /// The exits that the box just taken could not get to.
    exits_missed: usize,
    pulls: u32,
}

struct Planner<'a, W> {
    board: &'a Board<'a, W>,
    steps: Store<'a, W, Step>,
    open: Queue<Rank, Id>,
    exits: Spots<W>,
}

impl<'a, W: Words> Plan<'a, W> {
    pub fn new(codec: &'a Codec<W>, style: Style, trips: &mut Trips<W>) -> Result<Self, Stop> {
        let board = codec.board;
        let (steps, open) = (Store::new(codec), Queue::new(board.budget));
        let mut planner = Planner { board, steps, open, exits: exits(board, style)? };
        if !board.has_spare_goals() {
            let first = Step { parent: None, parkings: 0 };
            board.for_each_solved_position(|solved| planner.offer(solved, first, 0, 0))?;
        }
        let (until, mut last) = (board.work() + PATIENCE, None);
        while let Some((rank, id)) = planner.open.pop() {
            last = last.filter(|&(best, _)| best <= rank).or(Some((rank, id)));
            if rank.boxes == 0 || board.work() > until {
                break;
            }
            planner.expand(id, trips)?;
        }
        Ok(Self { steps: planner.steps, last })
    }

    /// The boxes of each stage, ending with the solved level. With spare goals there are none.
    pub fn stages(&self) -> impl Iterator<Item = Spots<W>> {
        let ids = std::iter::successors(self.last.map(|(_, id)| id), |&id| self.steps[id].parent);
        ids.map(|id| self.steps.unpack(id).0)
    }
}

impl<W: Words> Planner<'_, W> {
    fn expand(&mut self, id: Id, trips: &mut Trips<W>) -> Result<(), Stop> {
        let board = self.board;
        let position = self.steps.position(id)?;
        let step = Step { parent: Some(id), ..self.steps[id] };
        for from in (board.around(&position.reach) & &position.boxes).iter() {
            let trips = trips.explore(&position, from, Way::Backward)?;
            if let Some(exit) = trips.iter().find(|trip| self.exits.contains(trip.to)) {
                let missed =
                    trips.iter().fold(self.exits.clone(), |left, trip| left.without(trip.to));
                let rest = board.position(position.boxes.clone().without(from), exit.to)?;
                self.offer(&rest, step, missed.len(), exit.length)?;
            } else {
                let parked = Step { parkings: step.parkings + 1, ..step };
                trips.iter().try_for_each(|trip| self.offer(&trip.end, parked, 0, trip.length))?;
            }
        }
        Ok(())
    }

    fn offer(
        &mut self,
        position: &Position<W>,
        step: Step,
        exits_missed: usize,
        pulls: u32,
    ) -> Result<(), Stop> {
        if let Some(id) = self.steps.insert(&position.boxes, position.player(), step)? {
            let (boxes, regions) = (position.boxes.len(), self.board.count_regions(position)?);
            self.open
                .push(Rank { boxes, parkings: step.parkings, regions, exits_missed, pulls }, id)?;
        }
        Ok(())
    }
}

/// Where boxes vanish. One that begins beside the goals may say little of how the others get there.
fn exits<W: Words>(board: &Board<W>, style: Style) -> Result<Spots<W>, Stop> {
    let mut places = board.budget.buffer();
    (&board.first_boxes - &board.goals).iter().try_for_each(|spot| places.push(spot))?;
    places.sort_unstable_by_key(|&spot| (board.pushes_to_goal(spot), spot));
    let first = if style.plans_for_far_boxes { places.len() / 2 } else { 0 };
    Ok(places[first..].iter().fold(board.nowhere(), |exits, &spot| exits.with(spot)))
}
