// All that the user has chosen. The page is a function of it, and the address holds it.

/**
 * @typedef {object} State
 * @property {string} text A board or a scenario, as it was typed.
 * @property {string | null} game The game to read it as, if that is not left to the text.
 * @property {number} pick Which of the text's boards is meant, from 0.
 * @property {string[]} set The switches that are changed, each as `SWITCH=VALUE`.
 * @property {boolean | null} steps Whether to search in steps, if that is not left to the puzzle.
 * @property {string} tab
 * @property {string[]} strategies With none, the puzzle's usual ones race.
 * @property {number | null} meal In steps, the move whose searches race.
 * @property {number | null} time The clock, unless it is at the end.
 * @property {boolean} tree Whether searches are drawn as trees, also where there is a board to draw them on.
 * @property {number[]} opening The moves that have been played by hand, as indices.
 * @property {number} depth How many moves into the plan the user has stepped.
 * @property {number} frame How far into that move's narration. Any number past the end means the last frame.
 * @property {boolean} detailed Whether the narration has every small step.
 * @property {string[]} flips The switches whose change is being tried.
 * @property {string} formula
 * @property {boolean} random Whether the formula is audited on random boards.
 */

/** The places in a search and in a plan, which mean nothing once the puzzle changes. */
export const FRESH_PLACES = { time: null, opening: [], depth: 0, frame: 0 };

/** What belongs to one game, and would make no sense in another. */
export const FRESH_GAME = {
  ...FRESH_PLACES,
  pick: 0,
  set: [],
  steps: null,
  strategies: [],
  meal: null,
  flips: [],
  formula: "",
};

/** @type {State} */
export const BLANK = { ...FRESH_GAME, text: "", game: null, tab: "race", tree: false, detailed: false, random: false };

/**
 * @param {State} state
 * @returns {import("#lab/requests.js").Input}
 */
export function inputOf({ text, game, pick, set, steps }) {
  return { text, game, pick, set, steps };
}

/**
 * What a tab is shown.
 * @typedef {object} View
 * @property {State} state
 * @property {import("#lab/requests.js").Input} input
 * @property {import("#lab/requests.js").Opened} opened
 * @property {import("#lab/requests.js").Game} game
 * @property {import("#lab/requests.js").Race} race
 * @property {AbortSignal} signal It says that a later view has taken this one's place.
 */
