//! SIGTERM.

use std::io::Write;

use crate::samples::{begin, corridor, hard_level, rest};
use crate::server::{Server, wait_until};

#[test]
fn running_requests_finish_and_new_ones_are_turned_away() {
    let mut server =
        Server::start(&["--shutdown-grace-ms", "1000000", "--read-timeout-ms", "1000000"]);
    let (mut running, body) = (server.connect(), corridor(3).to_string());
    write!(running, "POST /v1/monster-maze HTTP/1.1\r\nContent-Length: {}\r\n\r\n{{", body.len())
        .unwrap();
    wait_until("the request", || server.metric("mazed_memory_used_bytes") > 0.0);
    let _idle = server.connect();

    server.terminate();
    wait_until("/readyz to fail", || server.get("/readyz").status == 503);
    assert_eq!(server.get("/healthz").status, 200);
    server.post("/v1/monster-maze", &body).problem(503, "overloaded");

    running.write_all(&body.as_bytes()[1..]).unwrap();
    assert!(rest(running).contains(r#""cost":3"#));
    assert!(server.wait().success());
}

#[test]
fn what_outlasts_the_grace_period_gets_a_503() {
    let mut server = Server::start(&["--shutdown-grace-ms", "100", "--workers", "1"]);
    let running = begin(&server, "/v1/sokoban", &hard_level(60_000));
    server.wait_for_metric("mazed_busy_workers", 1);
    let waiting = begin(&server, "/v1/sokoban", &hard_level(60_000));
    server.wait_for_metric("mazed_queue_depth", 1);

    server.terminate();
    for answer in [rest(running), rest(waiting)] {
        assert!(answer.starts_with("HTTP/1.1 503") && answer.contains("stopping"), "{answer}");
    }
    assert!(server.wait().success());
}
