//! What the API must know of a problem, and the list of them.

mod bomb;
mod monster;
pub(super) mod sokoban;

use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

use super::json::Entries;
use super::spec::{self, Manual, Schemas};
use super::{ApiError, Batch, Call, Reply, batch, judge, solve, verify};
use crate::format::grid::{Legend, Meaning, Sheet, Source, Tile};
use crate::format::judge::Judged;
use crate::format::svg::Drawable;
use crate::format::{Allowance, ReadError};
use crate::grid::Cell;

/// A line here gives a problem its routes, its part of the spec, and its subcommands.
pub static PROBLEMS: [Service; 3] = [
    Service::of::<monster::MonsterMaze>(),
    Service::of::<bomb::BombMaze>(),
    Service::of::<sokoban::Sokoban>(),
];

type Handler<T> = fn(&str, &Call) -> Result<T, ApiError>;

/// Everything that can be asked of one problem.
#[derive(Debug)]
pub struct Service {
    pub name: &'static str,
    pub solve: Handler<Reply>,
    pub judge: Handler<Reply>,
    pub verify: Handler<Reply>,
    pub svg: Handler<Reply>,
    pub batch: Handler<Batch>,
    pub(super) manual: &'static Manual,
    pub(super) add_schemas: fn(&mut Schemas),
}

impl Service {
    const fn of<P: Problem>() -> Self {
        Self {
            name: P::NAME,
            solve: solve::solve::<P>,
            judge: judge::judge::<P>,
            verify: verify::verify::<P>,
            svg: solve::draw::<P>,
            batch: batch::of_mazes::<P>,
            manual: P::MANUAL,
            add_schemas: spec::add_request_schemas::<P>,
        }
    }
}

pub(super) trait Problem: 'static {
    /// As it stands in paths.
    const NAME: &'static str;
    const MANUAL: &'static Manual;
    /// Whether answers count pushes and moves beside the cost.
    const HAS_PUSHES: bool = false;

    type Puzzle: Drawable + Judged;
    /// The request fields of this problem alone.
    type Options: DeserializeOwned + ToSchema + Default;

    fn read(
        grid: &impl Source,
        options: &Self::Options,
        allowance: Allowance,
    ) -> Result<Reading<Self::Puzzle>, ReadError>;

    fn tile_at(puzzle: &Self::Puzzle, cell: Cell) -> TileName;

    /// Whether, of two routes that cost the same, the one with fewer moves is better.
    fn breaks_ties_by_moves(_: &Self::Puzzle) -> bool {
        false
    }
}

pub(super) struct Reading<P> {
    pub puzzle: P,
    /// A warning that the grid may have been meant another way.
    pub note: Option<&'static str>,
}

impl<P> From<P> for Reading<P> {
    fn from(puzzle: P) -> Self {
        Self { puzzle, note: None }
    }
}

/// A cell, by its name in a `legend`.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum TileName {
    Floor,
    Wall,
    Start,
    Goal,
    Reset,
    Player,
    Box,
    BoxOnGoal,
    PlayerOnGoal,
    #[serde(untagged)]
    Monster(u16),
}

/// A tile as a request's `legend` names it.
trait NamedTile: Copy {
    type Tile: Tile;

    fn meaning(self) -> Meaning<Self::Tile>;
}

/// Reads a grid by the request's legend, or else by the one that `built_in` picks.
fn read_sheet<N: NamedTile>(
    grid: &impl Source,
    custom: Option<&Entries<N>>,
    built_in: impl FnOnce() -> Result<&'static Legend<N::Tile>, ReadError>,
    allowance: Allowance,
) -> Result<Sheet<N::Tile>, ReadError> {
    let Some(Entries(entries)) = custom else { return grid.read(built_in()?, allowance) };
    let mut legend = Legend::custom();
    for (symbol, name) in entries {
        legend.define(symbol, name.meaning());
    }
    grid.read(&legend, allowance)
}
