//! Reading JSON requests without ever building a tree of them.

mod fields;
mod grid;
mod tokens;
mod values;

pub(super) use fields::Fields;
pub(super) use grid::JsonGrid;
pub(super) use tokens::{Token, for_each_token};
pub(super) use values::{Entries, Place, Whole};
