// The shapes that the modules share. Only the type checker reads this file.

export type ProblemId = "monster-maze" | "bomb-maze" | "sokoban";

export type TileName =
  | "floor"
  | "wall"
  | "start"
  | "goal"
  | "reset"
  | "player"
  | "box"
  | "box_on_goal"
  | "player_on_goal";

/** A number is a monster's strength. */
export type Tile = TileName | number;
export type Tiles = Tile[][];
export type Brush = TileName | "monster";

export interface Position {
  row: number;
  col: number;
}

export interface Problem {
  id: ProblemId;
  rules: string;
  /** How the page writes each tile, in one of the server's built-in legends. */
  symbols: Partial<Record<TileName, string>>;
  brushes: [Brush, string][];
  examples: Example[];
}

export interface Example {
  name: string;
  rows: string[];
  timer?: number;
}

/** A maze being edited. Drafts are never changed, so undo keeps the old ones. */
export interface Draft {
  /** What is sent: the user's text untouched, or the rows written from painted tiles. */
  grid: string | string[];
  /** JSON, or empty for the built-in legend. */
  legend: string;
  /** Missing until the server has read the user's text. */
  tiles?: Tiles;
}

export interface Request {
  grid: string | string[];
  legend?: unknown;
  include?: string[];
  time_limit_ms?: number;
  timer?: number;
  objective?: string;
}

export interface Step extends Position {
  move: "up" | "down" | "left" | "right";
  cost: number;
  fight?: number;
  timer?: number;
  push?: boolean;
}

export interface Answer {
  status: "solved" | "unsolvable" | "gave_up";
  cost: number | null;
  optimal?: boolean;
  pushes?: number;
  move_count?: number;
  reason?: string;
  lower_bound?: number;
  best?: { cost: number; steps?: Step[] };
  steps?: Step[];
  tiles?: Tiles;
  note?: string;
}

/** The fields of a problem+json body that the page uses. */
export interface Fault {
  title: string;
  detail: string;
  code?: string;
  row?: number;
  col?: number;
}
