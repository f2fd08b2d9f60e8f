import assert from "node:assert/strict";
import { test } from "node:test";
import { blankBoard, cellPoint, choose, headline, solve, startServer, visit } from "./support.js";

const base = await startServer();

async function paint(page, brush, row, col) {
  await choose(page, brush);
  await page.mouse.click(...(await cellPoint(page, row, col)));
}

/** The commonest opaque colour of a cell on the layer that holds the hero and the boxes. */
function actorColour(page, row, col) {
  return page.evaluate(
    ([row, col]) => {
      const canvas = document.querySelector("#action");
      const cell = canvas.width / document.querySelector("#cols").valueAsNumber;
      const { data } = canvas.getContext("2d").getImageData(col * cell, row * cell, cell, cell);
      const counts = new Map();
      for (let at = 0; at < data.length; at += 4) {
        const colour = ((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]).toString(16);
        if (data[at + 3] === 255) counts.set(colour, (counts.get(colour) ?? 0) + 1);
      }
      return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
    },
    [row, col],
  );
}

const COLOURS = { hero: "2b63e8", box: "f0ae42", placedBox: "62cf9d" };

test("a painted maze is solved and stepped through, fight and all", () =>
  visit(base, {}, async (page) => {
    await blankBoard(page, 3, 4);
    await page.mouse.move(...(await cellPoint(page, 1, 0)));
    await page.mouse.down();
    await page.mouse.move(...(await cellPoint(page, 1, 2)));
    await page.mouse.up();
    await paint(page, "Start", 2, 2);
    await paint(page, "Start", 0, 0);
    await paint(page, "Goal", 2, 3);
    await page.fill("#strength", "12");
    await page.mouse.click(...(await cellPoint(page, 0, 2)));
    assert.equal(await page.inputValue("#text"), " S  . 12  .\n #  #  #  .\n .  .  .  E");

    assert.equal(await solve(page), "17 seconds");
    const readout = () => page.textContent("#readout");
    await page.getByLabel("Next move").click({ clickCount: 2 });
    assert.equal(await readout(), "Move 2 of 5 right, 14 seconds so far Fight: 12 s");
    await page.getByLabel("Previous move").click();
    assert.match(await readout(), /^Move 1 of 5 right, 1 second so far/);
    assert.equal(await actorColour(page, 0, 1), COLOURS.hero);
    await page.getByRole("button", { name: "Play" }).click();
    await page.getByText("Move 5 of 5").waitFor();
    assert.equal(await actorColour(page, 2, 3), COLOURS.hero);

    await paint(page, "Wall", 1, 3);
    assert.ok(await page.getByLabel("Next move").isDisabled(), "the old route is gone");
    assert.equal(await solve(page), "Proved unsolvable");
    await page.getByRole("button", { name: "Undo" }).click();
    assert.equal(await solve(page), "17 seconds");
  }));

test("the keyboard alone paints, solves and scrubs", () =>
  visit(base, { reducedMotion: "reduce", colorScheme: "dark" }, async (page) => {
    const press = async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    };
    const tabTo = async (id) => {
      for (let tabs = 0; (await page.evaluate(() => document.activeElement.id)) !== id; tabs++) {
        assert.ok(tabs < 30, `Tab never reaches #${id}`);
        await press("Tab");
      }
    };
    await press("Tab ArrowRight ArrowRight");
    await tabTo("rows");
    await press("2 Tab 4 Tab");
    await tabTo("clear");
    await press("Enter");
    await tabTo("board");
    await press("@ ArrowRight $ ArrowRight ArrowRight . ArrowDown Space Shift+ArrowLeft");
    assert.equal(await page.inputValue("#text"), "@$-.\n--##");
    assert.equal(await page.textContent("#under-cursor"), "Row 1, column 2: wall");

    await press("Control+Enter");
    assert.equal(await headline(page), "2 pushes");
    await tabTo("scrubber");
    await press("ArrowRight");
    assert.equal(await page.textContent("#readout"), "Move 1 of 2 right, 1 push so far Push");
    assert.equal(await actorColour(page, 0, 2), COLOURS.box);
    await press("End");
    assert.equal(await actorColour(page, 0, 3), COLOURS.placedBox);
  }));

test("a phone paints by touch, sets the timer and never scrolls sideways", () =>
  visit(base, { viewport: { width: 320, height: 640 }, hasTouch: true }, async (page) => {
    for (const problem of ["Monster maze", "Sokoban", "Bomb maze"]) {
      await choose(page, problem);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, problem);
    }
    await blankBoard(page, 2, 5);
    const touches = await page.context().newCDPSession(page);
    for (const [type, ...cols] of [
      ["touchStart", 0],
      ["touchMove", 2],
      ["touchMove", 4],
      ["touchEnd"],
    ]) {
      const points = await Promise.all(cols.map((col) => cellPoint(page, 1, col)));
      const touchPoints = points.map(([x, y]) => ({ x, y }));
      await touches.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    assert.equal(await page.inputValue("#text"), ".....\n#####");
    for (const [brush, col] of Object.entries({ Start: 0, Reset: 2, Exit: 4 })) {
      await choose(page, brush);
      await page.touchscreen.tap(...(await cellPoint(page, 0, col)));
    }
    await page.fill("#timer", "2");
    assert.equal(await solve(page), "Proved unsolvable");
    assert.match(await page.textContent("#verdict"), /the timer always runs out/);
    await page.fill("#timer", "3");
    assert.equal(await solve(page), "4 moves");
    await page.getByLabel("Next move").click({ clickCount: 2 });
    assert.equal(await page.textContent("#readout"), "Move 2 of 4 right Timer: 3");
  }));

test("every example gives its answer", () =>
  visit(base, {}, async (page) => {
    const answers = {
      "Monster maze": ["41 seconds", "13 seconds", "13 seconds", "Proved unsolvable"],
      "Bomb maze": ["38 moves", "13 moves", "Proved unsolvable"],
      Sokoban: ["18 pushes", "7 pushes", "4 pushes", "Proved unsolvable"],
    };
    for (const [problem, expected] of Object.entries(answers)) {
      await choose(page, problem);
      const found = [];
      for (let index = 1; index < (await page.locator("#example option").count()); index++) {
        await page.selectOption("#example", { index });
        found.push(await solve(page));
      }
      assert.deepEqual(found, expected);
    }
  }));
