/** A setter's keys and clicks, turned into edits and moves of the cursor. No DOM. */
import { Cursor, type Step } from "../../game/cursor";
import { joined } from "../../game/letters";
import { type Cell, type Direction, mirrored } from "../../game/puzzle";
import { Emitter } from "../../link/events";
import type { DraftModel } from "./draft-model";
import type { ListedWord, Numbering } from "./numbering";
import { CIRCLE, type Edit, type Layer, type Side } from "./state";

/** In "grid", clicks and Space draw blocks or bars. The other two type into their layer. */
export type Mode = "grid" | Layer;

interface EditTarget {
  draft: DraftModel;
  switches: { navigate_over_separators: boolean };
  make(edit: Edit): void;
}

const ARROWS: Record<string, [Side, Direction]> = {
  ArrowLeft: ["left", "across"],
  ArrowRight: ["right", "across"],
  ArrowUp: ["top", "down"],
  ArrowDown: ["bottom", "down"],
};
const BLOCK_KEYS = "#.";
const OPEN: Cell = {};

/** The mode that a draft starts in. In "grid" a click changes the grid, so only a blank one starts there. */
function startingMode({ solution, flags, state }: DraftModel): Mode {
  if (state.locked) return "entries";
  return solution.some(Boolean) || flags.some(Boolean) || state.lines.length ? "solution" : "grid";
}

export class Controller {
  mode: Mode;
  /** Kept while the cursor crosses blocks, where there is no word to tell it. */
  direction: Direction = "across";
  /** Tells of a pinned word whose letter a key would have changed. */
  readonly refused = new Emitter<ListedWord>();
  private draftTurn: number;
  /** The square of the last letter typed, and where that left the cursor. */
  private typed: { place: number; next: number } | undefined;
  private kept: { cursor: Cursor; numbering: Numbering; cols: number } | undefined;

  constructor(private readonly target: EditTarget) {
    this.mode = startingMode(target.draft);
    this.draftTurn = target.draft.state.turn;
  }

  /** Another draft starts in the mode that suits it. */
  followDraft(): void {
    if (this.draftTurn !== this.draft.state.turn) this.mode = startingMode(this.draft);
    this.draftTurn = this.draft.state.turn;
  }

  get draft(): DraftModel {
    return this.target.draft;
  }

  get layer(): Layer {
    return this.mode === "entries" ? "entries" : "solution";
  }

  get place(): number {
    return this.cursor.place;
  }

  get word(): ListedWord | undefined {
    return this.cursor.word as ListedWord | undefined;
  }

  /** The solver's cursor, made afresh on the same square whenever the grid is renumbered. */
  get cursor(): Cursor {
    const { numbering, state, flags } = this.draft;
    const old = this.kept;
    if (old?.numbering === numbering) return old.cursor;
    const { rows, cols } = state;
    const cursor = new Cursor(
      { rows, cols, cells: flags.map(() => OPEN), words: numbering.words },
      () => false,
    );
    this.kept = { cursor, numbering, cols };
    if (old) {
      const [row, col] = [Math.floor(old.cursor.place / old.cols), old.cursor.place % old.cols];
      const place = Math.min(row, rows - 1) * cols + Math.min(col, cols - 1);
      const key = (old.cursor.word as ListedWord | undefined)?.key;
      const same = cursor.wordsThrough(place).find((word) => (word as ListedWord).key === key);
      if (same) cursor.toWord(same, place);
      else cursor.toSquare(place, this.direction);
    }
    return cursor;
  }

  toSquare(place: number): void {
    this.cursor.toSquare(place, this.direction);
  }

  toWord(word: ListedWord): void {
    this.moveCursor((cursor) => cursor.toWord(word));
  }

  nextWord(step: Step): void {
    this.moveCursor((cursor) => cursor.nextWord(step));
  }

  /** Handle a click on a square. `side` is its nearest edge, and `near` whether it was on that edge. */
  click(place: number, side: Side, near: boolean, mayTurn: boolean): void {
    const again = place === this.place;
    const barred = this.draft.state.separator === "bar";
    this.toSquare(place);
    if (this.mode !== "grid") {
      if (again && mayTurn) this.turn();
    } else if (!barred || this.draft.isBlock(place)) this.toggleBlock();
    else if (near) this.toggleBar(side);
  }

  /** Handle a key that is not a letter. Returns false if the key does nothing here. */
  press(key: string, shift = false): boolean {
    const drawing = this.mode === "grid";
    const { rows, cols } = this.draft.state;
    const [row, col] = this.draft.square(this.place);
    if (key in ARROWS) this.arrow(...ARROWS[mirrored(key, this.draft.state.rtl)]);
    else if (key === " ") drawing ? this.toggleBlock() : this.turn();
    else if (key === "Tab") this.nextWord(shift ? -1 : 1);
    else if (key === "Home") drawing ? this.toSquare(row * cols) : this.cursor.toEnd(-1);
    else if (key === "End") drawing ? this.toSquare(row * cols + cols - 1) : this.cursor.toEnd(1);
    else if (key === "PageUp") this.toSquare(col);
    else if (key === "PageDown") this.toSquare((rows - 1) * cols + col);
    else if (key === "Delete") this.write([this.place], [""]);
    else if (key === "Backspace") this.backspace();
    else return false;
    return true;
  }

