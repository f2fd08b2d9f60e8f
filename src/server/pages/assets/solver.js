// Sends the maze to the server and shows what comes back. One request is live at a time.

import { faultOf, fetchAnswer } from "./api.js";
import { byId } from "./dom.js";
import { pointAt } from "./excerpt.js";
import { requestOf } from "./options.js";
import { loadSteps } from "./playback.js";
import { Scene } from "./scene.js";
import { isTextShown, selectText, textOf } from "./source.js";
import { showExcerpt, showPlaceholder, showScene } from "./stage.js";
import { painted, sizeOf } from "./tiles.js";
import { addNote, addRemedy, showAnswer, showFault, showHint } from "./verdict.js";
import { unitOf } from "./words.js";

/** @import { Answer, Draft, Fault, Request, Step, Tiles } from "./types.js" */
/** @import { Workbench } from "./workbench.js" */

const MAX_DRAWN_SIDE = 512;
/** Rows times the longest row: the largest drawn grid with a separator after each cell. */
const MAX_DRAWN_TEXT_AREA = 2 * MAX_DRAWN_SIDE ** 2;
const TOO_LARGE = `This maze is too large to draw here (the limit is ${MAX_DRAWN_SIDE} × ${MAX_DRAWN_SIDE}). Solve still gives its cost.`;

const TYPING_PAUSE_MS = 350;
/** Reading text needs only the tiles, so the search that comes with them is kept short. */
const READING_LIMIT_MS = 250;

const button = byId("solve", HTMLButtonElement);

export class Solver {
  #live = new AbortController();
  #isSolving = false;

  /**
   * @param {object} page
   * @param {() => void} page.tilesArrived
   * @param {(legend: string) => void} page.useLegend
   */
  constructor(page) {
    this.page = page;
  }

  /** @returns {boolean} */
  get isSolving() {
    return this.#isSolving;
  }

  /**
   * Drops the last answer and shows the maze unsolved. Text is first read by the server.
   * @param {Workbench} bench
   */
  reset(bench) {
    const signal = this.#begin(false);
    loadSteps([], "move");
    showHint("Paint a maze, paste one or load an example, then solve it.");
    if (bench.draft.tiles) {
      draw(bench, []);
    } else if (textOf(bench.draft).trim() === "") {
      showPlaceholder("Paste a grid, load an example, or press Clear to paint a new one.");
    } else if (isDrawable(bench.draft)) {
      setTimeout(() => signal.aborted || this.#read(bench, signal), TYPING_PAUSE_MS);
    } else {
      showPlaceholder(TOO_LARGE);
    }
  }

  /** @param {Workbench} bench */
  async solve(bench) {
    const signal = this.#begin(true);
    showHint("Solving…");
    const include = isDrawable(bench.draft) ? ["steps", "tiles"] : [];
    const answer = await this.#ask(bench, { include }, signal);
    if (signal.aborted) return;
    this.#begin(false);
    if (!answer) return;
    const unit = unitOf(bench.problem.id, requestOf(bench.draft));
    const steps = answer.best?.steps ?? answer.steps;
    const isDrawn = draw(bench, steps ?? []);
    loadSteps(isDrawn ? (steps ?? []) : [], unit);
    showAnswer(answer, unit);
    if (isDrawn && !steps && answer.cost) addNote("The route is too long to play here.");
    this.#explainNote(answer);
  }

  /**
   * @param {Workbench} bench
   * @param {AbortSignal} signal
   */
  async #read(bench, signal) {
    const brief = { include: ["tiles"], time_limit_ms: READING_LIMIT_MS };
    const answer = await this.#ask(bench, brief, signal);
    if (!answer) return;
    draw(bench, []);
    this.#explainNote(answer);
  }

  /**
   * Keeps the tiles of an answer, or shows why there is no answer.
   * @param {Workbench} bench
   * @param {Partial<Request>} fields
   * @param {AbortSignal} signal
   * @returns {Promise<Answer | undefined>}
   */
  async #ask(bench, fields, signal) {
    try {
      const request = { ...requestOf(bench.draft), ...fields };
      const answer = await fetchAnswer(bench.problem.id, request, signal);
      if (answer.tiles) {
        bench.draft = {
          ...bench.draft,
          tiles: withGoalUncovered(bench, answer.tiles, answer.cost),
        };
      }
      this.page.tilesArrived();
      return answer;
    } catch (error) {
      if (!signal.aborted) explainFault(bench.draft, faultOf(error));
      return undefined;
    }
  }

  /** @param {Answer} answer */
  #explainNote({ note }) {
    if (!note) return;
    addNote(note);
    addRemedy("Read 1 as a wall", () => this.page.useLegend('{"0": "floor", "1": "wall"}'));
  }

  /**
   * Abandons the live request, which also ends its search on the server.
   * @param {boolean} isSolving
   * @returns {AbortSignal} The next request's.
   */
  #begin(isSolving) {
    this.#live.abort();
    this.#live = new AbortController();
    this.#isSolving = isSolving;
    button.textContent = isSolving ? "Stop" : "Solve";
    return this.#live.signal;
  }
}

/**
 * @param {Workbench} bench
 * @param {Step[]} steps
 * @returns {boolean} Whether the maze is on the board.
 */
function draw({ problem, draft }, steps) {
  if (draft.tiles && Math.max(...Object.values(sizeOf(draft.tiles))) <= MAX_DRAWN_SIDE) {
    showScene(new Scene(problem.id, draft.tiles, steps));
    return true;
  }
  showPlaceholder(draft.tiles || !isDrawable(draft) ? TOO_LARGE : "Press Solve to see this maze.");
  return false;
}

/**
 * A monster maze's default start can cover a marked goal. The start goes without saying, but the
 * goal would be lost, and painting on would then move it to the far corner.
 * @param {Workbench} bench
 * @param {Tiles} tiles
 * @param {number | null} cost
 * @returns {Tiles}
 */
function withGoalUncovered({ problem }, tiles, cost) {
  const isCovered = problem.id === "monster-maze" && cost === 0 && tiles[0]?.[0] === "start";
  return isCovered ? painted(tiles, { row: 0, col: 0 }, "goal") : tiles;
}

/**
 * @param {Draft} draft
 * @param {Fault} fault
 */
function explainFault(draft, fault) {
  showFault(fault);
  if (draft.tiles) return;
  const place = pointAt(textOf(draft), fault);
  if (!place) {
    showPlaceholder("The maze will be drawn once the server has read its text.");
    return;
  }
  showExcerpt(place.lines);
  if (isTextShown()) addRemedy("Select it in the text", () => selectText(place.span));
}

/**
 * Whether the tiles are sure to be few enough to ask for.
 * @param {Draft} draft
 * @returns {boolean}
 */
function isDrawable(draft) {
  const text = textOf(draft).trim();
  if (text.length > MAX_DRAWN_TEXT_AREA + 2 * MAX_DRAWN_SIDE) return false;
  const lines = text.split(/\r?\n/);
  const longest = lines.reduce((most, line) => Math.max(most, line.length), 0);
  return lines.length * longest <= MAX_DRAWN_TEXT_AREA;
}
