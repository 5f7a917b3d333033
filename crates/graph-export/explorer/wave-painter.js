// Painting a wave on a canvas: as a map from afar, and nearer with the numbers of each cell.

import { clamp } from "#explorer/camera.js";
import { commas, element } from "#explorer/dom.js";
import { FONT, INK, JUST_EXPANDED, MUTED, STYLES, strokeFrame, strokeRing } from "#explorer/looks.js";

/** @typedef {import("#explorer/camera.js").Box} Box */
/** @typedef {import("#explorer/camera.js").Place} Place */
/** @typedef {import("#explorer/data.js").Swatch} Swatch */
/** @typedef {import("#explorer/search.js").Status} Status */
/** @typedef {import("#explorer/wave-view.js").WaveView} WaveView */

/** The pitch in pixels from which a cell shows its distance, its order, and its h and f. */
const PITCH = { distance: 14, order: 25, figures: 30 };
/** From afar, the start and the targets are at least this many pixels wide, unless there are very many. */
const LANDMARK = { side: 6, most: 500 };

const ARROWS = ["↖↑↗", "←·→", "↙↓↘"];
const OPEN_GROUND = { paper: "#ffffff", frame: "#d8dce3", ink: MUTED };
/** The colour of a piece that has none of its own, such as a fish that the shark can pass but not eat. */
const PLAIN_PIECE = "#cfd4dc";

/**
 * The bare board of each view that has been seen from afar. Painting it cell by cell would be too slow for each frame.
 * @type {WeakMap<WaveView, ReturnType<typeof survey>>}
 */
const maps = new WeakMap();

export class WavePainter {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {WaveView} view
   */
  constructor(context, view) {
    this.context = context;
    this.view = view;
    this.search = view.search;
    this.camera = view.camera;
    this.pitch = view.camera.x.pitch;
    this.isNear = this.pitch >= PITCH.distance;
    this.side = this.isNear ? this.pitch - clamp(this.pitch / 20, 1, 4) : this.pitch;
    const end = this.search.knowsPlan ? this.search.planEnd() : null;
    /** The cells of the best plan, once it is known. */
    this.route = end === null ? [] : this.search.route(end).map(({ id }) => view.placeOf(id));
  }

  /**
   * @param {Place} place
   * @param {number} least The least side, for what must be seen from afar.
   */
  box(place, least = 0) {
    const side = Math.max(least, this.side);
    return this.camera.boxAt(place, side, side);
  }

  paint() {
    const { context, camera, search, view } = this;
    const { x, y } = camera;
    const board = { left: x.offset, top: y.offset, width: view.columns * this.pitch, height: view.rows * this.pitch };
    strokeRing(context, board, STYLES.expanded.frame, 1);
    if (this.isNear) this.paintCells();
    else this.paintMap(board);

    const latest = search.nodes.findIndex((node) => node.order === search.time);
    const selected = this.box(view.selectedPlace, LANDMARK.side);
    // White sets the dark ring off from a dark cell.
    strokeRing(context, selected, OPEN_GROUND.paper, 0);
    if (latest >= 0) strokeRing(context, this.box(view.placeOf(latest)), JUST_EXPANDED, 0);
    strokeRing(context, selected, INK, 2);
  }

  /** @param {Box} board */
  paintMap(board) {
    const { context, search, view } = this;
    const map = maps.get(view) ?? survey(view);
    maps.set(view, map);
    context.imageSmoothingEnabled = this.pitch < 2;
    context.drawImage(map.image, board.left, board.top, board.width, board.height);

    for (const id of view.shownStates()) {
      const place = view.placeOf(id);
      const status = search.status(id);
      if (status === null || !this.camera.x.shows(place.column) || !this.camera.y.shows(place.row)) continue;
      // Whole pixels leave no seams between the cells.
      const { left, top } = this.box(place);
      const side = Math.ceil(this.side);
      context.fillStyle = this.colourFromAfar(view.tileAt(place), status);
      context.fillRect(Math.round(left), Math.round(top), side, side);
    }

    context.strokeStyle = STYLES.plan.frame;
    context.lineWidth = Math.max(2, this.pitch / 2);
    context.beginPath();
    for (const { x, y } of this.route.map((place) => this.camera.centreOf(place))) context.lineTo(x, y);
    context.stroke();

    for (const place of map.landmarks) {
      const box = this.box(place, LANDMARK.side);
      this.fill(box, view.tileAt(place).paper);
      strokeFrame(context, { ...OPEN_GROUND, frame: INK }, box, 1);
    }
  }

  /**
   * Without frames the colours must be stronger, so expanded cells take the darker half of the tints.
   * @param {Swatch} tile
   * @param {Status} status
   */
  colourFromAfar(tile, status) {
    if (status.look !== "expanded" && status.look !== "plan") return STYLES[status.look].frame;
    if (tile.role === "plain" && tile.text !== "") return PLAIN_PIECE;
    return this.ripple(0.5 + status.total / this.view.wave.reach / 2);
  }

  /** @param {number} share How far it is to the edge of the wave, from 0 to 1. */
  ripple(share) {
    const { ripples } = this.view.wave;
    return ripples[Math.round(clamp(share, 0, 1) * (ripples.length - 1))];
  }

  paintCells() {
    const { view, route } = this;
    const { x, y } = this.camera;
    const arrows = new Map(route.map((place, index) => [view.numberOf(place), wayOn(place, route[index + 1])]));
    for (let row = Math.max(0, y.place(0)); row < view.rows && y.shows(row); row++) {
      for (let column = Math.max(0, x.place(0)); column < view.columns && x.shows(column); column++) {
        const place = { column, row };
        this.paintCell(place, arrows.get(view.numberOf(place)) ?? "");
      }
    }
  }

