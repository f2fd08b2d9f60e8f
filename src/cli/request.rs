//! Makes a JSON request of a file and the flags beside it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use clap::Args;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::SearchFlags;

/// Request fields for a bare grid. They also override those of a JSON request.
#[derive(Args, Serialize)]
pub struct RequestFlags {
    /// Bomb maze: what the timer starts at [default: 6]
    #[arg(long)]
    timer: Option<u64>,
    #[command(flatten)]
    #[serde(flatten)]
    search: SearchFlags,
}

#[derive(Serialize)]
struct Overrides<'a> {
    moves: Option<&'a str>,
    #[serde(flatten)]
    flags: &'a RequestFlags,
}

type Fields = BTreeMap<String, Box<RawValue>>;

pub fn compose<'a>(input: &'a str, flags: &RequestFlags, moves: Option<&str>) -> Cow<'a, str> {
    let mut overrides: Fields =
        serde_json::from_str(raw(&Overrides { moves, flags }).get()).expect("it is an object");
    overrides.retain(|_, value| value.get() != "null");

    let mut fields = if input.trim_start().starts_with('{') {
        match (!overrides.is_empty()).then(|| serde_json::from_str(input)) {
            Some(Ok(fields)) => fields,
            // The API words what is wrong with it, if anything is.
            None | Some(Err(_)) => return input.into(),
        }
    } else {
        let array = input.trim_start().starts_with('[').then(|| serde_json::from_str(input).ok());
        Fields::from([("grid".to_owned(), array.flatten().unwrap_or_else(|| raw(&input)))])
    };
    fields.extend(overrides);
    String::from(Box::<str>::from(raw(&fields))).into()
}

fn raw(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("strings and numbers always serialise")
}
