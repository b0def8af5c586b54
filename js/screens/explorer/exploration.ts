/** The query and the cursor that all views of an explorer share. `handlers/explorer.py` is the other end. */
import { Emitter } from "../../link/events";
import type { Failure, Link } from "../../link/link";
import type { Brush } from "./bins";
import { type Description, type Gained, NO_QUERY, type Query, type Standing, Table } from "./table";

/** How long the keys must rest before Python hears of a search. */
const REST_MS = 150;
const SHORTEST_CLUE_SEARCH = 2;

export class Exploration {
  readonly table: Table;
  readonly changed = new Emitter();
  /** Some of the table's values or standings have changed. This is heard before `changed`. */
  readonly tableChanged = new Emitter();
  query: Query;
  /** The table's rows that are in the view, in its order. */
  rows: number[] = [];
  /** The cursor's place in `rows`. */
  cursor = 0;
  /** The rows in whose clues the search's text stands, once Python has answered. */
  byClue: ReadonlySet<number> | undefined;
  /** What to do once the search of the clues has answered, unless the query changes first. */
  afterClues: (() => void) | undefined;
  /** Whether the histograms of the columns that have no room are on show. */
  showsAllHistograms = false;
  /** The rows that the query would leave if it had no brush. */
  private unbrushed: number[] = [];
  private readonly completed = new Set<number>();
  private serial: number;
  private resting: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly link: Link) {
    const last = link.get<{ query: Query; serial: number } | null>("_shown");
    this.table = new Table(link.get<Description>("_table"));
    this.query = last?.query ? { ...NO_QUERY, ...last.query } : NO_QUERY;
    this.serial = last?.serial ?? 0;
    link.watch("_standings", () => {
      this.followStandings();
      if (this.query === NO_QUERY) link.wakeHost();
    });
    link.watch("_gained", () => {
      this.followGains();
      link.wakeHost();
    });
    const followOpenRow = () => this.moveTo(this.rows.indexOf(link.get("_row")));
    link.watch("_row", followOpenRow);
    this.followGains();
    this.followStandings();
    followOpenRow();
  }

  /** The table's row under the cursor. */
  get row(): number | undefined {
    return this.rows[this.cursor];
  }

  get searchingClues(): boolean {
    return !this.byClue && this.query.text.trim().length >= SHORTEST_CLUE_SEARCH;
  }

  /** The rows that are left by all but the brush of this column. */
  rowsBut(column: string): number[] {
    const { [column]: own, ...others } = this.query.brushes;
    return own ? this.table.brushed(this.unbrushed, others) : this.rows;
  }

  /** Change the query. The cursor goes to `row` if that is left, and otherwise to the top. */
  change(changes: Partial<Query>, row?: number): void {
    if (changes.text !== undefined && changes.text.trim() !== this.query.text.trim()) this.byClue = undefined;
    const { like } = this.query;
    this.query = { ...this.query, ...changes };
    // A brush of likeness was about the earlier grid.
    if (like !== null && like !== this.query.like)
      this.query.brushes = { ...this.query.brushes, likeness: undefined };
    this.afterClues = undefined;
    this.select(row);
  }

  /** Brush a column's histogram, or with no brush clear it. */
  brush(column: string, brush: Brush | undefined): void {
    const { brushes } = this.query;
    if (brush || brushes[column]) this.change({ brushes: { ...brushes, [column]: brush } });
  }

  /** Go back from the order of likeness to the earlier one, and to the row that it began from. */
  leaveLikeness(): void {
    this.change({ like: null }, this.query.like ?? this.row);
  }

  /** Have Python fill in a row whose puzzle has come to hand since the table was made. */
  complete(row: number): void {
    if (this.table.value(row, "grid") || this.completed.has(row)) return;
    this.completed.add(row);
    this.link.ask("complete_row", { row }, { quiet: true }).catch((failure) => this.report(failure));
  }

  moveTo(cursor: number): void {
    if (cursor < 0 || cursor >= this.rows.length) return;
    this.cursor = cursor;
    this.changed.emit();
  }

  /** Play the row under the cursor. Python first hears of the view, which Next will go down. */
  open(): Promise<void> {
    if (this.resting) this.tellPython();
    return this.link.replace("open_row", { row: this.row });
  }

  /**
   * The rows keep their places until the query changes. Were a fetched row to leave the view, the cursor would
   * fall on the next, and fetch that one too.
   */
  private followGains(): void {
    this.table.setValues(this.link.get<Gained | null>("_gained") ?? {});
    this.tableChanged.emit();
    this.changed.emit();
  }

  private followStandings(): void {
    this.table.setStandings(this.link.get<Record<number, Standing> | null>("_standings") ?? {});
    this.tableChanged.emit();
    this.select(this.row, this.cursor);
  }

  /** Select the rows. The cursor stays on `row` if that is left, and otherwise goes to `fallback`. */
  private select(row: number | undefined, fallback = 0): void {
    this.unbrushed = this.table.select({ ...this.query, brushes: {} }, this.byClue ?? new Set());
    this.rows = this.table.brushed(this.unbrushed, this.query.brushes);
    const kept = row === undefined ? -1 : this.rows.indexOf(row);
    this.cursor = kept < 0 ? Math.max(0, Math.min(fallback, this.rows.length - 1)) : kept;
    this.changed.emit();
    clearTimeout(this.resting);
    if (this.query !== NO_QUERY) this.resting = setTimeout(() => this.tellPython(), REST_MS);
  }

  private tellPython(): void {
    const { link, query, rows } = this;
    clearTimeout(this.resting);
    this.resting = undefined;
    if (this.searchingClues) this.searchClues(query.text.trim());
    const serial = ++this.serial;
    link.ask("show_rows", { rows, query, serial }, { quiet: true }).then(
      () => link.wakeHost(),
      (failure) => this.report(failure),
    );
  }

  private async searchClues(text: string): Promise<void> {
    const found = await this.link
      .ask<number[]>("search_clues", { text }, { quiet: true })
      .catch((failure) => this.report(failure));
    if (text !== this.query.text.trim() || this.byClue) return;
    this.byClue = new Set(found ?? []);
    this.select(this.row);
    this.afterClues?.();
    this.afterClues = undefined;
  }

  private report(failure: Failure): undefined {
    this.link.failures.emit(failure);
  }
}
