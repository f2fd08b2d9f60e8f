//! A route in the forms that a request can include. Each goes straight into the answer's bytes.

use std::cell::RefCell;
use std::fmt::{self, Write};

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::api::problems::Problem;
use crate::api::request::{Include, Settings};
use crate::budget::{Budget, Stop};
use crate::format::lurd;
use crate::grid::Direction;
use crate::puzzle::{Event, Puzzle, Replay, Route, Step};

#[derive(Default, Serialize, ToSchema)]
#[schema(as = Route)]
pub(super) struct RouteFields<'a> {
    /// Sokoban: how many of the moves push a box.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pushes: Option<u64>,
    /// Sokoban: how many moves there are, pushes among them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    move_count: Option<u64>,
    /// Empty if there is no solution, or none is needed. Which of several cheapest routes comes
    /// back may differ between releases.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Move>>, nullable = false)]
    moves: Option<Moves<'a>>,
    /// The moves as `l`, `u`, `r` and `d`, with capitals for pushes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, nullable = false)]
    lurd: Option<Lurd<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<StepFields>>, nullable = false)]
    steps: Option<Streamed<'a, StepFields>>,
}

#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Up,
    Down,
    Left,
    Right,
}

/// One move, and where it leads.
#[derive(Serialize, ToSchema)]
#[schema(as = Step)]
struct StepFields {
    r#move: Move,
    row: usize,
    col: usize,
    /// The cost so far.
    cost: u64,
    /// Monster maze: the seconds spent fighting here.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    fight: Option<u16>,
    /// Bomb maze: the time left, after any reset.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    timer: Option<u32>,
    /// Sokoban: whether a box moved.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    push: Option<bool>,
}

/// Replays a solver's route.
pub fn steps<'a>(
    puzzle: &'a impl Puzzle,
    route: &'a Route,
    budget: &'a Budget,
) -> Result<impl Iterator<Item = Step> + 'a, Stop> {
    let mut game = puzzle.replay(budget)?;
    Ok(route.moves.iter().map(move |&step| game.step(step).expect("a solver's route is legal")))
}

fn count_pushes(mut steps: impl Iterator<Item = Step>, budget: &Budget) -> Result<u64, Stop> {
    steps.try_fold(0, |pushes, step| {
        budget.spend(1)?;
        Ok(pushes + u64::from(step.event == Event::Push(true)))
    })
}

impl<'a> RouteFields<'a> {
    pub fn of<P: Problem>(
        puzzle: &'a P::Puzzle,
        route: &'a Route,
        settings: &Settings,
        budget: &'a Budget,
    ) -> Result<Self, Stop> {
        let replay_if = |wanted: bool| wanted.then(|| steps(puzzle, route, budget)).transpose();
        Ok(Self {
            pushes: replay_if(P::HAS_PUSHES)?.map(|all| count_pushes(all, budget)).transpose()?,
            move_count: P::HAS_PUSHES.then_some(route.moves.len() as u64),
            moves: settings.includes(Include::Moves).then_some(Moves(&route.moves)),
            lurd: replay_if(settings.includes(Include::Lurd))?
                .map(|steps| Lurd(Streamed::new(steps.map(lurd::letter)))),
            steps: replay_if(settings.includes(Include::Steps))?
                .map(|steps| Streamed::new(steps.map(StepFields::from))),
        })
    }

    /// The included fields, empty.
    pub fn none(settings: &Settings) -> Self {
        Self {
            moves: settings.includes(Include::Moves).then_some(Moves(&[])),
            lurd: settings.includes(Include::Lurd).then(|| Lurd(Streamed::new(std::iter::empty()))),
            steps: settings.includes(Include::Steps).then(|| Streamed::new(std::iter::empty())),
            ..Self::default()
        }
    }
}

/// An array whose elements are made as they are written. It can be written once.
pub(super) struct Streamed<'a, T>(RefCell<Box<dyn Iterator<Item = T> + 'a>>);

impl<'a, T> Streamed<'a, T> {
    pub fn new(elements: impl Iterator<Item = T> + 'a) -> Self {
        Self(RefCell::new(Box::new(elements)))
    }
}

impl<T: Serialize> Serialize for Streamed<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut **self.0.borrow_mut())
    }
}

struct Moves<'a>(&'a [Direction]);

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|&direction| Move::from(direction)))
    }
}

struct Lurd<'a>(Streamed<'a, char>);

impl fmt::Display for Lurd<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.0.borrow_mut().try_for_each(|letter| f.write_char(letter))
    }
}

impl Serialize for Lurd<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
    }
}

impl From<Step> for StepFields {
    fn from(Step { direction, reached, cost, event }: Step) -> Self {
        let (fight, timer, push) = match event {
            Event::Fight(seconds) => (Some(seconds), None, None),
            Event::Timer(left) => (None, Some(left), None),
            Event::Push(pushed) => (None, None, Some(pushed)),
        };
        let (r#move, row, col) = (direction.into(), reached.row, reached.col);
        Self { r#move, row, col, cost, fight, timer, push }
    }
}
