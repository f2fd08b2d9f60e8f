//! The two objectives that count moves, for one box.
//!
//! A* over the box's positions, where a push costs the walk to it plus one. The estimate is the
//! exact number of pushes left. Under `pushes_then_moves` only pushes that lower it are tried, and
//! those are just the pushes of the routes with fewest pushes. A walk may cross the whole grid, so
//! this search is not linear.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Room;
use super::trail::Trail;
use crate::budget::{Budget, Lease, Stop};
use crate::grid::{Cell, Direction, Grid};
use crate::puzzle::frontier::Arrival;
use crate::puzzle::sokoban::{Objective, Tile};
use crate::puzzle::walker::Walker;
use crate::puzzle::{Outcome, Route};

/// Takes a route with fewest pushes, which stands as the best one if a limit is met.
pub fn improve(room: &Room, fewest_pushes: Route, budget: &Budget) -> Result<Outcome, Stop> {
    let mut least_moves = 0;
    match Search::new(room, budget).and_then(|mut search| search.run(&mut least_moves)) {
        Ok(route) => Ok(Outcome::Solved { route, optimal: true }),
        Err(stop) => {
            let lower_bound = room.level.cost(fewest_pushes.cost, least_moves);
            Outcome::gave_up(stop, lower_bound, Some(fewest_pushes))
        }
    }
}

/// The field order is the heap's order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    estimated_moves: u64,
    pushes_left: u32,
    position: Arrival,
    earlier: Option<Direction>,
}

struct Search<'a> {
    room: &'a Room<'a>,
    pushes_left: PushesLeft,
    trail: Trail,
    walker: Walker<'a>,
    open: BinaryHeap<Reverse<Entry>>,
    open_memory: Lease,
    budget: &'a Budget<'a>,
}

impl<'a> Search<'a> {
    fn new(room: &'a Room, budget: &'a Budget) -> Result<Self, Stop> {
        let layout = room.level.tiles.layout();
        Ok(Self {
            room,
            pushes_left: PushesLeft::new(room, budget)?,
            trail: Trail::new(layout, budget)?,
            walker: Walker::new(layout, budget)?,
            open: BinaryHeap::new(),
            open_memory: budget.account().empty_lease(),
            budget,
        })
    }

    fn run(&mut self, least_moves: &mut u64) -> Result<Route, Stop> {
        let level = self.room.level;
        self.expand(self.room.start, level.player, 0, None)?;
        loop {
            self.budget.spend(16)?;
            let Reverse(entry) = self.open.pop().expect("the level is solvable");
            let Entry { estimated_moves, pushes_left, position, earlier } = entry;
            *least_moves = estimated_moves;
            if !self.trail.settle(position, earlier) {
                continue;
            }
            if pushes_left == 0 {
                return level.route(&self.trail.pushes(position, self.budget)?, self.budget);
            }
            let last = position.direction();
            let player = level.tiles.layout().step(position.cell(), last.opposite());
            self.expand(position, player, estimated_moves - u64::from(pushes_left), Some(last))?;
        }
    }

    fn expand(
        &mut self,
        position: Arrival,
        player: Cell,
        moves: u64,
        last: Option<Direction>,
    ) -> Result<(), Stop> {
        let (level, cell) = (self.room.level, position.cell());
        for next in self.room.successors(position) {
            let Some(pushes_left) = self.pushes_left.get(next) else { continue };
            let wastes_a_push = Some(pushes_left + 1) != self.pushes_left.get(position);
            if self.trail.is_settled(next) || (wastes_a_push && level.objective != Objective::Moves)
            {
                continue;
            }
            let behind = level.tiles.layout().step(cell, next.direction().opposite());
            let is_free = |other: Cell| other != cell && level.tiles[other] != Tile::Wall;
            let walk = self.walker.distance(player, behind, is_free)?.expect("a reachable side");
            let estimated_moves = moves + walk + 1 + u64::from(pushes_left);
            if self.open.len() == self.open.capacity() {
                let more = self.open.len().max(16);
                self.open_memory.resize((self.open.len() + more) * size_of::<Entry>())?;
                self.open.reserve_exact(more);
            }
            let entry = Entry { estimated_moves, pushes_left, position: next, earlier: last };
            self.open.push(Reverse(entry));
        }
        Ok(())
    }
}

/// For each position, one more than the fewest pushes to a goal; 0 where there is no way.
struct PushesLeft(Grid<[u32; 4]>);

impl PushesLeft {
    /// Pulls the box away from the goals, breadth first.
    fn new(room: &Room, budget: &Budget) -> Result<Self, Stop> {
        let tiles = &room.level.tiles;
        let layout = tiles.layout();
        let mut table: Grid<[u32; 4]> = Grid::zeroed(layout, budget)?;
        let (mut wave, mut next_wave) = (budget.buffer(), budget.buffer());
        for goal in tiles.find(Tile::has_goal) {
            budget.spend(4)?;
            table[goal] = [1; 4];
            wave.extend(Direction::ALL.into_iter().map(|last| Arrival::new(goal, last)))?;
        }
        let mut entry = 1;
        while !wave.is_empty() {
            entry += 1;
            while let Some(position) = wave.pop() {
                budget.spend(4)?;
                let back = position.direction().opposite();
                let from = layout.step(position.cell(), back);
                if tiles[from] == Tile::Wall || tiles[layout.step(from, back)] == Tile::Wall {
                    continue;
                }
                for last in room.sides.reachable(from, back).iter().map(Direction::opposite) {
                    if table[from][last.index()] == 0 {
                        table[from][last.index()] = entry;
                        next_wave.push(Arrival::new(from, last))?;
                    }
                }
            }
            std::mem::swap(&mut wave, &mut next_wave);
        }
        Ok(Self(table))
    }

    fn get(&self, position: Arrival) -> Option<u32> {
        self.0[position.cell()][position.direction().index()].checked_sub(1)
    }
}
