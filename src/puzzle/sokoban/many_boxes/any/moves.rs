//! The moves of the feature-space search, and the advisors that pick out the best of them.

use super::super::bounds::Bound;
use super::super::position::{Position, Way};
use super::super::spots::{Spots, Words};
use super::super::survey::Survey;
use super::Style;
use super::features::{Features, Judge};
use super::plan::Plan;
use super::trips::Trips;
use crate::budget::{Buffer, Stop};

/// Each is given a position's features, and recommends the best move that it approves of.
pub const ADVISORS: [fn(&Features, &Move) -> bool; 5] = [
    |here, Move { features, .. }| features.unpacked < here.unpacked,
    |here, Move { features, .. }| features.regions < here.regions,
    |here, Move { features, .. }| {
        features.stranded < here.stranded && features.unpacked <= here.unpacked
    },
    |here, Move { features, .. }| {
        features.blockers < here.blockers
            && features.regions <= here.regions
            && features.unpacked <= here.unpacked
    },
    |here, Move { features, opens_the_way, .. }| {
        *opens_the_way && features.unpacked <= here.unpacked
    },
];

/// A trip of one box. Better moves sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    /// 0 if an advisor recommends it, and otherwise 1.
    pub cost: u8,
    pub features: Features,
    pub length: u16,
    pub from: u16,
    pub to: u16,
    pub player: u16,
    /// Whether some other box can now be pushed a way that it could not.
    opens_the_way: bool,
}

pub struct Mover<'a, W: Words> {
    survey: &'a Survey<'a, W>,
    style: Style,
    pub trips: Trips<'a, W>,
    judge: Judge<'a, W>,
    bound: Bound<'a, W>,
}

impl Move {
    pub fn boxes_after<W: Words>(self, boxes: Spots<W>) -> Spots<W> {
        boxes.without(self.from.into()).with(self.to.into())
    }
}

impl<'a, W: Words> Mover<'a, W> {
    pub fn new(survey: &'a Survey<W>, style: Style) -> Result<Self, Stop> {
        let mut trips = Trips::new(survey.board);
        let judge = Judge::new(survey.board, &Plan::new(survey.codec, style, &mut trips)?)?;
        Ok(Self { survey, style, trips, judge, bound: survey.bound()? })
    }

    /// Appends the moves that may finish within `allowance` pushes, and returns the position's own
    /// features, unless it is lost.
    pub fn list(
        &mut self,
        position: &Position<W>,
        allowance: u64,
        moves: &mut Buffer<Move>,
    ) -> Result<Option<Features>, Stop> {
        let Survey { board, deadlocks, corrals, .. } = self.survey;
        let Some(distance) = self.bound.measure(&position.boxes, position.player())? else {
            return Ok(None);
        };
        let at_hand = board.shoves(position, Way::Forward);
        let shut = &board.floor - &position.boxes - &position.reach;
        for from in corrals.pushes(position)?.boxes().iter() {
            for trip in self.trips.explore(position, from, Way::Forward)? {
                let player = trip.end.player();
                if !deadlocks.freezes(&trip.end.boxes, trip.to)?
                    && let Some(distance) = self.bound.after_move(from, trip.to, player)?
                    && u64::from(trip.length) + distance <= allowance
                {
                    let pushes = board.shoves(&trip.end, Way::Forward);
                    let mut ways = pushes.0.into_iter().zip(&at_hand.0);
                    let frees_a_push = ways.any(|(new, old)| !new.without(trip.to).is_within(old));
                    moves.push(Move {
                        cost: 1,
                        features: self.judge.features(&trip.end, distance)?,
                        length: trip.length as u16,
                        from: from as u16,
                        to: trip.to as u16,
                        player: player as u16,
                        opens_the_way: frees_a_push
                            && (!self.style.opening_needs_ground || trip.end.reach.meets(&shut)),
                    })?;
                }
            }
        }
        self.judge.features(position, distance).map(Some)
    }
}
