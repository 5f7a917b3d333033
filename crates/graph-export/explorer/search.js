// One search, and how it stood at one time. The canvas, the counts and the side panel all ask here, so they agree.

/** @typedef {import("#explorer/data.js").Merge} Merge */
/** @typedef {import("#explorer/looks.js").Look} Look */

/**
 * All that can be said of a state at one time.
 * @typedef {object} Status
 * @property {Look} look
 * @property {number} total
 * @property {number | null} order Its place in the order of expansion, once it has one.
 * @property {string | undefined} figures
 * @property {string | undefined} verdict
 * @property {number} hidden
 */

/** How many boards are kept once their patches have been applied. */
const MOST_CACHED_BOARDS = 2000;

export class Search {
  /** @param {import("#explorer/data.js").Run} run */
  constructor(run) {
    this.run = run;
    this.nodes = run.nodes;
    /**
     * The children of each state, in order of move.
     * @type {number[][]}
     */
    this.children = run.nodes.map(() => []);
    for (const [id, node] of run.nodes.entries()) {
      if (node.parent !== null) this.children[node.parent].push(id);
    }
    for (const ids of this.children) ids.sort((a, b) => run.nodes[a].index - run.nodes[b].index);

    /** The merge by which the best plan enters a state, where it does not come from the state's parent. */
    this.planMerges = new Map(run.merges.filter((merge) => merge.plan).map((merge) => [merge.to, merge]));
    /** @type {Map<number, number[]>} */
    this.boards = new Map();
    this.planFoundAt = run.improvements.at(-1)?.time ?? Infinity;

    this.time = 0;
    /**
     * The look of each state now. One that has not been generated has none.
     * @type {(Look | null)[]}
     */
    this.looks = run.nodes.map(() => null);
    /** How many of the states that are drawn have been expanded, and how many wait. */
    this.expanded = 0;
    this.frontier = 0;
  }

  /** Every time at which something that is drawn changes. */
  times() {
    const times = this.run.improvements.map((improvement) => improvement.time);
    for (const merge of this.run.merges) times.push(merge.born);
    for (const node of this.nodes) {
      for (const stage of node.history) times.push(stage.since);
    }
    return times;
  }

  /** @param {number} time */
  seek(time) {
    this.time = time;
    this.expanded = 0;
    this.frontier = 0;
    for (let id = 0; id < this.nodes.length; id++) {
      const node = this.nodes[id];
      const fate = this.stage(id)?.fate ?? null;
      this.looks[id] = fate !== null && node.plan && this.knowsPlan ? "plan" : fate;
      if (fate === "waiting") this.frontier++;
      if (node.order !== null && node.order <= time) this.expanded++;
    }
  }

  get knowsPlan() {
    return this.time >= this.planFoundAt;
  }

  /** The total of the best plan so far. */
  get best() {
    return this.run.improvements.findLast((improvement) => improvement.time <= this.time)?.total;
  }

  /** @param {number} id */
  exists(id) {
    return this.looks[id] !== null;
  }

  /** @param {number} id */
  stage(id) {
    const { history } = this.nodes[id];
    for (let index = history.length - 1; index >= 0; index--) {
      if (history[index].since <= this.time) return history[index];
    }
    return undefined;
  }

  /**
   * @param {number} id
   * @returns {Status | null} Nothing if the state has not been generated yet.
   */
  status(id) {
    const node = this.nodes[id];
    const stage = this.stage(id);
    const look = this.looks[id];
    if (stage === undefined || look === null) return null;
    const total = look === "plan" ? node.total : stage.total;
    return {
      look,
      total,
      order: node.order !== null && node.order <= this.time ? node.order : null,
      figures: total === stage.total ? stage.figures : undefined,
      verdict: look === "plan" && stage.fate === "dead-end" ? "★ best" : stage.verdict,
      hidden: stage.fate === "waiting" ? 0 : node.hidden,
    };
  }

  /**
   * Whether the move from a state's parent has been made.
   * @param {number} id
   */
  hasEdge(id) {
    const { parent, born, via } = this.nodes[id];
    return parent !== null && this.exists(id) && this.exists(parent) && (born <= this.time || (via && this.knowsPlan));
  }

  /** @param {Merge} merge */
  hasMerge(merge) {
    const made = merge.born <= this.time || (merge.plan && this.knowsPlan);
    return made && this.exists(merge.from) && this.exists(merge.to);
  }

  /**
   * The merges so far that leave a state or enter it.
   * @param {number} id
   */
  mergesAt(id) {
    return this.run.merges.filter((merge) => (merge.from === id || merge.to === id) && this.hasMerge(merge));
  }

  /** The last state of the best plan, if there is a plan. */
  planEnd() {
    const id = this.nodes.findIndex((node) => node.plan && node.history.at(-1)?.fate === "dead-end");
    return id < 0 ? null : id;
  }

  /**
   * The steps from the start to a state. For a state of the best plan they follow that plan, even across a merge.
   * @param {number} id
   */
  route(id) {
    const followsPlan = this.looks[id] === "plan";
    const steps = [];
    /** @type {number | null} */
    let at = id;
    while (at !== null) {
      /** @type {Merge | undefined} */
      const merge = followsPlan ? this.planMerges.get(at) : undefined;
      const node = this.nodes[at];
      const total = followsPlan ? node.total : (node.history.at(-1)?.total ?? node.total);
      steps.push({ id: at, label: merge?.label ?? node.label, total });
      at = merge?.from ?? this.nodes[at].parent;
    }
    return steps.reverse();
  }

  /**
   * A state's tiles in reading order, as places in the palette.
   * @param {number} id
   */
  board(id) {
    const patches = [];
    let at = id;
    while (this.nodes[at].patch && !this.boards.has(at)) {
      patches.push(this.nodes[at].cells);
      at = this.nodes[at].parent ?? 0;
    }
    const cells = [...(this.boards.get(at) ?? this.nodes[at].cells)];
    for (const patch of patches.reverse()) {
      for (let pair = 0; pair < patch.length; pair += 2) cells[patch[pair]] = patch[pair + 1];
    }
    if (this.boards.size > MOST_CACHED_BOARDS) this.boards.clear();
    this.boards.set(id, cells);
    return cells;
  }
}
