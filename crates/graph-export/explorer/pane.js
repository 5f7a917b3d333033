// One strategy's part of the page: its counts, its canvas and its selected state.

import { commas, element, setText } from "#explorer/dom.js";
import { listenForGestures } from "#explorer/gestures.js";
import { Search } from "#explorer/search.js";
import { TreeView } from "#explorer/tree-view.js";
import { WaveView } from "#explorer/wave-view.js";

/** @typedef {import("#explorer/camera.js").Point} Point */

export class Pane {
  /**
   * @param {import("#explorer/data.js").Run} run
   * @param {(pane: Pane) => void} onChange It is called when the user selects or folds a state here.
   */
  constructor(run, onChange) {
    this.search = new Search(run);
    this.tree = new TreeView(this.search);
    this.wave = run.wave === null ? null : new WaveView(this.search, run.wave);
    /** @type {TreeView | WaveView} */
    this.view = this.tree;
    this.selected = 0;
    this.onChange = onChange;
    this.paintIsDue = false;

    this.canvas = element("canvas", "");
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute("role", "application");
    this.canvas.setAttribute("aria-label", `The search of ${run.strategy}. Arrow keys move between states.`);
    this.summary = element("h2", "");
    this.tally = element("p", "tally");
    const heading = element("header", "", this.summary, element("p", "headline", run.headline), this.tally);
    this.root = element("section", "pane", heading, element("div", "stage", this.canvas));

    new ResizeObserver(() => this.refresh()).observe(this.canvas);
    listenForGestures(this.canvas, {
      tap: (point) => this.tap(point),
      doubleTap: (point) => {
        if (this.view.pick(point) === this.selected) this.toggleFold();
      },
      pan: (by) => this.pan(by),
      zoom: (factor, about) => this.zoom(factor, about),
    });
  }

  /** Measures the canvas and the view again, and shows them. */
  refresh() {
    const { canvas, view } = this;
    setText(this.summary, view.summary);
    // On a narrow screen only one pane has a size.
    if (canvas.clientWidth > 0) {
      view.camera.resize({ x: canvas.clientWidth, y: canvas.clientHeight }, view.columns, view.rows);
    }
    this.showTally();
    this.repaint();
  }

  showTally() {
    const { expanded, frontier, best, nodes } = this.search;
    const counts = [
      `expanded ${commas(expanded)}`,
      `frontier ${commas(frontier)}`,
      `best so far ${best === undefined ? "none" : commas(best)}`,
    ];
    const foldedAway = nodes.length - this.tree.unfolded.length;
    if (this.view === this.tree && foldedAway > 0) counts.push(`folded away ${commas(foldedAway)}`);
    setText(this.tally, counts.join(" · "));
  }

  /** Paints in the next frame, once however often it is asked. */
  repaint() {
    if (this.paintIsDue) return;
    this.paintIsDue = true;
    requestAnimationFrame(() => {
      this.paintIsDue = false;
      this.paint();
    });
  }

  paint() {
    const { canvas } = this;
    const { x, y } = this.view.camera;
    const context = canvas.getContext("2d");
    if (context === null) return;
    const width = Math.round(x.pixels * devicePixelRatio);
    const height = Math.round(y.pixels * devicePixelRatio);
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, x.pixels, y.pixels);
    context.textAlign = "center";
    context.textBaseline = "middle";
    this.view.paint(context, this.selected);
  }

  /** @param {number} time */
  seek(time) {
    this.search.seek(time);
    this.showTally();
    this.repaint();
  }

  /** @param {boolean} wanted Whether to draw on the board, where the game has one, rather than as a tree. */
  showWave(wanted) {
    this.view = (wanted ? this.wave : null) ?? this.tree;
    this.tree.reveal(this.selected);
    this.refresh();
  }

  /**
   * Selects the state at a point. The view stays as it is, so that what is under the pointer stays there.
   * @param {Point} point
   */
  tap(point) {
    this.selected = this.view.pick(point) ?? this.selected;
    this.repaint();
    this.onChange(this);
  }

  /**
   * Selects a state and brings it into view.
   * @param {number | null} id With none, the selection stays.
   */
  select(id) {
    this.selected = id ?? this.selected;
    this.tree.reveal(this.selected);
    // On a narrow screen this is what gives the pane its size.
    this.onChange(this);
    this.refresh();
    this.view.camera.bringIntoView(this.view.placeOf(this.selected));
  }

  /** @param {Point} direction */
  selectNeighbour(direction) {
    this.select(this.view.neighbour(this.selected, direction));
  }

  get canFold() {
    return this.view === this.tree && this.search.children[this.selected].length > 0;
  }

  get isFolded() {
    return this.view === this.tree && this.tree.folded.has(this.selected);
  }

  toggleFold() {
    if (!this.canFold) return;
    this.tree.toggleFold(this.selected);
    this.select(this.selected);
  }

  fit() {
    this.view.camera.fit();
    this.repaint();
  }

  /**
   * @param {number} factor
   * @param {Point} [about] The point that stays where it is. By default, the selected state does.
   */
  zoom(factor, about) {
    const { camera } = this.view;
    camera.zoom(factor, about ?? camera.centreOf(this.view.placeOf(this.selected)));
    this.repaint();
  }

  /** @param {Point} by */
  pan(by) {
    this.view.camera.pan(by);
    this.repaint();
  }

  closeUp() {
    this.view.camera.closeUp(this.view.placeOf(this.selected));
    this.repaint();
  }

  /** Gives the keys to this pane. */
  focus() {
    this.canvas.focus({ preventScroll: true });
  }
}
