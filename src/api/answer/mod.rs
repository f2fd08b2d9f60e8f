//! The JSON answer to one maze.

mod route;

use serde::Serialize;
use utoipa::ToSchema;

pub(super) use route::{Move, steps};
use route::{RouteFields, Streamed};

use super::problems::{Problem, TileName};
use super::request::{Include, Request, Settings};
use crate::budget::{Budget, Stop};
use crate::format::svg::Drawable;
use crate::grid::Position;
use crate::puzzle::{Limit, Obstacle, Outcome};

/// What the search came to. Later releases may add fields.
#[derive(Serialize, ToSchema)]
pub(super) struct Answer<'a> {
    /// The level's title, in the results of a level file.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    title: Option<&'a str>,
    status: Status,
    /// The least cost, or under the objective `any` that of this solution. Null unless `solved`.
    #[schema(required)]
    cost: Option<u64>,
    /// If `solved`: whether the cost is proved least. It can be false only under `any`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    optimal: Option<bool>,
    /// If `unsolvable`: `start_on_wall`, `goal_on_wall`, `too_few_goals`, `timer_runs_out` or
    /// `no_route`. If `gave_up`: `time_limit` or `memory_limit`. Later releases may add more.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, nullable = false)]
    reason: Option<Reason>,
    /// If `gave_up`: no solution costs less than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    lower_bound: Option<u64>,
    #[serde(flatten)]
    route: RouteFields<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    best: Option<Best<'a>>,
    /// A warning that the grid may have been meant another way.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    note: Option<&'static str>,
    /// The grid as it was read, row by row.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Vec<ShownTile>>>, nullable = false)]
    tiles: Option<Streamed<'a, Streamed<'a, TileName>>>,
}

/// `unsolvable` is always proved. `gave_up` means that a limit came first.
#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Status {
    Solved,
    Unsolvable,
    GaveUp,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Reason {
    StartOnWall,
    GoalOnWall,
    TooFewGoals,
    TimerRunsOut,
    NoRoute,
    TimeLimit,
    MemoryLimit,
}

/// If `gave_up`: a solution that was found, but not proved to be the cheapest.
#[derive(Serialize, ToSchema)]
struct Best<'a> {
    cost: u64,
    #[serde(flatten)]
    route: RouteFields<'a>,
}

/// A tile's name as in `legend`, or a monster's strength.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it is the schema of `TileName`, which leaves the names open")]
enum ShownTile {
    Name(String),
    Monster(u16),
}

impl<'a> Answer<'a> {
    pub fn of<P: Problem>(
        request: &'a Request<P>,
        outcome: &'a Outcome,
        title: Option<&'a str>,
        budget: &'a Budget,
    ) -> Result<Self, Stop> {
        let (puzzle, settings) = (&request.reading.puzzle, &request.settings);
        let fields = |route| RouteFields::of::<P>(puzzle, route, settings, budget);
        let answer = match outcome {
            Outcome::Solved { route, optimal } => Self {
                cost: Some(route.cost),
                optimal: Some(*optimal),
                ..Self::bare(Status::Solved, fields(route)?)
            },
            Outcome::Unsolvable(obstacle) => Self {
                reason: Some(Reason::from(*obstacle)),
                ..Self::bare(Status::Unsolvable, RouteFields::none(settings))
            },
            Outcome::GaveUp { limit, lower_bound, best } => Self {
                lower_bound: Some(*lower_bound),
                best: match best {
                    Some(route) => Some(Best { cost: route.cost, route: fields(route)? }),
                    None => None,
                },
                ..Self::not_searched(*limit, settings, None)
            },
        };
        let tiles = settings.includes(Include::Tiles).then(|| tiles::<P>(puzzle));
        Ok(Self { title, note: request.reading.note, tiles, ..answer })
    }

    /// For a maze of a batch that a limit kept from its search.
    pub fn not_searched(limit: Limit, settings: &Settings, title: Option<&'a str>) -> Self {
        let reason = match limit {
            Limit::Time => Reason::TimeLimit,
            Limit::Memory => Reason::MemoryLimit,
        };
        let bare = Self::bare(Status::GaveUp, RouteFields::none(settings));
        Self { title, reason: Some(reason), lower_bound: Some(0), ..bare }
    }

    fn bare(status: Status, route: RouteFields<'a>) -> Self {
        Self {
            title: None,
            status,
            cost: None,
            optimal: None,
            reason: None,
            lower_bound: None,
            route,
            best: None,
            note: None,
            tiles: None,
        }
    }
}

fn tiles<P: Problem>(puzzle: &P::Puzzle) -> Streamed<'_, Streamed<'_, TileName>> {
    let layout = puzzle.layout();
    let tile = move |row, col| P::tile_at(puzzle, layout.cell(Position { row, col }));
    let row = move |row| Streamed::new((0..layout.cols()).map(move |col| tile(row, col)));
    Streamed::new((0..layout.rows()).map(row))
}

impl From<Obstacle> for Reason {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::StartOnWall => Self::StartOnWall,
            Obstacle::GoalOnWall => Self::GoalOnWall,
            Obstacle::TooFewGoals => Self::TooFewGoals,
            Obstacle::TimerRunsOut => Self::TimerRunsOut,
            Obstacle::NoRoute => Self::NoRoute,
        }
    }
}
