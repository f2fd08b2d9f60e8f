//! The fewest pushes, by a search from both ends (BAE*).
//!
//! A position `g` shoves from its own end, with bounds `ahead` to the other end and `behind` to its
//! own, has the priority `2g + ahead - behind`. Take a shortest solution that has not been found. It
//! has an open position on each side, and as both bounds are consistent, the pushes between the two
//! are at least the drop in either bound. Adding that up, twice its length is at least the sum of
//! the two priorities. So half the sum of the lowest priorities is a lower bound.
//!
//! That needs one shortest solution that neither side prunes, so only the forward side prunes by
//! corrals. With spare goals there is no one end to start back from, and this is plain A*.

use super::bounds::Bound;
use super::position::{Position, Shove, Way};
use super::probe::Probe;
use super::queue::Queue;
use super::spots::Words;
use super::store::{Id, Store};
use super::survey::Survey;
use crate::budget::{Buffer, Stop};

const UNSEEN: u32 = u32::MAX;

pub struct FewestPushes<'a, W> {
    survey: &'a Survey<'a, W>,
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
    /// Positions with their depths, by priority and then by the bound ahead.
    open: Queue<(u64, u64), (Id, u32)>,
}

impl<'a, W: Words> FewestPushes<'a, W> {
    pub fn new(survey: &'a Survey<W>) -> Result<Self, Stop> {
        let board = survey.board;
        let side =
            |way| Ok::<_, Stop>(Side { bound: survey.bound(way)?, open: Queue::new(board.budget) });
        let is_two_way = survey.has_matching() && !board.has_spare_goals();
        let mut search = Self {
            survey,
            depths: Store::new(survey.codec),
            forward: side(Way::Forward)?,
            backward: is_two_way.then(|| side(Way::Backward)).transpose()?,
            to_beat: u64::MAX,
            meeting: None,
            lower_bound: 0,
        };
        search.lower_bound = search.add_root(&board.first_position()?, Way::Forward)?.unwrap_or(0);
        if is_two_way {
            board.for_each_solved_position(|solved| {
                search.add_root(solved, Way::Backward).map(drop)
            })?;
        }
        Ok(search)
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
            if let Some((_, (id, depth))) = self.side(way).open.pop()
                && self.depths[id][way as usize] == depth
            {
                self.expand(id, way, probe.as_deref_mut())?;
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
            self.side(way).open.push((ahead, ahead), (id, 0))?;
        }
        Ok(ahead)
    }

    fn expand(&mut self, id: Id, way: Way, probe: Option<&mut Probe<W>>) -> Result<(), Stop> {
        let Survey { board, deadlocks, corrals, .. } = self.survey;
        let position = self.depths.position(id)?;
        let depth = self.depths[id][way as usize] + 1;
        let shoves = match way {
            Way::Forward => corrals.pushes(&position)?,
            Way::Backward => board.shoves(&position, way),
        };
        if let (Way::Forward, Some(probe)) = (way, probe)
            && probe.is_lost(&position)?
        {
            return Ok(());
        }
        let mut is_measured = false;
        for shove in shoves.iter() {
            if way == Way::Forward
                && deadlocks.ruins(
                    &board.boxes_after(&position.boxes, shove),
                    board.target(shove),
                    shove.from,
                )?
            {
                continue;
            }
            let next = board.after(&position, shove, way)?;
            let id = self.depths.entry(&next.boxes, next.player(), [UNSEEN; 2])?;
            if depth >= self.depths[id][way as usize] {
                continue;
            }
            self.depths[id][way as usize] = depth;
            if !std::mem::replace(&mut is_measured, true) {
                for side in std::iter::once(&mut self.forward).chain(&mut self.backward) {
                    side.bound.measure(&position.boxes, position.player())?;
                }
            }
            self.open(id, shove, way)?;
        }
        Ok(())
    }

    /// Opens a position that `shove` has just reached by a shorter path than any before.
    #[inline]
    fn open(&mut self, id: Id, shove: Shove, way: Way) -> Result<(), Stop> {
        let Some(ahead) = self.side(way).bound.after(shove, way)? else { return Ok(()) };
        if ahead == 0 && way == Way::Forward {
            self.depths[id][Way::Backward as usize] = 0;
        }
        let [depth, rest] = [way, way.opposite()].map(|way| self.depths[id][way as usize]);
        if rest != UNSEEN && u64::from(depth) + u64::from(rest) < self.to_beat {
            (self.to_beat, self.meeting) = (u64::from(depth) + u64::from(rest), Some(id));
        }
        let mut priority = u64::from(depth) + ahead;
        if priority >= self.to_beat {
            return Ok(());
        }
        if self.backward.is_some() {
            let Some(behind) = self.side(way.opposite()).bound.after(shove, way)? else {
                return Ok(());
            };
            priority += u64::from(depth) - behind;
        }
        Ok(self.side(way).open.push((priority, ahead), (id, depth))?)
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
