//! Sokoban as text, in its three notations.

use std::sync::LazyLock;

use super::grid::{self, Legend, Meaning, Sheet, Source};
use super::{Allowance, Flaw, ReadError, judge};
use crate::puzzle::sokoban::{Level, Objective, Tile};

impl grid::Tile for Tile {
    const WALL: Self = Self::Wall;
    const FLOOR: Self = Self::Floor;
}

/// The player's symbol tells which notation a grid is in. XSB comes first, since the title above
/// a pasted level may well hold an S or a 4.
pub fn legend_for(
    source: &impl Source,
    allowance: Allowance,
) -> Result<&'static Legend<Tile>, ReadError> {
    let holds = |symbols: &[u8]| source.holds_any(symbols, allowance);
    // With no box beside it, a + may be that of `4e+00`.
    if holds(b"@")? || (holds(b"+")? && holds(b"$*")?) {
        return Ok(&XSB);
    }
    for (players, legend) in [(&b"Ss"[..], &LETTERS), (b"4", &DIGITS), (b"+", &XSB)] {
        if holds(players)? {
            return Ok(legend);
        }
    }
    let message = "The grid has no player, whose symbol tells how to read the rest. Mark it with \
        @ or + (XSB), S (letters) or 4 (digits), or give a `legend`.";
    Err(Flaw::new(message).into())
}

pub fn level(sheet: Sheet<Tile>, objective: Objective) -> Result<Level, Flaw> {
    let player = sheet.marked_start("player")?;
    let player = player.ok_or_else(|| Flaw::new("The level has no player. Add one."))?;
    if sheet.tiles.find(Tile::has_box).next().is_none() {
        return Err(Flaw::new(
            "The level has no box. Add one: $ in XSB, B in letters, 2 in digits.",
        ));
    }
    Ok(Level::new(sheet.tiles, player, objective))
}

impl judge::Judged for Level {}

/// XSB, with the letters that level files may use in place of its punctuation.
pub(super) static LEVEL_FILE: LazyLock<Legend<Tile>> = LazyLock::new(|| {
    let mut legend = xsb("A board is made of # $ . * @ + and, for floor, a space, - or _.");
    legend.define("p", Meaning::start(Tile::Floor));
    legend.define("P", Meaning::start(Tile::Goal));
    legend.define("b", Meaning::tile(Tile::Box));
    legend.define("B", Meaning::tile(Tile::BoxOnGoal));
    legend
});

static XSB: LazyLock<Legend<Tile>> = LazyLock::new(|| {
    xsb("With @ or + for the player, a grid is XSB: # wall, $ box, . goal, * box on a goal, and a \
         space, - or _ for floor. Post a level with a title, comments or run lengths to \
         /v1/sokoban/levels, or give it to `mazed levels`.")
});

static LETTERS: LazyLock<Legend<Tile>> = LazyLock::new(|| {
    let advice = "With S for the player, use . for floor, # for a wall, B for a box and T for a \
        goal, or give a `legend`.";
    notation([".", "#", "B", "T", "S"], advice)
});

static DIGITS: LazyLock<Legend<Tile>> = LazyLock::new(|| {
    let advice = "With 4 for the player, use 0 for floor, 1 for a wall, 2 for a box and 3 for a \
        goal, or give a `legend`. Post a level with run lengths to /v1/sokoban/levels.";
    notation(["0", "1", "2", "3", "4"], advice)
});

fn xsb(advice: &'static str) -> Legend<Tile> {
    let mut legend = notation([" -_", "#", "$", ".", "@"], advice);
    legend.define("*", Meaning::tile(Tile::BoxOnGoal));
    legend.define("+", Meaning::start(Tile::Goal));
    legend
}

fn notation([floor, wall, r#box, goal, player]: [&str; 5], advice: &'static str) -> Legend<Tile> {
    let groups = [
        (floor, Meaning::tile(Tile::Floor)),
        (wall, Meaning::tile(Tile::Wall)),
        (r#box, Meaning::tile(Tile::Box)),
        (goal, Meaning::tile(Tile::Goal)),
        (player, Meaning::start(Tile::Floor)),
    ];
    Legend::built_in(&groups, advice)
}
