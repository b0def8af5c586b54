/** A solve as a standalone page keeps it in the browser: the grid that its moves have left, without the moves. */
import type { Puzzle } from "../game/puzzle";
import { type Move, Solve, WRONG } from "../game/solve";
import { randomName } from "./events";
import type { Square } from "./kernel-state";

export interface SavedSolve {
  id: string;
  squares: Square[];
  /** The number of the last move from each visit, so that a move counts once. */
  heard: Record<string, number>;
  seconds: number;
  helped: boolean;
  finished: boolean;
  word: string;
  cursor: number;
  /** When it was last saved, in seconds since 1970. Pages of an older xwidget did not say. */
  at?: number;
  /** Nor did they count the checks, or note that the puzzle had been finished before. */
  checks?: number;
  replay?: boolean;
}

export const UNPLAYED: SavedSolve = {
  id: "first",
  squares: [],
  heard: {},
  seconds: 0,
  helped: false,
  finished: false,
  word: "",
  cursor: -1,
};

/** Whether something found in the browser's storage is a solve of this puzzle. */
export function isSolveOf(puzzle: Puzzle, found: Partial<SavedSolve> | undefined): found is SavedSolve {
  const fits = (square: Square) => !!puzzle.cells[square?.[0]] && typeof square[1] === "string";
  return Array.isArray(found?.squares) && found.squares.every(fits) && !!found.heard && !!found.id;
}

/** A fresh solve. As in a notebook, help taken in an abandoned attempt still counts. */
export function startedOver({ helped, finished, replay }: SavedSolve): SavedSolve {
  return { ...UNPLAYED, id: randomName(), helped: helped && !finished, replay: replay || finished };
}

export function withMoves(puzzle: Puzzle, saved: SavedSolve, origin: string, moves: Move[]): SavedSolve {
  const fresh = moves.filter((move) => move.seq > (saved.heard[origin] ?? 0));
  if (!fresh.length) return saved;
  const solve = restore(puzzle, saved);
  let checks = saved.checks ?? 0;
  for (const move of fresh) checks += applyCountingChecks(solve, move);
  const { word = "", cursor = -1 } = fresh.findLast((move) => move.cursor !== undefined) ?? saved;
  const { seconds, helped, finished } = solve;
  const heard = { ...saved.heard, [origin]: fresh[fresh.length - 1].seq };
  return { ...saved, squares: squaresOf(solve), heard, seconds, helped, finished, word, cursor, checks };
}

/** Apply a move. As in a notebook, a Check of any letters counts once, and so does each slash of autocheck's. */
function applyCountingChecks(solve: Solve, move: Move): number {
  const places = solve.finished ? [] : (move.squares ?? []).filter((place) => solve.isFree(place));
  const slashed = (place: number) => (solve.marks[place] & WRONG ? solve.letters[place] : "");
  const before = places.map(slashed);
  solve.apply(move);
  if (move.kind === "check") return +places.some((place) => solve.letters[place]);
  return places.filter((place, index) => slashed(place) && slashed(place) !== before[index]).length;
}

function restore(puzzle: Puzzle, { squares, seconds, helped, finished }: SavedSolve): Solve {
  const solve = Object.assign(new Solve(puzzle), { seconds, helped, finished });
  for (const [place, letter, mark, stamp, cleared] of squares) {
    solve.set(place, letter, mark);
    solve.stamps[place] = stamp;
    if (cleared) solve.cleared.set(place, cleared);
  }
  return solve;
}

function squaresOf({ letters, marks, stamps, cleared }: Solve): Square[] {
  return letters.flatMap((letter, place): Square[] =>
    stamps[place] || marks[place] ? [[place, letter, marks[place], stamps[place], cleared.get(place)]] : [],
  );
}
