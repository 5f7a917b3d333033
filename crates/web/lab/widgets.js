// Controls and messages that several parts of the page use.

import { byId, element } from "#explorer/dom.js";
import { Refusal } from "#lab/engine.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {string} id It lets the button keep focus when its part of the page is built again.
 * @param {() => void} act
 * @param {(Node | string)[]} words
 */
export function button(id, act, ...words) {
  const made = element("button", "", ...words);
  made.id = id;
  made.addEventListener("click", act);
  return made;
}

/**
 * A control under its name, and over a line of help.
 * @param {string} name
 * @param {Field} control
 * @param {string} help
 */
export function labelled(name, control, help) {
  const note = element("small", "", help);
  note.id = `${control.id}-help`;
  control.setAttribute("aria-describedby", note.id);
  return element("div", "field", element("label", "", element("span", "", name), control), note);
}

/** @param {string} id */
export function textField(id) {
  return Object.assign(element("input", ""), { id, type: "text", spellcheck: false, autocapitalize: "off" });
}

/**
 * Shows a value of the state. What the user is typing stays, unless that value has changed meanwhile.
 * @param {Field} field
 * @param {string} value
 */
export function showValue(field, value) {
  const isBeingTyped = field === document.activeElement && field.dataset.shown === value;
  field.dataset.shown = value;
  if (field.value !== value && !isBeingTyped) field.value = value;
}

/** @type {WeakMap<HTMLElement, unknown>} */
const built = new WeakMap();

/**
 * Fills an element, unless it was last filled for the same key. A control with an id keeps focus.
 * @param {HTMLElement} target
 * @param {unknown} key
 * @param {() => (Node | string)[]} build
 */
export function fill(target, key, build) {
  if (built.get(target) === key) return;
  built.set(target, key);
  const focused = target.contains(document.activeElement) ? document.activeElement : null;
  target.replaceChildren(...build());
  if (focused === null) return;
  const heir =
    document.getElementById(focused.id) ?? target.querySelector("button, select") ?? target.closest("[tabindex]");
  /** @type {HTMLElement | null} */ (heir)?.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} list
 * @param {string[]} notes
 */
export function showNotes(list, notes) {
  // The engine names the input before each note, and here there is only one.
  const plain = notes.map((note) => note.replace(/^board(#\d+)?: /, "").replace(/^board:(\d+): /, "Line $1: "));
  fill(list, JSON.stringify(plain), () => plain.map((note) => element("li", "", note)));
}

/**
 * The lines around the cause of a failure: what is before it, the cause, and what is after it.
 * @param {NonNullable<import("#lab/requests.js").Failure["excerpt"]>} excerpt
 */
export function splitAtCause({ text, cause }) {
  const bytes = new TextEncoder().encode(text);
  const parts = [bytes.slice(0, cause.start), bytes.slice(cause.start, cause.end), bytes.slice(cause.end)];
  return parts.map((part) => new TextDecoder().decode(part));
}

/**
 * Says what went wrong, where, and how to mend it. With no error, it says nothing.
 * @param {HTMLElement} target
 * @param {Error | null} error
 */
export function showFailure(target, error) {
  if (error === null) return fill(target, "", () => []);
  /** @type {import("#lab/requests.js").Failure} */
  const failure = error instanceof Refusal ? error.failure : { message: error.message };
  const { message, help, excerpt } = failure;
  fill(target, JSON.stringify(failure), () => {
    const line = excerpt?.name === "board" ? `Line ${excerpt.first_line}: ` : "";
    const said = [element("p", "", element("b", "", line + message.replace(/^board(#\d+)?: /, "")))];
    if (excerpt) {
      const [before, cause, after] = splitAtCause(excerpt);
      said.push(
        element("p", "excerpt", before.slice(-60), element("mark", "", cause.slice(0, 120) || " "), after.slice(0, 60)),
      );
    }
    return help ? [...said, element("p", "", help)] : said;
  });
}

/**
 * Does some work, and shows in `target` how it failed. Work that the page has moved on from is no failure.
 * @param {HTMLElement} target
 * @param {() => Promise<unknown>} work
 * @returns {Promise<Error | null>} How it failed.
 */
export async function attempt(target, work) {
  const error = await work().then(
    () => null,
    (reason) => /** @type {Error} */ (reason),
  );
  if (error?.name !== "AbortError") showFailure(target, error);
  return error;
}

/**
 * A table under a row of headings. One that starts with `>` is of numbers.
 * @param {string[]} headings
 * @param {string[][]} rows
 */
export function table(headings, rows) {
  const align = (/** @type {number} */ column) => (headings[column].startsWith(">") ? "number" : "");
  const head = element(
    "tr",
    "",
    ...headings.map((text, column) => element("th", align(column), text.replace(/^>/, ""))),
  );
  const body = rows.map((row) => element("tr", "", ...row.map((text, column) => element("td", align(column), text))));
  return element("table", "figures", element("thead", "", head), element("tbody", "", ...body));
}
