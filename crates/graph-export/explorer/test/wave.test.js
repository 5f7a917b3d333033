// The search for one meal, on the board itself.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, WAVE, explore, label, labels, launchChromium, pathTotals, press, scrubTo, text, texts } from "./browser.js";

const browser = await launchChromium();
after(() => browser.close());

/**
 * How many cells of a pane show an order.
 * @param {import("puppeteer-core").Page} page
 * @param {number} pane
 */
async function numbered(page, pane) {
  return (await labels(page, pane)).filter(({ text }) => text.startsWith("#")).length;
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
