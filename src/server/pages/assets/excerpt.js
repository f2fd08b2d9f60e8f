// Points at the place in the user's text that an error names.

import { make } from "./dom.js";

/** @import { Fault } from "./types.js" */
/** @typedef {{ from: number, to: number }} Span Offsets into a string. */

const ROWS_AROUND = 5;
const CHARACTERS_AROUND = 16;

/**
 * @param {string} text
 * @param {Fault} fault
 * @returns {{ lines: HTMLElement[], span: Span } | undefined} The rows near the fault with its
 * cell marked, and where that cell lies in `text`.
 */
export function pointAt(text, { row, col }) {
  const lines = text.split("\n");
  // Rows are counted from the first line that is not blank.
  const first = lines.findIndex((line) => line.trim() !== "");
  const faulty = row === undefined ? undefined : lines[first + row];
  if (row === undefined || faulty === undefined) return undefined;

  const cell = col === undefined ? undefined : cellsOf(faulty, text)?.[col];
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
 * Where a row's cells lie, if that is plain to see. Only the server knows how it read spaces in
 * other rows, so those are marked whole, which is never wrong.
 * @param {string} line
 * @param {string} text
 * @returns {Span[] | undefined}
 */
function cellsOf(line, text) {
  const cells = line.trim();
  /** @param {RegExp} pattern */
  const spans = (pattern) =>
    Array.from(line.matchAll(pattern), ({ index, 0: found }) => ({
      from: index,
      to: index + found.length,
    }));
  const isXsb = /[@+]/.test(text) && text.includes("#") && /[$*]/.test(text);
  if (isXsb) return spans(/./gu);
  if (!/\S[ \t]+\S|[,;]/.test(text)) return spans(/\S/gu);
  const hasEmptyCell = /^[,;]|[,;\t] *[,;\t]/.test(cells);
  const mayBeDrawing = !/[,;\t]/.test(cells) && /[#x]/i.test(text) && /[#x]{2}/i.test(text);
  return hasEmptyCell || mayBeDrawing ? undefined : spans(/[^\s,;]+/g);
}
