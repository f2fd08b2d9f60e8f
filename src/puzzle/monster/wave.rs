//! Dial's bucket search: a wave that spreads from the start, one second at a time.
//!
//! Cells leave the wave in order of time, so the first to touch a cell gives its best way in. A
//! touched monster leaves the wave for the [`Agenda`], and joins it again when its fight ends.

use std::hint::select_unpredictable;

use super::Maze;
use super::agenda::Agenda;
use super::chart::{self, FLOOR, GOAL};
use crate::budget::{Budget, Buffer, Stop};
use crate::grid::{Cell, Direction, Grid};
use crate::puzzle::{Outcome, Route};

/// Cells are spread in blocks, whose neighbours fit a fixed array in the first-level cache.
const BLOCK: usize = 64;

pub fn solve(maze: &Maze, budget: &Budget) -> Result<Outcome, Stop> {
    let mut search = Search {
        maze,
        chart: chart::draw(maze, budget)?,
        agenda: Agenda::new(maze.strongest, budget)?,
        now: 0,
    };
    let found = search.run(budget);
    Outcome::of_search(found, search.now)
}

struct Search<'a> {
    maze: &'a Maze,
    chart: Grid<u8>,
    agenda: Agenda,
    now: u64,
}

/// A cell that has just been entered, with the byte that the chart had for it.
#[derive(Clone, Copy)]
struct Touch {
    cell: Cell,
    byte: u8,
}

type Touches = [Touch; 4 * BLOCK];

impl Search<'_> {
    fn run(&mut self, budget: &Budget) -> Result<Option<Route>, Stop> {
        let start = self.maze.start;
        let (mut wave, mut next_wave) = (budget.filled(1, start)?, budget.buffer());
        let mut touches = [Touch { cell: start, byte: 0 }; 4 * BLOCK];
        loop {
            self.now += 1;
            for block in wave.chunks(BLOCK) {
                budget.spend(block.len())?;
                let count = spread(&mut self.chart, block, &mut touches);
                let occupied = sift(&mut touches, count, &mut next_wave)?;
                for &Touch { cell, byte } in &touches[..occupied] {
                    if byte == GOAL {
                        return chart::route(self.maze, &self.chart, cell, self.now, budget)
                            .map(Some);
                    }
                    let strength = chart::strength(self.maze, cell, byte);
                    self.agenda.file(cell, self.now + u64::from(strength))?;
                }
            }
            std::mem::swap(&mut wave, &mut next_wave);
            next_wave.clear();
            self.agenda.finish(self.now, |cell| Ok(wave.push(cell)?))?;
            if wave.is_empty() {
                let Some(wait) = self.agenda.wait(self.now) else { return Ok(None) };
                self.now += wait;
                self.agenda.finish(self.now, |cell| Ok(wave.push(cell)?))?;
            }
        }
    }
}

/// Enters the open neighbours of `block`, lists them in `touches`, and returns how many there are.
///
/// Whether a neighbour is open is a coin toss to the processor, so nothing here branches on it:
/// every neighbour is written to the list, and only an open one moves the list's end.
#[inline]
fn spread(chart: &mut Grid<u8>, block: &[Cell], touches: &mut Touches) -> usize {
    let layout = chart.layout();
    let bytes = chart.padded_mut();
    let mut count = 0;
    for &from in block {
        for direction in Direction::ALL {
            let cell = layout.step(from, direction);
            let byte = bytes[cell.index()];
            let is_open = byte >= FLOOR;
            bytes[cell.index()] = select_unpredictable(is_open, direction.index() as u8, byte);
            touches[count % (4 * BLOCK)] = Touch { cell, byte };
            count += usize::from(is_open);
        }
    }
    count
}

/// Moves plain floor to `wave`, also with no branch. Monsters and goals are left at the front of
/// `touches`, and their number is returned.
#[inline]
fn sift(touches: &mut Touches, count: usize, wave: &mut Buffer<Cell>) -> Result<usize, Stop> {
    let first = wave.len();
    wave.resize(first + count, Cell::from_index(0))?;
    let floors = &mut wave[first..];
    let mut occupied = 0;
    for index in 0..count {
        let touch = touches[index % (4 * BLOCK)];
        floors[index - occupied] = touch.cell;
        touches[occupied % (4 * BLOCK)] = touch;
        occupied += usize::from(touch.byte != FLOOR);
    }
    wave.truncate(first + count - occupied);
    Ok(occupied)
}
