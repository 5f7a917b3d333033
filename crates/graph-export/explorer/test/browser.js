// Opening pages of the explorer in a headless browser, and reading them as a user would.
// SHARKLAB names the command, and CHROMIUM and FIREFOX the browsers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

/** @typedef {import("puppeteer-core").Browser} Browser */
/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {{ text: string, size: number, x: number, y: number }} Label Text on a canvas, with its middle in the window. */

const REPOSITORY = fileURLToPath(new URL("../../../..", import.meta.url));

export const RACE = ["teenage-sample-3", "-s", "dfs", "-s", "bfs"];
export const BABY = ["configs/baby-shark/memo-wins.toml", "-s", "astar", "-s", "branch-bound"];
export const WAVE = ["configs/baby-shark/steps-open-water.toml", "-s", "bfs", "-s", "astar"];
export const MANY_STATES = ["baby-sample-4", "--set", "choice=any-nearest", "-s", "bfs", "--max-states", "20000"];

/** How many milliseconds a browser may take to start or to load a page, which is long on a busy machine. */
const PATIENCE = 150_000;

const DESKTOP = { width: 1400, height: 800 };
export const LAPTOP = { width: 1280, height: 720 };
export const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
  // Chromium refuses to start its sandbox as root.
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ executablePath, args, timeout: PATIENCE });
}

export function launchFirefox() {
  const executablePath = process.env.FIREFOX ?? "/usr/bin/firefox-esr";
  return puppeteer.launch({ browser: "firefox", executablePath, timeout: PATIENCE });
}

/** Runs in the page, and makes each canvas keep a list of the text that it shows. */
function spyOnText() {
  const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
  /** @type {typeof clearRect} */
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    Reflect.set(this.canvas, "labels", []);
    clearRect.apply(this, area);
  };
  /** @type {typeof fillText} */
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, width) {
    const { a, d, e, f } = this.getTransform();
    const size = (a * parseFloat(this.font.match(/[\d.]+px/)?.[0] ?? "")) / devicePixelRatio;
    const label = { text, size, x: (a * x + e) / devicePixelRatio, y: (d * y + f) / devicePixelRatio };
    Reflect.get(this.canvas, "labels")?.push(label);
    fillText.call(this, text, x, y, width);
  };
}

/**
 * Runs the command in the repository, and gives what it prints.
 * @param {string[]} args
 */
export function sharklab(...args) {
  return execFileSync(process.env.SHARKLAB ?? "sharklab", args, { cwd: REPOSITORY, stdio: "pipe", encoding: "utf8" });
}

/**
 * Lends a new folder, and removes it afterwards.
 * @param {(folder: string) => Promise<void>} work
 */
export async function inFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "sharklab-"));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * Makes a page with `sharklab graph`, and visits it.
 * @param {Browser} browser
 * @param {string[]} args
 * @param {(page: Page) => Promise<void>} drive
 * @param {import("puppeteer-core").Viewport} screen
 */
export function explore(browser, args, drive, screen = DESKTOP) {
  return inFolder((folder) => {
    const file = join(folder, "page.html");
    sharklab("graph", ...args, "-o", file);
    return visit(browser, pathToFileURL(file).href, drive, screen);
  });
}

/**
 * Whether a page at `url` may ask for `request`. A file has no origin, so it may ask only for itself.
 * @param {string} url
 * @param {string} request
 */
function isOwn(url, request) {
  const home = new URL(url);
  const asked = new URL(request);
  if (asked.protocol === "data:" || asked.protocol === "blob:") return true;
  return home.protocol === "file:" ? asked.protocol === "file:" && asked.pathname === home.pathname : asked.origin === home.origin;
}

/**
 * Opens a page and drives it. This fails on any console message or error, and on a request to anywhere else.
 * @param {Browser} browser
 * @param {string} url
 * @param {(page: Page) => Promise<void>} drive
 * @param {import("puppeteer-core").Viewport} screen
 */
