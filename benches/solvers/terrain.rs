//! Seeded plans of the everyday kinds.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::plan::{FLOOR, Plan, RESET, WALL};

/// The size of the corners that [`scattered`] keeps free of walls, and that [`sealed`] shuts.
const CORNER: usize = 4;

pub fn random_monsters(side: usize, seed: u64) -> Plan {
    random(side, seed, 20, 20, |rng| rng.i16(1..=9))
}

pub fn random_resets(side: usize, seed: u64, resets: u32) -> Plan {
    random(side, seed, 15, resets, |_| RESET)
}

pub fn random_walls(side: usize, seed: u64) -> Plan {
    random(side, seed, 10, 0, |_| FLOOR)
}

/// Percentages of walls and of other things, whose values `thing` draws. Only the cells on which
/// something starts or ends are spared, so the way in or out may be awkward or shut.
fn random(
    side: usize,
    seed: u64,
    walls: u32,
    things: u32,
    thing: impl Fn(&mut Rng) -> i16,
) -> Plan {
    let rng = &mut Rng::with_seed(seed);
    let mut plan = Plan::square(side, |_| match rng.u32(..100) {
        roll if roll < walls => WALL,
        roll if roll < walls + things => thing(rng),
        _ => FLOOR,
    });
    for at in [0, 1, side - 1] {
        plan.set((at, at), FLOOR);
    }
    plan
}

/// One random plan, with no walls in the first and the last corner.
pub fn scattered(side: usize, walls: u32, things: u32, thing: impl Fn(&mut Rng) -> i16) -> Plan {
    let mut plan = random(side, 1, walls, things, thing);
    for (row, col) in (0..CORNER * CORNER).map(|index| (index / CORNER, index % CORNER)) {
        for place in [(row, col), (side - 1 - row, side - 1 - col)] {
            plan.set(place, plan.at(place).max(FLOOR));
        }
    }
    plan
}

pub fn monsters(side: usize, walls: u32, monsters: u32, strengths: RangeInclusive<i16>) -> Plan {
    scattered(side, walls, monsters, |rng| rng.i16(strengths.clone()))
}

pub fn resets(side: usize, resets: u32) -> Plan {
    scattered(side, 15, resets, |_| RESET)
}

pub fn walls(side: usize, walls: u32) -> Plan {
    scattered(side, walls, 0, |_| FLOOR)
}

/// A maze with one way between any two places, dug depth first. `side` is odd.
pub fn corridors(side: usize, seed: u64) -> Plan {
    let rng = &mut Rng::with_seed(seed);
    let mut plan = Plan::square(side, |place| if place == (0, 0) { FLOOR } else { WALL });
    let mut trail = vec![(0_usize, 0_usize)];
    while let Some(&(row, col)) = trail.last() {
        let (up, left) = (row.wrapping_sub(2), col.wrapping_sub(2));
        let mut around = [(up, col), (row, col + 2), (row + 2, col), (row, left)];
        rng.shuffle(&mut around);
        match around.into_iter().find(|&next| next.0.max(next.1) < side && plan.at(next) == WALL) {
            Some(next) => {
                plan.set((row.midpoint(next.0), col.midpoint(next.1)), FLOOR);
                plan.set(next, FLOOR);
                trail.push(next);
            }
            None => drop(trail.pop()),
        }
    }
    plan
}

/// Empty rooms of 31 × 31 cells, with a door somewhere in each wall.
pub fn rooms(side: usize) -> Plan {
    const PITCH: usize = 32;
    let rng = &mut Rng::with_seed(1);
    let is_wall = |at: usize| at % PITCH == PITCH - 1 && at + 1 < side;
    let mut plan =
        Plan::square(side, |(row, col)| if is_wall(row) || is_wall(col) { WALL } else { FLOOR });
    for wall in (0..side).filter(|&at| is_wall(at)) {
        for first in (0..side).step_by(PITCH) {
            let mut door = || rng.usize(first..side.min(first + PITCH - 1));
            plan.set((wall, door()), FLOOR);
            plan.set((door(), wall), FLOOR);
        }
    }
    plan
}

/// Walls in the far corner, so that a search must try all the rest.
pub fn sealed(mut plan: Plan) -> Plan {
    let (row, col) = (plan.rows - CORNER - 1, plan.cols - CORNER - 1);
    for offset in 0..=CORNER {
        plan.set((row, col + offset), WALL);
        plan.set((row + offset, col), WALL);
    }
    plan
}
