//! The fewest moves, or the fewest moves among the fewest pushes: A* from push to push.
//!
//! The player's exact spot is part of a state, and a step is a shortest walk and then a push. Each
//! push is a move, so the bound on pushes is a consistent bound on moves too. Only lost positions
//! are pruned, as any change in the order of pushes could change the walks.

use super::bounds::Bound;
use super::position::{Shove, Way};
use super::probe::Probe;
use super::queue::Queue;
use super::spots::{Spots, Words};
use super::store::{Id, Store};
use super::survey::Survey;
use crate::budget::{Buffer, Stop};
use crate::grid::Direction;

/// Pushes, where they count, and then moves.
pub type Cost = (u64, u64);

pub struct FewestMoves<'a, W> {
    survey: &'a Survey<'a, W>,
    price_of_push: u32,
    states: Store<'a, W, State>,
    bound: Bound<'a, W>,
    /// By the estimated total, and then by the pushes left.
    open: Queue<(Cost, u64), Id>,
    to_beat: Cost,
    lower_bound: Cost,
}

#[derive(Clone, Copy)]
struct State {
    pushes: u32,
    moves: u64,
    parent: Id,
    /// Of the last push, which left the player where the box was.
    direction: Direction,
    is_closed: bool,
}

impl<'a, W: Words> FewestMoves<'a, W> {
    /// Looks for a solution that costs less than `to_beat`.
    pub fn new(survey: &'a Survey<W>, counts_pushes: bool, to_beat: Cost) -> Result<Self, Stop> {
        Ok(Self {
            survey,
            price_of_push: counts_pushes.into(),
            states: Store::new(survey.codec),
            bound: survey.bound()?,
            open: Queue::new(survey.board.budget),
            to_beat,
            lower_bound: (0, 0),
        })
    }

    pub fn lower_bound(&self) -> Cost {
        self.lower_bound
    }

    /// The cheapest solution, or `None` if none is cheap enough.
    pub fn run(
        &mut self,
        probe: &mut Probe<W>,
        probe_after: u64,
    ) -> Result<Option<Buffer<Shove>>, Stop> {
        let board = self.survey.board;
        let first =
            State { pushes: 0, moves: 0, parent: 0, direction: Direction::Up, is_closed: false };
        let root = self.states.entry(&board.first_boxes, board.first_player, first)?;
        self.open.push(((0, 0), u64::MAX), root)?;
        while let Some(((estimate, pushes_left), id)) = self.open.pop() {
            board.spend(1)?;
            self.lower_bound = estimate;
            if pushes_left == 0 {
                return self.path_to(id).map(Some);
            }
            if !std::mem::replace(&mut self.states[id].is_closed, true)
                && (board.work() < probe_after || !probe.is_lost(&self.states.position(id)?)?)
            {
                self.expand(id)?;
            }
        }
        Ok(None)
    }

    /// Walks outward ring by ring, and makes each push from the ring that first gets behind it.
    fn expand(&mut self, id: Id) -> Result<(), Stop> {
        let board = self.survey.board;
        let (boxes, player) = self.states.unpack(id);
        let Some(left) = self.bound.measure(&boxes, player)? else { return Ok(()) };
        let position = board.position(boxes, player)?;
        let pushes = board.shoves(&position, Way::Forward);
        let behind = Direction::ALL
            .map(|direction| board.shift(&pushes.0[direction.index()], direction.opposite()));
        let mut wanted = behind.iter().fold(board.nowhere(), |all, spots| all | spots);
        let mut ring = board.nowhere().with(player);
        let mut unwalked = position.reach.without(player);
        let mut next = State { parent: id, is_closed: false, ..self.states[id] };
        next.pushes += self.price_of_push;
        next.moves += 1;
        // A push lowers the bound by one at most, which limits how far it is worth walking.
        while !wanted.is_empty() && self.estimate(next, left.saturating_sub(1)) < self.to_beat {
            board.spend_passes(2)?;
            for spot in (&ring & &wanted).iter() {
                for direction in Direction::ALL {
                    if behind[direction.index()].contains(spot) {
                        let push = Shove { from: board.step(spot, direction), direction };
                        self.offer(&position.boxes, push, State { direction, ..next })?;
                    }
                }
            }
            wanted -= &ring;
            ring = board.around(&ring) & &unwalked;
            unwalked -= &ring;
            next.moves += 1;
        }
        Ok(())
    }

    fn estimate(&self, state: State, pushes_left: u64) -> Cost {
        let pushes = u64::from(state.pushes) + pushes_left * u64::from(self.price_of_push);
        (pushes, state.moves + pushes_left)
    }

    fn offer(&mut self, before: &Spots<W>, push: Shove, state: State) -> Result<(), Stop> {
        let Survey { board, deadlocks, .. } = self.survey;
        let Some(left) = self.bound.after(push, Way::Forward)? else { return Ok(()) };
        let estimate = self.estimate(state, left);
        if estimate >= self.to_beat {
            return Ok(());
        }
        let boxes = &board.boxes_after(before, push);
        if deadlocks.ruins(boxes, board.target(push), push.from)? {
            return Ok(());
        }
        let unseen = State { pushes: u32::MAX, ..state };
        let id = self.states.entry(boxes, push.from, unseen)?;
        let known = &mut self.states[id];
        if (state.pushes, state.moves) < (known.pushes, known.moves) {
            *known = state;
            self.open.push((estimate, left), id)?;
        }
        Ok(())
    }

    fn path_to(&self, mut id: Id) -> Result<Buffer<Shove>, Stop> {
        let board = self.survey.board;
        let mut pushes = board.budget.buffer();
        while id != 0 {
            board.spend_passes(1)?;
            let State { parent, direction, .. } = self.states[id];
            pushes.push(Shove { from: self.states.unpack(id).1, direction })?;
            id = parent;
        }
        pushes.reverse();
        Ok(pushes)
    }
}
