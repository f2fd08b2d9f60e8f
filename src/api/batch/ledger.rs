//! Which mazes of a batch wait, run or have their answers.

use crate::api::Reply;
use crate::budget::{Budget, Buffer, Shortage};

pub(super) struct Ledger {
    replies: Buffer<Option<Reply>>,
    answer_bytes: usize,
    /// The first maze that nobody has claimed yet.
    fresh: usize,
    /// Mazes whose threads were taken away. There is at most one for each thread.
    returned: Vec<usize>,
    /// Mazes that ran short of memory while others of the batch held some. They run again at the
    /// end, one at a time, so that an answer does not depend on which mazes happened to meet.
    crowded_out: Buffer<usize>,
    running: usize,
    claims: usize,
}

/// The right to answer one maze.
#[derive(Debug, Clone, Copy)]
pub(super) struct Claim {
    pub index: usize,
    /// Its number among the claims, if no other maze was running when it was made.
    alone_as: Option<usize>,
}

impl Ledger {
    pub fn new(count: usize, budget: &Budget) -> Result<Self, Shortage> {
        let (mut replies, crowded_out) = (budget.buffer(), budget.buffer());
        replies.extend((0..count).map(|_| None))?;
        let returned = Vec::new();
        Ok(Self {
            replies,
            answer_bytes: 0,
            fresh: 0,
            returned,
            crowded_out,
            running: 0,
            claims: 0,
        })
    }

    pub fn answered(&self) -> usize {
        self.fresh - self.running - self.returned.len() - self.crowded_out.len()
    }

    pub fn answer_bytes(&self) -> usize {
        self.answer_bytes
    }

    pub fn waiting(&self) -> usize {
        match self.replies.len() - self.fresh + self.returned.len() {
            0 if self.running == 0 => self.crowded_out.len().min(1),
            waiting => waiting,
        }
    }

    pub fn claim(&mut self) -> Option<Claim> {
        let index = match self.returned.pop() {
            Some(index) => index,
            None if self.fresh < self.replies.len() => {
                self.fresh += 1;
                self.fresh - 1
            }
            None if self.running == 0 => self.crowded_out.pop()?,
            None => return None,
        };
        self.running += 1;
        self.claims += 1;
        Some(Claim { index, alone_as: (self.running == 1).then_some(self.claims) })
    }

    pub fn give_back(&mut self, claim: Claim) {
        self.running -= 1;
        self.returned.push(claim.index);
    }

    /// Keeps `reply` even if the maze is to run again, as the time may not suffice for that.
    pub fn record(
        &mut self,
        claim: Claim,
        reply: Reply,
        may_lack_memory: bool,
    ) -> Result<(), Shortage> {
        self.running -= 1;
        self.answer_bytes += reply.body.len();
        if let Some(earlier) = self.replies[claim.index].replace(reply) {
            self.answer_bytes -= earlier.body.len();
        }
        if may_lack_memory && claim.alone_as != Some(self.claims) {
            self.crowded_out.push(claim.index)?;
        }
        Ok(())
    }

    pub fn take_replies(&mut self) -> impl Iterator<Item = Option<Reply>> {
        self.replies.iter_mut().map(Option::take)
    }
}
