/** The draft as the page shows it: Python's state, with the edits that Python has not confirmed yet. No DOM. */
import { lettersOf } from "../../game/letters";
import { type ListedWord, lineKey, type Numbering, number, runKey } from "./numbering";
import type { Run, Square } from "./state";
import { BAR_BOTTOM, BAR_RIGHT, BLOCK, CIRCLE, type Edit, type Line, type Side, type State } from "./state";

const STEPS: Record<Side, Square> = { left: [0, -1], right: [0, 1], top: [-1, 0], bottom: [1, 0] };

export class DraftModel {
  readonly flags: number[];
  readonly solution: string[];
  readonly entries: string[];
  readonly texts: State["texts"];
  private readonly lines = new Map<number, Line[]>();
  private numbered: Numbering | undefined;

  constructor(
    readonly state: State,
    edits: Edit[] = [],
  ) {
    this.flags = [...state.flags];
    this.solution = [...state.solution];
    this.entries = [...state.entries];
    this.texts = { ...state.texts };
    for (const line of state.lines) {
      const key = runKey(line.runs[0]);
      this.lines.set(key, [...(this.lines.get(key) ?? []), line]);
    }
    for (const edit of notUndone(edits)) this.apply(edit);
  }

  get numbering(): Numbering {
    this.numbered ??= number(this.flags, this.state.cols, this.lines);
    return this.numbered;
  }

  square(place: number): Square {
    return [Math.floor(place / this.state.cols), place % this.state.cols];
  }

  /** A square's place; undefined outside the grid, where an edit from before a resize may point. */
  place([row, col]: Square): number | undefined {
    const { rows, cols } = this.state;
    return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : undefined;
  }

  beside(place: number, side: Side): number | undefined {
    const [row, col] = this.square(place);
    return this.place([row + STEPS[side][0], col + STEPS[side][1]]);
  }

  /** `text` in capitals, without what the entry characters leave out. Those in `signs` stay too. */
  letters(text: string, signs = ""): string[] {
    const { alphabet, settings } = this.state;
    const allowed = lettersOf(settings.entry_characters, alphabet);
    return lettersOf(text, alphabet).filter(
      (letter) => !allowed.length || allowed.includes(letter) || signs.includes(letter),
    );
  }

  isBlock(place: number): boolean {
    return !!(this.flags[place] & BLOCK);
  }

  isPinned(place: number): boolean {
    return Object.values(this.state.pins).some((places) => places.includes(place));
  }

  hasPin({ direction, squares }: Pick<ListedWord, "direction" | "squares">): boolean {
    return this.state.pins[direction].some((place) => squares.includes(place));
  }

  hasBar(one: number, other: number): boolean {
    return !!(this.flags[Math.min(one, other)] & barBetween(one, other));
  }

  apply(edit: Edit): void {
    if (edit.kind === "text") this.texts[edit.name] = edit.text;
    else if (edit.kind === "clue")
      this.setLine(edit, { markup: edit.markup, styled: undefined, refers: false });
    else if (edit.kind === "annotation") this.setLine(edit, { annotation: edit.text, outdated: false });
    else if (edit.kind === "write") {
      edit.squares.forEach((square, index) => {
        const place = this.place(square);
        if (place !== undefined) this[edit.layer][place] = edit.letters[index];
      });
    } else if ("square" in edit) this.draw(edit);
  }

  private draw(edit: Extract<Edit, { on: boolean }>): void {
    const place = this.place(edit.square);
    if (place === undefined) return;
    const set = (at: number, flag: number) => {
      this.flags[at] = edit.on ? this.flags[at] | flag : this.flags[at] & ~flag;
    };
    const other = edit.kind === "bar" ? this.beside(place, edit.side) : undefined;
    if (edit.kind === "circle") set(place, CIRCLE);
    else this.numbered = undefined;
    if (edit.kind === "block") for (const image of this.images(place)) set(image, BLOCK);
    if (other === undefined) return;
    const ends = this.images(other);
    this.images(place).forEach((image, index) => {
      set(Math.min(image, ends[index]), barBetween(image, ends[index]));
    });
  }

  private images(place: number): number[] {
    const [row, col] = this.square(place);
    return [place, ...this.state.motions.map(([start, down, along]) => start + row * down + col * along)];
  }

  private setLine({ run, nth }: { run: Run; nth: number }, changes: Partial<Line>): void {
    const lines = [...(this.lines.get(runKey(run)) ?? [])];
    const line = { ...(lines[nth] ?? { runs: [run], markup: "" }), ...changes };
    lines[Math.min(nth, lines.length)] = line;
    this.lines.set(runKey(run), lines);
    const word = this.numbered?.words.find(({ key }) => key === lineKey(run, nth));
    if (word) Object.assign(word, { line, clue: line.styled ?? [[line.markup, ""]] });
    else this.numbered = undefined;
  }
}

const barBetween = (one: number, other: number) => (Math.abs(one - other) === 1 ? BAR_RIGHT : BAR_BOTTOM);

/** The edits that are not undone. An undo that reaches past them, or into typed text, waits for Python. */
function notUndone(edits: Edit[]): Edit[] {
  const done: Edit[] = [];
  let undone: Edit[] = [];
  for (const edit of edits) {
    const last = done.at(-1);
    if (edit.kind === "undo" && last && ("square" in last || last.kind === "write")) {
      undone.push(done.pop() as Edit);
    } else if (edit.kind === "redo" && undone.length) done.push(undone.pop() as Edit);
    else {
      done.push(edit);
      undone = [];
    }
  }
  return done;
}
