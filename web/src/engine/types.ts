// The shapes of what the Python engine sends. Their source is src/solitaire/engine/page.

export type Rules = Record<string, string | number | null>;
/** A piece by its id, or a pile by its name. */
export type Pick = number | string;

export interface Piece {
  id: number;
  card?: string;
}

export interface Pile {
  name: string;
  label: string;
  pieces: Piece[];
  /** How many pieces, from the top, may be picked up. */
  free: number;
  mark: string;
  note?: string;
}

export interface View {
  game: string;
  rules: Rules;
  status?: "playing" | "stuck" | "won" | "lost";
  piles: Pile[];
  counters: Record<string, number | null>;
  /** The legal moves, each with what is touched to make it. */
  moves?: { move: string; picks: Pick[] }[];
}

export interface Result {
  id: string;
  at: number;
  won: boolean;
  ms: number;
  moves: number;
  score: number | null;
  undos: number;
  hints: number;
  given: number;
}

export interface Write {
  id: string;
  game: string;
  save: string;
  result: Result | null;
}

export interface Scene {
  id: string;
  view: View;
  said: string;
  title: string;
  variant: string;
  rulesKey: string;
  forStakes: boolean;
  deal: number | null;
  moves: number;
  /** The positions after this many moves, up to `moves`, are shown one by one. */
  firstFrame: number;
  /** Which of those moves are shown in two steps. */
  midways: number[];
  ms: number;
  clockRuns: boolean;
  begun: boolean;
  canRedo: boolean;
  previous: string | null;
  undoGoesBack: boolean;
  nearEnd: boolean;
  result: Result | null;
  writes: Write[];
  /** "Winnable", a grade or "Daily", or empty if the deal was not proved. */
  dealt: string;
  day: string | null;
  nextRules: Rules;
  hint?: { picks: Pick[]; say: string; reason: string };
  /** The move was one of a run that a hint advised, so the next hint follows unasked. */
  hintGoesOn?: boolean;
}

export type Verdict = "winnable" | "unwinnable" | "unknown";

export interface Advice {
  basis: Verdict | "fair";
  peeked: boolean;
}

/** Positions count moves. Up to `winnable` they can be won, and from `lost` on they can't. */
export interface Known {
  winnable: number;
  lost: number;
  done: boolean;
  progress: number;
}

export interface Findings {
  losingMove: number | null;
  better: string[];
  cause: string | null;
  habit: string | null;
  summary: string[];
}

export interface HabitReport {
  habits: { title: string; tip: string; earlier: number; later: number }[];
  games: [number, number];
  mistakes: number;
  unlucky: number;
}

export interface Month {
  firstWeekday: number;
  days: { day: string; won: boolean; open: boolean }[];
  earliest: boolean;
  streak: number;
  longestStreak: number;
  won: number;
}

export interface Standing {
  game: string;
  rulesKey: string;
  title: string;
  variant: string;
  forStakes: boolean;
  played: number;
  won: number;
  unaided: number;
  streak: number;
  longestStreak: number;
  time: number | null;
  moves: number | null;
  score: number | null;
  totalScore: number;
  last: { id: string; beaten: ("time" | "moves" | "score" | "streak")[] };
  trend: string;
  chart: { games: number; won: number }[];
}

export interface Report {
  unreadable: number;
  daysWon: Record<string, string[]>;
  tables: Standing[];
}

export interface RecentGame {
  id: string;
  title: string;
  variant: string;
  deal: number | null;
  moves: number;
  ms: number;
  undos: number;
  hints: number;
  given: number;
  result: Result | null;
}

export interface Variants {
  presets: { title: string; line: string; rules: Rules }[];
  options: { name: string; label: string; choices: [Rules[string], string][] }[];
}
