/** What each key does: it moves the cursor, and hands `make` the action to apply and send. */
import { Cursor } from "./cursor";
import { closedUp, fold, isMark, joined, lettersOf, split } from "./letters";
import type { Puzzle, Word } from "./puzzle";
import { type Action, Solve, WRONG } from "./solve";
import { History } from "./undo";

export type Scope = "square" | "word" | "grid";

/** The last letter of a run of typing, which the next key may add to. */
interface Typed {
  text: string;
  place: number;
  /** Where it left the cursor. */
  next: number;
  /** Whether the run has come to the end of its word, and the cursor could go no further. */
  isAtEnd: boolean;
}

export class Game {
  readonly solve: Solve;
  readonly cursor: Cursor;
  pencil = false;
  autocheck = false;
  private readonly history = new History();
  /** The word that the last key was a letter of. */
  private typingIn: Word | undefined;
  private typed: Typed | undefined;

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
    this.typingIn = this.typed = undefined;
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
    for (const letter of this.spelledOut(text)) {
      if (this.typed?.next !== this.cursor.place) this.typed = undefined;
      if (!this.addToLast(letter)) this.typeLetter(letter);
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
    const given = this.spelledOut(text);
    const isTooLong = this.puzzle.ligatures && given.length > squares.length;
    const all = (isTooLong && closedUp(given, this.puzzle)) || given;
    const letters =
      all.length === squares.length ? all : all.filter((letter) => /[\p{L}\p{N}]/u.test(letter));
    if (!letters.length) return;
    const start = Math.max(0, Math.min(this.cursor.index, squares.length - letters.length));
    const places = squares.slice(start, start + letters.length);
    this.cursor.toIndex(start + places.length - 1);
    this.write(places, letters.slice(0, places.length));
  }

  /** Write in the empty squares of the word, given a letter for each of its squares. */
  writeWord(letters: string[]): void {
    const squares = this.squares("word");
    const isEmpty = (_: unknown, index: number) => !this.solve.letters[squares[index]];
    if (squares.some(isEmpty)) this.write(squares.filter(isEmpty), letters.filter(isEmpty));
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
    this.typed = undefined;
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

  /** The letters as grids write them: カ for か, and O and E for Œ, unless the puzzle has that in one square. */
  spelledOut(text: string): string[] {
    const { spellings, folds, answers, ligatures } = this.puzzle;
    return this.letters(text).flatMap((letter) => {
      if ((folds[letter] ?? letter).length < 2) return spellings[letter] ?? letter;
      return ligatures || answers?.includes(letter) ? letter : split(folds[letter] ?? letter);
    });
  }

  /** Make room for a letter past the word's end, where two before it were meant for one square. */
  private closeUp(letter: string): void {
    const squares = this.squares("word");
    const letters = closedUp([...squares.map((place) => this.solve.letters[place]), letter], this.puzzle);
    if (letters) this.record(squares, letters);
  }

  private typeLetter(letter: string): void {
    const { cursor, typed } = this;
    const { place, word } = cursor;
    if (typed?.isAtEnd && this.puzzle.ligatures && cursor.takes(letter)) this.closeUp(letter);
    // A letter too many is dropped, and so are its marks.
    if (typed?.isAtEnd) typed.text = "";
    const text = isMark(letter) ? joined(this.solve.letters[place], letter, this.puzzle) : letter;
    if (typed?.isAtEnd || !text || !cursor.takes(text)) return;
    this.enter(text);
    this.typingIn = word;
    const isAtEnd = !!typed && typed.place !== place && cursor.place === place && cursor.word === word;
    this.typed = { text, place, next: cursor.place, isAtEnd };
  }

  /** Put a key in the square that was typed last, if it is a part of that letter. The cursor stays. */
  private addToLast(key: string): boolean {
    const { typed, puzzle, solve } = this;
    if (!typed?.text) return false;
    const answer = fold(puzzle.answers?.[typed.place] ?? "", puzzle);
    const spellsAnswer =
      answer === fold(typed.text + key, puzzle) && Object.values(puzzle.folds).includes(answer);
    const isWhole = solve.accepts(typed.place, typed.text) && !isMark(key);
    const text = spellsAnswer ? typed.text + key : !isWhole && joined(typed.text, key, puzzle);
    if (!text) return false;
    typed.text = text;
    this.record([typed.place], [text]);
    return true;
  }

  private enter(entry: string): void {
    this.write([this.cursor.place], [entry]);
  }

  /** Write letters. The cursor moves first, so that one move carries both. */
  private write(squares: number[], letters: string[]): void {
    this.typed = undefined;
    if (!this.solve.finished) this.cursor.advance(squares);
    this.record(squares, letters);
  }

  private record(squares: number[], letters: string[]): void {
    if (this.solve.finished) return;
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
    const isPassedOver = word?.breaks?.some(([after]) => after === index || word === this.typingIn);
    if (isPassedOver) this.typingIn = undefined;
    else this.go((cursor) => cursor.turn());
  }

  private backspace(): void {
    const { place } = this.cursor;
    if (!this.solve.letters[place] || !this.solve.isFree(place)) this.cursor.retreat();
    this.clear("square");
  }

  private replay(actions: Action[]): void {
    this.typed = undefined;
    for (const action of actions) {
      this.cursor.toSquare(action.squares?.[0] ?? this.cursor.place);
      this.commit(action);
    }
  }
}
