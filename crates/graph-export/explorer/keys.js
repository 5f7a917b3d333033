// Which keys belong to the page, and which to the control that has focus.

/** @type {Record<string, import("#explorer/camera.js").Point | undefined>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Each kind of control keeps only the keys that work it. */
const CONTROLS = [
  { selector: "button, summary", keys: [" ", "Enter"] },
  { selector: "input", keys: [...Object.keys(ARROWS), "Home", "End", "Enter"] },
  { selector: "select", keys: [...Object.keys(ARROWS), "Home", "End", " ", "Enter"] },
];

/** @param {KeyboardEvent} event */
export function isForPage(event) {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (!(target instanceof Element)) return true;
  return !CONTROLS.some(({ selector, keys }) => target.matches(selector) && keys.includes(key));
}
