//! Sokoban with one box.
//!
//! After a push the player stands where the box was, so a position is the box's cell and the
//! direction of that push: at most four for each cell. [`Sides`] tells which pushes can follow.

mod fewest_moves;
mod fewest_pushes;
mod queue;
mod rounds;

use self::rounds::Rounds;
use super::sides::Sides;
use super::{Level, Objective, Push, Tile};
use crate::budget::{Budget, Stop};
use crate::grid::{Cell, Direction};
use crate::puzzle::frontier::Arrival;
use crate::puzzle::walker::Walker;
use crate::puzzle::{Obstacle, Outcome, Route};

/// Solves a level that has a goal, and whose one box is not on it yet.
pub fn solve(level: &Level, budget: &Budget) -> Result<Outcome, Stop> {
    let start = level.tiles.find(Tile::has_box).next().expect("the level has a box");
    let sides = Sides::new(&level.tiles, budget)?;
    let Some(first_side) = first_side(level, start, budget)? else {
        return Ok(Outcome::Unsolvable(Obstacle::NoRoute));
    };
    let room = Room { level, sides, start: Arrival::new(start, first_side.opposite()) };

    let (outcome, pushes) = fewest_pushes::solve(&room, budget)?;
    match (outcome, level.objective) {
        (Outcome::Solved { route, .. }, Objective::PushesThenMoves | Objective::Moves) => {
            fewest_moves::improve(&room, route, pushes, budget)
        }
        (outcome, _) => Ok(outcome),
    }
}

/// What both searches know of the level.
struct Room<'a> {
    level: &'a Level,
    sides: Sides,
    /// The first position, as if the box had just been pushed there.
    start: Arrival,
}

impl Room<'_> {
    /// The positions one push after `position`.
    #[inline]
    fn successors(&self, position: Arrival) -> impl Iterator<Item = Arrival> + use<> {
        let (layout, cell) = (self.level.tiles.layout(), position.cell());
        let (_, pushes) = self.sides.reach_and_pushes(cell, position.direction().opposite());
        pushes.iter().map(move |way| Arrival::new(layout.step(cell, way), way))
    }

    /// The route that makes these legal pushes, with a shortest walk before each.
    fn route(&self, pushes: &[Push], budget: &Budget) -> Result<Route, Stop> {
        let Level { tiles, player, .. } = self.level;
        let Push { from: start, direction: first } = pushes[0];
        let behind = tiles.layout().step(start, first.opposite());
        let is_free = |cell: Cell| cell != start && tiles[cell] != Tile::Wall;
        let mut moves = budget.buffer();
        Walker::new(tiles.layout(), budget)?.walk(*player, behind, is_free, &mut moves)?;

        let mut rounds = Rounds::new(self, budget)?;
        let mut side = first.opposite();
        for &Push { from, direction } in pushes {
            budget.spend(1)?;
            rounds.walk(from, side, direction.opposite(), &mut moves)?;
            moves.push(direction)?;
            side = direction.opposite();
        }
        Ok(Route { cost: self.level.cost(pushes.len() as u64, moves.len() as u64), moves })
    }
}

/// A side of the box that the player can walk to, if there is one.
fn first_side(level: &Level, start: Cell, budget: &Budget) -> Result<Option<Direction>, Stop> {
    // A shortest walk onto the box's cell does not cross it, so it ends by way of such a side.
    let mut walker = Walker::new(level.tiles.layout(), budget)?;
    let distance = walker.distance(level.player, start, |cell| level.tiles[cell] != Tile::Wall)?;
    Ok(distance.map(|_| walker.entered_by(start).opposite()))
}
