// The table of counts and the tables of expansions, as they stand at a time on the clock.

import { byId, commas, element, setText } from "#explorer/dom.js";
import { table } from "#lab/widgets.js";

/** @typedef {import("#lab/requests.js").Raced} Raced */

/** @param {number} seconds */
function duration(seconds) {
  return seconds < 0.001 ? "< 1 ms" : `${commas(Math.round(seconds * 1000))} ms`;
}

/**
 * The counts of whole searches, as `sharklab compare` has them. `extra` are columns to put after the strategy.
 * @param {import("#lab/requests.js").Row[]} rows
 * @param {string[]} extra
 */
export function countsTable(rows, extra = []) {
  const cells = rows.map((row) => [
    row.strategy,
    ...extra.map(() => ""),
    row.answer === null ? "none" : commas(row.answer),
    row.standing,
    ...[row.expanded, row.generated, row.merged, row.pruned].map(commas),
    duration(row.seconds),
  ]);
  return table(
    ["strategy", ...extra, ">answer", "result", ">expanded", ">generated", ">merged", ">pruned", ">time"],
    cells,
  );
}

export class RaceTables {
  /** @param {Raced} raced */
  constructor(raced) {
    this.raced = raced;
    this.counts = countsTable(raced.rows, [">expanded so far", ">best so far"]);
    byId("counts").replaceChildren(this.counts);
    /**
     * They are long, so they are built only when they are opened.
     * @type {HTMLElement[] | null}
     */
    this.expansions = null;
    byId("expansions").replaceChildren();
  }

  /** @param {number} time */
  seek(time) {
    for (const [lane, { cells }] of [...this.counts.tBodies[0].rows].entries()) {
      const best = this.raced.runs[lane].improvements.findLast((found) => found.time <= time);
      setText(cells[1], commas(Math.min(time, this.raced.rows[lane].expanded)));
      setText(cells[2], best === undefined ? "none" : commas(best.total));
    }
    if (!byId("blackboard").hasAttribute("open")) return;
    this.expansions ??= this.raced.tables.map((_, lane) => this.addExpansions(lane));
    for (const box of this.expansions) {
      const rows = [...box.querySelectorAll("tbody tr")].filter((row) => row instanceof HTMLElement);
      for (const [index, row] of rows.entries()) {
        row.hidden = index >= time;
        row.ariaCurrent = index + 1 === time ? "step" : null;
      }
      box.scrollTop = box.scrollHeight;
    }
  }

  /** @param {number} lane */
  addExpansions(lane) {
    const { strategy, expanded } = this.raced.rows[lane];
    const rows = this.raced.tables[lane];
    const cells = rows.map(({ state, limit, figures, frontier, explored }, index) => [
      commas(index + 1),
      limit === null ? state : `${state} (${limit})`,
      ...figures.map((figure) => figure ?? "-"),
      frontier,
      explored,
    ]);
    const box = element("div", "scroller", table([">#", "state", ">g", ">h", ">f", "frontier", "explored"], cells));
    Object.assign(box, { tabIndex: 0, role: "group", ariaLabel: `The expansions of ${strategy}` });
    const part = rows.length < expanded ? `: the first ${commas(rows.length)} of ${commas(expanded)}` : "";
    byId("expansions").append(element("div", "", element("h3", "", strategy + part), box));
    return box;
  }
}
