/** A table of puzzles as Python describes it (`analysis/explored.py`), and which rows a query leaves. No DOM. */
import type { Item } from "../browse/items";

export type Value = string | number | null;
export type Standing = [status: Item["status"], progress: number, seconds: number];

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
  /** A column's name. With none, the rows keep the table's order. */
  sort: "",
  descending: false,
};
export type Query = typeof NO_QUERY;

/** Each status filter, and the statuses that it leaves. */
export const STATUSES = {
  new: ["new"],
  playing: ["playing", "filled"],
  finished: ["solved", "helped"],
  solved: ["solved"],
  helped: ["helped"],
  skipped: ["skipped"],
};
const STATUS_ORDER = ["new", "playing", "filled", "helped", "solved", "skipped"];
const SEARCHED = ["title", "author", "clue"];

/** Lower case with no accents, so that "cozum" finds "Çözüm". */
export const searchable = (text: string): string =>
  text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replaceAll("ı", "i").replaceAll("ł", "l");

export class Table {
  readonly columns: Map<string, Column>;
  readonly standings: Standing[];
  /** As "15×15", or "" where the size is not known. */
  readonly sizes: string[];
  private readonly texts: string[];
  private readonly weekdays: string[];
  /** The rows in order, for the last sort that was asked for. */
  private sorted: { by: string; rows: number[] } | undefined;

  constructor({ columns, standings }: Description) {
    this.columns = new Map(columns.map((column) => [column.name, column]));
    this.standings = [...standings];
    const byRow = (describe: (row: number) => string) => standings.map((_, row) => describe(row));
    this.sizes = byRow((row) =>
      this.value(row, "rows") ? `${this.value(row, "cols")}×${this.value(row, "rows")}` : "",
    );
    this.texts = byRow((row) => searchable(SEARCHED.map((name) => this.text(row, name)).join("\n")));
    this.weekdays = byRow((row) => `${new Date(this.day(row)).getUTCDay()}`);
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
    this.sorted = undefined;
  }

  /** Whether every word of a search is in the row's title, author or clue column. */
  matcher(text: string): (row: number) => boolean {
    const words = searchable(text).split(/\s+/);
    return (row) => words.every((word) => this.texts[row].includes(word));
  }

  /** The rows that `query` leaves, in its order. `byClue` holds those in whose clues Python found its text. */
  select(query: Query, byClue: ReadonlySet<number>): number[] {
    const { text, status, source, size, weekday, since, until } = query;
    const matches = this.matcher(text);
    const statuses: string[] = STATUSES[status as keyof typeof STATUSES];
    const tests: ("" | ((row: number) => boolean))[] = [
      status && ((row) => statuses.includes(this.standings[row][0])),
      source && ((row) => this.value(row, "source") === source),
      size && ((row) => this.sizes[row] === size),
      weekday && ((row) => this.weekdays[row] === weekday),
      since && ((row) => this.day(row) >= since),
      until && ((row) => !!this.day(row) && this.day(row) <= until),
      text && ((row) => byClue.has(row) || matches(row)),
    ];
    return tests.reduce((rows, test) => (test ? rows.filter(test) : rows), this.inOrder(query));
  }

  /** The rows in order. Those that lack the value come last, and equal ones keep the table's order. */
  private inOrder({ sort, descending }: Query): number[] {
    const by = `${descending} ${sort}`;
    if (this.sorted?.by === by) return this.sorted.rows;
    const keys = this.standings.map((_, row) => (sort ? this.sortKey(row, sort) : row));
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const isText = this.columns.get(sort)?.kind === "text";
    const rows = [...keys.keys()].sort((one, other) => {
      const [a, b] = [keys[one], keys[other]];
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      const order = isText ? compare(`${a}`, `${b}`) : Number(a > b) - Number(a < b);
      return descending ? -order : order;
    });
    this.sorted = { by, rows };
    return rows;
  }

  private sortKey(row: number, name: string): Value {
    const [status, progress, seconds] = this.standings[row];
    const value = this.value(row, name);
    if (this.columns.has(name)) return value === "" ? null : value;
    if (name === "status") return STATUS_ORDER.indexOf(status) + progress / 2;
    if (name === "size") return Number(this.value(row, "rows")) * Number(this.value(row, "cols")) || null;
    return name === "progress" ? progress : seconds || null;
  }
}
