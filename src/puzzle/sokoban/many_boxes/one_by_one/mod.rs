//! A solution for a roomy level: each box in turn goes to a goal, and stays there.
//!
//! It works on cells and not on sets, so the size of the room costs little. It proves nothing by
//! itself, but where the boxes do not hinder each other its solution meets the lower bound.

mod layers;
mod porter;

use super::board::Board;
use super::bounds::Bound;
use super::spots::Words;
use crate::budget::{Budget, Buffer, Stop};
use crate::grid::Cell;
use crate::puzzle::compass::Compass;
use crate::puzzle::sokoban::{Level, Push, Tile, is_solved};
use layers::Layers;
use porter::{Aim, Porter};

/// Trips that fail may visit each cell this often in all, before the other searches take over.
const PATIENCE: usize = 64;
/// Among more goals than this, a search finds a near one sooner than a look at each.
const FEW_GOALS: usize = 4096;

/// A box and the goal that the cheapest matching gives it.
#[derive(Clone, Copy)]
struct Errand {
    start: Cell,
    goal: Cell,
    pushes: u64,
}

struct Dispatcher<'a> {
    porter: Porter<'a>,
    /// Where the boxes stood that were off the goals.
    starts: Buffer<Cell>,
    /// Sorted by goal. Empty on a level too large for a matching.
    errands: Buffer<Errand>,
    budget: &'a Budget<'a>,
}

/// `bound` has last measured the first position, which is not lost.
pub fn solve<W: Words>(
    level: &Level,
    board: &Board<W>,
    bound: &Bound<W>,
) -> Result<Option<Buffer<Push>>, Stop> {
    let budget = board.budget;
    let errands = errands(board, bound)?;
    let (mut starts, mut goals) = (budget.buffer(), budget.buffer());
    for spot in (&board.first_boxes - &board.goals).iter() {
        budget.spend(1)?;
        starts.push(board.frame.cell(spot))?;
    }
    for goal in (&board.goals - &board.first_boxes).iter().map(|spot| board.frame.cell(spot)) {
        budget.spend(1)?;
        if errands.is_empty() || errand_to(goal, &errands).is_some() {
            goals.push(goal)?;
        }
    }
    let layers = Layers::new(goals, &level.tiles, budget)?;
    // A goal counts as floor until its layer's turn.
    let tiles = level.tiles.map(budget, |tile| if tile.is_free() { Tile::Floor } else { tile })?;
    let porter = Porter::new(tiles, level.player, PATIENCE * board.frame.area(), budget)?;
    let mut dispatcher = Dispatcher { porter, starts, errands, budget };
    for layer in layers.inside_out() {
        dispatcher.fill(layer)?;
    }
    Ok(is_solved(&dispatcher.porter.tiles).then_some(dispatcher.porter.pushes))
}

fn errands<W: Words>(board: &Board<W>, bound: &Bound<W>) -> Result<Buffer<Errand>, Stop> {
    let mut errands = board.budget.buffer();
    for (start, (end, pushes)) in board.first_boxes.iter().zip(bound.matches()) {
        board.spend_passes(1)?;
        let goal = board.goals.iter().nth(end).expect("the ends are the goals");
        let [start, goal] = [start, goal].map(|spot| board.frame.cell(spot));
        errands.push(Errand { start, goal, pushes })?;
    }
    errands.sort_unstable_by_key(|errand| errand.goal);
    Ok(errands)
}

fn errand_to(goal: Cell, errands: &[Errand]) -> Option<Errand> {
    errands.binary_search_by_key(&goal, |errand| errand.goal).ok().map(|index| errands[index])
}

impl Dispatcher<'_> {
    /// Fills what it can of these goals: by errands with no detour, then with, then by any box.
    fn fill(&mut self, goals: &[Cell]) -> Result<(), Stop> {
        for &goal in goals {
            self.budget.spend(1)?;
            self.porter.tiles[goal] = Tile::Goal;
        }
        while self.run_errands(goals, false)? || self.run_errands(goals, true)? {}
        while self.bring_any_boxes(goals)? {}
        Ok(())
    }

    /// Returns whether any errand was done.
    fn run_errands(&mut self, goals: &[Cell], allows_detour: bool) -> Result<bool, Stop> {
        let mut has_delivered = false;
        for &goal in goals {
            self.budget.spend(1)?;
            if let Some(Errand { start, pushes, .. }) = errand_to(goal, &self.errands)
                && self.porter.tiles[start] == Tile::Box
            {
                let compass = Compass::toward(self.porter.tiles.layout(), goal);
                let most_pushes = if allows_detour { u64::MAX } else { pushes };
                let aim = Aim { compass, goal: Some(goal), most_pushes };
                has_delivered |= self.porter.deliver(start, &aim)?;
            }
        }
        Ok(has_delivered)
    }

    /// Tries each loose box until half of the vacant goals are full, after which a shorter list of
    /// them gives a better aim. Returns whether any box was delivered.
    fn bring_any_boxes(&mut self, goals: &[Cell]) -> Result<bool, Stop> {
        let mut vacant = self.budget.mapped(goals, |goal| goal)?;
        vacant.retain(|&goal| self.is_vacant(goal));
        let layout = self.porter.tiles.layout();
        let Some(toward_all) = Compass::toward_any(layout, vacant.iter().copied(), self.budget)?
        else {
            return Ok(false);
        };
        let mut delivered = 0;
        for index in 0..self.starts.len() {
            self.budget.spend(1)?;
            let start = self.starts[index];
            if 2 * delivered < vacant.len() && self.porter.tiles[start] == Tile::Box {
                let compass = self.toward_nearest(start, &vacant)?.unwrap_or(toward_all);
                let aim = Aim { compass, goal: None, most_pushes: u64::MAX };
                delivered += usize::from(self.porter.deliver(start, &aim)?);
            }
        }
        Ok(delivered > 0)
    }

    fn toward_nearest(&self, start: Cell, goals: &[Cell]) -> Result<Option<Compass>, Stop> {
        if goals.len() > FEW_GOALS {
            return Ok(None);
        }
        self.budget.spend(goals.len())?;
        let layout = self.porter.tiles.layout();
        let from_start = Compass::toward(layout, start);
        let vacant = goals.iter().filter(|&&goal| self.is_vacant(goal));
        let nearest = vacant.min_by_key(|&&goal| from_start.estimate(goal));
        Ok(nearest.map(|&goal| Compass::toward(layout, goal)))
    }

    fn is_vacant(&self, goal: Cell) -> bool {
        self.porter.tiles[goal] == Tile::Goal
    }
}
