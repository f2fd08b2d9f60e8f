//! Which sides of a lone box the player can walk between, in constant time.
//!
//! A box parts two of its sides only if it stands on a cut vertex of the floor. On a grid that can
//! be read off the walls: the box must close a loop of wall, corners touching, that runs between
//! the two sides. So one sweep labels each connected mass of wall, and two sides are apart exactly
//! when the same mass touches the box on both ways round from one to the other. The sweep reads
//! memory in order, which a depth-first search for cut vertices cannot.

use super::Tile;
use crate::budget::{Budget, Buffer, Stop};
use crate::grid::{Cell, Direction, Grid};

/// The label of a cell that is not a wall.
const OPEN: u32 = 0;
/// The label of the border.
const BORDER: u32 = 1;

/// Some of the four sides of a box.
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

    pub fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&side| self.contains(side))
    }
}

pub struct Sides {
    labels: Grid<u32>,
    /// For each label, the lowest label of the same mass of wall.
    masses: Buffer<u32>,
}

impl Sides {
    pub fn new(tiles: &Grid<Tile>, budget: &Budget) -> Result<Self, Stop> {
        let layout = tiles.layout();
        let stride = layout.stride();
        let mut labels = Grid::zeroed(layout, budget)?;
        let mut masses = budget.buffer();
        masses.extend_from_slice(&[OPEN, BORDER])?;

        // The storage joins the left border to the right one, which are one mass in any case.
        let label_of = labels.padded_mut();
        for wall in tiles.find(|tile| tile == Tile::Wall).map(Cell::index) {
            budget.spend(1)?;
            if wall <= stride {
                label_of[wall] = BORDER;
                continue;
            }
            let [up_left, up, up_right] = [0, 1, 2].map(|col| label_of[wall - stride - 1 + col]);
            // Any two of these that touch each other were joined when the later was labelled.
            let leftward = up_left.max(label_of[wall - 1]);
            label_of[wall] = match (leftward, up, up_right) {
                (OPEN, OPEN, OPEN) => {
                    let fresh = masses.len() as u32;
                    masses.push(fresh)?;
                    fresh
                }
                (label, OPEN, OPEN) | (OPEN, OPEN, label) => label,
                (one, OPEN, other) => join(&mut masses, one, other),
                (_, label, _) => label,
            };
        }
        // Links only lead to lower labels, so one ascending pass takes each to its root.
        for label in 0..masses.len() {
            budget.spend(1)?;
            masses[label] = masses[masses[label] as usize];
        }
        Ok(Self { labels, masses })
    }

    /// The sides of a box on `cell` that a player on its open side `from` can walk to.
    #[inline]
    pub fn reachable(&self, cell: Cell, from: Direction) -> SideSet {
        let layout = self.labels.layout();
        // The eight cells around the box, clockwise from the player's.
        let mut ring = [OPEN; 8];
        for turn in 0..4 {
            let side = Direction::from_index(from.index() + turn);
            let beside = layout.step(cell, side);
            let corner = layout.step(beside, side.clockwise());
            ring[2 * turn] = self.masses[self.labels[beside] as usize];
            ring[2 * turn + 1] = self.masses[self.labels[corner] as usize];
        }
        let mut sides = SideSet::default().with(from);
        for turn in 1..4 {
            let (one_way, other_way) = ring.split_at(2 * turn);
            let parted = one_way.iter().any(|&mass| mass != OPEN && other_way.contains(&mass));
            if other_way[0] == OPEN && !parted {
                sides = sides.with(Direction::from_index(from.index() + turn));
            }
        }
        sides
    }
}

/// Unites two masses under the lower of their roots, and returns it.
fn join(masses: &mut [u32], one: u32, other: u32) -> u32 {
    let [one, other] = [one, other].map(|mut label| {
        while masses[label as usize] != label {
            masses[label as usize] = masses[masses[label as usize] as usize];
            label = masses[label as usize];
        }
        label
    });
    masses[one.max(other) as usize] = one.min(other);
    one.min(other)
}
