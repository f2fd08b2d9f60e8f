//! The bomb solver against `pathfinding`'s breadth-first search over (cell, timer).

use crate::plan::{FLOOR, PeerGrid, Plan, Query, RESET};
use crate::race::{Lap, race};
use crate::report::{Report, Target};
use crate::subject::Subject;
use crate::terrain::{random_resets, scattered, sealed};

pub fn run(report: &Report) {
    let against_bfs = |name: &str, timer, target, plan: &dyn Fn() -> Plan| {
        report.row(&format!("bomb {name} 1024², timer {timer}"), |row| {
            let subject = Subject::bomb(plan(), timer);
            let grid = PeerGrid::new(&subject.plan);
            let peer = || bfs(&grid, subject.query, timer);
            race(row, target, &[("mazed", &|| subject.lap()), ("pathfinding", &peer)]);
        });
    };
    against_bfs("random", 6, Target::AtLeast(30.0), &|| random_resets(1024));
    against_bfs("random", 50, Target::AtLeast(300.0), &|| random_resets(1024));
    against_bfs("few resets", 8, Target::None, &|| scattered(1024, 15, 7, |_| RESET));
    against_bfs("unsolvable", 6, Target::None, &|| sealed(random_resets(1024)));
}

fn bfs(grid: &PeerGrid, query: Query, timer: u32) -> Lap {
    let (start, exit) = (grid.node(query.start), grid.node(query.goal));
    let successors = |&(node, left): &(u32, u32)| {
        let alive = grid.neighbours(node).filter(move |_| left > 1);
        alive.map(move |next| (next, if grid.at(next) == FLOOR { left - 1 } else { timer }))
    };
    Lap::of(|| {
        pathfinding::prelude::bfs(&(start, timer), successors, |&(node, _)| node == exit)
            .map(|path| path.len() as u64 - 1)
    })
}
