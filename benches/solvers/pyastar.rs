//! The peer pyastar2d, which runs in Python and times itself.

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use crate::plan::Plan;
use crate::race::Lap;

pub const MISSING: &str =
    "no pyastar2d: `pip install pyastar2d`, and name that Python in MAZED_BENCH_PYTHON";

pub static IS_INSTALLED: LazyLock<bool> = LazyLock::new(|| {
    let import = python("import pyastar2d").stderr(Stdio::null()).status();
    import.is_ok_and(|status| status.success())
});

/// Solves a monster maze from corner to corner.
pub fn lap(plan: &Plan) -> Lap {
    let mut child = python(include_str!("pyastar.py"))
        .args([plan.rows.to_string(), plan.cols.to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let bytes: Vec<u8> = plan.cells.iter().flat_map(|value| value.to_le_bytes()).collect();
    child.stdin.take().unwrap().write_all(&bytes).unwrap();
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let mut lines = output.lines();
    let time = Duration::from_secs_f64(lines.next().expect("a time").parse().unwrap());
    Lap { time, costs: vec![lines.next().map(|cost| cost.parse().unwrap())] }
}

fn python(program: &str) -> Command {
    let mut command =
        Command::new(std::env::var_os("MAZED_BENCH_PYTHON").unwrap_or_else(|| "python3".into()));
    command.args(["-c", program]);
    command
}
