//! How a set of requests ended.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;

use crate::server::Response;

#[derive(Default)]
pub struct Tally(BTreeMap<String, u32>);

impl Tally {
    /// Panics unless the response is an answer, or an error that a client can act on.
    pub fn add(&mut self, response: &Response) {
        #[derive(Deserialize)]
        struct Answer {
            status: String,
            reason: Option<String>,
        }
        let outcome = match response.status {
            200 => {
                let Answer { status, reason } = serde_json::from_slice(&response.body).unwrap();
                reason.unwrap_or(status)
            }
            503 => {
                response.problem(503, "overloaded");
                assert_ne!(response.header("retry-after"), "");
                "503".to_owned()
            }
            status @ (400 | 413 | 422) => {
                assert!(response.json()["detail"].is_string());
                status.to_string()
            }
            status => panic!("{status}: {}", response.text()),
        };
        *self.0.entry(outcome).or_default() += 1;
    }

    pub fn count(&self, outcome: &str) -> u32 {
        self.0.get(outcome).copied().unwrap_or(0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let counts = self.0.iter().map(|(outcome, count)| format!("{count} × {outcome}"));
        f.write_str(&counts.collect::<Vec<_>>().join(", "))
    }
}
