// One problem's maze, and the earlier versions that undo goes back to.

/** @import { Draft, Problem } from "./types.js" */

const MAX_UNDO = 100;

export class Workbench {
  /** @type {Draft[]} */
  #earlier = [];
  /** @type {unknown} */
  #gesture;

  /**
   * @param {Problem} problem
   * @param {Draft} draft
   */
  constructor(problem, draft) {
    this.problem = problem;
    this.draft = draft;
  }

  /** @returns {boolean} */
  get canUndo() {
    return this.#earlier.length > 0;
  }

  /**
   * @param {Draft} draft
   * @param {unknown} gesture Changes in a row that name the same gesture are undone together.
   */
  change(draft, gesture = Symbol()) {
    if (gesture !== this.#gesture) this.#earlier = [...this.#earlier, this.draft].slice(-MAX_UNDO);
    this.#gesture = gesture;
    this.draft = draft;
  }

  undo() {
    this.draft = this.#earlier.pop() ?? this.draft;
    this.#gesture = undefined;
  }
}
