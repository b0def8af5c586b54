/** A puzzle as Python describes it (`handlers/describe.py`). Squares are places: indexes in reading order. */

export type Direction = "across" | "down";

/** Runs of text, each with the letters of its styles. */
export type Styled = [text: string, styles: string][];

export interface Cell {
  kind?: "block" | "void";
  number?: string;
  given?: string;
  circled?: boolean;
  shade?: string;
  barRight?: boolean;
  barBottom?: boolean;
}

export interface Word {
  id: string;
  label: string;
  direction: Direction;
  squares: number[];
  clue: Styled;
  enumeration?: string;
  /** Where the words of its answer part: after so many squares, and whether at a hyphen. */
  breaks?: [after: number, isHyphen: boolean][];
  /** The word that this is a later field of. */
  partOf?: string;
  /** The words that the clue names. */
  refs?: string[];
  /** The addresses of the clue's pictures. */
  pictures?: string[];
}

export interface Shape {
  /** For an exercise: whether any of its answers has a digit. */
  digits?: boolean;
  rows: number;
  cols: number;
  cells: Cell[];
  /** Across runs right to left, so column 0 is drawn on the right. */
  rtl?: boolean;
}

export interface CornerMark {
  place: number;
  corner: "TL" | "TR" | "BL" | "BR";
  text: string;
}

/** A language's letters, as `xwidget/language/letters.py` has them. */
export interface Alphabet {
  capitals: Record<string, string>;
  /** Letters that every grid writes in another way: Œ as OE, and か as カ. */
  spellings: Record<string, string>;
  /** What a letter is compared as, which may be several letters or none. */
  folds: Record<string, string>;
  /** The rows of a phone's keys. With none, the device's own keyboard opens. */
  keys: string[];
  /** Rows that open on request, with the digits. */
  moreKeys: string[];
}

export interface Photo {
  src: string;
  row: number;
  col: number;
  rows: number;
  cols: number;
}

export interface Puzzle extends Shape, Alphabet {
  serial: number;
  words: Word[];
  title: string;
  author: string;
  copyright: string;
  lang: string;
  source: string;
  /** The source's name as people write it. */
  credit?: string;
  url: string;
  date: string | null;
  headings: [string, string];
  notes: Styled;
  prologue: Styled;
  epilogue: Styled;
  explanation: Styled;
  /** By the words' ids. Like the explanation, they are for a solver who has finished. */
  annotations?: Record<string, string>;
  photo: Photo | null;
  /** Unlike the photo, these lie behind letters and numbers. */
  pictures?: Photo[];
  marks?: CornerMark[];
  /** The marked squares that spell it, in order. */
  solutionWord?: CornerMark[];
  answers: string[] | null;
  /** The folded entries that an answer takes, where those are more than the answer itself. */
  accepted: Record<string, string[]>;
  /** For an exercise: whether any of its squares holds Œ or the like. */
  ligatures?: boolean;
  /** The longest entry that a square may hold. */
  cap: number;
  locked: boolean;
  /** The address of a solution that is kept in another document. */
  location?: string;
}

export const plain = (text: Styled): string => text.map(([words]) => words).join("");

const MIRRORED: Record<string, string> = {
  ArrowLeft: "ArrowRight",
  ArrowRight: "ArrowLeft",
  left: "right",
  right: "left",
};

/** The rules take column 0 for the left. This turns an arrow key or a side on the screen into theirs, and back. */
export const mirrored = <Name extends string>(name: Name, rtl = false): Name =>
  ((rtl && MIRRORED[name]) || name) as Name;
