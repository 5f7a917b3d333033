// The state with its past. The address follows it, so Back returns to what was shown before.

import { byId } from "#explorer/dom.js";
import { fromFragment, toFragment } from "#lab/address.js";
import { Past } from "#lab/past.js";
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
    this.past = new Past(location.hash || toFragment(start));
    /** What made the latest change and when, if that may go on. */
    this.latest = { cause: "", at: 0 };
    /** Whether the address lags behind the state, and whether it must for now. */
    this.isBehind = false;
    this.isResting = false;

    byId("undo").addEventListener("click", () => this.travel(-1));
    byId("redo").addEventListener("click", () => this.travel(1));
    document.addEventListener("keydown", (event) => this.press(event));
    addEventListener("popstate", () => {
      this.past.arriveAt(location.hash || toFragment(start));
      this.latest.cause = "";
      this.load();
    });
    this.load();
  }

  /** Takes the state from the present step. A link that cannot be read stays in the address, with the reason on the page. */
  load() {
    this.updateAddress();
    try {
      this.state = fromFragment(this.past.present);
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
    if (this.beginEntry(cause)) this.past.add(this.past.present);
    this.amend(patch);
  }

  /**
   * Undoes a step, or redoes one.
   * @param {-1 | 1} by
   */
  travel(by) {
    if (!this.past.canMove(by)) return;
    this.beginEntry("travel");
    this.past.place += by;
    this.load();
  }

  /**
   * Adds an entry to the browser's history, unless the latest change goes on. It says whether it has.
   * @param {string} cause
   */
  beginEntry(cause) {
    const goesOn = cause !== "" && cause === this.latest.cause && performance.now() - this.latest.at < PAUSE;
    this.latest = { cause, at: performance.now() };
    if (goesOn) return false;
    this.flush();
    history.pushState(null, "", this.past.present);
    this.isResting = false;
    return true;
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
    // A text that is too long for the lab stays in its box, and out of the address.
    if (this.fits(this.state.text)) this.past.present = toFragment(this.state);
    this.updateAddress();
  }

  updateAddress() {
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
    if (this.isBehind) history.replaceState(null, "", this.past.present);
    this.isBehind = false;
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

  /** @param {KeyboardEvent} event */
  press(event) {
    const hasOwnUndo = event.target instanceof Element && event.target.matches("textarea, input[type=text]");
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || hasOwnUndo) return;
    event.preventDefault();
    this.travel(event.shiftKey ? 1 : -1);
  }

  /** @param {Error | null} trouble */
  announce(trouble) {
    showFailure(byId("link-failure"), trouble);
    byId("undo").ariaDisabled = String(!this.past.canMove(-1));
    byId("redo").ariaDisabled = String(!this.past.canMove(1));
    this.onChange();
  }
}
