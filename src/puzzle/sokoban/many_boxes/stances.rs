//! A lone box and the side of it that the player is on.
//!
//! A box on a cut vertex parts the floor, and the player stays in one part until that box moves,
//! whatever the other boxes do. A stance numbers a spot together with such a part. One depth-first
//! pass finds the parts: each but one is a subtree, and so a range of visiting times.

use std::ops::Range;

use super::board::Board;
use super::spots::{Spot, Words};
use crate::budget::{Buffer, Stop};
use crate::grid::Direction;

pub type Stance = usize;

pub struct Stances {
    vertices: Buffer<Vertex>,
    count: usize,
}

#[derive(Clone, Copy, Default)]
struct Vertex {
    /// The visiting time, from 1.
    time: u32,
    first_stance: u32,
    branch_count: u32,
    /// The first visiting time and the size of each subtree that a box here cuts off.
    branches: [(u32, u32); 4],
}

struct Visit {
    spot: Spot,
    sides_tried: usize,
    /// The earliest time that the subtree has an edge to.
    low: u32,
}

impl Stances {
    pub fn new<W: Words>(board: &Board<W>) -> Result<Self, Stop> {
        let mut vertices = board.budget.filled(board.frame.area(), Vertex::default())?;
        let mut path = board.budget.buffer();
        let mut time = 1;
        vertices[board.first_player].time = time;
        path.push(Visit { spot: board.first_player, sides_tried: 0, low: time })?;
        while let Some(visit) = path.last_mut() {
            board.spend(1)?;
            if let Some(&direction) = Direction::ALL.get(visit.sides_tried) {
                visit.sides_tried += 1;
                let next = board.step(visit.spot, direction);
                match board.floor.contains(next).then(|| vertices[next].time) {
                    None => {}
                    Some(0) => {
                        time += 1;
                        vertices[next].time = time;
                        path.push(Visit { spot: next, sides_tried: 0, low: time })?;
                    }
                    Some(earlier) => visit.low = visit.low.min(earlier),
                }
            } else if let (Some(child), Some(parent)) = (path.pop(), path.last_mut()) {
                parent.low = parent.low.min(child.low);
                let first = vertices[child.spot].time;
                let vertex = &mut vertices[parent.spot];
                if child.low >= vertex.time {
                    vertex.branches[vertex.branch_count as usize] = (first, time + 1 - first);
                    vertex.branch_count += 1;
                }
            }
        }
        let mut count = 0;
        for spot in board.live.iter() {
            board.spend(1)?;
            vertices[spot].first_stance = count;
            count += vertices[spot].branch_count + 1;
        }
        Ok(Self { vertices, count: count as usize })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The stance of a box on a live `spot`.
    #[inline]
    pub fn of(&self, spot: Spot, player: Spot) -> Stance {
        let (vertex, time) = (&self.vertices[spot], self.vertices[player].time);
        let parts = vertex.branches.iter().zip(1..);
        let part =
            parts.map(|(&(first, size), part)| part * u32::from(time.wrapping_sub(first) < size));
        (vertex.first_stance + part.sum::<u32>()) as usize
    }

    /// Every stance of a box on a live `spot`.
    pub fn all_of(&self, spot: Spot) -> Range<Stance> {
        let Vertex { first_stance, branch_count, .. } = self.vertices[spot];
        first_stance as usize..(first_stance + branch_count + 1) as usize
    }
}
