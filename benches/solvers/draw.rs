//! Random subjects, picked from many seeds so that no figure rests on a lucky one.

use crate::subject::Subject;
use crate::terrain::{corridors, random_monsters, random_resets, random_walls};

/// How many solvable subjects a pick is made from.
const DRAWS: usize = 15;

/// Makes a subject from a side and a seed.
pub type Make = fn(usize, u64) -> Subject;

pub const MONSTER: Make = |side, seed| Subject::monster(random_monsters(side, seed));
pub const CORRIDORS: Make = |side, seed| Subject::monster(corridors((side - 1) | 1, seed));
pub const BOMB: Make = |side, seed| Subject::bomb(random_resets(side, seed, 20), 6);
pub const ONE_BOX: Make = |side, seed| Subject::one_box(random_walls(side, seed));

pub const EVERYDAY: [(&str, Make); 4] =
    [("monster", MONSTER), ("corridors", CORRIDORS), ("bomb", BOMB), ("one box", ONE_BOX)];

/// A place in the order of mazed's times.
#[derive(Clone, Copy)]
pub enum Pick {
    Median,
    Slowest,
}

impl Pick {
    pub const BOTH: [(&str, Self); 2] = [("median", Self::Median), ("slowest", Self::Slowest)];

    pub fn of(self, make: Make, side: usize) -> Subject {
        let solvable = (0..).filter_map(|seed| {
            let subject = make(side, seed);
            let lap = subject.lap();
            lap.costs[0].map(|_| (lap.time.min(subject.lap().time), seed))
        });
        let mut draws: Vec<_> = solvable.take(DRAWS).collect();
        draws.sort_unstable();
        let (_, seed) = match self {
            Self::Median => draws[DRAWS / 2],
            Self::Slowest => draws[DRAWS - 1],
        };
        make(side, seed)
    }
}
