/** Typed text as letters, by the tables that Python sends. */
import type { Alphabet } from "./puzzle";

let segmenter: Intl.Segmenter | undefined;

/** Capitals, a string for each square. Spaces and control characters are dropped, and ß stays one letter. */
export function lettersOf(text: string, { capitals }: Alphabet): string[] {
  const capital = (letter: string) => {
    const upper = capitals[letter] ?? letter.toUpperCase();
    return upper.length === letter.length ? upper : letter;
  };
  const clean = text.normalize("NFC").replace(/[\s\p{Cc}\p{Cs}]/gu, "");
  if (clean.length < 2) return clean ? [capital(clean)] : [];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(clean), ({ segment }) => Array.from(segment, capital).join(""));
}

export function fold(text: string, { folds }: Alphabet): string {
  let folded = "";
  for (const letter of text) folded += folds[letter] ?? letter;
  return folded;
}
