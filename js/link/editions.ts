/**
 * Carries a solver's letters from one edition of a page to the next. A page's id changes with any of its words, so
 * beside each solve the browser keeps what tells its puzzle from others: the grid, the clues and a checksum.
 */
import { type Puzzle, plain } from "../game/puzzle";
import { PENCIL, Solve, WRONG } from "../game/solve";
import type { Square } from "./kernel-state";
import { isSolveOf, type SavedSolve, UNPLAYED } from "./saved-solve";
import { readStored, storedKeys, writeStored } from "./storage";

const SOLVES = "xwidget:1:page:";
const EDITIONS = "xwidget:1:edition:";
const NAMES = "xwidget:1:name:page-";

/** None of it tells an answer. */
interface Edition {
  cols: number;
  /** For each word, checksums of its place, and of its place with its clue; 0 if it has no clue. */
  places: number[];
  clues: number[];
  /** One checksum of all the answers, for a page that has them. */
  answers: number | null;
  /** For a handout, whom it was made for; "" for anyone. */
  student: string | null;
  /** A checksum of the page's address and title. */
  home: number;
}

interface Other {
  id: string;
  solve: SavedSolve;
  /** Pages of an older xwidget left none. */
  edition?: Edition;
}

type PagePuzzle = Puzzle & { handIn?: { exercise: string; student: string } | null };

export const solveKey = (id: string): string => SOLVES + id;

/** Where a handout keeps its student's name. `store` is the trait `_store_id`. */
export const nameKey = (store: string, exercise = ""): string => `xwidget:1:name:${store}:${exercise}`;

export class Editions {
  private readonly edition: Edition;

  constructor(
    private readonly id: string,
    private readonly puzzle: PagePuzzle,
  ) {
    this.edition = editionOf(puzzle);
  }

  /**
   * Take up what was typed in another edition since this one was last played. Where letters fit, but nothing tells
   * that they are this puzzle's, it returns a call that takes them, for the solver to decide.
   */
  catchUp(): (() => void) | undefined {
    const own = this.own();
    const others = this.others().sort((a, b) => playedAt(b.solve) - playedAt(a.solve));
    const same = others.find((other) => this.isSame(other));
    if (same && playedAt(same.solve) > playedAt(own))
      this.take(same, own.id === same.solve.id ? own : UNPLAYED);
    else if (own !== UNPLAYED) this.keep();
    if (same || own.squares.length || own.id !== UNPLAYED.id) return;
    const likely = others.find((other) => this.mayBeSame(other));
    return likely && (() => this.take(likely, this.own()));
  }

  /** Let later editions find this one's letters. */
  keep(): void {
    if (!readStored(EDITIONS + this.id)) writeStored(EDITIONS + this.id, this.edition);
  }

  private own(): SavedSolve {
    const found = readStored<SavedSolve>(solveKey(this.id));
    return isSolveOf(this.puzzle, found) ? found : UNPLAYED;
  }

  private others(): Other[] {
    return storedKeys(SOLVES).flatMap((key) => {
      const [id, solve] = [key.slice(SOLVES.length), readStored<SavedSolve>(key)];
      const edition = readStored<Edition>(EDITIONS + id);
      const isSound = Array.isArray(solve?.squares) && solve.squares.every(Array.isArray);
      return solve && isSound && id !== this.id ? [{ id, solve, edition: edition?.clues && edition }] : [];
    });
  }

  private isSame(other: Other): boolean {
    const [theirs, ours] = [other.edition, this.edition];
    if (!theirs) return this.fits(other) && (this.isSigned(other) || this.rightShare(other, 3) >= 2 / 3);
    if (theirs.student !== ours.student) return false;
    if (ours.answers !== null && theirs.answers === ours.answers) return true;
    const isBlank = !other.solve.squares.some(([, letter]) => letter);
    const isBorneOut = ours.answers === null || isBlank || this.rightShare(other) >= 1 / 2;
    return isBorneOut && sharedShare(theirs.clues, ours.clues) >= 1 / 2;
  }

  /** Whether a name was entered there for this very exercise, and this handout is for anyone. */
  private isSigned({ id }: Other): boolean {
    const { handIn } = this.puzzle;
    return !!handIn && !handIn.student && !!readStored(nameKey(`page-${id}`, handIn.exercise));
  }

