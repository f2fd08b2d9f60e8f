//! The routes, each with an example that works.

use serde_json::{Value, json};
use utoipa::IntoParams;
use utoipa::openapi::path::{HttpMethod, OperationBuilder};
use utoipa::openapi::request_body::RequestBodyBuilder;
use utoipa::openapi::security::SecurityRequirement;
use utoipa::openapi::{
    Content, ContentBuilder, HeaderBuilder, KnownFormat, ObjectBuilder, Paths, Ref, RefOr,
    Required, Response, ResponseBuilder, Schema, SchemaFormat, Type,
};

use crate::api::{JSON, LevelOptions, PROBLEM_JSON, SVG, Service};

pub const LEVELS_PATH: &str = "/v1/sokoban/levels";
const PLAIN: &str = "text/plain";

/// Status, name and meaning.
const ERRORS: [(&str, &str, &str); 8] = [
    ("400", "Malformed", "The body is not JSON, or not the gzip that it claims to be."),
    ("401", "Unauthorized", "The server has an API key, and the request does not bear it."),
    ("408", "RequestTimeout", "The body came too slowly."),
    ("413", "TooLarge", "Past a limit, which `detail` names with the setting that raises it."),
    ("415", "UnsupportedEncoding", "A Content-Encoding other than gzip."),
    ("422", "Invalid", "A wrong field or grid. From a judge route, also a search that gave up."),
    ("500", "Internal", "A bug. The server goes on."),
    ("503", "Overloaded", "Busy or stopping. Try again after `Retry-After` seconds."),
];

/// The routes that every problem has.
#[derive(Debug, Clone, Copy)]
pub enum Verb {
    Solve,
    Judge,
    Batch,
    Verify,
    Svg,
}

impl Verb {
    pub const ALL: [Self; 5] = [Self::Solve, Self::Judge, Self::Batch, Self::Verify, Self::Svg];

    pub fn path(self, problem: &Service) -> String {
        match self {
            Self::Solve => format!("/v1/{}", problem.name),
            _ => format!("/v1/{}/{}", problem.name, self.name()),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Solve => "solve",
            Self::Judge => "judge",
            Self::Batch => "batch",
            Self::Verify => "verify",
            Self::Svg => "svg",
        }
    }
}

pub(super) fn add_problem(paths: &mut Paths, problem: &Service) {
    let manual = problem.manual;
    let body = |kind: &str, example| {
        (JSON, content(Ref::from_schema_name(format!("{}{kind}", manual.type_name)), Some(example)))
    };
    let request = json!({ "grid": manual.grid });
    for verb in Verb::ALL {
        let (summary, body, answer) = match verb {
            Verb::Solve => ("Solve a maze", body("Request", request.clone()), named("Answer")),
            Verb::Judge => (
                "Turn the HDU problem's input into its output",
                text(PLAIN, Some(manual.judge_input)),
                text(PLAIN, None),
            ),
            Verb::Batch => (
                "Solve many mazes",
                body(
                    "BatchRequest",
                    json!({ "mazes": [request, { "grid": manual.grid, "include": [] }] }),
                ),
                named("Results"),
            ),
            Verb::Verify => (
                "Check moves, and compare them with the best",
                body("VerifyRequest", json!({ "grid": manual.grid, "moves": manual.solution })),
                named("Verification"),
            ),
            Verb::Svg => (
                "Draw a maze of up to 512 × 512 cells, with its route",
                body("Request", request.clone()),
                text(SVG, None),
            ),
        };
        let id = format!("{}_{}", verb.name(), problem.name.replace('-', "_"));
        let operation = post(&id, summary, body, answer).tag(problem.name);
        paths.add_path_operation(verb.path(problem), vec![HttpMethod::Post], operation);
    }
}

