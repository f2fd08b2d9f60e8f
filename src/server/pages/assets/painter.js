// Turns the pointer and the keyboard on the board into strokes of paint.

import { byId } from "./dom.js";
import { chosenTile } from "./palette.js";
import { sizeOf } from "./tiles.js";

/** @import { Position, Tile, Tiles } from "./types.js" */

/**
 * @typedef {object} Easel
 * @property {() => Tiles | undefined} tiles Nothing while the maze cannot be painted.
 * @property {(symbol: string) => Tile | undefined} tileFor
 * @property {() => void} beginStroke What is painted from here on is undone as one.
 * @property {(cells: Position[], tile: Tile) => void} paint
 */

/** @type {Record<string, Position>} */
const ARROWS = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

const board = byId("board", HTMLElement);
const underCursor = byId("under-cursor", HTMLElement);

let cursor = { row: 0, col: 0 };

/** @param {Easel} easel */
export function paintOn(easel) {
  /** @type {Tile | undefined} */
  let dragged;

  board.addEventListener("pointerdown", (event) => {
    const tiles = easel.tiles();
    if (!tiles || !event.isPrimary) return;
    board.setPointerCapture(event.pointerId);
    dragged = event.button === 0 ? chosenTile() : "floor";
    moveCursor(tiles, cellUnder(tiles, event));
    easel.beginStroke();
    easel.paint([cursor], dragged);
  });
  board.addEventListener("pointermove", (event) => {
    const tiles = easel.tiles();
    if (!tiles || !event.isPrimary) return;
    const from = cursor;
    moveCursor(tiles, cellUnder(tiles, event));
    if (dragged) easel.paint(lineBetween(from, cursor), dragged);
  });
  board.addEventListener("lostpointercapture", () => {
    dragged = undefined;
  });
  board.addEventListener("contextmenu", (event) => {
    if (easel.tiles()) event.preventDefault();
  });
  board.addEventListener("keydown", (event) => pressKey(easel, event));
  board.addEventListener("focus", () => announce(easel));
}

/**
 * @param {Easel} easel
 * @param {KeyboardEvent} event
 */
function pressKey(easel, event) {
  const tiles = easel.tiles();
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !isAltGraph(event);
  if (!tiles || isShortcut) return;
  const arrow = ARROWS[event.key];
  const tile = tileOfKey(easel, event);
  if (!arrow && !tile) return;
  event.preventDefault();
  const from = cursor;
  moveCursor(tiles, { row: from.row + (arrow?.row ?? 0), col: from.col + (arrow?.col ?? 0) });
  if (tile) {
    easel.beginStroke();
    easel.paint([from, cursor], tile);
  }
  announce(easel);
}

/**
 * Many keyboards need this key for `#` and `@`.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isAltGraph(event) {
  return event.getModifierState("AltGraph");
}

/**
 * @param {Easel} easel
 * @param {KeyboardEvent} event
 * @returns {Tile | undefined}
 */
function tileOfKey(easel, { key, shiftKey }) {
  if (key === " " || key === "Enter" || (shiftKey && key in ARROWS)) return chosenTile();
  if (key === "Delete" || key === "Backspace") return "floor";
  return easel.tileFor(key.toUpperCase());
}

/**
 * Tells a screen reader where the cursor is.
 * @param {Easel} easel
 */
function announce(easel) {
  const tiles = easel.tiles();
  if (!tiles) return;
  moveCursor(tiles, cursor);
  const tile = tiles[cursor.row]?.[cursor.col];
  const name = typeof tile === "number" ? `monster ${tile}` : tile?.replaceAll("_", " ");
  underCursor.textContent = `Row ${cursor.row}, column ${cursor.col}: ${name}`;
}

/**
 * @param {Tiles} tiles
 * @param {Position} to
 */
function moveCursor(tiles, to) {
  const { rows, cols } = sizeOf(tiles);
  cursor = {
    row: Math.min(Math.max(to.row, 0), rows - 1),
    col: Math.min(Math.max(to.col, 0), cols - 1),
  };
  board.style.setProperty("--row", String(cursor.row));
  board.style.setProperty("--col", String(cursor.col));
}

/**
 * @param {Tiles} tiles
 * @param {PointerEvent} event
 * @returns {Position}
 */
function cellUnder(tiles, { clientX, clientY }) {
  const { top, left, width } = board.getBoundingClientRect();
  const cell = width / sizeOf(tiles).cols;
  return { row: Math.floor((clientY - top) / cell), col: Math.floor((clientX - left) / cell) };
}

/**
 * The cells after `from` up to `to`, so that a quick drag leaves no gaps.
 * @param {Position} from
 * @param {Position} to
 * @returns {Position[]}
 */
function lineBetween(from, to) {
  const [down, across] = [to.row - from.row, to.col - from.col];
  const length = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length }, (_, index) => ({
    row: from.row + Math.round((down * (index + 1)) / length),
    col: from.col + Math.round((across * (index + 1)) / length),
  }));
}
