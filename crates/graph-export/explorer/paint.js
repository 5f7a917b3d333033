// Drawing a tree on a canvas: as dots from afar, as cards nearer, and with boards close up.

/** @typedef {import("./tree.js").Tree} Tree */
/** @typedef {import("./camera.js").Camera} Camera */

const FONT = "system-ui, 'DejaVu Sans', sans-serif";
const HEAD = 20;
const TILE = { width: 34, height: 22 };
/** The room for a move's words between two cards. */
const GAP = 96;

/** Fill, outline and text, in the order of painting. @type {Record<string, [string, string, string]>} */
const LOOKS = {
  expanded: ["#e5e7eb", "#8b94a3", "#111827"],
  "dead-end": ["#4b5563", "#374151", "#ffffff"],
  merged: ["#f6e6f1", "#9a4f86", "#7a3568"],
  pruned: ["#fde9dc", "#b84a00", "#9c3d00"],
  waiting: ["#ffcf70", "#e69f00", "#111827"],
  plan: ["#0072b2", "#0072b2", "#ffffff"],
};

/** The pitch of columns and rows at which boards have their full size. @param {Tree} tree @returns {[number, number]} */
export function widestPitch(tree) {
  const { cols, cells } = tree.nodes[0];
  const shrink = Math.min(1, 10 / Math.max(1, cols));
  return [Math.max(130, cols * TILE.width * shrink) + GAP, 2 * HEAD + (cells.length / Math.max(1, cols)) * TILE.height * shrink + 14];
}

export class Painter {
  /** @param {CanvasRenderingContext2D} context @param {Tree} tree @param {Camera} camera @param {number} time */
  constructor(context, tree, camera, time) {
    this.context = context;
    this.tree = tree;
    this.camera = camera;
    this.time = time;
    const { x, y } = camera;
    const { cols, cells } = tree.nodes[0];
    this.cards = x.pitch >= 64 && y.pitch >= 22;
    this.width = this.cards ? x.pitch - Math.min(GAP, x.pitch * 0.36) : Math.max(2, Math.min(12, x.pitch * 0.5));
    const tileHeight = (y.pitch - 2 * HEAD - 14) / (cells.length / cols);
    this.boards = this.cards && this.width / cols >= 13 && tileHeight >= 9;
    this.height = this.boards ? y.pitch - 14 : this.cards ? HEAD : Math.max(2, Math.min(this.width, y.pitch * 0.7));
  }

  /** @param {number} id @returns {[number, number]} */
  centre(id) {
    return [this.camera.x.pixel(this.tree.column[id]), this.camera.y.pixel(this.tree.row[id])];
  }

  /** @param {number | null} selected */
  paint(selected) {
    const { context, tree, camera } = this;
    context.clearRect(0, 0, camera.x.pixels, camera.y.pixels);
    context.textAlign = "center";
    context.textBaseline = "middle";
    /** @type {Record<string, number[]>} */
    const groups = Object.fromEntries(Object.keys(LOOKS).map((look) => [look, []]));
    /** By look and column, the last row of pixels taken. From afar most states fall on a pixel that is painted already. */
    const taken = Object.fromEntries(Object.keys(LOOKS).map((look) => [look, new Int32Array(tree.columns).fill(-1e6)]));
    const born = tree.shown.filter((id) => {
      const look = tree.look(id, this.time);
      if (look === "unborn") return false;
      const column = tree.column[id];
      const y = Math.round(camera.y.pixel(tree.row[id]));
      const inside = Math.abs(camera.x.pixel(column) - camera.x.pixels / 2) < camera.x.pixels / 2 + camera.x.pitch;
      if (inside && y > -this.height && y < camera.y.pixels + this.height && taken[look][column] !== y) groups[look].push(id);
      taken[look][column] = y;
      return true;
    });
    this.edges(born, "#b6bcc7", 1);
    this.merges(selected);
    if (this.time >= tree.planAt) this.edges(born.filter((id) => tree.nodes[id].via), "#0072b2", 3);
    for (const [look, ids] of Object.entries(groups)) {
      context.fillStyle = LOOKS[look][1];
      for (const id of ids) {
        if (this.cards) this.card(id, look);
        else this.dot(id, look === "plan" || look === "waiting" ? 1 : 0);
      }
    }
    context.fillStyle = "#111827";
    context.font = `bold 13px ${FONT}`;
    for (const id of born) {
      if (tree.folded.has(id)) context.fillText("▶", this.centre(id)[0] + this.width / 2 + 8, this.centre(id)[1]);
      if (tree.nodes[id].order === this.time) this.ring(id, "#009e73", 3);
    }
    if (selected !== null && tree.row[selected] >= 0) this.ring(selected, "#111827", 6);
  }

