//! A* toward the goal, for mazes with few monsters.
//!
//! Unlike in the wave, the first touch of a cell need not be the best, so a cell is entered only
//! when it comes off the frontier. A monster's cell then waits on the [`Agenda`] until the
//! estimated total has grown by its strength.

use super::Maze;
use super::agenda::Agenda;
use super::chart::{self, FLOOR, GOAL};
use crate::budget::{Budget, Stop};
use crate::grid::{Cell, Grid};
use crate::puzzle::compass::Compass;
use crate::puzzle::frontier::{Arrival, Frontier};
use crate::puzzle::{Outcome, Route};

pub fn solve(maze: &Maze, compass: Compass, budget: &Budget) -> Result<Outcome, Stop> {
    let mut search = Search {
        maze,
        compass,
        chart: chart::draw(maze, budget)?,
        frontier: Frontier::new(compass.estimate(maze.start), budget),
    };
    let found = search.run(&mut Agenda::new(maze.strongest, budget)?, budget);
    Outcome::of_search(found, search.frontier.total())
}

struct Search<'a> {
    maze: &'a Maze,
    compass: Compass,
    chart: Grid<u8>,
    frontier: Frontier<Arrival>,
}

impl Search<'_> {
    fn run(&mut self, agenda: &mut Agenda, budget: &Budget) -> Result<Option<Route>, Stop> {
        self.expand(self.maze.start)?;
        loop {
            let total = self.frontier.total();
            while let Some(arrival) = self.frontier.pop_level() {
                budget.spend(1)?;
                let cell = arrival.cell();
                let byte = self.chart[cell];
                if byte < FLOOR {
                    continue;
                }
                self.chart[cell] = arrival.direction().index() as u8;
                match byte {
                    FLOOR => self.expand(cell)?,
                    GOAL => {
                        return chart::route(self.maze, &self.chart, cell, total, budget).map(Some);
                    }
                    _ => agenda
                        .file(cell, total + u64::from(chart::strength(self.maze, cell, byte)))?,
                }
            }
            let wait = if self.frontier.is_empty() { agenda.wait(total) } else { Some(1) };
            let Some(wait) = wait else { return Ok(None) };
            self.frontier.advance(wait);
            agenda.finish(total + wait, |cell| budget.spend(1).and_then(|()| self.expand(cell)))?;
        }
    }

    #[inline]
    fn expand(&mut self, cell: Cell) -> Result<(), Stop> {
        for (direction, detour) in self.compass.detours(cell) {
            let next = self.chart.layout().step(cell, direction);
            if self.chart[next] >= FLOOR {
                self.frontier.push(detour, Arrival::new(next, direction))?;
            }
        }
        Ok(())
    }
}
