//! Sokoban's request fields.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{NamedTile, Problem, Reading, TileName, read_sheet};
use crate::api::json::Entries;
use crate::api::spec::Manual;
use crate::format::grid::{Meaning, Source};
use crate::format::{Allowance, ReadError, sokoban};
use crate::grid::Cell;
use crate::puzzle::sokoban::{Level, Objective, Tile};

pub struct Sokoban;

#[derive(Debug, Default, Deserialize, ToSchema)]
pub struct Options {
    /// Symbol to tile. It replaces the built-in symbols whole.
    #[schema(value_type = Option<BTreeMap<String, SokobanTile>>)]
    legend: Option<Entries<SokobanTile>>,
    objective: Option<ObjectiveName>,
}

/// What to minimise: `pushes` (the default), `pushes_then_moves`, or `moves`, under which the cost
/// counts moves. `any` takes the first solution found, for levels too hard to prove.
#[derive(Debug, Clone, Copy, Default, Deserialize, Serialize, ToSchema, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
#[value(rename_all = "snake_case")]
#[schema(as = Objective)]
pub enum ObjectiveName {
    #[default]
    Pushes,
    PushesThenMoves,
    Moves,
    Any,
}

impl From<ObjectiveName> for Objective {
    fn from(name: ObjectiveName) -> Self {
        match name {
            ObjectiveName::Pushes => Self::Pushes,
            ObjectiveName::PushesThenMoves => Self::PushesThenMoves,
            ObjectiveName::Moves => Self::Moves,
            ObjectiveName::Any => Self::Any,
        }
    }
}

#[derive(Debug, Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum SokobanTile {
    Floor,
    Wall,
    Player,
    Box,
    Goal,
    BoxOnGoal,
    PlayerOnGoal,
}

impl NamedTile for SokobanTile {
    type Tile = Tile;

    fn meaning(self) -> Meaning<Tile> {
        match self {
            Self::Floor => Meaning::tile(Tile::Floor),
            Self::Wall => Meaning::tile(Tile::Wall),
            Self::Player => Meaning::start(Tile::Floor),
            Self::Box => Meaning::tile(Tile::Box),
            Self::Goal => Meaning::tile(Tile::Goal),
            Self::BoxOnGoal => Meaning::tile(Tile::BoxOnGoal),
            Self::PlayerOnGoal => Meaning::start(Tile::Goal),
        }
    }
}

impl Problem for Sokoban {
    const NAME: &'static str = "sokoban";
    const MANUAL: &'static Manual = &Manual {
        type_name: "Sokoban",
        rules: "HDU 1254, and with any number of boxes. The player pushes one box at a time and \
            never pulls, until every box is on a goal. The cost is in pushes.",
        symbols: "The player's symbol picks the notation. XSB: space, `-` or `_` floor; `#` wall; \
            `$` box; `.` goal; `*` box on a goal; `@` player; `+` player on a goal. Letters: `.` \
            floor; `#` wall; `B` box; `T` goal; `S` player. Digits: `0` floor; `1` wall; `2` box; \
            `3` goal; `4` player.",
        grid: &["######", "#@$ .#", "# $ .#", "######"],
        solution: "RRlldRR",
        judge_input: "1\n3 5\n1 1 4 0 0\n0 2 0 0 0\n0 3 0 0 0\n",
    };
    const HAS_PUSHES: bool = true;

    type Puzzle = Level;
    type Options = Options;

    fn read(
        grid: &impl Source,
        options: &Options,
        allowance: Allowance,
    ) -> Result<Reading<Level>, ReadError> {
        let built_in = || sokoban::legend_for(grid, allowance);
        let sheet = read_sheet(grid, options.legend.as_ref(), built_in, allowance)?;
        Ok(sokoban::level(sheet, options.objective.unwrap_or_default().into())?.into())
    }

    fn tile_at(level: &Level, cell: Cell) -> TileName {
        match (level.tiles()[cell], cell == level.player()) {
            (Tile::Wall, _) => TileName::Wall,
            (Tile::Box, _) => TileName::Box,
            (Tile::BoxOnGoal, _) => TileName::BoxOnGoal,
            (Tile::Floor, false) => TileName::Floor,
            (Tile::Floor, true) => TileName::Player,
            (Tile::Goal, false) => TileName::Goal,
            (Tile::Goal, true) => TileName::PlayerOnGoal,
        }
    }

    fn breaks_ties_by_moves(level: &Level) -> bool {
        level.objective() == Objective::PushesThenMoves
    }
}
