//! Seeded plans of the everyday kinds.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::plan::{FLOOR, Plan, RESET, WALL};

/// This many cells each way are kept free of walls at both ends, so that neither is shut in.
const CLEARING: usize = 4;

/// Percentages of walls and of other things, whose values `thing` draws.
pub fn scattered(side: usize, walls: u32, things: u32, thing: impl Fn(&mut Rng) -> i16) -> Plan {
    let rng = &mut Rng::with_seed(1);
    Plan::square(side, |(row, col)| match rng.u32(..100) {
        roll if roll >= walls + things => FLOOR,
        roll if roll >= walls => thing(rng),
        _ if row.max(col) < CLEARING || row.min(col) >= side - CLEARING => FLOOR,
        _ => WALL,
    })
}

pub fn monsters(side: usize, walls: u32, monsters: u32, strengths: RangeInclusive<i16>) -> Plan {
    scattered(side, walls, monsters, |rng| rng.i16(strengths.clone()))
}

pub fn random_monsters(side: usize) -> Plan {
    monsters(side, 20, 20, 1..=9)
}

pub fn random_resets(side: usize) -> Plan {
    scattered(side, 15, 20, |_| RESET)
}

pub fn random_walls(side: usize) -> Plan {
    scattered(side, 10, 0, |_| FLOOR)
}

/// A maze with one way between any two places, dug depth first. `side` is odd.
pub fn corridors(side: usize) -> Plan {
    let rng = &mut Rng::with_seed(1);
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
    let (row, col) = (plan.rows - CLEARING - 1, plan.cols - CLEARING - 1);
    for offset in 0..=CLEARING {
        plan.set((row, col + offset), WALL);
        plan.set((row + offset, col), WALL);
    }
    plan
}
