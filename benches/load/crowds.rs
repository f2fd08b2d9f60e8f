//! What an ordinary client sees while others crowd the server.

use std::io::Write;
use std::net::TcpStream;
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::bodies::{self, Request};
use crate::report::{Report, Row, Target};
use crate::samples::begin;
use crate::server::{Server, wait_until};
use crate::tally::Tally;
use crate::timing::{percentile, timed};

const PROMPT: Target = Target::AtMost(50.0);
const WAITING: u32 = 16;
const OVERLOAD: f64 = 20.0;
const OVERLOAD_TIME: Duration = Duration::from_secs(5);

pub fn run(report: &Report) {
    report.row("busy workers, /healthz", |row| {
        while_busy(row, |server, _| assert_eq!(server.get("/healthz").status, 200));
    });
    report.row("busy workers, sample mazes", |row| while_busy(row, sample_asker()));
    report.row("20 times the load", overload);
    report.row("1,000 stalled connections", |row| stalled(row, 1000, PROMPT));
    report.row("3,000 stalled connections, past the cap", |row| stalled(row, 3000, Target::None));
}

/// Opens connections that are silent, or that stop in their headers or in their body.
pub fn stall(server: &Server, connections: usize) -> Vec<TcpStream> {
    let head = "POST /v1/sokoban HTTP/1.1\r\nContent-Length: 60000000\r\n";
    let beginnings = ["", head, &format!("{head}\r\n{{\"grid\":")];
    let open = |beginning: &&str| {
        let mut stream = server.connect();
        stream.write_all(beginning.as_bytes()).unwrap();
        stream
    };
    beginnings.iter().cycle().take(connections).map(open).collect()
}

/// Sends the nth sample maze, and checks its cost.
pub fn sample_asker() -> impl Fn(&Server, usize) + Sync {
    let samples: Vec<_> = bodies::samples().map(|(maze, cost)| (maze.request(), cost)).collect();
    move |server, n| {
        let (request, cost) = &samples[n % samples.len()];
        assert_eq!(request.send(server).json().get("cost"), Some(&json!(cost)));
    }
}

fn while_busy(row: Row, ask: impl Fn(&Server, usize)) {
    let (server, hard) = (Server::start(&[]), bodies::hard_level());
    let workers = server.metric("mazed_workers");
    let mut clients = Vec::new();
    wait_until("a queue", || {
        clients.push(begin(&server, "/v1/sokoban", &hard.1));
        sleep(Duration::from_millis(50));
        server.metric("mazed_queue_depth") >= WAITING.into()
    });
    print_p99(row, |n| ask(&server, n));
    assert!(server.metric("mazed_busy_workers") >= workers, "the load ended too soon");
}

fn stalled(row: Row, connections: usize, target: Target) {
    let (server, ask) = (Server::start(&[]), sample_asker());
    let _stalled = stall(&server, connections);
    // The first request has to connect, and so is the one that might be kept out.
    let ((), first) = timed(|| ask(&server, 0));
    row.print(first, "ms", target, "for a new client's sample maze");
}

fn print_p99(row: Row, ask: impl Fn(usize)) {
    let lap = |n| {
        // With no pause, a slow spell would be sampled only once.
        sleep(Duration::from_millis(2));
        timed(|| ask(n)).1
    };
    let mut times: Vec<f64> = (0..2000).map(lap).collect();
    let [median, p99, worst] = [50, 99, 100].map(|percent| percentile(&mut times, percent));
    row.print(p99, "ms", PROMPT, &format!("p99; median {median:.2}, worst {worst:.1}"));
}

/// Requests come at a fixed rate, whether or not the earlier ones have been answered.
fn overload(row: Row) {
    let server = Server::start(&["--workers=2"]);
    let (request, idle_ms) = middling_level(&server);
    let right_answer = request.send(&server).body;
    let capacity = 2e3 / idle_ms;
    let gap = Duration::from_secs_f64(1.0 / (capacity * OVERLOAD));

    let (began, mut tally) = (Instant::now(), Tally::default());
    scope(|scope| {
        let due_times = (0..).map(|n| gap * n).take_while(|&due| due < OVERLOAD_TIME);
        let start = |due: Duration| {
            sleep(due.saturating_sub(began.elapsed()));
            scope.spawn(|| request.send(&server))
        };
        for client in due_times.map(start).collect::<Vec<_>>() {
            let response = client.join().unwrap();
            let is_refusal = response.status == 503 || response.json()["status"] == "gave_up";
            assert!(is_refusal || response.body == right_answer, "{}", response.text());
            tally.add(&response);
        }
    });
    let goodput = f64::from(tally.count("solved")) / began.elapsed().as_secs_f64();
    let (response, after_ms) = timed(|| request.send(&server));
    assert_eq!(response.body, right_answer);
    let detail = format!("next request against idle; {tally}; {goodput:.0}/s of {capacity:.0}/s");
    row.print(after_ms / idle_ms, "×", Target::AtMost(2.0), &detail);
}

/// A small level that needs a worker for about a tenth of a second, and its time.
fn middling_level(server: &Server) -> (Request, f64) {
    let levels = (0..200).map(|n| bodies::strewn_boxes(3 + n / 20, n as u64));
    let time = |request: &Request| {
        let (response, millis) = timed(|| request.send(server));
        (response.json()["status"] == "solved" && millis > 60.0).then_some(millis)
    };
    let mut timed_levels = levels.filter_map(|level| {
        let level = level.with("time_limit_ms", 400);
        let laps: Option<Vec<f64>> = (0..5).map(|_| time(&level.request())).collect();
        Some((percentile(&mut laps?, 50), level))
    });
    let (millis, level) = timed_levels.next().expect("a level of middling length");
    (level.with("time_limit_ms", 2000).request(), millis)
}
