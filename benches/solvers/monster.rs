//! The monster solver against `pathfinding`'s A* and pyastar2d.

use std::cell::RefCell;
use std::path::PathBuf;

use crate::plan::{PeerGrid, Plan, Query};
use crate::race::{Contender, Lap, race};
use crate::report::{Report, Row, Target};
use crate::subject::Subject;
use crate::terrain::{corridors, monsters, random_monsters, rooms, scattered, sealed};
use crate::{maps, pyastar};

pub fn run(report: &Report) {
    if !*pyastar::IS_INSTALLED {
        report.row("monster peer pyastar2d", |row| row.skip(pyastar::MISSING));
    }
    let against_both = |name: &str, target, plan: &dyn Fn() -> Plan| {
        report.row(&format!("monster {name}"), |row| race_plan(row, target, plan(), true));
    };
    against_both("random 1024²", Target::AtLeast(12.0), &|| random_monsters(1024));
    against_both("random 2048²", Target::AtLeast(12.0), &|| random_monsters(2048));
    report.row("monster corridors 1023²", |row| {
        race_plan(row, Target::AtLeast(4.0), corridors(1023), false);
    });
    against_both("open floor 1024²", Target::None, &|| monsters(1024, 0, 0, 1..=9));
    against_both("rooms 1024²", Target::None, &|| rooms(1024));
    against_both("few monsters 1024²", Target::None, &|| monsters(1024, 20, 5, 1..=9));
    against_both("all monsters 1024²", Target::None, &|| monsters(1024, 0, 100, 1..=9));
    against_both("strengths 1 to 9999 1024²", Target::None, &|| monsters(1024, 20, 40, 1..=9999));
    against_both("strengths 1 and 9999 1024²", Target::None, &|| {
        scattered(1024, 0, 100, |rng| if rng.bool() { 1 } else { 9999 })
    });
    against_both("unsolvable random 1024²", Target::None, &|| sealed(random_monsters(1024)));
    against_both("unsolvable rooms 1024²", Target::None, &|| sealed(rooms(1024)));

    let paths = maps::paths();
    report.row("monster maps, all queries", |row| match &paths {
        Some(paths) => race_maps(row, Target::AtLeast(6.0), paths),
        None => row.skip(&format!("name a folder of Moving AI maps in {}", maps::FOLDER_VARIABLE)),
    });
    for path in paths.into_iter().flatten() {
        let name = format!("monster map {}", path.file_stem().unwrap().display());
        report.row(&name, |row| race_maps(row, Target::None, &[path]));
    }
}

fn race_plan(row: Row, target: Target, plan: Plan, with_pyastar: bool) {
    let (grid, subject) = (PeerGrid::new(&plan), Subject::monster(plan));
    let contenders: [Contender; 3] = [
        ("mazed", &|| subject.lap()),
        ("pathfinding", &|| astar(&grid, subject.query)),
        ("pyastar2d", &|| pyastar::lap(&subject.plan)),
    ];
    race(row, target, &contenders[..if with_pyastar && *pyastar::IS_INSTALLED { 3 } else { 2 }]);
}

/// mazed starts from the bare tiles for each query, as it does for each request.
fn race_maps(row: Row, target: Target, paths: &[PathBuf]) {
    let prepare = |(plan, queries): (Plan, Vec<Query>)| {
        (PeerGrid::new(&plan), RefCell::new(Subject::monster(plan)), queries)
    };
    let maps: Vec<_> = paths.iter().map(|path| prepare(maps::read(path))).collect();
    let every_query = |solve: &dyn Fn(&PeerGrid, &Subject) -> Lap| {
        let laps = maps.iter().flat_map(|(grid, subject, queries)| {
            queries.iter().map(move |&query| {
                subject.borrow_mut().query = query;
                solve(grid, &subject.borrow())
            })
        });
        laps.sum()
    };
    let ours = || every_query(&|_, subject| subject.lap());
    let peer = || every_query(&|grid, subject| astar(grid, subject.query));
    race(row, target, &[("mazed", &ours), ("pathfinding", &peer)]);
}

fn astar(grid: &PeerGrid, query: Query) -> Lap {
    let (start, goal) = (grid.node(query.start), grid.node(query.goal));
    let estimate = grid.distance_to(query.goal);
    let priced = |next: u32| (next, 1 + u32::from(grid.at(next).cast_unsigned()));
    let successors = |&node: &u32| grid.neighbours(node).map(priced);
    Lap::of(|| {
        pathfinding::prelude::astar(&start, successors, |&at| estimate(at), |&at| at == goal)
            .map(|(_, cost)| cost.into())
    })
}
