// Every job, in both forms of the page and with every hand. Firefox takes the main path.

import { after, describe, test } from "node:test";
import { launchChromium, launchFirefox, visit } from "#explorer/test/browser.js";
import { FILE_URL, serve, settled } from "./forms.js";
import { Keyboard, Mouse, Touch } from "./hands.js";
import { JOBS, race } from "./jobs.js";

const server = await serve();
const [chromium, firefox] = [await launchChromium(), await launchFirefox()];
after(() => Promise.all([server.close(), chromium.close(), firefox.close()]));

/**
 * @param {import("puppeteer-core").Browser} browser
 * @param {string} url
 * @param {typeof Mouse} Hand
 * @param {import("./jobs.js").Job} job
 */
function perform(browser, url, Hand, job) {
  return visit(browser, url, (page) => settled(page).then(() => job(page, new Hand(page))), Hand.screen);
}

for (const [form, url] of Object.entries({ served: server.url, "from a file": FILE_URL })) {
  describe(form, () => {
    for (const Hand of [Mouse, Touch, Keyboard]) {
      for (const [name, job] of Object.entries(JOBS))
        test(`${name} by ${Hand.name}`, () => perform(chromium, url, Hand, job));
    }
    test("race in Firefox", () => perform(firefox, url, Mouse, race));
  });
}
