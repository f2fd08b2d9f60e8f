// Counting things in words.

/** @import { ProblemId, Request } from "./types.js" */
/** @typedef {keyof typeof PLURALS} Unit */

const PLURALS = { second: "seconds", move: "moves", push: "pushes", fight: "fights" };

/**
 * @param {number} amount
 * @param {Unit} unit
 * @returns {string}
 */
export function count(amount, unit) {
  return `${amount.toLocaleString("en")} ${amount === 1 ? unit : PLURALS[unit]}`;
}

/**
 * @param {ProblemId} problem
 * @param {Request} request
 * @returns {Unit} What the answer's `cost` counts.
 */
export function unitOf(problem, { objective }) {
  if (problem === "monster-maze") return "second";
  return problem === "sokoban" && objective !== "moves" ? "push" : "move";
}
