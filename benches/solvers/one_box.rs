//! The one-box solver against `pathfinding`'s A* over (player, box), and against the monster solver.

use crate::draw::{MONSTER, ONE_BOX, Pick};
use crate::plan::{PeerGrid, WALL};
use crate::race::{Lap, best_laps, race};
use crate::report::{Report, Row, Target};
use crate::subject::{Rules, Subject};
use crate::terrain::{sealed, walls};

pub fn run(report: &Report) {
    // The peer's time varies a hundredfold with the seed, and mazed's hardly at all.
    report.row("one box random 128², nine seeds together", |row| {
        let draws = (0..).map(|seed| ONE_BOX(128, seed));
        let solvable = draws.filter(|subject| subject.lap().costs[0].is_some());
        race_subjects(row, Target::AtLeast(500.0), &solvable.take(9).collect::<Vec<_>>());
    });
    for (seed, pick) in Pick::BOTH {
        report.row(&format!("one box over monster, random 2048², {seed}"), |row| {
            let (one_box, monster) = (pick.of(ONE_BOX, 2048), Pick::Median.of(MONSTER, 2048));
            let laps = best_laps(&[&|| one_box.lap(), &|| monster.lap()]);
            let (one_box, monster) = (laps[0].millis(), laps[1].millis());
            let times = format!("one box {one_box:.2} ms, monster {monster:.2} ms");
            row.print(one_box / monster, "×", Target::AtMost(10.0), &times);
        });
    }
    report.row("one box unsolvable 32²", |row| {
        race_subjects(row, Target::None, &[Subject::one_box(sealed(walls(32, 10)))]);
    });
}

fn race_subjects(row: Row, target: Target, subjects: &[Subject]) {
    let ours = || subjects.iter().map(Subject::lap).sum();
    let peer = || subjects.iter().map(astar).sum();
    race(row, target, &[("mazed", &ours), ("pathfinding", &peer)]);
}

/// A push costs 1 and a walk nothing. The estimate is the box's distance from the goal.
fn astar(subject: &Subject) -> Lap {
    let grid = &PeerGrid::new(&subject.plan);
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
