//! The `mazes` of a JSON batch.

use std::fmt;
use std::ops::Range;

use serde::Deserializer;
use serde::de::{SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{Batch, Items};
use crate::api::json::Fields;
use crate::api::problems::Problem;
use crate::api::request::{Settings, required};
use crate::api::{ApiError, Call, Reply, solve};
use crate::budget::{Budget, Buffer};
use crate::format::{ReadError, Resource};

/// The text of each request, kept apart from the body so that other threads can read it.
struct Mazes {
    text: Buffer<u8>,
    spans: Buffer<Range<usize>>,
    solve: fn(&str, &Call) -> Result<Reply, ApiError>,
}

pub fn of_mazes<P: Problem>(text: &str, call: &Call) -> Result<Batch, ApiError> {
    let mut fields = Fields::parse(text, call.budget)?;
    let array = fields.raw("mazes");
    fields.finish()?;
    let array = required(array, "mazes")?;
    if !array.get().starts_with('[') {
        return Err(ApiError::invalid("/mazes", "`mazes` is an array of requests."));
    }

    let (text, spans) = (call.budget.buffer(), call.budget.buffer());
    let mut mazes = Mazes { text, spans, solve: solve::solve::<P> };
    mazes.text.reserve(array.get().len())?;
    let mut failure = None;
    let copy = |maze: &str| mazes.add(maze, call).map_err(|error| failure = Some(error)).is_ok();
    let copied = array.deserialize_seq(EachElement(copy));
    match failure {
        None if copied.is_ok() => Batch::new(mazes, call),
        _ => Err(failure.unwrap_or_else(ApiError::internal)),
    }
}

impl Mazes {
    fn text(&self, index: usize) -> &str {
        str::from_utf8(&self.text[self.spans[index].clone()]).expect("it was a `str`")
    }

    fn add(&mut self, maze: &str, call: &Call) -> Result<(), ApiError> {
        let limit = call.limits.max_mazes;
        if self.spans.len() == limit {
            let error = ApiError::from(ReadError::TooLarge { resource: Resource::Mazes, limit });
            return Err(error.at("/mazes"));
        }
        self.spans.push(self.text.len()..self.text.len() + maze.len())?;
        self.text.extend_from_slice(maze.as_bytes())?;
        Ok(call.budget.spend(1 + maze.len() / 8)?)
    }
}

impl Items for Mazes {
    fn count(&self) -> usize {
        self.spans.len()
    }

    fn answer(&self, index: usize, call: &Call) -> Result<Reply, ApiError> {
        (self.solve)(self.text(index), call)
            .map_err(|error| error.under(&format!("/mazes/{index}")))
    }

    fn settings(&self, index: usize, budget: &Budget) -> Settings {
        let settings = Fields::parse(self.text(index), budget).and_then(|mut fields| {
            fields.raw("grid");
            fields.take()
        });
        settings.unwrap_or_default()
    }
}

/// Shows the text of each element to a function, until that returns false.
struct EachElement<F>(F);

impl<'de, F: FnMut(&str) -> bool> Visitor<'de> for EachElement<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut elements: A) -> Result<(), A::Error> {
        while elements.next_element::<&RawValue>()?.is_some_and(|element| self.0(element.get())) {}
        Ok(())
    }
}
