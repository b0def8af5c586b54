/** Undo and redo for this page's own moves. Both are ordinary moves, so the log only ever grows. */
import { type Action, PENCIL, type Solve, WRONG } from "./solve";

/** What a square holds. Of its marks, only pencil and the slash can come back. */
interface Entry {
  letter: string;
  mark: number;
}
interface Change {
  place: number;
  before: Entry;
  after: Entry;
  /** The square's `overwrites` at the time. Once there is another, its letter is not ours to take back. */
  overwrites: number;
}
/** All that one key or command changed. */
interface Step {
  changes: Change[];
  /** Whether it was a Clear of a word or of the grid. */
  isClear: boolean;
}

const entry = (letter: string, mark: number): Entry => ({ letter, mark: mark & (PENCIL | WRONG) });
const entryAt = (solve: Solve, place: number) => entry(solve.letters[place], solve.marks[place]);
const change = (solve: Solve, place: number, before: Entry, after: Entry): Change => ({
  place,
  before,
  after,
  overwrites: solve.overwrites[place],
});

export class History {
  private readonly done: Step[] = [];
  private readonly undone: Step[] = [];

  /** Have `make` carry out `action`, and remember what that did. */
  record(solve: Solve, action: Action, make: () => void): void {
    const { kind, squares: places = [] } = action;
    this.inheritClears(solve);
    const entries = places.map((place) => entryAt(solve, place));
    make();
    const changes = places
      .map((place, index) => change(solve, place, entries[index], entryAt(solve, place)))
      .filter(({ before, after }) => before.letter !== after.letter || (before.mark ^ after.mark) & PENCIL);
    if (!changes.length) return;
    this.done.push({ changes, isClear: kind === "erase" && places.length > 1 });
    this.undone.length = 0;
  }

  undo(solve: Solve): Action[] {
    this.inheritClears(solve);
    return writes(invert(solve, this.done, this.undone)?.changes ?? []);
  }

  redo(solve: Solve): Action[] {
    const step = invert(solve, this.undone, this.done);
    return step?.isClear ? [clear(step.changes)] : writes(step?.changes ?? []);
  }

  /** Begin a history that has no steps of its own from the Clears that the log remembers, the oldest first. */
  private inheritClears(solve: Solve): void {
    if (this.done.length) return;
    const steps = new Map<number, Change[]>();
    for (const [place, [at, letter, mark]] of [...solve.cleared].sort(([, [a]], [, [b]]) => a - b)) {
      steps.set(at, [...(steps.get(at) ?? []), change(solve, place, entry(letter, mark), entry("", 0))]);
    }
    for (const changes of steps.values()) this.done.push({ changes, isClear: true });
  }
}

/** The opposite of the last step that can still be taken back. Squares since changed or locked are left alone. */
function invert(solve: Solve, source: Step[], sink: Step[]): Step | undefined {
  for (let step = source.pop(); step; step = source.pop()) {
    const changes = step.changes
      .filter(({ place, after }) => solve.isFree(place) && solve.letters[place] === after.letter)
      .filter(({ place, overwrites }) => overwrites === solve.overwrites[place])
      .map(({ place, before }) => change(solve, place, entryAt(solve, place), before));
    if (!changes.length) continue;
    sink.push({ ...step, changes });
    return sink.at(-1);
  }
  return undefined;
}

/** The move of a Clear. A lone square is named twice, since the log takes one for a Backspace. */
function clear(changes: Change[]): Action {
  const squares = changes.map(({ place }) => place);
  return { kind: "erase", squares: squares.length > 1 ? squares : [...squares, ...squares] };
}

/** One write for each kind of mark. A letter gets its slash back by being written with autocheck. */
function writes(all: Change[]): Action[] {
  return [0, PENCIL, WRONG, PENCIL | WRONG].flatMap((mark) => {
    const changes = all.filter(({ after }) => after.mark === mark);
    const squares = changes.map(({ place }) => place);
    const letters = changes.map(({ after }) => after.letter);
    const marks = { pencil: !!(mark & PENCIL), autocheck: !!(mark & WRONG) };
    return squares.length ? [{ kind: "write", squares, letters, ...marks }] : [];
  });
}
