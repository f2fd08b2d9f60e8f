//! The README, the manual and `openapi.yaml` say what the product does.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::server::Server;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

#[test]
fn the_committed_spec_is_fresh() {
    let served = Server::start(&[]).get("/openapi.yaml").text();
    if std::env::var_os("UPDATE_SPEC").is_some() {
        std::fs::write(path("openapi.yaml"), &served).unwrap();
    }
    let is_fresh = std::fs::read_to_string(path("openapi.yaml")).unwrap() == served;
    assert!(is_fresh, "openapi.yaml is stale: run `UPDATE_SPEC=1 cargo test committed_spec`");
}

#[test]
fn every_route_in_the_spec_works_with_its_example() {
    let server = Server::start(&[]);
    let spec: Value = yaml_serde::from_str(&server.get("/openapi.yaml").text()).unwrap();
    let routes = spec["paths"].as_object().unwrap();
    assert_eq!(routes.len(), 20);
    for (route, methods) in routes {
        let response = match methods.pointer("/post/requestBody/content").and_then(Value::as_object)
        {
            None => server.get(route),
            Some(content) => match content.values().find_map(|body| body.get("example")).unwrap() {
                Value::String(text) => server.post(route, text),
                request => server.post(route, request.to_string()),
            },
        };
        let text = response.text();
        assert_eq!(response.status, 200, "{route}: {text}");
        if response.header("content-type") == "application/json" {
            assert!(
                text.contains(r#""optimal":true"#) && !text.contains("invalid"),
                "{route}: {text}"
            );
        }
    }
}

/// In a `console` block, a command follows `$ ` and its output follows the command.
#[test]
fn the_examples_in_the_docs_print_what_they_show() {
    let server = Server::start(&[]);
    let binary = Path::new(env!("CARGO_BIN_EXE_mazed")).parent().unwrap();
    let search_path = format!("{}:{}", binary.display(), std::env::var("PATH").unwrap());
    for page in ["README.md", "docs/api.md", "docs/input.md", "docs/command-line.md"] {
        let text = std::fs::read_to_string(path(page)).unwrap();
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert!(!examples.is_empty(), "{page}");
        for example in examples {
            let example = example.replace("\\\n", "");
            let (command, shown) = example.split_once('\n').unwrap_or((&example, ""));
            let command = command.replace("localhost:8080", &server.address.to_string());
            let mut shell = Command::new("sh");
            let output =
                shell.args(["-c", &command]).env_clear().env("PATH", &search_path).output();
            let printed = String::from_utf8(output.unwrap().stdout).unwrap();
            assert_eq!(printed.trim_end(), shown.trim_end(), "{page}: {command}");
        }
    }
}
