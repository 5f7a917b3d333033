// What holds of the page whatever the job: long work, links, files, users' words and accessibility.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import {
  assertAccessible,
  inFolder,
  label,
  labels,
  launchChromium,
  launchFirefox,
  scrubTo,
  sharklab,
  text,
  texts,
  visit,
} from "#explorer/test/browser.js";
import { FILE_URL, link, rowsOf, serve, settled, shows, valueOf } from "./forms.js";
import { Mouse, Touch, cell } from "./hands.js";
import { assertCounts, commandsRun } from "./jobs.js";

/** @typedef {import("puppeteer-core").Page} Page */

const server = await serve();
const [chromium, firefox] = [await launchChromium(), await launchFirefox()];
after(() => Promise.all([server.close(), chromium.close(), firefox.close()]));

/** No search of this whole tree ends, and the first plans come at once. */
const ENDLESS = link(["s", "dfs"], ["board", sharklab("generate", "teenage-shark", "--size", "15", "--seed", "1")]);
const POND = "4\n4 3 2 1\n0 0 0 0\n0 0 9 0\n1 2 3 4\n";

/**
 * @param {string} url
 * @param {(page: Page) => Promise<void>} drive
 */
function open(url, drive, screen = Mouse.screen) {
  return visit(chromium, url, (page) => settled(page).then(() => drive(page)), screen);
}

/**
 * Waits until the first search is well under way.
 * Browsers log the fetch by which a worker learns that it must stop, and a request that the page abandons.
 * @param {Page} page
 */
async function waitForProgress(page) {
  page.removeAllListeners("console");
  // A search that stopped by itself at its first report would give only that one.
  for (let reports = 0, last = ""; reports < 5; reports++) {
    const isNew = (/** @type {string} */ last) => {
      const report = document.getElementById("progress")?.textContent ?? "";
      return report !== last && /^dfs.*states, best \d/.test(report);
    };
    await page.waitForFunction(isNew, {}, last);
    last = await text(page, "#progress");
  }
  assert.equal(await page.$("#counts table"), null);
}

