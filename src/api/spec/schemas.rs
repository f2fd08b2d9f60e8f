//! The schemas. Those of requests are put together as requests are read: field group by group.

use utoipa::openapi::schema::{AdditionalProperties, ArrayBuilder, Object};
use utoipa::openapi::{ObjectBuilder, OneOfBuilder, Ref, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::api::answer::{Answer, Move};
use crate::api::batch::Results;
use crate::api::error::ProblemDetails;
use crate::api::problems::Problem;
use crate::api::request::Settings;
use crate::api::verify::Verification;

pub type Schemas = Vec<(String, RefOr<Schema>)>;

pub(super) fn shared() -> Schemas {
    let mut schemas = Schemas::new();
    add::<Answer>(&mut schemas);
    add::<Results>(&mut schemas);
    add::<Verification>(&mut schemas);
    add::<ProblemDetails>(&mut schemas);
    Settings::schemas(&mut schemas);
    schemas
}

pub fn add_request_schemas<P: Problem>(schemas: &mut Schemas) {
    P::Options::schemas(schemas);
    let name = |kind: &str| format!("{}{kind}", P::MANUAL.type_name);

    let mut request = closed().property("grid", grid(P::MANUAL.symbols)).required("grid").build();
    request.properties.extend(properties::<P::Options>().properties);
    request.properties.extend(properties::<Settings>().properties);

    let verify = ObjectBuilder::from(request.clone()).property("moves", moves()).required("moves");
    let mazes = ArrayBuilder::new().items(Ref::from_schema_name(name("Request")));
    let batch = closed().property("mazes", mazes).required("mazes");
    schemas.push((name("Request"), request.into()));
    schemas.push((name("VerifyRequest"), verify.into()));
    schemas.push((name("BatchRequest"), batch.into()));
}

fn add<T: ToSchema>(schemas: &mut Schemas) {
    schemas.push((T::name().into_owned(), T::schema()));
    T::schemas(schemas);
}

fn properties<T: PartialSchema>() -> Object {
    match T::schema() {
        RefOr::T(Schema::Object(object)) => object,
        _ => unreachable!("a group of fields is a plain struct"),
    }
}

fn closed() -> ObjectBuilder {
    ObjectBuilder::new().additional_properties(Some(AdditionalProperties::FreeForm(false)))
}

fn of_type(kind: Type) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(kind)
}

/// Client generators cannot tell two kinds of array apart, so the choice lies with each row.
fn grid(symbols: &str) -> OneOfBuilder {
    let cell = [Type::Integer, Type::String, Type::Boolean].map(of_type);
    let cell = cell.into_iter().fold(OneOfBuilder::new(), OneOfBuilder::item);
    let row = OneOfBuilder::new().item(of_type(Type::String)).item(ArrayBuilder::new().items(cell));
    let description = format!(
        "An array of strings, an array of arrays of cells, or one string with line breaks. \
         Unless `legend` is given: {symbols}"
    );
    OneOfBuilder::new()
        .description(Some(description))
        .item(ArrayBuilder::new().items(row).min_items(Some(1)))
        .item(of_type(Type::String).min_length(Some(1)))
}

fn moves() -> OneOfBuilder {
    OneOfBuilder::new()
        .description(Some("An array, or a LURD string in either case, with run lengths if wanted."))
        .item(ArrayBuilder::new().items(Ref::from_schema_name(Move::name())))
        .item(of_type(Type::String))
}
