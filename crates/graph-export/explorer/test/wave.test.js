// The search for one meal, on the board itself.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  LAPTOP,
  PHONE,
  WAVE,
  explore,
  focusPane,
  inFolder,
  isInSight,
  label,
  labels,
  launchChromium,
  painted,
  pathTotals,
  press,
  scrubTo,
  sharklab,
  tallies,
  text,
  texts,
} from "./browser.js";

/** @typedef {import("puppeteer-core").Page} Page */

/** By a formula, A* reaches some cells of the open water a second time, by a shorter way. */
const REVISITING = "astar:h=manhattan";

const browser = await launchChromium();
after(() => browser.close());

/**
 * How many cells of a pane show an order.
 * @param {Page} page
 * @param {number} pane
 */
async function numbered(page, pane) {
  return (await labels(page, pane)).filter(({ text }) => text.startsWith("#")).length;
}

/**
 * Rewinds the clock, and finds the cells of the open water by the fish in two of its corners.
 * @param {Page} page
 * @param {number} pane
 */
async function findCells(page, pane) {
  await scrubTo(page, 0);
  const topRight = await label(page, /^1$/, pane);
  const bottomLeft = await label(page, /^2$/, pane);
  const pitch = (topRight.x - bottomLeft.x) / 8;
  /** @type {(row: number, col: number) => [number, number]} */
  const middle = (row, col) => [bottomLeft.x + col * pitch, topRight.y + row * pitch];
  /** @type {(row: number, col: number) => Promise<string[]>} */
  const lines = async (row, col) => {
    const [x, y] = middle(row, col);
    const isInCell = (/** @type {{ x: number, y: number }} */ at) => Math.hypot(at.x - x, at.y - y) < pitch / 2;
    return (await labels(page, pane)).filter(isInCell).map(({ text }) => text);
  };
  return { middle, lines };
}

/**
 * The patches of one colour on a pane's canvas, by their top left pixels.
 * @param {Page} page
 * @param {number} pane
 * @param {number} colour As in 0xffcf70.
 */
async function patches(page, pane, colour) {
  await painted(page);
  return page.$eval(`.pane:nth-child(${pane + 1}) canvas`, findPatches, colour);
}

/**
 * Runs in the page.
 * @param {HTMLCanvasElement} canvas
 * @param {number} colour
 */
function findPatches(canvas, colour) {
  const { width, height } = canvas;
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy?.drawImage(canvas, 0, 0);
  const pixels = new DataView(copy?.getImageData(0, 0, width, height).data.buffer ?? new ArrayBuffer(0));
  const unseen = new Set();
  for (let at = 0; at < width * height; at++) {
    if (pixels.getUint32(4 * at) >>> 8 === colour) unseen.add(at);
  }
  const found = [];
  for (const first of unseen) {
    unseen.delete(first);
    const patch = [first];
    for (const at of patch) patch.push(...[at - 1, at + 1, at - width, at + width].filter((next) => unseen.delete(next)));
    found.push({ x: first % width, y: Math.floor(first / width), area: patch.length });
  }
  return found;
}

