/** A student's work as a file and as a code, made in the page. `xwidget/teaching/files/submission.py` reads both. */
import type { ExercisePuzzle } from "./state";

export interface Work {
  name: string;
  letters: string[];
  submitted: Date;
}

export function submissionFile(
  puzzle: ExercisePuzzle,
  { name, letters, submitted }: Work,
): { file: string; text: string } {
  const { rows, cols, cells, title, handIn } = puzzle;
  const entries = letters.map((letter, place) => (cells[place].kind ? "#" : letter));
  const submission = {
    kind: "xwidget submission",
    version: 1,
    exercise: handIn?.exercise,
    layout: handIn?.layout,
    name,
    submitted: submitted.toISOString(),
    letters: Array.from({ length: rows }, (_, row) => entries.slice(row * cols, (row + 1) * cols)),
  };
  const stem = `${title.slice(0, 40)} ${name.slice(0, 60)}`.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-");
  return { file: `${stem ?? "crossword"}.json`, text: `${JSON.stringify(submission)}\n` };
}

export async function submissionCode(
  puzzle: ExercisePuzzle,
  { name, letters, submitted }: Work,
): Promise<string> {
  const typed = letters.flatMap((letter, place) => {
    if (puzzle.cells[place].kind) return [];
    return /^[\p{L}\p{N}]/u.test(letter) ? letter : ".";
  });
  // A square that holds more than a letter and its marks, such as a conjunct, needs something to part the squares.
  const between = typed.every((letter) => /^.\p{M}*$/u.test(letter)) ? "" : "\t";
  const lines = [puzzle.handIn?.layout, name, Math.floor(submitted.getTime() / 1000), typed.join(between)];
  const packed = new Blob([lines.join("\n")]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return `XW1:${btoa(String.fromCharCode(...bytes)).replaceAll("=", "")}`;
}
