// Draws a scene in two layers: the ground, which stays, and the action, which changes each frame.

import { along } from "./scene.js";
import {
  BOX,
  badge,
  CELL,
  EXIT,
  fillCell,
  groundSprite,
  HERO,
  PLACED_BOX,
  RESET,
  stamp,
  themeColour,
} from "./sprites.js";
import { groundOf } from "./tiles.js";

/** @import { Scene } from "./scene.js" */
/** @import { Pen } from "./sprites.js" */
/** @import { Position, Step } from "./types.js" */

/** On smaller cells a sprite cannot be made out. */
const DETAILED_CELL_PIXELS = 8;

/** A route that comes back over a cell keeps this far to the right, so that both ways show. */
const LANE = 0.18;

/** How much of a tangled route trails behind the hero. */
const TAIL_MOVES = 6;

/**
 * The maze without what moves, and the whole route, faintly.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} cellPixels
 */
export function drawGround(pen, scene, cellPixels) {
  const detailed = cellPixels >= DETAILED_CELL_PIXELS;
  drawFloor(pen, scene.size, detailed ? CELL / cellPixels : 0);
  if (scene.unmarkedGoal) stamp(pen, EXIT, scene.unmarkedGoal, detailed);

  const pushes = scene.steps.filter((step) => step.push);
  const slides = pushes.map((step) => [step, along(step, 1)]);
  stroke(pen, slides, themeColour("track"), Math.max(8, lineWidth(cellPixels)));
  if (!isTangled(scene)) {
    pen.globalAlpha = detailed ? 0.45 : 0.8;
    stroke(pen, [walk(scene, scene.steps.length)], themeColour("route"), lineWidth(cellPixels));
    pen.globalAlpha = 1;
  }

  const wall = themeColour("wall");
  scene.tiles.forEach((cells, row) => {
    cells.forEach((tile, col) => {
      const sprite = groundSprite(scene.problem, groundOf(tile));
      if (sprite) stamp(pen, sprite, { row, col }, detailed);
      if (tile === "wall") fillCell(pen, wall, { row, col });
    });
  });
}

/**
 * The route so far, the boxes and the hero.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} moment
 * @param {number} cellPixels
 */
export function drawAction(pen, scene, moment, cellPixels) {
  const detailed = cellPixels >= DETAILED_CELL_PIXELS;
  const made = scene.steps.slice(0, Math.floor(moment));
  pen.globalAlpha = 0.7;
  const floor = themeColour("floor");
  for (const step of made) if (step.fight) fillCell(pen, floor, step);
  pen.globalAlpha = 1;
  stroke(pen, [walk(scene, moment)], themeColour("route"), lineWidth(cellPixels));
  for (const step of detailed ? made : []) {
    if (scene.tiles[step.row]?.[step.col] === "reset") stamp(pen, RESET, step, true);
  }

  for (const box of scene.boxesAt(moment)) {
    const isPlaced = groundOf(scene.tiles[box.row]?.[box.col] ?? "floor") === "goal";
    stamp(pen, isPlaced ? PLACED_BOX : BOX, box, detailed);
  }
  const hero = scene.heroAt(moment);
  if (hero) drawHero(pen, scene, hero, made.at(-1), cellPixels);
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Position} at
 * @param {Step | undefined} last
 * @param {number} cellPixels
 */
function drawHero(pen, scene, at, last, cellPixels) {
  // Never too small to find, and small enough at the start to show a wall or monster under it.
  const under = last ? "floor" : groundOf(scene.tiles[at.row]?.[at.col] ?? "floor");
  const isCrowded = under === "wall" || typeof under === "number";
  const scale = isCrowded ? 0.45 : Math.max(1, 18 / cellPixels);
  const shift = isCrowded ? -0.3 : 0;
  const centre = { row: (at.row + shift) / scale, col: (at.col + shift) / scale };
  pen.save();
  pen.scale(scale, scale);
  stamp(pen, HERO, centre, true);
  if (last?.fight) stamp(pen, badge(`+${last.fight}`, true), centre, true);
  if (last?.timer) stamp(pen, badge(String(last.timer), last.timer <= 2), centre, true);
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {{ rows: number, cols: number }} size
 * @param {number} ruling The width of the lines between cells.
 */
function drawFloor(pen, { rows, cols }, ruling) {
  const edge = -CELL / 2;
  pen.fillStyle = themeColour("floor");
  pen.fillRect(edge, edge, cols * CELL, rows * CELL);
  pen.fillStyle = themeColour("ruling");
  for (let row = 1; row < rows; row++) pen.fillRect(edge, edge + row * CELL, cols * CELL, ruling);
  for (let col = 1; col < cols; col++) pen.fillRect(edge + col * CELL, edge, ruling, rows * CELL);
}

/**
 * The corners of the hero's line up to a moment.
 * @param {Scene} scene
 * @param {number} moment
 * @returns {Position[]}
 */
function walk(scene, moment) {
  const lane = scene.revisits && !isTangled(scene) ? LANE : 0;
  const end = Math.ceil(moment);
  const taken = scene.steps.slice(isTangled(scene) ? Math.max(0, end - TAIL_MOVES) : 0, end);
  const corners = taken[0] ? [along(taken[0], -1, lane)] : [];
  taken.forEach((step, index) => {
    const next = taken[index + 1];
    if (!next) {
      corners.push(along(step, moment - end, lane));
    } else if (next.move !== step.move) {
      const [arrival, departure] = [along(step, 0, lane), along(next, -1, lane)];
      const isAboutTurn = isVertical(step) === isVertical(next);
      const [across, down] = isVertical(step) ? [departure, arrival] : [arrival, departure];
      corners.push(...(isAboutTurn ? [arrival, departure] : [{ row: across.row, col: down.col }]));
    }
  });
  return corners;
}

/**
 * With several boxes the player goes everywhere, and a line of it all would hide the level.
 * @param {Scene} scene
 * @returns {boolean}
 */
function isTangled({ boxes }) {
  return boxes.length > 1;
}

/**
 * @param {Step} step
 * @returns {boolean}
 */
function isVertical({ move }) {
  return move === "up" || move === "down";
}

/**
 * @param {number} cellPixels
 * @returns {number} A tenth of a cell, and two pixels at the least.
 */
function lineWidth(cellPixels) {
  return CELL * Math.max(0.1, 2 / cellPixels);
}

/**
 * @param {Pen} pen
 * @param {Position[][]} lines
 * @param {string} colour
 * @param {number} width
 */
function stroke(pen, lines, colour, width) {
  pen.beginPath();
  for (const corners of lines) {
    corners.forEach(({ row, col }, index) => {
      if (index === 0) pen.moveTo(col * CELL, row * CELL);
      else pen.lineTo(col * CELL, row * CELL);
    });
  }
  pen.lineCap = pen.lineJoin = "round";
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}
