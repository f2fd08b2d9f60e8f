//! The fewest pushes, by a search from both ends (BAE*).
//!
//! A position `g` shoves from its own end, with bounds `ahead` to the other end and `behind` to its
//! own, has the priority `2g + ahead - behind`. Take a shortest solution that has not been found. It
//! has an open position on each side, and as both bounds are consistent, the pushes between the two
//! are at least the drop in either bound. Adding that up, twice its length is at least the sum of
//! the two priorities. So half the sum of the lowest priorities is a lower bound.
//!
//! That needs one shortest solution that neither side prunes, so only the forward side prunes by
//! corrals. With no backward side, the priority is `g + ahead` and this is plain A*.

use super::bounds::Bound;
use super::position::{Position, Shove, Way};
use super::probe::Probe;
use super::queue::Queue;
use super::spots::Words;
use super::store::{Id, Store};
use super::survey::Survey;
use crate::budget::{Buffer, Stop};

const UNSEEN: u32 = u32::MAX;
const MANY_SHOVES: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// Falls back to `Forward` on a level that has no backward bound.
    BothWays,
    Forward,
    /// Forward, and nearest to solved first. It finds some solution of a roomy level quickly, and
    /// proves nothing until it has run out of positions.
    Greedy,
}

pub struct FewestPushes<'a, W> {
    survey: &'a Survey<'a, W>,
    order: Order,
    /// For each way, the fewest shoves known from its end. The path is found again from these.
    depths: Store<'a, W, [u32; 2]>,
    forward: Side<'a, W>,
    backward: Option<Side<'a, W>>,
    /// Only solutions shorter than this are looked for.
    to_beat: u64,
    /// A position on the shortest solution that this search has found.
    meeting: Option<Id>,
    lower_bound: u64,
}

struct Side<'a, W> {
    bound: Bound<'a, W>,
    open: Queue<Rank, Entry>,
}

/// The priority, and then the bound ahead.
type Rank = (u64, u64);

#[derive(Clone, Copy)]
struct Entry {
    id: Id,
    depth: u32,
    /// How many of the position's shoves have been tried for a way straight on.
    shoves_tried: u32,
}

impl<'a, W: Words> FewestPushes<'a, W> {
    pub fn new(survey: &'a Survey<W>, order: Order) -> Result<Self, Stop> {
        let board = survey.board;
        let side = |bound| Side { bound, open: Queue::new(board.budget) };
        let backward = if order == Order::BothWays { survey.backward_bound()? } else { None };
        let mut search = Self {
            survey,
            order,
            depths: Store::new(survey.codec),
            forward: side(survey.bound()?),
            backward: backward.map(side),
            to_beat: u64::MAX,
            meeting: None,
            lower_bound: 0,
        };
        search.lower_bound = search.add_root(&board.first_position()?, Way::Forward)?.unwrap_or(0);
        if search.is_two_way() {
            board.for_each_solved_position(|solved| {
                search.add_root(solved, Way::Backward).map(drop)
            })?;
        }
        Ok(search)
    }

    pub fn is_two_way(&self) -> bool {
        self.backward.is_some()
    }

