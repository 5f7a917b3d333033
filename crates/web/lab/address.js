// The state as the part of an address after the `#`. Shared links must open for ever, so a key never changes its meaning.

import { BLANK } from "#lab/state.js";

/** @typedef {import("#lab/state.js").State} State */

const VERSION = "1";
/** No browser keeps a much longer address. */
const MOST_CHARACTERS = 1_000_000;

/**
 * How one field is written, as the values of its key.
 * @template Value
 * @typedef {{ write: (value: Value) => string[], read: (values: string[]) => Value | undefined }} Form
 */

/** @param {string} text */
function count(text) {
  return /^\d{1,15}$/.test(text) ? Number(text) : undefined;
}

/**
 * @template Value
 * @param {(text: string) => Value | undefined} read
 * @returns {Form<Value>}
 */
function single(read) {
  return { write: (value) => [String(value)], read: (values) => (values.length === 1 ? read(values[0]) : undefined) };
}

const TEXT = single((text) => text);
const COUNT = single(count);
const FLAG = single((text) => (["true", "false"].includes(text) ? text === "true" : undefined));
/** @type {Form<string[]>} */
const TEXTS = { write: (values) => values, read: (values) => values };
/** @type {Form<number[]>} */
const COUNTS = {
  write: (values) => [values.join(".")],
  read: single((text) =>
    text.split(".").every((part) => count(part) !== undefined) ? text.split(".").map(Number) : undefined,
  ).read,
};

/**
 * The key and the form of each field. The text comes last, so that the rest can be read at a glance.
 * @type {{ [Field in keyof State]: [string, Form<NonNullable<State[Field]>>] }}
 */
const FIELDS = {
  tab: ["tab", TEXT],
  strategies: ["s", TEXTS],
  set: ["set", TEXTS],
  steps: ["steps", FLAG],
  meal: ["meal", COUNT],
  time: ["time", COUNT],
  tree: ["tree", FLAG],
  opening: ["moves", COUNTS],
  depth: ["depth", COUNT],
  frame: ["frame", COUNT],
  detailed: ["detailed", FLAG],
  flips: ["flip", TEXTS],
  formula: ["h", TEXT],
  random: ["random", FLAG],
  game: ["game", TEXT],
  pick: ["pick", COUNT],
  text: ["board", TEXT],
};

const ENTRIES = /** @type {[keyof State, [string, Form<any>]][]} */ (Object.entries(FIELDS));

/** The last key of a link. One without it has been cut off, and might be read as another board. */
const END = "end";

/** @param {State} state */
export function toFragment(state) {
  const pairs = new URLSearchParams({ v: VERSION });
  for (const [field, [key, form]] of ENTRIES) {
    if (JSON.stringify(state[field]) === JSON.stringify(BLANK[field])) continue;
    for (const value of form.write(state[field])) pairs.append(key, value);
  }
  return `#${pairs}&${END}`;
}

/**
 * Reads a link. The engine checks what its fields say, as it does for a file.
 * @param {string} fragment
 * @returns {State}
 */
export function fromFragment(fragment) {
  if (fragment.length > MOST_CHARACTERS) throw new Error("it is longer than the limit of a million characters");
  // A link that is copied out of a sentence often takes its punctuation along.
  const pairs = new URLSearchParams(fragment.slice(1).replace(/&end[.,;:!?)\]]+$/, `&${END}`));
  if (!pairs.has("v")) throw new Error("it is not a link of this lab");
  if (pairs.get("v") !== VERSION) throw new Error("it is of a later version, so open it in a newer sharklab");
  if (!pairs.has(END)) throw new Error(`it has been cut off, since a whole link ends in “&${END}”`);
  const state = { ...BLANK };
  for (const key of new Set(pairs.keys())) {
    if (key === "v" || key === END) continue;
    const entry = ENTRIES.find(([, [known]]) => known === key);
    const value = entry?.[1][1].read(pairs.getAll(key));
    if (entry === undefined || value === undefined) throw new Error(`its part “${key.slice(0, 40)}” is damaged`);
    Object.assign(state, { [entry[0]]: value });
  }
  return state;
}
