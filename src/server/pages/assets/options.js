// The problem's options, and the request that they make with a draft.

import { Refusal } from "./api.js";
import { byId } from "./dom.js";

/** @import { Draft, Example, ProblemId, Request } from "./types.js" */

const timer = byId("timer", HTMLInputElement);
const objective = byId("objective", HTMLSelectElement);
const timeLimit = byId("time-limit", HTMLInputElement);

/** @param {ProblemId} problem */
export function showOptions(problem) {
  for (const label of document.querySelectorAll("label[data-problem]")) {
    const isForeign = label.getAttribute("data-problem") !== problem;
    label.toggleAttribute("hidden", isForeign);
    // Or a bad value, out of sight, would keep the form from being sent.
    label.querySelector("input, select")?.toggleAttribute("disabled", isForeign);
  }
}

/** @param {Example} example */
export function setOptionsOf(example) {
  if (!timer.disabled) timer.value = String(example.timer ?? "");
}

/**
 * Options left empty are left out, so the defaults are the server's.
 * @param {Draft} draft
 * @returns {Request}
 */
export function requestOf({ grid, legend }) {
  /** @type {Request} */
  const request = { grid };
  if (legend.trim()) request.legend = parseLegend(legend);
  if (!timer.disabled && timer.value) request.timer = timer.valueAsNumber;
  if (!objective.disabled && objective.value) request.objective = objective.value;
  if (timeLimit.value) request.time_limit_ms = timeLimit.valueAsNumber;
  return request;
}

/**
 * @param {string} text
 * @returns {unknown}
 */
function parseLegend(text) {
  try {
    return JSON.parse(text);
  } catch {
    const detail = 'Write it like {"0": "floor", "1": "wall"}, or leave it empty.';
    throw new Refusal({ title: "The legend is not JSON", detail });
  }
}
