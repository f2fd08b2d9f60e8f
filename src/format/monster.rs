//! The monster maze as text.

use std::io::{self, Write};
use std::sync::LazyLock;

use super::grid::{self, Legend, Meaning, Sheet};
use super::{Flaw, judge};
use crate::grid::Position;
use crate::puzzle::monster::{Goal, Maze, Tile};
use crate::puzzle::{Event, Step};

impl grid::Tile for Tile {
    const WALL: Self = Self::WALL;
    const FLOOR: Self = Self::FLOOR;
}

pub static LEGEND: LazyLock<Legend<Tile>> = LazyLock::new(|| {
    let groups = [
        (".", Meaning::tile(Tile::FLOOR)),
        ("X#", Meaning::tile(Tile::WALL)),
        ("S", Meaning::start(Tile::FLOOR)),
        ("E", Meaning::tile(Tile::GOAL)),
    ];
    let advice = "Use . or 0 for floor, X or # for a wall, 1 to 9 for a monster, S for the start \
        and E for the goal, or give a `legend`. Where cells are separated, -1 is a wall too, and \
        monsters go up to 9999.";
    let mut legend = Legend::built_in(&groups, advice).with_numbers(numbered);
    for (digit, tile) in (0..=9).filter_map(|digit| Some((digit, numbered(digit)?))) {
        legend.define(&digit.to_string(), Meaning::tile(tile));
    }
    legend
});

fn numbered(number: i64) -> Option<Tile> {
    if number == -1 { Some(Tile::WALL) } else { Tile::monster(number.try_into().ok()?) }
}

/// `start` and `goal` override the marks. With neither, the maze runs from corner to corner.
pub fn maze(
    sheet: Sheet<Tile>,
    start: Option<Position>,
    goal: Option<Position>,
) -> Result<Maze, Flaw> {
    let layout = sheet.tiles.layout();
    let start = match start {
        Some(start) => sheet.locate(start, "start")?,
        None => sheet.marked_start("start")?.unwrap_or(layout.cell(Position { row: 0, col: 0 })),
    };
    let goal = match goal {
        Some(goal) => Goal::At(sheet.locate(goal, "goal")?),
        None if sheet.tiles.find(|tile| tile == Tile::GOAL).next().is_some() => Goal::Marked,
        None => Goal::At(layout.cell(Position { row: layout.rows() - 1, col: layout.cols() - 1 })),
    };
    Ok(Maze::new(sheet.tiles, start, goal))
}

impl judge::Judged for Maze {
    const COUNTS_CASES: bool = false;

    fn write_verdict(
        &self,
        solution: Option<(u64, impl Iterator<Item = Step>)>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let Some((seconds, steps)) = solution else {
            return out.write_all(b"God please help our poor hero.\nFINISH\n");
        };
        writeln!(
            out,
            "It takes {seconds} seconds to reach the target position, let me show you the way."
        )?;
        let mut from = self.tiles().layout().position(self.start());
        for Step { reached: to, cost, event, .. } in steps {
            let fight = if let Event::Fight(seconds) = event { u64::from(seconds) } else { 0 };
            let arrival = cost - fight;
            writeln!(out, "{arrival}s:({},{})->({},{})", from.row, from.col, to.row, to.col)?;
            for second in arrival + 1..=cost {
                writeln!(out, "{second}s:FIGHT AT ({},{})", to.row, to.col)?;
            }
            from = to;
        }
        out.write_all(b"FINISH\n")
    }
}
