/** Typed text as letters, by the tables that Python sends. `fixtures/letters.json` holds the two sides equal. */
import type { Alphabet } from "./puzzle";

// `xwidget/language/squares.py` gives the reasons for these three.
const OPEN_CONJUNCT =
  /[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2\u1a60\u1b44\u1bab\ua9c0\uaaf6]\p{M}*$/u;
const SHAPING = /((?!\ufe0f)[\p{L}\p{M}])(?:\u200c|\u200d)+/gu;
const PRESENTATION_FORMS = /[\ufb00-\ufdff\ufe70-\ufefc\uff01-\uffef]+/g;

let segmenter: Intl.Segmenter | undefined;

/** A string for each square: a letter with its marks, or a conjunct such as क्ष. */
export function split(text: string): string[] {
  if (text.length < 2) return text ? [text] : [];
  segmenter ??= new Intl.Segmenter();
  const letters: string[] = [];
  for (const { segment } of segmenter.segment(text.replace(SHAPING, "$1"))) {
    const joins = OPEN_CONJUNCT.test(letters.at(-1) ?? "") && /^\p{Lo}/u.test(segment);
    letters.push(joins ? letters.pop() + segment : segment);
  }
  return letters;
}

/** Capitals, a string for each square. Spaces and control characters are dropped, and ß stays one letter. */
export function lettersOf(text: string, { capitals }: Alphabet): string[] {
  const capital = (letter: string) => {
    const upper = capitals[letter] ?? letter.toUpperCase();
    return upper.length === letter.length ? upper : letter;
  };
  const usual = text.replace(PRESENTATION_FORMS, (forms) => forms.normalize("NFKC"));
  const clean = usual.normalize("NFC").replace(/[\s\p{Cc}\p{Cs}]/gu, "");
  return split(Array.from(clean, capital).join(""));
}

/** The one letter that `more` makes of the letter typed before it, as a vowel sign does. Undefined if they are two. */
export function joined(before: string, more: string, alphabet: Alphabet): string | undefined {
  const letters = before ? lettersOf(before + more, alphabet) : [];
  return letters.length === 1 ? letters[0] : undefined;
}

/** Whether this is only a part of a letter, such as a vowel sign, and so no square holds it alone. */
export const isMark = (letter: string): boolean => letter > "z" && split(`A${letter}`).length === 1;

/** The letters with the first two that spell a ligature in one square: Œ for O and E. Undefined if none do. */
export function closedUp(letters: string[], { spellings }: Alphabet): string[] | undefined {
  for (let at = 1; at < letters.length; at++) {
    const ligature = Object.keys(spellings).find((one) => spellings[one] === letters[at - 1] + letters[at]);
    if (ligature && letters[at - 1] && letters[at]) return letters.toSpliced(at - 1, 2, ligature);
  }
  return undefined;
}

export function fold(text: string, { folds }: Alphabet): string {
  let folded = "";
  for (const letter of text) folded += folds[letter] ?? letter;
  return folded;
}
