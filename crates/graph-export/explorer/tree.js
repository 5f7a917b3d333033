// One search as a tree: its shape, what is folded, and how it stood at any time.

/** @typedef {import("./data.js").Run} Run */
/** @typedef {import("./data.js").Fate | "unborn" | "plan"} Look */

export class Tree {
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.nodes = run.nodes;
    /** @type {number[][]} */
    this.children = run.nodes.map(() => []);
    run.nodes.forEach((node, id) => node.parent === null || this.children[node.parent].push(id));
    this.children.forEach((ids) => ids.sort((a, b) => run.nodes[a].index - run.nodes[b].index));
    /** @type {Set<number>} */
    this.folded = new Set();
    /** @type {Map<number, number[]>} */
    this.boards = new Map();
    this.column = new Int32Array(run.nodes.length);
    this.row = new Float64Array(run.nodes.length);
    /** The nodes that no fold hides, parents first. @type {number[]} */
    this.shown = [];
    this.columns = 1;
    this.rows = 1;
    /** When the best plan was found. */
    this.planAt = run.improvements.at(-1)?.[0] ?? Infinity;
    this.layOut();
  }

  /** Gives each leaf a row, and each parent the row of its first child. Hidden nodes get the row -1. */
  layOut() {
    this.row.fill(-1);
    this.shown = [];
    this.columns = 1;
    this.rows = 0;
    const stack = [0];
    for (let id = stack.pop(); id !== undefined; id = stack.pop()) {
      const parent = this.nodes[id].parent;
      this.column[id] = parent === null ? 0 : this.column[parent] + 1;
      this.columns = Math.max(this.columns, this.column[id] + 1);
      this.row[id] = this.rows;
      this.shown.push(id);
      const children = this.folded.has(id) ? [] : this.children[id];
      this.rows += children.length === 0 ? 1 : 0;
      for (let at = children.length - 1; at >= 0; at--) stack.push(children[at]);
    }
  }

  /** @param {number} id */
  toggle(id) {
    if (!this.folded.delete(id) && this.children[id].length > 0) this.folded.add(id);
    this.layOut();
  }

  /** Unfolds whatever hides a node. @param {number} id */
  reveal(id) {
    if (this.row[id] >= 0) return;
    this.path(id).slice(0, -1).forEach((above) => this.folded.delete(above));
    this.layOut();
  }

  /** The nodes from the start to this one. @param {number} id @returns {number[]} */
  path(id) {
    const path = [id];
    for (let at = this.nodes[id].parent; at !== null; at = this.nodes[at].parent) path.push(at);
    return path.reverse();
  }

  /** The same, but along the best plan where the node is on it, even across a merge. @param {number} id */
  route(id) {
    const merges = new Map(this.run.merges.filter((merge) => merge.plan).map((merge) => [merge.to, merge]));
    /** @type {{id: number, label: string}[]} */
    const steps = [];
    for (let at = /** @type {number | null} */ (id); at !== null; ) {
      const merge = this.nodes[id].plan ? merges.get(at) : undefined;
      steps.push({ id: at, label: merge?.label ?? this.nodes[at].label });
      at = merge?.from ?? this.nodes[at].parent;
    }
    return steps.reverse();
  }

  /** A node's tiles, as indices into the palette. @param {number} id @returns {number[]} */
  board(id) {
    const patches = [];
    let at = id;
    for (; this.nodes[at].patch && !this.boards.has(at); at = this.nodes[at].parent ?? 0) patches.push(this.nodes[at].cells);
    const cells = [...(this.boards.get(at) ?? this.nodes[at].cells)];
    for (const patch of patches.reverse()) {
      for (let pair = 0; pair < patch.length; pair += 2) cells[patch[pair]] = patch[pair + 1];
    }
    if (this.boards.size > 2000) this.boards.clear();
    this.boards.set(id, cells);
    return cells;
  }

  /** @param {number} id @param {number} time @returns {Look} */
  look(id, time) {
    const node = this.nodes[id];
    if (node.plan && time >= this.planAt) return "plan";
    if (node.born > time) return "unborn";
    return node.settled === null || node.settled > time ? "waiting" : node.fate;
  }

  /** How the search stood, among the states drawn. @param {number} time */
  tally(time) {
    let [expanded, frontier] = [0, 0];
    for (const node of this.nodes) {
      if (node.order !== null && node.order <= time) expanded++;
      else if (node.born <= time && (node.settled === null ? node.fate === "waiting" : node.settled > time)) frontier++;
    }
    return { expanded, frontier, best: this.run.improvements.findLast(([at]) => at <= time)?.[1] };
  }
}
