// How quick the lab is: to be ready, to show an edit, and to search beside the native engine. SHARKLAB is a release build.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { launchChromium, sharklab, visit } from "#explorer/test/browser.js";
import { FILE, FILE_URL, link, rowsOf, serve, settled } from "./forms.js";

const ROUNDS = 7;
/** An edit that takes more milliseconds than this is timed once. */
const SLOW = 1000;
const SAMPLES = JSON.parse(sharklab("list", "--format", "json")).samples;

/** @param {number[]} numbers */
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** @param {string} cell */
const figure = (cell) => parseFloat(cell.replaceAll(",", ""));

/**
 * Runs in the page. It types a text, and gives the milliseconds until a frame has shown the new race.
 * @param {string} text
 */
async function edit(text) {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("text"));
  const began = performance.now();
  box.value = text;
  box.dispatchEvent(new Event("input"));
  await new Promise((done) => {
    const work = /** @type {HTMLElement} */ (document.getElementById("work"));
    new MutationObserver(() => work.ariaBusy === "false" && done(null)).observe(work, { attributes: true });
  });
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}

const browser = await launchChromium();
const server = await serve();
console.log(`The single file has ${(statSync(FILE).size / 1e6).toFixed(2)} MB.`);

/** @type {number[]} */
const starts = [];
for (let round = 0; round < ROUNDS; round++) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.goto(FILE_URL);
  await settled(page);
  starts.push(await page.evaluate(() => performance.now()));
  await context.close();
}
console.log(`It shows its first race after ${median(starts).toFixed(0)} ms.`);

for (const [form, url] of Object.entries({ Served: server.url, "In the file": FILE_URL })) {
  /** @type {[number, string][]} */
  const edits = [];
  for (const { name, board } of SAMPLES) {
    await visit(browser, url + link(["board", board]), async (page) => {
      await settled(page);
      const times = [];
      // A line break more makes a new request, for a search of the same size.
      do times.push(await page.evaluate(edit, board + "\n".repeat(times.length + 1)));
      while (times.length < ROUNDS && times[0] < SLOW);
      edits.push([median(times), name]);
    });
  }
  const slow = edits.filter(([time]) => time > 100).map(([time, name]) => `${name} ${time.toFixed(0)} ms`);
  const usual = median(edits.map(([time]) => time)).toFixed(0);
  console.log(
    `${form}, an edit takes ${usual} ms on the median of ${edits.length} samples. Over 100 ms: ${slow.join(", ") || "none"}.`,
  );
}

for (const tree of ["a", "b", "c"]) {
  const file = `crates/benchmarks/boards/teenage-7x7-${tree}.txt`;
  const board = readFileSync(file, "utf8");
  const [native, inPage] = [[Infinity], [Infinity]];
  for (let round = 0; round < 3; round++) {
    const run = JSON.parse(sharklab("solve", file, "--threads", "1", "--format", "json"));
    native.push(1000 * run.seconds);
    await visit(browser, FILE_URL + link(["s", "auto"], ["board", board]), async (page) => {
      await settled(page);
      const [row] = await rowsOf(page, "#counts");
      assert.equal(figure(row.expanded), run.expanded);
      inPage.push(figure(row.time));
    });
  }
  console.log(
    `On the 7×7 tree ${tree}, \`auto\` in the file has ${(Math.min(...native) / Math.min(...inPage)).toFixed(2)} of the native speed.`,
  );
}
server.close();
await browser.close();
