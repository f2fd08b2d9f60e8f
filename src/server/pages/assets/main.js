// Joins the parts of the playground: each control changes the maze, and each change is shown.

import { byId, clampedValue } from "./dom.js";
import { clearExportStatus, offerExports } from "./exports.js";
import { requestOf, setOptionsOf, showOptions } from "./options.js";
import { paintOn } from "./painter.js";
import { showPalette } from "./palette.js";
import { PROBLEMS } from "./problems.js";
import { Solver } from "./solver.js";
import { onTextEdit, showSource } from "./source.js";
import {
  draftOf,
  exampleTiles,
  MAX_PAINTED_SIDE,
  painted,
  resized,
  sizeOf,
  tileFor,
} from "./tiles.js";
import { Workbench } from "./workbench.js";

/** @import { Draft, Problem, ProblemId, Tiles } from "./types.js" */

const BLANK_SIZE = { rows: 9, cols: 13 };

const form = byId("solver", HTMLFormElement);
const examples = byId("example", HTMLSelectElement);
const rowsField = byId("rows", HTMLInputElement);
const colsField = byId("cols", HTMLInputElement);
const undoButton = byId("undo", HTMLButtonElement);

/** @type {Map<Problem, Workbench>} */
const benches = new Map();
const solver = new Solver({
  tilesArrived: showTools,
  useLegend: (legend) => change({ grid: bench.draft.grid, legend }),
});
let bench = open(PROBLEMS["monster-maze"]);
let stroke = Symbol();

/**
 * Sets the controls for a problem.
 * @param {Problem} problem
 * @returns {Workbench} Its maze as it was left, or else its first example.
 */
function open(problem) {
  byId("rules", HTMLElement).textContent = problem.rules;
  const choices = problem.examples.map(({ name }, index) => new Option(name, String(index)));
  examples.replaceChildren(new Option("Load an example…", ""), ...choices);
  showPalette(problem);
  showOptions(problem.id);
  const opened = benches.get(problem) ?? new Workbench(problem, loadExample(problem, 0));
  benches.set(problem, opened);
  return opened;
}

/**
 * @param {Problem} problem
 * @param {number} index
 * @returns {Draft}
 */
function loadExample(problem, index) {
  const example = problem.examples[index];
  if (!example) throw new RangeError(`No example ${index}`);
  examples.value = String(index);
  setOptionsOf(example);
  return draftOf(problem, exampleTiles(problem, example.rows));
}

/**
 * @param {Draft} draft
 * @param {unknown} [gesture]
 */
function change(draft, gesture) {
  examples.value = "";
  bench.change(draft, gesture);
  showAll();
}

function undo() {
  if (!bench.canUndo) return;
  examples.value = "";
  bench.undo();
  showAll();
}

function showAll() {
  showSource(bench.draft);
  showUnsolved();
}

function showUnsolved() {
  showTools();
  clearExportStatus();
  solver.reset(bench);
}

function showTools() {
  const size = bench.draft.tiles && sizeOf(bench.draft.tiles);
  const isLocked = !paintableTiles();
  rowsField.value = String(size?.rows ?? "");
  colsField.value = String(size?.cols ?? "");
  rowsField.disabled = colsField.disabled = isLocked;
  byId("palette", HTMLFieldSetElement).disabled = isLocked;
  byId("board", HTMLElement).classList.toggle("paintable", !isLocked);
  undoButton.disabled = !bench.canUndo;
}

/** @returns {Tiles | undefined} */
function paintableTiles() {
  const { tiles } = bench.draft;
  const { rows, cols } = sizeOf(tiles ?? []);
  return Math.max(rows, cols) <= MAX_PAINTED_SIDE ? tiles : undefined;
}

byId("problems", HTMLElement).addEventListener("change", ({ target }) => {
  const { value } = /** @type {HTMLInputElement} */ (target);
  bench = open(PROBLEMS[/** @type {ProblemId} */ (value)]);
  showAll();
});

examples.addEventListener("change", () => {
  if (examples.value === "") return;
  bench.change(loadExample(bench.problem, Number(examples.value)));
  showAll();
});

for (const field of [rowsField, colsField]) {
  field.max = String(MAX_PAINTED_SIDE);
  field.addEventListener("change", () => {
    if (field.value === "") return showTools();
    const tiles = resized(
      bench.draft.tiles ?? [],
      clampedValue(rowsField),
      clampedValue(colsField),
    );
    change(draftOf(bench.problem, tiles), field);
  });
}

byId("clear", HTMLButtonElement).addEventListener("click", () => {
  const tiles = paintableTiles();
  const { rows, cols } = tiles ? sizeOf(tiles) : BLANK_SIZE;
  change(draftOf(bench.problem, resized([], rows, cols)));
});

undoButton.addEventListener("click", undo);

paintOn({
  tiles: paintableTiles,
  tileFor: (symbol) => tileFor(bench.problem, symbol),
  beginStroke() {
    stroke = Symbol();
  },
  paint(cells, tile) {
    const before = bench.draft.tiles ?? [];
    const after = cells.reduce((tiles, at) => painted(tiles, at, tile), before);
    if (after !== before) change(draftOf(bench.problem, after), stroke);
  },
});

onTextEdit((draft) => {
  examples.value = "";
  bench.change(draft, "typing");
  showUnsolved();
});

form.addEventListener("input", showUnsolved);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (solver.isSolving) showUnsolved();
  else solver.solve(bench);
});

document.addEventListener("keydown", (event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  const isTyping = document.activeElement?.matches("textarea, input:not([type=radio])");
  if (event.key === "Enter") form.requestSubmit();
  else if (event.key === "z" && !event.shiftKey && !isTyping) undo();
  else return;
  event.preventDefault();
});

offerExports(() => ({ route: bench.problem.id, request: requestOf(bench.draft) }));
showAll();
