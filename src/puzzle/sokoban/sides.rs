//! Which sides of a lone box the player can walk between, in constant time.
//!
//! A box parts two of its sides only if it stands on a cut vertex of the floor. On a grid that can
//! be read off the walls: the box must close a loop of wall, corners touching, that runs between
//! the two sides. So two sides are apart exactly when the same mass of wall touches the box on
//! both ways round from one to the other. Finding the [`Masses`] reads memory in order, which a
//! depth-first search for cut vertices cannot.

use super::Tile;
use super::masses::{Mass, Masses};
use crate::budget::{Budget, Stop};
use crate::grid::{Cell, Direction, Grid};

/// Some of the four sides of a box, or the directions in which they lie.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct SideSet(u8);

impl SideSet {
    #[must_use]
    pub fn with(self, side: Direction) -> Self {
        Self(self.0 | 1 << side.index())
    }

    pub fn contains(self, side: Direction) -> bool {
        self.0 & 1 << side.index() != 0
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        set_bits(self.0).map(Direction::from_index)
    }
}

pub struct Sides(Masses);

impl Sides {
    pub fn new(tiles: &Grid<Tile>, budget: &Budget) -> Result<Self, Stop> {
        Masses::new(tiles, budget).map(Self)
    }

    pub fn masses(&self) -> &Masses {
        &self.0
    }

    /// The sides of a box on `cell` that a player on its open side `from` can walk to.
    #[inline]
    pub fn reachable(&self, cell: Cell, from: Direction) -> SideSet {
        self.reachable_within(self.ring(cell), cell, from)
    }

    /// Those sides, and the directions in which the box can be pushed from them.
    #[inline]
    pub fn reach_and_pushes(&self, cell: Cell, from: Direction) -> (SideSet, SideSet) {
        let ring = self.ring(cell);
        let SideSet(sides) = self.reachable_within(ring, cell, from);
        (SideSet(sides), SideSet((sides << 2 | sides >> 2) & ring.open_sides().0))
    }

    /// Away from mazes, nearly every cell is settled by the first test, and the rest by the second.
    #[inline]
    fn reachable_within(&self, ring: Ring, cell: Cell, from: Direction) -> SideSet {
        let starts = ring.0 & !ring.0.rotate_left(1);
        if starts & starts.wrapping_sub(1) == 0 || self.are_all_different(cell, starts) {
            ring.open_sides()
        } else {
            self.unparted(ring, cell, from)
        }
    }

    fn are_all_different(&self, cell: Cell, walls: u8) -> bool {
        let mut seen = [None; 4];
        set_bits(walls).enumerate().all(|(number, place)| {
            let mass = Some(self.mass_at(cell, place));
            let is_new = !seen.contains(&mass);
            seen[number] = mass;
            is_new
        })
    }

    fn unparted(&self, ring: Ring, cell: Cell, from: Direction) -> SideSet {
        let is_joined = |&to: &Direction| {
            let is_on_other_hand =
                |mass| self.masses_between(cell, to, from).any(|other| other == mass);
            !self.masses_between(cell, from, to).any(is_on_other_hand)
        };
        ring.open_sides().iter().filter(is_joined).fold(SideSet::default(), SideSet::with)
    }

    #[inline]
    pub fn ring(&self, cell: Cell) -> Ring {
        let stride = self.0.layout().stride();
        let three = |middle: usize| self.0.walls_from(middle - 1) as u8 & 0b111;
        let at = cell.index();
        let (above, level, below) = (three(at - stride), three(at), three(at + stride));
        let bottom = (below & 4) << 1 | (below & 2) << 3 | (below & 1) << 5;
        Ring(above >> 1 | level & 4 | bottom | (level & 1) << 6 | above << 7)
    }

    /// The masses that touch `cell`, clockwise from one of its sides to another.
    #[inline]
    pub fn masses_between(
        &self,
        cell: Cell,
        first: Direction,
        last: Direction,
    ) -> impl Iterator<Item = Mass> {
        let walls = self.ring(cell).walls_between(first, last);
        set_bits(walls).map(move |place| self.mass_at(cell, 2 * first.index() + place))
    }

    /// The mass of the wall at a place in the [`Ring`] around `cell`.
    #[inline]
    fn mass_at(&self, cell: Cell, place: usize) -> Mass {
        const ROWS: [usize; 8] = [0, 0, 1, 2, 2, 2, 1, 0];
        let stride = self.0.layout().stride();
        let offset = ROWS[place % 8] * stride + ROWS[(place + 2) % 8];
        self.0.of(Cell::from_index(cell.index() - stride - 1 + offset))
    }
}

/// A bit for each wall among the eight cells around a box, clockwise from the one above it.
#[derive(Clone, Copy)]
pub struct Ring(u8);

impl Ring {
    /// The length of a shortest walk between two open sides, if one keeps to the ring.
    #[inline]
    pub fn open_arc(self, from: Direction, to: Direction) -> Option<u64> {
        let arc = |first, last| {
            let length = cells_between(first, last);
            (length <= 4 && self.walls_between(first, last) == 0).then_some(length.into())
        };
        arc(from, to).or_else(|| arc(to, from))
    }

    #[inline]
    fn open_sides(self) -> SideSet {
        let open = !self.0;
        SideSet(open & 1 | open >> 1 & 2 | open >> 2 & 4 | open >> 3 & 8)
    }

    /// The bits from side `first` clockwise up to side `last`, with that of `first` lowest.
    #[inline]
    fn walls_between(self, first: Direction, last: Direction) -> u8 {
        self.0.rotate_right(2 * first.index() as u32) & !(u8::MAX << cells_between(first, last))
    }
}

#[inline]
fn cells_between(first: Direction, last: Direction) -> u8 {
    ((last.index() + 4 - first.index()) % 4 * 2) as u8
}

#[inline]
fn set_bits(mut bits: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
