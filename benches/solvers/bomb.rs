//! The bomb solver against `pathfinding`'s breadth-first search over (cell, timer).

use crate::draw::{BOMB, Make, Pick};
use crate::plan::{FLOOR, PeerGrid};
use crate::race::{Lap, race};
use crate::report::{Report, Target};
use crate::subject::{Rules, Subject};
use crate::terrain::{random_resets, resets, sealed};

const LONG_TIMER: Make = |side, seed| Subject::bomb(random_resets(side, seed, 20), 50);
const FEW_RESETS: Make = |side, seed| Subject::bomb(random_resets(side, seed, 4), 10);

pub fn run(report: &Report) {
    let against_bfs = |name: &str, target, subject: &dyn Fn() -> Subject| {
        report.row(&format!("bomb {name}"), |row| {
            let subject = subject();
            let grid = PeerGrid::new(&subject.plan);
            let peer = || bfs(&grid, &subject);
            race(row, target, &[("mazed", &|| subject.lap()), ("pathfinding", &peer)]);
        });
    };
    for (seed, pick) in Pick::BOTH {
        for (timer, make, ratio) in [(6, BOMB, 30.0), (50, LONG_TIMER, 300.0)] {
            let name = format!("random 1024², timer {timer}, {seed}");
            against_bfs(&name, Target::AtLeast(ratio), &|| pick.of(make, 1024));
        }
    }
    against_bfs("few resets 1024², timer 10", Target::None, &|| Pick::Median.of(FEW_RESETS, 1024));
    against_bfs("unsolvable 1024², timer 6", Target::None, &|| {
        Subject::bomb(sealed(resets(1024, 20)), 6)
    });
}

fn bfs(grid: &PeerGrid, subject: &Subject) -> Lap {
    let Rules::Bomb { timer } = subject.rules else { unreachable!("a bomb subject") };
    let (start, exit) = (grid.node(subject.query.start), grid.node(subject.query.goal));
    let successors = |&(node, left): &(u32, u32)| {
        let alive = grid.neighbours(node).filter(move |_| left > 1);
        alive.map(move |next| (next, if grid.at(next) == FLOOR { left - 1 } else { timer }))
    };
    Lap::of(|| {
        pathfinding::prelude::bfs(&(start, timer), successors, |&(node, _)| node == exit)
            .map(|path| path.len() as u64 - 1)
    })
}
