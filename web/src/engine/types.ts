// The shapes of what the Python engine sends. Their source is src/solitaire/engine/page.

export type Rules = Record<string, string | number | null>;
/** A piece by its id, or a pile or a button by its name. */
export type Pick = number | string;

export interface Piece {
  id: number;
  card?: string;
  /** Why it is pointed out, such as that it has just come to the hand. */
  note?: string;
  /** How far across and down from its pile it lies, in halves of its own size. */
  nudge?: [number, number];
  /** Its part in the hand, to be spoken, such as the meld that it is in. */
  role?: string;
}

export interface Pile {
  name: string;
  label: string;
  pieces: Piece[];
  /** How many pieces, from the top, may be picked up. */
  free: number;
  mark: string;
  note?: string;
  /** A hand of cards, of which any one is picked up alone. */
  loose?: boolean;
  /** How many pieces make each of the sets that it begins with, such as melds. */
  groups?: number[];
}

export interface Button {
  name: string;
  label: string;
  /** It shows only once the pieces that are held make a move with it. */
  shy: boolean;
}

export interface Sign {
  name: string;
  title: string;
  text: string;
  lit: boolean;
}

export interface Sheet {
  names: string[];
  rows: number[][];
  totals: number[];
  goal: string;
  /** How the hand on the table ended, if it has. */
  outcome: string | null;
}

export interface View {
  game: string;
  rules: Rules;
  status?: "playing" | "stuck" | "won" | "lost";
  piles: Pile[];
  counters: Record<string, number | null>;
  /** The legal moves, each with what is touched to make it. */
  moves?: { move: string; picks: Pick[] }[];
  /** The picks of each move that a tap on its first piece is enough for. */
  plainMoves?: Pick[][];
  /** The stock's next move costs something, so a double tap mustn't make it. */
  stockCosts?: boolean;
  buttons?: Button[];
  signs?: Sign[];
  /** What the player is to do now. */
  prompt?: string;
  /** How many pieces of a loose pile may be held at once. */
  choose?: number;
  /** It changes when the cards are dealt again within a game. */
  round?: number;
  sheet?: Sheet;
  /** A sentence about how the game ended. */
  ending?: string;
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
  /** What the score is called, in a game that is played for it rather than for a win. */
  playedFor: string | null;
  /** The move that makes a stuck game winnable again, in a game that has one. */
  rescue: string | null;
  /** What one of its pieces is called. */
  piece: string;
  /** Safe moves are made for a player who hasn't said. */
  tidies: boolean;
  hasSolver: boolean;
  hasOpponents: boolean;
  dealsDiffer: boolean;
  deal: number | null;
  moves: number;
  /** The moves less the opponents'. */
  ownMoves: number;
  /** It is an opponent's turn. */
  waiting: boolean;
  /** The positions after this many moves, up to `moves`, are shown one by one. */
  firstFrame: number;
  /** Which of those moves are shown in two steps. */
  midways: number[];
  ms: number;
  clockRuns: boolean;
  /** How many of its moves came with a link. */
  given: number;
  begun: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canRestart: boolean;
  previous: string | null;
  undoGoesBack: boolean;
  nearEnd: boolean;
  result: Result | null;
  /** It was won, undone and won again. The first win is the result. */
  wonAgain: boolean;
  writes: Write[];
  /** "Winnable", a grade or "Daily", or empty if the deal was not proved. */
  dealt: string;
  day: string | null;
  nextRules: Rules;
  /** `tags` number the piles that its reason speaks of. */
  hint?: { picks: Pick[]; say: string; reason: string; tags: Record<string, string> };
  /** The move was one of a run that a hint advised, so the next hint follows unasked. */
  hintGoesOn?: boolean;
}

export type Verdict = "winnable" | "unwinnable" | "unknown";

export interface Advice {
  basis: Verdict | "fair" | null;
  peeked: boolean;
}

/** Positions count moves. Up to `winnable` they can be won, and from `lost` on they can't. */
export interface Known {
  winnable: number;
  lost: number;
  /** Where a rescue ended that loss. */
  rescued?: number;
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
  playedFor: string | null;
  hasOpponents: boolean;
  played: number;
  won: number;
  /** Wins that needed the game's rescue, which `won` leaves out. */
  rescued: number;
  rescue: string | null;
  /** Games that were played from the deal, not from a link's moves, and the wins among them. */
  own: number;
  ownWon: number;
  unaided: number;
  streak: number;
  longestStreak: number;
  time: number | null;
  moves: number | null;
  score: number | null;
  totalScore: number;
  last: { id: string; beaten: ("time" | "moves" | "score" | "streak")[] };
  trend: string;
  chart: { games: number; won: number; score: number }[];
}

export interface Report {
  unreadable: number;
  daysWon: Record<string, string[]>;
  tables: Standing[];
}

export interface RecentGame {
  id: string;
  hasSolver: boolean;
  title: string;
  variant: string;
  deal: number | null;
  moves: number;
  ms: number;
  undos: number;
  hints: number;
  given: number;
  /** It was played to its end, and lost. */
  lost?: boolean;
  result: Result | null;
}

export interface Variants {
  presets: { title: string; line: string; rules: Rules }[];
  options: { name: string; label: string; choices: [Rules[string], string][] }[];
}
