// A phone, with emulated touch.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, RACE, explore, label, labels, launchChromium, text } from "./browser.js";

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {{ x: number, y: number }} Point */

const browser = await launchChromium();
after(() => browser.close());

/** @param {(page: Page) => Promise<void>} drive */
const onPhone = (drive) => explore(browser, RACE, drive, PHONE);

/**
 * Puts fingers down, moves them and lifts them.
 * @param {Page} page
 * @param {(progress: number) => Point[]} fingers Where they are, as progress goes from 0 to 1.
 */
async function gesture(page, fingers) {
  const session = await page.createCDPSession();
  const touchPoints = (/** @type {number} */ progress) => fingers(progress).map((point, id) => ({ ...point, id }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: touchPoints(0) });
  for (let step = 1; step <= 8; step++) {
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: touchPoints(step / 8) });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("the tree has half of the screen, shows every order, and a tap selects", () =>
  onPhone(async (page) => {
    const canvas = await page.$eval("canvas", (found) => ({ width: found.clientWidth, height: found.clientHeight }));
    assert.ok(canvas.height >= 320 && canvas.width >= 350, JSON.stringify(canvas));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.equal((await labels(page)).filter(({ text }) => text.startsWith("#")).length, 18);
    const { x, y } = await label(page, /^#7\b/);
    await page.touchscreen.tap(x, y);
    assert.equal(await text(page, "#state"), "score 76");
  }));

test("a tab shows the other strategy", () =>
  onPhone(async (page) => {
    await page.tap("#tabs button:last-child");
    const { x, y } = await label(page, /^#16\b/, 1);
    await page.touchscreen.tap(x, y);
    assert.equal(await text(page, "#facts"), "bfs · expansion #16 · ★ best");
  }));

test("a pinch zooms about its middle, and selects nothing", () =>
  onPhone(async (page) => {
    const middle = await label(page, /^#4\b/);
    const pitch = (await label(page, /^#5\b/)).x - middle.x;
    await gesture(page, (progress) => [-1, 1].map((side) => ({ x: middle.x + side * 30 * (1 + progress), y: middle.y })));
    const moved = await label(page, /^#4\b/);
    assert.ok(Math.abs(moved.x - middle.x) < 5 && Math.abs(moved.y - middle.y) < 20, JSON.stringify([middle, moved]));
    assert.ok(Math.abs((await label(page, /^#5\b/)).x - moved.x - 2 * pitch) < 2);
    assert.equal(await text(page, "#state"), "score 12");
  }));

test("one finger drags the tree", () =>
  onPhone(async (page) => {
    const before = await label(page, /^#4\b/);
    await gesture(page, (progress) => [{ x: before.x + 40 * progress, y: before.y + 60 * progress }]);
    const moved = await label(page, /^#4\b/);
    assert.deepEqual([Math.round(moved.x - before.x), Math.round(moved.y - before.y)], [40, 60]);
  }));
