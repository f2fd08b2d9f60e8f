//! Text to puzzles, and puzzles to text.

pub mod svg;