  private mayBeSame(other: Other): boolean {
    const [theirs, ours] = [other.edition, this.edition];
    if (!this.squaresOf(other).some(([, letter]) => letter)) return false;
    if (ours.answers !== null && this.rightShare(other) < 1 / 3) return false;
    if (!theirs) return this.fits(other);
    const isAlike = theirs.student === ours.student && theirs.home === ours.home;
    return isAlike && sharedShare(theirs.places, ours.places) === 1;
  }

  /** Whether a solve with no edition could have been played on this grid, and on this kind of page. */
  private fits(other: Other): boolean {
    const { squares, word, cursor } = other.solve;
    const selected = this.puzzle.words.find(({ id }) => id === word);
    if (storedKeys(`${NAMES}${other.id}:`).length && !this.puzzle.handIn) return false;
    return this.squaresOf(other).length === squares.length && (!word || !!selected?.squares.includes(cursor));
  }

  /** How much of what was typed there is right here; none, if that is fewer than `least` letters. */
  private rightShare(other: Other, least = 1): number {
    const judge = new Solve(this.puzzle);
    const typed = this.squaresOf(other).filter(([, letter]) => letter);
    const right = typed.filter(([place, letter]) => judge.accepts(place, letter));
    return right.map(([, letter]) => letter).join("").length < least ? 0 : right.length / typed.length;
  }

  /** Its squares that this grid has too. Those that these answers do not bear out are no longer locked. */
  private squaresOf({ solve, edition }: Other): Square[] {
    const { cols } = this.puzzle;
    const [judge, width] = [new Solve(this.puzzle), edition?.cols ?? cols];
    const hasSameAnswers = (edition ?? this.edition).answers === this.edition.answers;
    return solve.squares.flatMap(([theirs, letter, mark, ...rest]): Square[] => {
      const place = Math.floor(theirs / width) * cols + (theirs % width);
      if (theirs % width >= cols || !judge.isFree(place)) return [];
      const kept = judge.accepts(place, letter) ? ~WRONG : PENCIL | (hasSameAnswers ? WRONG : 0);
      return [[place, letter, mark & kept, ...rest]];
    });
  }

  /** Take a copy of another edition's letters. Where both have a square, the later write counts. */
  private take(other: Other, own: SavedSolve): void {
    const byTime = [...own.squares, ...this.squaresOf(other)].sort((a, b) => a[3] - b[3]);
    const squares = [...new Map(byTime.map((square) => [square[0], square])).values()];
    const judge = new Solve(this.puzzle);
    const right = squares.filter(([place, letter]) => judge.accepts(place, letter));
    const finished = right.length === this.puzzle.cells.filter((_, place) => judge.isFree(place)).length;
    const { word, cursor } = this.fits(other) ? other.solve : own;
    const at = Math.max(playedAt(own), playedAt(other.solve));
    const [helped, heard] = [own.helped || other.solve.helped, { ...other.solve.heard, ...own.heard }];
    writeStored(solveKey(this.id), { ...other.solve, squares, finished, helped, heard, word, cursor, at });
    this.keep();
    const [named] = storedKeys(`${NAMES}${other.id}:`);
    if (named) writeStored(nameKey(`page-${this.id}`, this.puzzle.handIn?.exercise), readStored(named));
  }
}

function editionOf({ cols, words, answers, handIn, title }: PagePuzzle): Edition {
  const places = words.map(({ squares }) => squares.map((place) => [Math.floor(place / cols), place % cols]));
  const clues = words.map(({ clue }) =>
    plain(clue)
      .toLowerCase()
      .replace(/[\p{P}\s]/gu, ""),
  );
  return {
    cols,
    places: places.map(checksum),
    clues: clues.map((clue, index) => (clue ? checksum([places[index], clue]) : 0)),
    answers: answers && checksum([cols, answers]),
    student: handIn?.student ?? null,
    home: checksum([globalThis.location?.pathname, title]),
  };
}

/** The share of the longer list that both have, leaving out zeros. */
function sharedShare(first: number[], second: number[]): number {
  const [these, those] = [first.filter(Boolean), new Set(second.filter(Boolean))];
  return these.filter((each) => those.has(each)).length / Math.max(these.length, those.size, 1);
}

function playedAt({ at, squares }: SavedSolve): number {
  return at ?? Math.max(0, ...squares.map(([, , , stamp]) => stamp));
}

/** An FNV-1a checksum. The browser's own digests need a secure page, and cannot be had at once. */
function checksum(value: unknown): number {
  let sum = 0x811c9dc5;
  for (const char of JSON.stringify(value)) sum = Math.imul(sum ^ (char.codePointAt(0) ?? 0), 0x01000193);
  return sum >>> 0;
}
