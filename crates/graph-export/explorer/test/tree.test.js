// The tree and the side panel: what they say, and that it is true to the clock.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  BABY,
  LAPTOP,
  MANY_STATES,
  RACE,
  explore,
  focusPane,
  isInSight,
  label,
  labels,
  launchChromium,
  painted,
  pathTotals,
  picture,
  press,
  scrubTo,
  tallies,
  text,
  texts,
} from "./browser.js";

const browser = await launchChromium();
after(() => browser.close());

test("fitted cards show the order, so that depth first and breadth first can be told apart", () =>
  explore(browser, RACE, async (page) => {
    /** The orders along the top row, which is the best plan. */
    const topRow = async (/** @type {number} */ pane) => {
      const orders = (await labels(page, pane)).filter(({ text }) => text.startsWith("#"));
      assert.equal(orders.length, 18);
      return orders.filter(({ y }) => y === orders[0].y).map(({ text }) => parseInt(text.slice(1)));
    };
    assert.deepEqual(await topRow(0), [1, 2, 3, 4, 5, 6, 7]);
    assert.deepEqual(await topRow(1), [1, 2, 5, 8, 11, 14, 16]);
  }));

test("a click picks what is under it in either pane, under any camera", () =>
  explore(browser, RACE, async (page) => {
    const cameras = [[], ["+", "Shift+ArrowRight"], ["+", "+", "Shift+ArrowRight"], ["c"]];
    for (const [index, keys] of cameras.entries()) {
      const pane = index % 2;
      await focusPane(page, pane);
      await press(page, "0", ...keys);
      const orders = (await labels(page, pane)).filter(({ text }) => text.startsWith("#"));
      assert.ok(orders.length > 1);
      for (const { text: words, x, y } of orders) {
        await page.mouse.click(x, y);
        const facts = (await text(page, "#facts")).split(" · ");
        assert.deepEqual(facts.slice(0, 2), [["dfs", "bfs"][pane], `expansion ${words.split(" ")[0]}`]);
      }
    }
  }));

test("a folded state offers to unfold, and selecting inside it opens it", () =>
  explore(browser, ["teenage-sample-3"], async (page) => {
    await press(page, "ArrowRight");
    const open = await picture(page);
    await page.click("#fold");
    assert.match((await tallies(page))[0], /folded away 13/);
    assert.equal(await text(page, "#fold"), "Unfold");
    assert.notEqual(await picture(page), open);
    await page.click("#best");
    assert.doesNotMatch((await tallies(page))[0], /folded/);
    assert.equal(await text(page, "#fold"), "Fold");
    assert.ok(await page.$("#fold:disabled"));

    const { x, y } = await label(page, /score 26$/);
    await page.mouse.click(x, y, { count: 2 });
    assert.equal(await text(page, "#fold"), "Unfold");
  }));

