//! Shortest walks, many times over on one grid.
//!
//! Each walk is an A* that afterwards clears only the cells it touched, so a short walk on a huge
//! grid stays cheap.

use super::compass::Compass;
use super::frontier::{Arrival, Frontier};
use crate::budget::{Budget, Buffer, Stop};
use crate::grid::{Cell, Direction, Grid, Layout};

const UNSEEN: u8 = 0;

pub struct Walker<'a> {
    /// `UNSEEN`, or one more than the index of the move that entered the cell.
    entered_by: Grid<u8>,
    touched: Buffer<Cell>,
    frontier: Frontier<Arrival>,
    earlier_visits: usize,
    budget: &'a Budget<'a>,
}

impl<'a> Walker<'a> {
    pub fn new(layout: Layout, budget: &'a Budget) -> Result<Self, Stop> {
        Ok(Self {
            entered_by: Grid::zeroed(layout, budget)?,
            touched: budget.buffer(),
            frontier: Frontier::new(0, budget),
            earlier_visits: 0,
            budget,
        })
    }

    /// The length of a shortest walk over free cells, if there is one.
    pub fn distance(
        &mut self,
        from: Cell,
        to: Cell,
        is_free: impl Fn(Cell) -> bool,
    ) -> Result<Option<u64>, Stop> {
        let compass = Compass::toward(self.entered_by.layout(), to);
        self.search(from, compass, |cell| cell == to, is_free)
    }

    /// The same, to the nearest of the goals that `compass` points at.
    pub fn search(
        &mut self,
        from: Cell,
        compass: Compass,
        is_goal: impl Fn(Cell) -> bool,
        is_free: impl Fn(Cell) -> bool,
    ) -> Result<Option<u64>, Stop> {
        self.earlier_visits = self.visits();
        while let Some(cell) = self.touched.pop() {
            self.budget.spend(1)?;
            self.entered_by[cell] = UNSEEN;
        }
        let layout = self.entered_by.layout();
        self.frontier.restart(compass.estimate(from));
        self.frontier.push(0, Arrival::new(from, Direction::Up))?;

        while let Some(arrival) = self.frontier.pop() {
            self.budget.spend(1)?;
            let cell = arrival.cell();
            if self.entered_by[cell] != UNSEEN {
                continue;
            }
            self.touched.push(cell)?;
            self.entered_by[cell] = arrival.direction().index() as u8 + 1;
            if is_goal(cell) {
                return Ok(Some(self.frontier.total()));
            }
            for (direction, detour) in compass.detours(cell) {
                let next = layout.step(cell, direction);
                if is_free(next) && self.entered_by[next] == UNSEEN {
                    self.frontier.push(detour, Arrival::new(next, direction))?;
                }
            }
        }
        Ok(None)
    }

    /// How many cells all searches so far have entered.
    pub fn visits(&self) -> usize {
        self.earlier_visits + self.touched.len()
    }

    /// The move into a cell of the walk last found.
    pub fn entered_by(&self, cell: Cell) -> Direction {
        Direction::from_index(usize::from(self.entered_by[cell] - 1))
    }

    /// Appends a shortest walk to `moves`. The caller knows that one exists.
    pub fn walk(
        &mut self,
        from: Cell,
        to: Cell,
        is_free: impl Fn(Cell) -> bool,
        moves: &mut Buffer<Direction>,
    ) -> Result<(), Stop> {
        if from == to {
            return Ok(());
        }
        let length = self.distance(from, to, is_free)?.expect("the caller knows of a walk");
        self.retrace(to, length, moves)
    }

    /// Appends the walk last found, which ends on `to` after `length` moves.
    pub fn retrace(
        &self,
        to: Cell,
        length: u64,
        moves: &mut Buffer<Direction>,
    ) -> Result<(), Stop> {
        let first = moves.len();
        moves.resize(first + length as usize, Direction::Up)?;
        let mut cell = to;
        for slot in moves[first..].iter_mut().rev() {
            self.budget.spend(1)?;
            *slot = self.entered_by(cell);
            cell = self.entered_by.layout().step(cell, slot.opposite());
        }
        Ok(())
    }
}
