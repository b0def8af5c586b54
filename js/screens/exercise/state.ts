/** What `xwidget/handlers/exercise.py` tells the page. None of it is an answer, but for a `solution` asked for. */
import type { Puzzle } from "../../game/puzzle";

export interface ExercisePuzzle extends Puzzle {
  look: string | null;
  /** Only for a handout: what its submission must carry, and whom it was made for, if anyone. */
  handIn: { exercise: string; layout: string; student: string } | null;
  /** Whether the author lets the solution be shown after a check. */
  reveals: boolean;
}

export interface Verdict {
  /** The grid as it was checked. */
  letters: string[];
  /** Absent for a handout, which cannot be marked here. */
  points: number | null;
  most: number | null;
  /** Each word's verdict, unless the grid is scored as a whole. */
  words: Record<string, boolean>;
  /** Only where each letter is scored. */
  wrong: number[];
  empty: number[];
  solution: Record<string, string> | null;
}

/** All that a page with no answers can tell of a grid: which squares are empty. */
export function unmarked({ cells }: Puzzle, letters: string[]): Verdict {
  const empty = letters.flatMap((letter, place) => (letter || cells[place].kind ? [] : [place]));
  return { letters: [...letters], points: null, most: null, words: {}, wrong: [], empty, solution: null };
}
