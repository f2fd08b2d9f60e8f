//! The cheapest way to give each box an end of its own, kept up to date as boxes move.
//!
//! This is the Hungarian method by shortest augmenting paths. Each end has a price, and each box
//! holds an end that is cheapest for it at those prices, which proves the whole matching cheapest.
//! That stays true when a box is taken out, so a box that moved costs one path and not a fresh
//! start. Absent boxes hold the spare ends.

use super::board::Board;
use super::distances::{Distances, FAR};
use super::spots::Words;
use super::stances::Stance;
use crate::budget::{Buffer, Stop};

const VACANT: Stance = usize::MAX;
/// Prices only rise. They start afresh at this height, long before a sum could pass for `FAR`.
const HIGHEST_PRICE: i32 = FAR / 16;

pub struct Matching<'a, W> {
    board: &'a Board<'a, W>,
    distances: &'a Distances,
    holders: Buffer<Stance>,
    prices: Buffer<i32>,
    /// The end that a stance holds, if `holders` agrees.
    held: Buffer<u32>,
    total: i32,
    paths: Buffer<Path>,
}

/// The cheapest known chain of boxes changing ends that finishes by taking one end.
#[derive(Clone, Copy, Default)]
struct Path {
    cost: i32,
    /// The end whose holder makes that last change, unless the new box does.
    via: Option<u16>,
    is_final: bool,
}

impl<'a, W: Words> Matching<'a, W> {
    pub fn new(board: &'a Board<W>, distances: &'a Distances) -> Result<Self, Stop> {
        let (budget, ends) = (board.budget, distances.ends());
        let mut matching = Self {
            board,
            holders: budget.filled(ends, VACANT)?,
            prices: budget.filled(ends, 0)?,
            held: budget.zeroed(distances.absent() + 1)?,
            total: 0,
            paths: budget.filled(ends, Path::default())?,
            distances,
        };
        matching.reset();
        Ok(matching)
    }

    /// Matches these boxes, and returns the total distance, if they can be matched at all.
    pub fn assign(&mut self, boxes: &[Stance]) -> Result<Option<u64>, Stop> {
        if self.prices.iter().any(|&price| price > HIGHEST_PRICE) {
            self.reset();
        }
        self.vacate_all_but(boxes);
        for &stance in boxes {
            if self.holders[self.held[stance] as usize] != stance {
                let Some(end) = self.cheapest_path(stance)? else { return Ok(None) };
                self.insert(stance, end);
            }
        }
        let holders = self.holders.iter().enumerate();
        self.total = holders.map(|(end, &holder)| self.distances.row(holder)[end]).sum();
        Ok(self.total.try_into().ok())
    }

    /// What the total would be if one of the boxes last assigned changed its stance.
    #[inline]
    pub fn total_with(&mut self, old: Stance, new: Stance) -> Result<Option<u64>, Stop> {
        let end = self.held[old] as usize;
        self.holders[end] = VACANT;
        let found = self.cheapest_path(new);
        self.holders[end] = old;
        let saved = self.distances.row(old)[end] + self.prices[end];
        Ok(found?.and_then(|last| (self.total - saved + self.paths[last].cost).try_into().ok()))
    }

    /// The end that one of the boxes last assigned has got, and its distance.
    pub fn end_of(&self, stance: Stance) -> (usize, u64) {
        let end = self.held[stance] as usize;
        (end, self.distances.row(stance)[end].cast_unsigned().into())
    }

    fn reset(&mut self) {
        self.prices.fill(0);
        self.holders.fill(VACANT);
        self.holders[self.board.box_count..].fill(self.distances.absent());
    }

    fn vacate_all_but(&mut self, boxes: &[Stance]) {
        // No path is being sought, so `is_final` is free to mark the ends that keep their box.
        self.paths.fill(Path::default());
        for &stance in boxes {
            let end = self.held[stance] as usize;
            self.paths[end].is_final |= self.holders[end] == stance;
        }
        let absent = self.distances.absent();
        for (holder, path) in self.holders.iter_mut().zip(self.paths.iter()) {
            if !path.is_final && *holder != absent {
                *holder = VACANT;
            }
        }
    }

    /// Moves the boxes along the path just found from `stance` to the vacant end `last`.
    fn insert(&mut self, stance: Stance, last: usize) {
        let cost = self.paths[last].cost;
        for (price, path) in self.prices.iter_mut().zip(self.paths.iter()) {
            *price += (cost - path.cost).max(0);
        }
        let mut next = Some(last);
        while let Some(end) = next {
            next = self.paths[end].via.map(usize::from);
            self.holders[end] = next.map_or(stance, |via| self.holders[via]);
            self.held[self.holders[end]] = end as u32;
        }
    }

    /// Dijkstra's search from a new box to a vacant end, which it returns.
    #[inline]
    fn cheapest_path(&mut self, stance: Stance) -> Result<Option<usize>, Stop> {
        let ends = self.paths.len();
        let (paths, prices) = (&mut self.paths[..], &self.prices[..ends]);
        let holders = &self.holders[..ends];
        paths.fill(Path { cost: i32::MAX, via: None, is_final: false });
        let (mut row, mut base, mut via) = (self.distances.row(stance), 0, None);
        loop {
            self.board.spend(ends)?;
            // Of equally near ends a vacant one comes first, as it ends the search.
            let mut nearest = u64::MAX;
            for (end, (path, distance)) in paths.iter_mut().zip(row).enumerate() {
                let cost = base + distance + prices[end];
                (path.cost, path.via) =
                    if cost < path.cost { (cost, via) } else { (path.cost, path.via) };
                let rank = u64::from(path.is_final) << 63
                    | u64::from(path.cost.cast_unsigned()) << 17
                    | u64::from(holders[end] != VACANT) << 16
                    | end as u64;
                nearest = nearest.min(rank);
            }
            let end = usize::from(nearest as u16);
            if paths[end].cost >= FAR / 2 {
                return Ok(None);
            }
            if holders[end] == VACANT {
                return Ok(Some(end));
            }
            paths[end].is_final = true;
            row = self.distances.row(holders[end]);
            base = paths[end].cost - row[end] - prices[end];
            via = Some(end as u16);
        }
    }
}
