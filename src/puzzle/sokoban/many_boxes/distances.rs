//! How many shoves take a lone box from each stance to each end.
//!
//! Forward the ends are the goals, and backward they are the boxes' first places. Other boxes only
//! ever get in the way, so no real box does it in fewer.

use super::board::Board;
use super::position::Way;
use super::spots::Words;
use super::stances::{Stance, Stances};
use crate::budget::{Buffer, Stop};
use crate::grid::Direction;

/// The distance to an end that cannot be reached.
pub const FAR: i32 = 1 << 28;

const NO_LINK: u32 = u32::MAX;

pub struct Distances {
    /// A row for each stance, then a row of zeros.
    table: Buffer<i32>,
    ends: usize,
}

impl Distances {
    pub fn new<W: Words>(board: &Board<W>, stances: &Stances, way: Way) -> Result<Self, Stop> {
        let links = links(board, stances, way.opposite())?;
        let spots = if way == Way::Forward { &board.goals } else { &board.first_boxes };
        let ends = spots.len();
        let mut table = board.budget.filled((stances.count() + 1) * ends, FAR)?;
        table[stances.count() * ends..].fill(0);
        let mut queue = board.budget.buffer();
        queue.reserve(stances.count())?;
        for (end, spot) in spots.iter().enumerate() {
            queue.clear();
            match way {
                Way::Forward => queue.extend(stances.all_of(spot))?,
                Way::Backward => queue.push(stances.of(spot, board.first_player))?,
            }
            queue.iter().for_each(|stance| table[stance * ends + end] = 0);
            let mut done = 0;
            while let Some(&stance) = queue.get(done) {
                board.spend(4)?;
                done += 1;
                for next in links[stance].into_iter().filter(|&next| next != NO_LINK) {
                    let entry = next as usize * ends + end;
                    if table[entry] == FAR {
                        table[entry] = table[stance * ends + end] + 1;
                        queue.push(next as usize)?;
                    }
                }
            }
        }
        Ok(Self { table, ends })
    }

    pub fn ends(&self) -> usize {
        self.ends
    }

    /// The stance of a box that is not there, and is at no distance from any end.
    pub fn absent(&self) -> Stance {
        self.table.len() / self.ends - 1
    }

    #[inline]
    pub fn row(&self, stance: Stance) -> &[i32] {
        &self.table[stance * self.ends..][..self.ends]
    }
}

/// For each stance, the stance after a shove in each direction.
fn links<W: Words>(
    board: &Board<W>,
    stances: &Stances,
    way: Way,
) -> Result<Buffer<[u32; 4]>, Stop> {
    let mut links = board.budget.filled(stances.count(), [NO_LINK; 4])?;
    for from in board.live.iter() {
        board.spend(8)?;
        for direction in Direction::ALL {
            let (behind, to) =
                (board.step(from, direction.opposite()), board.step(from, direction));
            if board.floor.contains(behind) && board.live.contains(to) {
                let (before, after) = (stances.of(from, behind), stances.of(to, from));
                let (tail, head) =
                    if way == Way::Forward { (before, after) } else { (after, before) };
                links[tail][direction.index()] = head as u32;
            }
        }
    }
    Ok(links)
}