test("at every step of the clock, in both panes, the panel says what the selected cell shows", () =>
  explore(browser, [WAVE[0], "-s", "dfs", "-s", REVISITING], async (page) => {
    // On each of these cells, a later state takes the place of the first.
    const cases = [
      { row: 3, col: 1, distances: [undefined, "2", "12"] },
      { row: 1, col: 3, distances: [undefined, "6", "4"] },
    ];
    const lastStep = await page.$eval("input#time", (slider) => Number(slider.max));
    for (const [pane, { row, col, distances }] of cases.entries()) {
      const cells = await findCells(page, pane);
      await scrubTo(page, 12);
      await page.mouse.click(...cells.middle(row, col));
      const seen = new Set();
      for (let step = 0; step <= lastStep; step++) {
        await scrubTo(page, step);
        const [state, figures, facts] = await texts(page, "#state, #figures, #facts");
        const order = facts.match(/expansion (#\d+)(?: ·|$)/)?.[1];
        const distance = state.match(/^distance (\d+)$/)?.[1];
        const estimate = figures.replace(/^g \d+ \+ h (\d+) = f (\d+)$/, "h$1 f$2");
        const onCell = (await cells.lines(row, col)).map((line) => line.replace(/[←↑→↓]/, ""));
        assert.deepEqual(onCell, [order, distance, estimate].filter(Boolean), `pane ${pane}, step ${step}`);
        seen.add(distance);
      }
      assert.deepEqual([...seen], distances);
    }
  }));

test("a wall and a cell that is not reached say so, and a click beside the board keeps the selection", () =>
  explore(browser, WAVE, async (page) => {
    const cells = await findCells(page, 0);
    await page.mouse.click(...cells.middle(2, 5));
    assert.deepEqual(await texts(page, "#state, #facts"), ["not reached", "bfs · cell (2, 5) · blocks the shark"]);
    await page.mouse.click(...cells.middle(3, 2));
    await page.mouse.click(...cells.middle(9, 2));
    assert.equal(await text(page, "#facts"), "bfs · cell (3, 2) · expansion #1 reaches it");
  }));

test("on a laptop the wave has a key, h and f, arrows on the route, and counts of its cells", () =>
  explore(
    browser,
    [WAVE[0], "-s", "bfs", "-s", REVISITING],
    async (page) => {
      assert.match(await text(page, "#legend .note"), /order of expansion.*the distance.*h estimates/);
      await label(page, /^h6 f6$/, 1);
      const route = (await labels(page, 0)).map(({ text }) => text).filter((words) => /\d[↑→★]$/.test(words));
      assert.equal(route.sort((a, b) => parseInt(a) - parseInt(b)).join(" "), "0↑ 1↑ 2↑ 3↑ 4→ 5→ 6→ 7→ 8→ 9→ 10★");
      for (const step of [12, 23, 64, 72]) {
        await scrubTo(page, step);
        for (const [pane, tally] of (await tallies(page)).entries()) {
          const green = (await patches(page, pane, 0xb9ecd6)).filter(({ area }) => area > 300);
          assert.match(tally, new RegExp(`^expanded ${await numbered(page, pane)} cells · frontier ${green.length} `));
        }
      }
    },
    LAPTOP,
  ));

test("a large board is shown whole, with every fish in the same place in both panes", () =>
  inFolder((folder) => {
    const file = join(folder, "board.txt");
    writeFileSync(file, sharklab("generate", "baby-shark", "--size", "60", "--fish", "6", "--seed", "2"));
    return explore(browser, [file, "--steps", "-s", "bfs", "-s", "astar"], async (page) => {
      await scrubTo(page, 0);
      const fish = async (/** @type {number} */ pane) => {
        const edible = await patches(page, pane, 0xffcf70);
        const tooLarge = await patches(page, pane, 0xcfd4dc);
        return [...edible, ...tooLarge].filter(({ area }) => area > 15);
      };
      assert.equal((await fish(0)).length, 6);
      assert.deepEqual(await fish(1), await fish(0));
    });
  }));

test("a map of 512 by 512 cells is shown whole, however little of it is searched", () =>
  inFolder((folder) => {
    const rows = Array(512).fill(".".repeat(512));
    rows[0] = "S..G".padEnd(512, ".");
    rows[511] = "G".padStart(512, ".");
    const file = join(folder, "map.txt");
    writeFileSync(file, rows.join("\n"));
    return explore(browser, [file, "--game", "grid", "-s", "astar"], async (page) => {
      const farGoal = (await patches(page, 0, 0xffcf70)).at(-1) ?? assert.fail("no goal is drawn");
      const canvas = (await (await page.$("canvas"))?.boundingBox()) ?? assert.fail();
      await page.mouse.click(canvas.x + farGoal.x, canvas.y + farGoal.y);
      assert.match(await text(page, "#facts"), /cell \(5[01]\d, 5[01]\d\)/);
    });
  }));

test("the selection stays in view when the view is switched", () =>
  explore(browser, WAVE, async (page) => {
    await focusPane(page);
    await press(page, "c", "+", "v", "c", "v", "b", "v");
    await label(page, /^#66 +distance 10$/);
    await press(page, ...Array(10).fill("ArrowLeft"), "v");
    await label(page, /^0↑$/);
  }));

for (const [width, height] of [[390, 844], [844, 390]]) {
  test(`at ${width}×${height} the whole board, the clock and a tapped cell's figures are in sight`, () =>
    explore(
      browser,
      [WAVE[0], "-s", "astar", "-s", "bfs"],
      async (page) => {
        const cells = await findCells(page, 0);
        await scrubTo(page, 72);
        await page.touchscreen.tap(...cells.middle(4, 3));
        assert.equal(await text(page, "#figures"), "g 1 + h 5 = f 6");
        for (const part of [".active canvas", "#readout > *", "#play", "#clock"]) assert.ok(await isInSight(page, part), part);
      },
      { ...PHONE, width, height },
    ));
}

test("each expanded cell shows its order, and only A* shows h and f", () =>
  explore(browser, WAVE, async (page) => {
    for (const [pane, summary] of (await texts(page, ".pane h2")).entries()) {
      assert.match(summary, new RegExp(`: ${await numbered(page, pane)} cells expanded`));
    }
    await label(page, /^h6 f6$/, 1);
    assert.ok(!(await labels(page, 0)).some(({ text }) => text.startsWith("h")));
    await scrubTo(page, 5);
    assert.deepEqual([await numbered(page, 0), await numbered(page, 1)], [5, 5]);
  }));

test("arrows walk over the board, and the tree keeps the selected cell", () =>
  explore(browser, WAVE, async (page) => {
    const { x, y } = await label(page, /^#1$/);
    await page.mouse.click(x, y);
    await press(page, "ArrowUp", "ArrowUp", "ArrowLeft");
    assert.deepEqual(await pathTotals(page), [0, 1, 2, 3]);
    await page.click("#view");
    assert.match(await text(page, ".pane h2"), /states, from/);
    await press(page, "ArrowLeft");
    assert.equal(await text(page, "#state"), "distance 2");
  }));

test("on a phone a tap selects a cell, and the clock's words fit", () =>
  explore(
    browser,
    WAVE,
    async (page) => {
      const { x, y } = await label(page, /^#2$/);
      await page.touchscreen.tap(x, y);
      assert.equal(await text(page, "#state"), "distance 1");
      assert.ok(await page.$eval("#clock", (clock) => clock.scrollWidth <= clock.clientWidth));
    },
    PHONE,
  ));
