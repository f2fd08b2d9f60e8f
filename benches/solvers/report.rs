//! The printed table: one figure a line, beside its target.

use std::cell::Cell;

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    /// The figure is for information.
    None,
}

pub struct Report {
    filters: Vec<String>,
    met: Cell<u32>,
    missed: Cell<u32>,
}

impl Report {
    /// `None` under `cargo test`, which does not add `--bench`: nothing is worth measuring then.
    pub fn from_arguments() -> Option<Self> {
        let (flags, filters): (Vec<_>, Vec<_>) =
            std::env::args().skip(1).partition(|argument| argument.starts_with("--"));
        let is_wanted = flags.iter().any(|flag| flag == "--bench");
        is_wanted.then(|| Self { filters, met: 0.into(), missed: 0.into() })
    }

    /// Calls `measure` with the row's name, unless the filters leave the row out.
    pub fn row(&self, name: &str, measure: impl FnOnce(Row)) {
        if self.filters.is_empty() || self.filters.iter().any(|filter| name.contains(filter)) {
            measure(Row { report: self, name });
        }
    }

    pub fn conclude(&self) {
        println!("\ntargets met: {}, missed: {}", self.met.get(), self.missed.get());
    }
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    report: &'a Report,
    name: &'a str,
}

impl Row<'_> {
    pub fn print(self, figure: f64, unit: &str, target: Target, detail: &str) {
        let verdict = match target {
            Target::AtLeast(least) => self.judge(figure >= least, &format!("≥ {least}")),
            Target::AtMost(most) => self.judge(figure <= most, &format!("≤ {most}")),
            Target::None => String::new(),
        };
        let decimals = if figure < 10.0 { 2 } else { usize::from(figure < 100.0) };
        println!("{:<50} {figure:>7.decimals$} {unit:<7} {verdict:<14} {detail}", self.name);
    }

    pub fn skip(self, why: &str) {
        println!("{:<50} skipped: {why}", self.name);
    }

    fn judge(self, is_met: bool, target: &str) -> String {
        let (tally, word) =
            if is_met { (&self.report.met, "met") } else { (&self.report.missed, "MISSED") };
        tally.update(|count| count + 1);
        format!("{target:<7}{word}")
    }
}
