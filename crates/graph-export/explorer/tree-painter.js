// Painting a tree on a canvas: as dots from afar, as cards nearer, and with boards close up.

import { clamp } from "#explorer/camera.js";
import { commas } from "#explorer/dom.js";
import { FONT, INK, JUST_EXPANDED, LOOKS, MUTED, STYLES, strokeFrame, strokeRing } from "#explorer/looks.js";
import { Strips } from "#explorer/strips.js";

/** @typedef {import("#explorer/camera.js").Box} Box */
/** @typedef {import("#explorer/search.js").Search} Search */
/** @typedef {import("#explorer/search.js").Status} Status */

// These sizes are in pixels, before any magnification.
const LINE_HEIGHT = 16;
const FULL_TILE = { width: 34, height: 22 };
const SMALLEST_TILE = { width: 13, height: 9 };
const NARROWEST_FULL_CARD = 150;
/** A narrower card has its order and its total on two lines. */
const NARROWEST_ONE_LINE_CARD = 100;
/** States are dots until they are this far apart. */
const CARD_PITCH = { x: 36, y: 20 };
const CROWDED_PITCH = 6;
/** The room between two cards: across for a move's words, and down for the ring of the selected state. */
const GAP = { x: 96, y: 14 };

/** A board has a line above it and two below. */
const LINES_AROUND_BOARD = 3;
/** With more merges than this, only those of the selected state and of the best plan are drawn. */
const MOST_MERGES = 200;

/** @param {Search} search */
function boardSize(search) {
  const { cols, cells } = search.nodes[0];
  return { cols, rows: cols === 0 ? 0 : cells.length / cols };
}

/**
 * The pitch of columns and rows at which boards have their full size.
 * @param {Search} search
 */
export function usualPitch(search) {
  const { cols, rows } = boardSize(search);
  const shrink = Math.min(1, 10 / Math.max(1, cols));
  return {
    x: Math.max(NARROWEST_FULL_CARD, cols * FULL_TILE.width * shrink) + GAP.x,
    y: LINES_AROUND_BOARD * LINE_HEIGHT + rows * FULL_TILE.height * shrink + GAP.y + 2,
  };
}

/**
 * How many times larger than usual everything is painted. Cards follow the page's text as far as they have the room,
 * and grow further once the user has zoomed past their full size.
 * @param {import("#explorer/camera.js").Camera} camera
 */
function magnification({ x, y }) {
  const textScale = x.full / x.usual;
  const room = Math.min(x.pitch / CARD_PITCH.x, y.pitch / CARD_PITCH.y);
  const pastFullSize = Math.min(x.pitch / x.usual, y.pitch / y.usual);
  return Math.max(1, Math.min(textScale, Math.floor(10 * room) / 10), pastFullSize);
}

