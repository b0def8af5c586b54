/** Undo and redo for this page's own moves. Both are ordinary writes, so the log only ever grows. */
import { type Action, PENCIL, type Solve } from "./solve";

interface Entry {
  letter: string;
  pencil: boolean;
}
interface Change {
  place: number;
  before: Entry;
  after: Entry;
}

const entry = (solve: Solve, place: number): Entry => ({
  letter: solve.letters[place],
  pencil: !!(solve.marks[place] & PENCIL),
});

export class History {
  private readonly done: Change[][] = [];
  private readonly undone: Change[][] = [];

  /** Run `edit`, and remember what it did to `places`. */
  record(solve: Solve, places: number[], edit: () => void): void {
    const entries = places.map((place) => entry(solve, place));
    edit();
    const step = places
      .map((place, index) => ({ place, before: entries[index], after: entry(solve, place) }))
      .filter(({ before, after }) => before.letter !== after.letter || before.pencil !== after.pencil);
    if (!step.length) return;
    this.done.push(step);
    this.undone.length = 0;
  }

  undo(solve: Solve): Action[] {
    return invert(solve, this.done, this.undone);
  }

  redo(solve: Solve): Action[] {
    return invert(solve, this.undone, this.done);
  }
}

/** The writes that take back the last step, passing by squares since changed or locked. */
function invert(solve: Solve, source: Change[][], sink: Change[][]): Action[] {
  const inverse = source
    .pop()
    ?.filter(({ place, after }) => solve.isFree(place) && solve.letters[place] === after.letter)
    .map(({ place, before, after }) => ({ place, before: after, after: before }));
  if (!inverse) return [];
  sink.push(inverse);
  return [false, true].flatMap((pencil) => {
    const changes = inverse.filter(({ after }) => after.pencil === pencil);
    const squares = changes.map(({ place }) => place);
    const letters = changes.map(({ after }) => after.letter);
    return squares.length ? [{ kind: "write", squares, letters, pencil }] : [];
  });
}
