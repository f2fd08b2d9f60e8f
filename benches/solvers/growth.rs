//! How the solvers' time and memory grow with the grid.

use std::cell::Cell;
use std::sync::Arc;

use mazed::budget::{Budget, MemoryPool, Supervisor};

use crate::race::best_laps;
use crate::report::{Report, Target};
use crate::subject::{CORRIDORS, RANDOM, Rules, Subject};

/// The second has ten times the cells of the first.
pub const SIDES: [usize; 2] = [648, 2048];
pub const GROWTH: Target = Target::AtMost(15.0);

pub fn run(report: &Report) {
    for (name, make) in RANDOM.into_iter().chain([CORRIDORS]) {
        report.row(&format!("growth {name}, 648² to 2048²"), |row| {
            let [small, large] = SIDES.map(make);
            let laps = best_laps(&[&|| small.lap(), &|| large.lap()]);
            assert!(laps.iter().all(|lap| lap.costs[0].is_some()));
            let (small, large) = (laps[0].millis(), laps[1].millis());
            row.print(large / small, "×", GROWTH, &format!("{small:.2} ms, {large:.2} ms"));
        });
        report.row(&format!("memory {name} 2048²"), |row| {
            let subject = make(2048);
            let bytes = peak_bytes_a_cell(&subject);
            row.print(bytes, "B/cell", memory_target(&subject), "reserved, with the tiles");
        });
    }
}

pub fn memory_target(subject: &Subject) -> Target {
    Target::AtMost(if matches!(subject.rules, Rules::Monster) { 16.0 } else { 48.0 })
}

/// The most that the tiles and the search had reserved at once.
#[expect(clippy::cast_precision_loss, reason = "far below 2⁵²")]
pub fn peak_bytes_a_cell(subject: &Subject) -> f64 {
    let gauge = Gauge { pool: MemoryPool::new(usize::MAX), peak: 0.into() };
    let budget = Budget::new(gauge.pool.account(), &gauge);
    subject.prepare(&budget)(&budget).unwrap();
    gauge.peak.get() as f64 / subject.cells()
}

/// Reads the pool whenever the search looks at its limits.
struct Gauge {
    pool: Arc<MemoryPool>,
    peak: Cell<usize>,
}

impl Supervisor for Gauge {
    fn may_continue(&self) -> bool {
        self.peak.update(|peak| peak.max(self.pool.used()));
        true
    }
}
