// A maze and the server's steps through it, and where everything stands at a moment of them.

import { hasBox, isHero, positionsOf, sizeOf } from "./tiles.js";

/** @import { Position, ProblemId, Step, Tiles } from "./types.js" */

const HEADINGS = {
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
};

export class Scene {
  /**
   * @param {ProblemId} problem
   * @param {Tiles} tiles
   * @param {Step[]} steps
   */
  constructor(problem, tiles, steps) {
    this.problem = problem;
    this.tiles = tiles;
    this.steps = steps;
    this.size = sizeOf(tiles);
    this.boxes = positionsOf(tiles, hasBox);

    // A monster maze with no marks runs from corner to corner, even over monsters.
    const hasCorners = problem === "monster-maze";
    const [marked] = positionsOf(tiles, isHero);
    /** @type {Position | undefined} */
    this.origin = marked ?? (hasCorners ? { row: 0, col: 0 } : undefined);
    /** @type {Position | undefined} */
    this.unmarkedGoal =
      hasCorners && !tiles.some((row) => row.includes("goal"))
        ? { row: this.size.rows - 1, col: this.size.cols - 1 }
        : undefined;

    const stops = [...(this.origin ? [this.origin] : []), ...steps];
    this.revisits = new Set(stops.map((stop) => this.#index(stop))).size < stops.length;
  }

  /**
   * @param {number} moment Moves made, with a fraction while one is under way.
   * @returns {Position | undefined}
   */
  heroAt(moment) {
    const step = this.steps[Math.ceil(moment) - 1];
    return step ? along(step, moment - Math.ceil(moment)) : this.origin;
  }

  /**
   * @param {number} moment
   * @returns {Position[]}
   */
  boxesAt(moment) {
    const boxes = new Map(this.boxes.map((box) => [this.#index(box), box]));
    this.steps.slice(0, Math.ceil(moment)).forEach((step, made) => {
      if (!step.push) return;
      boxes.delete(this.#index(step));
      boxes.set(this.#index(along(step, 1)), along(step, Math.min(1, moment - made)));
    });
    return [...boxes.values()];
  }

  /**
   * @param {Position} at
   * @returns {number}
   */
  #index({ row, col }) {
    return row * this.size.cols + col;
  }
}

/**
 * A point near the cell that a step reached, measured in cells.
 * @param {Step} step
 * @param {number} ahead
 * @param {number} toTheRight
 * @returns {Position}
 */
export function along(step, ahead, toTheRight = 0) {
  const { row, col } = HEADINGS[step.move];
  return {
    row: step.row + row * ahead + col * toTheRight,
    col: step.col + col * ahead - row * toTheRight,
  };
}
