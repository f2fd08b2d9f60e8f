//! The two objectives that count moves, for one box.
//!
//! A* over the box's positions, where a push costs the walk to it plus one. The estimate is the
//! exact number of pushes left. Under `pushes_then_moves` only pushes that lower it are tried, and
//! those are just the pushes of the routes with fewest pushes. A walk may cross the whole grid, so
//! this search is not linear.

use super::Room;
use super::queue::Queue;
use super::rounds::Rounds;
use crate::budget::{Budget, Stop};
use crate::grid::{Cell, Direction, Grid};
use crate::puzzle::frontier::Arrival;
use crate::puzzle::sokoban::trail::Trail;
use crate::puzzle::sokoban::{Objective, Tile};
use crate::puzzle::walker::Walker;
use crate::puzzle::{Outcome, Route};

/// Takes a route with the fewest `pushes`, which stands as the best one if a limit is met.
pub fn improve(room: &Room, route: Route, pushes: u64, budget: &Budget) -> Result<Outcome, Stop> {
    let mut least_moves = pushes;
    match Search::new(room, budget).and_then(|mut search| search.run(&mut least_moves)) {
        Ok(route) => Ok(Outcome::Solved { route, optimal: true }),
        Err(stop) => {
            let lower_bound = room.level.cost(pushes, least_moves);
            Outcome::gave_up(stop, lower_bound, Some(route))
        }
    }
}

struct Search<'a> {
    room: &'a Room<'a>,
    pushes_left: PushesLeft,
    trail: Trail,
    rounds: Rounds<'a>,
    /// Positions by their estimated moves, each with the push before its last.
    open: Queue<'a, (Arrival, Option<Direction>)>,
    budget: &'a Budget<'a>,
}

impl<'a> Search<'a> {
    fn new(room: &'a Room, budget: &'a Budget) -> Result<Self, Stop> {
        Ok(Self {
            room,
            pushes_left: PushesLeft::new(room, budget)?,
            trail: Trail::new(room.level.tiles.layout(), budget)?,
            rounds: Rounds::new(room, budget)?,
            open: Queue::new(budget),
            budget,
        })
    }

    fn run(&mut self, least_moves: &mut u64) -> Result<Route, Stop> {
        self.open_first_pushes()?;
        loop {
            self.budget.spend(8)?;
            let (estimated_moves, (position, earlier)) =
                self.open.pop().expect("the level is solvable");
            *least_moves = estimated_moves;
            if !self.trail.settle(position, earlier) {
                continue;
            }
            let pushes_left = self.pushes_left.get(position).expect("only such are opened");
            if pushes_left == 0 {
                return self.room.route(&self.trail.pushes(position, self.budget)?, self.budget);
            }
            let (cell, last) = (position.cell(), position.direction());
            let moves = estimated_moves - u64::from(pushes_left);
            for next in self.room.successors(position) {
                if next.direction() == last.opposite() && self.is_tunnel(next) {
                    continue;
                }
                if let Some(rest) = self.rest_from(next, pushes_left) {
                    let walk =
                        self.rounds.length(cell, last.opposite(), next.direction().opposite())?;
                    self.open.push(moves + walk + rest, (next, Some(last)))?;
                }
            }
        }
    }

    fn open_first_pushes(&mut self) -> Result<(), Stop> {
        let Room { level, start, .. } = *self.room;
        let layout = level.tiles.layout();
        let pushes_left = self.pushes_left.get(start).expect("the level is solvable");
        let is_free = |cell: Cell| cell != start.cell() && level.tiles[cell] != Tile::Wall;
        let mut walker = Walker::new(layout, self.budget)?;
        for next in self.room.successors(start) {
            if let Some(rest) = self.rest_from(next, pushes_left) {
                let behind = layout.step(start.cell(), next.direction().opposite());
                let walk = walker.distance(level.player, behind, is_free)?.expect("in reach");
                self.open.push(walk + rest, (next, None))?;
            }
        }
        Ok(())
    }

    /// Whether the box has wall on both flanks. Pushing it out of such a cell and straight back
    /// is waste: the player could have made the same long walk round before, and saved two pushes.
    fn is_tunnel(&self, position: Arrival) -> bool {
        let (tiles, flank) = (&self.room.level.tiles, position.direction().clockwise());
        let is_wall = |side| tiles[tiles.layout().step(position.cell(), side)] == Tile::Wall;
        is_wall(flank) && is_wall(flank.opposite())
    }

    /// The fewest pushes by way of `next`, that into it included, unless it is not worth trying.
    #[inline]
    fn rest_from(&self, next: Arrival, pushes_left_before: u32) -> Option<u64> {
        let rest = self.pushes_left.get(next)? + 1;
        let is_allowed =
            rest == pushes_left_before || self.room.level.objective == Objective::Moves;
        (is_allowed && !self.trail.is_settled(next)).then_some(rest.into())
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
                if table[from][position.direction().index()] != 0
                    || tiles[from] == Tile::Wall
                    || tiles[layout.step(from, back)] == Tile::Wall
                {
                    continue;
                }
                for last in room.sides.reachable(from, back).iter().map(Direction::opposite) {
                    table[from][last.index()] = entry;
                    next_wave.push(Arrival::new(from, last))?;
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
