//! A search over havens rather than cells, for long timers.
//!
//! Where many resets each offer the same cells a little more time a little later, the sweep crosses
//! those cells once for every reset. A pass of this search crosses each cell once. It sends one
//! wave from the havens whose fewest moves are known, each at its own time, and lets the wave run
//! on where its timer has run out. No route is ahead of that wave, so a haven that it reaches with
//! time left has its fewest moves too.
//!
//! A haven with no unknown one in range can start no useful leg, and is left out of the next pass.
//! That makes way for the later havens behind it. A pass may also learn nothing, so this search
//! cannot stand alone.

use std::mem::replace;

use super::distances::Distances;
use super::{Maze, Tile};
use crate::budget::{Budget, Buffer, Shortage, Stop};
use crate::grid::{Cell, Direction, Grid};
use crate::puzzle::Route;
use crate::puzzle::walker::Walker;

pub struct Relay<'a> {
    maze: &'a Maze,
    /// The start, and then each reset whose fewest moves are known.
    posts: Buffer<Post>,
    is_post: Grid<bool>,
    /// The numbers of the posts that may still be of use, in order of moves.
    senders: Buffer<u32>,
    is_stalled: bool,
    budget: &'a Budget<'a>,
}

#[derive(Clone, Copy)]
struct Post {
    cell: Cell,
    moves: u64,
    /// The number of the post where the leg to this one starts.
    previous: u32,
}

#[derive(Clone, Copy)]
struct Runner {
    cell: Cell,
    /// The number of the post that it last came from.
    origin: u32,
}

/// The runners after some number of moves.
struct Wave {
    on_posts: Buffer<Runner>,
    /// In the order of the runners that they came from.
    others: Buffer<Runner>,
}

impl Wave {
    fn new(budget: &Budget) -> Self {
        Self { on_posts: budget.buffer(), others: budget.buffer() }
    }

    /// Those with most time left come first, so that each cell is taken by the best of them.
    fn runners(&self) -> impl Iterator<Item = Runner> {
        self.on_posts.iter().chain(self.others.iter()).copied()
    }
}

impl<'a> Relay<'a> {
    pub fn new(maze: &'a Maze, budget: &'a Budget) -> Result<Self, Stop> {
        let mut is_post = Grid::zeroed(maze.tiles.layout(), budget)?;
        is_post[maze.start] = true;
        let posts = budget.filled(1, Post { cell: maze.start, moves: 0, previous: 0 })?;
        let senders = budget.filled(1, 0)?;
        Ok(Self { maze, posts, is_post, senders, is_stalled: false, budget })
    }

    /// Makes one pass, and returns the shortest route if that has proved it.
    pub fn pass(&mut self) -> Result<Option<Route>, Stop> {
        if self.is_stalled {
            return Ok(None);
        }
        let known = self.posts.len();
        let senders = self.take_useful_senders()?;
        let finish = self.spread(&senders)?;
        self.is_stalled = self.posts.len() == known;
        finish.map(|runner| self.route(runner)).transpose()
    }

    fn take_useful_senders(&mut self) -> Result<Buffer<u32>, Stop> {
        let maze = self.maze;
        let unknown = maze.resets().filter(|&cell| !self.is_post[cell]).chain(maze.exits());
        let to_unknown = Distances::over_floor(maze, unknown, self.budget)?;
        let mut useful = self.budget.buffer();
        for &number in self.senders.iter() {
            self.budget.spend(1)?;
            if to_unknown.get(self.post(number).cell).is_some_and(|to| to < maze.timer) {
                useful.push(number)?;
            }
        }
        self.senders.clear();
        Ok(useful)
    }

    /// Runs the wave, and returns the first runner to reach an exit if it had time left.
    fn spread(&mut self, mut waiting: &[u32]) -> Result<Option<Runner>, Stop> {
        let (maze, layout) = (self.maze, self.maze.tiles.layout());
        let mut is_open = maze.tiles.map(self.budget, |tile| tile != Tile::Wall)?;
        let (mut wave, mut next) = (Wave::new(self.budget), Wave::new(self.budget));
        let (mut moves, mut has_met_an_exit) = (0, false);
        while wave.runners().next().is_some() || !waiting.is_empty() {
            self.budget.spend(1)?;
            while let Some(&origin) =
                waiting.first().filter(|&&next| self.post(next).moves == moves)
            {
                self.budget.spend(1)?;
                is_open[self.post(origin).cell] = false;
                self.send(origin, &mut wave)?;
                waiting = &waiting[1..];
            }
            moves += 1;
            for Runner { cell: from, origin } in wave.runners() {
                self.budget.spend(2)?;
                let is_alive = moves - self.post(origin).moves < maze.timer.into();
                for cell in Direction::ALL.map(|direction| layout.step(from, direction)) {
                    if !replace(&mut is_open[cell], false) {
                        continue;
                    }
                    // Once the wave has run past an exit, a later one is not proved the best.
                    if maze.is_exit(cell) && !replace(&mut has_met_an_exit, true) && is_alive {
                        return Ok(Some(Runner { cell, origin }));
                    }
                    if is_alive && maze.tiles[cell] == Tile::Reset && !self.is_post[cell] {
                        self.is_post[cell] = true;
                        self.posts.push(Post { cell, moves, previous: origin })?;
                        self.send(self.posts.len() as u32 - 1, &mut next)?;
                    } else {
                        next.others.push(Runner { cell, origin })?;
                    }
                }
            }
            std::mem::swap(&mut wave, &mut next);
            next.on_posts.clear();
            next.others.clear();
        }
        Ok(None)
    }

    fn send(&mut self, origin: u32, wave: &mut Wave) -> Result<(), Shortage> {
        self.senders.push(origin)?;
        wave.on_posts.push(Runner { cell: self.post(origin).cell, origin })
    }

    fn post(&self, number: u32) -> Post {
        self.posts[number as usize]
    }

    /// Joins the posts behind a runner with shortest walks.
    fn route(&self, finisher: Runner) -> Result<Route, Stop> {
        let (mut stops, mut number) = (self.budget.filled(1, finisher.cell)?, finisher.origin);
        while number != 0 {
            self.budget.spend(1)?;
            stops.push(self.post(number).cell)?;
            number = self.post(number).previous;
        }
        let tiles = &self.maze.tiles;
        let mut walker = Walker::new(tiles.layout(), self.budget)?;
        let (mut from, mut moves) = (self.maze.start, self.budget.buffer());
        while let Some(to) = stops.pop() {
            walker.walk(from, to, |cell| tiles[cell] != Tile::Wall, &mut moves)?;
            from = to;
        }
        Ok(Route { cost: moves.len() as u64, moves })
    }
}
