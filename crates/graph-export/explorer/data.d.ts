// The data that `src/html/data.rs` writes into the page. Times are counted in expansions.

export interface Cell {
  row: number;
  col: number;
}

/** A tile, or an entry of the boards' legend. */
export interface Swatch {
  text: string;
  role: string;
  /** The colours of the background and of the text. */
  paper: string;
  ink: string;
}

export type Fate = "expanded" | "dead-end" | "stuck" | "pruned" | "merged" | "waiting";

/** How a state stands from one time until its next stage. */
export interface Stage {
  since: number;
  fate: Fate;
  total: number;
  /** Its g, h and f in words, if the strategy used them. */
  figures?: string;
  /** What ended it, and why. */
  verdict?: string;
}

export interface State {
  /** The state above it in the tree. Other ways to it are merges. */
  parent: number | null;
  /** Its place among its parent's moves, and that move's words. */
  index: number;
  label: string;
  /** The total so far. On the best plan, it is that plan's. */
  total: number;
  /** Whether the best plan passes through it. */
  plan: boolean;
  /** Whether the move from its parent is on the best plan. */
  via: boolean;
  /** When the move from its parent was first made. */
  born: number;
  /** When it was first expanded. */
  order: number | null;
  /** Its stages in order of time. Before the first, it does not exist. */
  history: Stage[];
  /** How many states that were generated below it are not drawn. */
  hidden: number;
  /** The cell that it stands on, in a game that is a walk over one board. */
  cell?: Cell;
  /** Its place, in a game that is a walk over a network. */
  name?: string;
  cols: number;
  /** Whether `cells` holds pairs of a place and a tile, to be laid over the parent's board. */
  patch: boolean;
  /** Its board in reading order, as places in the palette. It is empty if the board was left out. */
  cells: number[];
}

/** A move into a state that is known by another way. */
export interface Merge {
  from: number;
  to: number;
  label: string;
  /** The total with which it arrives. */
  total: number;
  plan: boolean;
  born: number;
}

/** The state that a cell shows from some time on. */
export interface Occupant {
  since: number;
  node: number;
}

/** The search on the board itself. */
export interface Wave {
  summary: string;
  /** The cell at the top left. */
  origin: Cell;
  cols: number;
  cells: number[];
  /** The states that cells show. Those of one cell are in order of time. */
  occupants: Occupant[];
  /** The highest total of an expanded state. */
  reach: number;
  /** The tints of expanded cells, from a total of 0 to that one. */
  ripples: string[];
}

export interface Run {
  strategy: string;
  headline: string;
  summary: string;
  /** What a total is called, as in "score". */
  total: string;
  /** The moment that boards show, as in "just after a meal". */
  moment: string;
  /** What g, h and f are, if any state has them. */
  keyToFigures: string | null;
  /** What the end of a plan is called. */
  ending: string;
  pruned: string | null;
  /** Each better plan. The last is the best. */
  improvements: { time: number; total: number }[];
  palette: Swatch[];
  legend: Swatch[];
  nodes: State[];
  merges: Merge[];
  wave: Wave | null;
}