  /** Letters go square by square and on into the next word. One typed on a block takes its place. */
  type(text: string): void {
    for (const letter of this.draft.letters(text, `${BLOCK_KEYS}?`)) {
      if (BLOCK_KEYS.includes(letter)) {
        this.toggleBlock();
        this.step(this.direction === "across" ? "right" : "bottom");
        continue;
      }
      if (this.addToLast(letter)) continue;
      if (this.mode === "grid") this.mode = "solution";
      if (this.draft.isBlock(this.place)) this.mode === "entries" ? this.nextWord(1) : this.toggleBlock();
      const { place } = this;
      if (!this.write([place], [letter === "?" ? "" : letter])) return;
      if (place === this.word?.squares.at(-1)) this.nextWord(1);
      else this.moveCursor((cursor) => cursor.advance());
      this.typed = { place, next: this.place };
    }
  }

  /** Put a key in the square that was typed last, if it is a part of that letter, as a vowel sign is. */
  private addToLast(key: string): boolean {
    const { typed, draft } = this;
    if (typed?.next !== this.place) return false;
    const letter = joined(draft[this.layer][typed.place], key, draft.state.alphabet);
    if (letter) this.write([typed.place], [letter]);
    return !!letter;
  }

  /** Pasted text fills the word from the cursor on, as one edit. */
  paste(text: string): void {
    const letters = this.draft.letters(text.replace(/[^\p{L}\p{M}\p{N}?]/gu, ""), "?");
    const places = (this.word?.squares.slice(this.cursor.index) ?? []).slice(0, letters.length);
    if (this.mode === "grid") this.mode = "solution";
    this.write(
      places,
      places.map((_, index) => letters[index].replace("?", "")),
    );
  }

  /** Write letters as one edit. Returns false, and writes none, if one would change a pinned word. */
  write(places: number[], letters: string[]): boolean {
    const { draft, layer } = this;
    const changed = places.filter(
      (place, at) => !draft.isBlock(place) && draft[layer][place] !== letters[at],
    );
    const [pinned] = changed.flatMap((place) => this.pinnedAt(place) ?? []);
    if (pinned) this.refused.emit(pinned);
    else if (changed.length)
      this.target.make({
        kind: "write",
        layer,
        squares: places.map((place) => draft.square(place)),
        letters,
      });
    return !pinned;
  }

  /** Empty the selected word, but for the letters of pinned words that cross it. */
  clearWord(): void {
    const squares = this.word?.squares ?? [];
    const free = squares.filter((place) => !this.pinnedAt(place));
    const places = free.length ? free : squares;
    this.write(places, Array(places.length).fill(""));
  }

  private pinnedAt(place: number): ListedWord | undefined {
    if (this.layer !== "solution" || !this.draft.isPinned(place)) return undefined;
    return (this.cursor.wordsThrough(place) as ListedWord[]).find((word) => this.draft.hasPin(word));
  }

  toggleBlock(): void {
    const { draft, place } = this;
    const on = !draft.isBlock(place);
    if (this.mode === "entries" || (on && draft.state.separator === "bar")) return;
    this.target.make({ kind: "block", square: draft.square(place), on });
  }

  toggleBar(side: Side): void {
    const { draft, place } = this;
    const other = draft.beside(place, side);
    if (other === undefined || draft.state.separator !== "bar") return;
    this.target.make({ kind: "bar", square: draft.square(place), side, on: !draft.hasBar(place, other) });
  }

  toggleCircle(): void {
    const { draft, place } = this;
    if (draft.isBlock(place)) return;
    this.target.make({ kind: "circle", square: draft.square(place), on: !(draft.flags[place] & CIRCLE) });
  }

  turn(): void {
    if (this.cursor.crossing) this.moveCursor((cursor) => cursor.turn());
    else this.face(this.direction === "across" ? "down" : "across");
  }

  face(direction: Direction): void {
    this.direction = direction;
    this.toSquare(this.place);
  }

  /** While typing, an arrow across the word turns first. Either way the cursor may rest on a block. */
  private arrow(side: Side, direction: Direction): void {
    const before = this.word;
    this.face(direction);
    if (this.mode === "grid" || (this.word === before && this.mayCross(side))) this.step(side);
  }

  private mayCross(side: Side): boolean {
    const { draft, place } = this;
    const other = draft.beside(place, side) ?? place;
    const parted = !draft.isBlock(place) && (draft.isBlock(other) || draft.hasBar(place, other));
    return !parted || this.target.switches.navigate_over_separators;
  }

  private step(side: Side): void {
    this.toSquare(this.draft.beside(this.place, side) ?? this.place);
  }

  private backspace(): void {
    if (this.draft.isBlock(this.place)) this.toggleBlock();
    else {
      if (!this.draft[this.layer][this.place]) this.moveCursor((cursor) => cursor.retreat());
      this.write([this.place], [""]);
    }
  }

  private moveCursor(move: (cursor: Cursor) => void): void {
    const { cursor } = this;
    move(cursor);
    if (cursor.word) this.direction = cursor.direction;
  }
}
