/** Where a solver's cursor goes. An exercise overrides some of these rules, and the editor adds its own. */
import type { Direction, Shape, Word } from "./puzzle";

export type Step = 1 | -1;

export class Cursor {
  place: number;
  /** Absent on a square that is in no word. */
  word: Word | undefined;
  /** The words that Tab walks: across, then down, without the later fields of longer words. */
  readonly order: Word[];
  readonly byId: Map<string, Word>;
  /** Whether typing passes over squares that hold a letter. */
  skipsFilled = true;
  /** Whether typing goes on to the next clue from the end of a word. */
  leavesWord = true;
  private readonly wordsAt: Word[][];

  constructor(
    protected readonly shape: Shape & { words: Word[] },
    private readonly isGap: (place: number) => boolean,
  ) {
    this.byId = new Map(shape.words.map((word) => [word.id, word]));
    this.order = shape.words.filter((word) => this.whole(word) === word);
    this.wordsAt = shape.cells.map(() => []);
    for (const word of this.order) for (const place of word.squares) this.wordsAt[place].push(word);
    this.word = this.order[0];
    this.place = this.word?.squares[0] ?? 0;
  }

  /** How far along its word the cursor is, from 0. */
  get index(): number {
    return this.word?.squares.indexOf(this.place) ?? 0;
  }

  /** The way that the word runs here: one over several fields may turn a corner. */
  get direction(): Direction {
    return this.word ? this.directionAt(this.word, this.place) : "across";
  }

  get crossing(): Word | undefined {
    const words = this.wordsAt[this.place];
    return words.length > 1 && this.word ? words[(words.indexOf(this.word) + 1) % words.length] : undefined;
  }

  wordsThrough(place: number): Word[] {
    return this.wordsAt[place];
  }

  /** The word that a later field belongs to; any other word is its own whole. */
  whole(word: Word): Word {
    const head = this.byId.get(word.partOf ?? "");
    return head?.squares.includes(word.squares[0]) ? head : word;
  }

  /** Whether a typed character goes into a square. Those that part an answer of several words do not. */
  takes(letter: string): boolean {
    return !(/^[-‐‑–'’]$/.test(letter) && this.word?.breaks);
  }

  hasGap(word: Word): boolean {
    return word.squares.some(this.isGap);
  }

  /** Go to a square, keeping the word or the direction if it can. */
  toSquare(place: number, direction = this.direction): void {
    const words = this.wordsAt[place];
    const along = words.filter((word) => this.directionAt(word, place) === direction);
    this.word = along.find((word) => word === this.word) ?? along[0] ?? words[0];
    this.place = place;
  }

  /** Go to where typing starts in a word: its first gap if filled squares are skipped, or else its start. */
  toWord(word: Word, place = this.firstToType(word, this.isGap)): void {
    this.word = this.whole(word);
    this.place = place;
  }

  /** Go to a square of the current word, counted from 0. Beyond either end, stay. */
  toIndex(index: number): void {
    this.place = this.word?.squares[index] ?? this.place;
  }

  /** Go where a stored or a Python move left the cursor. */
  restore(id: string, place: number): void {
    const word = this.byId.get(id);
    if (word) this.toWord(word, word.squares.includes(place) ? place : undefined);
    else if (this.wordsAt[place]) this.toSquare(place);
  }

  turn(): void {
    this.word = this.crossing ?? this.word;
  }

  /** An arrow along the word moves one square, over blocks; one across it turns first. */
  arrow(direction: Direction, step: Step): void {
    const turned = this.wordsAt[this.place].some((word) => this.directionAt(word, this.place) === direction);
    const place = this.direction !== direction && turned ? this.place : this.nearest(direction, step);
    if (place !== undefined) this.toSquare(place, direction);
  }

  toEnd(step: Step): void {
    this.place = this.word?.squares.at(step > 0 ? -1 : 0) ?? this.place;
  }

  /** The next clue, passing by full ones while any has a gap. */
  nextWord(step: Step): void {
    const words = this.following(step);
    const word = words.find((word) => this.hasGap(word)) ?? words[0];
    if (word) this.toWord(word);
  }

  /**
   * Move on from squares that are about to be written: to the word's next gap, or else to the next clue
   * that has one. Typing over a full word goes square by square, as does all typing without `skipsFilled`.
   */
  advance(writing = [this.place]): void {
    if (!this.word) return;
    const isGap = (place: number) => this.isGap(place) && !writing.includes(place);
    const { squares } = this.word;
    const ahead = squares.slice(this.index + 1);
    const skips = this.skipsFilled && this.hasGap(this.word);
    const next = skips ? (ahead.find(isGap) ?? squares.find(isGap)) : ahead[0];
    const leaves = next === undefined && this.leavesWord;
    const open = leaves && this.following(1).find((word) => word.squares.some(isGap));
    if (open) this.toWord(open, this.firstToType(open, isGap));
    else this.place = next ?? ahead[0] ?? this.place;
  }

  /** One square back, into the previous clue from a word's first square. */
  retreat(): void {
    if (this.word && this.index > 0) this.place = this.word.squares[this.index - 1];
    else if (this.word) {
      const [previous] = this.following(-1);
      this.toWord(previous, previous.squares.at(-1));
    }
  }

  private firstToType({ squares }: Word, isGap: (place: number) => boolean): number {
    return (this.skipsFilled ? squares.find(isGap) : undefined) ?? squares[0];
  }

  /** Every word, in the order that they come round, ending with the current one. */
  private following(step: Step): Word[] {
    const words = step > 0 ? this.order : this.order.toReversed();
    const after = this.word ? words.indexOf(this.word) + 1 : 0;
    return words.slice(after).concat(words.slice(0, after));
  }

  private nearest(direction: Direction, step: Step): number | undefined {
    const { cols, cells } = this.shape;
    const stride = direction === "across" ? step : step * cols;
    const row = Math.floor(this.place / cols);
    for (let place = this.place + stride; cells[place]; place += stride) {
      if (direction === "across" && Math.floor(place / cols) !== row) break;
      if (!cells[place].kind) return place;
    }
    return undefined;
  }

  private directionAt({ squares, direction }: Word, place: number): Direction {
    const index = squares.indexOf(place);
    for (const neighbour of [squares[index + 1], squares[index - 1]]) {
      if (Math.abs(neighbour - place) === this.shape.cols) return "down";
      if (Math.abs(neighbour - place) === 1) return "across";
    }
    return direction;
  }
}
