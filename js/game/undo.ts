/** Undo and redo for this page's own moves. Both are ordinary writes, so the log only ever grows. */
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
}
/** All that one key or command changed. */
type Step = Change[];

const entry = (letter: string, mark: number): Entry => ({ letter, mark: mark & (PENCIL | WRONG) });
const entryAt = (solve: Solve, place: number) => entry(solve.letters[place], solve.marks[place]);

export class History {
  private readonly done: Step[] = [];
  private readonly undone: Step[] = [];

  /** Run `edit`, and remember what it did to `places`. */
  record(solve: Solve, places: number[], edit: () => void): void {
    this.inheritClears(solve);
    const entries = places.map((place) => entryAt(solve, place));
    edit();
    const step = places
      .map((place, index) => ({ place, before: entries[index], after: entryAt(solve, place) }))
      .filter(({ before, after }) => before.letter !== after.letter || (before.mark ^ after.mark) & PENCIL);
    if (!step.length) return;
    this.done.push(step);
    this.undone.length = 0;
  }

  undo(solve: Solve): Action[] {
    this.inheritClears(solve);
    return invert(solve, this.done, this.undone);
  }

  redo(solve: Solve): Action[] {
    return invert(solve, this.undone, this.done);
  }

  /** With no steps of its own, a history starts from the Clears that the log remembers, the oldest first. */
  private inheritClears(solve: Solve): void {
    if (this.done.length) return;
    const steps = new Map<number, Step>();
    for (const [place, [at, letter, mark]] of [...solve.cleared].sort(([, [a]], [, [b]]) => a - b)) {
      steps.set(at, [...(steps.get(at) ?? []), { place, before: entry(letter, mark), after: entry("", 0) }]);
    }
    this.done.push(...steps.values());
  }
}

/** The writes that take back the last step that still can be. Squares since changed or locked are left alone. */
function invert(solve: Solve, source: Step[], sink: Step[]): Action[] {
  for (let step = source.pop(); step; step = source.pop()) {
    const inverse = step
      .filter(({ place, after }) => solve.isFree(place) && solve.letters[place] === after.letter)
      .map(({ place, before }) => ({ place, before: entryAt(solve, place), after: before }));
    if (!inverse.length) continue;
    sink.push(inverse);
    return writes(inverse);
  }
  return [];
}

/** One write for each kind of mark. A letter gets its slash back by being written with autocheck. */
function writes(step: Step): Action[] {
  return [0, PENCIL, WRONG, PENCIL | WRONG].flatMap((mark) => {
    const changes = step.filter(({ after }) => after.mark === mark);
    const squares = changes.map(({ place }) => place);
    const letters = changes.map(({ after }) => after.letter);
    const marks = { pencil: !!(mark & PENCIL), autocheck: !!(mark & WRONG) };
    return squares.length ? [{ kind: "write", squares, letters, ...marks }] : [];
  });
}
