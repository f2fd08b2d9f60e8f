// Says what the server answered, and what to do about it.

import { byId, make } from "./dom.js";
import { count } from "./words.js";

/** @import { Answer, Fault } from "./types.js" */
/** @import { Unit } from "./words.js" */

/** @type {Record<string, string>} */
const REASONS = {
  start_on_wall: "The start is on a wall.",
  goal_on_wall: "The goal is on a wall.",
  too_few_goals: "There are more boxes than goals.",
  timer_runs_out: "There is a way to an exit, but the timer always runs out. Try adding a reset.",
  no_route: "No sequence of moves finishes this maze.",
  time_limit: "The time limit came before a proof did. A longer limit may settle it.",
  memory_limit: "The search needed more memory than the server gives it.",
};

const verdict = byId("verdict", HTMLElement);

/** @param {string} words */
export function showHint(words) {
  verdict.dataset.tone = "plain";
  verdict.replaceChildren(make("p", {}, words));
}

/**
 * @param {Answer} answer
 * @param {Unit} unit
 */
export function showAnswer(answer, unit) {
  const reason = REASONS[answer.reason ?? ""] ?? answer.reason ?? "";
  if (answer.status === "solved") {
    const proof = answer.optimal ? "Proved optimal." : "A solution, not proved optimal.";
    show("good", count(answer.cost ?? 0, unit), `${proof} ${summary(answer, unit)}`);
  } else if (answer.status === "unsolvable") {
    show("warn", "Proved unsolvable", reason);
  } else {
    const bound = `Any solution takes at least ${count(answer.lower_bound ?? 0, unit)}.`;
    const best = answer.best ? ` The best one found takes ${count(answer.best.cost, unit)}.` : "";
    show("warn", "Gave up", reason, bound + best);
  }
}

/** @param {Fault} fault */
export function showFault({ title, detail }) {
  show("bad", title, detail);
}

/** @param {string} words */
export function addNote(words) {
  verdict.append(make("p", { className: "note" }, words));
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function addRemedy(label, action) {
  verdict.append(make("button", { type: "button", onclick: action }, label));
}

/**
 * What the cost does not already say of a solution.
 * @param {Answer} answer
 * @param {Unit} unit
 * @returns {string}
 */
function summary({ pushes, move_count: moves, steps }, unit) {
  if (pushes !== undefined && moves !== undefined) {
    return `It takes ${unit === "push" ? count(moves, "move") : count(pushes, "push")}.`;
  }
  const last = steps?.at(-1);
  if (!steps || !last) return "";
  if (last.timer !== undefined) return `It ends with ${last.timer} on the timer.`;
  const fights = steps.filter((step) => step.fight).length;
  return `It takes ${count(steps.length, "move")} and ${count(fights, "fight")}.`;
}

/**
 * @param {"good" | "warn" | "bad"} tone
 * @param {string} headline
 * @param {string[]} paragraphs
 */
function show(tone, headline, ...paragraphs) {
  verdict.dataset.tone = tone;
  const body = paragraphs.map((words) => make("p", {}, words));
  verdict.replaceChildren(make("h2", {}, headline), ...body);
}
