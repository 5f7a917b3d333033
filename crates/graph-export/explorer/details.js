// The side panel: how the selected state stands now, its board, its merges and the path to it.

import { byId, commas, element, setText } from "#explorer/dom.js";

/** @typedef {import("#explorer/pane.js").Pane} Pane */
/** @typedef {import("#explorer/search.js").Search} Search */

/** A longer path is shown by its two ends. */
const LONGEST_PATH = 400;

/**
 * What each part of the panel shows. A part is built again only when that changes, so that it keeps focus.
 * @type {Map<string, { search: Search, key: string }>}
 */
const shown = new Map();

/**
 * @param {string} id The element to fill.
 * @param {Pane} pane
 * @param {string} key
 * @param {() => (Node | string)[]} build
 */
function fill(id, pane, key, build) {
  const before = shown.get(id);
  if (before?.search === pane.search && before.key === key) return;
  shown.set(id, { search: pane.search, key });
  const target = byId(id);
  if (target.contains(document.activeElement)) pane.focus();
  target.replaceChildren(...build());
}

/** Empties the panel, and lets go of the search that it showed. */
export function clearDetails() {
  for (const id of shown.keys()) byId(id).replaceChildren();
  shown.clear();
}

/** @param {Pane} pane */
export function showDetails(pane) {
  const { search, selected } = pane;
  const { run } = search;
  const wave = pane.view === pane.wave ? pane.wave : null;
  const status = selected === null ? null : search.status(selected);
  const state = selected === null ? "not reached" : `${run.total} ${status?.total ?? search.nodes[selected].total}`;
  const facts = [run.strategy];
  if (wave !== null) facts.push(...cellFacts(wave));
  if (selected !== null) facts.push(...stateFacts(pane, selected));
  setText(byId("state"), state);
  setText(byId("facts"), facts.join(" · "));
  setText(byId("figures"), status?.figures ?? "");
  setText(byId("key"), run.keyToFigures ?? "");
  byId("details").classList.toggle("unborn", status === null);

  const fold = /** @type {HTMLButtonElement} */ (byId("fold"));
  setText(fold, pane.isFolded ? "Unfold" : "Fold");
  fold.disabled = !pane.canFold;
  fold.hidden = wave !== null;

  // A wave is its own board.
  const pictured = wave === null ? selected : null;
  fill("board", pane, `${pictured}`, () => (pictured === null ? [] : boardRows(search, pictured)));
  fill("roles", pane, `${pictured}`, () => (pictured === null ? waveLegend(search) : boardLegend(search, pictured)));

  const merges = selected === null ? [] : search.mergesAt(selected);
  byId("merges-heading").hidden = merges.length === 0;
  fill("merges", pane, `${selected} ${merges.length} ${search.knowsPlan}`, () => merges.map((merge) => mergeItem(pane, merge)));
  byId("path-heading").hidden = selected === null;
  fill("path", pane, `${selected} ${status?.look === "plan"}`, () => (selected === null ? [] : pathItems(pane, selected)));
}

/**
 * Where the selected cell is, and why it has no state if it has none.
 * @param {import("#explorer/wave-view.js").WaveView} wave
 */
function cellFacts(wave) {
  const said = [`cell (${wave.cell.row}, ${wave.cell.col})`];
  if (wave.selected !== null) return said;
  const first = wave.firstOccupant;
  if (first !== undefined) return [...said, `expansion #${commas(first.since)} reaches it`];
  const { role } = wave.tileAt(wave.selectedPlace);
  const meaning = wave.search.run.legend.find((swatch) => swatch.role === role);
  return meaning === undefined ? said : [...said, meaning.text];
}

/**
 * @param {Pane} pane
 * @param {number} selected
 */
function stateFacts({ search, isFolded }, selected) {
  const status = search.status(selected);
  const said = [];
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
  const letters = tiles.reduce((most, tile) => Math.max(most, tile.textContent?.length ?? 0), 2);
  const rows = [];
  for (let first = 0; first < tiles.length; first += cols) {
    const row = element("tr", "", ...tiles.slice(first, first + cols));
    row.style.fontSize = `${Math.min(1.07, 8.5 / cols + 0.15, 20 / (cols * letters))}em`;
    rows.push(row);
  }
  return rows;
}

/**
 * Under a wave, empty cells are white, and need no swatch.
 * @param {Search} search
 */
function waveLegend({ run }) {
  return run.legend.filter(({ role }) => role !== "empty").map((swatch) => tinted("span", swatch));
}

/**
 * @param {Search} search
 * @param {number} id
 */
function boardLegend({ run, nodes }, id) {
  // A lone tile, such as the name of a place, needs no key.
  if (nodes[0].cells.length <= 1) return [];
  if (nodes[id].cols === 0) return ["This board was left out, for want of time or memory."];
  const swatches = run.legend.map((swatch) => tinted("span", swatch));
  return run.moment === "" ? swatches : [...swatches, ` Drawn ${run.moment}.`];
}

/**
 * @param {Pane} pane
 * @param {number} end
 */
function pathItems(pane, end) {
  const steps = [...pane.search.route(end).entries()];
  if (steps.length > LONGEST_PATH) steps.splice(LONGEST_PATH / 2, steps.length - LONGEST_PATH);
  return steps.map(([depth, { id, label, total }]) => {
    const item = element("li", "", link(pane, id, depth === 0 ? "start" : label, element("b", "", String(total))));
    item.value = depth;
    return item;
  });
}
