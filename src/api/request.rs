//! A JSON request, read into a valid puzzle.

use std::time::Duration;

use serde::Deserialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::json::{Fields, JsonGrid, Whole};
use super::problems::{Problem, Reading};
use super::{ApiError, Call, Code};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);

pub(super) struct Request<P: Problem> {
    pub reading: Reading<P::Puzzle>,
    pub settings: Settings,
}

/// The fields that every problem has, besides its grid.
#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
pub(super) struct Settings {
    /// What the answer holds besides the cost. The default is `["moves"]`.
    pub include: Option<Vec<Include>>,
    /// How long to search, counted from the body's arrival. The default is 10,000. A value above
    /// the server's maximum is lowered to it.
    #[schema(value_type = Option<usize>, minimum = 1)]
    pub time_limit_ms: Option<Whole<1>>,
}

/// A part of an answer that is there only on request.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Deserialize, serde::Serialize, ToSchema, clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
pub enum Include {
    Moves,
    Lurd,
    Steps,
    Tiles,
}

impl Settings {
    pub fn includes(&self, part: Include) -> bool {
        self.include.as_deref().unwrap_or(&[Include::Moves]).contains(&part)
    }

    pub fn time_limit(&self) -> Duration {
        self.time_limit_ms.map_or(DEFAULT_TIME_LIMIT, |Whole(ms)| Duration::from_millis(ms))
    }
}

impl<P: Problem> Request<P> {
    pub fn parse(text: &str, call: &Call) -> Result<Self, ApiError> {
        Self::take_from(Fields::parse(text, call.budget)?, call)
    }

    /// Takes all the fields that are left.
    pub fn take_from(mut fields: Fields, call: &Call) -> Result<Self, ApiError> {
        let grid = fields.raw("grid");
        let (options, settings) = (fields.take::<P::Options>()?, fields.take::<Settings>()?);
        fields.finish()?;
        let grid = JsonGrid::new(required(grid, "grid")?, call.budget)?;
        let reading = P::read(&grid, &options, call.allowance()).map_err(ApiError::in_grid)?;
        Ok(Self { reading, settings })
    }
}

pub(super) fn required<'a>(
    field: Option<&'a RawValue>,
    name: &str,
) -> Result<&'a RawValue, ApiError> {
    field.ok_or_else(|| {
        ApiError::invalid(format!("/{name}"), format!("The field `{name}` is missing. Add it."))
    })
}

/// Refuses a query that names a request field, since the answer would silently ignore it. Anything
/// else in a query may be meant for a proxy.
pub fn check_unused_query(query: &str) -> Result<(), ApiError> {
    const FIELDS: [&str; 9] = [
        "grid",
        "legend",
        "include",
        "time_limit_ms",
        "start",
        "goal",
        "timer",
        "objective",
        "moves",
    ];
    match form_urlencoded::parse(query.as_bytes()).find(|(name, _)| FIELDS.contains(&&**name)) {
        None => Ok(()),
        Some((name, _)) => {
            let detail = format!(
                "This route does not read `{name}` from the query. Put it in a JSON request."
            );
            Err(ApiError::new(Code::InvalidRequest, detail))
        }
    }
}

/// A request's time limit, from a glance at both ends of a body that is not yet parsed. This only
/// says how long the request should wait for a worker.
pub fn guess_time_limit(body: &[u8]) -> Option<Duration> {
    const GLANCE: usize = 4096;
    const KEY: &[u8] = b"\"time_limit_ms\"";
    // UTF-16 shows nothing at a glance, and a judge's text has no limit of its own.
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    if !body.trim_ascii_start().starts_with(b"{") || body.get(1) == Some(&0) {
        return None;
    }
    let ends = [&body[..body.len().min(GLANCE)], &body[body.len().saturating_sub(GLANCE)..]];
    let after_key = |end: &'_ [u8]| Some(memchr::memmem::find(end, KEY)? + KEY.len());
    let value = ends
        .into_iter()
        .find_map(|end| end[after_key(end)?..].trim_ascii_start().strip_prefix(b":"));
    let limit = value
        .and_then(|value| serde_json::Deserializer::from_slice(value).into_iter().next()?.ok());
    Some(Settings { include: None, time_limit_ms: limit }.time_limit())
}
