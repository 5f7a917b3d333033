// One strategy's canvas, with its pointer and its keys.

import { Camera } from "./camera.js";
import { element, showDetails } from "./details.js";
import { Painter, widestPitch } from "./paint.js";
import { Tree } from "./tree.js";

export class Pane {
  /** @param {import("./data.js").Run} run @param {(pane: Pane) => void} activate Called when the user turns to this pane. */
  constructor(run, activate) {
    this.tree = new Tree(run);
    this.camera = new Camera(...widestPitch(this.tree));
    this.activate = activate;
    this.selected = 0;
    this.time = Infinity;
    this.pending = false;
    /** Until the user moves the view, it follows the canvas's size. */
    this.fitted = true;
    this.canvas = element("canvas", "");
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute("role", "application");
    this.canvas.setAttribute("aria-label", `The tree of ${run.strategy}. Arrow keys move between states.`);
    this.tally = element("p", "tally");
    const heading = element("header", "", element("h2", "", run.summary), element("p", "", run.headline), this.tally);
    this.root = element("section", "pane", heading, element("div", "stage", this.canvas));
    new ResizeObserver(() => this.measure()).observe(this.canvas);
    this.listen();
  }

  measure() {
    const { camera, canvas, tree } = this;
    [camera.x.pixels, camera.y.pixels] = [canvas.clientWidth, canvas.clientHeight];
    [camera.x.places, camera.y.places] = [tree.columns, tree.rows];
    if (this.fitted) camera.fit();
    this.repaint();
  }

  repaint() {
    if (this.pending) return;
    this.pending = true;
    requestAnimationFrame(() => {
      this.pending = false;
      const { canvas, camera } = this;
      const [width, height] = [camera.x.pixels, camera.y.pixels].map((pixels) => Math.round(pixels * devicePixelRatio));
      if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
      const context = canvas.getContext("2d");
      if (context === null) return;
      context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      new Painter(context, this.tree, camera, this.time).paint(this.selected);
    });
  }

  /** @param {number} time */
  show(time) {
    this.time = time;
    this.count();
    this.repaint();
  }

  count() {
    const { expanded, frontier, best } = this.tree.tally(this.time);
    const folded = this.tree.nodes.length - this.tree.shown.length;
    const figures = { expanded, frontier, "best so far": best ?? "none", ...(folded > 0 ? { "folded away": folded } : {}) };
    this.tally.textContent = Object.entries(figures).map(([name, figure]) => `${name} ${figure.toLocaleString("en")}`).join(" · ");
  }

  /** @param {number | null | undefined} id */
  select(id) {
    if (id === null || id === undefined) return;
    const { tree, camera } = this;
    this.selected = id;
    tree.reveal(id);
    this.activate(this);
    this.count();
    this.measure();
    camera.x.bringIntoView(tree.column[id]);
    camera.y.bringIntoView(tree.row[id]);
    showDetails(tree, id, (step) => this.select(step));
  }

  fold() {
    const { tree, camera, selected } = this;
    const before = camera.y.pixel(tree.row[selected]);
    tree.toggle(selected);
    camera.y.put(tree.row[selected], before);
    this.select(selected);
  }

  fit() {
    this.fitted = true;
    this.measure();
  }

  /** Zooms about a point, which is the selected state unless one is given. @param {number} factor @param {number} [x] @param {number} [y] */
  zoom(factor, x = this.camera.x.pixel(this.tree.column[this.selected]), y = this.camera.y.pixel(this.tree.row[this.selected])) {
    this.fitted = false;
    this.camera.zoom(factor, Math.max(0, Math.min(this.camera.x.pixels, x)), Math.max(0, Math.min(this.camera.y.pixels, y)));
    this.repaint();
  }

  /** @param {number} right @param {number} down */
  pan(right, down) {
    this.fitted = false;
    this.camera.x.pan(right);
    this.camera.y.pan(down);
    this.repaint();
  }

  /** Shows the selected state in the middle, at full size. */
  closeUp() {
    const { camera, tree, selected } = this;
    this.zoom(Infinity);
    camera.x.put(tree.column[selected], camera.x.pixels / 2);
    camera.y.put(tree.row[selected], camera.y.pixels / 2);
  }

  selectBest() {
    const end = this.tree.nodes.findIndex((node) => node.plan && node.fate === "dead-end");
    this.select(end < 0 ? null : end);
  }

  /** Moves the selection as an arrow key does. @param {number} right @param {number} down */
  step(right, down) {
    const { tree, selected } = this;
    const exists = (/** @type {number} */ id) => tree.look(id, this.time) !== "unborn";
    const layer = tree.shown.filter((id) => tree.column[id] === tree.column[selected] && (exists(id) || id === selected));
    if (right < 0) this.select(tree.nodes[selected].parent);
    else if (right > 0) this.select(tree.children[selected].find(exists));
    else this.select(layer[layer.indexOf(selected) + down]);
  }

  /** The state at or near a point. @param {number} x @param {number} y */
  pick(x, y) {
    const { tree, camera } = this;
    let [nearest, least] = [/** @type {number | null} */ (null), 1];
    for (const id of tree.shown) {
      const across = Math.abs(camera.x.pixel(tree.column[id]) - x) / Math.max(12, camera.x.pitch / 2);
      const distance = Math.max(across, Math.abs(camera.y.pixel(tree.row[id]) - y) / Math.max(12, camera.y.pitch / 2));
      if (distance < least && tree.look(id, this.time) !== "unborn") [nearest, least] = [id, distance];
    }
    return nearest;
  }

  listen() {
    const { canvas } = this;
    /** @type {{x: number, y: number, travelled: number} | null} */
    let drag = null;
    canvas.addEventListener("pointerdown", (event) => {
      drag = { x: event.clientX, y: event.clientY, travelled: 0 };
      canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (drag === null) return;
      const [right, down] = [event.clientX - drag.x, event.clientY - drag.y];
      drag = { x: event.clientX, y: event.clientY, travelled: drag.travelled + Math.hypot(right, down) };
      if (drag.travelled > 4) this.pan(right, down);
    });
    canvas.addEventListener("pointerup", (event) => {
      if (drag !== null && drag.travelled <= 4) this.select(this.pick(event.offsetX, event.offsetY));
      drag = null;
    });
    canvas.addEventListener("pointercancel", () => (drag = null));
    canvas.addEventListener("dblclick", (event) => this.pick(event.offsetX, event.offsetY) === null || this.fold());
    canvas.addEventListener("focus", () => this.select(this.selected));
    canvas.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        this.zoom(Math.exp(-event.deltaY * (event.deltaMode === 0 ? 0.003 : 0.1)), event.offsetX, event.offsetY);
      },
      { passive: false },
    );
  }
}
