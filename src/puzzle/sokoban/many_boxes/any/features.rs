//! What makes a position promising. Features only order the search, and prune nothing.

use std::cmp::Reverse;

use super::super::board::Board;
use super::super::position::{Position, Way};
use super::super::spots::{Spots, Words};
use super::plan::Plan;
use crate::budget::{Buffer, Lease, Stop};
use crate::grid::Direction;

/// A box counts as stranded this many stages before it is, while there is still room to fetch it.
const STAGES_OF_WARNING: usize = 3;

/// Less is better in each, and they are compared in this order. Millions of moves carry these, so
/// they are small, and a count that does not fit is cut to the most that does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Features {
    /// Boxes that the packing is cutting off from the goals still to fill.
    pub stranded: u8,
    /// Stages of the plan still to do.
    pub unpacked: u16,
    /// Separate pieces of free floor.
    pub regions: u8,
    /// Boxes that stand in another's only way to the goals.
    pub blockers: u8,
    pub pushes_at_hand: Reverse<u8>,
    /// The lower bound on pushes.
    pub distance: u16,
}

pub struct Judge<'a, W: Words> {
    board: &'a Board<'a, W>,
    stages: Buffer<Stage<W>>,
    /// For each spot, the spots whose boxes a box on it cuts off. Empty on a large board.
    shadows: Buffer<Spots<W>>,
    _stage_sets: Lease,
}

struct Stage<W> {
    packed: Spots<W>,
    /// Where a box is not stranded.
    basin: Spots<W>,
}

impl<'a, W: Words> Judge<'a, W> {
    pub fn new(board: &'a Board<W>, plan: &Plan<W>) -> Result<Self, Stop> {
        let count = plan.stages().count();
        let stage_sets = board.budget.account().lease(2 * count * board.heap_bytes_of_set())?;
        let mut stages: Buffer<Stage<W>> = board.budget.buffer();
        for packed in plan.stages() {
            stages.push(Stage { basin: &packed | &board.goals, packed })?;
        }
        for index in 1..count {
            let soon = &stages[(index - 1 + STAGES_OF_WARNING).min(count - 2)].packed;
            let served = sources(board, &board.goals - soon, &(&board.floor - soon))? | soon;
            stages[index - 1].basin |= &served;
        }

        let mut shadows = board.budget.buffer();
        if W::INLINE {
            let first_goals = stages.get(1).map_or(&board.goals, |stage| &stage.packed);
            let served = sources(board, first_goals.clone(), &board.floor)?;
            shadows.extend((0..board.frame.area()).map(|_| board.nowhere()))?;
            for spot in (&board.live - &board.goals).iter() {
                let floor = board.floor.clone().without(spot);
                shadows[spot] = &served & &floor;
                shadows[spot] -= &sources(board, first_goals & &floor, &floor)?;
            }
        }
        Ok(Self { board, stages, shadows, _stage_sets: stage_sets })
    }

    #[inline]
    pub fn features(&self, position: &Position<W>, distance: u64) -> Result<Features, Stop> {
        let (board, boxes) = (self.board, &position.boxes);
        board.spend_passes(4 + self.stages.len() / 4)?;
        board.spend(board.box_count)?;
        let (loose, stranded, unpacked) =
            match self.stages.iter().rposition(|stage| stage.packed.is_within(boxes)) {
                Some(done) => {
                    let Stage { packed, basin } = &self.stages[done];
                    (boxes - packed, (boxes - basin).len(), self.stages.len() - 1 - done)
                }
                None => (boxes.clone(), 0, self.stages.len() + (boxes - &board.goals).len()),
            };
        let shadows = loose.iter().filter_map(|spot| self.shadows.get(spot));
        let byte = |count: usize| u8::try_from(count).unwrap_or(u8::MAX);
        Ok(Features {
            stranded: byte(stranded),
            unpacked: unpacked.try_into().unwrap_or(u16::MAX),
            regions: byte(board.count_regions(position)? as usize),
            blockers: byte(shadows.filter(|shadow| shadow.meets(&loose)).count()),
            pushes_at_hand: Reverse(byte(board.shoves(position, Way::Forward).len())),
            distance: distance.try_into().unwrap_or(u16::MAX),
        })
    }
}

/// The spots from which a player who may jump can push a box over `floor` to one of `targets`.
fn sources<W: Words>(
    board: &Board<W>,
    mut targets: Spots<W>,
    floor: &Spots<W>,
) -> Result<Spots<W>, Stop> {
    let has_room = Direction::ALL.map(|pull| board.shift(floor, pull.opposite()) & floor);
    loop {
        board.spend_passes(2)?;
        let before = targets.clone();
        for pull in Direction::ALL {
            targets |= &(board.shift(&targets, pull) & &has_room[pull.index()]);
        }
        if targets == before {
            return Ok(targets);
        }
    }
}