  /** Elbows made of rectangles, which are far quicker to draw than lines. @param {number[]} ids @param {string} colour @param {number} thick */
  edges(ids, colour, thick) {
    const { context, tree, camera } = this;
    context.fillStyle = colour;
    const taken = new Int32Array(tree.columns).fill(-1e6);
    for (const id of ids) {
      const parent = tree.nodes[id].parent;
      const row = Math.round(camera.y.pixel(tree.row[id]));
      if (parent === null || taken[tree.column[id]] === row) continue;
      taken[tree.column[id]] = row;
      const [[left, top], [x, y]] = [this.centre(parent), this.centre(id)];
      if (x < 0 || left > camera.x.pixels || y < 0 || top > camera.y.pixels) continue;
      const bend = Math.round(left + this.width / 2 + Math.min(8, (x - left - this.width) / 2) - thick / 2);
      const [from, to] = [Math.round(Math.max(top, -5) - thick / 2), Math.round(Math.min(y, camera.y.pixels + 5) - thick / 2)];
      if (to > from) {
        context.fillRect(left, from, bend - left, thick);
        context.fillRect(bend, from, thick, to - from);
      }
      context.fillRect(to > from ? bend : left, to, x - (to > from ? bend : left), thick);
    }
  }

  /** From afar, only the merges of the selected state and of the best plan are drawn. @param {number | null} selected */
  merges(selected) {
    const { context, tree } = this;
    const few = tree.run.merges.length <= 200;
    context.setLineDash([5, 4]);
    for (const { from, to, plan, born } of tree.run.merges) {
      const best = plan && this.time >= tree.planAt;
      if (!(few || best || from === selected || to === selected) || born > this.time) continue;
      if (tree.row[from] < 0 || tree.row[to] < 0 || tree.look(to, this.time) === "unborn") continue;
      const [[left, top], [right, y]] = [this.centre(from), this.centre(to)];
      const [start, end] = [left + this.width / 2, right - this.width / 2];
      [context.strokeStyle, context.lineWidth] = best ? ["#0072b2", 3] : ["#9a4f86", 1];
      context.beginPath();
      context.moveTo(start, top);
      context.bezierCurveTo(end, top, start, y, end, y);
      context.stroke();
    }
    context.setLineDash([]);
  }

  /** @param {number} id @param {number} extra */
  dot(id, extra) {
    const [x, y] = this.centre(id);
    const [width, height] = [Math.round(this.width) + 2 * extra, Math.round(this.height) + 2 * extra];
    this.context.fillRect(Math.round(x - width / 2), Math.round(y - height / 2), width, height);
  }

  /** @param {number} id @param {string} look */
  card(id, look) {
    const { context, tree, width, height } = this;
    const [node, [x, y], [fill, outline, ink]] = [tree.nodes[id], this.centre(id), LOOKS[look]];
    const [left, top] = [x - width / 2, y - height / 2];
    [context.fillStyle, context.strokeStyle, context.lineWidth] = [fill, outline, 1];
    context.fillRect(left, top, width, height);
    if (this.boards) this.board(id, left, top + HEAD);
    context.setLineDash(look === "pruned" ? [4, 3] : []);
    context.strokeRect(left, top, width, height);
    context.setLineDash([]);

    const order = node.order !== null && node.order <= this.time && width > 100 ? `#${node.order.toLocaleString("en")}  ` : "";
    [context.fillStyle, context.font] = [ink, `600 12px ${FONT}`];
    context.fillText(`${order}${width > 70 ? `${tree.run.total} ` : ""}${node.total}`, x, top + HEAD / 2 + 1, width - 4);
    context.font = `11px ${FONT}`;
    const verdict = (look === "waiting" && node.fate !== "waiting") || (node.plan && look !== "plan") ? null : node.verdict;
    const foot = [verdict, node.hidden > 0 && look !== "waiting" ? `+ ${node.hidden.toLocaleString("en")} hidden` : null];
    if (this.boards) context.fillText(foot.filter(Boolean).join(", "), x, top + height - HEAD / 2, width - 4);
    const gap = this.camera.x.pitch - width;
    context.fillStyle = "#374151";
    if (gap >= 44) context.fillText(node.label, left - gap / 2 + 4, y - 9, gap - 12);
  }

  /** @param {number} id @param {number} left @param {number} top */
  board(id, left, top) {
    const { context, tree } = this;
    const [cells, cols] = [tree.board(id), tree.nodes[id].cols];
    const [width, height] = [this.width / cols, (this.height - 2 * HEAD) / (cells.length / cols)];
    context.font = `${Math.min(12, height * 0.8)}px ${FONT}`;
    cells.forEach((tile, place) => {
      const [text, paper, ink] = tree.run.palette[tile];
      const [x, y] = [left + (place % cols) * width, top + Math.floor(place / cols) * height];
      context.fillStyle = paper;
      context.fillRect(x, y, width, height);
      context.fillStyle = ink;
      context.fillText(text, x + width / 2, y + height / 2 + 1, width - 1);
    });
  }

  /** @param {number} id @param {string} colour @param {number} gap */
  ring(id, colour, gap) {
    const [x, y] = this.centre(id);
    [this.context.strokeStyle, this.context.lineWidth] = [colour, 2];
    this.context.strokeRect(x - this.width / 2 - gap, y - this.height / 2 - gap, this.width + 2 * gap, this.height + 2 * gap);
  }
}
