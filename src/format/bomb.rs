//! The bomb maze as text.

use std::sync::LazyLock;

use super::grid::{self, Legend, Meaning, Sheet};
use super::{Flaw, judge};
use crate::grid::Position;
use crate::puzzle::bomb::{Maze, Tile};

impl grid::Tile for Tile {
    const WALL: Self = Self::Wall;
    const FLOOR: Self = Self::Floor;
}

pub static LEGEND: LazyLock<Legend<Tile>> = LazyLock::new(|| {
    let groups = [
        ("0#X", Meaning::tile(Tile::Wall)),
        ("1.", Meaning::tile(Tile::Floor)),
        ("2S", Meaning::start(Tile::Floor)),
        ("3E", Meaning::tile(Tile::Exit)),
        ("4R", Meaning::tile(Tile::Reset)),
    ];
    let advice = "Use 0, # or X for a wall, 1 or . for floor, 2 or S for the start, 3 or E for \
        an exit and 4 or R for a reset, or give a `legend`.";
    Legend::built_in(&groups, advice)
});

/// `start` and `goal` override the marks.
pub fn maze(
    sheet: Sheet<Tile>,
    start: Option<Position>,
    goal: Option<Position>,
    timer: u32,
) -> Result<Maze, Flaw> {
    let start = match start {
        Some(start) => sheet.locate(start, "start")?,
        None => sheet.marked_start("start")?.ok_or_else(|| {
            Flaw::new("The grid has no start. Mark one with 2 or S, or give `start`.")
        })?,
    };
    let exit = goal.map(|goal| sheet.locate(goal, "goal")).transpose()?;
    if exit.is_none() && sheet.tiles.find(|tile| tile == Tile::Exit).next().is_none() {
        return Err(Flaw::new("The grid has no exit. Mark one with 3 or E, or give `goal`."));
    }
    Ok(Maze::new(sheet.tiles, start, exit, timer))
}

impl judge::Judged for Maze {}
