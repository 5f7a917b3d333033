// A search laid out as a tree: where each state is, what is folded, and which state is at a point.

import { Camera } from "#explorer/camera.js";
import { commas } from "#explorer/dom.js";
import { TreePainter, usualPitch } from "#explorer/tree-painter.js";

/** @typedef {import("#explorer/camera.js").Point} Point */

/** A state that is drawn smaller than a fingertip can be picked from this many pixels away. */
const REACH = 14;

export class TreeView {
  /** @param {import("#explorer/search.js").Search} search */
  constructor(search) {
    this.search = search;
    this.summary = search.run.summary;
    this.camera = new Camera(usualPitch(search), false);
    this.selected = 0;
    /** @type {Set<number>} */
    this.folded = new Set();
    this.column = new Int32Array(search.nodes.length);
    /** The row of each state. It is −1 for a state that a fold hides. */
    this.row = new Int32Array(search.nodes.length);
    /**
     * The states that no fold hides. Parents come first, and each column is in order from the top.
     * @type {number[]}
     */
    this.unfolded = [];
    this.columns = 1;
    this.rows = 1;
    this.layOut();
  }

  /** Gives each leaf a row, and each parent the row of its first child. */
  layOut() {
    this.row.fill(-1);
    this.unfolded = [];
    this.columns = 1;
    this.rows = 0;
    const stack = [0];
    for (let id = stack.pop(); id !== undefined; id = stack.pop()) {
      const { parent } = this.search.nodes[id];
      this.column[id] = parent === null ? 0 : this.column[parent] + 1;
      this.columns = Math.max(this.columns, this.column[id] + 1);
      this.row[id] = this.rows;
      this.unfolded.push(id);
      const children = this.folded.has(id) ? [] : this.search.children[id];
      if (children.length === 0) this.rows++;
      for (const child of children.toReversed()) stack.push(child);
    }
  }

  /** @param {number} id */
  placeOf(id) {
    return { column: this.column[id], row: this.row[id] };
  }

  get selectedPlace() {
    return this.placeOf(this.selected);
  }

  /** How many states have been expanded and how many wait, in words. */
  counts() {
    return [`expanded ${commas(this.search.expanded)}`, `frontier ${commas(this.search.frontier)}`];
  }

  /** Folds the selected state or unfolds it. Its card keeps its place and size, so that a second click finds it. */
  toggleFold() {
    const id = this.selected;
    const wasFolded = this.folded.delete(id);
    if (!wasFolded) this.folded.add(id);
    // A fold changes only the rows after the state's own, so it is enough that the camera holds still.
    this.camera.fitted = false;
    this.layOut();
  }

  /**
   * Selects a state, and unfolds whatever hides it.
   * @param {number} id
   */
  select(id) {
    this.selected = id;
    if (this.row[id] >= 0) return;
    const { nodes } = this.search;
    for (let above = nodes[id].parent; above !== null; above = nodes[above].parent) this.folded.delete(above);
    this.layOut();
  }

  /** @param {Point} point */
  selectAt(point) {
    this.select(this.pick(point) ?? this.selected);
  }

  /** @param {Point} direction */
  selectNeighbour(direction) {
    this.select(this.neighbour(this.selected, direction) ?? this.selected);
  }

  /**
   * The state that an arrow key leads to: the parent, the first child, or the next in the column.
   * @param {number} id
   * @param {Point} direction
   */
  neighbour(id, direction) {
    const { search } = this;
    if (direction.x < 0) return search.nodes[id].parent;
    if (direction.x > 0) return search.children[id].find((child) => search.exists(child)) ?? null;
    const inColumn = this.unfolded.filter((other) => this.column[other] === this.column[id]);
    const choices = inColumn.filter((other) => other === id || search.exists(other));
    return choices[choices.indexOf(id) + direction.y] ?? null;
  }

  /**
   * The state at a point of the canvas, or else the nearest within reach.
   * @param {Point} point
   */
  pick(point) {
    const { camera } = this;
    const reachAcross = Math.max(REACH, camera.x.pitch / 2);
    const reachDown = Math.max(REACH, camera.y.pitch / 2);
    let nearest = null;
    let least = Infinity;
    for (const id of this.unfolded) {
      const across = Math.abs(camera.x.pixel(this.column[id]) - point.x);
      const down = Math.abs(camera.y.pixel(this.row[id]) - point.y);
      if (across <= reachAcross && down <= reachDown && across + down < least && this.search.exists(id)) {
        nearest = id;
        least = across + down;
      }
    }
    return nearest;
  }

  /** @param {CanvasRenderingContext2D} context */
  paint(context) {
    new TreePainter(context, this).paint(this.selected);
  }
}
