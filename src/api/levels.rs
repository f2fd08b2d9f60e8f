//! A Sokoban level file, as a batch.

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};
use utoipa::IntoParams;

use super::batch::Items;
use super::json::Whole;
use super::problems::sokoban::{ObjectiveName, Sokoban};
use super::request::{Include, Request, Settings};
use super::{ApiError, Batch, Call, Code, Reply, solve};
use crate::budget::Budget;
use crate::format::excerpt;
use crate::format::levels::LevelFile;

/// What a JSON request says beside its grid, for every level of a file.
#[derive(Debug, Clone, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct LevelOptions {
    /// What to minimise.
    objective: Option<ObjectiveName>,
    /// How long to search each level. The default is 10,000.
    #[param(value_type = Option<usize>, minimum = 1)]
    time_limit_ms: Option<Whole<1>>,
    /// What each result holds besides the cost, separated by commas. The default is `moves`.
    #[serde(default, deserialize_with = "comma_separated")]
    #[param(style = Form, explode = false)]
    include: Option<Vec<Include>>,
}

impl LevelOptions {
    pub fn new(
        objective: Option<ObjectiveName>,
        time_limit_ms: Option<u64>,
        include: Option<Vec<Include>>,
    ) -> Self {
        Self { objective, time_limit_ms: time_limit_ms.map(Whole), include }
    }

    pub fn from_query(query: &str) -> Result<Self, ApiError> {
        let pairs = serde_urlencoded::Deserializer::new(form_urlencoded::parse(query.as_bytes()));
        serde_path_to_error::deserialize(pairs).map_err(|error| {
            let detail = format!("In the query: {}.", excerpt(&error.to_string(), 300));
            ApiError::new(Code::InvalidRequest, detail)
        })
    }

    pub fn batch(&self, text: &str, call: &Call) -> Result<Batch, ApiError> {
        let file = LevelFile::read(text, call.limits.max_mazes, call.budget)?;
        Batch::new(Levels { file, options: self.clone() }, call)
    }
}

fn comma_separated<'de, D: Deserializer<'de>>(parts: D) -> Result<Option<Vec<Include>>, D::Error> {
    let parts = String::deserialize(parts)?;
    let parts = parts.split(',').map(str::trim).filter(|part| !part.is_empty());
    parts
        .map(|part| Include::deserialize(part.into_deserializer()))
        .collect::<Result<_, _>>()
        .map(Some)
}

struct Levels {
    file: LevelFile,
    options: LevelOptions,
}

impl Items for Levels {
    fn count(&self) -> usize {
        self.file.count()
    }

    fn answer(&self, index: usize, call: &Call) -> Result<Reply, ApiError> {
        let objective = self.options.objective.unwrap_or_default().into();
        let level = self.file.level(index, objective, call.allowance()).map_err(ApiError::from);
        let reply = level.and_then(|level| {
            let request = Request::<Sokoban> {
                reading: level.into(),
                settings: self.settings(index, call.budget),
            };
            solve::answer(&request, self.title(index), call)
        });
        reply.map_err(|error| error.near_line(self.file.line(index)))
    }

    fn title(&self, index: usize) -> Option<&str> {
        Some(self.file.title(index))
    }

    fn settings(&self, _: usize, _: &Budget) -> Settings {
        Settings {
            include: self.options.include.clone(),
            time_limit_ms: self.options.time_limit_ms,
        }
    }
}
