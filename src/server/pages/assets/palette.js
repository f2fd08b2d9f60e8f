// The choice of what to paint.

import { byId, clampedValue, make } from "./dom.js";
import { drawAction, drawGround } from "./drawing.js";
import { Scene } from "./scene.js";
import { CELL, penFor } from "./sprites.js";

/** @import { Brush, Problem, Tile } from "./types.js" */

const SWATCH_PIXELS = 28;

const brushes = byId("brushes", HTMLElement);
const strength = byId("strength", HTMLInputElement);

/** @type {Problem | undefined} */
let offered;
/** @type {Brush} */
let chosen = "wall";

/** @param {Problem} problem */
export function showPalette(problem) {
  if (problem !== offered) chosen = "wall";
  offered = problem;
  byId("strength-field", HTMLElement).hidden = problem.id !== "monster-maze";
  brushes.replaceChildren(
    ...problem.brushes.map(([brush, name]) => {
      const radio = make("input", { type: "radio", name: "brush", checked: brush === chosen });
      radio.addEventListener("change", () => {
        chosen = brush;
      });
      const symbol = brush === "monster" ? "1 to 9" : problem.symbols[brush];
      return make("label", { title: `Symbol: ${symbol}` }, swatch(problem, brush), name, radio);
    }),
  );
}

/** @returns {Tile} */
export function chosenTile() {
  return tileOf(chosen);
}

/**
 * @param {Brush} brush
 * @returns {Tile}
 */
function tileOf(brush) {
  return brush === "monster" ? clampedValue(strength) : brush;
}

/**
 * @param {Problem} problem
 * @param {Brush} brush
 * @returns {HTMLCanvasElement}
 */
function swatch(problem, brush) {
  // The sample is the middle of three cells, since the corners may stand for a start and a goal.
  const scene = new Scene(problem.id, [["floor", tileOf(brush), "floor"]], []);
  const canvas = make("canvas", {});
  const pen = penFor(canvas, { rows: 1, cols: 1 }, SWATCH_PIXELS);
  pen.translate(-CELL, 0);
  drawGround(pen, scene, SWATCH_PIXELS);
  drawAction(pen, scene, 0, SWATCH_PIXELS);
  return canvas;
}

function refresh() {
  if (offered) showPalette(offered);
}

strength.addEventListener("input", () => {
  chosen = "monster";
  refresh();
});
strength.addEventListener("change", () => {
  strength.valueAsNumber = clampedValue(strength);
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", refresh);
