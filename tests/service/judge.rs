//! The judge routes stand in for the HDU programs.

use std::fmt::Write;

use crate::samples::{BOMB, MONSTER, SOKOBAN, saved_forms};
use crate::server::Server;

fn counted_input(cases: &[(&[&str], Option<u64>)]) -> String {
    cases.iter().fold(format!("{}\n", cases.len()), |mut text, (rows, _)| {
        writeln!(text, "{} {}\n{}", rows.len(), rows[0].split(' ').count(), rows.join("\n"))
            .unwrap();
        text
    })
}

#[test]
fn prints_the_sample_outputs_however_the_input_was_saved() {
    let server = Server::start(&[]);
    for (problem, input, output) in [
        ("bomb-maze", counted_input(&BOMB), "4\n-1\n13\n"),
        ("sokoban", counted_input(&SOKOBAN), "4\n3\n"),
    ] {
        let mut forms = saved_forms(&input);
        let layouts = [("\n", "\n\n"), ("\n", " "), (" ", "\n"), (" ", "\t"), (" ", ", ")];
        forms.extend(layouts.map(|(from, to)| input.replace(from, to).into_bytes()));
        for form in forms {
            let response = server.post(&format!("/v1/{problem}/judge"), &form);
            assert_eq!(response.text(), output, "{:?}", String::from_utf8_lossy(&form));
            assert_eq!(response.header("content-type"), "text/plain; charset=utf-8");
        }
    }
}

#[test]
fn tells_the_monster_route_second_by_second() {
    let server = Server::start(&[]);
    let judge = |input: &str| server.post("/v1/monster-maze/judge", input).text();
    let announce = |seconds: u32| {
        format!(
            "It takes {seconds} seconds to reach the target position, let me show you the way.\n"
        )
    };
    let route = "1s:(0,0)->(0,1)\n2s:FIGHT AT (0,1)\n3s:FIGHT AT (0,1)\n4s:(0,1)->(1,1)\n\
        5s:FIGHT AT (1,1)\nFINISH\n";
    assert_eq!(judge("2 2\n.2\nX1\n"), announce(5) + route);
    assert_eq!(judge("1 1\n.\n0 0\n"), announce(0) + "FINISH\n");

    let output = judge(&MONSTER.map(|(rows, _)| format!("5 6\n{}\n", rows.join("\n"))).concat());
    let cases: Vec<&str> = output.split_inclusive("FINISH\n").collect();
    assert!(cases[0].starts_with(&announce(13)) && cases[0].lines().count() == 15);
    assert!(
        cases[1].starts_with(&announce(14)) && cases[1].ends_with("14s:FIGHT AT (4,5)\nFINISH\n")
    );
    assert_eq!(cases[2..], ["God please help our poor hero.\nFINISH\n"]);
}

#[test]
fn bad_input_is_refused_with_its_line() {
    let server = Server::start(&[]);
    let cases = [
        ("bomb-maze", "", "empty", 1),
        ("bomb-maze", "2\n1 2\n2 3\n", "announces 2 cases, but the input holds 1", 4),
        ("bomb-maze", "1\n1 2\n2 3\n1 2\n2 3\n", "holds more", 4),
        ("bomb-maze", "1\n2 3\n2 1\n1 1 1 3\n", "row 0 has the wrong length", 3),
        ("bomb-maze", "1\n2 3\n2 1 1 1\n1 3\n", "row 0 has the wrong length", 3),
        ("bomb-maze", "1\n2 2\n2 3\n", "row 1 is missing", 4),
        ("bomb-maze", "1\n2 2\n2 1\n\n7 3\n", "Unknown symbol \"7\"", 5),
        ("bomb-maze", "2\n1 2\n2 3\n1 2\n1 3\n", "Case 2: The grid has no start", 4),
        ("bomb-maze", "13 32 1 11 1 01 1 3", "--data-binary", 1),
        ("monster-maze", "5 6.XX.1...X.2.", "--data-binary", 1),
        ("monster-maze", "2 2\r\n..\r\n...\r\n", "row 1 has the wrong length", 3),
        ("monster-maze", "..\n..\n", "Expected a number of rows", 1),
        ("monster-maze", "0 3\n", "empty", 1),
        ("bomb-maze", "1 3\n2 1 3\n", "begins with the number of cases", 1),
        ("monster-maze", "1\n2 2\n.2\nX.\n", "has no number of cases", 1),
        ("monster-maze", "2 3\n1 12\n1 1 1\n", "row 0 has the wrong length", 2),
    ];
    for (problem, input, cause, line) in cases {
        let error =
            server.post(&format!("/v1/{problem}/judge"), input).problem(422, "invalid_grid");
        assert!(error["detail"].as_str().unwrap().contains(cause), "{input:?} gave {error}");
        assert_eq!(error["line"], line, "{input:?} gave {error}");
    }
}

#[test]
fn a_search_that_gives_up_is_an_error_and_not_minus_one() {
    let server = Server::start(&["--max-time-limit-ms", "1"]);
    let rows = format!("{}\n", "9".repeat(1200)).repeat(1200);
    // On a busy machine the millisecond may even pass while the request waits for its worker.
    let response = std::iter::repeat_with(|| {
        server.post("/v1/monster-maze/judge", format!("1200 1200\n{rows}"))
    })
    .take(100)
    .find(|response| response.status != 503);
    assert_eq!(response.unwrap().problem(422, "gave_up")["line"], 1);
}
