//! Rows of text, and the choice among the four ways to read them.

use super::separated::{self, Separators};
use super::sheet::check_size;
use super::{Legend, Sheet, Source, Tile, diagnosis, drawing};
use crate::budget::Budget;
use crate::format::text::{BOM, Lines, is_blank};
use crate::format::{Allowance, Flaw, ReadError};

/// A grid with one row on each line.
#[derive(Debug, Clone, Copy)]
pub struct Text<'a> {
    text: &'a str,
    /// Only text that came in one piece may have been pasted with a judge's header.
    is_pasted: bool,
}

impl<'a> Text<'a> {
    /// Text as the user gave it.
    pub fn pasted(text: &'a str) -> Self {
        Self { is_pasted: true, ..Self::of_rows(text) }
    }

    /// Rows that were given one by one, and joined.
    pub fn of_rows(text: &'a str) -> Self {
        Self { text: text.trim_start_matches(BOM), is_pasted: false }
    }
}

impl Source for Text<'_> {
    fn holds_any(&self, symbols: &[u8], _: Allowance) -> Result<bool, ReadError> {
        Ok(symbols.iter().any(|&symbol| memchr::memchr(symbol, self.text.as_bytes()).is_some()))
    }

    fn read<T: Tile>(
        &self,
        legend: &Legend<T>,
        allowance: Allowance,
    ) -> Result<Sheet<T>, ReadError> {
        let separators = Separators::beside(legend);
        let spaces_are_cells = legend.names(b' ');
        let is_empty = |row: &str| is_blank(row) || (!spaces_are_cells && separators.fill(row));
        let rows = Rows::between_blanks(self.text, is_empty, allowance)?;
        if self.is_pasted {
            diagnosis::refuse_judge_case(&rows)?;
        }
        let sheet = if spaces_are_cells {
            read_spaces_as_cells(self.text, &rows, legend, allowance)
        } else if let Some(row) =
            rows.position(|row| separators.occur_in(row.trim()), allowance.budget)?
        {
            separated::read(&rows, separators, legend, allowance).or_else(|error| match error {
                ReadError::Invalid(flaw) if drawing::is_meant(&rows, legend, allowance.budget)? => {
                    drawing::read(&rows, legend, allowance).map_err(|error| {
                        error.amend(|drawn| diagnosis::likelier(&rows, legend, flaw, drawn))
                    })
                }
                error => Err(error.amend(|flaw| diagnosis::stray_separator(&rows, row, flaw))),
            })
        } else {
            read_plain(&rows, legend, allowance)
        };
        sheet.map_err(|error| error.amend(|flaw| diagnosis::foreign_form(&rows, flaw)))
    }
}

/// The lines of a grid, without the blank ones before and after it.
pub(super) struct Rows<'a> {
    pub text: &'a str,
    pub count: usize,
}

impl<'a> Rows<'a> {
    fn between_blanks(
        text: &'a str,
        is_blank: impl Fn(&str) -> bool,
        allowance: Allowance,
    ) -> Result<Self, ReadError> {
        let mut rows = Self { text: "", count: 0 };
        let (mut lines, mut from, mut seen) = (Lines::new(text), text, 0);
        while let Some(line) = lines.next() {
            allowance.budget.spend(1 + line.len() / 64)?;
            if !is_blank(line) {
                seen += 1;
                rows = Self { text: &from[..from.len() - lines.rest().len()], count: seen };
                check_size(seen, 1, allowance)?;
            } else if seen == 0 {
                from = lines.rest();
            } else {
                seen += 1;
            }
        }
        Ok(rows)
    }

