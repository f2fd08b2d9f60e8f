//! The search for hard mazes: A* on the [`Survey`]'s estimate, one estimated total at a time.
//!
//! Within one total, visits are taken farthest from the exit first, and all visits to a cell are
//! compared before any goes on. So a cell is left at most once for each total, and only totals up
//! to the answer are tried: a long timer costs nothing unless the route needs long detours.

use super::Maze;
use super::journal::{Journal, Link, Visit};
use super::relay::Relay;
use super::survey::Survey;
use crate::budget::{Budget, Buffer, Stop};
use crate::grid::{Direction, Grid};
use crate::puzzle::{Obstacle, Outcome, Route};

/// Gives the [`Relay`] a pass after every `turn` visits.
pub fn solve(maze: &Maze, turn: usize, budget: &Budget) -> Result<Outcome, Stop> {
    let survey = Survey::new(maze, budget)?;
    let Some(estimate) = survey.estimate(maze.start, maze.timer) else {
        return Ok(Outcome::Unsolvable(Obstacle::NoRoute));
    };
    let mut search = Search {
        maze,
        survey,
        most_left: Grid::zeroed(maze.tiles.layout(), budget)?,
        journal: Journal::new(budget),
        total: estimate.into(),
        budget,
    };
    let found = search.run(estimate, turn);
    Outcome::of_search(found.map(Some), search.total)
}

struct Search<'a> {
    maze: &'a Maze,
    survey: Survey,
    most_left: Grid<u32>,
    journal: Journal,
    total: u64,
    budget: &'a Budget<'a>,
}

/// Visits that wait for a later total, with their estimates, which never rise along the queue.
struct Queue {
    visits: Buffer<(u32, Visit)>,
    taken: usize,
}

impl Queue {
    fn next_estimate(&self) -> Option<u32> {
        self.visits.get(self.taken).map(|&(estimate, _)| estimate)
    }

    fn pop(&mut self, estimate: u32) -> Option<Visit> {
        let &(_, visit) = self.visits.get(self.taken).filter(|next| next.0 == estimate)?;
        self.taken += 1;
        if self.taken == self.visits.len() {
            self.visits.clear();
            self.taken = 0;
        }
        Some(visit)
    }
}

impl Search<'_> {
    fn run(&mut self, estimate: u32, turn: usize) -> Result<Route, Stop> {
        let queue = || Queue { visits: self.budget.buffer(), taken: 0 };
        // By total, then by whether the move into them added 1 or 2 to it.
        let mut queues = [(); 3].map(|()| [queue(), queue()]);
        let first = Visit { cell: self.maze.start, left: self.maze.timer, link: Link::START };
        queues[0][0].visits.push((estimate, first))?;
        let (mut rank, mut next_rank) = (self.budget.buffer(), self.budget.buffer());
        let (mut relay, mut relay_due) = (Relay::new(self.maze, self.budget)?, turn);

        // The survey has proved that there is a route.
        loop {
            self.budget.spend(1)?;
            if self.journal.len() >= relay_due {
                if let Some(route) = relay.pass()? {
                    return Ok(route);
                }
                relay_due += turn;
            }
            let [due, [one_later, _], [_, two_later]] = &mut queues;
            while let Some(mut estimate) = due.iter().filter_map(Queue::next_estimate).max() {
                loop {
                    for queue in &mut *due {
                        while let Some(visit) = queue.pop(estimate) {
                            self.admit(visit, &mut rank)?;
                        }
                    }
                    if rank.is_empty() {
                        break;
                    }
                    if estimate == 0 {
                        return self.journal.route(rank[0], self.budget);
                    }
                    while let Some(visit) = rank.pop() {
                        self.leave(visit, estimate, &mut next_rank, &mut [one_later, two_later])?;
                    }
                    std::mem::swap(&mut rank, &mut next_rank);
                    estimate -= 1;
                }
            }
            queues.rotate_left(1);
            self.total += 1;
        }
    }

    /// Adds a visit at the present total to its rank, unless the cell has seen as much time left.
    #[inline]
    fn admit(&mut self, visit: Visit, rank: &mut Buffer<Visit>) -> Result<(), Stop> {
        self.budget.spend(2)?;
        if visit.left > self.most_left[visit.cell] {
            self.most_left[visit.cell] = visit.left;
            rank.push(visit)?;
        }
        Ok(())
    }

    #[inline]
    fn leave(
        &mut self,
        visit: Visit,
        estimate: u32,
        next_rank: &mut Buffer<Visit>,
        later: &mut [&mut Queue; 2],
    ) -> Result<(), Stop> {
        self.budget.spend(2)?;
        if visit.left < self.most_left[visit.cell] {
            return Ok(());
        }
        let link = self.journal.record(visit)?;
        for direction in Direction::ALL {
            let cell = self.maze.tiles.layout().step(visit.cell, direction);
            if let Ok(left) = self.maze.enter(cell, visit.left)
                && left > self.most_left[cell]
                && let Some(next_estimate) = self.survey.estimate(cell, left)
            {
                let next = Visit { cell, left, link: link(direction) };
                match (next_estimate + 1 - estimate) as usize {
                    0 => self.admit(next, next_rank)?,
                    detour => later[detour - 1].visits.push((next_estimate, next))?,
                }
            }
        }
        Ok(())
    }
}