test("a fold leaves its card in place for another double click, and zooming out then shrinks the view", () =>
  explore(browser, ["teenage-sample-3"], async (page) => {
    const card = await label(page, /score 26$/);
    for (const offer of ["Unfold", "Fold", "Unfold"]) {
      await page.mouse.click(card.x, card.y, { count: 2 });
      assert.equal(await text(page, "#fold"), offer);
      assert.deepEqual(await label(page, /score 26$/), card);
    }
    const spread = async () => {
      const [above, below] = [await label(page, /^#1\b/), await label(page, /^#18\b/)];
      return { across: below.x - above.x, down: below.y - above.y };
    };
    const before = await spread();
    await press(page, "-");
    const now = await spread();
    assert.ok(now.across < before.across && now.down < before.down, JSON.stringify([before, now]));
  }));

test("after a click far down a long path, the state and its figures are in view", () =>
  explore(
    browser,
    ["baby-sample-4", "-s", "astar"],
    async (page) => {
      await press(page, "c", "b");
      const total = (await pathTotals(page)).at(-3);
      await page.click("#path li:nth-last-child(3) button");
      await label(page, new RegExp(`time ${total}$`));
      assert.ok(await isInSight(page, "#readout > *"));
    },
    LAPTOP,
  ));

test("on a large screen the text is large, and it grows further with the zoom", () =>
  explore(
    browser,
    RACE,
    async (page) => {
      const smallest = async () => Math.min(...(await labels(page)).map(({ size }) => size));
      assert.ok((await smallest()) >= 18);
      assert.ok(await page.$eval(".tally", (tally) => parseFloat(getComputedStyle(tally).fontSize) >= 18));
      await press(page, "c", "+");
      assert.ok((await smallest()) >= 26);
    },
    { width: 1920, height: 1080 },
  ));

test("four strategies each show their best so far, in a tall window or a low one", () =>
  explore(browser, [...RACE, "-s", "astar", "-s", "branch-bound"], async (page) => {
    for (const height of [900, 600]) {
      await page.setViewport({ width: 1440, height });
      assert.ok(await isInSight(page, ".tally"), `${height} high`);
    }
    assert.equal((await tallies(page)).filter((tally) => tally.endsWith("best so far 76")).length, 4);
  }));

test("the panel and the canvas follow the clock when it is rewound", () =>
  explore(browser, RACE, async (page) => {
    await focusPane(page, 1);
    await press(page, "b");
    assert.equal(await text(page, "#facts"), "bfs · expansion #16 · ★ best");
    await press(page, "[", "[", "[");
    assert.equal(await text(page, "#facts"), "bfs · in the frontier");
    await press(page, "Home");
    assert.equal(await text(page, "#facts"), "bfs · not generated yet: expansion #14 makes it");

    // No empty box marks the place of the state to come.
    const inkInRightHalf = await page.evaluate(async () => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const canvas = document.querySelectorAll("canvas")[1];
      const half = canvas.width / 2;
      return canvas.getContext("2d")?.getImageData(half, 0, half, canvas.height).data.some((byte) => byte > 0);
    });
    assert.equal(inkInRightHalf, false);
  }));

test("both ends of a merge name it, and link to each other", () =>
  explore(browser, BABY, async (page) => {
    const legend = await texts(page, "#legend span");
    assert.ok(legend.includes("merge into a known state"));
    assert.ok(!legend.some((words) => words.startsWith("merged")));

    await press(page, "b");
    const isReachedAgain = async () => (await texts(page, "#merges button")).some((words) => words.startsWith("Also"));
    for (let step = 0; step < 35 && !(await isReachedAgain()); step++) await press(page, "ArrowLeft");
    const target = await text(page, "#facts");
    const words = await text(page, "#merges button");
    const [, source, move, total] = words.match(/^Also reached from (#\d+) by (.*), at (time \d+)$/) ?? assert.fail(words);
    await page.click("#merges button");
    assert.equal((await text(page, "#facts")).split(" · ")[1], `expansion ${source}`);

    const links = await page.$$("#merges button");
    const wayBack = `${move}, at ${total}, merges into a state at time`;
    await links[(await texts(page, "#merges button")).findIndex((link) => link.startsWith(wayBack))].click();
    assert.equal(await text(page, "#facts"), target);
    await press(page, "Home");
    assert.deepEqual(await texts(page, "#merges button"), []);
  }));

test("a state shows its g, h and f, and what it lost to", () =>
  explore(browser, ["configs/baby-shark/rectangle.toml", "-s", "branch-bound"], async (page) => {
    assert.match(await text(page, "#figures"), /^g 0 \+ h (\d+) = f \1$/);
    await press(page, "c");
    await label(page, /^g 0 \+ h/);
    await press(page, "ArrowRight", "ArrowDown", "ArrowDown");
    assert.match(await text(page, "#facts"), /pruned: at least \d+, and the best plan then took 17$/);
  }));

test("states that a beam drops leave the frontier at once", () => {
  const beam = ["crates/benchmarks/boards/teenage-7x7-a.txt", "-s", "beam", "--max-states", "6000"];
  return explore(browser, beam, async (page) => {
    // The first pass has width 1, and ends after three expansions. Later passes take up what it dropped.
    const frontiers = [];
    for (const step of [1, 2, 3]) {
      await scrubTo(page, step);
      frontiers.push((await tallies(page))[0].split(" · ")[1]);
    }
    assert.deepEqual(frontiers, ["frontier 1", "frontier 1", "frontier 0"]);
  });
});

test("the path of a best plan follows it across merges", () =>
  explore(browser, ["baby-sample-4", "--set", "choice=any-nearest", "-s", "memo"], async (page) => {
    await press(page, "b");
    const totals = await pathTotals(page);
    assert.deepEqual([totals.length, totals.at(-1)], [36, 42]);
    assert.ok(totals.every((total, move) => move === 0 || total > totals[move - 1]));
  }));

test("a state that the best plan reaches by a merge also names its first total", () =>
  explore(browser, ["configs/baby-shark/rectangle.toml", "-s", "memo"], async (page) => {
    await press(page, "b");
    await painted(page);
    await page.click(`#path li:nth-child(${(await pathTotals(page)).indexOf(13) + 1}) button`);
    await painted(page);
    assert.equal(await text(page, "#state"), "time 13");
    assert.match(await text(page, "#facts"), /first reached at time 17/);
    await page.click("#merges button");
    await painted(page);
    const links = await texts(page, "#merges button");
    assert.ok(links.some((link) => link.endsWith("merges into a state at time 13")), links.join("; "));
  }));

test("20,000 states can be panned, zoomed and scrubbed", () =>
  explore(browser, MANY_STATES, async (page) => {
    assert.match(await text(page, ".pane h2"), /all 20,000 states/);
    const seen = new Set([await picture(page)]);
    await page.mouse.move(500, 400);
    await page.mouse.wheel({ deltaY: -100 });
    seen.add(await picture(page));
    await page.mouse.down();
    await page.mouse.move(600, 300, { steps: 4 });
    await page.mouse.up();
    seen.add(await picture(page));
    await scrubTo(page, 500);
    seen.add(await picture(page));
    assert.equal(seen.size, 4);
  }));

test("the cards of a route name their places, however small they are", () =>
  explore(browser, ["romania", "-s", "bfs", "-s", "astar", "-s", "ucs"], async (page) => {
    const { x, y } = await label(page, /^Sibiu$/);
    await page.mouse.click(x, y);
    assert.equal(await text(page, "#state"), "cost 140");
  }));
