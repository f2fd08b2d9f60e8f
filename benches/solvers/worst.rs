//! The inputs on which each solver is slowest.

use std::time::{Duration, Instant};

use mazed::puzzle::Outcome;
use mazed::puzzle::sokoban::Objective;

use crate::clock::Clock;
use crate::growth::Gauge;
use crate::plan::RESET;
use crate::report::{Report, Target};
use crate::subject::Subject;
use crate::terrain::{monsters, resets, scattered, sealed, walls};
use crate::traps::{self, column, many_goals};

const TIME_LIMIT: Duration = Duration::from_secs(5);

/// A name, and how to make the subject at a given side.
type Family = (&'static str, fn(usize) -> Subject);

pub const FAMILIES: &[Family] = &[
    ("monster strengths 1 to 9999", |side| Subject::monster(monsters(side, 0, 100, 1..=9999))),
    ("monster strengths 1 and 9999", |side| {
        Subject::monster(scattered(side, 0, 100, |rng| if rng.bool() { 1 } else { 9999 }))
    }),
    ("monster open, unsolvable", |side| Subject::monster(sealed(walls(side, 0)))),
    ("monster winding corridor", traps::winding),
    ("monster one column of 9999", |side| Subject::monster(column(side, 9999))),
    ("monster many goals", |side| Subject::monster(many_goals(&monsters(side, 20, 20, 1..=9)))),
    ("bomb one column", |side| Subject::bomb(column(side, RESET), 6)),
    ("bomb many exits", |side| Subject::bomb(many_goals(&resets(side, 20)), 6)),
    ("bomb scattered resets", |side| traps::scattered_resets(side, 40)),
    ("bomb rare resets", |side| traps::scattered_resets(side, side / 6)),
    ("bomb slanted resets", traps::slanted_resets),
    ("bomb slanted resets, then a detour", traps::slanted_resets_then_detour),
    ("bomb two slanted lines", traps::two_slants),
    ("bomb unsolvable", |side| Subject::bomb(sealed(resets(side, 20)), 50)),
    ("one box unsolvable", |side| Subject::one_box(sealed(walls(side, 10)))),
    ("one box one column", traps::shaft),
    ("one box many goals", |side| Subject::one_box(many_goals(&walls(side, 10)))),
    ("one box dense walls", |side| Subject::one_box(walls(side, 24))),
    ("one box spiral", traps::spiral),
    ("one box staircase", traps::staircase),
    ("one box random, pushes then moves", |side| {
        Subject::one_box(walls(side, 10)).aiming_at(Objective::PushesThenMoves)
    }),
    ("one box random, moves", |side| Subject::one_box(walls(side, 10)).aiming_at(Objective::Moves)),
    ("one box spiral, moves", |side| traps::spiral(side).aiming_at(Objective::Moves)),
    ("one box staircase, moves", |side| traps::staircase(side).aiming_at(Objective::Moves)),
];

/// A cliff shows as a time for each cell that rises with the size.
pub fn run(report: &Report) {
    for (name, make) in FAMILIES {
        for side in [512, 2048] {
            report.row(&format!("worst {name} {side}²"), |row| {
                let subject = make(side);
                let gauge = Gauge::new();
                let solve = subject.prepare(&gauge.budget());
                let budget = gauge.budget().until(Instant::now() + TIME_LIMIT);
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
                let bytes = gauge.peak() / subject.cells();
                let detail = format!("{} ms, {bytes:.0} B/cell, {verdict}", time.as_millis());
                row.print(nanos, "ns/cell", Target::None, &detail);
            });
        }
    }
}
