/** What `xwidget/handlers/fill.py` answers. */
import type { DraftModel } from "../draft-model";
import type { Square } from "../state";

/** Letters for squares, as a `write` edit takes them. */
export interface Letters {
  squares: Square[];
  letters: string[];
}

export interface Candidate extends Letters {
  word: string;
  score: number;
}

export interface Alternative extends Candidate {
  /** The other words that it alters: what each one's id becomes. */
  changes: Record<string, string>;
}

export interface WrittenWord {
  id: string;
  word: string;
}

export interface PastClue {
  clue: string;
  markup: string;
  origin: "own" | "solved" | "archive";
  where: string;
  times: number;
}

export interface Suggestions {
  list: string;
  size: number;
  /** The setter's own scores, with null for a banned word. */
  changes: Record<string, number | null>;
  /** The squares that have few letters left, or none. */
  tight: [Square, string][];
  open?: { pattern: string; total: number; candidates: Candidate[] };
  written?: { word: string; score: number | null; clues: PastClue[]; alternatives: Alternative[] };
}

export interface Step extends Letters {
  status: "filled" | "impossible" | "out of time";
  /** Whether more time would find nothing better. */
  finished: boolean;
  where: string[];
  seconds: number;
  progress: number;
  changes: Alternative["changes"];
  meanScores: [before: number, after: number] | null;
}

export interface Report {
  words: number;
  mean_length: number;
  blocks: number;
  unchecked: number;
  empty: number;
  lengths: Record<string, number>;
  letters: Record<string, number>;
  mean_score: number | null;
  lowest: [id: string, word: string, score: number][];
  unlisted: string[];
  near_repeats: [string, string][];
}

/** Differs whenever an edit may have changed what can be filled. */
export const fillKey = ({ state, flags, solution, texts }: DraftModel): string =>
  JSON.stringify([state.id, state.cols, state.locked, state.pins, texts.lang, flags, solution]);
