// What a page that holds the explorer relies on.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, RACE, WAVE, assertAccessible, explore, focusPane, launchChromium, painted, press, text, texts } from "./browser.js";

/** @typedef {import("puppeteer-core").Page} Page */

const browser = await launchChromium();
after(() => browser.close());

/**
 * The page's explorer.
 * @param {Page} page
 */
function explorerOf(page) {
  return page.evaluateHandle(async () => (await import("#explorer/main.js")).explorer);
}

/**
 * Shows the page's searches with these indices, as a host does after an edit.
 * @param {Page} page
 * @param {number[]} indices
 */
async function show(page, indices) {
  const runs = JSON.parse(await text(page, "#data"));
  const chosen = indices.map((index) => runs[index]);
  await (await explorerOf(page)).evaluate((explorer, runs) => explorer.show(runs), chosen);
  await painted(page);
}

/**
 * The type of the explorer's picture, its first pixel, and whether each half shows a route.
 * @param {Page} page
 */
async function examinePicture(page) {
  return (await explorerOf(page)).evaluate(async (explorer) => {
    const blob = await explorer.picture();
    const image = await createImageBitmap(blob);
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    const bytes = context?.getImageData(0, 0, image.width, image.height).data ?? new Uint8Array();
    const route = [0, 0];
    for (let at = 0; at < bytes.length; at += 4) {
      const half = Math.floor((2 * ((at / 4) % image.width)) / image.width);
      if (bytes[at] === 0x00 && bytes[at + 1] === 0x72 && bytes[at + 2] === 0xb2) route[half]++;
    }
    return { type: blob.type, corner: [...bytes.slice(0, 4)], hasRoute: route.map((pixels) => pixels > 10_000) };
  });
}

test("showing searches again keeps the focus, the active pane and the selected cell", () =>
  explore(browser, WAVE, async (page) => {
    await focusPane(page, 1);
    await press(page, "ArrowRight", "ArrowUp");
    await show(page, [1, 0, 1]);
    assert.match(await text(page, "#facts"), /^bfs · cell \(3, 3\)/);
    assert.ok(await page.$(".pane:nth-child(2) canvas:focus"));
    assert.deepEqual(await texts(page, "#tabs button"), ["astar", "bfs", "astar"]);

    await show(page, []);
    assert.deepEqual(await texts(page, ".pane, #tabs button, #legend span, #path li"), []);
    await page.click("#play");
    await show(page, [0]);
    assert.match(await text(page, "#facts"), /^bfs · cell \(4, 2\)/);
  }));

test("the picture has every pane as it is now, also on a phone and while the explorer is hidden", () =>
  explore(
    browser,
    WAVE,
    async (page) => {
      const whole = { type: "image/png", corner: [255, 255, 255, 255], hasRoute: [true, true] };
      assert.deepEqual(await examinePicture(page), whole);
      await page.$eval("#explorer", (explorer) => explorer.setAttribute("hidden", ""));
      await show(page, []);
      await show(page, [0, 1]);
      assert.deepEqual(await examinePicture(page), whole);
      await (await explorerOf(page)).evaluate((explorer) => explorer.goTo(20));
      assert.deepEqual((await examinePicture(page)).hasRoute, [false, true]);
    },
    PHONE,
  ));

test("it stays inside the size that its host gives it, with up to four panes", () =>
  explore(browser, WAVE, async (page) => {
    for (const indices of [[0], [0, 1], [0, 1, 0], [0, 1, 0, 1]]) {
      await show(page, indices);
      for (const size of ["950px 520px", "1550px 750px", "390px 600px", "844px 330px", "568px 280px", "700px 900px"]) {
        const strays = await page.$eval("#explorer", findStrays, size);
        assert.deepEqual(strays, [], `${indices.length} panes in ${size}`);
      }
    }
  }));

/**
 * Runs in the page. It gives the explorer a size, and names each part that juts out or each canvas that is too small.
 * @param {Element} explorer
 * @param {string} size
 */
function findStrays(explorer, size) {
  const [width, height] = size.split(" ");
  explorer.setAttribute("style", `width: ${width}; height: ${height}`);
  const room = explorer.getBoundingClientRect();
  const parts = [...explorer.querySelectorAll("#controls > *, canvas, #legend, #readout, #particulars")];
  const strays = parts.filter((part) => {
    const box = part.getBoundingClientRect();
    const isTiny = part.matches("canvas") && Math.min(box.width, box.height) < 140;
    return part.checkVisibility() && (isTiny || box.right > room.right + 1 || box.bottom > room.bottom + 1);
  });
  return strays.map((part) => part.id || part.tagName);
}

for (const [name, args, screen] of /** @type {const} */ ([["a tree", RACE], ["a wave on a phone", WAVE, PHONE]])) {
  test(`axe-core finds nothing serious in ${name}, at the end or rewound`, () =>
    explore(
      browser,
      args,
      async (page) => {
        for (const key of ["b", "Home"]) {
          await press(page, key);
          await assertAccessible(page);
        }
      },
      screen,
    ));
}
