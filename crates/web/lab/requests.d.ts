// What `src/page.rs` writes into the page, and each request of `src/requests/` with what it gives.

import type { Cell, Run } from "#explorer/data.js";

export interface PageData {
  menu: Menu;
  start: Text;
  most_bytes: number;
  /** The engine, in a page that has no server. */
  worker: PackedEngine | null;
}

/** What there is to choose from, as `sharklab list --format json` has it. */
export interface Menu {
  games: Game[];
  strategies: Strategy[];
  samples: { name: string; game: string; board: string }[];
}

export interface Game {
  name: string;
  summary: string;
  switches: Switch[];
  measures: Measure[];
  step_measures: Measure[];
}

export type Setting = boolean | number | string | number[];

export interface Switch {
  name: string;
  default: Setting;
  takes: string;
  choices: string[] | null;
  help: string;
}

export interface Measure {
  name: string;
  help: string;
}

export interface Strategy {
  name: string;
  summary: string;
  parameters: { name: string; default: string | null; takes: string; help: string }[];
}

/** A board or a scenario, with its game if the text does not tell. */
export interface Text {
  text: string;
  game: string | null;
}

export interface Input extends Text {
  pick: number;
  set: string[];
  steps: boolean | null;
}

export interface Tile {
  text: string;
  role: string;
}

export interface Picture {
  origin: Cell;
  rows: Tile[][];
}

/** A board between its words. */
export interface Exhibit {
  caption: string;
  picture: Picture;
  text: string;
}

export interface Brush {
  name: string;
  tile: Tile;
  cells: number;
}

export interface Opened {
  title: string | null;
  description: string;
  /** How many boards the text has. */
  boards: number;
  settings: Record<string, Setting>;
  has_steps: boolean;
  steps: boolean;
  /** The strategies that race unless the user chooses others. */
  rivals: string[];
  /** The names of all that can search it. */
  suited: string[];
  brushes: Brush[];
  sketch: Picture | null;
}

/** One search, as `sharklab solve --format json` has it. */
export interface Outcome {
  strategy: string;
  answer: number | null;
  proved: boolean;
  stop: string;
  expanded: number;
  generated: number;
  merged: number;
  pruned: number;
  seconds: number;
}

export interface Row extends Outcome {
  /** As in "proved" or "gap 3, time". */
  standing: string;
}

export interface Expansion {
  state: string;
  /** The limit of its pass, as in "depth 3". */
  limit: string | null;
  /** Its g, h and f. */
  figures: (string | null)[];
  frontier: string;
  explored: string;
}

export interface Race {
  input: Input;
  strategies: string[];
  meal: number | null;
}

export interface Raced {
  rows: Row[];
  runs: Run[];
  tables: Expansion[][];
  parting: { expansion: number; rival: number } | null;
}

export interface Line {
  record: Outcome;
  plan: number[];
  moves: string[];
}

export interface Stage {
  total: number;
  frames: Exhibit[];
  has_details: boolean;
  moves: string[];
}

export interface Side {
  answer: number | null;
  proved: boolean;
}

export interface Flipped {
  difference: { verdict: "same" | "changed" | "undecided"; before: Side; after: Side };
  first: { lead: string; boards: Exhibit[] } | null;
}

export interface Audited {
  heading: string;
  verdicts: string[];
  counterexample: {
    heading: string;
    lead: string;
    boards: Exhibit[];
    lesson: string;
    plan: number[];
    meal: number | null;
  } | null;
  /** The board that it is on, if that is a random one. */
  board: Text | null;
}

/** For each request, what is sent and what comes back. */
export interface Requests {
  recognise: [{ input: Text }, string | null];
  open: [{ input: Input }, Opened];
  decode: [{ name: string; bytes: number[] }, Text];
  generate: [{ game: string; size: number[] | null; pieces: number | null; seed: number }, Text];
  paint: [{ input: Input; brush: number; cells: number[][] }, Text];
  race: [Race, Raced];
  counts: [{ input: Input; newcomer: string; strategies: string[] }, Row[]];
  line: [{ input: Input; opening: number[] }, Line];
  stage: [{ input: Input; plan: number[]; chosen: number | null; detailed: boolean }, Stage];
  flip: [{ input: Input; flips: string[] }, Flipped];
  hunt: [{ input: Input; flips: string[] }, Text];
  audit: [{ input: Input; formula: string; random: boolean }, Audited];
  export: [
    { race: Race; plan: number[]; flips: string[]; formula: string; random: boolean },
    { scenario: string; commands: [string, string][] },
  ];
  dot: [Race, string];
}

export interface Answer<Value> {
  value: Value;
  notes: string[];
}

export interface Failure {
  message: string;
  help?: string | null;
  /** The lines around its cause, which is a range of their bytes in UTF-8. */
  excerpt?: { name: string; first_line: number; text: string; cause: { start: number; end: number } } | null;
}

export interface Progress {
  label: string;
  generated: number | null;
  best: number | null;
}

/** One request on its way. The reply is the last line of JSON that it gets. */
export interface Call {
  reply: Promise<string>;
  /** Has it end with what it has. */
  stop(): void;
  /** Ends it, since no one waits for the reply any more. */
  abandon(): void;
}

/** Sends a request as JSON to the engine, wherever that runs. */
export type Send = (request: string, onProgress: (line: string) => void) => Call;

export interface PackedEngine {
  pool: string;
  script: string;
  module: string;
}
