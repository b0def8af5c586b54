/** Trying a clue's letters in a word, round those that the grid already has. */

export interface Tile {
  letter: string;
  /** A "stray" is in the grid and not among the letters. "spare" letters have no square. */
  kind: "fixed" | "stray" | "loose" | "spare";
}

/** A tile for each square of a word that holds `written`, and one for each letter too many. */
export function arranged(written: string[], letters: string[]): Tile[] {
  const left = [...letters];
  const taken = written.map((letter) => left.includes(letter) && left.splice(left.indexOf(letter), 1));
  const tiles = written.map(
    (letter, at): Tile =>
      letter
        ? { letter, kind: taken[at] ? "fixed" : "stray" }
        : { letter: left.shift() ?? "", kind: "loose" },
  );
  return [...tiles, ...left.map((letter): Tile => ({ letter, kind: "spare" }))];
}

/** The letters in an order that shows otherwise in the word, if a few tries find one. */
export function shuffled(written: string[], letters: string[], random = Math.random): string[] {
  const shown = (order: string[]) => JSON.stringify(arranged(written, order));
  let order = letters;
  for (let tries = 0; tries < 20 && shown(order) === shown(letters); tries++) {
    order = [];
    for (const letter of letters) order.splice(Math.floor(random() * (order.length + 1)), 0, letter);
  }
  return order;
}
