/** The breaks in an answer of several words, as its enumeration has them: "4,4" or "1-3". */
import type { Word } from "./puzzle";

export interface Break {
  /** How many of the word's squares come before it. */
  after: number;
  isHyphen: boolean;
}

export function breaksOf(word: Word | undefined): Break[] {
  let after = 0;
  return Array.from(word?.enumeration?.matchAll(/(\d+)\s*([, -])\s*(?=\d)/g) ?? [], ([, length, mark]) => {
    after += Number(length);
    return { after, isHyphen: mark === "-" };
  }).filter(({ after }) => after > 0 && after < (word?.squares.length ?? 0));
}
