/** Standard numbering, so that a block renumbers the grid at once. Test vectors hold it equal to Python's. */
import type { Direction, Word } from "../../game/puzzle";
import { BAR_BOTTOM, BAR_RIGHT, BLOCK, type Line, type Run } from "./state";

/** A line of the lists, under the grid's present numbers. */
export interface ListedWord extends Word {
  /** Where it starts and which of the lines there it is: this outlasts renumbering. */
  key: number;
  run: Run;
  nth: number;
  line: Line | undefined;
  /** The ids of its later fields. */
  later: string[];
}

interface Field {
  id: string;
  number: number;
  run: Run;
  squares: number[];
}

export interface Numbering {
  /** By place; 0 for none. */
  numbers: Uint16Array;
  /** By place, how many fields pass through it. */
  uses: Uint8Array;
  fields: Record<Direction, Field[]>;
  words: ListedWord[];
}

export const runKey = (run: Run): number =>
  ((run[0] * 100 + run[1]) * 100 + run[3]) * 2 + (run[2] === "down" ? 1 : 0);

export const lineKey = (run: Run, nth: number): number => runKey(run) + nth * 2_000_000;

/** The id of a line's first field: "1A" for the line "1A#2". */
export const fieldId = ({ id }: ListedWord): string => id.replace(/#.*/, "");

export function number(flags: readonly number[], cols: number, lines: Map<number, Line[]>): Numbering {
  const numbers = new Uint16Array(flags.length);
  const uses = new Uint8Array(flags.length);
  const fields: Numbering["fields"] = { across: [], down: [] };
  const byRun = new Map<number, Field>();
  const goesOn = (place: number, direction: Direction) =>
    direction === "across"
      ? (place + 1) % cols > 0 && !(flags[place] & (BLOCK | BAR_RIGHT)) && !(flags[place + 1] & BLOCK)
      : place + cols < flags.length &&
        !(flags[place] & (BLOCK | BAR_BOTTOM)) &&
        !(flags[place + cols] & BLOCK);
  let last = 0;
  const begin = (start: number, direction: Direction, stride: number) => {
    if (!goesOn(start, direction) || (start >= stride && goesOn(start - stride, direction))) return;
    const squares = [start];
    for (let place = start; goesOn(place, direction); place += stride) squares.push(place + stride);
    for (const place of squares) uses[place]++;
    numbers[start] ||= ++last;
    const run: Run = [Math.floor(start / cols), start % cols, direction, squares.length];
    const field = { id: last + (direction === "across" ? "A" : "D"), number: last, run, squares };
    fields[direction].push(field);
    byRun.set(runKey(run), field);
  };
  for (let place = 0; place < flags.length; place++) {
    begin(place, "across", 1);
    begin(place, "down", cols);
  }
  return { numbers, uses, fields, words: listed([...fields.across, ...fields.down], byRun, lines) };
}

function listed(fields: Field[], byRun: Map<number, Field>, lines: Map<number, Line[]>): ListedWord[] {
  const words: ListedWord[] = [];
  for (const field of fields) {
    const placed = lines
      .get(runKey(field.run))
      ?.filter(({ runs }) => runs.every((r) => byRun.has(runKey(r))));
    for (let nth = 0; nth < (placed?.length || 1); nth++) {
      const line = placed?.[nth];
      const later = line?.runs.slice(1).map((run) => byRun.get(runKey(run)) as Field) ?? [];
      words.push({
        id: nth ? `${field.id}#${nth + 1}` : field.id,
        key: lineKey(field.run, nth),
        label: later.length ? [field, ...later].map(({ number }) => number).join(", ") : `${field.number}`,
        direction: field.run[2],
        squares: later.length ? [field, ...later].flatMap(({ squares }) => squares) : field.squares,
        clue: line ? (line.styled ?? [[line.markup, ""]]) : [],
        breaks: line?.breaks,
        enumeration: line?.enumeration,
        run: field.run,
        nth,
        line,
        later: later.map(({ id }) => id),
      });
    }
  }
  return words;
}
