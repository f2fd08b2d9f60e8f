//! Clients that are slow, silent, many or deaf.

use std::io::{Read, Write};
use std::time::Duration;

use crate::samples::{begin, corridor, hard_level, rest};
use crate::server::{Server, wait_until};

#[test]
fn silent_idle_and_half_sent_connections_are_closed() {
    let server = Server::start(&["--read-timeout-ms", "1000"]);
    let [silent, half_head, idle, half_body] = [
        "",
        "POST /v1/sokoban HTTP/1.1\r\nHost",
        "GET /healthz HTTP/1.1\r\n\r\n",
        "POST /v1/sokoban HTTP/1.1\r\nContent-Length: 10\r\n\r\n{",
    ]
    .map(|sent| {
        let mut stream = server.connect();
        stream.write_all(sent.as_bytes()).unwrap();
        stream
    });
    assert_eq!([rest(silent), rest(half_head)], ["", ""]);
    assert!(rest(idle).starts_with("HTTP/1.1 200"));
    let timed_out = rest(half_body);
    assert!(timed_out.starts_with("HTTP/1.1 408") && timed_out.contains("request_timeout"));
}

#[test]
fn a_trickle_is_no_better_than_silence() {
    let server = Server::start(&["--read-timeout-ms", "1000"]);
    let mut stream = server.connect();
    write!(stream, "POST /v1/sokoban HTTP/1.1\r\nContent-Length: 1000000\r\n\r\n").unwrap();
    let timeouts = r#"mazed_requests_total{route="/v1/sokoban",outcome="request_timeout"}"#;
    wait_until("the timeout", || stream.write_all(b" ").is_err() || server.metric(timeouts) > 0.0);
    server.wait_for_metric(timeouts, 1);
}

#[test]
fn a_search_may_outlast_the_read_timeout() {
    let server = Server::start(&["--read-timeout-ms", "500"]);
    assert_eq!(server.ask("sokoban", &hard_level(1500))["status"], "gave_up");
}

#[test]
fn a_client_that_never_reads_loses_its_answer_and_a_slow_one_does_not() {
    let server = Server::start(&["--read-timeout-ms", "1500"]);
    let answered = r#"mazed_requests_total{route="/v1/monster-maze",outcome="solved"}"#;
    let _deaf = begin(&server, "/v1/monster-maze", &corridor(4_000_000));
    server.wait_for_metric(answered, 1);
    server.wait_for_metric("mazed_memory_used_bytes", 0);

    let (mut slow, mut answer) =
        (begin(&server, "/v1/monster-maze", &corridor(4_000_000)), Vec::new());
    while (&mut slow).take(1 << 20).read_to_end(&mut answer).unwrap() > 0 {
        std::thread::sleep(Duration::from_millis(75));
    }
    assert!(answer.ends_with(b"\"right\"]}"));
}

#[test]
fn an_oversize_upload_gets_its_answer_and_not_a_reset() {
    let server = Server::start(&["--max-body-bytes", "1000"]);
    for framing in
        ["Content-Length: 33554432\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\n2000000\r\n"]
    {
        let mut stream = server.connect();
        write!(stream, "POST /v1/sokoban HTTP/1.1\r\n{framing}").unwrap();
        stream.write_all(&vec![b' '; 32 << 20]).unwrap();
        let answer = rest(stream);
        assert!(
            answer.starts_with("HTTP/1.1 413") && answer.contains("connection: close"),
            "{answer}"
        );
    }
}

#[test]
fn stalled_connections_give_way_at_the_cap() {
    let server = Server::start(&["--max-connections", "6", "--read-timeout-ms", "1000000"]);
    let no_body = |path: &str| format!("POST {path} HTTP/1.1\r\nContent-Length: 9\r\n\r\n");
    let stalls = ["", "GET /heal", &no_body("/v1/sokoban"), &no_body("/nowhere")];
    for stall in stalls {
        let _stalled = [(); 10].map(|()| {
            let mut stream = server.connect();
            stream.write_all(stall.as_bytes()).unwrap();
            stream
        });
        let answer = rest(begin(&server, "/v1/monster-maze", &corridor(3)));
        assert!(answer.contains(r#""cost":3"#), "{answer}");
    }
    assert!(server.metric("mazed_connections") <= 6.0);
}

#[test]
fn large_answers_are_compressed_on_request() {
    let server = Server::start(&[]);
    let post = |moves, accept| {
        let body = corridor(moves).to_string();
        server.send("POST", "/v1/monster-maze", &[("accept-encoding", accept)], body.as_bytes())
    };
    let (packed, mut unpacked) = (post(5000, "br, gzip;q=0.5"), Vec::new());
    assert_eq!(packed.header("content-encoding"), "gzip");
    flate2::read::GzDecoder::new(&packed.body[..]).read_to_end(&mut unpacked).unwrap();
    assert_eq!(unpacked, post(5000, "gzip;q=0").body);
    assert_eq!(post(5, "gzip").header("content-encoding"), "");
}
