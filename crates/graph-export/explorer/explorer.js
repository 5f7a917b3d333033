// The explorer: a pane for each strategy, one clock for them all, the buttons and the keys.
//
// The active pane is the one that the side panel describes. It changes when the user selects or presses a key in
// another pane, and never because focus passes through one.

import { Clock } from "#explorer/clock.js";
import { clearDetails, showDetails } from "#explorer/details.js";
import { byId, setText } from "#explorer/dom.js";
import { ARROWS, isForPage } from "#explorer/keys.js";
import { legend } from "#explorer/looks.js";
import { Pane } from "#explorer/pane.js";
import { portrait } from "#explorer/portrait.js";

const ZOOM_STEP = 1.6;
/** How many pixels Shift and an arrow pan. */
const PAN_STEP = 80;

export class Explorer {
  /**
   * Brings the markup of `explorer.html` to life. A page has it once.
   * @param {Document | HTMLElement} keyboard Where it listens for keys.
   * @param {() => void} onChange It is called when the time or the view changes.
   */
  constructor(keyboard, onChange) {
    this.onChange = onChange;
    /** @type {Pane[]} */
    this.panes = [];
    this.activeIndex = 0;
    /** Whether searches are drawn on the board, where their game has one. */
    this.prefersBoard = true;
    this.clock = new Clock((time) => this.seek(time));

    for (const { id, act, movesOn } of COMMANDS) {
      if (id === undefined) continue;
      byId(id).addEventListener("click", (event) => {
        if (this.panes.length === 0) return;
        const isByPointer = event.detail > 0;
        if (movesOn || isByPointer) this.active.focus();
        act(this);
      });
    }
    keyboard.addEventListener("keydown", (event) => this.press(/** @type {KeyboardEvent} */ (event)));
  }

  /**
   * Shows these searches in place of any others, as they ended. Focus, the active pane and the selected cells stay.
   * @param {import("#explorer/data.js").Run[]} runs
   * @param {number[]} moreTimes Times for the clock to stop at, beside those at which the picture changes.
   */
  show(runs, moreTimes = []) {
    for (const pane of this.panes.splice(runs.length)) pane.remove();
    for (const [index, run] of runs.entries()) {
      if (index < this.panes.length) this.panes[index].load(run);
      else this.addPane(run);
    }
    if (this.activeIndex >= runs.length) this.activeIndex = 0;

    const layout = byId("explorer-layout").classList;
    layout.toggle("vacant", runs.length === 0);
    layout.toggle("several", runs.length > 1);
    layout.toggle("crowded", runs.length > 2);
    byId("view").hidden = !this.hasBoard;
    this.clock.wind([...moreTimes, ...this.panes.flatMap((pane) => pane.search.times())]);
    if (runs.length === 0) {
      byId("legend").replaceChildren();
      clearDetails();
    } else {
      this.showBoard(this.prefersBoard);
      this.activate(this.active);
    }
  }

  /** A PNG of all panes as they are now, also of those that are out of sight. */
  picture() {
    return portrait(this.panes);
  }

  /** How many expansions the clock shows. */
  get time() {
    return this.clock.time ?? 0;
  }

  /** @param {number} time The clock stops at its last time up to this one. */
  goTo(time) {
    this.clock.jumpTo(this.clock.times.findLastIndex((stop) => stop <= time));
  }

  /** @param {boolean} wanted */
  showBoard(wanted) {
    this.prefersBoard = wanted;
    if (this.panes.length === 0) return;
    const showsBoard = wanted && this.hasBoard;
    for (const pane of this.panes) pane.showWave(showsBoard);
    setText(byId("view"), showsBoard ? "Tree" : "Board");
    const runs = this.panes.map((pane) => pane.search.run);
    byId("legend").replaceChildren(...legend(runs, !showsBoard));
    showDetails(this.active);
    this.onChange();
  }

  get active() {
    return this.panes[this.activeIndex];
  }

  get hasBoard() {
    return this.panes.every((pane) => pane.wave !== null);
  }

  /** @param {import("#explorer/data.js").Run} run */
  addPane(run) {
    const pane = new Pane(run, (chosen) => this.activate(chosen));
    this.panes.push(pane);
    byId("tabs").append(pane.tab);
    byId("panes").append(pane.root);
  }

  /** @param {number} time */
  seek(time) {
    for (const pane of this.panes) pane.seek(time);
    if (this.panes.length > 0) showDetails(this.active);
    this.onChange();
  }

  /** @param {Pane} chosen */
  activate(chosen) {
    this.activeIndex = this.panes.indexOf(chosen);
    for (const pane of this.panes) {
      pane.root.classList.toggle("active", pane === chosen);
      pane.tab.setAttribute("aria-pressed", String(pane === chosen));
    }
    showDetails(chosen);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const arrow = ARROWS[event.key];
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const command = COMMANDS.find(({ keys }) => keys.includes(key));
    if (this.panes.length === 0 || !isForPage(event) || (arrow === undefined && command === undefined)) return;
    event.preventDefault();

    const focused = this.panes.find((pane) => pane.canvas === event.target);
    if (focused !== undefined) this.activate(focused);
    if (arrow === undefined) command?.act(this);
    else if (event.shiftKey) this.active.pan({ x: -PAN_STEP * arrow.x, y: -PAN_STEP * arrow.y });
    else this.active.selectNeighbour(arrow);
  }
}

/**
 * What can be done by a key, and by the button with this id. A button that `movesOn` leaves the user among the states,
 * so it gives focus to the canvas. The others keep focus when a key presses them, so that it can do so again.
 * @type {{ id?: string, keys: string[], act: (explorer: Explorer) => void, movesOn?: boolean }[]}
 */
const COMMANDS = [
  { id: "play", keys: [" ", "p"], act: ({ clock }) => clock.playOrPause() },
  { id: "back", keys: ["[", ","], act: ({ clock }) => clock.jumpBy(-1) },
  { id: "forward", keys: ["]", "."], act: ({ clock }) => clock.jumpBy(1) },
  { keys: ["Home"], act: ({ clock }) => clock.jumpTo(0) },
  { keys: ["End"], act: ({ clock }) => clock.jumpTo(Infinity) },
  { id: "zoom-in", keys: ["+", "="], act: ({ active }) => active.zoom(ZOOM_STEP) },
  { id: "zoom-out", keys: ["-"], act: ({ active }) => active.zoom(1 / ZOOM_STEP) },
  { id: "fit", keys: ["0"], act: ({ panes }) => panes.forEach((pane) => pane.fit()) },
  { id: "view", keys: ["v"], act: (explorer) => explorer.showBoard(!explorer.prefersBoard) },
  { id: "close-up", keys: ["c"], act: ({ active }) => active.closeUp(), movesOn: true },
  { id: "best", keys: ["b"], act: ({ active }) => active.select(active.search.planEnd()), movesOn: true },
  { id: "fold", keys: ["f", "Enter"], act: ({ active }) => active.toggleFold(), movesOn: true },
];
