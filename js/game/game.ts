/** What each key does: it moves the cursor, and hands `make` the action to apply and send. */
import { breaksOf } from "./breaks";
import { Cursor } from "./cursor";
import { lettersOf } from "./letters";
import type { Puzzle, Word } from "./puzzle";
import { type Action, Solve, WRONG } from "./solve";
import { History } from "./undo";

export type Scope = "square" | "word" | "grid";

export class Game {
  readonly solve: Solve;
  readonly cursor: Cursor;
  pencil = false;
  autocheck = false;
  private readonly history = new History();
  /** The word that the last key was a letter of. */
  private typingIn: Word | undefined;

  constructor(
    readonly puzzle: Puzzle,
    private readonly make: (action: Action) => void,
    CursorKind = Cursor,
  ) {
    this.solve = new Solve(puzzle);
    this.cursor = new CursorKind(puzzle, (place) => !this.solve.letters[place]);
  }

  /** Move the cursor, as in `game.go((cursor) => cursor.turn())`. */
  go(move: (cursor: Cursor) => void): void {
    this.typingIn = undefined;
    move(this.cursor);
    this.make({ kind: "select" });
  }

  /** The keys that move the cursor or erase. False for any other. */
  press(key: string, shift = false): boolean {
    const run = {
      ArrowLeft: () => this.go((cursor) => cursor.arrow("across", -1)),
      ArrowRight: () => this.go((cursor) => cursor.arrow("across", 1)),
      ArrowUp: () => this.go((cursor) => cursor.arrow("down", -1)),
      ArrowDown: () => this.go((cursor) => cursor.arrow("down", 1)),
      Home: () => this.go((cursor) => cursor.toEnd(-1)),
      End: () => this.go((cursor) => cursor.toEnd(1)),
      " ": () => this.space(),
      Tab: () => this.go((cursor) => cursor.nextWord(shift ? -1 : 1)),
      Backspace: () => this.backspace(),
      Delete: () => this.clear("square"),
    }[key === "Enter" ? "Tab" : key];
    run?.();
    return !!run;
  }

  /** Put the cursor on a clicked square. A click on its own square turns. */
  click(place: number, mayTurn = true): void {
    if (this.puzzle.cells[place].kind) return;
    this.go((cursor) => (place === cursor.place && mayTurn ? cursor.turn() : cursor.toSquare(place)));
  }

  type(text: string): void {
    for (const letter of this.letters(text)) {
      if (!this.cursor.takes(letter)) continue;
      const { word } = this.cursor;
      this.enter(letter);
      this.typingIn = word;
    }
  }

  /** Write several characters in one square. No text empties it, and one letter is ordinary typing. */
  rebus(text: string): void {
    const entry = this.letters(text).slice(0, this.puzzle.cap).join("");
    if (entry) this.enter(entry);
    else this.clear("square");
  }

  /** Paste into the word. Text of its length fills it; shorter text goes in as near the cursor as it fits. */
  paste(text: string): void {
    const squares = this.squares("word");
    const all = this.letters(text);
    const letters =
      all.length === squares.length ? all : all.filter((letter) => /[\p{L}\p{N}]/u.test(letter));
    if (!letters.length) return;
    const start = Math.max(0, Math.min(this.cursor.index, squares.length - letters.length));
    const places = squares.slice(start, start + letters.length);
    this.cursor.toIndex(start + places.length - 1);
    this.write(places, letters.slice(0, places.length));
  }

  check(scope: Scope): void {
    if (this.puzzle.answers) this.make({ kind: "check", squares: this.squares(scope) });
  }

  /** Slash the wrong letters that are in the grid already, as autocheck would have. Right ones are not locked. */
  slashWrongLetters(): void {
    const { solve } = this;
    const isUnslashed = (place: number) =>
      solve.isFree(place) && solve.letters[place] && !(solve.marks[place] & WRONG);
    const squares = this.squares("grid").filter(
      (at) => isUnslashed(at) && !solve.accepts(at, solve.letters[at]),
    );
    if (this.puzzle.answers && squares.length) this.make({ kind: "check", squares });
  }

  reveal(scope: Scope): void {
    if (this.puzzle.answers) this.make({ kind: "reveal", squares: this.squares(scope) });
  }

  clear(scope: Scope): void {
    const action: Action = { kind: "erase", squares: this.squares(scope) };
    this.history.record(this.solve, action, () => this.make(action));
  }

  undo(): void {
    this.replay(this.history.undo(this.solve));
  }

  redo(): void {
    this.replay(this.history.redo(this.solve));
  }

  private squares(scope: Scope): number[] {
    if (scope === "grid") return this.puzzle.cells.flatMap((cell, place) => (cell.kind ? [] : [place]));
    return (scope === "word" && this.cursor.word?.squares) || [this.cursor.place];
  }

  /** The letters of typed text. "#" is Python's block, so it counts only in a puzzle that uses it. */
  private letters(text: string): string[] {
    const usable = (letter: string) => letter !== "#" || this.puzzle.answers?.some((a) => a.includes("#"));
    return lettersOf(text, this.puzzle).filter(usable);
  }

  private enter(entry: string): void {
    this.write([this.cursor.place], [entry]);
  }

  /** Write letters. The cursor moves first, so that one move carries both. */
  private write(squares: number[], letters: string[]): void {
    if (this.solve.finished) return;
    this.cursor.advance(squares);
    const action: Action = { kind: "write", squares, letters };
    if (this.pencil) action.pencil = true;
    this.history.record(this.solve, action, () => this.commit(action));
  }

  /** Make a move. Autocheck judges a letter however it is written, by undo too. */
  private commit(action: Action): void {
    if (this.autocheck) action.autocheck = true;
    this.make(action);
  }

  /** Space turns, unless it is typed as a part of an answer such as "cell wall". */
  private space(): void {
    const { word, index } = this.cursor;
    const isPassedOver = breaksOf(word).some(({ after }) => after === index || word === this.typingIn);
    if (isPassedOver) this.typingIn = undefined;
    else this.go((cursor) => cursor.turn());
  }

  private backspace(): void {
    const { place } = this.cursor;
    if (!this.solve.letters[place] || !this.solve.isFree(place)) this.cursor.retreat();
    this.clear("square");
  }

  private replay(actions: Action[]): void {
    for (const action of actions) {
      this.cursor.toSquare(action.squares?.[0] ?? this.cursor.place);
      this.commit(action);
    }
  }
}
