// Editing tiles, and writing them as the rows of a request.

/** @import { Draft, Position, Problem, Tile, TileName, Tiles } from "./types.js" */

/** Past this, cells are too small to aim at. */
export const MAX_PAINTED_SIDE = 100;

/** One column would leave no room for a separator, and a monster of 12 would read as two. */
const MIN_COLS = 2;

/**
 * The tile that the page writes as `symbol`. Users' text never comes here: the server reads it.
 * @param {Problem} problem
 * @param {string} symbol
 * @returns {Tile | undefined}
 */
export function tileFor(problem, symbol) {
  if (problem.id === "monster-maze" && /^[1-9]$/.test(symbol)) return Number(symbol);
  const names = /** @type {TileName[]} */ (Object.keys(problem.symbols));
  return names.find((name) => problem.symbols[name] === symbol);
}

/**
 * @param {Problem} problem
 * @param {string[]} rows An example's, with one character a cell.
 * @returns {Tiles}
 */
export function exampleTiles(problem, rows) {
  return rows.map((row) => [...row].map((symbol) => tileFor(problem, symbol) ?? "floor"));
}

/**
 * @param {Problem} problem
 * @param {Tiles} painted
 * @returns {Draft}
 */
export function draftOf(problem, painted) {
  const { rows, cols } = sizeOf(painted);
  const tiles = cols < MIN_COLS ? resized(painted, rows, MIN_COLS) : painted;
  const symbols = tiles.map((row) =>
    row.map((tile) => (typeof tile === "number" ? String(tile) : (problem.symbols[tile] ?? "?"))),
  );
  const width = symbols.flat().reduce((widest, symbol) => Math.max(widest, symbol.length), 1);
  const grid = symbols.map((row) =>
    row.map((symbol) => symbol.padStart(width)).join(width > 1 ? " " : ""),
  );
  return { grid, legend: "", tiles };
}

/**
 * @param {Tiles} tiles
 * @returns {{ rows: number, cols: number }}
 */
export function sizeOf(tiles) {
  return { rows: tiles.length, cols: tiles[0]?.length ?? 0 };
}

/**
 * @param {Tiles} tiles
 * @param {number} rows
 * @param {number} cols
 * @returns {Tiles}
 */
export function resized(tiles, rows, cols) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => tiles[row]?.[col] ?? "floor"),
  );
}

/**
 * The tiles with `tile` at `at`, or the same array if that changes nothing. There is one hero, so
 * painting a second moves the first.
 * @param {Tiles} tiles
 * @param {Position} at
 * @param {Tile} tile
 * @returns {Tiles}
 */
export function painted(tiles, at, tile) {
  const old = tiles[at.row]?.[at.col];
  const isGoal = old === "goal" || old === "box_on_goal" || old === "player_on_goal";
  const fresh = tile === "player" && isGoal ? "player_on_goal" : tile;
  if (old === undefined || old === fresh) return tiles;
  return tiles.map((cells, row) =>
    cells.map((cell, col) => {
      if (row === at.row && col === at.col) return fresh;
      return isHero(fresh) && isHero(cell) ? groundOf(cell) : cell;
    }),
  );
}

/**
 * @param {Tile} tile
 * @returns {boolean}
 */
export function isHero(tile) {
  return tile === "start" || tile === "player" || tile === "player_on_goal";
}

/**
 * @param {Tile} tile
 * @returns {boolean}
 */
export function hasBox(tile) {
  return tile === "box" || tile === "box_on_goal";
}

/**
 * What is left of a tile when the hero or box on it has gone.
 * @param {Tile} tile
 * @returns {Tile}
 */
export function groundOf(tile) {
  if (tile === "box_on_goal" || tile === "player_on_goal") return "goal";
  return isHero(tile) || hasBox(tile) ? "floor" : tile;
}

/**
 * @param {Tiles} tiles
 * @param {(tile: Tile) => boolean} wanted
 * @returns {Position[]}
 */
export function positionsOf(tiles, wanted) {
  return tiles.flatMap((cells, row) =>
    cells.flatMap((tile, col) => (wanted(tile) ? [{ row, col }] : [])),
  );
}
