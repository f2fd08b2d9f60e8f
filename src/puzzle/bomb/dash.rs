//! The first try: A* straight for the exit, with no preparation.
//!
//! Where resets are plentiful or the timer is long, this touches little more than the route. It is
//! exact when it ends, but may revisit cells often, so it is given a number of visits.

use super::Maze;
use super::journal::{Journal, Link, Visit};
use crate::budget::{Budget, Stop};
use crate::grid::Grid;
use crate::puzzle::compass::Compass;
use crate::puzzle::frontier::Frontier;
use crate::puzzle::{Obstacle, Outcome};

/// `None` if `max_visits` were not enough.
pub fn solve(
    maze: &Maze,
    compass: Compass,
    max_visits: usize,
    budget: &Budget,
) -> Result<Option<Outcome>, Stop> {
    let layout = maze.tiles.layout();
    let mut most_left: Grid<u32> = Grid::zeroed(layout, budget)?;
    let mut frontier = Frontier::new(compass.estimate(maze.start), budget);
    let mut journal = Journal::new(budget);

    let mut search = || {
        frontier.push(0, Visit { cell: maze.start, left: maze.timer, link: Link::START })?;
        while let Some(visit) = frontier.pop() {
            budget.spend(2)?;
            if visit.left <= most_left[visit.cell] {
                continue;
            }
            if journal.len() == max_visits {
                return Ok(None);
            }
            if maze.is_exit(visit.cell) {
                let route = journal.route(visit, budget)?;
                return Ok(Some(Outcome::Solved { route, optimal: true }));
            }
            most_left[visit.cell] = visit.left;
            let link = journal.record(visit)?;
            for (direction, detour) in compass.detours(visit.cell) {
                let cell = layout.step(visit.cell, direction);
                if let Ok(left) = maze.enter(cell, visit.left)
                    && left > most_left[cell]
                {
                    frontier.push(detour, Visit { cell, left, link: link(direction) })?;
                }
            }
        }
        Ok(Some(Outcome::Unsolvable(Obstacle::NoRoute)))
    };
    search().or_else(|stop| Outcome::gave_up(stop, frontier.total(), None).map(Some))
}
