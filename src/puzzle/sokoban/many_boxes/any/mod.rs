//! Any solution, fast: searches in feature space, after Shoham and Schaeffer's Festival.
//!
//! How long such a search takes depends on its tastes far more than on its speed: a level that
//! holds one for minutes falls to another at once. So a few searches of different styles take turns.

mod classes;
mod features;
mod moves;
mod plan;
mod search;
mod trips;

use super::position::Shove;
use super::probe::Probe;
use super::spots::Words;
use super::survey::Survey;
use crate::budget::{Buffer, Stop};
use search::Search;

/// With more boxes times live spots than this, one position has too many moves to list.
pub const MAX_TRIPS: usize = 50_000;
/// Up to this, a spot and the length of a trip fit in 16 bits.
pub const MAX_AREA: usize = 1 << 14;

pub enum Progress {
    Unfinished,
    Solved(Buffer<Shove>),
    /// With no limit on the pushes, this proves that there is no solution.
    OutOfMoves,
}

pub struct AnySolution<'a, W: Words> {
    survey: &'a Survey<'a, W>,
    /// One for each style that has had a turn.
    searches: Vec<Search<'a, W>>,
    turns: usize,
}

#[derive(Clone, Copy)]
struct Style {
    /// Whether the plan takes boxes only to the further half of their first places.
    plans_for_far_boxes: bool,
    /// Whether a move counts as opening the way only if the player also gains ground.
    opening_needs_ground: bool,
    /// How far a class may lag behind in attention, and so how long it may then hold the turn.
    catch_up: u64,
    /// A turn costs a class its number of regions to this power.
    fear_of_regions: u32,
}

const STYLES: [Style; 3] = [
    Style {
        plans_for_far_boxes: true,
        opening_needs_ground: false,
        catch_up: 30,
        fear_of_regions: 1,
    },
    Style {
        plans_for_far_boxes: false,
        opening_needs_ground: false,
        catch_up: 0,
        fear_of_regions: 2,
    },
    Style {
        plans_for_far_boxes: true,
        opening_needs_ground: true,
        catch_up: u64::MAX,
        fear_of_regions: 2,
    },
];

impl<'a, W: Words> AnySolution<'a, W> {
    pub fn new(survey: &'a Survey<W>) -> Self {
        Self { survey, searches: Vec::new(), turns: 0 }
    }

    /// Gives the next style `work` to find a solution of at most `most_pushes`.
    pub fn advance(
        &mut self,
        work: u64,
        most_pushes: u64,
        probe: &mut Probe<W>,
    ) -> Result<Progress, Stop> {
        let index = self.turns % STYLES.len();
        self.turns += 1;
        if index == self.searches.len() {
            self.searches.push(Search::new(self.survey, STYLES[index])?);
        }
        self.searches[index].limit_pushes(most_pushes);
        self.searches[index].advance(work, probe)
    }
}
