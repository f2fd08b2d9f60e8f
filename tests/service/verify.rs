//! `POST /v1/{problem}/verify`.

use serde_json::json;

use crate::samples::{SOKOBAN, hard_level};
use crate::server::Server;

#[test]
fn compares_valid_moves_with_the_best() {
    let server = Server::start(&[]);
    let check =
        |moves| server.ask("monster-maze/verify", &json!({ "grid": ".2..", "moves": moves }));
    let best = json!({ "valid": true, "cost": 5, "best_cost": 5, "optimal": true });
    for moves in [json!(["right", "Right", "right"]), json!("rRr"), json!("3r"), json!("r 2\n(r)")]
    {
        assert_eq!(check(moves), best);
    }
    // The monster is fought on each entry, and passing the goal does not end the game.
    let detour = json!({ "valid": true, "cost": 11, "best_cost": 5, "optimal": false });
    assert_eq!(check(json!("rrrllrr")), detour);
}

#[test]
fn names_the_move_that_fails() {
    let server = Server::start(&[]);
    let cases = [
        ("monster-maze", ".X.", "r", "hits_wall", Some(0)),
        ("monster-maze", "..", "ru", "hits_wall", Some(1)),
        ("monster-maze", "..", "rl", "not_finished", None),
        ("monster-maze", "..", "", "not_finished", None),
        ("bomb-maze", "S.....RE", "7r", "timer_runs_out", Some(5)),
        ("sokoban", "@ $$..", "rr", "box_blocked", Some(1)),
        ("sokoban", "@$. ", "RR", "not_finished", None),
    ];
    for (problem, grid, moves, reason, index) in cases {
        let mut expected = json!({ "valid": false, "reason": reason });
        if let Some(index) = index {
            expected["move_index"] = json!(index);
        }
        let request = json!({ "grid": grid, "moves": moves });
        assert_eq!(server.ask(&format!("{problem}/verify"), &request), expected);
    }
}

#[test]
fn optimal_follows_the_objective() {
    let server = Server::start(&[]);
    let optimal = |objective| {
        let request = json!({ "grid": " @$.", "moves": "lrR", "objective": objective });
        server.ask("sokoban/verify", &request)["optimal"].clone()
    };
    assert_eq!(["pushes", "pushes_then_moves", "moves"].map(optimal), [true, false, false]);

    let mut request = json!({ "grid": SOKOBAN[1].0, "objective": "moves" });
    request["moves"] = server.ask("sokoban", &request)["moves"].clone();
    request["objective"] = json!("pushes");
    let check = server.ask("sokoban/verify", &request);
    assert_eq!([&check["cost"], &check["best_cost"]], [5, 3]);
}

#[test]
fn claims_nothing_that_is_unproved() {
    let server = Server::start(&[]);
    let mut request = hard_level(60_000);
    request["objective"] = json!("any");
    request["moves"] = server.ask("sokoban", &request)["moves"].clone();
    (request["objective"], request["time_limit_ms"]) = (json!("moves"), json!(100));
    let check = server.ask("sokoban/verify", &request);
    assert_eq!(check["valid"], true, "{check}");
    assert_eq!([check.get("best_cost"), check.get("optimal")], [Some(&json!(null)); 2]);
}

#[test]
fn refuses_what_is_not_moves() {
    let server = Server::start(&[]);
    let cases = [
        (json!(null), "/moves"),
        (json!(3), "/moves"),
        (json!("right"), "/moves"),
        (json!("r2"), "/moves"),
        (json!("0r"), "/moves"),
        (json!("2(r"), "/moves"),
        (json!(["right", "north"]), "/moves/1"),
        (json!([["right"]]), "/moves/0"),
    ];
    for (moves, pointer) in cases {
        let body = json!({ "grid": "..", "moves": moves }).to_string();
        let error = server.post("/v1/monster-maze/verify", body).problem(422, "invalid_request");
        assert_eq!(error["pointer"], pointer, "{moves}");
    }
}
