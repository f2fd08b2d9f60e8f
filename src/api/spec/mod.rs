//! The `OpenAPI` document, generated from the types and from the list of problems.

mod operations;
mod schemas;

use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::tag::TagBuilder;
use utoipa::openapi::{ComponentsBuilder, InfoBuilder, OpenApiBuilder, Paths, Server};

pub use operations::{LEVELS_PATH, Verb};
pub(super) use schemas::{Schemas, add_request_schemas};

use super::PROBLEMS;

const INTRODUCTION: &str = "Solves monster mazes, bomb mazes and Sokoban exactly.\n\n\
    A body is read as JSON whatever its Content-Type. An unknown field is an error, and `null` \
    means that a field is left out. `solved`, `unsolvable` and `gave_up` are all status 200.\n\n\
    Later releases only add. Answers may gain fields, `reason` and `code` may gain values, and \
    which of several cheapest routes comes back may differ.";

/// What the spec says of one problem.
#[derive(Debug)]
pub(super) struct Manual {
    /// Begins the names of its schemas.
    pub type_name: &'static str,
    pub rules: &'static str,
    pub symbols: &'static str,
    pub grid: &'static [&'static str],
    /// The best moves for `grid`.
    pub solution: &'static str,
    pub judge_input: &'static str,
}

pub fn yaml() -> String {
    let (mut paths, mut schemas) = (Paths::new(), schemas::shared());
    for problem in &PROBLEMS {
        (problem.add_schemas)(&mut schemas);
        operations::add_problem(&mut paths, problem);
    }
    operations::add_levels(&mut paths);
    operations::add_probes(&mut paths);

    let tag = |name, about| TagBuilder::new().name(name).description(Some(about)).build();
    let tags = PROBLEMS.iter().map(|problem| tag(problem.name, problem.manual.rules));
    let info = InfoBuilder::new().title("mazed").version(env!("CARGO_PKG_VERSION"));
    let components = ComponentsBuilder::new()
        .schemas_from_iter(schemas)
        .responses_from_iter(operations::errors())
        .security_scheme("api_key", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    // The key is needed only where the server was started with one.
    let security = [SecurityRequirement::default(), SecurityRequirement::new("api_key", [""; 0])];
    OpenApiBuilder::new()
        .info(info.description(Some(INTRODUCTION)))
        .servers(Some([Server::new(".")]))
        .tags(Some(tags.chain([tag("service", "For load balancers and monitoring.")])))
        .paths(paths)
        .components(Some(components.build()))
        .security(Some(security))
        .build()
        .to_yaml()
        .expect("the spec is plain data")
}
