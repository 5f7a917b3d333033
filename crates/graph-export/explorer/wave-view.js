// A search on the board itself. Each cell that was reached shows its order and its distance.

import { Camera, clamp } from "#explorer/camera.js";
import { commas } from "#explorer/dom.js";
import { FONT, INK, JUST_EXPANDED, MUTED, STYLES, strokeFrame, strokeRing } from "#explorer/looks.js";

/** @typedef {import("#explorer/camera.js").Box} Box */
/** @typedef {import("#explorer/camera.js").Point} Point */
/** @typedef {import("#explorer/data.js").Swatch} Swatch */

/** The side of a cell in pixels: at full size, and from which it shows its distance, its order, and its h and f. */
const SIDE = { full: 96, distance: 14, order: 30, figures: 48 };

/** @type {import("#explorer/looks.js").Style} */
const OPEN_GROUND = { paper: "#ffffff", frame: "#d8dce3", ink: MUTED };

export class WaveView {
  /**
   * @param {import("#explorer/search.js").Search} search
   * @param {import("#explorer/data.js").Wave} wave
   */
  constructor(search, wave) {
    this.search = search;
    this.wave = wave;
    this.summary = wave.summary;
    this.camera = new Camera({ x: SIDE.full, y: SIDE.full }, true);
    this.columns = wave.cols;
    this.rows = wave.cells.length / wave.cols;
  }

  /** @param {number} id */
  placeOf(id) {
    const { origin } = this.wave;
    const cell = this.search.nodes[id].cell ?? origin;
    return { column: cell.col - origin.col, row: cell.row - origin.row };
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  isOnBoard(column, row) {
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows;
  }

  /**
   * The state that a cell shows now.
   * @param {number} column
   * @param {number} row
   */
  occupant(column, row) {
    if (!this.isOnBoard(column, row)) return null;
    const occupants = this.wave.occupants[row * this.columns + column];
    return occupants.findLast(({ since }) => since <= this.search.time)?.node ?? null;
  }

  /**
   * The state that an arrow key leads to: that of the next cell in its direction which has been reached.
   * @param {number} id
   * @param {Point} direction
   */
  neighbour(id, direction) {
    let { column, row } = this.placeOf(id);
    while (this.isOnBoard(column, row)) {
      column += direction.x;
      row += direction.y;
      const found = this.occupant(column, row);
      if (found !== null) return found;
    }
    return null;
  }

  /** @param {Point} point */
  pick(point) {
    return this.occupant(this.camera.x.place(point.x), this.camera.y.place(point.y));
  }

  /** @param {import("#explorer/camera.js").Place} place */
  box(place) {
    const { pitch } = this.camera.x;
    const side = pitch >= SIDE.distance ? pitch - 3 : pitch;
    return this.camera.boxAt(place, side, side);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} selected
   */
  paint(context, selected) {
    const { camera, search } = this;
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        if (camera.x.shows(column) && camera.y.shows(row)) this.paintCell(context, column, row);
      }
    }
    this.paintRoute(context);
    const latest = search.nodes.findIndex((node) => node.order === search.time);
    if (latest >= 0) strokeRing(context, this.box(this.placeOf(latest)), JUST_EXPANDED, 0);
    if (search.exists(selected)) strokeRing(context, this.box(this.placeOf(selected)), INK, 2);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} column
   * @param {number} row
   */
  paintCell(context, column, row) {
    const tile = this.search.run.palette[this.wave.cells[row * this.columns + column]];
    const id = this.occupant(column, row);
    const status = id === null ? null : this.search.status(id);
    const style = this.cellStyle(tile, status);
    const box = this.box({ column, row });
    context.fillStyle = style.paper;
    context.fillRect(box.left, box.top, box.width, box.height);
    if (this.camera.x.pitch < SIDE.distance) return;
    strokeFrame(context, style, box, status?.look === "plan" ? 2 : 1);

    context.fillStyle = style.ink;
    if (status === null) return write(context, tile.text, box, 0.5, `italic ${Math.max(9, box.height * 0.26)}px`);
    if (box.width < SIDE.order) return write(context, String(status.total), box, 0.5, `600 ${box.height * 0.62}px`);
    // A cell's g is its large number, so only h and f are left to write.
    const figures = box.width >= SIDE.figures ? status.figures?.match(/[hf] [^ ,]+/g)?.map(tight).join(" ") : undefined;
    const small = `${Math.max(9, box.height * 0.18)}px`;
    if (status.order !== null) write(context, `#${commas(status.order)}`, box, 0.2, small);
    write(context, String(status.total), box, figures ? 0.52 : 0.62, `600 ${Math.max(13, box.height * 0.34)}px`);
    if (figures) write(context, figures, box, 0.84, small);
  }

  /**
   * The start and the targets keep their own colour, inside the frame of their look. Other expanded cells are tinted
   * by their distance.
   * @param {Swatch} tile
   * @param {import("#explorer/search.js").Status | null} status
   */
  cellStyle(tile, status) {
    const ownColours = { paper: tile.paper, ink: tile.ink };
    if (status === null) {
      const isOpen = tile.role === "empty" || tile.role === "plain";
      return isOpen ? OPEN_GROUND : { ...OPEN_GROUND, ...ownColours };
    }
    const style = STYLES[status.look];
    if (tile.role === "player" || tile.role === "target") return { ...style, ...ownColours };
    if (status.look !== "expanded") return style;
    const { reach, ripples } = this.wave;
    return { ...style, paper: ripples[Math.round(clamp(status.total / reach, 0, 1) * (ripples.length - 1))] };
  }

  /**
   * Joins the cells of the best plan by short bars across their borders, which leave their numbers free.
   * @param {CanvasRenderingContext2D} context
   */
  paintRoute(context) {
    const end = this.search.planEnd();
    if (end === null || !this.search.knowsPlan) return;
    const centres = this.search.route(end).map(({ id }) => this.camera.centreOf(this.placeOf(id)));
    context.strokeStyle = STYLES.plan.frame;
    context.lineWidth = this.camera.x.pitch / 4;
    context.beginPath();
    for (const [index, to] of centres.slice(1).entries()) {
      const from = centres[index];
      context.moveTo(from.x + 0.44 * (to.x - from.x), from.y + 0.44 * (to.y - from.y));
      context.lineTo(from.x + 0.56 * (to.x - from.x), from.y + 0.56 * (to.y - from.y));
    }
    context.stroke();
  }
}

/**
 * Writes "h 4" as "h4".
 * @param {string} figure
 */
function tight(figure) {
  return figure.replace(" ", "");
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {Box} box
 * @param {number} down How far down the box the line is, from 0 to 1.
 * @param {string} font The font without its family.
 */
function write(context, text, box, down, font) {
  if (text === "") return;
  context.font = `${font} ${FONT}`;
  context.fillText(text, box.left + box.width / 2, box.top + down * box.height + 1, box.width - 2);
}
