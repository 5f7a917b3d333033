// The state with its past. The browser's history is the only undo stack, so Back and Undo are the same.

import { byId } from "#explorer/dom.js";
import { fromFragment, toFragment } from "#lab/address.js";
import { showFailure } from "#lab/widgets.js";

/** @typedef {import("#lab/state.js").State} State */

/** Browsers refuse to change the address many times a second, so it rests for this many milliseconds after each change. */
const ADDRESS_REST = 350;
/** Typing is one step to undo, until it pauses for this many milliseconds. */
const PAUSE = 1500;

export class Store {
  /**
   * @param {State} start The state of an address with no link in it.
   * @param {number} mostBytes The longest text that the lab takes.
   */
  constructor(start, mostBytes) {
    this.start = start;
    this.mostBytes = mostBytes;
    this.state = start;
    this.onChange = () => {};
    /** How many of the lab's own entries of the history are behind this one, and the most that there have been. */
    this.place = 0;
    this.lastPlace = 0;
    /** What made the latest change and when, if that may go on. */
    this.latest = { cause: "", at: 0 };
    /** Whether the address lags behind the state, and whether it must for now. */
    this.isBehind = false;
    this.isResting = false;

    byId("undo").addEventListener("click", () => this.undo());
    byId("redo").addEventListener("click", () => this.redo());
    document.addEventListener("keydown", (event) => this.press(event));
    // An entry without a place is new: the user has put another link into the address.
    addEventListener("popstate", () => this.load(this.place + 1));
    this.load(0);
  }

  /**
   * Takes the state from the address. A link that cannot be read stays there, with the reason on the page.
   * @param {number} newPlace The entry's place, if it has none yet.
   */
  load(newPlace) {
    this.isBehind = false;
    this.latest.cause = "";
    this.place = history.state?.place ?? newPlace;
    this.lastPlace = history.state === null ? this.place : Math.max(this.lastPlace, this.place);
    history.replaceState({ place: this.place }, "", location.hash || toFragment(this.start));
    try {
      this.state = fromFragment(location.hash);
      this.announce(null);
    } catch (error) {
      this.state = this.start;
      this.announce(new Error(`This link cannot be opened: ${/** @type {Error} */ (error).message}.`));
    }
  }

  /**
   * Makes a change that can be undone.
   * @param {Partial<State>} patch
   * @param {string} cause Changes of one cause that follow each other quickly are undone together.
   */
  change(patch, cause = "") {
    const changed = { ...this.state, ...patch };
    if (JSON.stringify(changed) === JSON.stringify(this.state)) return;
    const goesOn = cause !== "" && cause === this.latest.cause && performance.now() - this.latest.at < PAUSE;
    this.latest = { cause, at: performance.now() };
    if (goesOn) return this.amend(patch);
    this.flush();
    this.state = changed;
    this.lastPlace = ++this.place;
    history.pushState({ place: this.place }, "", this.fragment());
    this.announce(null);
  }

  /**
   * Makes a change that is no step of its own, such as turning to another tab.
   * @param {Partial<State>} patch
   */
  amend(patch) {
    this.remember(patch);
    this.announce(null);
  }

  /**
   * Does the same for what the page already shows.
   * @param {Partial<State>} patch
   */
  remember(patch) {
    this.state = { ...this.state, ...patch };
    this.isBehind = true;
    this.catchUp();
  }

  catchUp() {
    if (this.isResting || !this.isBehind) return;
    this.flush();
    this.isResting = true;
    setTimeout(() => {
      this.isResting = false;
      this.catchUp();
    }, ADDRESS_REST);
  }

  /** Brings the address up to date at once. */
  flush() {
    if (this.isBehind) history.replaceState({ place: this.place }, "", this.fragment());
    this.isBehind = false;
  }

  /** A text that is too long for the lab stays in its box, and out of the address. */
  fragment() {
    return this.fits(this.state.text) ? toFragment(this.state) : location.hash;
  }

  /**
   * The whole address of a state like the present one.
   * @param {Partial<State>} patch
   */
  link(patch) {
    return new URL(toFragment({ ...this.state, ...patch }), location.href).href;
  }

  /** @param {string} text */
  fits(text) {
    return new Blob([text]).size <= this.mostBytes;
  }

  undo() {
    this.flush();
    if (this.place > 0) history.back();
  }

  redo() {
    this.flush();
    if (this.place < this.lastPlace) history.forward();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const hasOwnUndo = event.target instanceof Element && event.target.matches("textarea, input[type=text]");
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || hasOwnUndo) return;
    event.preventDefault();
    if (event.shiftKey) this.redo();
    else this.undo();
  }

  /** @param {Error | null} trouble */
  announce(trouble) {
    showFailure(byId("link-failure"), trouble);
    byId("undo").ariaDisabled = String(this.place === 0);
    byId("redo").ariaDisabled = String(this.place === this.lastPlace);
    this.onChange();
  }
}
