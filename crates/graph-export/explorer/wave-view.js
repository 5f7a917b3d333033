// A search on the board itself: which state each cell shows, and which cell is selected.

import { Camera } from "#explorer/camera.js";
import { commas } from "#explorer/dom.js";
import { WavePainter } from "#explorer/wave-painter.js";

/** @typedef {import("#explorer/camera.js").Place} Place */
/** @typedef {import("#explorer/camera.js").Point} Point */
/** @typedef {import("#explorer/data.js").Cell} Cell */

/** The side of a cell at full size, in pixels. */
const FULL_SIDE = 96;

export class WaveView {
  /**
   * The view of a search on its board, if it has one.
   * @param {import("#explorer/search.js").Search} search
   */
  static of(search) {
    return search.run.wave === null ? null : new WaveView(search, search.run.wave);
  }

  /**
   * @param {import("#explorer/search.js").Search} search
   * @param {import("#explorer/data.js").Wave} wave
   */
  constructor(search, wave) {
    this.search = search;
    this.wave = wave;
    this.summary = wave.summary;
    this.camera = new Camera({ x: FULL_SIDE, y: FULL_SIDE }, true);
    this.columns = wave.cols;
    this.rows = wave.cells.length / wave.cols;
    /** What is selected is a cell. Which state it shows depends on the time. */
    this.selectedPlace = this.placeOf(0);
    /**
     * The cells that are ever reached, by their number in reading order, each with its occupants in order of time.
     * @type {Map<number, import("#explorer/data.js").Occupant[]>}
     */
    this.occupants = new Map();
    for (const occupant of wave.occupants) {
      const number = this.numberOf(this.placeOf(occupant.node));
      if (!this.occupants.has(number)) this.occupants.set(number, []);
      this.occupants.get(number)?.push(occupant);
    }
  }

  /** @param {number} id */
  placeOf(id) {
    return this.placeOfCell(this.search.nodes[id].cell ?? this.wave.origin);
  }

  /** @param {Cell} cell */
  placeOfCell({ row, col }) {
    const { origin } = this.wave;
    return { column: col - origin.col, row: row - origin.row };
  }

  /** @param {Place} place */
  numberOf({ column, row }) {
    return row * this.columns + column;
  }

  /** @param {Place} place */
  tileAt(place) {
    return this.search.run.palette[this.wave.cells[this.numberOf(place)]];
  }

  /**
   * The state that a cell shows now.
   * @param {number} number
   */
  occupant(number) {
    return this.occupants.get(number)?.findLast(({ since }) => since <= this.search.time)?.node ?? null;
  }

  /** The states that the cells show now. */
  shownStates() {
    return [...this.occupants.keys()].map((number) => this.occupant(number)).filter((id) => id !== null);
  }

  /** How many cells have been expanded and how many wait, in words. Several states may stand on one cell. */
  counts() {
    const { nodes, looks, time } = this.search;
    const shown = this.shownStates();
    const expanded = shown.filter((id) => (nodes[id].order ?? Infinity) <= time).length;
    const frontier = shown.filter((id) => looks[id] === "waiting").length;
    return [`expanded ${commas(expanded)} ${expanded === 1 ? "cell" : "cells"}`, `frontier ${commas(frontier)}`];
  }

  /** The selected cell, as the game numbers it. */
  get cell() {
    const { origin } = this.wave;
    return { row: origin.row + this.selectedPlace.row, col: origin.col + this.selectedPlace.column };
  }

  /** The state that the selected cell shows now. */
  get selected() {
    return this.occupant(this.numberOf(this.selectedPlace));
  }

  /** The first state that it ever shows. */
  get firstOccupant() {
    return this.occupants.get(this.numberOf(this.selectedPlace))?.[0];
  }

  /** @param {Place} place Off the board, the selection stays. */
  selectPlace(place) {
    const { column, row } = place;
    if (column >= 0 && column < this.columns && row >= 0 && row < this.rows) this.selectedPlace = place;
  }

  /** @param {number} id */
  select(id) {
    this.selectPlace(this.placeOf(id));
  }

  /** @param {Cell} cell */
  selectCell(cell) {
    this.selectPlace(this.placeOfCell(cell));
  }

  /** @param {Point} point */
  selectAt(point) {
    this.selectPlace({ column: this.camera.x.place(point.x), row: this.camera.y.place(point.y) });
  }

  /** @param {Point} direction */
  selectNeighbour(direction) {
    const { column, row } = this.selectedPlace;
    this.selectPlace({ column: column + direction.x, row: row + direction.y });
  }

  /** @param {CanvasRenderingContext2D} context */
  paint(context) {
    new WavePainter(context, this).paint();
  }
}
