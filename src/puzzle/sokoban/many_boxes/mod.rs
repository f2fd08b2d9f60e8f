//! Sokoban with several boxes: a plain exact search over single moves.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::{Level, Objective, Push, Tile};
use crate::budget::{Budget, Stop};
use crate::grid::{Cell, Direction};
use crate::puzzle::{Outcome, Route};

/// Solves a level with at least as many goals as boxes, and some box off the goals.
pub fn solve(level: &Level, budget: &Budget) -> Result<Outcome, Stop> {
    let mut lower_bound = 0;
    let found = search(level, &mut lower_bound, budget);
    Outcome::of_search(found, lower_bound)
}

fn search(level: &Level, lower_bound: &mut u64, budget: &Budget) -> Result<Option<Route>, Stop> {
    let (tiles, layout) = (&level.tiles, level.tiles.layout());
    let boxes: Vec<Cell> = tiles.find(Tile::has_box).collect();
    let entry_bytes = 256 + 8 * boxes.len();
    let mut memory = budget.account().empty_lease();
    let mut settled = BTreeSet::new();
    let mut history = budget.buffer();
    let mut open = BinaryHeap::from([Reverse((0, 0, level.player, boxes, None))]);
    while let Some(Reverse((cost, moves, player, boxes, came))) = open.pop() {
        budget.spend(entry_bytes)?;
        memory.resize((open.len() + settled.len() + 4) * entry_bytes)?;
        *lower_bound = cost;
        if !settled.insert((player, boxes.clone())) {
            continue;
        }
        history.push(came)?;
        if boxes.iter().all(|&cell| tiles[cell].has_goal()) {
            let steps =
                std::iter::successors(came, |&(parent, ..): &(usize, _, _)| history[parent]);
            let mut pushes: Vec<Push> = steps
                .filter_map(|(_, pushed, direction): (_, Option<Cell>, _)| {
                    Some(Push { from: pushed?, direction })
                })
                .collect();
            pushes.reverse();
            return level.route(&pushes, budget).map(Some);
        }
        for direction in Direction::ALL {
            let next = layout.step(player, direction);
            if tiles[next] == Tile::Wall {
                continue;
            }
            let mut boxes = boxes.clone();
            let pushed = boxes.binary_search(&next).ok();
            if let Some(index) = pushed {
                let beyond = layout.step(next, direction);
                if tiles[beyond] == Tile::Wall || boxes.contains(&beyond) {
                    continue;
                }
                boxes[index] = beyond;
                boxes.sort_unstable();
            }
            let price = u64::from(pushed.is_some() || level.objective == Objective::Moves);
            let came = Some((history.len() - 1, pushed.map(|_| next), direction));
            open.push(Reverse((cost + price, moves + 1, next, boxes, came)));
        }
    }
    Ok(None)
}
