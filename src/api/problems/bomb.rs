//! The bomb maze's request fields.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{NamedTile, Problem, Reading, TileName, read_sheet};
use crate::api::json::{Entries, Place, Whole};
use crate::api::spec::Manual;
use crate::format::grid::{Meaning, Source};
use crate::format::{Allowance, ReadError, bomb};
use crate::grid::Cell;
use crate::puzzle::bomb::{Maze, Tile};

const DEFAULT_TIMER: u32 = 6;

pub struct BombMaze;

#[derive(Debug, Default, Deserialize, ToSchema)]
pub struct Options {
    /// Symbol to tile. It replaces the built-in symbols whole.
    #[schema(value_type = Option<BTreeMap<String, BombTile>>)]
    legend: Option<Entries<BombTile>>,
    /// Overrides the grid's mark.
    start: Option<Place>,
    /// Overrides the grid's exits.
    goal: Option<Place>,
    /// What the timer starts at, and is reset to. The default is 6.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 1_000_000)]
    timer: Option<Whole<1, 1_000_000>>,
}

#[derive(Debug, Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum BombTile {
    Floor,
    Wall,
    Start,
    Goal,
    Reset,
}

impl NamedTile for BombTile {
    type Tile = Tile;

    fn meaning(self) -> Meaning<Tile> {
        match self {
            Self::Floor => Meaning::tile(Tile::Floor),
            Self::Wall => Meaning::tile(Tile::Wall),
            Self::Start => Meaning::start(Tile::Floor),
            Self::Goal => Meaning::tile(Tile::Exit),
            Self::Reset => Meaning::tile(Tile::Reset),
        }
    }
}

impl Problem for BombMaze {
    const NAME: &'static str = "bomb-maze";
    const MANUAL: &'static Manual = &Manual {
        type_name: "BombMaze",
        rules: "HDU 1072. The timer drops by 1 with each move, and arriving anywhere with 0 left \
            is death. A reset cell refills it, any number of times. The cost is in moves.",
        symbols: "`0`, `#` or `X` wall; `1` or `.` floor; `2` or `S` start; `3` or `E` exit; \
            `4` or `R` reset.",
        grid: &["S.#..E", "..#.##", "R...R."],
        solution: "ddrrrrluurr",
        judge_input: "1\n3 3\n2 1 1\n1 1 0\n1 1 3\n",
    };

    type Puzzle = Maze;
    type Options = Options;

    fn read(
        grid: &impl Source,
        options: &Options,
        allowance: Allowance,
    ) -> Result<Reading<Maze>, ReadError> {
        let sheet = read_sheet(grid, options.legend.as_ref(), || Ok(&bomb::LEGEND), allowance)?;
        let timer = options.timer.map_or(DEFAULT_TIMER, |Whole(timer)| timer as u32);
        Ok(bomb::maze(sheet, options.start.map(|p| p.0), options.goal.map(|p| p.0), timer)?.into())
    }

    fn tile_at(maze: &Maze, cell: Cell) -> TileName {
        match maze.tiles()[cell] {
            Tile::Wall => TileName::Wall,
            _ if cell == maze.start() => TileName::Start,
            _ if maze.is_exit(cell) => TileName::Goal,
            Tile::Reset => TileName::Reset,
            Tile::Floor | Tile::Exit => TileName::Floor,
        }
    }
}
