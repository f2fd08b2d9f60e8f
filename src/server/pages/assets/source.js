// The maze as text: the grid's text box and the legend's.

import { byId } from "./dom.js";

/** @import { Span } from "./excerpt.js" */
/** @import { Draft } from "./types.js" */

/** A browser takes seconds to lay out much more than this in a text box. */
const MAX_SHOWN_LENGTH = 100_000;

const box = byId("text", HTMLTextAreaElement);
const legend = byId("legend", HTMLInputElement);

/** Text too long to show, which stands for the empty box's. */
let held = "";

/** @param {(draft: Draft) => void} edited */
export function onTextEdit(edited) {
  const report = () => edited({ grid: held || box.value, legend: legend.value });
  box.addEventListener("beforeinput", (event) => {
    const inserted = event.data ?? "";
    if (inserted.length <= MAX_SHOWN_LENGTH) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = box;
    setText(value.slice(0, selectionStart) + inserted + value.slice(selectionEnd));
    report();
  });
  box.addEventListener("input", () => {
    hold("");
    report();
  });
  legend.addEventListener("input", report);
}

/** @param {Draft} draft */
export function showSource(draft) {
  setText(textOf(draft));
  legend.value = draft.legend;
  if (draft.legend) byId("legend-field", HTMLDetailsElement).open = true;
}

/**
 * @param {Draft} draft
 * @returns {string}
 */
export function textOf({ grid }) {
  return typeof grid === "string" ? grid : grid.join("\n");
}

/** @returns {boolean} */
export function isTextShown() {
  return held === "";
}

/** @param {Span} span */
export function selectText({ from, to }) {
  // A text box scrolls to its caret on taking the focus, but not to a new selection.
  box.setSelectionRange(from, from);
  box.focus();
  box.setSelectionRange(from, to);
}

/** @param {string} text */
function setText(text) {
  const isLong = text.length > MAX_SHOWN_LENGTH;
  box.value = isLong ? "" : text;
  hold(isLong ? text : "");
}

/** @param {string} text */
function hold(text) {
  held = text;
  const length = text.length.toLocaleString("en");
  box.placeholder = text
    ? `Holding ${length} characters, too many to show. Type or paste to replace them.`
    : "";
}
