//! Rows whose cells are set apart by spaces, tabs, commas or semicolons.

use super::text::{Rows, check_width};
use super::{Legend, Sheet, Symbol, Tile};
use crate::format::{Allowance, Flaw, ReadError};
use crate::grid::Position;

/// The separators other than the space. One that the legend names is a symbol instead.
#[derive(Debug, Clone, Copy)]
pub(super) struct Separators([u8; 3]);

impl Separators {
    pub const ALL: Self = Self(*b"\t,;");

    pub fn beside<T: Tile>(legend: &Legend<T>) -> Self {
        Self(Self::ALL.0.map(|separator| if legend.names(separator) { b' ' } else { separator }))
    }

    pub fn occur_in(self, row: &str) -> bool {
        let ([a, b, c], row) = (self.0, row.as_bytes());
        memchr::memchr3(a, b, c, row).or_else(|| memchr::memchr(b' ', row)).is_some()
    }

    /// Each cell of a row, with the separator before it.
    pub fn split(self, row: &str) -> impl Iterator<Item = (Option<u8>, &str)> {
        let (mut rest, mut separator) = (row.trim(), None);
        std::iter::from_fn(move || {
            let is_separator = |byte: &u8| *byte == b' ' || self.0.contains(byte);
            let end = rest.as_bytes().iter().position(is_separator);
            let (cell, after) = rest.split_at(end.or((!rest.is_empty()).then_some(rest.len()))?);
            rest = after.trim_start_matches(' ');
            let next = rest.bytes().next().filter(is_separator);
            if next.is_some() {
                rest = rest[1..].trim_start_matches(' ');
            }
            Some((separator.replace(next.unwrap_or(b' ')), cell))
        })
    }
}

pub(super) fn read<T: Tile>(
    rows: &Rows,
    separators: Separators,
    legend: &Legend<T>,
    allowance: Allowance,
) -> Result<Sheet<T>, ReadError> {
    let cols = rows.usual_width(|row| separators.split(row).count());
    let mut sheet = Sheet::new(rows.count, cols, allowance)?;
    for (row, text) in rows.iter().enumerate() {
        let (mut cells, mut semicolons) = (0, 0);
        for (col, (separator, cell)) in separators.split(text).enumerate() {
            allowance.budget.spend(1)?;
            let position = Position { row, col };
            if cell.is_empty() {
                return Err(empty_cell(position).into());
            }
            let meaning = legend.read(Symbol::Text(cell), position)?;
            if col < cols {
                sheet.put(position, meaning);
            }
            cells += 1;
            semicolons += usize::from(separator == Some(b';'));
        }
        check_width(row, cells, cols)?;
        if semicolons > 0 && semicolons < cells - 1 {
            return Err(mixed_separators(row).into());
        }
    }
    if cols < 2 {
        let message = "Each row has a separator but only one cell. Remove the separators, or \
            give the grid as an array of arrays.";
        return Err(Flaw::in_row(0, message).into());
    }
    Ok(sheet)
}

fn empty_cell(position: Position) -> Flaw {
    let Position { row, col } = position;
    let message = format!(
        "The cell in row {row}, column {col} is empty. Put a symbol between every two separators."
    );
    Flaw::at(position, message)
}

/// `1,2;3,4` may be two rows, or two numbers with a decimal comma.
fn mixed_separators(row: usize) -> Flaw {
    let message = format!(
        "Row {row} mixes semicolons with another separator. Use one kind between cells, and a \
         line break between rows."
    );
    Flaw::in_row(row, message)
}
