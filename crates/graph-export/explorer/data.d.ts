// The data that `src/html.rs` writes into the page. Times are counted in expansions.

/** Text, background and text colour. */
export type Tile = [string, string, string];

export type Fate = "expanded" | "dead-end" | "pruned" | "merged" | "waiting";

export interface State {
  parent: number | null;
  /** Its place among its parent's moves, and that move's words. */
  index: number;
  label: string;
  total: number;
  fate: Fate;
  verdict: string | null;
  plan: boolean;
  /** Whether the edge from its parent is on the best plan. */
  via: boolean;
  born: number;
  settled: number | null;
  order: number | null;
  hidden: number;
  cols: number;
  /** Whether `cells` holds pairs of a place and a tile, to be laid over the parent's board. */
  patch: boolean;
  cells: number[];
}

export interface Merge {
  from: number;
  to: number;
  label: string;
  plan: boolean;
  born: number;
}

export interface Run {
  strategy: string;
  headline: string;
  summary: string;
  total: string;
  moment: string;
  /** Pairs of a time and a better total. */
  improvements: [number, number][];
  palette: Tile[];
  legend: Tile[];
  nodes: State[];
  merges: Merge[];
}
