/** A game on a grid drawn as rows of answers, with no page and no Python. */
import { Game } from "../../js/game/game";
import type { Puzzle, Word } from "../../js/game/puzzle";
import type { Action } from "../../js/game/solve";

export function puzzleOf(rows: string[], more: Partial<Puzzle> = {}): Puzzle {
  const cols = rows[0].length;
  const answers = [...rows.join("")].map((letter) => letter.replace("#", ""));
  const words: Word[] = [];
  let number = 0;
  answers.forEach((_, place) => {
    const open = (at: number, stride: number) =>
      answers[at] && (stride > 1 || Math.floor(at / cols) === Math.floor(place / cols));
    const starts = [1, cols].filter((s) => open(place, s) && !open(place - s, s) && open(place + s, s));
    if (starts.length) number++;
    for (const stride of starts) {
      const squares = [];
      for (let at = place; open(at, stride); at += stride) squares.push(at);
      const direction = stride === 1 ? "across" : "down";
      words.push({
        id: number + direction[0].toUpperCase(),
        label: `${number}`,
        direction,
        squares,
        clue: [],
      });
    }
  });
  words.sort((a, b) => a.direction.localeCompare(b.direction));
  const cells = answers.map((answer) => (answer ? {} : { kind: "block" }));
  const rules = { answers, accepted: {}, capitals: {}, spellings: {}, folds: {}, cap: 6 };
  return { serial: 1, rows: rows.length, cols, cells, words, ...rules, ...more } as Puzzle;
}

export function gameOf(puzzle: Puzzle) {
  const made: Action[] = [];
  const game: Game = new Game(puzzle, (action) =>
    game.solve.apply({ ...action, seq: made.push(action), at: 0, dt: 0 }),
  );
  return Object.assign(game, {
    made,
    /** Names of keys and runs of letters, with spaces between. */
    keys(keys: string) {
      for (const key of keys.split(" ")) {
        const name = key.replace("Shift+", "").replace("Space", " ");
        if (!game.press(name, key.startsWith("Shift+"))) game.type(key);
      }
    },
    where: () => `${game.cursor.word?.id} ${game.cursor.place}`,
    grid: () =>
      game.solve.letters.map((letter, place) => letter || (puzzle.cells[place].kind ? "#" : ".")).join(""),
  });
}

/** Numbers from 0 to 1, the same for the same seed. */
export function seeded(seed: number): () => number {
  let state = seed + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}
