//! Fewest pushes for one box: A* over its positions, each settled once, so linear in the grid.

use super::Room;
use crate::budget::{Budget, Stop};
use crate::grid::Direction;
use crate::puzzle::compass::Compass;
use crate::puzzle::frontier::{Arrival, Frontier};
use crate::puzzle::sokoban::Tile;
use crate::puzzle::sokoban::trail::Trail;
use crate::puzzle::{Outcome, Route};

/// The outcome, and the pushes that every solution needs.
pub fn solve(room: &Room, budget: &Budget) -> Result<(Outcome, u64), Stop> {
    let tiles = &room.level.tiles;
    let goals = tiles.find(Tile::has_goal);
    let compass =
        Compass::toward_any(tiles.layout(), goals, budget)?.expect("the level has a goal");
    let mut search = Search {
        room,
        compass,
        trail: Trail::new(tiles.layout(), budget)?,
        frontier: Frontier::new(compass.estimate(room.start.cell()), budget),
    };
    let found = search.run(budget);
    let pushes = search.frontier.total();
    Ok((Outcome::of_search(found, pushes)?, pushes))
}

struct Search<'a> {
    room: &'a Room<'a>,
    compass: Compass,
    trail: Trail,
    /// Positions, each with the push before its last.
    frontier: Frontier<(Arrival, Option<Direction>)>,
}

impl Search<'_> {
    fn run(&mut self, budget: &Budget) -> Result<Option<Route>, Stop> {
        let level = self.room.level;
        self.expand(self.room.start, None)?;
        while let Some((position, earlier)) = self.frontier.pop() {
            budget.spend(4)?;
            if !self.trail.settle(position, earlier) {
                continue;
            }
            if level.tiles[position.cell()].has_goal() {
                return self.room.route(&self.trail.pushes(position, budget)?, budget).map(Some);
            }
            self.expand(position, Some(position.direction()))?;
        }
        Ok(None)
    }

    #[inline]
    fn expand(&mut self, position: Arrival, last: Option<Direction>) -> Result<(), Stop> {
        let (layout, cell) = (self.room.level.tiles.layout(), position.cell());
        let (sides, pushes) =
            self.room.sides.reach_and_pushes(cell, position.direction().opposite());
        // Walks are free, so the positions with the player on those sides are all this one.
        self.trail.close(cell, sides);
        for (direction, detour) in self.compass.detours(cell) {
            let next = Arrival::new(layout.step(cell, direction), direction);
            if pushes.contains(direction) && !self.trail.is_settled(next) {
                self.frontier.push(detour, (next, last))?;
            }
        }
        Ok(())
    }
}
