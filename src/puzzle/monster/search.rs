//! A* toward the goal, a block of cells at a time.
//!
//! A move adds 0, 1 or 2 to the estimated total, so three piles stand in for a heap. The first
//! touch of a cell need not be the best, so a cell is entered only when it comes off the lowest
//! pile. A monster's cell then waits on the [`Agenda`] until the total has grown by its strength.
//!
//! Whether a cell is open is a coin toss to the processor, so nothing here branches on it. Each
//! stage sorts a whole block onto piles for the next. That more than halves the time on random
//! grids.

use std::hint::select_unpredictable;

use super::Maze;
use super::agenda::Agenda;
use super::chart::{self, FLOOR, GOAL};
use crate::budget::{Budget, Shortage, Stop};
use crate::grid::{Cell, Grid};
use crate::puzzle::compass::Compass;
use crate::puzzle::frontier::Arrival;
use crate::puzzle::pile::{BLOCK, Pile};
use crate::puzzle::{Outcome, Route};

pub fn solve(maze: &Maze, compass: Compass, budget: &Budget) -> Result<Outcome, Stop> {
    let mut search = Search {
        maze,
        compass,
        chart: chart::draw(maze, budget)?,
        arrivals: std::array::from_fn(|_| Pile::new(budget)),
        agenda: Agenda::new(compass.estimate(maze.start), maze.strongest, budget)?,
    };
    let found = search.run(budget);
    Outcome::of_search(found, search.agenda.now())
}

struct Search<'a> {
    maze: &'a Maze,
    compass: Compass,
    chart: Grid<u8>,
    /// Indexed by the detour above the present total. Taking from the top runs straight for the
    /// goal on open ground.
    arrivals: [Pile<Arrival>; 3],
    /// Its clock is the estimated total.
    agenda: Agenda,
}

impl Search<'_> {
    fn run(&mut self, budget: &Budget) -> Result<Option<Route>, Stop> {
        let mut won = budget.filled(1, self.maze.start)?;
        let (mut floors, mut occupied) = (Pile::new(budget), Pile::new(budget));
        loop {
            for block in won.chunks(BLOCK) {
                budget.spend(block.len())?;
                self.leave(block)?;
            }
            while !self.arrivals[0].is_empty() {
                let block = self.arrivals[0].pop_up_to(BLOCK);
                budget.spend(block.len())?;
                enter(self.chart.padded_mut(), block, &mut floors, &mut occupied)?;
                for &(cell, byte) in occupied.pop_up_to(BLOCK) {
                    if byte == GOAL {
                        let now = self.agenda.now();
                        return chart::route(self.maze, &self.chart, cell, now, budget).map(Some);
                    }
                    self.agenda.file(cell, chart::strength(self.maze, cell, byte))?;
                }
                if !floors.is_empty() {
                    self.leave(floors.pop_up_to(BLOCK))?;
                }
            }
            let wait = if self.arrivals.iter().all(Pile::is_empty) {
                let Some(wait) = self.agenda.wait() else { return Ok(None) };
                wait
            } else {
                self.arrivals.swap(0, 1);
                self.arrivals.swap(1, 2);
                1
            };
            self.agenda.pass(wait, &mut won, budget)?;
        }
    }

    /// Puts the moves from `block` into open cells on the piles.
    #[expect(clippy::inline_always, reason = "in corridors a block is a cell or two")]
    #[inline(always)]
    fn leave(&mut self, block: &[Cell]) -> Result<(), Shortage> {
        let (layout, compass) = (self.chart.layout(), self.compass);
        let around = self.chart.around();
        let [toward, along, away] = &mut self.arrivals;
        let (mut toward, mut along, mut away) = (toward.batch()?, along.batch()?, away.batch()?);
        for &cell in block {
            let bytes = around(cell);
            compass.each_move(
                cell,
                #[inline(always)]
                |direction, detour| {
                    let is_open = bytes[direction.index()] >= FLOOR;
                    let arrival = Arrival::new(layout.step(cell, direction), direction);
                    match detour {
                        0 => toward.push_if(is_open, arrival),
                        1 => along.push_if(is_open, arrival),
                        _ => away.push_if(is_open, arrival),
                    }
                },
            );
        }
        Ok(())
    }
}

/// Enters the cells that are still open, and sorts them by whether anything waits there.
#[inline]
fn enter(
    bytes: &mut [u8],
    block: &[Arrival],
    floors: &mut Pile<Cell>,
    occupied: &mut Pile<(Cell, u8)>,
) -> Result<(), Shortage> {
    let (mut floors, mut occupied) = (floors.batch()?, occupied.batch()?);
    for arrival in block {
        let cell = arrival.cell();
        let byte = bytes[cell.index()];
        let direction = arrival.direction().index() as u8;
        bytes[cell.index()] = select_unpredictable(byte >= FLOOR, direction, byte);
        floors.push_if(byte == FLOOR, cell);
        occupied.push_if(byte > FLOOR, (cell, byte));
    }
    Ok(())
}
