// Which part of a grid of places a canvas shows. Painting and picking both measure through it.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ column: number, row: number }} Place */
/** @typedef {{ left: number, top: number, width: number, height: number }} Box */

/** The pixels that are left free around the grid. */
const MARGIN = 12;
/** How far the user can zoom in past full size, and out past the whole grid. */
const OVERSHOOT = 1.6;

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
  /** @param {number} usual The pitch at which a state shows everything, in text of the usual size. */
  constructor(usual) {
    this.usual = usual;
    /** The same, in the page's text. */
    this.full = usual;
    /** The pitch at which all places are in view. */
    this.fitting = usual;
    /** The least that this has been, as it was before any fold. */
    this.leastFitting = usual;
    this.pitch = usual;
    /** The pixel at which the first place begins. */
    this.offset = 0;
    this.pixels = 1;
    this.places = 1;
  }

  /**
   * @param {number} pixels
   * @param {number} places
   * @param {number} textScale
   */
  resize(pixels, places, textScale) {
    this.pixels = pixels;
    this.places = places;
    this.full = this.usual * textScale;
    this.fitting = Math.min(this.full, Math.max(1, pixels - 2 * MARGIN) / places);
    this.leastFitting = Math.min(this.leastFitting, this.fitting);
  }

  fit() {
    this.pitch = this.fitting;
    this.offset = (this.pixels - this.pitch * this.places) / 2;
  }

  /**
   * @param {number} factor
   * @param {number} pixel The point that stays where it is.
   * @param {boolean} isWhole Whether all of the grid fits already. Until it does, zooming out stops at a fit.
   */
  zoom(factor, pixel, isWhole) {
    const least = isWhole ? this.leastFitting / OVERSHOOT : this.fitting;
    const pitch = clamp(this.pitch * factor, Math.min(least, this.pitch), this.full * OVERSHOOT);
    if (pitch < this.pitch && pitch === this.fitting) return this.fit();
    this.offset = pixel - ((pixel - this.offset) * pitch) / this.pitch;
    this.pitch = pitch;
  }

  /**
   * The same view, measured in a unit of so many pixels.
   * @param {number} unit
   */
  inUnitsOf(unit) {
    const axis = new Axis(this.usual);
    axis.pitch = this.pitch / unit;
    axis.offset = this.offset / unit;
    axis.pixels = this.pixels / unit;
    return axis;
  }

  /**
   * Shows a place in the middle, at full size.
   * @param {number} place
   */
  closeUp(place) {
    this.pitch = this.full;
    this.put(place, this.pixels / 2);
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
   * @param {Point} usual The pitches at which a state shows everything.
   * @param {boolean} square Whether both directions keep one scale. A tree's do not, as it is far taller than wide.
   */
  constructor(usual, square) {
    this.x = new Axis(usual.x);
    this.y = new Axis(usual.y);
    this.square = square;
    /** Until the user moves the view, it shows the whole grid. */
    this.fitted = true;
  }

  /**
   * @param {Point} pixels The size of the canvas.
   * @param {number} columns
   * @param {number} rows
   * @param {number} textScale How much larger than usual the page's text is.
   */
  resize(pixels, columns, rows, textScale) {
    const { x, y } = this;
    x.resize(pixels.x, columns, textScale);
    y.resize(pixels.y, rows, textScale);
    if (this.square) {
      x.fitting = y.fitting = Math.min(x.fitting, y.fitting);
      x.leastFitting = y.leastFitting = x.fitting;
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
    const isWhole = this.x.pitch <= this.x.fitting && this.y.pitch <= this.y.fitting;
    this.x.zoom(factor, clamp(about.x, 0, this.x.pixels), isWhole);
    this.y.zoom(factor, clamp(about.y, 0, this.y.pixels), isWhole);
  }

  /** @param {Point} by */
  pan(by) {
    this.fitted = false;
    this.x.pan(by.x);
    this.y.pan(by.y);
  }

  /**
   * The same view, for a painter whose canvas is magnified so many times.
   * @param {number} unit
   */
  inUnitsOf(unit) {
    const camera = new Camera({ x: this.x.usual, y: this.y.usual }, this.square);
    camera.x = this.x.inUnitsOf(unit);
    camera.y = this.y.inUnitsOf(unit);
    return camera;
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
    this.fitted = false;
    this.x.closeUp(place.column);
    this.y.closeUp(place.row);
  }
}
