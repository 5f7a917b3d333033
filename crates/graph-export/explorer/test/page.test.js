// Drives the explorer in headless Chromium. SHARKLAB names the command, and CHROMIUM the browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const folder = mkdtempSync(join(tmpdir(), "sharklab-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"],
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Opens a fresh page, and fails on any console message, error or request.
 * @param {string[]} args @param {(page: Page) => Promise<void>} drive
 */
async function explore(args, drive) {
  const file = join(folder, "page.html");
  execFileSync(process.env.SHARKLAB ?? "sharklab", ["graph", ...args, "-o", file], { stdio: "pipe" });
  const [page, url] = [await browser.newPage({ viewport: { width: 1400, height: 800 } }), pathToFileURL(file).href];
  /** @type {string[]} */
  const trouble = [];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url() === url || trouble.push(request.url()));
  await page.goto(url);
  await picture(page);
  await drive(page);
  await picture(page);
  assert.deepEqual(trouble, []);
  await page.close();
}

/** What the first canvas shows, once it has been painted. @param {Page} page */
function picture(page) {
  return page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    return document.querySelector("canvas")?.toDataURL();
  });
}

/** @param {Page} page @param {string[]} keys */
async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const tallies = (/** @type {Page} */ page) => page.locator(".tally").allTextContents();

test("keys and clicks select a state, and show its board and path", () =>
  explore(["teenage-sample-3"], async (page) => {
    await press(page, "ArrowRight", "ArrowDown");
    assert.equal(await page.textContent("#state"), "score 19");
    assert.equal(await page.locator("#board td").nth(10).textContent(), "S↓");
    await press(page, "b");
    assert.deepEqual(await page.locator("#path b").allTextContents(), ["12", "26", "33", "46", "50", "60", "76"]);
    await press(page, "c", "ArrowLeft");
    assert.equal(await page.textContent("#state"), "score 60");
    await page.locator("canvas").click();
    assert.equal(await page.textContent("#state"), "score 76");
  }));

test("folding hides a subtree, and selecting inside it opens it", () =>
  explore(["teenage-sample-3"], async (page) => {
    await press(page, "ArrowRight");
    const open = await picture(page);
    await page.click("#fold");
    assert.match((await tallies(page))[0], /folded away 13/);
    assert.notEqual(await picture(page), open);
    await page.click("#best");
    assert.doesNotMatch((await tallies(page))[0], /folded/);
  }));

test("two strategies scrub and play on one clock", () =>
  explore(["teenage-sample-3", "-s", "dfs", "-s", "bfs"], async (page) => {
    await page.fill("#time", "7");
    assert.deepEqual(await tallies(page), ["expanded 7 · frontier 4 · best so far 76", "expanded 7 · frontier 3 · best so far 28"]);
    await page.locator("canvas").first().focus();
    await press(page, "Home", "]");
    assert.equal((await tallies(page))[1], "expanded 1 · frontier 3 · best so far none");
    await page.selectOption("#speed", "3");
    await press(page, "Space");
    await page.getByText("after 18 expansions").waitFor();
    assert.equal(await page.textContent("#play"), "Play");
  }));

test("the path of a best plan follows it across merges", () =>
  explore(["baby-sample-4", "--set", "choice=any-nearest", "-s", "memo"], async (page) => {
    await press(page, "b");
    const totals = (await page.locator("#path b").allTextContents()).map(Number);
    assert.deepEqual([totals.length, totals.at(-1)], [36, 42]);
    assert.ok(totals.every((total, move) => move === 0 || total > totals[move - 1]));
  }));

test("20,000 states can be panned, zoomed and scrubbed", () =>
  explore(["baby-sample-4", "--set", "choice=any-nearest", "-s", "bfs", "--max-states", "20000"], async (page) => {
    assert.match((await page.textContent(".pane h2")) ?? "", /all 20,000 states/);
    const seen = new Set([await picture(page)]);
    await page.locator("canvas").dispatchEvent("wheel", { deltaY: -100, clientX: 500, clientY: 400 });
    await page.mouse.move(500, 400);
    seen.add(await picture(page));
    await page.mouse.down();
    await page.mouse.move(600, 300, { steps: 4 });
    await page.mouse.up();
    seen.add(await picture(page));
    await page.fill("#time", "500");
    seen.add(await picture(page));
    assert.equal(seen.size, 4);
  }));

test("a title stays text", () => {
  const title = "\"q\" \\ \\N <b>&amp;</b> & ] </script> <!--\n아기 상어";
  return explore(["teenage-sample-1", "--title", title], async (page) => {
    assert.equal(await page.innerText("h1"), title);
  });
});
