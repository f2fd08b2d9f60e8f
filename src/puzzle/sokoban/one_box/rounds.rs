//! The player's shortest walks round the box, from one of its sides to another.
//!
//! Such a walk and the box form a loop, with the walls on one hand of the box inside it and those
//! on the other hand outside. So the loop is at least as long as the edge of a rectangle that holds
//! the masses of one hand and any cell of the walk. That keeps the search for a long walk close to
//! the wall that it goes round, where a plain A* would flood everything within the walk's length.

use super::Room;
use crate::budget::{Budget, Buffer, Stop};
use crate::grid::{Cell, Direction, Layout};
use crate::puzzle::sokoban::Tile;
use crate::puzzle::sokoban::masses::Mass;
use crate::puzzle::walker::Walker;

pub struct Rounds<'a> {
    room: &'a Room<'a>,
    walker: Walker<'a>,
    /// For each mass, the least rectangle whose edge goes round it. Empty until walks prove costly.
    outlines: Buffer<Outline>,
    budget: &'a Budget<'a>,
}

impl<'a> Rounds<'a> {
    pub fn new(room: &'a Room, budget: &'a Budget) -> Result<Self, Stop> {
        let walker = Walker::new(room.level.tiles.layout(), budget)?;
        Ok(Self { room, walker, outlines: budget.buffer(), budget })
    }

    /// The length of a shortest walk between two sides of a box on `cell`. There must be one.
    #[inline]
    pub fn length(&mut self, cell: Cell, from: Direction, to: Direction) -> Result<u64, Stop> {
        match self.room.sides.ring(cell).open_arc(from, to) {
            Some(length) => Ok(length),
            None => self.search(cell, from, to),
        }
    }

    /// Appends that walk to `moves`.
    pub fn walk(
        &mut self,
        cell: Cell,
        from: Direction,
        to: Direction,
        moves: &mut Buffer<Direction>,
    ) -> Result<(), Stop> {
        if from == to {
            return Ok(());
        }
        let length = self.search(cell, from, to)?;
        self.walker.retrace(self.room.level.tiles.layout().step(cell, to), length, moves)
    }

    fn search(&mut self, cell: Cell, from: Direction, to: Direction) -> Result<u64, Stop> {
        let (tiles, layout) = (&self.room.level.tiles, self.room.level.tiles.layout());
        let [start, end] = [from, to].map(|side| layout.step(cell, side));
        let is_free = |other: Cell| other != cell && tiles[other] != Tile::Wall;
        // Making the outlines costs about as much as this many visits.
        if self.outlines.is_empty() && self.walker.visits() > layout.padded_len() / 8 {
            self.outlines = outlines(self.room, self.budget)?;
        }
        if self.outlines.is_empty() || self.room.sides.ring(cell).open_arc(from, to).is_some() {
            return Ok(self.walker.distance(start, end, is_free)?.expect("a reachable side"));
        }
        let hands = [self.outline_of_hand(cell, from, to), self.outline_of_hand(cell, to, from)];
        let mut longest_loop = hands.iter().flatten().map(Outline::edge).min().unwrap_or(u64::MAX);
        // The first search finds some walk; a second, if needed, allows every shorter one.
        loop {
            let is_near = |other: Cell| {
                let dot = Outline::around(layout, other, 0);
                hands.iter().flatten().any(|hand| hand.with(dot).edge() <= longest_loop)
            };
            match self.walker.distance(start, end, |other| is_free(other) && is_near(other))? {
                Some(length) if length + 2 <= longest_loop => return Ok(length),
                Some(length) => longest_loop = length + 2,
                None => {
                    assert!(longest_loop < u64::MAX, "a reachable side");
                    longest_loop = u64::MAX;
                }
            }
        }
    }

    /// What any loop spans that encloses the walls clockwise from side `first` to side `last`.
    /// `None` if they reach the border, which no loop encloses.
    fn outline_of_hand(&self, cell: Cell, first: Direction, last: Direction) -> Option<Outline> {
        let at_box = Outline::around(self.room.level.tiles.layout(), cell, 0);
        self.room.sides.masses_between(cell, first, last).try_fold(at_box, |outline, mass| {
            (mass != Mass::BORDER).then(|| outline.with(self.outlines[mass.index()]))
        })
    }
}

fn outlines(room: &Room, budget: &Budget) -> Result<Buffer<Outline>, Stop> {
    let (tiles, masses) = (&room.level.tiles, room.sides.masses());
    let mut outlines = budget.filled(masses.index_limit(), Outline::EMPTY)?;
    for wall in tiles.find(|tile| tile == Tile::Wall) {
        budget.spend(1)?;
        let mass = masses.of(wall);
        if mass != Mass::BORDER {
            outlines[mass.index()] =
                outlines[mass.index()].with(Outline::around(tiles.layout(), wall, 1));
        }
    }
    Ok(outlines)
}

/// A rectangle, by its lowest and highest row and column.
#[derive(Clone, Copy)]
struct Outline {
    low: [u32; 2],
    high: [u32; 2],
}

impl Outline {
    const EMPTY: Self = Self { low: [u32::MAX; 2], high: [0; 2] };

    /// Only a cell away from the border may have a margin.
    #[inline]
    fn around(layout: Layout, cell: Cell, margin: u32) -> Self {
        let position = layout.position(cell);
        let at = [position.row as u32, position.col as u32];
        Self { low: at.map(|at| at - margin), high: at.map(|at| at + margin) }
    }

    #[inline]
    fn with(self, other: Self) -> Self {
        Self {
            low: [0, 1].map(|axis| self.low[axis].min(other.low[axis])),
            high: [0, 1].map(|axis| self.high[axis].max(other.high[axis])),
        }
    }

    /// The number of moves once round the edge.
    #[inline]
    fn edge(&self) -> u64 {
        2 * u64::from(self.high[0] - self.low[0] + self.high[1] - self.low[1])
    }
}
