// One strategy's part of the page: its counts, its canvas and the view that the canvas shows.

import { commas, element, setText } from "#explorer/dom.js";
import { listenForGestures } from "#explorer/gestures.js";
import { Search } from "#explorer/search.js";
import { TreeView } from "#explorer/tree-view.js";
import { WaveView } from "#explorer/wave-view.js";

/** @typedef {import("#explorer/camera.js").Point} Point */
/** @typedef {import("#explorer/data.js").Run} Run */

/** The size of the page's text, in pixels, for which the views' own sizes are meant. */
const USUAL_FONT_SIZE = 14;

export class Pane {
  /**
   * @param {Run} run
   * @param {(pane: Pane) => void} onChange It is called when the user turns to this pane, or selects or folds in it.
   */
  constructor(run, onChange) {
    this.search = new Search(run);
    this.tree = new TreeView(this.search);
    this.wave = WaveView.of(this.search);
    /** @type {TreeView | WaveView} */
    this.view = this.tree;
    this.onChange = onChange;
    this.paintIsDue = false;
    /**
     * The size that the canvas had when it was last in sight.
     * @type {Point | null}
     */
    this.size = null;
    /** How much larger than usual the page's text is. */
    this.textScale = 1;

    this.canvas = element("canvas", "");
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute("role", "application");
    this.summary = element("h2", "");
    this.headline = element("p", "headline");
    this.work = element("span", "");
    this.result = element("span", "");
    this.tally = element("p", "tally", this.work, element("span", "joint", " · "), this.result);
    const heading = element("div", "heading", this.summary, this.headline, this.tally);
    this.root = element("div", "pane", heading, element("div", "stage", this.canvas));
    /** On a narrow screen, this makes it the one pane that is shown. */
    this.tab = element("button", "");
    this.showNames();

    this.observer = new ResizeObserver(() => this.measure());
    this.observer.observe(this.canvas);
    this.tab.addEventListener("click", () => {
      onChange(this);
      this.focus();
    });
    listenForGestures(this.canvas, {
      tap: (point) => this.tap(point),
      doubleTap: (point) => {
        if (this.tree.pick(point) === this.selected) this.toggleFold();
      },
      pan: (by) => this.pan(by),
      zoom: (factor, about) => this.zoom(factor, about),
    });
  }

  /**
   * Takes another search. The elements stay, and so does any focus on them, and the selected cell if the board has it.
   * @param {Run} run
   */
  load(run) {
    const cell = this.view === this.wave ? this.wave.cell : this.search.nodes[this.tree.selected].cell;
    this.search = new Search(run);
    this.tree = new TreeView(this.search);
    this.wave = WaveView.of(this.search);
    this.view = this.wave ?? this.tree;
    if (cell !== undefined) this.wave?.selectCell(cell);
    this.showNames();
  }

  remove() {
    this.observer.disconnect();
    this.root.remove();
    this.tab.remove();
  }

  showNames() {
    const { strategy, headline } = this.search.run;
    this.canvas.setAttribute("aria-label", `The search of ${strategy}. Arrow keys move between states.`);
    setText(this.headline, headline);
    setText(this.tab, strategy);
  }

  /** The selected state. There is none while the selected cell of a board has not been reached. */
  get selected() {
    return this.view.selected;
  }

  measure() {
    const { canvas } = this;
    if (canvas.clientWidth === 0) return;
    this.textScale = Math.max(1, parseFloat(getComputedStyle(canvas).fontSize) / USUAL_FONT_SIZE);
    this.resize({ x: canvas.clientWidth, y: canvas.clientHeight });
    this.repaint();
  }

  /** @param {Point} size */
  resize(size) {
    const { view } = this;
    this.size = size;
    view.camera.resize(size, view.columns, view.rows, this.textScale);
  }

  /** Shows the view again, after it or its layout has changed. */
  refresh() {
    if (this.size !== null) this.resize(this.size);
    setText(this.summary, this.view.summary);
    this.showTally();
    this.repaint();
  }

  showTally() {
    const { best, nodes } = this.search;
    const result = [`best so far ${best === undefined ? "none" : commas(best)}`];
    const foldedAway = nodes.length - this.tree.unfolded.length;
    if (this.view === this.tree && foldedAway > 0) result.push(`folded away ${commas(foldedAway)}`);
    setText(this.work, this.view.counts().join(" · "));
    setText(this.result, result.join(" · "));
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
    const { canvas, size } = this;
    const context = canvas.getContext("2d");
    // A canvas that is out of sight is measured and painted when it comes back.
    if (context === null || size === null || canvas.clientWidth === 0) return;
    const width = Math.round(size.x * devicePixelRatio);
    const height = Math.round(size.y * devicePixelRatio);
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, size.x, size.y);
    this.paintOn(context);
  }

  /** @param {CanvasRenderingContext2D} context */
  paintOn(context) {
    context.textAlign = "center";
    context.textBaseline = "middle";
    this.view.paint(context);
  }

  /** @param {number} time */
  seek(time) {
    this.search.seek(time);
    this.showTally();
    this.repaint();
  }

  /** @param {boolean} wanted Whether to draw on the board, where the game has one, rather than as a tree. */
  showWave(wanted) {
    const view = (wanted ? this.wave : null) ?? this.tree;
    if (view === this.view) return this.refresh();
    const carried = this.selected ?? this.wave?.firstOccupant?.node ?? null;
    this.view = view;
    this.reveal(carried);
  }

  /**
   * Selects what is at a point. The view stays as it is, so that what is under the pointer stays there.
   * @param {Point} point
   */
  tap(point) {
    this.view.selectAt(point);
    this.repaint();
    this.onChange(this);
  }

  /**
   * Selects a state and brings it into view.
   * @param {number | null} id With none, the selection stays.
   */
  reveal(id) {
    if (id !== null) this.view.select(id);
    this.refresh();
    this.view.camera.bringIntoView(this.view.selectedPlace);
  }

  /**
   * The same, as the user's choice, which the side panel follows.
   * @param {number | null} id
   */
  select(id) {
    this.reveal(id);
    this.onChange(this);
  }

  /** @param {Point} direction */
  selectNeighbour(direction) {
    this.view.selectNeighbour(direction);
    this.select(null);
  }

  get canFold() {
    return this.view === this.tree && this.search.children[this.tree.selected].length > 0;
  }

  get isFolded() {
    return this.view === this.tree && this.tree.folded.has(this.tree.selected);
  }

  toggleFold() {
    if (!this.canFold) return;
    this.tree.toggleFold();
    this.select(null);
  }

  fit() {
    this.view.camera.fit();
    this.repaint();
  }

  /**
   * @param {number} factor
   * @param {Point} [about] The point that stays where it is. By default, the selection does.
   */
  zoom(factor, about) {
    const { camera, selectedPlace } = this.view;
    camera.zoom(factor, about ?? camera.centreOf(selectedPlace));
    if (about === undefined) camera.bringIntoView(selectedPlace);
    this.repaint();
  }

  /** @param {Point} by */
  pan(by) {
    this.view.camera.pan(by);
    this.repaint();
  }

  closeUp() {
    this.view.camera.closeUp(this.view.selectedPlace);
    this.repaint();
  }

  /** Gives the keys to this pane. */
  focus() {
    this.canvas.focus({ preventScroll: true });
  }
}