    /// Before the first turn: the bound that has measured the first position, unless that is lost.
    pub fn first_bound(&self) -> Option<&Bound<'a, W>> {
        self.forward.open.lowest_rank().map(|_| &self.forward.bound)
    }

    /// No solution has fewer pushes.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound.min(self.to_beat)
    }

    /// Takes note of a solution found elsewhere.
    pub fn beat(&mut self, pushes: u64) {
        if pushes < self.to_beat {
            (self.to_beat, self.meeting) = (pushes, None);
        }
    }

    /// Searches until the board's work reaches `until`. Returns whether the search is over: then no
    /// solution is shorter than the best known, or there is none.
    pub fn advance(&mut self, until: u64, mut probe: Option<&mut Probe<W>>) -> Result<bool, Stop> {
        while self.survey.board.work() < until {
            self.lower_bound = self.lower_bound.max(self.bound_of_open());
            if self.lower_bound >= self.to_beat {
                return Ok(true);
            }
            let way = match &self.backward {
                Some(backward) if backward.open.len() < self.forward.open.len() => Way::Backward,
                _ => Way::Forward,
            };
            self.survey.board.spend(1)?;
            if let Some((rank, entry)) = self.side(way).open.pop()
                && self.depths[entry.id][way as usize] == entry.depth
            {
                self.expand(rank, entry, way, probe.as_deref_mut())?;
            }
        }
        Ok(false)
    }

    /// The solution that this search has found since it was last asked, if it is the best known.
    pub fn take_solution(&mut self) -> Result<Option<Buffer<Shove>>, Stop> {
        let Some(meeting) = self.meeting.take() else { return Ok(None) };
        let board = self.survey.board;
        let mut pushes = board.budget.buffer();
        self.descend(meeting, Way::Forward, &mut pushes)?;
        pushes.reverse();
        pushes.iter_mut().for_each(|pull| *pull = board.undo(*pull));
        self.descend(meeting, Way::Backward, &mut pushes)?;
        Ok(Some(pushes))
    }

    fn side(&mut self, way: Way) -> &mut Side<'a, W> {
        match (way, &mut self.backward) {
            (Way::Backward, Some(backward)) => backward,
            _ => &mut self.forward,
        }
    }

    fn bound_of_open(&self) -> u64 {
        let lowest = |side: &Side<W>| side.open.lowest_rank().map(|(priority, _)| priority);
        match (lowest(&self.forward), self.backward.as_ref().map(lowest)) {
            (Some(forward), None) => forward,
            (Some(forward), Some(Some(backward))) => {
                // A push moves a box to the other colour of a chessboard, and every goal is
                // filled, so all solutions have the parity of the first bound.
                let half = (forward + backward).div_ceil(2);
                half + (half + self.lower_bound) % 2
            }
            _ => u64::MAX,
        }
    }

    fn add_root(&mut self, root: &Position<W>, way: Way) -> Result<Option<u64>, Stop> {
        let ahead = self.side(way).bound.measure(&root.boxes, root.player())?;
        if let Some(ahead) = ahead {
            let id = self.depths.entry(&root.boxes, root.player(), [UNSEEN; 2])?;
            self.depths[id][way as usize] = 0;
            self.side(way).open.push((ahead, ahead), Entry { id, depth: 0, shoves_tried: 0 })?;
        }
        Ok(ahead)
    }

    fn expand(
        &mut self,
        rank: Rank,
        entry: Entry,
        way: Way,
        probe: Option<&mut Probe<W>>,
    ) -> Result<(), Stop> {
        let Survey { board, corrals, .. } = self.survey;
        let (position, depth) = (self.depths.position(entry.id)?, entry.depth + 1);
        if let (Way::Forward, 0, Some(probe)) = (way, entry.shoves_tried, probe)
            && probe.is_lost(&position)?
        {
            return Ok(());
        }
        let shoves = match way {
            Way::Forward => corrals.pushes(&position)?,
            Way::Backward => board.shoves(&position, way),
        };
        if shoves.len() == 0 {
            return Ok(());
        }
        for side in std::iter::once(&mut self.forward).chain(&mut self.backward) {
            side.bound.measure(&position.boxes, position.player())?;
        }
        // Where shoves are many or dear, one that may lead straight to the end is followed up
        // before the others are made. The position stays open meanwhile.
        if !W::INLINE || shoves.len() > MANY_SHOVES {
            for (shove, shoves_tried) in shoves.iter().zip(1..).skip(entry.shoves_tried as usize) {
                if self.side(way).bound.after(shove, way)?.is_some_and(|ahead| ahead < rank.1) {
                    self.side(way).open.push(rank, Entry { shoves_tried, ..entry })?;
                    return self.make(&position, shove, way, depth);
                }
            }
        }
        shoves.iter().try_for_each(|shove| self.make(&position, shove, way, depth))
    }

    /// Opens the position after a shove, unless it is lost or known at no greater depth.
    #[inline]
    fn make(&mut self, from: &Position<W>, shove: Shove, way: Way, depth: u32) -> Result<(), Stop> {
        let Survey { board, deadlocks, .. } = self.survey;
        let boxes = board.boxes_after(&from.boxes, shove);
        if way == Way::Forward && deadlocks.ruins(&boxes, board.target(shove), shove.from)? {
            return Ok(());
        }
        let player = board.after(from, shove, way)?.player();
        let id = self.depths.entry(&boxes, player, [UNSEEN; 2])?;
        if depth < self.depths[id][way as usize] {
            self.depths[id][way as usize] = depth;
            if let Some(rank) = self.rank(id, shove, way)? {
                self.side(way).open.push(rank, Entry { id, depth, shoves_tried: 0 })?;
            }
        }
        Ok(())
    }

    /// Ranks a position that `shove` has just reached by a shorter path than any before, unless no
    /// better solution leads through it, and takes note if it joins the two ends.
    #[inline]
    fn rank(&mut self, id: Id, shove: Shove, way: Way) -> Result<Option<Rank>, Stop> {
        let Some(ahead) = self.side(way).bound.after(shove, way)? else { return Ok(None) };
        if ahead == 0 && way == Way::Forward {
            self.depths[id][Way::Backward as usize] = 0;
        }
        let [depth, rest] =
            [way, way.opposite()].map(|way| u64::from(self.depths[id][way as usize]));
        if rest != u64::from(UNSEEN) && depth + rest < self.to_beat {
            (self.to_beat, self.meeting) = (depth + rest, Some(id));
        }
        let priority = if depth + ahead >= self.to_beat {
            None
        } else if self.is_two_way() {
            let behind = self.side(way.opposite()).bound.after(shove, way)?;
            behind.map(|behind| 2 * depth + ahead - behind)
        } else {
            Some(if self.order == Order::Greedy { ahead } else { depth + ahead })
        };
        Ok(priority.map(|priority| (priority, ahead)))
    }

    /// Appends the shoves that lead from a position to the end where `way` began.
    fn descend(&mut self, id: Id, way: Way, shoves: &mut Buffer<Shove>) -> Result<(), Stop> {
        let board = self.survey.board;
        let (mut position, mut depth) = (self.depths.position(id)?, self.depths[id][way as usize]);
        'descent: while depth > 0 {
            for shove in board.shoves(&position, way.opposite()).iter() {
                let next = board.after(&position, shove, way.opposite())?;
                if let Some(id) = self.depths.find(&next.boxes, next.player())?
                    && self.depths[id][way as usize] < depth
                {
                    shoves.push(shove)?;
                    (position, depth) = (next, self.depths[id][way as usize]);
                    continue 'descent;
                }
            }
            unreachable!("a position got its depth from a neighbour with a lower one");
        }
        Ok(())
    }
}