export async function visit(browser, url, drive, screen = DESKTOP) {
  const page = await browser.newPage();
  try {
    /** @type {string[]} */
    const trouble = [];
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(String(error)));
    page.on("request", (request) => {
      if (!isOwn(url, request.url())) trouble.push(request.url());
    });
    page.setDefaultTimeout(PATIENCE);
    await page.setViewport(screen);
    await page.evaluateOnNewDocument(spyOnText);
    await page.goto(url);
    await painted(page);
    await drive(page);
    await painted(page);
    assert.deepEqual(trouble, []);
  } finally {
    await page.close();
  }
}

/** @param {Page} page */
export function painted(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/**
 * The pixels of the first canvas.
 * @param {Page} page
 */
export async function picture(page) {
  await painted(page);
  return page.evaluate(() => document.querySelector("canvas")?.toDataURL());
}

/**
 * The text that is in sight on a pane's canvas.
 * @param {Page} page
 * @returns {Promise<Label[]>}
 */
export async function labels(page, pane = 0) {
  await painted(page);
  return page.evaluate((index) => {
    const canvas = document.querySelectorAll("canvas")[index];
    const { left, top, width, height } = canvas.getBoundingClientRect();
    /** @type {Label[]} */
    const all = Reflect.get(canvas, "labels") ?? [];
    const inSight = all.filter(({ x, y }) => x > 0 && x < width && y > 0 && y < height);
    return inSight.map((found) => ({ ...found, x: left + found.x, y: top + found.y }));
  }, pane);
}

/**
 * The first label on a pane's canvas that matches.
 * @param {Page} page
 * @param {RegExp} pattern
 */
export async function label(page, pattern, pane = 0) {
  const found = (await labels(page, pane)).find(({ text }) => pattern.test(text));
  assert.ok(found, `nothing in sight matches ${pattern}`);
  return found;
}

/**
 * @param {Page} page
 * @param {string[]} keys Names such as "b", "Enter" or "Shift+ArrowLeft".
 */
export async function press(page, ...keys) {
  for (const name of keys) {
    const key = /** @type {import("puppeteer-core").KeyInput} */ (name.replace("Shift+", ""));
    if (key !== name) await page.keyboard.down("Shift");
    await page.keyboard.press(key);
    if (key !== name) await page.keyboard.up("Shift");
  }
}

/**
 * The text of each element that matches.
 * @param {Page} page
 * @param {string} selector
 */
export function texts(page, selector) {
  return page.$$eval(selector, (found) => found.map((element) => element.textContent ?? ""));
}

/**
 * @param {Page} page
 * @param {string} selector
 */
export async function text(page, selector) {
  return (await texts(page, selector))[0];
}

/**
 * Whether all of each element that matches is in the window, with nothing over it and none of its text cut off.
 * @param {Page} page
 * @param {string} selector
 */
export function isInSight(page, selector) {
  return page.$$eval(selector, (found) => {
    const isWhole = (/** @type {Element} */ element) => {
      const contents = document.createRange();
      contents.selectNodeContents(element);
      const boxes = element.textContent ? [...contents.getClientRects()] : [element.getBoundingClientRect()];
      const corners = boxes.flatMap(({ left, top, right, bottom }) => [[left + 2, top + 2], [right - 2, bottom - 2]]);
      return boxes.length > 0 && corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    };
    return found.length > 0 && found.every(isWhole);
  });
}

/** @param {Page} page */
export function tallies(page) {
  return texts(page, ".tally");
}

/** @param {Page} page */
export async function pathTotals(page) {
  return (await texts(page, "#path b")).map(Number);
}

/** @param {Page} page */
export function focusPane(page, pane = 0) {
  return page.focus(`.pane:nth-child(${pane + 1}) canvas`);
}

/**
 * Moves the clock's slider, which has a step for each time at which something that is drawn changes.
 * @param {Page} page
 * @param {number} step
 */
export function scrubTo(page, step) {
  return page.evaluate((value) => {
    const slider = /** @type {HTMLInputElement} */ (document.getElementById("time"));
    slider.value = value;
    slider.dispatchEvent(new Event("input"));
  }, String(step));
}

/**
 * Fails if axe-core finds anything serious in the page as it is now.
 * @param {Page} page
 */
export async function assertAccessible(page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate(() => Reflect.get(window, "axe").run());
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
}
