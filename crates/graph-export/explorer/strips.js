// Painting thousands of small rectangles as a few tall ones. From afar, most states touch the one above them.

/** The rectangles of one colour, in lanes. Those of one lane have the same left and width, and come from the top down. */
export class Strips {
  constructor() {
    /**
     * The last strip of each lane, which may still grow.
     * @type {Map<number, import("#explorer/camera.js").Box>}
     */
    this.growing = new Map();
    /** @type {import("#explorer/camera.js").Box[]} */
    this.strips = [];
  }

  /**
   * Adds a rectangle, rounded to whole pixels.
   * @param {number} lane
   * @param {import("#explorer/camera.js").Box} box
   */
  add(lane, box) {
    const top = Math.round(box.top);
    const height = Math.round(box.height);
    const above = this.growing.get(lane);
    if (above !== undefined && top >= above.top && top <= above.top + above.height) {
      above.height = Math.max(above.height, top + height - above.top);
      return;
    }
    const strip = { left: Math.round(box.left), top, width: Math.ceil(box.width), height };
    this.growing.set(lane, strip);
    this.strips.push(strip);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {string} colour
   */
  fill(context, colour) {
    context.fillStyle = colour;
    for (const { left, top, width, height } of this.strips) context.fillRect(left, top, width, height);
  }
}
