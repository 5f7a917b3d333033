// From the events of a mouse, a pen or fingers to what the user means: a tap, a drag, a pinch or a turn of the wheel.

/** @typedef {import("#explorer/camera.js").Point} Point */

/**
 * @typedef {object} Handlers
 * @property {(point: Point) => void} tap
 * @property {(point: Point) => void} doubleTap
 * @property {(by: Point) => void} pan
 * @property {(factor: number, about: Point) => void} zoom
 */

/** A press that strays no more than this many pixels is a tap. A finger is less steady than a mouse. */
const SLACK = { mouse: 4, finger: 10 };
/** How much the wheel zooms for each pixel, and for each line where a browser counts in lines. */
const WHEEL = { pixel: 0.003, line: 0.1 };

/** @param {Point[]} points */
function middle(points) {
  const mean = (/** @type {"x" | "y"} */ axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * @param {HTMLElement} surface
 * @param {Handlers} handlers
 */
export function listenForGestures(surface, handlers) {
  /**
   * Where each pointer that is down was last seen.
   * @type {Map<number, Point>}
   */
  const pointers = new Map();
  /** Whether the press so far may still be a tap: it has one pointer, which has not strayed. */
  let isTap = false;

  /** @param {MouseEvent} event */
  const pointOf = (event) => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pointers.set(event.pointerId, pointOf(event));
    isTap = pointers.size === 1;
    surface.setPointerCapture(event.pointerId);
  });

  surface.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (last === undefined) return;
    const point = pointOf(event);
    if (isTap && distance(last, point) <= (event.pointerType === "mouse" ? SLACK.mouse : SLACK.finger)) return;
    isTap = false;

    const before = [...pointers.values()];
    pointers.set(event.pointerId, point);
    const after = [...pointers.values()];
    const from = middle(before);
    const to = middle(after);
    if (pointers.size === 2) {
      const spread = (/** @type {Point[]} */ [a, b]) => Math.max(1, distance(a, b));
      handlers.zoom(spread(after) / spread(before), from);
    }
    handlers.pan({ x: to.x - from.x, y: to.y - from.y });
  });

  surface.addEventListener("pointerup", (event) => {
    const pressed = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (pressed !== undefined && isTap) handlers.tap(pressed);
  });

  surface.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  surface.addEventListener("dblclick", (event) => handlers.doubleTap(pointOf(event)));

  /** @param {WheelEvent} event */
  const turnWheel = (event) => {
    event.preventDefault();
    const rate = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? WHEEL.pixel : WHEEL.line;
    handlers.zoom(Math.exp(-event.deltaY * rate), pointOf(event));
  };
  surface.addEventListener("wheel", turnWheel, { passive: false });
}
