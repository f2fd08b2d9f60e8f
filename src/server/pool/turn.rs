//! One job's time on a thread, and the rules that end it.

use std::cell::Cell;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::queues::{Lane, Queues};
use crate::budget::{Stop, Supervisor};

/// A job that takes longer is a long one. No more work than this is lost when it starts again.
const TRIAL: Duration = Duration::from_millis(25);
/// All that a fresh job gets while others wait, so that a flood of hard mazes delays easy ones
/// by this much each, and not by a whole trial.
const GLANCE: Duration = Duration::from_micros(250);

pub struct Turn<'a> {
    queues: &'a Queues,
    abandoned: &'a AtomicBool,
    began: Instant,
    lane: Cell<Lane>,
    bumped_to: Cell<Option<Lane>>,
}

impl<'a> Turn<'a> {
    /// Ends the trial, before work that cannot be interrupted in time.
    pub fn go_long(&self) -> Result<(), Stop> {
        if matches!(self.lane(), Lane::Fresh | Lane::Retry) {
            if !self.queues.promote(self.lane()) {
                self.bumped_to.set(Some(Lane::Long));
                return Err(Stop::Interrupted);
            }
            self.lane.set(Lane::Long);
        }
        Ok(())
    }

    /// Whether work that can pause without loss should do so, and queue again.
    pub fn should_step_aside(&self) -> bool {
        self.began.elapsed() > TRIAL && self.queues.long_jobs_lack_a_slot()
    }

    pub(super) fn new(queues: &'a Queues, lane: Lane, abandoned: &'a AtomicBool) -> Self {
        Self { queues, abandoned, began: Instant::now(), lane: lane.into(), bumped_to: None.into() }
    }

    pub(super) fn lane(&self) -> Lane {
        self.lane.get()
    }

    pub(super) fn bumped_to(&self) -> Option<Lane> {
        self.bumped_to.get()
    }
}

impl Supervisor for Turn<'_> {
    fn may_continue(&self) -> bool {
        if self.abandoned.load(Relaxed) || self.bumped_to().is_some() {
            return false;
        }
        let bumped_to = match self.lane() {
            Lane::Fresh | Lane::Retry if self.began.elapsed() > TRIAL => {
                return self.go_long().is_ok();
            }
            Lane::Fresh if self.began.elapsed() > GLANCE => {
                self.queues.fresh_jobs_lack_a_thread().then_some(Lane::Retry)
            }
            Lane::Spare => self.queues.long_jobs_lack_a_slot().then_some(Lane::Spare),
            Lane::Fresh | Lane::Retry | Lane::Long | Lane::Resumed => None,
        };
        self.bumped_to.set(bumped_to);
        bumped_to.is_none()
    }
}
