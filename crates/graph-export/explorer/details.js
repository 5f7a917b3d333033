// The side panel: how the selected state stands now, its board, its merges and the path to it.

import { byId, commas, element, setText } from "#explorer/dom.js";

/** @typedef {import("#explorer/pane.js").Pane} Pane */
/** @typedef {import("#explorer/search.js").Search} Search */

/** A longer path is shown by its two ends. */
const LONGEST_PATH = 400;

/** The part of the panel that each key describes is built again only when the key changes, so that it keeps focus. */
const shown = new Map();

/**
 * @param {string} id The element to fill.
 * @param {Pane} pane
 * @param {string} key
 * @param {() => (Node | string)[]} build
 */
function fill(id, pane, key, build) {
  const before = shown.get(id);
  if (before?.pane === pane && before.key === key) return;
  shown.set(id, { pane, key });
  const target = byId(id);
  if (target.contains(document.activeElement)) pane.focus();
  target.replaceChildren(...build());
}

/** @param {Pane} pane */
export function showDetails(pane) {
  const { search, selected } = pane;
  const { run } = search;
  const status = search.status(selected);
  setText(byId("state"), `${run.total} ${status?.total ?? search.nodes[selected].total}`);
  setText(byId("facts"), facts(pane).join(" · "));
  setText(byId("figures"), status?.figures ?? "");
  setText(byId("key"), status?.figures ? (run.keyToFigures ?? "") : "");
  byId("details").classList.toggle("unborn", status === null);

  const fold = /** @type {HTMLButtonElement} */ (byId("fold"));
  setText(fold, pane.isFolded ? "Unfold" : "Fold");
  fold.disabled = !pane.canFold;

  const merges = search.mergesAt(selected);
  byId("merges-heading").hidden = merges.length === 0;
  fill("merges", pane, `${selected} ${merges.length} ${search.knowsPlan}`, () => merges.map((merge) => mergeItem(pane, merge)));
  fill("board", pane, `${selected}`, () => boardRows(search, selected));
  fill("roles", pane, `${selected}`, () => boardLegend(search, selected));
  fill("path", pane, `${selected} ${status?.look === "plan"}`, () => pathItems(pane));
}

/** @param {Pane} pane */
function facts({ search, selected, isFolded }) {
  const status = search.status(selected);
  const said = [search.run.strategy];
  if (status === null) {
    const first = search.nodes[selected].history.at(0);
    said.push(first ? `not generated yet: expansion #${commas(first.since)} makes it` : "never generated");
    return said;
  }
  if (status.order !== null) said.push(`expansion #${commas(status.order)}`);
  if (status.verdict !== undefined) said.push(status.verdict);
  else if (status.look === "plan") said.push("on the best plan");
  else if (status.look === "waiting") said.push("in the frontier");
  const firstTotal = search.nodes[selected].history.at(-1)?.total ?? status.total;
  if (status.look === "plan" && firstTotal !== status.total) {
    said.push(`first reached at ${search.run.total} ${firstTotal}`);
  }
  if (isFolded) said.push("folded");
  if (status.hidden > 0) said.push(`${commas(status.hidden)} hidden below`);
  return said;
}

/**
 * A button that selects a state, and gives the keys back to the canvas.
 * @param {Pane} pane
 * @param {number} id
 * @param {(Node | string)[]} words
 */
function link(pane, id, ...words) {
  const button = element("button", "", ...words);
  button.addEventListener("click", () => {
    pane.focus();
    pane.select(id);
  });
  return button;
}

/**
 * @param {Pane} pane
 * @param {import("#explorer/data.js").Merge} merge
 */
function mergeItem(pane, merge) {
  const { run, nodes } = pane.search;
  const arrival = `${run.total} ${merge.total}`;
  if (merge.to === pane.selected) {
    const { order } = nodes[merge.from];
    const source = order === null ? "the best plan" : `#${commas(order)}`;
    return element("li", "", link(pane, merge.from, `Also reached from ${source} by ${merge.label}, at ${arrival}`));
  }
  // The link gives the total that the state's card shows, which is the best plan's once that passes through it.
  const known = `${run.total} ${pane.search.status(merge.to)?.total}`;
  return element("li", "", link(pane, merge.to, `${merge.label}, at ${arrival}, merges into a state at ${known}`));
}

/**
 * @param {"td" | "span"} name
 * @param {import("#explorer/data.js").Swatch} swatch
 */
function tinted(name, { text, paper, ink }) {
  const made = element(name, "", text);
  made.style.background = paper;
  made.style.color = ink;
  return made;
}

/**
 * @param {Search} search
 * @param {number} id
 */
function boardRows(search, id) {
  const { cols } = search.nodes[id];
  const tiles = search.board(id).map((tile) => tinted("td", search.run.palette[tile]));
  const rows = [];
  for (let first = 0; first < tiles.length; first += cols) {
    const row = element("tr", "", ...tiles.slice(first, first + cols));
    row.style.fontSize = `${Math.min(15, 120 / cols + 2)}px`;
    rows.push(row);
  }
  return rows;
}

/**
 * @param {Search} search
 * @param {number} id
 */
function boardLegend({ run, nodes }, id) {
  if (nodes[0].cols === 0) return [];
  if (nodes[id].cols === 0) return ["This board was left out, for want of time or memory."];
  const swatches = run.legend.map((swatch) => tinted("span", swatch));
  return run.moment === "" ? swatches : [...swatches, ` Drawn ${run.moment}.`];
}

/** @param {Pane} pane */
function pathItems(pane) {
  const steps = [...pane.search.route(pane.selected).entries()];
  if (steps.length > LONGEST_PATH) steps.splice(LONGEST_PATH / 2, steps.length - LONGEST_PATH);
  return steps.map(([depth, { id, label, total }]) => {
    const item = element("li", "", link(pane, id, depth === 0 ? "start" : label, element("b", "", String(total))));
    item.value = depth;
    return item;
  });
}
