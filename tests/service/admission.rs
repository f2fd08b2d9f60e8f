//! Who gets a worker and memory, and what the others are told.

use std::io::Write;

use serde_json::json;

use crate::samples::{begin, corridor, gzip, hard_level, rest};
use crate::server::{Server, wait_until};

const LONG: u64 = 60_000;

#[test]
fn short_requests_pass_a_full_queue_and_long_ones_do_not() {
    let server = Server::start(&["--workers", "1", "--max-queue", "1"]);
    let running = begin(&server, "/v1/sokoban", &hard_level(LONG));
    server.wait_for_metric("mazed_busy_workers", 1);
    let rivals = [(); 2].map(|()| begin(&server, "/v1/sokoban", &hard_level(LONG)));
    server.wait_for_metric(r#"mazed_requests_total{route="/v1/sokoban",outcome="overloaded"}"#, 1);

    let refused = server.post("/v1/sokoban", hard_level(LONG).to_string());
    assert!(
        refused.problem(503, "overloaded")["detail"].as_str().unwrap().contains("queue is full")
    );
    assert_eq!(refused.header("retry-after"), "1");
    assert_eq!(server.ask("sokoban", &json!({ "grid": "@$." }))["cost"], 1);
    let batch = server.ask("monster-maze/batch", &json!({ "mazes": [corridor(1)] }));
    assert_eq!(batch["results"][0]["cost"], 1);
    assert_eq!(server.get("/readyz").status, 200);

    drop(running);
    server.wait_for_metric("mazed_queue_depth", 0);
    drop(rivals);
    server.wait_for_metric("mazed_busy_workers", 0);
}

#[test]
fn a_client_that_leaves_frees_its_worker_its_place_and_its_memory() {
    let server = Server::start(&["--workers", "2", "--max-time-limit-ms", "1000000"]);
    // Bytes after a request must not hide that its client has gone.
    let clients = ["", "", "\r\n", "GET /heal", "GET /healthz HTTP/1.1\r\n\r\n"].map(|after| {
        let (mut stream, body) = (server.connect(), hard_level(1_000_000).to_string());
        let head = format!("POST /v1/sokoban HTTP/1.1\r\nContent-Length: {}", body.len());
        stream.write_all(format!("{head}\r\n\r\n{body}{after}").as_bytes()).unwrap();
        stream
    });
    server.wait_for_metric("mazed_busy_workers", 2);
    server.wait_for_metric("mazed_queue_depth", 3);
    drop(clients);
    server.wait_for_metric(r#"mazed_requests_total{route="/v1/sokoban",outcome="abandoned"}"#, 5);
    for gauge in ["mazed_busy_workers", "mazed_queue_depth", "mazed_memory_used_bytes"] {
        server.wait_for_metric(gauge, 0);
    }
}

#[test]
fn time_that_runs_out_in_the_queue_is_overload_and_not_an_answer() {
    let server = Server::start(&["--workers", "1"]);
    let _running = begin(&server, "/v1/sokoban", &hard_level(LONG));
    server.wait_for_metric("mazed_busy_workers", 1);
    let error = server.post("/v1/sokoban", hard_level(1000).to_string()).problem(503, "overloaded");
    assert!(error["detail"].as_str().unwrap().contains("time ran out"));

    let packed = gzip(hard_level(1000).to_string().as_bytes());
    let response = server.send("POST", "/v1/sokoban", &[("content-encoding", "gzip")], &packed);
    response.problem(503, "overloaded");
    assert!(server.metric("mazed_busy_workers") > 0.0, "it waited for the other search to end");
}

#[test]
fn a_request_that_waited_gets_its_answer() {
    let server = Server::start(&["--workers", "1"]);
    let running = begin(&server, "/v1/sokoban", &hard_level(LONG));
    server.wait_for_metric("mazed_busy_workers", 1);
    let large =
        json!({ "grid": vec![".".repeat(2000); 1500], "include": [], "time_limit_ms": LONG });
    let waiting = begin(&server, "/v1/monster-maze", &large);
    server.wait_for_metric("mazed_queue_depth", 1);
    drop(running);
    assert!(rest(waiting).ends_with(r#"{"status":"solved","cost":3498,"optimal":true}"#));
}

#[test]
fn a_search_that_outgrows_the_memory_gives_up() {
    let server = Server::start(&["--memory-limit-mb", "8"]);
    let answer = server.ask("sokoban", &hard_level(LONG));
    assert_eq!([&answer["status"], &answer["reason"]], ["gave_up", "memory_limit"]);
    assert!(answer["lower_bound"].as_u64().unwrap() > 0);
    server.wait_for_metric("mazed_memory_used_bytes", 0);
}

#[test]
fn what_could_never_fit_is_too_large_and_what_does_not_fit_now_is_overload() {
    let server = Server::start(&["--memory-limit-mb", "16", "--read-timeout-ms", "120000"]);
    let grid = |rows| json!({ "grid": vec![".".repeat(1000); rows], "include": [] }).to_string();
    for rows in [5000, 20_000] {
        let error = server.post("/v1/monster-maze", grid(rows)).problem(413, "too_large");
        assert!(error["detail"].as_str().unwrap().contains("--memory-limit-mb"));
    }

    let mut upload = server.connect();
    write!(upload, "POST /v1/sokoban HTTP/1.1\r\nContent-Length: 14000000\r\n\r\n").unwrap();
    upload.write_all(&vec![b' '; 13_999_999]).unwrap();
    wait_until("the upload", || server.metric("mazed_memory_used_bytes") >= 14e6);
    server.post("/v1/monster-maze", grid(1000)).problem(503, "overloaded");
    assert_eq!(server.ask("monster-maze", &corridor(5))["cost"], 5);

    drop(upload);
    server.wait_for_metric("mazed_memory_used_bytes", 0);
    assert_eq!(server.post("/v1/monster-maze", grid(1000)).json()["cost"], 1998);
}
