// Drawing on the board, with the brushes that its game declares.

import { byId, element, setText } from "#explorer/dom.js";
import { ARROWS } from "#explorer/keys.js";
import { sizeBoard } from "#lab/pictures.js";
import { button, fill } from "#lab/widgets.js";

/** @typedef {[row: number, col: number]} Place */

export class Editor {
  /** @param {(brush: number, cells: Place[], stroke: number) => void} paint The cells of one drag have the same `stroke`. */
  constructor(paint) {
    this.paint = paint;
    this.grid = /** @type {HTMLTableElement} */ (byId("sketch"));
    /** @type {import("#lab/requests.js").Brush[]} */
    this.brushes = [];
    this.brush = 0;
    this.stroke = 0;
    /**
     * The cells that have been chosen for a brush that takes more than one.
     * @type {Place[]}
     */
    this.chosen = [];
    /**
     * The last cell of a drag that is under way.
     * @type {Place | null}
     */
    this.dragged = null;

    this.grid.addEventListener("pointerdown", (event) => this.begin(event));
    this.grid.addEventListener("pointermove", (event) => this.drag(event));
    for (const ending of ["pointerup", "pointercancel"]) addEventListener(ending, () => (this.dragged = null));
    this.grid.addEventListener("keydown", (event) => this.press(event));
  }

  /** @param {import("#lab/requests.js").Opened} opened */
  show({ brushes, sketch }) {
    byId("editor").hidden = sketch === null;
    if (sketch === null) return;
    this.brushes = brushes;
    fill(byId("brushes"), JSON.stringify(brushes), () => {
      this.brush = 0;
      return brushes.map((brush, index) => this.brushButton(brush, index));
    });
    const { rows } = sketch;
    fill(this.grid, `${rows.length} ${rows[0].length}`, () => {
      const made = rows.map((tiles) =>
        element("tr", "", ...tiles.map(() => Object.assign(element("td", ""), { tabIndex: -1 }))),
      );
      made[0].cells[0].tabIndex = 0;
      this.chosen = [];
      return made;
    });
    sizeBoard(this.grid, sketch);
    for (const [row, tiles] of rows.entries()) {
      for (const [col, { text, role }] of tiles.entries()) {
        const cell = this.grid.rows[row].cells[col];
        setText(cell, text);
        cell.className = `tile ${role}`;
        cell.ariaLabel = `(${row}, ${col}): ${text || "empty"}`;
      }
    }
    this.showChoice();
  }

  /**
   * @param {import("#lab/requests.js").Brush} brush
   * @param {number} index
   */
  brushButton({ name, tile }, index) {
    const choose = () => {
      this.brush = index;
      this.chosen = [];
      this.showChoice();
    };
    return Object.assign(button(`brush-${index}`, choose, tile.text), {
      className: `tile ${tile.role}`,
      title: name,
      ariaLabel: name,
    });
  }

  showChoice() {
    for (const [index, brush] of [...byId("brushes").children].entries())
      brush.ariaPressed = String(index === this.brush);
    for (const cell of this.grid.querySelectorAll("[aria-selected]")) cell.ariaSelected = null;
    for (const [row, col] of this.chosen) this.grid.rows[row].cells[col].ariaSelected = "true";
    const { name, cells } = this.brushes[this.brush];
    setText(
      byId("brush-name"),
      `${name}: choose ${this.chosen.length > 0 ? "the other" : cells > 1 ? "the first" : "a cell"}`,
    );
  }

  /** @param {Place} place */
  choose(place) {
    this.chosen.push(place);
    if (this.chosen.length === this.brushes[this.brush].cells)
      this.paint(this.brush, this.chosen.splice(0), this.stroke);
    this.showChoice();
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Place | null}
   */
  placeOf(target) {
    if (!(target instanceof HTMLTableCellElement) || !this.grid.contains(target)) return null;
    return [/** @type {HTMLTableRowElement} */ (target.parentElement).rowIndex, target.cellIndex];
  }

  /** @param {PointerEvent} event */
  begin(event) {
    const place = this.placeOf(event.target);
    if (place === null || event.button !== 0) return;
    this.stroke++;
    this.dragged = this.brushes[this.brush].cells === 1 ? place : null;
    this.choose(place);
  }

  /**
   * Paints each cell on the way from the last, since a quick pointer skips some.
   * @param {PointerEvent} event
   */
  drag(event) {
    const from = this.dragged;
    const to = this.placeOf(document.elementFromPoint(event.clientX, event.clientY));
    if (from === null || to === null) return;
    const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    const along = (/** @type {0 | 1} */ axis, /** @type {number} */ step) =>
      from[axis] + Math.round(((to[axis] - from[axis]) * step) / steps);
    for (let step = 1; step <= steps; step++) this.choose([along(0, step), along(1, step)]);
    this.dragged = to;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const place = this.placeOf(event.target);
    const arrow = ARROWS[event.key];
    if (place === null || event.altKey || (arrow === undefined && event.key !== " " && event.key !== "Enter")) return;
    event.preventDefault();
    this.stroke++;
    if (arrow === undefined) return this.choose(place);
    const next = this.grid.rows[place[0] + arrow.y]?.cells[place[1] + arrow.x];
    if (next === undefined) return;
    for (const cell of this.grid.querySelectorAll("td[tabindex='0']")) cell.setAttribute("tabindex", "-1");
    next.tabIndex = 0;
    next.focus();
  }
}
