//! The inputs on which each solver is slowest.

use std::time::{Duration, Instant};

use mazed::budget::Budget;
use mazed::puzzle::Outcome;
use mazed::puzzle::sokoban::Objective;

use crate::clock::Clock;
use crate::plan::{FLOOR, Plan, Query, RESET, WALL};
use crate::report::{Report, Target};
use crate::subject::{Family, Rules, Subject};
use crate::terrain::{self, monsters, scattered, sealed};

const TIME_LIMIT: Duration = Duration::from_secs(5);

pub const FAMILIES: [Family; 16] = [
    ("monster strengths 1 to 9999", |side| Subject::monster(monsters(side, 0, 100, 1..=9999))),
    ("monster strengths 1 and 9999", |side| {
        Subject::monster(scattered(side, 0, 100, |rng| if rng.bool() { 1 } else { 9999 }))
    }),
    ("monster few, unsolvable", |side| Subject::monster(sealed(monsters(side, 25, 5, 1..=9999)))),
    ("monster one winding corridor", |side| Subject::monster(winding(side))),
    ("bomb scattered resets", |side| scattered_resets(side, 40)),
    ("bomb rare resets", |side| scattered_resets(side, side / 6)),
    ("bomb slanted resets", slanted_resets),
    ("bomb slanted resets, late detour", slanted_resets_then_detour),
    ("bomb unsolvable", |side| Subject::bomb(sealed(terrain::random_resets(side)), 50)),
    ("one box unsolvable", |side| Subject::one_box(sealed(terrain::random_walls(side)))),
    ("one box dense walls", |side| Subject::one_box(scattered(side, 24, 0, |_| FLOOR))),
    ("one box spiral", spiral),
    ("one box staircase", staircase),
    ("one box random, pushes then moves", |side| {
        Subject::one_box(terrain::random_walls(side)).aiming_at(Objective::PushesThenMoves)
    }),
    ("one box random, moves", |side| {
        Subject::one_box(terrain::random_walls(side)).aiming_at(Objective::Moves)
    }),
    ("one box staircase, moves", |side| staircase(side).aiming_at(Objective::Moves)),
];

/// A cliff shows as a time for each cell that rises with the size.
pub fn run(report: &Report) {
    for (name, make) in FAMILIES {
        for side in [512, 2048] {
            report.row(&format!("worst {name} {side}²"), |row| {
                let subject = make(side);
                let solve = subject.prepare(&Budget::unlimited());
                let budget = Budget::unlimited().until(Instant::now() + TIME_LIMIT);
                let clock = Clock::start();
                let (outcome, time) = (solve(&budget), clock.elapsed());
                let verdict = match outcome {
                    Ok(Outcome::Solved { route, .. }) => {
                        format!("cost {}, {} moves", route.cost, route.moves.len())
                    }
                    Ok(Outcome::Unsolvable(obstacle)) => format!("{obstacle:?}"),
                    Ok(Outcome::GaveUp { .. }) | Err(_) => "gave up".to_owned(),
                };
                let nanos = time.as_secs_f64() * 1e9 / subject.cells();
                row.print(nanos, "ns/cell", Target::None, &format!("{time:.0?}, {verdict}"));
            });
        }
    }
}

/// Down one column and up the next, so that every step is to another cache line.
fn winding(side: usize) -> Plan {
    Plan::square(side, |(row, col)| {
        let gap = if col % 4 == 1 { side - 1 } else { 0 };
        if col % 2 == 1 && row != gap && col + 1 < side { WALL } else { FLOOR }
    })
}

/// Only just enough resets for the timer, so that the route has to stray far.
fn scattered_resets(side: usize, timer: usize) -> Subject {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut plan = scattered(side, 15, 0, |_| FLOOR);
    for _ in 0..3 * side * side / (timer * timer) {
        plan.set((rng.usize(..side), rng.usize(..side)), RESET);
    }
    for near in [timer / 3, side - 1 - timer / 3] {
        plan.set((near, near), RESET);
    }
    Subject::bomb(plan, timer as u32)
}

/// Each reset is reached later than the one before, and leaves more time for the cells beyond.
fn slanted_resets(side: usize) -> Subject {
    let on_line = |(row, col): (usize, usize)| col == side / 4 - row / 4;
    let plan = Plan::square(side, |place| if on_line(place) { RESET } else { FLOOR });
    let query = Query { start: (0, 0), goal: (0, side - 1) };
    Subject { query, ..Subject::bomb(sealed(plan), side as u32 * 3 / 4) }
}

/// The same, but the exit is in a tunnel that needs a reset from the far end of a blind alley.
fn slanted_resets_then_detour(side: usize) -> Subject {
    let timer = 4 * side;
    let room = side - 16;
    let mut plan = Plan::square(side, |(row, col)| match row {
        _ if row >= room => WALL,
        _ if col < side / 2 && row == side / 2 - col / 2 => RESET,
        _ => FLOOR,
    });
    let mut tunnel = vec![(room, side - 1)];
    for lane in 0..7 {
        let row = room + 1 + 2 * lane;
        let cols: Vec<_> =
            if lane % 2 == 0 { (0..side).rev().collect() } else { (0..side).collect() };
        tunnel.extend(cols.iter().map(|&col| (row, col)));
        tunnel.push((row + 1, cols[side - 1]));
    }
    tunnel.truncate(timer - 2);
    for &place in &tunnel {
        plan.set(place, FLOOR);
    }
    plan.set((room - 1, 0), RESET);
    let goal = tunnel[timer - side - 4];
    Subject { query: Query { start: (side / 2, 0), goal }, ..Subject::bomb(plan, timer as u32) }
}

/// The box goes inward along a spiral, and at each corner the player goes the long way round.
fn spiral(side: usize) -> Subject {
    let mut plan = Plan::square(side, |_| WALL);
    let (mut place, mut length) = ((2_usize, 2_usize), side - 5);
    let step = |(row, col): (usize, usize), way: usize, by: isize| {
        let (down, right) = [(0, 1), (1, 0), (0, -1), (-1, 0)][way % 4];
        (row.wrapping_add_signed(down * by), col.wrapping_add_signed(right * by))
    };
    plan.set((2, 1), FLOOR);
    plan.set(place, FLOOR);
    for way in (0..).take((side - 16) / 3) {
        for _ in 0..length {
            place = step(place, way, 1);
            plan.set(place, FLOOR);
        }
        let behind = step(place, way + 3, 1);
        plan.set(behind, FLOOR);
        plan.set(step(behind, way, -1), FLOOR);
        length -= 3;
    }
    let rules = Rules::OneBox { box_at: (2, 2), objective: Objective::Pushes };
    Subject { plan, query: Query { start: (2, 1), goal: place }, rules }
}

/// The box goes down a staircase, and at each turn the player goes out along a passage, across
/// an open hall, and back along the next passage.
fn staircase(side: usize) -> Subject {
    let (low, high) = (side / 4, side * 3 / 4);
    let mut plan =
        Plan::square(side, |(row, col)| if row < low || col < low { FLOOR } else { WALL });
    let mut corner = low + 2;
    while corner + 2 < high {
        for col in 0..=corner + 2 {
            plan.set((corner, col), FLOOR);
        }
        for row in 0..=corner + 2 {
            plan.set((row, corner + 2), FLOOR);
        }
        corner += 2;
    }
    let rules = Rules::OneBox { box_at: (low + 2, low + 2), objective: Objective::Pushes };
    Subject { plan, query: Query { start: (0, 0), goal: (corner, corner) }, rules }
}
