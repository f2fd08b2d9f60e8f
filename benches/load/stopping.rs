//! How soon a search stops when its client leaves, and when its time is up.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::bodies::{LONG_SEARCHES, Maze};
use crate::report::{Report, Row, Target};
use crate::samples::begin;
use crate::server::Server;
use crate::timing::{percentile, reported, timed};

/// Each search is stopped at this many moments, spread over its length or its first two seconds.
const MOMENTS: u32 = 8;
const LONGEST_MS: u32 = 2000;

pub fn run(report: &Report) {
    for (name, make) in LONG_SEARCHES {
        report.row(&format!("disconnect, {name}"), |row| disconnect(row, make()));
        report.row(&format!("time limit, {name}"), |row| time_limit(row, make()));
    }
}

fn disconnect(row: Row, maze: Maze) {
    let server = Server::start(&[]);
    let (maze, _, total) = rehearse(maze, &server);
    let maze = maze.with("time_limit_ms", 60_000);
    // These moments fall in the parsing too.
    let delays = moments(0.0, total).map(|moment| {
        let client = begin(&server, &format!("/v1/{}", maze.0), &maze.1);
        server.wait_for_metric("mazed_busy_workers", 1);
        sleep(moment);
        drop(client);
        timed(|| server.wait_for_metric("mazed_busy_workers", 0)).1
    });
    print_worst(row, delays.collect(), 100.0, "until the worker is free");
}

fn time_limit(row: Row, maze: Maze) {
    let server = Server::start(&[]);
    let (mut maze, parsing, total) = rehearse(maze, &server);
    let overruns = moments(parsing, total).filter_map(|limit| {
        let limit = limit.as_millis() as u32;
        maze.1["time_limit_ms"] = limit.into();
        let response = maze.request().send(&server);
        // If the parsing alone outlasts the limit, the search is late by its own length.
        let overrun = reported(&response, "total") - f64::from(limit);
        let overrun = overrun.min(reported(&response, "solve"));
        (response.json()["reason"] == "time_limit").then_some(overrun)
    });
    print_worst(row, overruns.collect(), 50.0, "past the limit");
}

/// The maze with no moves asked for, and when its search began and ended.
fn rehearse(maze: Maze, server: &Server) -> (Maze, f64, f64) {
    let maze = maze.with("include", json!([])).with("time_limit_ms", LONGEST_MS);
    let response = maze.request().send(server);
    let total = reported(&response, "total");
    (maze, total - reported(&response, "solve"), total)
}

fn moments(from_ms: f64, to_ms: f64) -> impl Iterator<Item = Duration> {
    let step = (to_ms - from_ms) / f64::from(MOMENTS + 1);
    (1..=MOMENTS).map(move |n| Duration::from_secs_f64((from_ms + step * f64::from(n)) / 1e3))
}

fn print_worst(row: Row, mut times: Vec<f64>, target: f64, meaning: &str) {
    if times.is_empty() {
        return row.skip("every search ended before it could be stopped");
    }
    let median = percentile(&mut times, 50);
    let detail = format!("{meaning}, worst of {}; median {median:.1}", times.len());
    row.print(percentile(&mut times, 100), "ms", Target::AtMost(target), &detail);
}