pub(super) fn add_levels(paths: &mut Paths) {
    let file = text(PLAIN, Some("; First\n#####\n#@$.#\n#####\n\n; Second\n6#|#@$-.#|6#\n"));
    let summary = "Solve every level of an .xsb, .sok, .txt or .slc file";
    let operation = post("solve_sokoban_levels", summary, file, named("Results"))
        .tag("sokoban")
        .parameters(Some(LevelOptions::into_params(|| None)));
    paths.add_path_operation(LEVELS_PATH, vec![HttpMethod::Post], operation);
}

pub(super) fn add_probes(paths: &mut Paths) {
    let get = |id: &str, summary: &str, (media_type, content): (&str, Content)| {
        let answer = ResponseBuilder::new().description(summary).content(media_type, content);
        let operation = OperationBuilder::new().tag("service").operation_id(Some(id));
        operation.summary(Some(summary)).response("200", answer)
    };
    let open =
        |id, summary, answer| get(id, summary, answer).security(SecurityRequirement::default());
    let document = ("application/yaml", content(ObjectBuilder::new(), None));
    let metrics = text("application/openmetrics-text", None);
    let operations = [
        ("/healthz", open("health", "The server is alive", text(PLAIN, None))),
        (
            "/readyz",
            open("readiness", "The server takes work", text(PLAIN, None))
                .response("503", error("Overloaded")),
        ),
        (
            "/metrics",
            get("metrics", "Prometheus metrics", metrics).response("401", error("Unauthorized")),
        ),
        ("/openapi.yaml", open("spec", "This document", document)),
    ];
    for (path, operation) in operations {
        paths.add_path_operation(path, vec![HttpMethod::Get], operation);
    }
}

pub(super) fn errors() -> impl Iterator<Item = (&'static str, Response)> {
    ERRORS.into_iter().map(|(status, name, meaning)| {
        let problem = content(Ref::from_schema_name("ProblemDetails"), None);
        let response = ResponseBuilder::new().description(meaning).content(PROBLEM_JSON, problem);
        let response = match status {
            "503" => response.header("Retry-After", header("Seconds to wait.")),
            _ => response,
        };
        (name, response.build())
    })
}

fn post(
    id: &str,
    summary: &str,
    body: (&str, Content),
    answer: (&str, Content),
) -> OperationBuilder {
    let is_file = body.0 == PLAIN;
    let mut body = RequestBodyBuilder::new().required(Some(Required::True)).content(body.0, body.1);
    // Some client generators know no text bodies, and a file may be in any encoding.
    if is_file {
        let bytes = string().format(Some(SchemaFormat::KnownFormat(KnownFormat::Binary)));
        body = body.content("application/octet-stream", content(bytes, None));
    }
    let answer = ResponseBuilder::new()
        .description("The answer, whether or not there is a solution.")
        .header("Server-Timing", header("Milliseconds to `solve`, and in `total`."))
        .header("X-Request-Id", header("The request's own, or a new one."))
        .content(answer.0, answer.1);
    let operation = OperationBuilder::new()
        .operation_id(Some(id))
        .summary(Some(summary))
        .request_body(Some(body.build()))
        .response("200", answer);
    ERRORS
        .iter()
        .fold(operation, |operation, (status, name, _)| operation.response(*status, error(name)))
}

fn error(name: &str) -> RefOr<Response> {
    RefOr::Ref(Ref::from_response_name(name))
}

fn header(description: &str) -> utoipa::openapi::Header {
    HeaderBuilder::new().schema(Some(string())).description(Some(description)).build()
}

fn named(schema: &str) -> (&'static str, Content) {
    (JSON, content(Ref::from_schema_name(schema), None))
}

fn text(media_type: &'static str, example: Option<&str>) -> (&'static str, Content) {
    (media_type, content(string(), example.map(Value::from)))
}

fn string() -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::String)
}

fn content(schema: impl Into<RefOr<Schema>>, example: Option<Value>) -> Content {
    ContentBuilder::new().schema(Some(schema)).example(example).build()
}
