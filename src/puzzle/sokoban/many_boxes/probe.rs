//! Proves a corral lost by a small search with only the boxes that fence it.
//!
//! Taking boxes away never makes a level harder, so if the rest cannot all be got onto goals, the
//! whole position is lost, whatever the objective. The search goes on taking away each box that no
//! longer fences anything. Verdicts are kept, as the same corral turns up in many positions.

use std::cmp::Reverse;

use super::board::Board;
use super::corrals::Corrals;
use super::deadlocks::Deadlocks;
use super::position::{Position, Way};
use super::queue::Queue;
use super::spots::{Spots, Words};
use super::store::{Codec, Id, Store};
use crate::budget::{Buffer, Stop};

/// The positions that one probe may expand.
const PATIENCE: usize = 200;

pub struct Probe<'a, W> {
    board: &'a Board<'a, W>,
    corrals: Corrals<'a, W>,
    verdicts: Store<'a, W, Verdict>,
    /// The positions of the present probe, each with the index of its parent.
    visited: Buffer<(Id, u32)>,
    open: Queue<(usize, Reverse<usize>), u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Unknown,
    Visited,
    Lost,
    /// Opened, or too much work to prove lost.
    Passed,
}

impl<'a, W: Words> Probe<'a, W> {
    pub fn new(codec: &'a Codec<W>, deadlocks: &'a Deadlocks<W>) -> Self {
        let board = codec.board;
        Self {
            board,
            corrals: Corrals { board, deadlocks, needed_goals: board.nowhere() },
            verdicts: Store::new(codec),
            visited: board.budget.buffer(),
            open: Queue::new(board.budget),
        }
    }

    pub fn is_lost(&mut self, position: &Position<W>) -> Result<bool, Stop> {
        let board = self.board;
        let shut = &board.floor - &position.boxes - &position.reach;
        let mut untried = shut.clone();
        while let Some(seed) = untried.first() {
            // Corrals that share a box stand or fall together.
            let mut corral = board.flood_from(seed, &shut)?;
            let fence = loop {
                let fence = self.fence(&corral, &position.boxes);
                let more = (board.around(&fence) & &shut) - &corral;
                if more.is_empty() {
                    break fence;
                }
                corral = board.flood(corral | &more, &shut)?;
            };
            untried -= &corral;
            if let Some(part) = self.keep(fence, position)?
                && self.search(&part)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The boxes next to a corral, and those next to them.
    fn fence(&self, corral: &Spots<W>, boxes: &Spots<W>) -> Spots<W> {
        let inner = self.board.around(corral) & boxes;
        self.board.around(&inner) & boxes | &inner
    }

    /// The position with only these boxes, unless that is solved.
    fn keep(&self, boxes: Spots<W>, position: &Position<W>) -> Result<Option<Position<W>>, Stop> {
        if boxes.is_within(&self.board.goals) {
            return Ok(None);
        }
        let reach = self.board.flood(position.reach.clone(), &(&self.board.floor - &boxes))?;
        Ok(Some(Position { boxes, reach }))
    }

    fn search(&mut self, root: &Position<W>) -> Result<bool, Stop> {
        let id = self.verdicts.entry(&root.boxes, root.player(), Verdict::Unknown)?;
        if let verdict @ (Verdict::Lost | Verdict::Passed) = self.verdicts[id] {
            return Ok(verdict == Verdict::Lost);
        }
        self.visited.clear();
        self.open.clear();
        let escape = self.visit(id, root, 0).and_then(|()| self.find_escape());
        // A probe that ran out of memory has proved nothing, and another search may use the rest.
        let verdict = if escape == Ok(None) { Verdict::Lost } else { Verdict::Unknown };
        self.visited.iter().for_each(|&(id, _)| self.verdicts[id] = verdict);
        let escape = escape?;
        let mut next = escape;
        while let Some(index) = next {
            let (id, parent) = self.visited[index as usize];
            self.verdicts[id] = Verdict::Passed;
            next = (index != 0).then_some(parent);
        }
        Ok(escape.is_none())
    }

    /// The fewer boxes are left and the further the player can walk, the nearer the corral is to open.
    fn visit(&mut self, id: Id, position: &Position<W>, parent: u32) -> Result<(), Stop> {
        self.visited.push((id, parent))?;
        self.verdicts[id] = Verdict::Visited;
        let rank = (position.boxes.len(), Reverse(position.reach.len()));
        Ok(self.open.push(rank, self.visited.len() as u32 - 1)?)
    }

    /// A visited position that passes, if there is one.
    fn find_escape(&mut self) -> Result<Option<u32>, Stop> {
        let board = self.board;
        for _ in 0..PATIENCE {
            let Some((_, index)) = self.open.pop() else { return Ok(None) };
            let position = self.verdicts.position(self.visited[index as usize].0)?;
            for push in self.corrals.pushes(&position)?.iter() {
                let next = board.after(&position, push, Way::Forward)?;
                if self.corrals.deadlocks.freezes(&next.boxes, board.target(push))? {
                    continue;
                }
                let shut = &board.floor - &next.boxes - &next.reach;
                let Some(next) = self.keep(self.fence(&shut, &next.boxes), &next)? else {
                    return Ok(Some(index));
                };
                let id = self.verdicts.entry(&next.boxes, next.player(), Verdict::Unknown)?;
                match self.verdicts[id] {
                    Verdict::Passed => return Ok(Some(index)),
                    Verdict::Visited | Verdict::Lost => {}
                    Verdict::Unknown => self.visit(id, &next, index)?,
                }
            }
        }
        Ok(Some(0))
    }
}
