// Points at the place in the user's text that an error names.

import { make } from "./dom.js";

/** @import { Fault } from "./types.js" */
/** @typedef {{ from: number, to: number }} Span Offsets into a string. */

const ROWS_AROUND = 5;
const CHARACTERS_AROUND = 16;
const MAX_SEARCHED_LENGTH = 50_000;

/** A symbol between separators, or the gap where one is missing. */
const FIELD = /[^ \t,;]+|(?<=[,;])(?= *[,;])/g;
/** The error for a second start quotes no symbol, but it can only be one of these. */
const START = /^[Ss@+24]$/;

/**
 * @param {string} text
 * @param {Fault} fault
 * @returns {{ lines: HTMLElement[], span: Span } | undefined} The rows near the fault with its
 * cell marked, or its whole row if the cell is in doubt, and where that mark lies in `text`.
 */
export function pointAt(text, { row, col, detail }) {
  const lines = text.split("\n");
  // Rows are counted from the first line that is not blank.
  const first = lines.findIndex((line) => line.trim() !== "");
  const faulty = row === undefined ? undefined : lines[first + row];
  if (row === undefined || faulty === undefined) return undefined;

  const cell = col === undefined ? undefined : findCell(faulty, marginOf(lines), col, detail);
  const { from, to } = cell ?? { from: 0, to: faulty.length };
  const left = Math.max(0, from - CHARACTERS_AROUND);
  const right = left + 2 * CHARACTERS_AROUND;
  const top = Math.max(0, row - ROWS_AROUND);
  const shown = lines.slice(first + top, first + row + ROWS_AROUND + 1).map((line, index) => {
    const end = Math.min(to, right);
    const mark = make("mark", {}, line.slice(from, end) || " ");
    const marked = [line.slice(left, from), mark, line.slice(end, right)];
    const element = make("div", {}, ...(top + index === row ? marked : [line.slice(left, right)]));
    element.dataset.row = `row ${top + index}`;
    return element;
  });
  const offset = lines.slice(0, first + row).reduce((sum, line) => sum + line.length + 1, 0);
  return { lines: shown, span: { from: offset + from, to: offset + to } };
}

/**
 * Only the server knows whether it read a row's spaces as cells, a margin or separators. So each
 * way of counting to the column is tried, and one is believed only if it fits the error.
 * @param {string} line
 * @param {number} margin How far all rows are indented.
 * @param {number} col
 * @param {string} detail
 * @returns {Span | undefined}
 */
function findCell(line, margin, col, detail) {
  const characters = spansOf(line, /./gu);
  const guesses = [
    characters[col],
    characters[margin + col],
    spansOf(line, /[^ \t]/gu)[col],
    spansOf(line, FIELD)[col],
  ].flatMap((span) => (span ? [{ ...span, symbol: line.slice(span.from, span.to) }] : []));
  const quoted = guesses.filter(({ symbol }) => detail.includes(JSON.stringify(symbol)));
  const empty = guesses.filter(({ symbol }) => symbol === "");
  const starts = guesses.filter(({ symbol }) => START.test(symbol));
  const fitting = [quoted, empty, starts].find((some) => some.length > 0) ?? guesses;
  return fitting.every(({ from }) => from === fitting[0]?.from) ? fitting[0] : undefined;
}

/**
 * @param {string} line
 * @param {RegExp} pattern
 * @returns {Span[]}
 */
function spansOf(line, pattern) {
  const matches = line.slice(0, MAX_SEARCHED_LENGTH).matchAll(pattern);
  return Array.from(matches, ({ index, 0: found }) => ({ from: index, to: index + found.length }));
}

/**
 * @param {string[]} lines
 * @returns {number}
 */
function marginOf(lines) {
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  return indents.reduce((least, indent) => Math.min(least, indent), Infinity);
}
