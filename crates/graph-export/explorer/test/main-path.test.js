// What every user does, in both browsers.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import {
  RACE,
  explore,
  focusPane,
  label,
  launchChromium,
  launchFirefox,
  pathTotals,
  press,
  scrubTo,
  tallies,
  text,
  texts,
} from "./browser.js";

for (const [name, launch] of Object.entries({ Chromium: launchChromium, Firefox: launchFirefox })) {
  describe(name, async () => {
    const browser = await launch();
    after(() => browser.close());

    test("keys and clicks select a state, and show its board and path", () =>
      explore(browser, ["teenage-sample-3"], async (page) => {
        await focusPane(page);
        await press(page, "ArrowRight", "ArrowDown");
        assert.equal(await text(page, "#state"), "score 19");
        assert.equal((await texts(page, "#board td"))[10], "S↓");
        await press(page, "b");
        assert.deepEqual(await pathTotals(page), [12, 26, 33, 46, 50, 60, 76]);
        await press(page, "c", "ArrowLeft");
        assert.equal(await text(page, "#state"), "score 60");
        await page.click("canvas");
        assert.equal(await text(page, "#state"), "score 76");
      }));

    test("after three notches of the wheel, a click selects what is under it and moves nothing", () =>
      explore(browser, RACE, async (page) => {
        const fitted = await label(page, /\b76$/);
        await page.mouse.move(Math.round(fitted.x), Math.round(fitted.y) - 30);
        for (let notch = 0; notch < 3; notch++) await page.mouse.wheel({ deltaY: -100 });
        const zoomed = await label(page, /score 76$/);
        await page.mouse.click(Math.round(zoomed.x), Math.round(zoomed.y));
        assert.equal(await text(page, "#state"), "score 76");
        assert.deepEqual(await label(page, /score 76$/), zoomed);
      }));

    test("two strategies scrub and play on one clock", () =>
      explore(browser, RACE, async (page) => {
        await scrubTo(page, 7);
        assert.deepEqual(await tallies(page), [
          "expanded 7 · frontier 4 · best so far 76",
          "expanded 7 · frontier 3 · best so far 28",
        ]);
        await focusPane(page);
        await press(page, "Home", "]");
        assert.equal((await tallies(page))[1], "expanded 1 · frontier 3 · best so far none");
        await scrubTo(page, 16);
        await press(page, " ");
        await page.waitForSelector("#clock::-p-text(after 18 expansions)");
        assert.equal(await text(page, "#play"), "Play");
      }));

    test("a title stays text", () => {
      const title = '"q" \\ \\N <b>&amp;</b> & ] </script> <!--\n아기 상어';
      return explore(browser, ["teenage-sample-1", "--title", title], async (page) => {
        assert.equal(await page.$eval("h1", (heading) => heading.innerText), title);
      });
    });
  });
}
