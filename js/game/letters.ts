/** Typed text as letters, by the tables that Python sends. `fixtures/letters.json` holds the two sides equal. */
import type { Alphabet } from "./puzzle";

let segmenter: Intl.Segmenter | undefined;

/** A string for each square: a letter with its marks, or a conjunct such as क्ष. */
export function split(text: string): string[] {
  if (text.length < 2) return text ? [text] : [];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Capitals, a string for each square. Spaces and control characters are dropped, and ß stays one letter. */
export function lettersOf(text: string, { capitals }: Alphabet): string[] {
  const capital = (letter: string) => {
    const upper = capitals[letter] ?? letter.toUpperCase();
    return upper.length === letter.length ? upper : letter;
  };
  const clean = text.normalize("NFC").replace(/[\s\p{Cc}\p{Cs}]/gu, "");
  return split(Array.from(clean, capital).join(""));
}

/** The one letter that `more` makes of the letter typed before it, as a vowel sign does. Undefined if they are two. */
export function joined(before: string, more: string, alphabet: Alphabet): string | undefined {
  const letters = before ? lettersOf(before + more, alphabet) : [];
  return letters.length === 1 ? letters[0] : undefined;
}

/** Whether this is only a part of a letter, such as a vowel sign, and so no square holds it alone. */
export const isMark = (letter: string): boolean => letter > "z" && split(`A${letter}`).length === 1;

export function fold(text: string, { folds }: Alphabet): string {
  let folded = "";
  for (const letter of text) folded += folds[letter] ?? letter;
  return folded;
}
