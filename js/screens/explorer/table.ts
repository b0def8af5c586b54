/** A table of puzzles as Python describes it (`analysis/explored.py`), and which rows a query leaves. No DOM. */
import type { Item } from "../browse/items";
import { type Brush, holder, type Value } from "./bins";
import { likeness } from "./likeness";

export type RowStatus = Item["status"];
export type Standing = [status: RowStatus, progress: number, seconds: number];

export interface Column {
  name: string;
  /** A date is ISO text. */
  kind: "text" | "number" | "date";
  values: Value[];
}

export interface Description {
  /** There are always "puzzle", "source", "date", "title", "author", "rows" and "cols". */
  columns: Column[];
  standings: Standing[];
}

export type Gained = Record<string, Record<number, Value>>;

/** An empty field leaves every row. */
export const NO_QUERY = {
  text: "",
  status: "",
  source: "",
  size: "",
  /** "0" for Sunday. */
  weekday: "",
  since: "",
  until: "",
  /** What is chosen in each column's histogram. */
  brushes: {} as Record<string, Brush | undefined>,
  /** A column's name. With none, the rows keep the table's order. */
  sort: "",
  descending: false,
  /** A row with a grid. While there is one, the rows are in order of likeness to it, and `sort` waits. */
  like: null as number | null,
};
export type Query = typeof NO_QUERY;

/** Each status filter, and the statuses that it leaves. */
export const STATUSES = {
  new: ["new"],
  playing: ["playing"],
  finished: ["solved", "helped", "filled"],
  solved: ["solved"],
  helped: ["helped"],
  filled: ["filled"],
  skipped: ["skipped"],
  unreadable: ["unreadable"],
};
const STATUS_ORDER = ["new", "playing", "filled", "helped", "solved", "skipped"];
const SEARCHED = ["title", "author", "editor", "clue"];