    pub fn iter(&self) -> Lines<'a> {
        Lines::new(self.text)
    }

    /// The least and the greatest `measure` of the rows that are not blank.
    pub fn span(
        &self,
        measure: impl Fn(&str) -> usize,
        budget: &Budget,
    ) -> Result<(usize, usize), ReadError> {
        let (mut least, mut greatest) = (usize::MAX, 0);
        for row in self.iter().filter(|row| !is_blank(row)) {
            budget.spend(1 + row.len() / 64)?;
            let size = measure(row);
            (least, greatest) = (least.min(size), greatest.max(size));
        }
        Ok((least.min(greatest), greatest))
    }

    fn position(
        &self,
        test: impl Fn(&str) -> bool,
        budget: &Budget,
    ) -> Result<Option<usize>, ReadError> {
        for (index, row) in self.iter().enumerate() {
            budget.spend(1 + row.len() / 64)?;
            if test(row) {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// The number of cells that rows should have. If the second and third row agree, it is the
    /// first that is wrong.
    pub fn usual_width(&self, measure: impl Fn(&str) -> usize) -> usize {
        let mut widths = self.iter().filter(|row| !is_blank(row)).map(measure);
        match [widths.next(), widths.next(), widths.next()] {
            [_, Some(second), Some(third)] if second == third => second,
            [first, ..] => first.unwrap_or(0),
        }
    }
}

pub(super) fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.chars().count() }
}

pub(super) fn check_width(row: usize, cells: usize, expected: usize) -> Result<(), Flaw> {
    match cells {
        _ if cells == expected => Ok(()),
        0 => Err(blank_row(row)),
        _ => Err(Flaw::ragged(row, cells, expected)),
    }
}

fn blank_row(row: usize) -> Flaw {
    Flaw::in_row(row, format!("Row {row} is blank. Remove blank lines from inside the grid."))
}

fn read_plain<T: Tile>(
    rows: &Rows,
    legend: &Legend<T>,
    allowance: Allowance,
) -> Result<Sheet<T>, ReadError> {
    let cols = rows.usual_width(|row| width(row.trim()));
    let mut sheet = Sheet::new(rows.count, cols, allowance)?;
    for (row, line) in rows.iter().enumerate() {
        let text = line.trim();
        sheet.put_characters(row, text, (legend, None), allowance.budget)?;
        if text.len() < line.len() && width(text) < cols && width(line) == cols {
            return Err(diagnosis::spaces_for_floor(row).into());
        }
        check_width(row, width(text), cols)?;
    }
    Ok(sheet)
}

fn read_spaces_as_cells<T: Tile>(
    text: &str,
    inked: &Rows,
    legend: &Legend<T>,
    allowance: Allowance,
) -> Result<Sheet<T>, ReadError> {
    diagnosis::refuse_spaced_out_level(inked)?;
    // Tabs have no width of their own. Those that indent every row, or end one, are not cells.
    let tab: &[char] = if legend.names(b'\t') { &[] } else { &['\t'] };
    let budget = allowance.budget;
    let (indent, _) = inked.span(|row| row.len() - row.trim_start_matches(tab).len(), budget)?;
    let (_, cols) = inked.span(|row| width(row[indent..].trim_end_matches(tab)), budget)?;

    // A full row of spaces at either end is floor. A shorter one is a blank line.
    let is_margin = |row: &str| is_blank(row) && (row.len() < cols.max(1) || row.contains('\t'));
    let rows = Rows::between_blanks(text, is_margin, allowance)?;
    let cols = if cols == 0 { rows.iter().next().map_or(0, width) } else { cols };

    let mut sheet = Sheet::new(rows.count, cols, allowance)?;
    let space = legend.of_byte(b' ');
    let is_walled = |row: &str| row.trim_start().starts_with('#');
    let mut last_inked = (0, "");
    for (row, line) in rows.iter().enumerate() {
        // Read as floor, an empty line would cut the walls of a level open.
        if !line.is_empty() {
            let (above, text) = std::mem::replace(&mut last_inked, (row, line));
            if row > above + 1 && is_walled(text) && is_walled(line) {
                return Err(blank_row(above + 1).into());
            }
        }
        let text = if is_blank(line) { "" } else { line[indent..].trim_end_matches(tab) };
        sheet.put_characters(row, text, (legend, None), budget)?;
        sheet.pad(row, width(text), space, budget)?;
    }
    Ok(sheet)
}
