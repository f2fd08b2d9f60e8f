//! Takes one box to a goal while the others stand still.
//!
//! This is the A* of a lone box. It finds the walks by searching, and not from tables, as the walls
//! change with every box. So on open floor it costs about the length of the trip.

use crate::budget::{Budget, Buffer, Stop};
use crate::grid::{Cell, Direction, Grid};
use crate::puzzle::compass::Compass;
use crate::puzzle::frontier::{Arrival, Frontier};
use crate::puzzle::sokoban::trail::Trail;
use crate::puzzle::sokoban::{Push, Tile};
use crate::puzzle::walker::Walker;

pub struct Porter<'a> {
    pub tiles: Grid<Tile>,
    player: Cell,
    /// Of all trips so far.
    pub pushes: Buffer<Push>,
    /// The work that may still go into trips that fail.
    patience: usize,
    walker: Walker<'a>,
    trail: Trail,
    touched: Buffer<Cell>,
    /// Pushes that may be possible, each with the push before it.
    frontier: Frontier<(Arrival, Option<Direction>)>,
    budget: &'a Budget<'a>,
}

/// Where a box is to go.
pub struct Aim {
    pub compass: Compass,
    /// `None` for any free goal.
    pub goal: Option<Cell>,
    pub most_pushes: u64,
}

impl<'a> Porter<'a> {
    pub fn new(
        tiles: Grid<Tile>,
        player: Cell,
        patience: usize,
        budget: &'a Budget,
    ) -> Result<Self, Stop> {
        Ok(Self {
            player,
            pushes: budget.buffer(),
            patience,
            walker: Walker::new(tiles.layout(), budget)?,
            trail: Trail::new(tiles.layout(), budget)?,
            touched: budget.buffer(),
            frontier: Frontier::new(0, budget),
            tiles,
            budget,
        })
    }

    /// Moves the box on `start`, which is no goal. Returns whether a way was found.
    pub fn deliver(&mut self, start: Cell, aim: &Aim) -> Result<bool, Stop> {
        let work_before = self.work();
        self.tiles[start] = Tile::Floor;
        let end = self.search(start, aim, work_before + self.patience)?;
        if let Some(end) = end {
            let trip = self.trail.pushes(end, self.budget)?;
            self.pushes.extend_from_slice(&trip)?;
            self.player = self.behind(end);
            self.tiles[end.cell()] = Tile::BoxOnGoal;
        } else {
            self.patience = self.patience.saturating_sub(self.work() - work_before);
            self.tiles[start] = Tile::Box;
        }
        while let Some(cell) = self.touched.pop() {
            self.budget.spend(1)?;
            self.trail.forget(cell);
        }
        Ok(end.is_some())
    }

    fn search(&mut self, start: Cell, aim: &Aim, until: usize) -> Result<Option<Arrival>, Stop> {
        self.frontier.restart(aim.compass.estimate(start));
        self.offer_pushes(start, None, aim)?;
        while let Some((position, earlier)) = self.frontier.pop() {
            self.budget.spend(4)?;
            if self.frontier.total() > aim.most_pushes || self.work() >= until {
                break;
            }
            if self.trail.is_settled(position) || !self.can_get_behind(position, earlier)? {
                continue;
            }
            let cell = position.cell();
            self.touched.push(cell)?;
            self.trail.settle(position, earlier);
            if aim.goal.map_or(self.tiles[cell] == Tile::Goal, |goal| goal == cell) {
                return Ok(Some(position));
            }
            self.offer_pushes(cell, Some(position.direction()), aim)?;
        }
        Ok(None)
    }

    fn offer_pushes(&mut self, cell: Cell, last: Option<Direction>, aim: &Aim) -> Result<(), Stop> {
        let layout = self.tiles.layout();
        for (direction, detour) in aim.compass.detours(cell) {
            let [to, behind] = [direction, direction.opposite()].map(|way| layout.step(cell, way));
            if self.tiles[to].is_free() && self.tiles[behind].is_free() {
                self.frontier.push(detour, (Arrival::new(to, direction), last))?;
            }
        }
        Ok(())
    }

    /// Whether the player, after the `earlier` push, can make the one that leads to `position`.
    fn can_get_behind(
        &mut self,
        position: Arrival,
        earlier: Option<Direction>,
    ) -> Result<bool, Stop> {
        let from = self.behind(position);
        let player = earlier.map_or(self.player, |push| self.behind(Arrival::new(from, push)));
        let wanted = self.behind(Arrival::new(from, position.direction()));
        let is_free = |cell| cell != from && self.tiles[cell].is_free();
        Ok(self.walker.distance(player, wanted, is_free)?.is_some())
    }

    /// Where the player stands after the push that leads to `position`.
    fn behind(&self, position: Arrival) -> Cell {
        self.tiles.layout().step(position.cell(), position.direction().opposite())
    }

    /// Every position that is tried costs a walk, if only of no steps.
    fn work(&self) -> usize {
        self.walker.visits()
    }
}
