// Starts the real binary and a browser, and watches every page for errors and stray requests.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const BINARY =
  process.env.MAZED_BIN ?? fileURLToPath(new URL("../../target/debug/mazed", import.meta.url));

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-component-update"],
});
after(() => browser.close());

/** Gives the server's base URL. The server ends with the test file. */
export function startServer(...flags) {
  const fixed = ["--listen", "127.0.0.1:0", "--log-format", "json"];
  const server = spawn(BINARY, [...fixed, ...flags], { stdio: ["ignore", "ignore", "pipe"] });
  after(() => server.kill());
  return new Promise((resolve, reject) => {
    server.on("error", reject);
    server.on("exit", (code) => reject(new Error(`${BINARY} exited with ${code}`)));
    createInterface({ input: server.stderr }).on("line", (line) => {
      const address = line.match(/127\.0\.0\.1:[1-9]\d*/);
      if (address) resolve(`http://${address[0]}/`);
    });
  });
}

/**
 * Runs `act` on a new page. Any console error fails the test, but for the browser's own line about
 * a status in `refusals`. So does any request outside `base`.
 */
export async function visit(base, { path = "", refusals = [], ...device }, act) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ permissions, ...device });
  context.setDefaultTimeout(20_000);
  const page = await context.newPage();
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("console", (message) => {
    const status = message.text().match(/^Failed to load resource: .* status of (\d+)/)?.[1];
    if (message.type() === "error" && !refusals.includes(Number(status))) {
      complaints.push(message.text());
    }
  });
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(base) && !/^(data|blob):/.test(url)) complaints.push(`fetched ${url}`);
  });
  try {
    await page.goto(base + path);
    await act(page);
  } finally {
    await context.close();
    assert.deepEqual(complaints, []);
  }
}

/** Presses Solve, and gives the verdict's headline. */
export async function solve(page) {
  await page.getByRole("button", { name: "Solve" }).click();
  return headline(page);
}

export function headline(page) {
  return page.locator("#verdict h2").textContent();
}

export function choose(page, name) {
  return page.getByRole("radio", { name, exact: true }).check();
}

/** The centre of a cell, in the window. */
export async function cellPoint(page, row, col) {
  const { x, y, width } = await page.locator("#board").boundingBox();
  const cell = width / Number(await page.inputValue("#cols"));
  return [x + (col + 0.5) * cell, y + (row + 0.5) * cell];
}

export async function blankBoard(page, rows, cols) {
  for (const [field, value] of Object.entries({ "#rows": rows, "#cols": cols })) {
    await page.fill(field, String(value));
    await page.press(field, "Tab");
  }
  await page.getByRole("button", { name: "Clear" }).click();
}

export async function copiedCommand(page) {
  await page.getByRole("button", { name: "Copy as curl" }).click();
  await page.getByText(/^Copied/).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Runs a command as if pasted into a shell, and gives the JSON it prints. */
export async function runInShell(command, variables = {}) {
  const env = { PATH: process.env.PATH, ...variables };
  const shell = spawn("sh", { env, stdio: ["pipe", "pipe", "ignore"] });
  shell.stdin.end(command);
  return JSON.parse((await shell.stdout.toArray()).join(""));
}

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail("These tests need Chromium on PATH.");
}
