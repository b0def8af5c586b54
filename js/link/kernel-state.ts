/** Python's state of a solve, which comes as two traits. `xwidget/handlers/solve_state.py` is the other end. */
import type { Cleared, Move, Solve, Status } from "../game/solve";

export type Square = [place: number, letter: string, mark: number, stamp: number, cleared?: Cleared];

export interface Base {
  version: number;
  serial: number;
  solve: string;
  squares: Square[];
}

/** Someone in a room. The fields after `here` are those of the room's mode. */
export interface Player {
  name: string;
  here: boolean;
  words?: number;
  letters?: number;
  filled?: number;
  rank?: number | null;
  seconds?: number | null;
}

/** The players of a room, each known by a number. */
export interface Company {
  you: number;
  players: Record<string, Player>;
  cursors: Record<string, number>;
  /** At the finish of a shared grid: the finder of each word, by id, and of each letter, by place. */
  found?: { words: Record<string, number>; letters: Record<string, number> } | null;
}

export interface Head {
  version: number;
  squares: Square[];
  heard: Record<string, number>;
  status: Status;
  helped: boolean;
  /** Only Python can judge a full grid, by the checksum of its locked solution. */
  checksum: boolean;
  seconds: number;
  word: string;
  cursor: number;
  cursorMoves: number;
  /** Why Python cannot write to its store. */
  storeError: string;
  /** Whether a room's guest has taken part. */
  shared?: boolean;
  company?: Company;
  /** The whole solve, where only the browser can keep it. `restored` is the token of the last `restore`. */
  copy?: { serial: number; key: string; text: string; restored: string };
}

export class KernelState {
  private readonly known = new Map<number, Square>();
  private version: number | undefined;
  /** The squares where the page may differ from Python. */
  private readonly unsure = new Set<number>();

  /** Apply a move that Python has not heard. */
  apply(solve: Solve, move: Move): void {
    for (const place of move.squares ?? []) this.unsure.add(place);
    solve.apply(move);
  }

  /** Make `solve` equal to Python's state plus the moves still `unheard`. */
  show(solve: Solve, base: Base, head: Head, unheard: Move[]): void {
    const { unsure } = this;
    if (base.version !== this.version) {
      const kept = new Set(base.squares.map((square) => square[0]));
      for (const place of this.known.keys())
        if (!kept.has(place) && this.known.delete(place)) unsure.add(place);
      this.version = base.version;
      this.learn(base.squares);
    }
    this.learn(head.squares);
    const before = [...unsure].map(
      (place) => [place, solve.letters[place], solve.marks[place], solve.stamps[place]] as const,
    );
    for (const place of unsure) {
      const [, letter, mark, stamp, cleared] = this.known.get(place) ?? [
        place,
        solve.puzzle.cells[place]?.given ?? "",
        0,
        0,
      ];
      solve.set(place, letter, mark);
      solve.stamps[place] = stamp;
      if (cleared) solve.cleared.set(place, cleared);
      else solve.cleared.delete(place);
    }
    unsure.clear();
    solve.seconds = head.seconds;
    solve.helped = head.helped;
    solve.finished = head.status === "solved" || head.status === "helped";
    for (const move of unheard) this.apply(solve, move);
    for (const [place, letter, mark, stamp] of before) {
      if (head.shared && solve.stamps[place] > stamp) solve.overwrites[place]++;
      if (letter === solve.letters[place] && mark === solve.marks[place]) solve.changed.delete(place);
    }
  }

  private learn(squares: Square[]): void {
    for (const square of squares) {
      const [place, letter, mark, stamp] = square;
      const old = this.known.get(place);
      if (old?.[1] !== letter || old[2] !== mark || old[3] !== stamp) this.unsure.add(place);
      this.known.set(place, square);
    }
  }
}
