/** Reads the names of words as people type them: "3", "3 across", "12-Down, 5a". */
import type { Direction } from "../../game/puzzle";
import type { Common } from "../../ui/words";
import type { Numbering } from "./numbering";

const DIRECTIONS = ["across", "down"] as const;
const ARROWS = { across: "→", down: "↓" };

export interface NamedWord {
  typed: string;
  /** Undefined if the grid has no such word. */
  id: string | undefined;
}

/** The words that `text` names. A bare number is the only word that has it or, of two, that in `home`. */
export function namedWords(t: Common, text: string, { fields }: Numbering, home: Direction): NamedWord[] {
  const isCalled = (direction: Direction, said: string) =>
    [direction, ARROWS[direction], t(direction)].some((name) => name.toLowerCase().startsWith(said));
  const homeFirst = home === "across" ? DIRECTIONS : [...DIRECTIONS].reverse();
  return (text.match(/\d*[^\d,;/&+]*/g) ?? [])
    .map((typed) => typed.trim())
    .filter(Boolean)
    .map((typed) => {
      const number = Number.parseInt(typed, 10);
      const said = typed.replace(/^\d*[\s.-]*|\.$/g, "").toLowerCase();
      const meant = homeFirst.filter((direction) => isCalled(direction, said));
      const field = meant.flatMap((direction) => fields[direction]).find((each) => each.number === number);
      return { typed, id: field?.id };
    });
}