  /**
   * @param {Place} place
   * @param {string} arrow The way on from it, if it is on the route.
   */
  paintCell(place, arrow) {
    const { context, view } = this;
    const tile = view.tileAt(place);
    const id = view.occupant(view.numberOf(place));
    const status = id === null ? null : this.search.status(id);
    const ground = groundStyle(tile);
    const style = status === null ? ground : this.reachedStyle(tile, status);
    const box = this.box(place);
    this.fill(box, style.paper);
    if (ground !== OPEN_GROUND && style.paper !== ground.paper) this.paintCorner(box, ground.paper);
    strokeFrame(context, style, box, status?.look === "plan" ? 2 : 1);

    context.fillStyle = style.ink;
    // Here `#` is the order of expansion, and a wall has its colour.
    if (status === null) this.write(tile.text.replace("#", ""), box, 0.5, `italic ${Math.max(10, box.height * 0.3)}px`);
    else this.writeNumbers(status, box, arrow);
  }

  /**
   * The start and the targets keep their own colour, but all of the frontier is green. Other expanded cells are tinted
   * by their distance.
   * @param {Swatch} tile
   * @param {Status} status
   */
  reachedStyle(tile, status) {
    const style = STYLES[status.look];
    if (isLandmark(tile) && status.look !== "waiting") return { ...style, paper: tile.paper, ink: tile.ink };
    if (status.look !== "expanded") return style;
    return { ...style, paper: this.ripple(status.total / this.view.wave.reach) };
  }

  /**
   * Leaves a corner of a cell in the colour of what the wave has covered.
   * @param {Box} box
   * @param {string} colour
   */
  paintCorner({ left, top, width }, colour) {
    const { context } = this;
    context.fillStyle = colour;
    context.beginPath();
    context.moveTo(left, top);
    context.lineTo(left + 0.4 * width, top);
    context.lineTo(left, top + 0.4 * width);
    context.fill();
  }

  /**
   * @param {Status} status
   * @param {Box} box
   * @param {string} arrow
   */
  writeNumbers(status, box, arrow) {
    const total = String(status.total);
    if (this.pitch < PITCH.order) return this.write(arrow || total, box, 0.5, `600 ${box.height * 0.62}px`);
    // A cell's g is its large number, so only h and f are left to write, as in "h4 f10".
    const figures = this.pitch >= PITCH.figures ? status.figures?.match(/[hf] [^ ,]+/g) : undefined;
    const small = `${Math.max(10, box.height * 0.22)}px`;
    if (status.order !== null) this.write(`#${commas(status.order)}`, box, figures ? 0.18 : 0.22, small);
    this.write(total + arrow, box, figures ? 0.49 : 0.62, `600 ${Math.max(12, box.height * 0.34)}px`);
    if (figures) this.write(figures.map((figure) => figure.replace(" ", "")).join(" "), box, 0.81, small);
  }

  /**
   * @param {Box} box
   * @param {string} colour
   */
  fill({ left, top, width, height }, colour) {
    this.context.fillStyle = colour;
    this.context.fillRect(left, top, width, height);
  }

  /**
   * @param {string} text
   * @param {Box} box
   * @param {number} down How far down the box the line is, from 0 to 1.
   * @param {string} font The font without its family.
   */
  write(text, box, down, font) {
    if (text === "") return;
    this.context.font = `${font} ${FONT}`;
    this.context.fillText(text, box.left + box.width / 2, box.top + down * box.height + 1, box.width - 2);
  }
}

/** @param {Swatch} tile */
function isLandmark({ role }) {
  return role === "player" || role === "target";
}

/**
 * The style of a cell that has not been reached. Open ground is white, so that only the wave is tinted.
 * @param {Swatch} tile
 * @returns {import("#explorer/looks.js").Style}
 */
function groundStyle({ role, text, paper, ink }) {
  if (role === "empty" || (role === "plain" && text === "")) return OPEN_GROUND;
  return { ...OPEN_GROUND, paper: role === "plain" ? PLAIN_PIECE : paper, ink };
}

/**
 * An arrow from a cell of the route to the next, or a star at its end.
 * @param {Place} from
 * @param {Place | undefined} to
 */
function wayOn(from, to) {
  if (to === undefined) return "★";
  return ARROWS[1 + Math.sign(to.row - from.row)][1 + Math.sign(to.column - from.column)];
}

/**
 * Draws the bare board with a pixel for each cell, and finds its landmarks.
 * @param {WaveView} view
 */
function survey(view) {
  const { columns, rows, wave } = view;
  const { palette } = view.search.run;
  const colours = palette.map((tile) => channels(groundStyle(tile).paper));
  const pixels = new ImageData(columns, rows);
  const landmarks = [];
  for (const [number, tile] of wave.cells.entries()) {
    pixels.data.set(colours[tile], 4 * number);
    if (isLandmark(palette[tile])) landmarks.push({ column: number % columns, row: Math.floor(number / columns) });
  }
  const image = element("canvas", "");
  image.width = columns;
  image.height = rows;
  image.getContext("2d")?.putImageData(pixels, 0, 0);
  return { image, landmarks: landmarks.length > LANDMARK.most ? [view.placeOf(0)] : landmarks };
}

/**
 * The red, green, blue and opacity of a colour such as "#ffcf70".
 * @param {string} colour
 */
function channels(colour) {
  const at = (/** @type {number} */ start) => parseInt(colour.slice(start, start + 2), 16);
  return [at(1), at(3), at(5), 255];
}
