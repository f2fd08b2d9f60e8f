//! Picks each board's title from the notes around it.
//!
//! Collections disagree on whether a title comes before its board or after it. A note that touches
//! one board only belongs to that board. Otherwise the end of the file decides: a `Title:` after
//! the last board shows that titles follow their boards.

use std::ops::Range;

use crate::budget::{Budget, Stop};
use crate::format::text::{BOM, Lines, is_blank};

/// Notes further than this from a board are not searched for its title.
const NEAR_BYTES: usize = 16 << 10;

/// Whether titles follow their boards, to judge by the text after the last board.
pub(super) fn follow_boards(after_last: &str) -> bool {
    let near = &after_last[..near_end(after_last, 0, after_last.len())];
    Lines::new(near).any(|line| keyed(line).is_some())
}

/// The title of the board that lies at `boards[index]` in `text`.
pub(super) fn find<'a>(
    text: &'a str,
    boards: &[Range<usize>],
    index: usize,
    titles_follow: bool,
    budget: &Budget,
) -> Result<Option<&'a str>, Stop> {
    let (is_first, is_last) = (index == 0, index + 1 == boards.len());
    let board = &boards[index];
    let from = if is_first { 0 } else { boards[index - 1].end };
    let to = if is_last { text.len() } else { boards[index + 1].start };
    let near = text.ceil_char_boundary(from.max(board.start.saturating_sub(NEAR_BYTES)));
    let above = Gap::new(&text[near..board.start], !is_first && near == from, true);
    let below = Gap::new(&text[board.end..near_end(text, board.end, to)], true, !is_last);
    budget.spend(board.start - near + NEAR_BYTES.min(to - board.end))?;

    let after = below
        .paragraphs
        .iter()
        .filter(|p| p.follows_board(titles_follow))
        .find_map(Paragraph::keyed);
    let mut own =
        above.paragraphs.iter().rev().filter(|p| is_first || !p.follows_board(titles_follow));
    let before = above.paragraphs.last().filter(|p| p.touches_next || !p.touches_previous);
    let plain_before = before.and_then(Paragraph::plain);
    let plain_after =
        below.paragraphs.first().filter(|p| p.is_only_after()).and_then(Paragraph::plain);
    // What stands apart at the top of a file may be about the whole collection.
    let is_header = is_first && before.is_some_and(|p| !p.touches_next);
    let plain = if is_header { plain_after.or(plain_before) } else { plain_before.or(plain_after) };
    let keyed_before = own.next().and_then(Paragraph::keyed);
    Ok(after.or(keyed_before).or(plain).or_else(|| own.find_map(Paragraph::keyed)))
}

/// What follows `key:` on a line, in any letter case and behind any comment sign.
pub(super) fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (name, value) = uncommented(line).split_once(':')?;
    name.trim_end().eq_ignore_ascii_case(key).then(|| value.trim())
}

pub(super) fn ends_comment(line: &str) -> bool {
    let name = line.trim().trim_end_matches(':');
    ["comment-end", "comment_end"].iter().any(|end| name.eq_ignore_ascii_case(end))
}

fn near_end(text: &str, from: usize, to: usize) -> usize {
    text.floor_char_boundary(to.min(from + NEAR_BYTES))
}

fn keyed(line: &str) -> Option<&str> {
    value(line, "title").filter(|title| !title.is_empty())
}

fn uncommented(line: &str) -> &str {
    line.trim_start_matches([BOM, ';', '#', ' ', '\t']).trim_end()
}

/// The notes between two boards.
struct Gap<'a> {
    paragraphs: Vec<Paragraph<'a>>,
}

#[derive(Default)]
struct Paragraph<'a> {
    lines: Vec<&'a str>,
    touches_previous: bool,
    touches_next: bool,
}

impl<'a> Gap<'a> {
    fn new(text: &'a str, has_previous: bool, has_next: bool) -> Self {
        let lines: Vec<&str> = Lines::new(text).collect();
        let mut paragraphs: Vec<Paragraph> = lines
            .split(|line| is_blank(line))
            .map(|lines| Paragraph { lines: lines.to_vec(), ..Paragraph::default() })
            .collect();
        let last = paragraphs.len() - 1;
        paragraphs[0].touches_previous = has_previous;
        paragraphs[last].touches_next = has_next;
        paragraphs.retain(|paragraph| !paragraph.lines.is_empty());
        Self { paragraphs }
    }
}

impl<'a> Paragraph<'a> {
    fn is_only_after(&self) -> bool {
        self.touches_previous && !self.touches_next
    }

    fn follows_board(&self, titles_follow: bool) -> bool {
        if self.touches_previous == self.touches_next {
            titles_follow && self.keyed().is_some()
        } else {
            self.touches_previous
        }
    }

    fn keyed(&self) -> Option<&'a str> {
        self.lines.iter().find_map(|line| keyed(line))
    }

    /// The line most like a title: one such as `12` or `Level 12`, or else the first of a few
    /// lines, or the last of many.
    fn plain(&self) -> Option<&'a str> {
        let before_comment = self.lines.iter().take_while(|line| !begins_passage(line));
        let lines: Vec<&str> = before_comment
            .map(|line| uncommented(line))
            .filter(|line| may_be_title(line))
            .collect();
        let is_numbered = |line: &&&str| {
            line.ends_with(|c: char| c.is_ascii_digit()) && line.split_whitespace().count() <= 2
        };
        let otherwise = if lines.len() <= 3 { lines.first() } else { lines.last() };
        lines.iter().find(is_numbered).or(otherwise).copied()
    }
}

/// The rest of its paragraph is a comment or a solution.
fn begins_passage(line: &str) -> bool {
    let word = uncommented(line).get(..8).unwrap_or_default();
    word.eq_ignore_ascii_case("solution") || word.eq_ignore_ascii_case("comment:")
}

/// Not a `::` comment, a rule, a `Key: value` note or a stored solution.
fn may_be_title(line: &str) -> bool {
    let is_moves = line.contains(|c: char| c.is_ascii_alphabetic())
        && line.chars().all(|c| c.is_ascii_digit() || "lurdLURD()".contains(c));
    let is_keyed =
        line.split_once(':').is_some_and(|(key, _)| !key.contains(|c: char| c.is_ascii_digit()));
    line.contains(char::is_alphanumeric) && !(is_keyed || (is_moves && line.len() > 3))
}
