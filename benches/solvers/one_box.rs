//! The one-box solver against `pathfinding`'s A* over (player, box), and against the monster solver.

use crate::plan::{PeerGrid, Plan, WALL};
use crate::race::{Lap, best_laps, race};
use crate::report::{Report, Target};
use crate::subject::{Rules, Subject};
use crate::terrain::{random_monsters, random_walls, sealed};

pub fn run(report: &Report) {
    let against_astar = |name: &str, target, plan: &dyn Fn() -> Plan| {
        report.row(&format!("one box {name}"), |row| {
            let subject = Subject::one_box(plan());
            let grid = PeerGrid::new(&subject.plan);
            let peer = || astar(&grid, &subject);
            race(row, target, &[("mazed", &|| subject.lap()), ("pathfinding", &peer)]);
        });
    };
    against_astar("random 128²", Target::AtLeast(500.0), &|| random_walls(128));
    against_astar("unsolvable 32²", Target::None, &|| sealed(random_walls(32)));

    report.row("one box random 2048², over the monster solver", |row| {
        let one_box = Subject::one_box(random_walls(2048));
        let monster = Subject::monster(random_monsters(2048));
        let laps = best_laps(&[&|| one_box.lap(), &|| monster.lap()]);
        assert!(laps.iter().all(|lap| lap.costs[0].is_some()));
        let (one_box, monster) = (laps[0].millis(), laps[1].millis());
        let times = format!("one box {one_box:.2} ms, monster {monster:.2} ms");
        row.print(one_box / monster, "×", Target::AtMost(10.0), &times);
    });
}

/// A push costs 1 and a walk nothing. The estimate is the box's distance from the goal.
fn astar(grid: &PeerGrid, subject: &Subject) -> Lap {
    let Rules::OneBox { box_at, .. } = subject.rules else { unreachable!("a one-box subject") };
    let start = (grid.node(subject.query.start), grid.node(box_at));
    let (goal, estimate) = (grid.node(subject.query.goal), grid.distance_to(subject.query.goal));
    let successors = |&(player, box_at): &(u32, u32)| {
        grid.neighbours(player).filter_map(move |next| {
            if next != box_at {
                return Some(((next, box_at), 0));
            }
            let beyond = 2 * box_at - player;
            (grid.at(beyond) != WALL).then_some(((next, beyond), 1))
        })
    };
    Lap::of(|| {
        pathfinding::prelude::astar(&start, successors, |at| estimate(at.1), |at| at.1 == goal)
            .map(|(_, pushes)| pushes.into())
    })
}
