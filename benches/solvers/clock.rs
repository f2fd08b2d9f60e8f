//! A stopwatch that stands still while other processes have this thread's core.
//!
//! Left in, that time would flatter the faster contender, whose best lap escapes it.

use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Clock {
    started: Instant,
    waited_before: Duration,
}

impl Clock {
    pub fn start() -> Self {
        Self { started: Instant::now(), waited_before: time_waited_for_a_core() }
    }

    pub fn elapsed(self) -> Duration {
        let waited = time_waited_for_a_core().saturating_sub(self.waited_before);
        self.started.elapsed().saturating_sub(waited)
    }
}

/// Zero where the system does not tell.
fn time_waited_for_a_core() -> Duration {
    let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanos = statistics.split(' ').nth(1).and_then(|field| field.parse().ok());
    Duration::from_nanos(nanos.unwrap_or(0))
}
