// The lab in both of its forms. SHARKLAB names the command, and LAB the single file.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { painted, texts } from "#explorer/test/browser.js";

/** @typedef {import("puppeteer-core").Page} Page */

export const FILE = resolve(process.env.LAB ?? "dist/index.html");
export const FILE_URL = pathToFileURL(FILE).href;

/**
 * Starts `sharklab serve`, and gives its address with the means to end it.
 * @param {string[]} args
 */
export async function serve(...args) {
  const server = spawn(process.env.SHARKLAB ?? "sharklab", ["serve", "--no-open", "--port", "0", ...args]);
  const [url] = await once(createInterface(server.stdout), "line");
  return { url: String(url), close: () => void server.kill() };
}

/**
 * The part of a link after the `#`.
 * @param {string[][]} pairs
 */
export function link(...pairs) {
  return `#${new URLSearchParams([["v", "1"], ...pairs])}&end`;
}

/**
 * Waits until the page shows the result of all that has been done to it.
 * @param {Page} page
 */
export async function settled(page) {
  await painted(page);
  await page.waitForSelector('#work[aria-busy="false"]');
  await painted(page);
}

/**
 * Waits until an element's text, or a field's value, matches.
 * @param {Page} page
 * @param {string} selector
 * @param {RegExp} pattern
 */
export async function shows(page, selector, pattern) {
  const matches = (/** @type {string} */ query, /** @type {string} */ source) => {
    const found = document.querySelector(query);
    return new RegExp(source).test(Reflect.get(found ?? {}, "value") ?? found?.textContent ?? "");
  };
  await page.waitForFunction(matches, { timeout: 60_000 }, selector, pattern.source).catch(async () => {
    throw new Error(
      `${selector} does not match ${pattern}: ${await texts(page, `${selector}, .failure:not([hidden])`)}`,
    );
  });
  await settled(page);
}

/**
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<string>}
 */
export function valueOf(page, selector) {
  return page.$eval(selector, (field) => Reflect.get(field, "value"));
}

/**
 * The rows of a table of figures, each by its headings.
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<Record<string, string>[]>}
 */
export function rowsOf(page, selector) {
  return page.$eval(`${selector} table`, (table) => {
    const [head, ...body] = [...table.querySelectorAll("tr:not([hidden])")].map((row) =>
      [...row.children].map((cell) => cell.textContent),
    );
    return body.map((cells) => Object.fromEntries(cells.map((cell, column) => [head[column], cell])));
  });
}
