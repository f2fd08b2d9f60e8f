import assert from "node:assert/strict";
import { test } from "node:test";
import { cellPoint, choose, solve, startServer, visit } from "./support.js";

const base = await startServer();

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.press("#text", "ControlOrMeta+a");
  await page.press("#text", "ControlOrMeta+v");
}

test("pasted text is drawn as the server reads it, and can be painted on", () =>
  visit(base, {}, async (page) => {
    // Each is painted with a wall in row 0, column 1.
    const cases = [
      ["Monster maze", "0,0,-1\r\n12,0,0\r\n", " S  #  #\n12  .  E"],
      ["Monster maze", "  #   #\n  #S E#", "##..#\n#S.E#"],
      ["Monster maze", "E..\n...", "E#.\n..."],
      ["Monster maze", "5..\n..7", "5#.\n..7"],
      ["Bomb maze", "2 1 0\n4 1 3", "S##\nR.E"],
      ["Sokoban", "\n1 0 0\n4 2 3\n", "##-\n@$."],
      ["Sokoban", "#..\nSBT", "##-\n@$."],
      ["Sokoban", "  #\n+$ *", "-##-\n+$-*"],
    ];
    for (const [problem, text, repainted] of cases) {
      await choose(page, problem);
      await paste(page, text);
      await page.locator("#board.paintable").waitFor();
      await page.mouse.click(...(await cellPoint(page, 0, 1)));
      assert.equal(await page.inputValue("#text"), repainted);
    }
  }));

test("an error points at its cell, or at its row", () =>
  visit(base, { refusals: [422] }, async (page) => {
    // Brackets stand round what should be marked.
    const cases = [
      ["Monster maze", "S..\n.#[?]\n..E"],
      ["Monster maze", "\n\n  S..\n  .[?].\n  ..E"],
      ["Monster maze", "1, 12, 3\n4, 15, [<b>]"],
      ["Monster maze", "S,.,#\n#,[],E"],
      ["Monster maze", "S...\n[..]\n...E\n...."],
      ["Monster maze", "  #######\n  #S  [?]E#\n  #######"],
      ["Bomb maze", "2 1 1\n1 1 [2]\n1 1 3"],
      ["Sokoban", "  ####\n # @$[?].#"],
    ];
    for (const [problem, marked] of cases) {
      const [before, cell, after] = marked.split(/[[\]]/);
      await choose(page, problem);
      await page.fill("#text", before + cell + after);
      await page.getByRole("button", { name: "Select it in the text" }).click();
      const selection = await page.$eval("#text", (box) => [box.selectionStart, box.selectionEnd]);
      assert.deepEqual(selection, [before.length, before.length + cell.length], marked);
      assert.equal(await page.textContent("#excerpt mark"), cell || " ");
      assert.ok(await page.isHidden("#board"), "no earlier maze stays in view");
    }
  }));

test("a grid of 0 and 1 is explained, and can be read as walls", () =>
  visit(base, {}, async (page) => {
    await paste(page, "010\n010\n010");
    assert.equal(await solve(page), "5 seconds");
    assert.match(await page.textContent("#verdict .note"), /monster/);
    await page.getByRole("button", { name: "Read 1 as a wall" }).click();
    assert.equal(await solve(page), "Proved unsolvable");
  }));

test("a search that gives up says why, and one can be stopped", () =>
  visit(base, {}, async (page) => {
    const floor = "-".repeat(31);
    const rows = [`@${floor.slice(1)}`, ...Array(6).fill(`${"-$".repeat(15)}-\n${floor}`)];
    await choose(page, "Sokoban");
    await paste(page, [...rows, ...Array(3).fill(".".repeat(31))].join("\n"));
    await page.selectOption("#objective", "moves");
    await page.fill("#time-limit", "200");
    assert.equal(await solve(page), "Gave up");
    assert.match(await page.textContent("#verdict"), /time limit.*at least [\d,]+ moves/);

    await page.fill("#time-limit", "60000");
    await page.getByRole("button", { name: "Solve" }).click();
    const abandoned = page.waitForEvent("requestfailed");
    await page.getByRole("button", { name: "Stop" }).click();
    await abandoned;
  }));

test("a large grid is kept out of the text box, and a huge one off the board", () =>
  visit(base, {}, async (page) => {
    const open = (side) => `${".".repeat(side)}\n`.repeat(side);
    await paste(page, open(512));
    assert.equal(await page.inputValue("#text"), "");
    assert.equal(await solve(page), "1,022 seconds");
    assert.equal(await page.textContent("#readout"), "Move 0 of 1022 at the start");

    await paste(page, open(2000));
    await page.getByText("too large to draw").waitFor();
    assert.equal(await solve(page), "3,998 seconds");
    assert.ok(await page.isHidden("#board"));
  }));
