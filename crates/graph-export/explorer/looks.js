// The colours by which a state's fate can be told at a glance, and the legend that explains them.

import { element } from "#explorer/dom.js";

/** @typedef {import("#explorer/data.js").Fate | "plan"} Look */
/** @typedef {{ paper: string, frame: string, ink: string, dashed?: boolean }} Style */

export const FONT = "system-ui, 'DejaVu Sans', sans-serif";
export const INK = "#111827";
export const MUTED = "#5b6472";
export const JUST_EXPANDED = "#d55e00";

/**
 * The style of each look, in the order of painting.
 * @type {Record<Look, Style>}
 */
export const STYLES = {
  expanded: { paper: "#e5e7eb", frame: "#8b94a3", ink: INK },
  stuck: { paper: "#ffffff", frame: "#374151", ink: INK },
  "dead-end": { paper: "#4b5563", frame: "#374151", ink: "#ffffff" },
  merged: { paper: "#f6e6f1", frame: "#9a4f86", ink: "#7a3568" },
  pruned: { paper: "#fde9dc", frame: "#b84a00", ink: "#9c3d00", dashed: true },
  waiting: { paper: "#b9ecd6", frame: "#009e73", ink: INK, dashed: true },
  plan: { paper: "#0072b2", frame: "#0072b2", ink: "#ffffff" },
};

export const LOOKS = /** @type {Look[]} */ (Object.keys(STYLES));

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Style} style
 * @param {import("#explorer/camera.js").Box} box
 * @param {number} thickness
 */
export function strokeFrame(context, style, { left, top, width, height }, thickness) {
  context.strokeStyle = style.frame;
  context.lineWidth = thickness;
  context.setLineDash(style.dashed ? [4, 3] : []);
  context.strokeRect(left, top, width, height);
  context.setLineDash([]);
}

/**
 * Draws a ring around a box, a gap away from it.
 * @param {CanvasRenderingContext2D} context
 * @param {import("#explorer/camera.js").Box} box
 * @param {string} colour
 * @param {number} gap
 */
export function strokeRing(context, { left, top, width, height }, colour, gap) {
  context.strokeStyle = colour;
  context.lineWidth = 2;
  context.strokeRect(left - gap, top - gap, width + 2 * gap, height + 2 * gap);
}

/**
 * @param {string} words
 * @param {Style} style
 */
function chip(words, style) {
  const made = element("span", "", words);
  made.style.background = style.paper;
  made.style.color = style.ink;
  made.style.border = `1px ${style.dashed ? "dashed" : "solid"} ${style.frame}`;
  return made;
}

/**
 * A chip for each kind of thing that is drawn at some time.
 * @param {import("#explorer/data.js").Run[]} runs
 * @param {boolean} showsTrees Merges are drawn only in trees, and a wave has tints of its own.
 */
export function legend(runs, showsTrees) {
  /** @type {Set<Look>} */
  const drawn = new Set();
  for (const node of runs.flatMap((run) => run.nodes)) {
    if (node.plan) drawn.add("plan");
    for (const stage of node.history) {
      // The end of the best plan is found and expanded at once.
      if (!(node.plan && stage.fate === "dead-end")) drawn.add(stage.fate);
    }
  }
  /** @type {[Look, string][]} */
  const names = [
    ["plan", showsTrees ? "best plan" : "route"],
    ["expanded", "expanded"],
    ["waiting", "frontier"],
    ["dead-end", runs[0]?.ending],
    ["stuck", "dead end, no goal"],
    ["pruned", [...new Set(runs.flatMap((run) => run.pruned ?? []))].join(" or ")],
    ["merged", "merged with a hidden state"],
  ];
  const ripples = showsTrees ? undefined : runs[0].wave?.ripples;
  const paper = ripples?.[Math.floor(ripples.length / 2)] ?? STYLES.expanded.paper;
  const styles = { ...STYLES, expanded: { ...STYLES.expanded, paper } };
  const chips = names.filter(([look]) => drawn.has(look)).map(([look, words]) => chip(words, styles[look]));
  chips.push(chip("just expanded", { paper: "#ffffff", frame: JUST_EXPANDED, ink: INK }));
  if (showsTrees && runs.some((run) => run.merges.length > 0)) {
    chips.push(element("span", "merge", "merge into a known state"));
  }
  if (!showsTrees) chips.push(element("span", "note", keyToWave(runs)));
  return chips;
}

/**
 * What the numbers on a cell are.
 * @param {import("#explorer/data.js").Run[]} runs
 */
function keyToWave(runs) {
  const key = `# is the order of expansion, and the large number is the ${runs[0].total}.`;
  const hasFigures = runs.some((run) => run.keyToFigures !== null);
  return hasFigures ? `${key} h estimates the rest, and the search goes by f.` : key;
}
