//! Mazes built against a solver's method.

use mazed::puzzle::sokoban::Objective;

use crate::plan::{FLOOR, Place, Plan, Query, RESET, SPARE_GOAL, WALL};
use crate::subject::{Rules, Subject};
use crate::terrain::walls;

/// Fills the far half with goals, which leaves A* no direction to prefer.
pub fn many_goals(plan: &Plan) -> Plan {
    let side = plan.rows;
    Plan::square(
        side,
        |(row, col)| if row + col >= side { SPARE_GOAL } else { plan.at((row, col)) },
    )
}

/// As many cells as a square has, in one column.
pub fn column(side: usize, value: i16) -> Plan {
    Plan { rows: side * side, cols: 1, cells: vec![value; side * side] }
}

/// The box goes down the whole of one column.
pub fn shaft(side: usize) -> Subject {
    let rules = Rules::OneBox { box_at: (1, 0), objective: Objective::Pushes };
    Subject { rules, ..Subject::monster(column(side, FLOOR)) }
}

/// Down one column and up the next: one cell at a time, each in another cache line.
pub fn winding(side: usize) -> Subject {
    Subject::monster(Plan::square(side, |(row, col)| {
        let gap = if col % 4 == 1 { side - 1 } else { 0 };
        if col % 2 == 1 && row != gap && col + 1 < side { WALL } else { FLOOR }
    }))
}

/// Only just enough resets for the timer, so that the route has to stray far.
pub fn scattered_resets(side: usize, timer: usize) -> Subject {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut plan = walls(side, 15);
    for _ in 0..4 * side * side / (timer * timer) {
        plan.set((rng.usize(..side), rng.usize(..side)), RESET);
    }
    for near in (1..8).map(|third| third * timer / 3).flat_map(|at| [at, side - 1 - at]) {
        plan.set((near, near), RESET);
    }
    Subject::bomb(plan, timer as u32)
}

/// Each reset of a slanted line is reached later than the one before, and leaves more time for
/// all the cells beyond. The exit is behind a long wall, and too far to reach without a reset.
pub fn slanted_resets(side: usize) -> Subject {
    let plan = Plan::square(side, |(row, col)| match row {
        _ if row == side - 2 && col > side / 2 => WALL,
        _ if is_on_slant((row, col), side) => RESET,
        _ => FLOOR,
    });
    let query = Query { start: (side / 2, 0), goal: (side - 1, side - 1) };
    Subject { query, ..Subject::bomb(plan, side as u32 * 7 / 5) }
}

/// The same line, but the exit is at the end of a tunnel, and in range only of a reset that is
/// farther out of the way than any of the line.
pub fn slanted_resets_then_detour(side: usize) -> Subject {
    let hall = side - 2;
    let mut plan = Plan::square(side, |(row, col)| match row {
        _ if row == hall && col < side - 1 => WALL,
        _ if is_on_slant((row, col), side) => RESET,
        _ => FLOOR,
    });
    plan.set((0, side - 1), RESET);
    let query = Query { start: (side / 2, 0), goal: (side - 1, 0) };
    Subject { query, ..Subject::bomb(plan, 2 * side as u32) }
}

/// A second line, each of whose resets is in range only from further along the first, and an exit
/// that is in range only from the far end of the second. The relay learns one reset with each pass.
pub fn two_slants(side: usize) -> Subject {
    let mut subject = slanted_resets_then_detour(side);
    subject.plan.set((0, side - 1), FLOOR);
    for number in 0..side / 7 {
        subject.plan.set((side / 2 + 3 * number, side - 1 - 2 * number), RESET);
    }
    subject.query.goal = (side - 1, side * 3 / 8);
    Subject { rules: Rules::Bomb { timer: side as u32 }, ..subject }
}

fn is_on_slant((row, col): Place, side: usize) -> bool {
    col < side / 2 && row == side / 2 - col / 2
}

/// The box goes inward along a spiral. At each corner the player has to walk back down the lane,
/// up the next lane out, and in through a hole behind the box.
pub fn spiral(side: usize) -> Subject {
    let on_rim = |at: usize| at == 0 || at == side - 1;
    let mut plan =
        Plan::square(side, |(row, col)| if on_rim(row) || on_rim(col) { FLOOR } else { WALL });
    let step = |(row, col): Place, way: usize| {
        let (down, right) = [(0, 1), (1, 0), (0, -1), (-1, 0)][way % 4];
        (row.wrapping_add_signed(down), col.wrapping_add_signed(right))
    };
    let mut place = (2, 0);
    let lengths = (8..side - 4).rev().step_by(2).flat_map(|length| [length, length]);
    for (way, length) in std::iter::once(side - 3).chain(lengths).enumerate() {
        for _ in 0..length {
            place = step(place, way);
            plan.set(place, FLOOR);
        }
        plan.set(step(place, way + 3), FLOOR);
    }
    let rules = Rules::OneBox { box_at: (2, 2), objective: Objective::Pushes };
    Subject { plan, query: Query { start: (0, 0), goal: place }, rules }
}

/// The box goes down a staircase. At each turn the player goes out along a passage, across an
/// open hall, and back along another passage, and the search for that walk floods the hall.
pub fn staircase(side: usize) -> Subject {
    let (low, high) = (side / 4, side * 3 / 4);
    let mut plan = Plan::square(side, |(row, col)| if row.min(col) < low { FLOOR } else { WALL });
    let mut corner = low + 2;
    while corner + 2 < high {
        for along in 0..=corner + 2 {
            plan.set((corner, along), FLOOR);
            plan.set((along, corner + 2), FLOOR);
        }
        corner += 2;
    }
    let rules = Rules::OneBox { box_at: (low + 2, low + 2), objective: Objective::Pushes };
    Subject { plan, query: Query { start: (0, 0), goal: (corner, corner) }, rules }
}
