//! The threads that parse, solve and write, and the order in which work gets one.
//!
//! How hard a maze is cannot be told from its size, so every job is first taken to be short. One
//! that outlasts its trial needs one of the `workers` long slots. It keeps its thread if a slot is
//! free; otherwise it is interrupted, and starts again once its turn comes. There are more threads
//! than slots, so short jobs never wait for long ones.

mod queues;
mod turn;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

pub use queues::{Lane, Load};
use queues::{Queues, Task};
use tokio::sync::oneshot;
pub use turn::Turn;

use crate::api::ApiError;

#[derive(Clone)]
pub struct Pool {
    queues: Arc<Queues>,
}

/// How one turn on a thread ended.
pub enum Attempt<T> {
    Done(T),
    /// The job was interrupted, and may start again in this lane.
    Bumped(Lane),
    /// No thread came in time.
    Expired,
}

impl Pool {
    /// The threads last as long as the process.
    pub fn start(workers: usize, max_queue: usize) -> std::io::Result<Self> {
        let queues = Arc::new(Queues::new(workers, max_queue));
        for thread in 0..queues.threads() {
            let queues = Arc::clone(&queues);
            std::thread::Builder::new()
                .name("solver".into())
                .spawn(move || queues.serve(thread))?;
        }
        Ok(Self { queues })
    }

    pub fn load(&self) -> Load {
        self.queues.load()
    }

    /// Runs `job` to its end, more than once if it is interrupted. `expiry` says how long it is
    /// worth waiting for a long slot. Dropping the future stops the job.
    pub async fn run<T: Send + 'static>(
        &self,
        mut lane: Lane,
        expiry: impl Fn() -> Option<Instant>,
        job: impl Fn(&Turn) -> Result<T, ApiError> + Clone + Send + 'static,
    ) -> Result<T, ApiError> {
        loop {
            let expiry = if lane == Lane::Fresh { None } else { expiry() };
            match self.attempt(lane, expiry, job.clone()).await? {
                Attempt::Done(value) => return Ok(value),
                Attempt::Bumped(next) => lane = next,
                Attempt::Expired => {
                    return Err(ApiError::overloaded("The time ran out before a worker was free."));
                }
            }
        }
    }

    /// Gives `job` one turn.
    pub async fn attempt<T: Send + 'static>(
        &self,
        lane: Lane,
        expiry: Option<Instant>,
        job: impl FnOnce(&Turn) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<Attempt<T>, ApiError> {
        let (sender, mut receiver) = oneshot::channel();
        let run = Box::new(move |turn: &Turn| {
            let attempt = match (catch_unwind(AssertUnwindSafe(|| job(turn))), turn.bumped_to()) {
                (Ok(Err(_)), Some(lane)) => Ok(Attempt::Bumped(lane)),
                (Ok(result), _) => result.map(Attempt::Done),
                (Err(_panic), _) => Err(ApiError::internal()),
            };
            drop(sender.send(attempt));
        });
        let abandoned = Arc::new(AtomicBool::new(false));
        let stale_at = expiry.map(halfway_to);
        if !self.queues.push(lane, Task { run, abandoned: Arc::clone(&abandoned), stale_at }) {
            return Err(ApiError::overloaded("Every worker is busy, and the queue is full."));
        }

        let mut ticket = Ticket { queues: &self.queues, abandoned, is_settled: false };
        let ending = match expiry {
            None => receiver.await,
            Some(expiry) => match tokio::time::timeout_at(expiry.into(), &mut receiver).await {
                Ok(ending) => ending,
                Err(_) if ticket.withdraw() => Ok(Ok(Attempt::Expired)),
                // It is running, and watches its own deadline.
                Err(_) => receiver.await,
            },
        };
        ticket.is_settled = true;
        ending.unwrap_or_else(|_| Err(ApiError::internal()))
    }
}

fn halfway_to(end: Instant) -> Instant {
    let now = Instant::now();
    now + end.saturating_duration_since(now) / 2
}

/// Stops a task whose result nobody awaits any more.
struct Ticket<'a> {
    queues: &'a Queues,
    abandoned: Arc<AtomicBool>,
    is_settled: bool,
}

impl Ticket<'_> {
    /// Returns whether the task was still waiting.
    fn withdraw(&self) -> bool {
        self.queues.remove(&self.abandoned).is_some()
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        if !self.is_settled {
            self.abandoned.store(true, Relaxed);
            self.withdraw();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::Code;

    /// No request is known to cause a panic, so this cannot be shown from outside.
    #[tokio::test]
    async fn a_panic_costs_one_error_and_no_worker() {
        let pool = Pool::start(1, 1).unwrap();
        for lane in [Lane::Fresh, Lane::Long].repeat(5) {
            let job = |_: &Turn| -> Result<(), ApiError> { panic!("a bug in a solver") };
            assert_eq!(pool.run(lane, || None, job).await.unwrap_err().code(), Code::Internal);
            assert_eq!(pool.run(lane, || None, |_| Ok(7)).await.unwrap(), 7);
        }
    }
}
