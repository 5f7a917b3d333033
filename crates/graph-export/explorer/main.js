// The page: one clock for all panes, the buttons and the keys.

import { byId } from "./details.js";
import { Pane } from "./pane.js";

/** @type {import("./data.js").Run[]} */
const runs = JSON.parse(byId("data").textContent ?? "[]");
const slider = /** @type {HTMLInputElement} */ (byId("time"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));

const panes = runs.map((run) => new Pane(run, activate));
let active = panes[0];

/** Every time at which something drawn changes. Expansions of hidden states are passed over. */
const times = [
  ...new Set(runs.flatMap((run) => [0, ...run.nodes.flatMap((node) => [node.born, node.settled ?? 0]), ...run.improvements.map(([at]) => at)])),
].sort((a, b) => a - b);

/** The place in `times`, which has a fraction while playing. */
let place = times.length - 1;
/** @type {number | null} */
let playing = null;

/** @param {Pane} pane */
function activate(pane) {
  active = pane;
  panes.forEach((other) => other.root.classList.toggle("active", other === pane && panes.length > 1));
}

/** @param {number} to */
function seek(to) {
  place = Math.max(0, Math.min(times.length - 1, to));
  const time = times[Math.floor(place)];
  slider.value = String(Math.floor(place));
  byId("clock").textContent = `after ${time.toLocaleString("en")} ${time === 1 ? "expansion" : "expansions"}`;
  panes.forEach((pane) => pane.time === time || pane.show(time));
}

function pause() {
  if (playing !== null) cancelAnimationFrame(playing);
  playing = null;
  byId("play").textContent = "Play";
}

function playOrPause() {
  if (playing !== null) return pause();
  if (place >= times.length - 1) seek(0);
  byId("play").textContent = "Pause";
  let before = performance.now();
  const frame = () => {
    // At normal speed a search takes 15 seconds, or less if it has few steps.
    const now = performance.now();
    seek(place + ((now - before) / 1000) * Math.max(2, times.length / 15) * Number(speed.value));
    before = now;
    if (place >= times.length - 1) pause();
    else playing = requestAnimationFrame(frame);
  };
  playing = requestAnimationFrame(frame);
}

/** @param {number} to */
function jump(to) {
  pause();
  seek(to);
}

/** By button: its keys and what it does. @type {Record<string, [string[], () => void]>} */
const COMMANDS = {
  play: [[" ", "p"], playOrPause],
  back: [["[", ","], () => jump(Math.floor(place) - 1)],
  forward: [["]", "."], () => jump(Math.floor(place) + 1)],
  "zoom-in": [["+", "="], () => active.zoom(1.6)],
  "zoom-out": [["-"], () => active.zoom(1 / 1.6)],
  fit: [["0"], () => panes.forEach((pane) => pane.fit())],
  "close-up": [["c"], () => active.closeUp()],
  best: [["b"], () => active.selectBest()],
  fold: [["f", "Enter"], () => active.fold()],
};

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {KeyboardEvent} event */
function press(event) {
  const onControl = event.target instanceof HTMLElement && event.target.matches("button, input, select, summary");
  const controlKey = [" ", "Enter", "Home", "End"].includes(event.key) || event.key in ARROWS;
  if (event.ctrlKey || event.metaKey || event.altKey || (onControl && controlKey)) return;
  const [arrow, command] = [ARROWS[event.key], Object.values(COMMANDS).find(([keys]) => keys.includes(event.key))];
  if (arrow && event.shiftKey) active.pan(-80 * arrow[0], -80 * arrow[1]);
  else if (arrow) active.step(...arrow);
  else if (command) command[1]();
  else if (event.key === "Home" || event.key === "End") jump(event.key === "Home" ? 0 : times.length);
  else return;
  event.preventDefault();
}

Object.entries(COMMANDS).forEach(([id, [, act]]) => byId(id).addEventListener("click", act));
document.addEventListener("keydown", press);
slider.max = String(times.length - 1);
slider.addEventListener("input", () => jump(Number(slider.value)));
byId("panes").append(...panes.map((pane) => pane.root));
seek(place);
active?.select(0);
