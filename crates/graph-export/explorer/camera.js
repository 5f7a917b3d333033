// Which part of a grid of places a canvas shows. Painting and picking both measure through it.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ column: number, row: number }} Place */
/** @typedef {{ left: number, top: number, width: number, height: number }} Box */

/** The pixels that are left free around the grid. */
const MARGIN = 12;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/** One direction of the grid. The pitch is the pixels from one place to the next. */
class Axis {
  /** @param {number} widest The pitch at which a state shows everything. */
  constructor(widest) {
    this.widest = widest;
    /** The pitch at which all places are in view. */
    this.narrowest = widest;
    this.pitch = widest;
    /** The pixel at which the first place begins. */
    this.offset = 0;
    this.pixels = 1;
    this.places = 1;
  }

  /**
   * @param {number} pixels
   * @param {number} places
   */
  resize(pixels, places) {
    this.pixels = pixels;
    this.places = places;
    this.narrowest = Math.min(this.widest, Math.max(1, pixels - 2 * MARGIN) / places);
  }

  fit() {
    this.pitch = this.narrowest;
    this.offset = (this.pixels - this.pitch * this.places) / 2;
  }

  /**
   * @param {number} factor
   * @param {number} pixel The point that stays where it is.
   */
  zoom(factor, pixel) {
    const pitch = clamp(this.pitch * factor, this.narrowest, this.widest);
    if (pitch < this.pitch && pitch === this.narrowest) return this.fit();
    this.offset = pixel - ((pixel - this.offset) * pitch) / this.pitch;
    this.pitch = pitch;
  }

  /**
   * Moves, but never so far that the grid is lost.
   * @param {number} pixels
   */
  pan(pixels) {
    this.offset = clamp(this.offset + pixels, 0.25 * this.pixels - this.places * this.pitch, 0.75 * this.pixels);
  }

  /**
   * The pixel at the middle of a place.
   * @param {number} place
   */
  pixel(place) {
    return this.offset + (place + 0.5) * this.pitch;
  }

  /**
   * The place that holds a pixel.
   * @param {number} pixel
   */
  place(pixel) {
    return Math.floor((pixel - this.offset) / this.pitch);
  }

  /**
   * Whether any part of a place is on the canvas.
   * @param {number} place
   */
  shows(place) {
    return Math.abs(this.pixel(place) - this.pixels / 2) < this.pixels / 2 + this.pitch + MARGIN;
  }

  /**
   * @param {number} place
   * @param {number} pixel
   */
  put(place, pixel) {
    this.offset += pixel - this.pixel(place);
  }

  /** @param {number} place */
  bringIntoView(place) {
    const edge = Math.min(this.pixels / 2, this.pitch / 2 + MARGIN);
    this.put(place, clamp(this.pixel(place), edge, this.pixels - edge));
  }
}

export class Camera {
  /**
   * @param {Point} widest The pitches at which a state shows everything.
   * @param {boolean} square Whether both directions keep one scale. A tree's do not, as it is far taller than wide.
   */
  constructor(widest, square) {
    this.x = new Axis(widest.x);
    this.y = new Axis(widest.y);
    this.square = square;
    /** Until the user moves the view, it shows the whole grid. */
    this.fitted = true;
  }

  /**
   * @param {Point} pixels The size of the canvas.
   * @param {number} columns
   * @param {number} rows
   */
  resize(pixels, columns, rows) {
    this.x.resize(pixels.x, columns);
    this.y.resize(pixels.y, rows);
    if (this.square) {
      const narrowest = Math.min(this.x.narrowest, this.y.narrowest);
      this.x.narrowest = narrowest;
      this.y.narrowest = narrowest;
    }
    if (this.fitted) this.fit();
  }

  fit() {
    this.fitted = true;
    this.x.fit();
    this.y.fit();
  }

  /**
   * @param {number} factor
   * @param {Point} about The point that stays where it is.
   */
  zoom(factor, about) {
    this.fitted = false;
    this.x.zoom(factor, clamp(about.x, 0, this.x.pixels));
    this.y.zoom(factor, clamp(about.y, 0, this.y.pixels));
  }

  /** @param {Point} by */
  pan(by) {
    this.fitted = false;
    this.x.pan(by.x);
    this.y.pan(by.y);
  }

  /**
   * @param {Place} place
   * @returns {Point}
   */
  centreOf(place) {
    return { x: this.x.pixel(place.column), y: this.y.pixel(place.row) };
  }

  /**
   * A box of this size in the middle of a place.
   * @param {Place} place
   * @param {number} width
   * @param {number} height
   * @returns {Box}
   */
  boxAt(place, width, height) {
    const { x, y } = this.centreOf(place);
    return { left: x - width / 2, top: y - height / 2, width, height };
  }

  /** @param {Place} place */
  bringIntoView(place) {
    this.x.bringIntoView(place.column);
    this.y.bringIntoView(place.row);
  }

  /**
   * Shows a place in the middle, at full size.
   * @param {Place} place
   */
  closeUp(place) {
    this.zoom(Infinity, { x: 0, y: 0 });
    this.x.put(place.column, this.x.pixels / 2);
    this.y.put(place.row, this.y.pixels / 2);
  }
}
