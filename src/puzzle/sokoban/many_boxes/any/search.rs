//! One search in feature space.
//!
//! A move takes one box any distance. A move that an advisor recommends is free and any other
//! costs 1. Classes of positions take turns, and each makes its move with the least cost since the
//! start.
//!
//! With no limit on the pushes, only lost positions and pushes that a corral makes needless are
//! left out, and every other move is made in the end. So if the moves run out, there is no
//! solution. Under a limit that proves nothing, as a position keeps the first path found to it.

use std::ops::Range;

use super::super::position::{Position, Shove};
use super::super::probe::Probe;
use super::super::spots::Words;
use super::super::store::{Id, Store};
use super::super::survey::Survey;
use super::classes::{ClassId, Classes};
use super::features::Features;
use super::moves::{ADVISORS, Move, Mover};
use super::{Progress, Style};
use crate::budget::{Buffer, Stop};

const ROOT: Id = 0;

pub struct Search<'a, W: Words> {
    survey: &'a Survey<'a, W>,
    style: Style,
    mover: Mover<'a, W>,
    most_pushes: u64,
    nodes: Store<'a, W, Node>,
    /// The moves of one node stand together, best first.
    moves: Buffer<Move>,
    classes: Classes<'a>,
}

#[derive(Default)]
struct Node {
    parent: Id,
    cost: u32,
    pushes: u64,
    unmade_moves: Range<usize>,
}

impl<'a, W: Words> Search<'a, W> {
    pub fn new(survey: &'a Survey<W>, style: Style) -> Result<Self, Stop> {
        let budget = survey.board.budget;
        Ok(Self {
            survey,
            style,
            mover: Mover::new(survey, style)?,
            most_pushes: u64::MAX,
            nodes: Store::new(survey.codec),
            moves: budget.buffer(),
            classes: Classes::new(style, budget),
        })
    }

    /// From now on looks for a solution of at most so many pushes. A change starts it afresh.
    pub fn limit_pushes(&mut self, most_pushes: u64) {
        if std::mem::replace(&mut self.most_pushes, most_pushes) != most_pushes {
            let Survey { board, codec, .. } = self.survey;
            (self.nodes, self.moves) = (Store::new(codec), board.budget.buffer());
            self.classes = Classes::new(self.style, board.budget);
        }
    }

    /// Searches for about this much work.
    pub fn advance(&mut self, work: u64, probe: &mut Probe<W>) -> Result<Progress, Stop> {
        let board = self.survey.board;
        let first = board.first_position()?;
        if self.nodes.insert(&first.boxes, first.player(), Node::default())?.is_some() {
            self.expand(ROOT, &first, None, probe)?;
        }
        let until = board.work() + work;
        while board.work() < until {
            let Some(class) = self.classes.next_turn()? else { return Ok(Progress::OutOfMoves) };
            if let Some(solved) = self.take_turn(class, probe)? {
                return self.path_to(solved).map(Progress::Solved);
            }
        }
        Ok(Progress::Unfinished)
    }

    /// Makes a class's moves until one leads somewhere new. Returns that node if it is solved.
    fn take_turn(&mut self, class: ClassId, probe: &mut Probe<W>) -> Result<Option<Id>, Stop> {
        let board = self.survey.board;
        while let Some(((cost, _), parent)) = self.classes.pop(class) {
            let chosen = self.moves[self.nodes[parent].unmade_moves.start];
            self.nodes[parent].unmade_moves.start += 1;
            self.enqueue(parent, class)?;

            let boxes = chosen.boxes_after(self.nodes.unpack(parent).0);
            let pushes = self.nodes[parent].pushes + u64::from(chosen.length);
            let node = Node { parent, cost, pushes, unmade_moves: 0..0 };
            let Some(id) = self.nodes.insert(&boxes, chosen.player.into(), node)? else { continue };
            if boxes.is_within(&board.goals) {
                return Ok(Some(id));
            }
            let position = board.position(boxes, chosen.player.into())?;
            if !self.is_lost(&position, chosen, probe)? {
                self.expand(id, &position, Some(class), probe)?;
                break;
            }
        }
        Ok(None)
    }

    fn expand(
        &mut self,
        id: Id,
        position: &Position<W>,
        parent: Option<ClassId>,
        probe: &mut Probe<W>,
    ) -> Result<(), Stop> {
        let first = self.moves.len();
        let allowance = self.most_pushes - self.nodes[id].pushes;
        let Some(features) = self.mover.list(position, allowance, &mut self.moves)? else {
            return Ok(());
        };
        self.moves[first..].sort_unstable();
        self.advise(position, features, first, probe)?;
        self.nodes[id].unmade_moves = first..self.moves.len();
        let class = self.classes.classify(features, parent)?;
        self.enqueue(id, class)
    }

    /// Lets each advisor make one of the sorted moves from `first` on free, and keeps them sorted.
    fn advise(
        &mut self,
        position: &Position<W>,
        here: Features,
        first: usize,
        probe: &mut Probe<W>,
    ) -> Result<(), Stop> {
        for approves in ADVISORS {
            for index in first..self.moves.len() {
                let candidate = self.moves[index];
                if approves(&here, &candidate)
                    && self.is_worth_making(position, candidate, probe)?
                {
                    self.moves[index].cost = 0;
                    break;
                }
            }
        }
        let mut free = first;
        for index in first..self.moves.len() {
            if self.moves[index].cost == 0 {
                self.moves[free..=index].rotate_right(1);
                free += 1;
            }
        }
        Ok(())
    }

    fn is_worth_making(
        &mut self,
        position: &Position<W>,
        candidate: Move,
        probe: &mut Probe<W>,
    ) -> Result<bool, Stop> {
        if candidate.cost == 0 {
            return Ok(true);
        }
        let (boxes, player) =
            (candidate.boxes_after(position.boxes.clone()), candidate.player.into());
        Ok(self.nodes.find(&boxes, player)?.is_none()
            && !self.is_lost(&self.survey.board.position(boxes, player)?, candidate, probe)?)
    }

    fn is_lost(
        &self,
        position: &Position<W>,
        last: Move,
        probe: &mut Probe<W>,
    ) -> Result<bool, Stop> {
        let is_ruined =
            self.survey.deadlocks.ruins(&position.boxes, last.to.into(), last.player.into())?;
        Ok(is_ruined || probe.is_lost(position)?)
    }

    fn enqueue(&mut self, id: Id, class: ClassId) -> Result<(), Stop> {
        let node = &self.nodes[id];
        let Some(next) = self.moves[node.unmade_moves.clone()].first() else { return Ok(()) };
        self.classes.push(class, (node.cost + u32::from(next.cost), next.features), id)
    }

    fn path_to(&mut self, mut id: Id) -> Result<Buffer<Shove>, Stop> {
        let mut pushes = self.survey.board.budget.buffer();
        while id != ROOT {
            let parent = self.nodes[id].parent;
            let (start, end) = (self.nodes.position(parent)?, self.nodes.position(id)?);
            self.mover.trips.retrace(&start, &end, &mut pushes)?;
            id = parent;
        }
        pushes.reverse();
        Ok(pushes)
    }
}