for (const [form, url] of Object.entries({ served: server.url, "from a file": FILE_URL })) {
  describe(form, () => {
    for (const [name, browser] of Object.entries({ Chromium: chromium, Firefox: firefox })) {
      test(`in ${name} a long search shows progress, stops, and keeps its best plan`, () =>
        visit(browser, url + ENDLESS, async (page) => {
          await waitForProgress(page);
          const seen = Number((await text(page, "#progress")).split("best ")[1].replace(",", ""));
          await new Mouse(page).push("#stop");
          const [{ answer, result }] = await rowsOf(page, "#counts");
          assert.ok(Number(answer.replace(",", "")) >= seen);
          assert.match(result, /^gap .*, interrupted$/);
          await page.click("#best");
          assert.equal(await text(page, "#state"), `score ${answer.replace(",", "")}`);
          await page.click("#again");
          await page.waitForSelector("#stop", { visible: true });
        }));
    }

    test("an edit during a long search does not wait for it", () =>
      visit(chromium, url + ENDLESS, async (page) => {
        await waitForProgress(page);
        await new Mouse(page).choose("#sample", "maze");
        await assertCounts(page, ["bfs", "astar"]);
        assert.ok(await page.$("#working[hidden]"));
      }));

    test("a dropped file may be in UTF-16, and its ending may tell its game", () =>
      open(url, async (page) => {
        const drop = (/** @type {string} */ name, /** @type {Buffer} */ bytes) =>
          page.evaluate(
            (name, bytes) => {
              const dataTransfer = new DataTransfer();
              dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
              document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
            },
            name,
            [...bytes],
          );
        await drop(
          "two.txt",
          Buffer.from(`\uFEFF${POND}\n3\n0 0 1\n0 0 0\n0 9 0\n`.replaceAll("\n", "\r\n"), "utf16le"),
        );
        await shows(page, "#board-count", /^of 2$/);
        await new Mouse(page).write("#pick", "2");
        assert.equal(await text(page, "#description"), "baby-shark 3×3");

        await drop("photo.png", Buffer.from([0x89, 0x50, 0, 0, 0xff]));
        await shows(page, "#source-failure", /photo.png is not text/);
        await drop("roads.edgelist", Buffer.from("1 2 5\n2 3 4\n1 3 12\n"));
        await shows(page, "#board-failure", /start/);
        await new Mouse(page).write("#rules-start", "1");
        await new Mouse(page).write("#rules-goal", "3");
        await assertCounts(page, ["bfs", "astar"], ["--game", "route", "--set", "start=1", "--set", "goal=3"]);
      }));

    test("the words of a link stay text, in the page and in its commands", () => {
      const word = "<img src=x onerror=alert(1)>$(touch x)`touch x`'";
      const board = `title = ${JSON.stringify(word)}\ngame = "route"\nboard = ${JSON.stringify(`start: "${word}"\ngoal: b\n"${word}" b 2\nb c\n`)}`;
      return open(
        url + link(["moves", "0"], ["h", "2 * (1 > 0)"], ["flip", "goal=c"], ["board", board]),
        async (page) => {
          assert.equal(await text(page, "#description"), `${word}: route`);
          await page.click("#blackboard summary");
          for (const tab of ["plan", "rule", "heuristic", "keep"]) await new Mouse(page).turnTo(tab);
          assert.equal(await page.$("img"), null);
          await inFolder(async (folder) => {
            const [counts, , trace, diff, audit, withFormula] = await commandsRun(page, folder);
            assert.match(counts, /\nastar +2 +proved/);
            assert.ok(trace.includes(word));
            assert.match(diff, /2 → 3/);
            assert.match(audit, /Admissible: no/);
            assert.match(withFormula, /\nastar:h=/);
          });
        },
      );
    });

    test("the panel says what the selected cell shows, at every step of the clock", () =>
      open(url + link(["s", "dfs"], ["board", "S...\n.2#.\n...G\n"]), async (page) => {
        const { x, y } = await label(page, /^#2$/);
        const side = Math.hypot(x - (await label(page, /^#1$/)).x, y - (await label(page, /^#1$/)).y);
        await page.mouse.click(x, y + side / 4);
        const seen = new Set();
        for (let step = 0; step <= Number(await page.$eval("input#time", ({ max }) => max)); step++) {
          await scrubTo(page, step);
          const onCell = (await labels(page)).filter(
            (each) => Math.abs(each.x - x) < side / 2 && each.y > y - side / 8 && each.y < y + 0.75 * side,
          );
          const said = [
            (await text(page, "#facts")).match(/expansion (#\d+)(?: ·|$)/)?.[1],
            (await text(page, "#state")).match(/^cost (\d+)/)?.[1],
          ];
          assert.deepEqual(
            onCell.map((each) => each.text.replace(/[←↑→↓]/, "")),
            said.filter(Boolean),
          );
          seen.add(said.join());
        }
        assert.equal(seen.size, 3);
      }));
  });
}

test("a link of version 1 opens whole", () => {
  const shared =
    "#v=1&tab=plan&s=ucs&s=astar%3Abound%3Dquick&set=choice%3Dany&steps=false&meal=2&time=3&tree=true&moves=1.0&depth=2&frame=1" +
    "&detailed=true&flip=neighbours%3D8&h=left&random=true&game=baby-shark&pick=1" +
    "&board=2%0A9+1%0A0+0%0A%0A4%0A4+3+2+1%0A0+0+0+0%0A0+0+9+0%0A1+2+3+4%0A&end";
  return open(FILE_URL + shared, async (page) => {
    assert.equal(await text(page, "#description"), 'baby-shark 4×4, choice = "any"');
    assert.match(await text(page, "#plan-verdict"), /After your 2 moves/);
    assert.match(await text(page, "#plan-place"), /^after 2 of/);
    await new Mouse(page).turnTo("race");
    assert.deepEqual(
      (await rowsOf(page, "#counts")).map(({ strategy }) => strategy),
      ["ucs", "astar:bound=quick"],
    );
    assert.equal(await text(page, "#clock"), "after 3 expansions");
    await page.waitForFunction((hash) => location.hash === hash, {}, shared.replace("tab=plan&", ""));
  });
});

test("a link that is cut off, damaged, too large or of a later version is refused with its cause", async () => {
  const whole = link(["board", POND]);
  const cases = [
    [whole.slice(0, -14), "#link-failure", /cut off/],
    [whole.replace("v=1", "v=2"), "#link-failure", /later version/],
    [`${whole}&time=-1`, "#link-failure", /“time” is damaged/],
    [`${whole}&__proto__=1`, "#link-failure", /“__proto__” is damaged/],
    [link(["board", "S".padEnd(400_000, ".")]), "#board-failure", /limit of 300 KiB/],
    [`${whole}&tab=plan&moves=7`, "#plan-failure", /move 1 is illegal/],
    [whole + "&s=dfs".repeat(5), "#race-failure", /at most 4/],
    [
      link(["board", "extends = '/etc/passwd'\ngame = 'grid'\nboard = 'SG'"]),
      "#board-failure",
      /there is no \/etc\/passwd here/,
    ],
  ];
  await open(FILE_URL, async (page) => {
    for (const [fragment, selector, cause] of /** @type {[string, string, RegExp][]} */ (cases)) {
      await page.evaluate((hash) => (location.hash = hash), fragment);
      await shows(page, selector, cause);
    }
  });
});

test("a drag draws a whole wall, and is undone in one step", () =>
  open(FILE_URL, async (page) => {
    const hand = new Mouse(page);
    const before = await valueOf(page, "#text");
    const [from, to] = [await hand.middleOf(cell(0, 8)), await hand.middleOf(cell(6, 8))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    await shows(page, "#text", /^(.{8}#..\n){7}$/);
    assert.deepEqual(
      (await rowsOf(page, "#counts")).map(({ answer }) => answer),
      ["none", "none"],
    );
    await hand.push("#undo");
    await shows(page, "#sample", /^marsh$/);
    assert.equal(await valueOf(page, "#text"), before);
  }));

test("undo goes back further than a browser's history, at any speed, and survives a reload with the last keys", () =>
  open(FILE_URL, async (page) => {
    const before = await valueOf(page, "#text");
    const click = (/** @type {string} */ button, /** @type {number} */ times) =>
      page.$eval(
        button,
        (found, times) => [...Array(times)].forEach(() => Reflect.get(found, "click").call(found)),
        times,
      );
    await new Mouse(page).turnTo("heuristic");
    await page.type("#formula", "2*manhattan");
    await page.reload();
    await shows(page, "#formula", /^2\*manhattan$/);
    await click("#random", 61);
    await click("#undo", 70);
    await shows(page, "#formula", /^$/);
    assert.equal(await valueOf(page, "#text"), before);
    await page.reload();
    await settled(page);
    await click("#redo", 1);
    await shows(page, "#formula", /^2\*manhattan$/);
  }));

test("another board of a game keeps the formula and the rules, but no cell of the old one", () =>
  open(
    FILE_URL + link(["set", "neighbours=8"], ["set", "start=[0, 6]"], ["h", "octile"], ["board", "S......G"]),
    async (page) => {
      await new Mouse(page).choose("#sample", "maze");
      await page.waitForFunction(() => location.hash.includes("set=neighbours%3D8&h=octile&board=......%23"));
    },
  ));

test("a counterexample in steps opens on its own meal", () =>
  open(FILE_URL + link(["tab", "heuristic"], ["h", "3*manhattan"], ["board", POND]), async (page) => {
    const [, meal] = (await text(page, "#audited .lead")).match(/meal (\d+)/) ?? [];
    await new Mouse(page).push("#open-counterexample");
    await page.waitForFunction((meal) => location.hash.includes(`meal=${meal}`), {}, meal);
  }));

test("the server's page opens on its input, with the scenario's strategies", async () => {
  const other = await serve("configs/baby-shark/steps-open-water.toml", "--set", "neighbours=8");
  await open(other.url, async (page) => {
    assert.match(await text(page, "#description"), /neighbours = 8/);
    assert.match((await texts(page, ".pane h2"))[0], /^bfs: \d+ cells expanded/);
    page.removeAllListeners("console");
    other.close();
    await page.select("#sample", "maze");
    await shows(page, "#board-failure", /the server does not answer/);
  }).finally(other.close);
});

for (const Hand of [Mouse, Touch]) {
  test(`no screen is wider than the window or has anything serious for axe-core, by ${Hand.name}`, () =>
    open(
      FILE_URL + link(["moves", "0"], ["flip", "neighbours=8"], ["h", "9 * manhattan"], ["board", POND]),
      async (page) => {
        const hand = new Hand(page);
        const assertSound = async () => {
          await assertAccessible(page);
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), Hand.screen.width);
        };
        for (const opener of ["#generating summary", "#ruling summary", "#blackboard summary", "#tune-1"])
          await hand.push(opener);
        for (const tab of ["race", "plan", "rule", "heuristic", "keep"]) await hand.turnTo(tab).then(assertSound);
        await hand.write("#text", "1 2\n3 x").then(assertSound);
      },
      Hand.screen,
    ));
}
