/** The query and the cursor that all views of an explorer share. `handlers/explorer.py` is the other end. */
import { Emitter } from "../../link/events";
import type { Failure, Link } from "../../link/link";
import { type Description, NO_QUERY, type Query, type Standing, Table } from "./table";

/** How long the keys must rest before Python hears of a search. */
const REST_MS = 150;
const SHORTEST_CLUE_SEARCH = 2;

export class Exploration {
  readonly table: Table;
  readonly changed = new Emitter();
  query: Query;
  /** The table's rows that are in the view, in its order. */
  rows: number[] = [];
  /** The cursor's place in `rows`. */
  cursor = 0;
  /** The rows in whose clues the search's text stands, once Python has answered. */
  byClue: ReadonlySet<number> | undefined;
  /** What to do once the search of the clues has answered, unless the query changes first. */
  afterClues: (() => void) | undefined;
  private serial: number;
  private resting: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly link: Link) {
    const last = link.get<{ query: Query; serial: number } | null>("_shown");
    this.table = new Table(link.get<Description>("_table"));
    this.query = last?.query ?? NO_QUERY;
    this.serial = last?.serial ?? 0;
    link.watch("_standings", () => {
      this.followStandings();
      if (this.query === NO_QUERY) link.wakeHost();
    });
    const followOpenRow = () => this.moveTo(this.rows.indexOf(link.get("_row")));
    link.watch("_row", followOpenRow);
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

  change(changes: Partial<Query>): void {
    if (changes.text !== undefined && changes.text.trim() !== this.query.text.trim()) this.byClue = undefined;
    this.query = { ...this.query, ...changes };
    this.afterClues = undefined;
    this.select(undefined);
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

  private followStandings(): void {
    this.table.setStandings(this.link.get<Record<number, Standing> | null>("_standings") ?? {});
    this.select(this.row, this.cursor);
  }

  /** Select the rows. The cursor stays on `row` if that is left, and otherwise goes to `fallback`. */
  private select(row: number | undefined, fallback = 0): void {
    this.rows = this.table.select(this.query, this.byClue ?? new Set());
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
