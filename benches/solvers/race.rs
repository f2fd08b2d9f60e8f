//! Timing that holds on a busy machine: contenders take turns, and each keeps its best lap.

use std::time::{Duration, Instant};

use crate::clock::Clock;
use crate::report::{Row, Target};

const MAX_ROUNDS: usize = 7;
/// No new round starts after this long.
const RACE_TIME: Duration = Duration::from_secs(3);
/// Within a round, a fast contender runs again until it has had this long.
const TURN_TIME: Duration = Duration::from_millis(60);

/// One run over some queries.
#[derive(Default)]
pub struct Lap {
    pub time: Duration,
    /// `None` for a query with no route.
    pub costs: Vec<Option<u64>>,
}

pub type Contender<'a> = (&'a str, &'a dyn Fn() -> Lap);

impl Lap {
    pub fn of(solve: impl FnOnce() -> Option<u64>) -> Self {
        let clock = Clock::start();
        let cost = solve();
        Self { time: clock.elapsed(), costs: vec![cost] }
    }

    pub fn millis(&self) -> f64 {
        self.time.as_secs_f64() * 1e3
    }
}

impl std::iter::Sum for Lap {
    fn sum<I: Iterator<Item = Self>>(laps: I) -> Self {
        laps.fold(Self::default(), |mut total, lap| {
            total.time += lap.time;
            total.costs.extend(lap.costs);
            total
        })
    }
}

/// Prints how many times faster the first contender is than the fastest of the others.
pub fn race(row: Row, target: Target, contenders: &[Contender]) {
    let laps = best_laps(&contenders.iter().map(|&(_, run)| run).collect::<Vec<_>>());
    let mut times = Vec::new();
    for ((name, _), lap) in contenders.iter().zip(&laps) {
        assert_eq!(lap.costs, laps[0].costs, "{name} disagrees with {}", contenders[0].0);
        times.push(format!("{name} {:.2} ms", lap.millis()));
    }
    let fastest_peer = laps[1..].iter().map(Lap::millis).fold(f64::INFINITY, f64::min);
    row.print(fastest_peer / laps[0].millis(), "×", target, &times.join(", "));
}

pub fn best_laps(runs: &[&dyn Fn() -> Lap]) -> Vec<Lap> {
    let race = Instant::now();
    let mut best: Vec<_> =
        runs.iter().map(|_| Lap { time: Duration::MAX, ..Lap::default() }).collect();
    for _ in (0..MAX_ROUNDS).take_while(|_| race.elapsed() < RACE_TIME) {
        for (run, best) in runs.iter().zip(&mut best) {
            let turn = Instant::now();
            while best.costs.is_empty() || turn.elapsed() < TURN_TIME {
                let lap = run();
                if lap.time < best.time {
                    *best = lap;
                }
            }
        }
    }
    best
}
