//! What a picture needs to know of each problem.

use super::stamp::Stamp;
use crate::grid::{Cell, Layout};
use crate::puzzle::sokoban::Objective;
use crate::puzzle::{Puzzle, bomb, monster, sokoban};

/// A puzzle that can be drawn.
pub trait Drawable: Puzzle {
    fn layout(&self) -> Layout;

    fn name(&self) -> &'static str;

    /// What the cost counts.
    fn unit(&self) -> Unit;

    /// Where the route begins.
    fn origin(&self) -> Cell;

    fn is_wall(&self, cell: Cell) -> bool;

    /// What stands on a cell before the first move, the hero aside.
    fn stamps(&self, cell: Cell) -> [Option<Stamp>; 2];
}

/// Something counted, in the singular and the plural.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Unit(&'static str, &'static str);

impl Unit {
    pub const SECONDS: Self = Self("second", "seconds");
    pub const MOVES: Self = Self("move", "moves");
    pub const PUSHES: Self = Self("push", "pushes");
    pub const FIGHTS: Self = Self("fight", "fights");

    pub fn count(self, count: u64) -> String {
        format!("{count} {}", if count == 1 { self.0 } else { self.1 })
    }
}

impl Drawable for monster::Maze {
    fn layout(&self) -> Layout {
        self.tiles().layout()
    }

    fn name(&self) -> &'static str {
        "Monster maze"
    }

    fn unit(&self) -> Unit {
        Unit::SECONDS
    }

    fn origin(&self) -> Cell {
        self.start()
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.tiles()[cell] == monster::Tile::WALL
    }

    fn stamps(&self, cell: Cell) -> [Option<Stamp>; 2] {
        let strength = self.tiles()[cell].strength();
        [
            self.is_goal(cell).then_some(Stamp::Exit),
            (strength > 0).then_some(Stamp::Monster(strength)),
        ]
    }
}

impl Drawable for bomb::Maze {
    fn layout(&self) -> Layout {
        self.tiles().layout()
    }

    fn name(&self) -> &'static str {
        "Bomb maze"
    }

    fn unit(&self) -> Unit {
        Unit::MOVES
    }

    fn origin(&self) -> Cell {
        self.start()
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.tiles()[cell] == bomb::Tile::Wall
    }

    fn stamps(&self, cell: Cell) -> [Option<Stamp>; 2] {
        [
            self.is_exit(cell).then_some(Stamp::Exit),
            (self.tiles()[cell] == bomb::Tile::Reset).then_some(Stamp::Reset),
        ]
    }
}

impl Drawable for sokoban::Level {
    fn layout(&self) -> Layout {
        self.tiles().layout()
    }

    fn name(&self) -> &'static str {
        "Sokoban"
    }

    fn unit(&self) -> Unit {
        if self.objective() == Objective::Moves { Unit::MOVES } else { Unit::PUSHES }
    }

    fn origin(&self) -> Cell {
        self.player()
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.tiles()[cell] == sokoban::Tile::Wall
    }

    fn stamps(&self, cell: Cell) -> [Option<Stamp>; 2] {
        let tile = self.tiles()[cell];
        [tile.has_goal().then_some(Stamp::Goal), tile.has_box().then_some(Stamp::Box)]
    }
}
