// Each thing that a user does in the lab, held against the command.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inFolder, sharklab, tallies, text, texts } from "#explorer/test/browser.js";
import { rowsOf, settled, shows, valueOf } from "./forms.js";

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {(page: Page, hand: import("./hands.js").Mouse) => Promise<void>} Job */

/**
 * Holds each row of a table of counts against `sharklab solve` on the page's own text.
 * @param {Page} page
 * @param {string[]} strategies
 * @param {string[]} flags
 */
export function assertCounts(page, strategies, flags = [], table = "#counts") {
  return inFolder(async (folder) => {
    const file = join(folder, "board.txt");
    writeFileSync(file, await valueOf(page, "#text"));
    const fields = ["strategy", "answer", "expanded", "generated", "merged", "pruned"];
    const figures = (/** @type {Record<string, unknown>} */ run) =>
      fields.map((field) => /** @type {number} */ (run[field])?.toLocaleString("en"));
    const solved = strategies.map((strategy) =>
      JSON.parse(sharklab("solve", file, "-s", strategy, "--format", "json", ...flags)),
    );
    assert.deepEqual((await rowsOf(page, table)).map(figures), solved.map(figures));
  });
}

/**
 * Pushes a button, and gives the name and the bytes of the file that it saves.
 * @param {Page} page
 * @param {import("./hands.js").Mouse} hand
 * @param {string} selector
 */
async function saved(page, hand, selector) {
  const waiting = await page.evaluateHandle(() => ({
    file: new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = async function () {
        resolve({ name: this.download, bytes: [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())] });
      };
    }),
  }));
  await hand.push(selector);
  const { name, bytes } = await waiting.evaluate(({ file }) => file);
  return { name, bytes: Buffer.from(bytes) };
}

