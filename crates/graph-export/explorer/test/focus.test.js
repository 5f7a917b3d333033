// The keyboard: focus changes nothing by passing through, and is never lost.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { RACE, explore, focusPane, launchChromium, pathTotals, press, text } from "./browser.js";

const browser = await launchChromium();
after(() => browser.close());

/** @param {import("puppeteer-core").Page} page */
async function tabToPath(page) {
  const inPath = () => page.evaluate(() => document.activeElement?.closest("#path") !== null);
  for (let tabs = 0; tabs < 10 && !(await inPath()); tabs++) await press(page, "Tab");
  assert.ok(await inPath());
}

/**
 * Checks that an arrow selects the parent, whose total is given, and that Space plays.
 * @param {import("puppeteer-core").Page} page
 * @param {number} parentTotal
 */
async function assertKeysWork(page, parentTotal) {
  await press(page, "ArrowLeft");
  assert.equal(await text(page, "#state"), `score ${parentTotal}`);
  await press(page, " ");
  assert.equal(await text(page, "#play"), "Pause");
  await press(page, "End");
}

test("the first Tab reaches Play, whose ring stands off it in another colour", () =>
  explore(browser, RACE, async (page) => {
    await press(page, "b", "Tab");
    const { gap, ring, paper } = await page.$eval("#play:focus-visible", (play) => {
      const style = getComputedStyle(play);
      return { gap: parseFloat(style.outlineOffset), ring: style.outlineColor, paper: style.backgroundColor };
    });
    assert.ok(gap > 0);
    assert.notEqual(ring, paper);
  }));

test("Enter on the slider folds nothing", () =>
  explore(browser, RACE, async (page) => {
    await page.focus("#time");
    await press(page, "Enter");
    assert.equal(await text(page, "#fold"), "Fold");
  }));

test("Tab leads from a state to its path, past the other pane", () =>
  explore(browser, RACE, async (page) => {
    await focusPane(page);
    await press(page, "ArrowRight", "ArrowRight");
    await tabToPath(page);
    assert.deepEqual(await pathTotals(page), [12, 26, 33]);
    assert.match(await text(page, "#facts"), /^dfs/);
  }));

test("a key pressed in the other pane turns to it", () =>
  explore(browser, RACE, async (page) => {
    await focusPane(page);
    await press(page, "Tab", "ArrowRight");
    assert.match(await text(page, "#facts"), /^bfs · expansion #2/);
  }));

test("keys go on working after Enter on a step of the path", () =>
  explore(browser, RACE, async (page) => {
    await focusPane(page);
    await press(page, "b");
    await tabToPath(page);
    await press(page, "Tab", "Tab", "Enter");
    assert.equal(await text(page, "#state"), "score 33");
    await assertKeysWork(page, 26);
  }));

test("keys go on working after a click on any button", () =>
  explore(browser, RACE, async (page) => {
    await page.click("#best");
    await assertKeysWork(page, 60);
    for (const button of ["#close-up", "#fit", "#zoom-in", "#forward"]) {
      await press(page, "b");
      await page.click(button);
      await assertKeysWork(page, 60);
    }
  }));

test("keys go on working when the clock rebuilds the path that has focus", () =>
  explore(browser, RACE, async (page) => {
    await focusPane(page);
    await press(page, "b");
    await tabToPath(page);
    await press(page, "Home");
    assert.equal(await page.evaluate(() => document.activeElement?.tagName), "CANVAS");
  }));
