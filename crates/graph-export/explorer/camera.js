// Which part of a tree a canvas shows. Columns and rows have their own scales, since trees are far taller than wide.

const MARGIN = 12;

/** One direction: a place is at `offset + (place + 0.5) * pitch` pixels. */
class Axis {
  /** @param {number} widest The pitch at which a node shows everything. */
  constructor(widest) {
    this.widest = widest;
    this.pitch = widest;
    this.offset = 0;
    this.pixels = 1;
    this.places = 1;
  }

  get narrowest() {
    return Math.min(this.widest, Math.max(1, this.pixels - 2 * MARGIN) / this.places);
  }

  fit() {
    this.pitch = this.narrowest;
    this.offset = (this.pixels - this.pitch * this.places) / 2;
  }

  /** @param {number} factor @param {number} pixel The point that stays where it is. */
  zoom(factor, pixel) {
    const pitch = Math.max(this.narrowest, Math.min(this.widest, this.pitch * factor));
    this.offset = pixel - ((pixel - this.offset) * pitch) / this.pitch;
    this.pitch = pitch;
    if (factor < 1 && pitch === this.narrowest) this.fit();
  }

  /** Moves, but never so far that the tree is lost. @param {number} pixels */
  pan(pixels) {
    this.offset = Math.max(this.pixels / 4 - this.places * this.pitch, Math.min(0.75 * this.pixels, this.offset + pixels));
  }

  /** @param {number} place */
  pixel(place) {
    return this.offset + (place + 0.5) * this.pitch;
  }

  /** @param {number} place @param {number} pixel */
  put(place, pixel) {
    this.offset += pixel - this.pixel(place);
  }

  /** @param {number} place */
  bringIntoView(place) {
    const edge = Math.min(this.pixels / 2, this.pitch / 2 + MARGIN);
    this.put(place, Math.max(edge, Math.min(this.pixels - edge, this.pixel(place))));
  }
}

export class Camera {
  /** @param {number} columnPitch @param {number} rowPitch */
  constructor(columnPitch, rowPitch) {
    this.x = new Axis(columnPitch);
    this.y = new Axis(rowPitch);
  }

  fit() {
    this.x.fit();
    this.y.fit();
  }

  /** @param {number} factor @param {number} x @param {number} y */
  zoom(factor, x, y) {
    this.x.zoom(factor, x);
    this.y.zoom(factor, y);
  }
}
