//! The monster maze's request fields.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{NamedTile, Problem, Reading, TileName, read_sheet};
use crate::api::json::{Entries, Place, Whole};
use crate::api::spec::Manual;
use crate::format::grid::{Meaning, Source};
use crate::format::{Allowance, ReadError, monster};
use crate::grid::Cell;
use crate::puzzle::monster::{Maze, Tile};

const ONE_IS_A_MONSTER: &str = "1 was read as a monster of strength 1. If it means a wall, add \
    \"legend\": {\"0\": \"floor\", \"1\": \"wall\"}.";

pub struct MonsterMaze;

#[derive(Debug, Default, Deserialize, ToSchema)]
pub struct Options {
    /// Symbol to tile. It replaces the built-in symbols whole.
    #[schema(value_type = Option<BTreeMap<String, MonsterTile>>)]
    legend: Option<Entries<MonsterTile>>,
    /// Overrides the grid's mark. With neither, the start is the top left.
    start: Option<Place>,
    /// Overrides the grid's marks. With neither, the goal is the bottom right.
    goal: Option<Place>,
}

/// A tile's name, or a monster's strength.
#[derive(Debug, Clone, Copy, Deserialize, ToSchema)]
#[serde(untagged, expecting = "expected `floor`, `wall`, `start`, `goal` or a number up to 9999")]
enum MonsterTile {
    Named(MonsterTileName),
    #[schema(value_type = MonsterStrength)]
    Monster(Whole<0, { Tile::MAX_STRENGTH as u64 }>),
}

#[derive(Debug, Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum MonsterTileName {
    Floor,
    Wall,
    Start,
    Goal,
}

/// The seconds that a fight takes, up to 9999.
#[derive(ToSchema)]
#[expect(dead_code, reason = "it only gives the number a schema")]
struct MonsterStrength(u16);

impl NamedTile for MonsterTile {
    type Tile = Tile;

    fn meaning(self) -> Meaning<Tile> {
        match self {
            Self::Named(MonsterTileName::Floor) => Meaning::tile(Tile::FLOOR),
            Self::Named(MonsterTileName::Wall) => Meaning::tile(Tile::WALL),
            Self::Named(MonsterTileName::Start) => Meaning::start(Tile::FLOOR),
            Self::Named(MonsterTileName::Goal) => Meaning::tile(Tile::GOAL),
            Self::Monster(Whole(strength)) => {
                Meaning::tile(Tile::monster(strength as u16).expect("the type bounds it"))
            }
        }
    }
}

impl Problem for MonsterMaze {
    const NAME: &'static str = "monster-maze";
    const MANUAL: &'static Manual = &Manual {
        type_name: "MonsterMaze",
        rules: "HDU 1026. A move takes 1 second, and entering a cell with a monster of strength n \
            takes n more. The cost is in seconds.",
        symbols: "`.` or `0` floor; `X`, `#` or `-1` wall; `1` to `9999` monster; `S` start; \
            `E` goal.",
        grid: &[".XX.1.", "..X.2.", "2...X.", "...XX.", "XXXXX."],
        solution: "drdrrurrddd",
        judge_input: "2 2\n.2\nX.\n",
    };

    type Puzzle = Maze;
    type Options = Options;

    fn read(
        grid: &impl Source,
        options: &Options,
        allowance: Allowance,
    ) -> Result<Reading<Maze>, ReadError> {
        let sheet = read_sheet(grid, options.legend.as_ref(), || Ok(&monster::LEGEND), allowance)?;
        let may_mean_walls = options.legend.is_none()
            && sheet.is_all_bits()
            && sheet.tiles.find(|tile| tile.strength() > 0).next().is_some();
        let puzzle = monster::maze(sheet, options.start.map(|p| p.0), options.goal.map(|p| p.0))?;
        Ok(Reading { puzzle, note: may_mean_walls.then_some(ONE_IS_A_MONSTER) })
    }

    fn tile_at(maze: &Maze, cell: Cell) -> TileName {
        match maze.tiles()[cell] {
            Tile::WALL => TileName::Wall,
            tile if tile.strength() > 0 => TileName::Monster(tile.strength()),
            _ if cell == maze.start() => TileName::Start,
            _ if maze.is_goal(cell) => TileName::Goal,
            _ => TileName::Floor,
        }
    }
}
