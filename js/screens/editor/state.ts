/** A draft as Python describes it (`handlers/describe_draft.py`), and the edits that go back. */
import type { Alphabet, Direction, Styled, Word } from "../../game/puzzle";

export const BLOCK = 1;
export const BAR_RIGHT = 2;
export const BAR_BOTTOM = 4;
export const CIRCLE = 8;

export type Layer = "solution" | "entries";
export type Side = "left" | "right" | "top" | "bottom";
export type Square = [row: number, col: number];
export type Run = [row: number, col: number, direction: Direction, length: number];
export type TextName = "title" | "author" | "copyright" | "lang" | "prologue" | "epilogue";
export type Switch =
  "show_numbers" | "show_clues" | "highlight_intersecting" | "highlight_wrong" | "navigate_over_separators";

export const SYMMETRIES = ["rotate180", "rotate90", "left-right", "top-bottom", "both", null] as const;

/** A line of a clue list. It is `styled` only where the markup holds more than text. */
export interface Line {
  runs: Run[];
  markup: string;
  styled?: Styled;
  refers?: boolean;
  breaks?: Word["breaks"];
  /** The one that is added to its text. */
  enumeration?: string;
  annotation?: string;
  /** Whether the annotation was written for another answer. */
  outdated?: boolean;
}

export interface Problem {
  code: string;
  word: string;
  square: Square | null;
  slots: Record<string, string | number>;
}

export interface DocumentSettings {
  reference_keyword: string;
  across_keywords: string[];
  down_keywords: string[];
  length_pattern: string | null;
  length_substitutions: string[];
  line_break: string;
  entry_characters: string;
  implicit_direction: boolean;
}

export interface State {
  id: string;
  /** Changes when the editor turns to another draft, which may take over the `id` of the last. */
  turn: number;
  name: string | null;
  heard: Record<string, number>;
  storeError: string;
  canUndo: boolean;
  canRedo: boolean;
  file: string;
  changed: boolean;
  canRevert: boolean;
  protected: boolean;
  rows: number;
  cols: number;
  /** Column 0 is drawn on the right. A `Side` is still named as if it were on the left. */
  rtl?: boolean;
  separator: "block" | "bar";
  symmetry: (typeof SYMMETRIES)[number];
  /** The symmetry as data: each sends (row, col) to the place `start + row * down + col * along`. */
  motions: [start: number, down: number, along: number][];
  flags: number[];
  shades: Record<number, string>;
  solution: string[];
  entries: string[];
  /** The places of the pinned words that run each way. */
  pins: Record<Direction, number[]>;
  alphabet: Alphabet;
  cap: number;
  lines: Line[];
  /** Whether clues get their enumerations by themselves. */
  enumerated: boolean;
  /** Those of the answers that are phrases, by id. */
  enumerations: Record<string, string>;
  aside: string[];
  texts: Record<TextName, string>;
  sections: Record<"prologue" | "epilogue", Styled>;
  settings: DocumentSettings;
  usualPattern: string;
  locked: boolean;
  location: string;
  problems: Problem[];
  problemCount: number;
}

/** What the page does without waiting. `setting/edits/typed.py` has the same list. */
export type Edit =
  /** With `respell`, the clue of each word that turns into another is set aside. */
  | { kind: "write"; layer: Layer; squares: Square[]; letters: string[]; respell?: boolean }
  | { kind: "block"; square: Square; on: boolean }
  | { kind: "circle"; square: Square; on: boolean }
  | { kind: "bar"; square: Square; side: Side; on: boolean }
  | { kind: "clue"; run: Run; nth: number; markup: string; picked?: boolean }
  | { kind: "annotation" | "enumeration"; run: Run; nth: number; text: string }
  | { kind: "text"; name: TextName; text: string }
  | { kind: "undo" }
  | { kind: "redo" };