export class TreePainter {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import("#explorer/tree-view.js").TreeView} view
   */
  constructor(context, view) {
    this.context = context;
    this.view = view;
    this.search = view.search;
    this.magnification = magnification(view.camera);
    this.camera = view.camera.inUnitsOf(this.magnification);

    const { x, y } = this.camera;
    const { cols, rows } = boardSize(view.search);
    this.cards = x.pitch >= CARD_PITCH.x && y.pitch >= CARD_PITCH.y;
    const fullHeight = Math.min(y.pitch, y.usual) - GAP.y;
    this.width = this.cards ? x.pitch - Math.min(GAP.x, x.pitch * 0.3) : clamp(x.pitch / 2, 2, 12);
    const boardHeight = fullHeight - LINES_AROUND_BOARD * LINE_HEIGHT;
    const tilesFit = this.width >= cols * SMALLEST_TILE.width && boardHeight >= rows * SMALLEST_TILE.height;
    this.boards = this.cards && cols > 0 && tilesFit && this.width >= NARROWEST_ONE_LINE_CARD;
    /** How many lines of text a card without a board has. */
    this.lines = clamp(Math.floor((y.pitch - 4) / LINE_HEIGHT), 1, cols > 0 ? 2 : LINES_AROUND_BOARD);
    if (this.boards) this.height = fullHeight;
    else if (this.cards) this.height = this.lines * LINE_HEIGHT + 2;
    else this.height = clamp(y.pitch * 0.7, 2, this.width);
  }

  /** @param {number} id */
  box(id) {
    return this.camera.boxAt(this.view.placeOf(id), this.width, this.height);
  }

  /** @param {number} selected */
  paint(selected) {
    const { context, search, view, camera } = this;
    context.save();
    context.scale(this.magnification, this.magnification);
    const existing = view.unfolded.filter((id) => search.exists(id));
    const joined = existing.filter((id) => search.hasEdge(id));
    // Where edges crowd together, dark ones would hide the states.
    if (Math.min(camera.x.pitch, camera.y.pitch) < CROWDED_PITCH) this.paintEdges(joined, "#b6bcc7", 1);
    else this.paintEdges(joined, MUTED, this.cards ? 2 : 1);
    this.paintMerges(selected);
    if (search.knowsPlan) {
      const onPlan = joined.filter((id) => search.nodes[id].via);
      this.paintEdges(onPlan, STYLES.plan.frame, this.cards ? 4 : 3);
    }

    const inView = existing.filter((id) => camera.x.shows(view.column[id]) && camera.y.shows(view.row[id]));
    if (this.cards) {
      for (const id of inView) this.paintCard(id);
    } else {
      this.paintDots(inView);
    }

    for (const id of inView) {
      if (view.folded.has(id)) this.paintFoldMark(id);
      if (search.nodes[id].order === search.time) strokeRing(context, this.box(id), JUST_EXPANDED, 2);
    }
    if (search.exists(selected)) strokeRing(context, this.box(selected), INK, 5);
    context.restore();
  }

  /**
   * Joins each state to its parent by an elbow: a stub out of the parent, a trunk down, and a branch across.
   * @param {number[]} ids
   * @param {string} colour
   * @param {number} thickness
   */
  paintEdges(ids, colour, thickness) {
    const { view, search } = this;
    const { x, y } = this.camera;
    const stubLength = this.width / 2 + clamp((x.pitch - this.width) / 2, 0, 8);
    const strips = new Strips();
    for (const id of ids) {
      const parent = search.nodes[id].parent ?? 0;
      const left = x.pixel(view.column[parent]);
      const top = y.pixel(view.row[parent]) - thickness / 2;
      const bottom = y.pixel(view.row[id]) - thickness / 2;
      if (left + x.pitch < 0 || left > x.pixels || bottom < -thickness || top > y.pixels) continue;

      const bend = left + stubLength;
      const trunkTop = Math.max(top, -thickness);
      const trunkHeight = Math.min(bottom, y.pixels) - trunkTop + thickness;
      // Each of the three parts has a lane of its own in each column of pixels.
      const lane = 3 * Math.round(left);
      strips.add(lane, { left, top: trunkTop, width: stubLength, height: thickness });
      strips.add(lane + 1, { left: bend - thickness / 2, top: trunkTop, width: thickness, height: trunkHeight });
      strips.add(lane + 2, { left: bend, top: bottom, width: Math.max(1, x.pitch - stubLength), height: thickness });
    }
    strips.fill(this.context, colour);
  }

  /** @param {number} selected */
  paintMerges(selected) {
    const { context, search, view } = this;
    const drawsAll = search.run.merges.length <= MOST_MERGES;
    context.setLineDash([5, 4]);
    for (const merge of search.run.merges) {
      const onPlan = merge.plan && search.knowsPlan;
      const isSelected = merge.from === selected || merge.to === selected;
      if (!(drawsAll || onPlan || isSelected) || !search.hasMerge(merge)) continue;
      if (view.row[merge.from] < 0 || view.row[merge.to] < 0) continue;

      const from = this.camera.centreOf(view.placeOf(merge.from));
      const to = this.camera.centreOf(view.placeOf(merge.to));
      const start = from.x + this.width / 2;
      const end = to.x - this.width / 2;
      // The curve leaves and arrives heading right, even where it leads back to an earlier column.
      const swing = this.camera.x.pitch - this.width;
      context.strokeStyle = onPlan ? STYLES.plan.frame : STYLES.merged.frame;
      context.lineWidth = onPlan || isSelected ? 2.5 : 1;
      context.beginPath();
      context.moveTo(start, from.y);
      context.bezierCurveTo(start + swing, from.y, end - swing, to.y, end, to.y);
      context.stroke();
    }
    context.setLineDash([]);
  }

  /** @param {number[]} ids */
  paintDots(ids) {
    const byLook = new Map(LOOKS.map((look) => [look, new Strips()]));
    for (const id of ids) {
      const look = this.search.looks[id] ?? "expanded";
      // The plan and the frontier are what one looks for from afar.
      const extra = look === "plan" || look === "waiting" ? 2 : 0;
      const box = this.camera.boxAt(this.view.placeOf(id), this.width + extra, this.height + extra);
      byLook.get(look)?.add(Math.round(box.left), box);
    }
    for (const [look, strips] of byLook) strips.fill(this.context, STYLES[look].frame);
  }

  /**
   * The lines of a card, the most telling first.
   * @param {Status} status
   * @param {string | undefined} name
   */
  linesOf(status, name) {
    const order = status.order === null ? "" : `#${commas(status.order)}`;
    // A card with a board has the name on that.
    if (name !== undefined && !this.boards) return [name, `${order}  ${status.total}`.trim()];
    if (this.width < NARROWEST_ONE_LINE_CARD) {
      const total = String(status.total);
      if (this.lines > 1) return [order, total];
      return [this.width >= 64 ? `${order}  ${total}`.trim() : order || total];
    }
    const head = `${order}  ${this.search.run.total} ${status.total}`.trim();
    // The side panel has the reason, which follows the colon.
    const fate = status.verdict?.split(":")[0];
    const hidden = status.hidden > 0 ? `+ ${commas(status.hidden)} hidden` : undefined;
    const foot = [fate, hidden].filter(Boolean).join(", ");
    return [head, status.figures ?? "", foot].filter(Boolean);
  }

  /** @param {number} id */
  paintCard(id) {
    const { context, search } = this;
    const status = search.status(id);
    if (status === null) return;
    const style = STYLES[status.look];
    const box = this.box(id);
    context.fillStyle = style.paper;
    context.fillRect(box.left, box.top, box.width, box.height);
    const boardHeight = this.boards ? box.height - LINES_AROUND_BOARD * LINE_HEIGHT - 2 : 0;
    if (this.boards) this.paintBoard(id, { ...box, top: box.top + LINE_HEIGHT + 1, height: boardHeight });
    strokeFrame(context, style, box, 1);

    const lines = this.linesOf(status, search.nodes[id].name).slice(0, this.boards ? LINES_AROUND_BOARD : this.lines);
    const middle = box.left + box.width / 2;
    const firstLineTop = this.boards ? box.top + 1 : box.top + (box.height - lines.length * LINE_HEIGHT) / 2;
    context.fillStyle = style.ink;
    for (const [index, line] of lines.entries()) {
      context.font = index === 0 ? `600 13px ${FONT}` : `13px ${FONT}`;
      const top = firstLineTop + index * LINE_HEIGHT + (index > 0 ? boardHeight : 0);
      context.fillText(line, middle, top + LINE_HEIGHT / 2 + 1, box.width - 4);
    }

    const gap = this.camera.x.pitch - box.width;
    if (gap >= 44 && search.hasEdge(id)) {
      context.font = `12px ${FONT}`;
      context.fillStyle = "#374151";
      context.fillText(search.nodes[id].label, box.left - gap / 2 + 4, box.top + box.height / 2 - 9, gap - 12);
    }
  }

  /**
   * @param {number} id
   * @param {Box} box
   */
  paintBoard(id, box) {
    const { context, search } = this;
    const cells = search.board(id);
    const { cols } = search.nodes[id];
    const width = box.width / cols;
    const height = box.height / (cells.length / cols);
    context.font = `${Math.min(12, height * 0.8)}px ${FONT}`;
    // This shows between the tiles, as a grid.
    context.fillStyle = "#d8dce3";
    context.fillRect(box.left, box.top, box.width, box.height);
    for (const [place, tile] of cells.entries()) {
      const { text, paper, ink } = search.run.palette[tile];
      const left = box.left + (place % cols) * width;
      const top = box.top + Math.floor(place / cols) * height;
      context.fillStyle = paper;
      context.fillRect(left + 0.5, top + 0.5, width - 1, height - 1);
      context.fillStyle = ink;
      context.fillText(text, left + width / 2, top + height / 2 + 1, width - 1);
    }
  }

  /** @param {number} id */
  paintFoldMark(id) {
    const box = this.box(id);
    this.context.fillStyle = INK;
    this.context.font = `bold 13px ${FONT}`;
    this.context.fillText("▶", box.left + box.width + 13, box.top + box.height / 2);
  }
}
