//! Why text could not be read.

use crate::budget::{Shortage, Stop};
use crate::grid::Position;

#[derive(Debug)]
pub enum ReadError {
    Invalid(Flaw),
    TooLarge { resource: Resource, limit: usize },
    Stopped(Stop),
}

/// Something of which input may hold only so much.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Resource {
    Cells,
    Mazes,
    Moves,
}

/// A mistake in the input: what to change, and where.
#[derive(Debug, Clone, Default)]
pub struct Flaw {
    pub message: String,
    /// From 0, in the grid.
    pub row: Option<usize>,
    pub col: Option<usize>,
    /// From 1, in the file.
    pub line: Option<usize>,
    /// The option at fault, where it is not the grid itself.
    pub option: Option<&'static str>,
}

impl Flaw {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    pub fn in_row(row: usize, message: impl Into<String>) -> Self {
        Self { row: Some(row), ..Self::new(message) }
    }

    pub fn at(Position { row, col }: Position, message: impl Into<String>) -> Self {
        Self { col: Some(col), ..Self::in_row(row, message) }
    }

    pub fn on_line(line: usize, message: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::new(message) }
    }

    pub fn ragged(row: usize, cells: usize, expected: usize) -> Self {
        let s = if cells == 1 { "" } else { "s" };
        let message = format!(
            "Row {row} has {cells} cell{s} where {expected} are expected. \
             Make all rows the same length."
        );
        Self::in_row(row, message)
    }

    pub fn empty_grid() -> Self {
        Self::new("The grid is empty. Give it at least one cell.")
    }
}

impl ReadError {
    /// Changes the flaw, if this is one.
    #[must_use]
    pub fn amend(self, change: impl FnOnce(Flaw) -> Flaw) -> Self {
        match self {
            Self::Invalid(flaw) => Self::Invalid(change(flaw)),
            other => other,
        }
    }
}

impl From<Flaw> for ReadError {
    fn from(flaw: Flaw) -> Self {
        Self::Invalid(flaw)
    }
}

impl From<Stop> for ReadError {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<Shortage> for ReadError {
    fn from(shortage: Shortage) -> Self {
        Self::Stopped(shortage.into())
    }
}
