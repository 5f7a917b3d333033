// A search laid out as a tree: where each state is, what is folded, and which state is at a point.

import { Camera } from "#explorer/camera.js";
import { TreePainter, widestPitch } from "#explorer/tree-painter.js";

/** @typedef {import("#explorer/camera.js").Point} Point */

/** A state that is drawn smaller than a fingertip can be picked from this many pixels away. */
const REACH = 14;

export class TreeView {
  /** @param {import("#explorer/search.js").Search} search */
  constructor(search) {
    this.search = search;
    this.summary = search.run.summary;
    this.camera = new Camera(widestPitch(search), false);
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

  /** @param {number} id */
  toggleFold(id) {
    const pixel = this.camera.y.pixel(this.row[id]);
    const wasFolded = this.folded.delete(id);
    if (!wasFolded && this.search.children[id].length > 0) this.folded.add(id);
    this.layOut();
    this.camera.y.put(this.row[id], pixel);
  }

  /**
   * Unfolds whatever hides a state.
   * @param {number} id
   */
  reveal(id) {
    if (this.row[id] >= 0) return;
    const { nodes } = this.search;
    for (let above = nodes[id].parent; above !== null; above = nodes[above].parent) this.folded.delete(above);
    this.layOut();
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

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} selected
   */
  paint(context, selected) {
    new TreePainter(context, this).paint(selected);
  }
}
