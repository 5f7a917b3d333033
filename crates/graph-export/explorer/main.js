// The page: a pane for each strategy, one clock for them all, the buttons and the keys.
//
// The active pane is the one that the side panel describes. It changes when the user selects or presses a key in
// another pane, and never because focus passes through one.

import { Clock } from "#clock.js";
import { showDetails } from "#details.js";
import { byId, element, setText } from "#dom.js";
import { ARROWS, isForPage } from "#keys.js";
import { legend } from "#looks.js";
import { Pane } from "#pane.js";

const ZOOM_STEP = 1.6;
/** How many pixels Shift and an arrow pan. */
const PAN_STEP = 80;

/** @type {import("#data.js").Run[]} */
const runs = JSON.parse(byId("data").textContent ?? "[]");
const panes = runs.map((run) => new Pane(run, activate));
/** On a narrow screen, these choose the one pane that is shown. */
const tabs = runs.map((run) => element("button", "", run.strategy));
const hasWave = runs.every((run) => run.wave !== null);
let active = panes[0];
let showsWave = false;

const clock = new Clock(
  panes.flatMap((pane) => pane.search.times()),
  (time) => {
    for (const pane of panes) pane.seek(time);
    showDetails(active);
  },
);

/** @param {Pane} chosen */
function activate(chosen) {
  active = chosen;
  for (const [index, pane] of panes.entries()) {
    pane.root.classList.toggle("active", pane === chosen);
    tabs[index].setAttribute("aria-pressed", String(pane === chosen));
  }
  showDetails(chosen);
}

/** @param {boolean} wanted */
function showWave(wanted) {
  showsWave = wanted && hasWave;
  for (const pane of panes) pane.showWave(showsWave);
  setText(byId("view"), showsWave ? "Tree" : "Board");
  byId("legend").replaceChildren(...legend(runs, !showsWave));
  showDetails(active);
}

function fitAll() {
  for (const pane of panes) pane.fit();
}

/**
 * What can be done by a key, and by the button with this id. A button that `movesOn` leaves the user among the states,
 * so it gives focus to the canvas. The others keep focus when a key presses them, so that it can do so again.
 * @type {{ id?: string, keys: string[], act: () => void, movesOn?: boolean }[]}
 */
const COMMANDS = [
  { id: "play", keys: [" ", "p"], act: () => clock.playOrPause() },
  { id: "back", keys: ["[", ","], act: () => clock.jumpBy(-1) },
  { id: "forward", keys: ["]", "."], act: () => clock.jumpBy(1) },
  { keys: ["Home"], act: () => clock.jumpTo(0) },
  { keys: ["End"], act: () => clock.jumpTo(Infinity) },
  { id: "zoom-in", keys: ["+", "="], act: () => active.zoom(ZOOM_STEP) },
  { id: "zoom-out", keys: ["-"], act: () => active.zoom(1 / ZOOM_STEP) },
  { id: "fit", keys: ["0"], act: fitAll },
  { id: "view", keys: ["v"], act: () => showWave(!showsWave) },
  { id: "close-up", keys: ["c"], act: () => active.closeUp(), movesOn: true },
  { id: "best", keys: ["b"], act: () => active.select(active.search.planEnd()), movesOn: true },
  { id: "fold", keys: ["f", "Enter"], act: () => active.toggleFold(), movesOn: true },
];

/** @param {KeyboardEvent} event */
function press(event) {
  const arrow = ARROWS[event.key];
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const command = COMMANDS.find(({ keys }) => keys.includes(key));
  if (!isForPage(event) || (arrow === undefined && command === undefined)) return;
  event.preventDefault();

  const focused = panes.find((pane) => pane.canvas === event.target);
  if (focused !== undefined) activate(focused);
  if (arrow === undefined) command?.act();
  else if (event.shiftKey) active.pan({ x: -PAN_STEP * arrow.x, y: -PAN_STEP * arrow.y });
  else active.selectNeighbour(arrow);
}

function start() {
  for (const { id, act, movesOn } of COMMANDS) {
    if (id === undefined) continue;
    byId(id).addEventListener("click", (event) => {
      const isByPointer = event.detail > 0;
      if (movesOn || isByPointer) active.focus();
      act();
    });
  }
  for (const [index, tab] of tabs.entries()) {
    tab.addEventListener("click", () => {
      activate(panes[index]);
      active.focus();
    });
  }
  document.addEventListener("keydown", press);

  document.body.classList.toggle("several", panes.length > 1);
  byId("tabs").append(...tabs);
  byId("panes").append(...panes.map((pane) => pane.root));
  byId("view").hidden = !hasWave;
  clock.jumpTo(Infinity);
  showWave(true);
  activate(active);
}

if (panes.length > 0) start();
