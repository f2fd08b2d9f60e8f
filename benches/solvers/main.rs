//! The monster, bomb and one-box solvers, measured beside their peers in one run.
//!
//! `cargo bench --bench solvers [-- FILTER…]` runs the rows whose names contain a filter, and
//! panics if two solvers disagree on a cost. `docs/performance.md` explains the rows.

mod bomb;
mod clock;
mod deadlines;
mod draw;
mod growth;
mod http;
mod maps;
mod monster;
mod one_box;
mod plan;
mod pyastar;
mod race;
mod report;
#[path = "../../tests/service/server.rs"]
mod server;
mod subject;
mod terrain;
mod throughput;
mod traps;
mod worst;

use report::Report;

fn main() {
    // Cargo adds `--bench`. Under `cargo test` it is absent, and nothing is worth measuring.
    let (flags, filters): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with("--"));
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    let report = Report::new(filters);
    monster::run(&report);
    bomb::run(&report);
    one_box::run(&report);
    growth::run(&report);
    http::run(&report);
    throughput::run(&report);
    worst::run(&report);
    deadlines::run(&report);
    report.conclude();
}
