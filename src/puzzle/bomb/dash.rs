//! The first try: A* straight for the exit, with no preparation.
//!
//! Where resets are plentiful or the timer is long, this touches little more than the route. It is
//! exact when it ends, but may revisit cells often, so it is given a number of visits.

use super::Maze;
use super::journal::{Journal, Link, Visit};
use crate::budget::{Budget, Stop};
use crate::grid::{Cell, Grid};
use crate::puzzle::compass::Compass;
use crate::puzzle::frontier::Frontier;
use crate::puzzle::{Obstacle, Outcome};

/// `None` if `max_visits` were not enough.
pub fn forward(
    maze: &Maze,
    compass: Compass,
    max_visits: usize,
    budget: &Budget,
) -> Result<Option<Outcome>, Stop> {
    run(maze, maze.start, compass, |cell| maze.is_exit(cell), max_visits, budget)
}

/// The same from the exit, if there is only one. A route's legs are as long backward as forward,
/// and A* pays little for a detour at its own end but floods the grid for one at the far end.
pub fn backward(maze: &Maze, max_visits: usize, budget: &Budget) -> Result<Option<Outcome>, Stop> {
    let mut exits = maze.exits();
    let (Some(exit), None) = (exits.next(), exits.next()) else { return Ok(None) };
    let compass = Compass::toward(maze.tiles.layout(), maze.start);
    let mut outcome = run(maze, exit, compass, |cell| cell == maze.start, max_visits, budget)?;
    if let Some(Outcome::Solved { route, .. }) = &mut outcome {
        route.moves.reverse();
        route.moves.iter_mut().for_each(|direction| *direction = direction.opposite());
    }
    Ok(outcome)
}

fn run(
    maze: &Maze,
    from: Cell,
    compass: Compass,
    is_end: impl Fn(Cell) -> bool,
    max_visits: usize,
    budget: &Budget,
) -> Result<Option<Outcome>, Stop> {
    let layout = maze.tiles.layout();
    let mut most_left: Grid<u32> = Grid::zeroed(layout, budget)?;
    let mut frontier = Frontier::new(compass.estimate(from), budget);
    let mut journal = Journal::new(budget);

    let mut search = || {
        frontier.push(0, Visit { cell: from, left: maze.timer, link: Link::START })?;
        while let Some(visit) = frontier.pop() {
            budget.spend(2)?;
            if visit.left <= most_left[visit.cell] {
                continue;
            }
            if journal.len() == max_visits {
                return Ok(None);
            }
            if is_end(visit.cell) {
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