/** Lower case, with no accents and with a keyboard's quotes and dashes, so that "cozum" finds "Çözüm". */
export const searchable = (text: string): string =>
  text
    .replace(/[‘’‚‛ʼ´`′]/g, "'")
    .replace(/[“”„«»″]/g, '"')
    .replace(/\p{Pd}/gu, "-")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replaceAll("ı", "i")
    .replaceAll("ł", "l");

export class Table {
  readonly columns: Map<string, Column>;
  readonly standings: Standing[];
  private readonly texts: string[];
  private readonly weekdays: string[];
  private readonly worked = new Map<string, Value[]>();
  /** The row whose grid the column "likeness" compares with. */
  private like: number | null = null;
  /** The rows in order, for the last sort that was asked for. */
  private sorted: { by: string; rows: number[] } | undefined;

  constructor({ columns, standings }: Description) {
    this.columns = new Map(columns.map((column) => [column.name, { ...column, values: [...column.values] }]));
    this.standings = [...standings];
    this.texts = standings.map((_, row) => this.searchedText(row));
    this.weekdays = standings.map((_, row) => `${new Date(this.day(row)).getUTCDay()}`);
  }

  get length(): number {
    return this.standings.length;
  }

  value(row: number, name: string): Value {
    return this.columns.get(name)?.values[row] ?? null;
  }

  text(row: number, name: string): string {
    return `${this.value(row, name) ?? ""}`;
  }

  day(row: number): string {
    return this.text(row, "date").slice(0, 10);
  }

  /**
   * A column as it is shown and brushed: null for a missing value, and a date as its day. "status", "size",
   * "seconds", "progress" and "likeness" are always there. The array stays the same until the column changes.
   */
  values(name: string): Value[] {
    const values = this.worked.get(name) ?? this.standings.map((_, row) => this.workOut(row, name));
    this.worked.set(name, values);
    return values;
  }

  /** The row as Browse would list it, given its source's title. */
  item(row: number, site: string): Item {
    const [status, progress, seconds] = this.standings[row];
    const [key, source, title, author] = ["puzzle", "source", "title", "author"].map((name) =>
      this.text(row, name),
    );
    const [rows, cols] = ["rows", "cols"].map((name) => Number(this.value(row, name)));
    return {
      key,
      source,
      site,
      date: this.day(row) || null,
      title,
      author,
      rows,
      cols,
      status,
      progress,
      seconds,
      problem: this.text(row, "problem") || null,
    };
  }

  setStandings(changed: Record<number, Standing>): void {
    Object.assign(this.standings, changed);
    this.forget("status", "seconds", "progress");
  }

  /** Take in what has become known of some rows, by column and row. */
  setValues(gained: Gained): void {
    for (const [name, values] of Object.entries(gained)) {
      Object.assign(this.columns.get(name)?.values ?? [], values);
      if (SEARCHED.includes(name))
        for (const row of Object.keys(values).map(Number)) this.texts[row] = this.searchedText(row);
    }
    this.forget("size", "likeness", ...Object.keys(gained));
  }

  /** Whether every word of a search is in the row's title, author, editor or clue column. */
  matcher(text: string): (row: number) => boolean {
    // Stops, commas and "&" are dropped, so that "Moss, A." finds "Ann Moss".
    const words = searchable(text).split(/(?<=\p{L})[.,]|\s[&+]\s|\s+/u);
    return (row) => words.every((word) => this.texts[row].includes(word));
  }

  /** The rows that `query` leaves, in its order. `byClue` holds those in whose clues Python found its text. */
  select(query: Query, byClue: ReadonlySet<number>): number[] {
    const { text, status, source, size, weekday, since, until } = query;
    const matches = this.matcher(text);
    const sizes = this.values("size");
    const statuses: string[] = STATUSES[status as keyof typeof STATUSES];
    const tests: ("" | ((row: number) => boolean))[] = [
      status && ((row) => statuses.includes(this.standings[row][0])),
      source && ((row) => this.value(row, "source") === source),
      size && ((row) => sizes[row] === size),
      weekday && ((row) => this.weekdays[row] === weekday),
      since && ((row) => this.day(row) >= since),
      until && ((row) => !!this.day(row) && this.day(row) <= until),
      text && ((row) => byClue.has(row) || matches(row)),
    ];
    const left = tests.reduce((rows, test) => (test ? rows.filter(test) : rows), this.inOrder(query));
    return this.brushed(left, query.brushes);
  }

  /** Those of `rows` that are in every brush. */
  brushed(rows: number[], brushes: Query["brushes"]): number[] {
    return Object.entries(brushes).reduce((left, [name, brush]) => {
      if (!brush) return left;
      const [values, holds] = [this.values(name), holder(brush)];
      return left.filter((row) => holds(values[row]));
    }, rows);
  }

  /** The rows in order. Those that lack the value come last, and equal ones keep the table's order. */
  private inOrder({ sort, descending, like }: Query): number[] {
    if (like !== this.like) this.forget("likeness");
    this.like = like;
    const by = `${descending} ${sort}`;
    if (this.sorted?.by === by) return this.sorted.rows;
    const keys = this.standings.map((_, row) =>
      like === null ? this.sortKey(row, sort) : this.unlikeness(row, like),
    );
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const isText = like === null && this.columns.get(sort)?.kind === "text";
    const rows = [...keys.keys()].sort((one, other) => {
      const [a, b] = [keys[one], keys[other]];
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      const order = isText ? compare(`${a}`, `${b}`) : Number(a > b) - Number(a < b);
      return descending && like === null ? -order : order;
    });
    this.sorted = { by, rows };
    return rows;
  }

  private sortKey(row: number, name: string): Value {
    const [status, progress] = this.standings[row];
    if (!name) return row;
    if (this.columns.get(name)?.kind === "date") return this.value(row, name);
    if (name === "status")
      return status === "unreadable" ? null : STATUS_ORDER.indexOf(status) + progress / 2;
    if (name === "size" && !this.columns.has(name)) return this.area(row) || null;
    return this.values(name)[row];
  }

  /** The row `like` comes first, then the grids of its size, and then the others, the nearest in size first. */
  private unlikeness(row: number, like: number): Value {
    const share = this.values("likeness")[row];
    if (row === like) return -1;
    if (typeof share === "number") return 1 - share;
    return this.value(row, "grid") ? 2 + Math.abs(this.area(row) - this.area(like)) : null;
  }

  private workOut(row: number, name: string): Value {
    const [status, progress, seconds] = this.standings[row];
    const value = this.value(row, name);
    if (this.columns.get(name)?.kind === "date") return value && `${value}`.slice(0, 10);
    if (this.columns.has(name)) return value === "" ? null : value;
    if (name === "size")
      return this.area(row) ? `${this.value(row, "cols")}×${this.value(row, "rows")}` : null;
    if (name === "likeness")
      return this.like === null ? null : likeness(this.text(row, "grid"), this.text(this.like, "grid"));
    if (name === "status") return status;
    if (name === "progress") return progress;
    return (name === "seconds" && seconds) || null;
  }

  private area(row: number): number {
    return Number(this.value(row, "rows")) * Number(this.value(row, "cols"));
  }

  private searchedText(row: number): string {
    return searchable(SEARCHED.map((name) => this.text(row, name)).join("\n"));
  }

  private forget(...names: string[]): void {
    for (const name of names) this.worked.delete(name);
    this.sorted = undefined;
  }
}
