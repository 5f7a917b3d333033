// Three ways to work the page, behind the same few verbs.

import assert from "node:assert/strict";
import { PHONE, painted, press } from "#explorer/test/browser.js";
import { settled, valueOf } from "./forms.js";

/** @typedef {import("puppeteer-core").Page} Page */

export class Mouse {
  /** @type {import("puppeteer-core").Viewport} */
  static screen = { width: 1280, height: 800 };

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * The middle of an element, which is first scrolled clear of the bar on top.
   * @param {string} selector
   */
  async middleOf(selector) {
    const target = await this.page.waitForSelector(selector, { visible: true });
    await target?.evaluate((found) => found.scrollIntoView({ block: "center" }));
    await painted(this.page);
    const point = await target?.clickablePoint();
    assert.ok(point);
    return point;
  }

  /** @param {string} selector */
  async hit(selector) {
    const { x, y } = await this.middleOf(selector);
    await this.page.mouse.click(x, y);
  }

  /** @param {string} selector */
  async push(selector) {
    await this.hit(selector);
    await settled(this.page);
  }

  /**
   * The list that a pointer opens is the system's, and cannot be driven.
   * @param {string} selector
   * @param {string} value
   */
  async choose(selector, value) {
    await this.middleOf(selector);
    await this.page.select(selector, value);
    await settled(this.page);
  }

  /** @param {string} selector */
  async enter(selector) {
    await this.hit(selector);
  }

  /**
   * Replaces the text of a field, all at once.
   * @param {string} selector
   * @param {string} text
   */
  async write(selector, text) {
    await this.enter(selector);
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press("a");
    await this.page.keyboard.up("Control");
    await this.page.keyboard.sendCharacter(text);
    if (selector !== "#text") await press(this.page, "Enter");
    await settled(this.page);
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  draw(row, col) {
    return this.push(cell(row, col));
  }

  /** @param {string} name */
  turnTo(name) {
    return this.push(`#to-${name}`);
  }
}

export class Touch extends Mouse {
  static screen = { ...PHONE, width: 390, height: 844 };

  /** @param {string} selector */
  async hit(selector) {
    const { x, y } = await this.middleOf(selector);
    await this.page.touchscreen.tap(x, y);
  }
}

export class Keyboard extends Mouse {
  /**
   * Presses Tab, forwards or backwards, until an element has focus.
   * @param {string} selector
   */
  async enter(selector) {
    const target = await this.page.waitForSelector(selector, { visible: true });
    const keyTowards = (/** @type {Element} */ found) => {
      const focused = document.activeElement ?? document.body;
      if (found === focused) return null;
      return focused.compareDocumentPosition(found) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
    };
    for (let presses = 0; presses < 150; presses++) {
      const key = await target?.evaluate(keyTowards);
      if (!key) return;
      await press(this.page, key);
    }
    assert.fail(`Tab does not reach ${selector}`);
  }

  /** @param {string} selector */
  async hit(selector) {
    await this.enter(selector);
    await press(this.page, " ");
  }

  /**
   * @param {string} selector
   * @param {string} value
   */
  async choose(selector, value) {
    await this.enter(selector);
    const below = await this.page.$eval(
      selector,
      (select, wanted) => [...select.querySelectorAll("option")].findIndex((option) => option.value === wanted),
      value,
    );
    // In the open list, arrows pass entries without choosing them.
    await press(this.page, " ", "Home", ...Array(below).fill("ArrowDown"), "Enter");
    await settled(this.page);
    assert.equal(await valueOf(this.page, selector), value);
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  async draw(row, col) {
    await this.enter("#sketch td[tabindex='0']");
    const times = (/** @type {string} */ key, /** @type {number} */ count) => Array(count).fill(key);
    await press(
      this.page,
      ...times("ArrowUp", 7),
      ...times("ArrowLeft", 11),
      ...times("ArrowDown", row),
      ...times("ArrowRight", col),
      "Enter",
    );
    await settled(this.page);
  }

  /** @param {string} name */
  async turnTo(name) {
    await this.enter("#jobs [aria-selected='true']");
    for (let presses = 0; presses < 5 && (await this.page.$(`#to-${name}:focus`)) === null; presses++)
      await press(this.page, "ArrowRight");
    await press(this.page, "Enter");
    await settled(this.page);
  }
}

/**
 * The selector of a cell of the drawing.
 * @param {number} row
 * @param {number} col
 */
export function cell(row, col) {
  return `#sketch tr:nth-child(${row + 1}) td:nth-child(${col + 1})`;
}