/** @type {Job} */
async function bringBoard(page, hand) {
  await hand.draw(3, 2);
  await shows(page, "#text", /\n\.S#55555\.G\.\n/);
  await hand.push("#brushes [aria-label='Cost 9']");
  await hand.draw(0, 5);
  await shows(page, "#text", /^\.{5}9\.{5}\n/);
  await assertCounts(page, ["bfs", "astar"]);

  await hand.choose("#sample", "teenage-sample-3");
  await hand.draw(0, 1);
  await hand.push("#brushes [aria-label='Swap two fish']");
  await hand.draw(0, 2);
  await hand.draw(0, 3);
  await shows(page, "#text", /^12 6 14 1 6 7 4 5\n/);
  await assertCounts(page, ["dfs", "astar"]);

  await hand.choose("#sample", "easy-8");
  await hand.draw(1, 1);
  await shows(page, "#text", /\n3 0 7\n/);

  await hand.push("#generating summary");
  await hand.choose("#generate-game", "baby-shark");
  await hand.write("#generate-rows", "5");
  await shows(page, "#description", /baby-shark 5×5/);
  assert.equal(await valueOf(page, "#text"), sharklab("generate", "baby-shark", "--size", "5", "--seed", "1"));

  const damaged = "sea = [[1, 0, 0],\n       [0, 9, x],\n       [0, 0, 1]]";
  await hand.write("#text", damaged);
  assert.equal(await valueOf(page, "#text"), damaged);
  assert.match(await text(page, "#board-failure"), /^Line 2: /);
  assert.deepEqual([await text(page, "#text-marks"), await text(page, "#text-marks mark")], ["\n       [0, 9, x", "x"]);
  await hand.write("#text", damaged.replace("x", "0"));
  assert.deepEqual([await text(page, "#description"), await text(page, "#board-failure")], ["baby-shark 3×3", ""]);

  await hand.write("#text", "start: a\ngoal: c\na b 2\nb c 3\na c 9\n");
  assert.ok(await page.$("#editor[hidden]"));
  await assertCounts(page, ["bfs", "astar"]);
}

/** @type {Job} */
async function followPlan(page, hand) {
  await hand.choose("#sample", "teenage-sample-3");
  await hand.turnTo("plan");
  assert.equal(await text(page, "#plan-verdict"), "The best plan comes to 76.");
  await hand.push("#detailed");
  const { states } = JSON.parse(sharklab("trace", "teenage-sample-3", "--steps", "--format", "json"));
  for (const scene of states[0].scenes.slice(0, 4)) {
    assert.equal(await text(page, "#narration .words"), scene.text);
    await hand.push("#plan-on");
  }
  await hand.push("#detailed");
  await hand.push("#plan-on");
  await hand.push("#plan-on");
  assert.equal(await text(page, "#plan-place"), "after 1 of 6 moves, total 26");
  await hand.push("#plan-back");

  assert.deepEqual(await texts(page, "#choices button"), ["(1, 1)", "(2, 2)", "(3, 3)"]);
  await hand.push("#move-1");
  const { nodes, edges } = JSON.parse(sharklab("graph", "teenage-sample-3", "--format", "json"));
  /** @type {(id: number) => number} */
  const bestBelow = (id) =>
    Math.max(
      nodes[id].total,
      ...edges
        .filter((/** @type {any} */ edge) => edge.from === id)
        .map((/** @type {any} */ edge) => bestBelow(edge.to)),
    );
  const reach = bestBelow(edges.find((/** @type {any} */ edge) => edge.from === 0 && edge.index === 1).to);
  assert.match(
    await text(page, "#plan-verdict"),
    new RegExp(`After your 1 move, .* ${reach}, which is ${76 - reach} away`),
  );
  await hand.push("#plan-reset");
  assert.equal(await text(page, "#plan-place"), "after 0 of 6 moves, total 12");
}

/** @type {Job} */
export async function race(page, hand) {
  await assertCounts(page, ["bfs", "astar"]);
  await hand.choose("#strategy-0", "ucs");
  await hand.push("#add-strategy");
  await hand.push("#add-strategy");
  await hand.choose("#strategy-3", "best-first");
  await hand.push("#tune-1");
  await hand.write("#parameter-weight", "2");
  const four = ["ucs", "astar:weight=2", "dfs", "best-first"];
  await assertCounts(page, four);
  await hand.push("#add-strategy");
  await assertCounts(page, four);
  await hand.push("#remove-3");
  await hand.push("#remove-2");

  await hand.push("#blackboard summary");
  await hand.push("#to-parting");
  const csv = sharklab("graph", "marsh", "-s", four[0], "-s", four[1], "--format", "csv");
  const [first, second] = four
    .slice(0, 2)
    .map((name) => [...csv.matchAll(new RegExp(`^${name},1,,\\d+,"(.*?)"`, "gm"))].map(([, state]) => state));
  const parting = first.findIndex((state, row) => state !== second[row]) + 1;
  await hand.push("#forward");
  for (const time of [parting + 1, parting]) {
    assert.equal(await text(page, "#clock"), `after ${time} expansions`);
    assert.deepEqual(
      (await rowsOf(page, "#counts")).map((row) => row["expanded so far"]),
      [`${time}`, `${time}`],
    );
    assert.ok((await tallies(page)).every((tally) => tally.startsWith(`expanded ${time} `)));
    assert.deepEqual(
      (await rowsOf(page, "#expansions")).map(({ state }) => state),
      first.slice(0, time),
    );
    await hand.push("#back");
  }
  await hand.push("#view");
  assert.match(await text(page, ".pane h2"), /states, from/);

  await hand.draw(2, 2);
  await shows(page, "#text", /\n\.\.#55555/);
  await assertCounts(page, four.slice(0, 2));
}

/** @type {Job} */
async function changeRule(page, hand) {
  await hand.choose("#sample", "baby-sample-4");
  await hand.turnTo("rule");
  await hand.choose("#flips-tie_break", "first-found");
  const [answers, lead] = await texts(page, "#flipped > p");
  assert.equal(answers, "The answer as it is: 60. With tie_break=first-found: 56.");
  assert.match(lead, /first differ on the way to move 7/);
  assert.equal((await texts(page, "#flipped figure")).length, 2);

  await hand.push("#hunt");
  await shows(page, "#description", /baby-shark [23]×[23]/);
  const [, before, after] = (await text(page, "#flipped p")).match(/: (\d+)\. .*: (\d+)\./) ?? [];
  assert.notEqual(before, after);
  await hand.push("#adopt");
  await hand.turnTo("plan");
  assert.equal(await text(page, "#plan-verdict"), `The best plan comes to ${after}.`);
}

/** @type {Job} */
async function tryHeuristic(page, hand) {
  await hand.turnTo("heuristic");
  await hand.write("#formula", "3 * manhatan");
  assert.equal(await text(page, "#heuristic-failure mark"), "manhatan");
  await hand.write("#formula", "max(3 * manhattan, 1) - 1");
  await assertCounts(page, ["astar:h=max(3 * manhattan, 1) - 1", "bfs", "astar"], [], "#formula-counts");
  assert.match(await text(page, "#audited .verdict"), /^Admissible: no/);

  await hand.push("#random");
  const tiles = await texts(page, "#audited td.tile");
  await hand.push("#open-counterexample");
  assert.ok(await page.$("#plan:not([hidden])"));
  assert.doesNotMatch(await valueOf(page, "#text"), /55555/);
  assert.deepEqual(await texts(page, "#narration td.tile"), tiles);
}

/** @type {Job} */
async function keepIt(page, hand) {
  await hand.choose("#sample", "baby-sample-3");
  await hand.push("#ruling summary");
  await hand.choose("#rules-choice", "any");
  await hand.draw(1, 0);
  await shows(page, "#text", /\n1 0 0 0\n/);
  await hand.choose("#strategy-0", "ucs");
  await hand.push("#to-parting");
  const standing = async () => [await valueOf(page, "#text"), ...(await texts(page, "#description, #clock, .tally"))];
  const before = await standing();
  await page.waitForFunction(() => location.hash.includes("time="));
  await page.reload();
  await settled(page);
  assert.deepEqual(await standing(), before);

  await hand.push("#undo");
  await shows(page, "#strategy-0", /^dfs$/);
  await page.goBack();
  await shows(page, "#strategy-0", /^ucs$/);
  await hand.push("#undo");
  await hand.push("#undo");
  await shows(page, "#text", /\n0 0 0 0\n/);
  await hand.push("#redo");
  await shows(page, "#text", /\n1 0 0 0\n/);
  await hand.push("#redo");
  await shows(page, "#strategy-0", /^ucs$/);
  assert.deepEqual(await standing(), before);

  const rows = await rowsOf(page, "#counts");
  await hand.turnTo("keep");
  const [scenario, dot, picture] = [
    await saved(page, hand, "#save-scenario"),
    await saved(page, hand, "#save-dot"),
    await saved(page, hand, "#save-picture"),
  ];
  assert.deepEqual([picture.name, picture.bytes.toString("latin1", 1, 4)], ["baby-shark.png", "PNG"]);
  await inFolder(async (folder) => {
    const file = join(folder, scenario.name);
    writeFileSync(file, scenario.bytes);
    assert.equal(dot.bytes.toString(), sharklab("graph", file, "-s", "ucs", "-s", "astar"));
    const [counts] = await commandsRun(page, folder);
    for (const { strategy, answer, expanded } of rows)
      assert.match(counts, new RegExp(`\n${strategy} +${answer} +proved +${expanded} `));
  });

  await page.evaluate(() => (navigator.clipboard.writeText = async (copied) => void (document.title = copied)));
  await hand.push("#copy-link");
  const address = await page.title();
  await page.goto("about:blank");
  await page.goto(address);
  await settled(page);
  assert.deepEqual(await standing(), before);
}

/**
 * Runs each command of the Keep tab in a shell, and gives what it prints. Finding a difference or a fault is no error.
 * @param {Page} page
 * @param {string} folder
 */
export async function commandsRun(page, folder) {
  const PATH = `${dirname(process.env.SHARKLAB ?? "")}:${process.env.PATH}`;
  const run = (/** @type {string} */ command) =>
    execSync(`${command} || test $? = 1`, { cwd: folder, env: { PATH }, encoding: "utf8", stdio: "pipe" });
  return (await texts(page, "#commands pre")).map(run);
}

export const JOBS = { bringBoard, followPlan, race, changeRule, tryHeuristic, keepIt };
