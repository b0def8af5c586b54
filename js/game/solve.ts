/** The grid as the fold of moves. `xwidget/game/solve.py` is the authority; `fixtures/moves.json` holds the two equal. */
import { fold } from "./letters";
import type { Puzzle } from "./puzzle";

export const PENCIL = 1;
export const WRONG = 2;
export const LOCKED = 4;
export const REVEALED = 8;

export type Status = "new" | "playing" | "solved" | "helped" | "filled";

/** What the solver did. */
export interface Action {
  kind: "write" | "erase" | "check" | "reveal" | "select" | "tick";
  squares?: number[];
  letters?: string[];
  pencil?: boolean;
  autocheck?: boolean;
}

/** An action with its number, its times, and where it left the cursor. */
export interface Move extends Action {
  seq: number;
  at: number;
  dt: number;
  word?: string;
  cursor?: number;
}

/** What a square held before a Clear of a word or of the grid, with the time of that Clear. */
export type Cleared = [at: number, letter: string, mark: number];

export class Solve {
  readonly letters: string[];
  readonly marks: number[];
  readonly stamps: number[];
  /** How often another player of a room has written in each square. */
  readonly overwrites: number[];
  /** The places changed since a reader last emptied this. */
  readonly changed = new Set<number>();
  /** The squares that a Clear emptied and nothing has filled since, so that a later page can undo it. */
  readonly cleared = new Map<number, Cleared>();
  seconds = 0;
  helped = false;
  finished = false;
  private gaps = 0;
  private unsolved = 0;

  constructor(readonly puzzle: Puzzle) {
    this.letters = puzzle.cells.map((cell) => cell.given ?? "");
    this.marks = puzzle.cells.map(() => 0);
    this.stamps = [...this.marks];
    this.overwrites = [...this.marks];
    this.gaps = this.unsolved = puzzle.cells.filter((cell) => !cell.kind && !cell.given).length;
  }

  get full(): boolean {
    return this.gaps === 0;
  }

  isFree(place: number): boolean {
    return this.isPlayable(place) && !(this.marks[place] & LOCKED);
  }

  /** A square's entry as displayed. A finished grid shows each rebus whole, however little of it was typed. */
  shown(place: number): string {
    const answer = (this.finished && this.puzzle.answers?.[place]) || "";
    return [...answer].length > 1 ? answer : this.letters[place];
  }

  accepts(place: number, entry: string): boolean {
    const answer = this.puzzle.answers?.[place];
    return !!answer && (this.puzzle.accepted[answer] ?? [answer]).includes(fold(entry, this.puzzle));
  }

  apply(move: Move): void {
    if (this.finished) return;
    this.seconds += move.dt;
    move.squares?.forEach((place, index) => {
      const current = this.isFree(place) && move.at >= this.stamps[place];
      if (move.kind === "reveal") this.reveal(place);
      else if (current && move.kind === "check") this.check(place);
      else if (current) this.write(place, move.letters?.[index] ?? "", move);
    });
    this.finished = !!move.squares?.length && this.unsolved === 0;
  }

  set(place: number, letter: string, mark: number): void {
    const before = this.letters[place];
    if (letter === before && mark === this.marks[place]) return;
    this.gaps += +!letter - +!before;
    this.unsolved += +this.accepts(place, before) - +this.accepts(place, letter);
    this.letters[place] = letter;
    this.marks[place] = mark;
    this.changed.add(place);
  }

  private isPlayable(place: number): boolean {
    const cell = this.puzzle.cells[place];
    return !!cell && !cell.kind && !cell.given;
  }

  private write(place: number, entry: string, move: Move): void {
    const answer = this.puzzle.answers?.[place] ?? "";
    const matches = fold(entry, this.puzzle) === fold(answer, this.puzzle);
    const letter = matches && entry !== this.puzzle.spellings[answer] ? answer : entry;
    let mark = letter && move.pencil ? PENCIL : 0;
    if (letter === this.letters[place]) mark |= this.marks[place] & WRONG;
    if (move.autocheck && letter && answer && !this.accepts(place, letter)) mark |= WRONG;
    if (letter) this.cleared.delete(place);
    else if (this.letters[place] && move.kind === "erase" && move.squares?.length !== 1)
      this.cleared.set(place, [move.at, this.letters[place], this.marks[place]]);
    this.stamps[place] = move.at;
    this.set(place, letter, mark);
  }

  private check(place: number): void {
    const letter = this.letters[place];
    if (!letter || !this.puzzle.answers) return;
    this.set(place, letter, this.accepts(place, letter) ? LOCKED : this.marks[place] | WRONG);
  }

  private reveal(place: number): void {
    if (!this.puzzle.answers || !this.isPlayable(place)) return;
    const helps = !this.accepts(place, this.letters[place]);
    this.helped ||= helps;
    this.set(place, this.puzzle.answers[place], LOCKED | (helps ? REVEALED : this.marks[place] & REVEALED));
  }
}
