// How each thing looks on a canvas. A sprite is drawn round the origin, in a cell `CELL` wide.

/** @import { Position, ProblemId, Tile } from "./types.js" */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{ colour: string, draw: (pen: Pen) => void }} Sprite */

export const CELL = 20;

const BLUE = "#2b63e8";
const GREEN = "#1b9462";
const PURPLE = "#8250df";
const RED = "#d63a49";
const WHITE = "#fff";

const DISC = new Path2D("M-7.4 0a7.4 7.4 0 1 0 14.8 0a7.4 7.4 0 1 0-14.8 0");
const FACE = new Path2D("M-2.4-2.4v1.6m4.8-1.6v1.6M-2.8 2.4q2.8 2.4 5.6 0");
const FLAG = new Path2D("M-3.5 5.5V-5l8 3-8 3");
const ARROW = new Path2D("M3.6 1a3.7 3.7 0 1 1-.6-3.2m.6-2v2.6H1");
const BRACES = new Path2D("M-3.8-3.8h7.6v7.6h-7.6zl7.6 7.6m0-7.6l-7.6 7.6");
const BEAST = new Path2D(
  "M-7 7V0q0-2.4 1-3.8L-6.6-8.4-3.2-6.2q3.2-1.4 6.4 0L6.6-8.4 6-3.8Q7-2.4 7 0v7L4.7 5.6 2.3 7 0 5.6-2.3 7-4.7 5.6z",
);
const PAD = square(8.4, 3.5);
const CRATE = square(6.5, 2);

export const HERO = sprite(BLUE, [DISC, BLUE, WHITE, 1], [FACE, null, WHITE, 1.4]);
export const BOX = crate("#f0ae42", "#96590a");
export const PLACED_BOX = crate("#62cf9d", "#0f6440");
export const EXIT = sprite(GREEN, [PAD, GREEN, GREEN, 1], [FLAG, WHITE, WHITE, 1.4]);
const GOAL = sprite(GREEN, [PAD, `${GREEN}30`, GREEN, 1.2]);
export const RESET = sprite(PURPLE, [DISC, PURPLE, PURPLE, 0.1], [ARROW, null, WHITE, 1.3]);
const MONSTER = sprite(RED, [BEAST, RED, RED, 0.6]);

/**
 * @param {ProblemId} problem
 * @param {Tile} ground A tile with no hero or box on it.
 * @returns {Sprite | undefined} Nothing for floor and wall.
 */
export function groundSprite(problem, ground) {
  if (typeof ground === "number") return monster(ground);
  if (ground === "goal") return problem === "sokoban" ? GOAL : EXIT;
  return ground === "reset" ? RESET : undefined;
}

/**
 * Draws a sprite on a cell, or only its colour where the cell is a few pixels wide.
 * @param {Pen} pen Scaled to the board, with the origin in the centre of the first cell.
 * @param {Sprite} sprite
 * @param {Position} at May lie between cells.
 * @param {boolean} detailed
 */
export function stamp(pen, sprite, { row, col }, detailed) {
  if (!detailed) {
    fillCell(pen, sprite.colour, { row, col });
    return;
  }
  pen.save();
  pen.translate(col * CELL, row * CELL);
  pen.lineCap = pen.lineJoin = "round";
  sprite.draw(pen);
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {Position} at
 */
export function fillCell(pen, colour, { row, col }) {
  pen.fillStyle = colour;
  pen.fillRect((col - 0.5) * CELL, (row - 0.5) * CELL, CELL, CELL);
}

/**
 * A label on the hero's shoulder.
 * @param {string} text
 * @param {boolean} urgent
 * @returns {Sprite}
 */
export function badge(text, urgent) {
  const colour = urgent ? RED : PURPLE;
  const width = 3.6 + 3.4 * text.length;
  const pill = new Path2D();
  pill.roundRect(9.6 - width, -9.6, width, 7, 3.5);
  const back = sprite(colour, [pill, colour, WHITE, 0.6]);
  return labelled(back, text, 5.2, { x: 9.6 - width / 2, y: -6.1 });
}

/**
 * Sizes a canvas to whole device pixels a cell, which clears it, and scales its pen to the board.
 * @param {HTMLCanvasElement} canvas
 * @param {{ rows: number, cols: number }} size
 * @param {number} cellPixels In CSS pixels.
 * @returns {Pen}
 */
export function penFor(canvas, { rows, cols }, cellPixels) {
  const pixels = Math.max(1, Math.round(cellPixels * devicePixelRatio));
  canvas.width = cols * pixels;
  canvas.height = rows * pixels;
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.setTransform(pixels / CELL, 0, 0, pixels / CELL, pixels / 2, pixels / 2);
  return pen;
}

/**
 * @param {"floor" | "ruling" | "wall" | "route" | "track"} name
 * @returns {string} The colour in the present light or dark theme.
 */
export function themeColour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/**
 * @param {number} strength
 * @returns {Sprite}
 */
function monster(strength) {
  const text = String(strength);
  return labelled(MONSTER, text, Math.min(8.5, 18.5 / text.length), { x: 0, y: 0 });
}

/**
 * @param {Sprite} back
 * @param {string} text
 * @param {number} size
 * @param {{ x: number, y: number }} centre
 * @returns {Sprite}
 */
function labelled(back, text, size, { x, y }) {
  return {
    colour: back.colour,
    draw(pen) {
      back.draw(pen);
      pen.font = `700 ${size}px system-ui, sans-serif`;
      pen.textAlign = "center";
      pen.fillStyle = WHITE;
      pen.fillText(text, x, y + size * 0.36);
    },
  };
}

/**
 * @param {string} fill
 * @param {string} edge
 * @returns {Sprite}
 */
function crate(fill, edge) {
  return sprite(fill, [CRATE, fill, edge, 1], [BRACES, null, edge, 0.8]);
}

/**
 * @param {string} colour
 * @param {[shape: Path2D, fill: string | null, stroke: string, width: number][]} layers
 * @returns {Sprite}
 */
function sprite(colour, ...layers) {
  return {
    colour,
    draw(pen) {
      for (const [shape, fill, stroke, width] of layers) {
        pen.fillStyle = fill ?? "transparent";
        pen.fill(shape);
        pen.strokeStyle = stroke;
        pen.lineWidth = width;
        pen.stroke(shape);
      }
    },
  };
}

/**
 * @param {number} reach
 * @param {number} rounding
 * @returns {Path2D}
 */
function square(reach, rounding) {
  const shape = new Path2D();
  shape.roundRect(-reach, -reach, 2 * reach, 2 * reach, rounding);
  return shape;
}
