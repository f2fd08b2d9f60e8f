//! Who waits for a thread, and who gets the next one.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use parking_lot::{Condvar, Mutex, MutexGuard};

use super::Turn;

/// For each thread kept for short jobs, how many may wait for a second trial.
const RETRIES_PER_THREAD: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    /// Not tried yet. A connection has one such job at most, so the lane needs no bound.
    Fresh,
    /// Its trial was cut short for fresh jobs, and it is owed a whole one.
    Retry,
    /// Needs a long slot.
    Long,
    /// May use a long slot for as long as nobody else wants it.
    Spare,
    /// Joins `Long` even when that is full: it was admitted before, and only stepped aside.
    Resumed,
}

#[derive(Debug, Clone, Copy)]
pub struct Load {
    pub workers: usize,
    pub busy: usize,
    pub queued: usize,
}

pub(super) struct Task {
    pub run: Box<dyn FnOnce(&Turn) + Send>,
    /// Also identifies the task.
    pub abandoned: Arc<AtomicBool>,
    /// When it will have spent half of its time waiting.
    pub stale_at: Option<Instant>,
}

pub(super) struct Queues {
    state: Mutex<State>,
    /// One for each thread. These never wake it by themselves.
    alarms: Box<[Condvar]>,
    workers: usize,
    max_queue: usize,
}

#[derive(Default)]
struct State {
    fresh: VecDeque<Task>,
    retry: VecDeque<Task>,
    long: VecDeque<Task>,
    spare: VecDeque<Task>,
    /// The last to fall asleep is woken first, since its caches and its heap are warm.
    asleep: Vec<usize>,
    /// How many threads run a job of each lane. A resumed job runs as a long one.
    running: [usize; Lane::Resumed as usize],
}

impl State {
    fn running(&self, lanes: &[Lane]) -> usize {
        lanes.iter().map(|&lane| self.running[lane as usize]).sum()
    }

    fn slots_taken(&self) -> usize {
        self.running(&[Lane::Long, Lane::Spare])
    }
}

impl Queues {
    pub fn new(workers: usize, max_queue: usize) -> Self {
        let alarms = (0..workers + workers.max(2)).map(|_| Condvar::new()).collect();
        Self { state: Mutex::default(), alarms, workers, max_queue }
    }

    pub fn threads(&self) -> usize {
        self.alarms.len()
    }

    pub fn load(&self) -> Load {
        let state = self.state.lock();
        let queued = state.fresh.len() + state.retry.len() + state.long.len();
        Load { workers: self.workers, busy: state.slots_taken(), queued }
    }

    /// Returns whether there was room.
    pub fn push(&self, lane: Lane, task: Task) -> bool {
        let mut state = self.state.lock();
        let room = self.max_queue.saturating_add(self.workers - state.running(&[Lane::Long]));
        match lane {
            Lane::Fresh => state.fresh.push_back(task),
            Lane::Retry if state.retry.len() < RETRIES_PER_THREAD * self.short_threads() => {
                state.retry.push_back(task);
            }
            Lane::Retry | Lane::Long if state.long.len() >= room => return false,
            Lane::Retry | Lane::Long | Lane::Resumed => state.long.push_back(task),
            Lane::Spare => state.spare.push_back(task),
        }
        // The thread is woken outside the lock, which it would otherwise wait for at once.
        let sleeper = state.asleep.pop();
        drop(state);
        self.wake(sleeper);
        true
    }

    pub fn remove(&self, abandoned: &Arc<AtomicBool>) -> Option<Task> {
        let State { fresh, retry, long, spare, .. } = &mut *self.state.lock();
        [fresh, retry, long, spare].into_iter().find_map(|queue| {
            queue.remove(queue.iter().position(|task| Arc::ptr_eq(&task.abandoned, abandoned))?)
        })
    }

    /// The life of a thread.
    pub fn serve(&self, thread: usize) -> ! {
        let mut state = self.state.lock();
        loop {
            let Some((lane, task)) = self.next_task(&mut state) else {
                state.asleep.push(thread);
                self.alarms[thread].wait(&mut state);
                continue;
            };
            state.running[lane as usize] += 1;
            // A thread that has just freed a slot may leave work behind that could not start before.
            if !(state.fresh.is_empty() && state.retry.is_empty()) {
                self.wake(state.asleep.pop());
            }
            let last_lane = MutexGuard::unlocked(&mut state, || {
                let turn = Turn::new(self, lane, &task.abandoned);
                (task.run)(&turn);
                turn.lane()
            });
            state.running[last_lane as usize] -= 1;
        }
    }

    /// Moves a running job from `lane` into a long slot, if one is free and nobody is ahead.
    pub fn promote(&self, lane: Lane) -> bool {
        let mut state = self.state.lock();
        let is_free = state.slots_taken() < self.workers && state.long.is_empty();
        if is_free {
            state.running[lane as usize] -= 1;
            state.running[Lane::Long as usize] += 1;
            self.wake(state.asleep.pop());
        }
        is_free
    }

    pub fn fresh_jobs_lack_a_thread(&self) -> bool {
        let state = self.state.lock();
        !state.fresh.is_empty() && state.running.iter().sum::<usize>() == self.threads()
    }

    pub fn long_jobs_lack_a_slot(&self) -> bool {
        let state = self.state.lock();
        state.long.len() > self.workers - state.slots_taken()
    }

    fn short_threads(&self) -> usize {
        self.threads() - self.workers
    }

    fn wake(&self, sleeper: Option<usize>) {
        if let Some(thread) = sleeper {
            self.alarms[thread].notify_one();
        }
    }

    fn next_task(&self, state: &mut State) -> Option<(Lane, Task)> {
        let has_slot = state.slots_taken() < self.workers;
        // Second trials leave one thread to fresh jobs.
        let may_retry = state.running(&[Lane::Retry]) + 1 < self.short_threads();
        let lanes = [
            (Lane::Long, &mut state.long, has_slot),
            (Lane::Fresh, &mut state.fresh, true),
            (Lane::Retry, &mut state.retry, may_retry),
            (Lane::Spare, &mut state.spare, has_slot),
        ];
        let mut open = lanes.into_iter().filter(|(_, _, may_start)| *may_start);
        open.find_map(|(lane, queue, _)| Some((lane, take_next(queue)?)))
    }
}

/// The oldest task, unless that is stale. Taken in order under overload, every task would get its
/// worker with no time left, and none would be solved.
fn take_next(queue: &mut VecDeque<Task>) -> Option<Task> {
    let is_stale = queue.front()?.stale_at.is_some_and(|stale_at| Instant::now() > stale_at);
    if is_stale { queue.pop_back() } else { queue.pop_front() }
}
