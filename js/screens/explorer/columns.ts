/** The explorer's columns: their headings, their cells and bins, and which of them a width has room for. */
import { clockText } from "../../game/clock";
import { type Child, h } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import { mark, standing } from "../browse/items";
import { type Bin, CLOCK_STEPS, categoryBins, dateBins, numberBins, type Value } from "./bins";
import type { RowStatus, Table } from "./table";
import { thumbnail } from "./thumbnail";
import { words } from "./words";

export interface ShownColumn {
  name: string;
  heading: string;
  /** What the heading means, where it does not say so itself. */
  meaning?: string;
  /** In pixels. A column that `grows` has at least this. */
  width: number;
  grows?: boolean;
  numeric?: boolean;
  cell(row: number): Child[];
  /** The bars of its histogram, if it has one. */
  bins?(values: Value[]): Bin[];
}
type Look = Omit<ShownColumn, "name" | "heading">;

/** The columns that have a translated heading. */
const HEADED = [
  "status",
  "date",
  "grid",
  "likeness",
  "title",
  "author",
  "editor",
  "source",
  "size",
  "hardness",
  "familiar",
  "debuts",
  "seconds",
  "progress",
  "words",
  "blocks",
  "rows",
  "cols",
  "path",
  "problem",
  "finished",
  "timed",
  "checks",
  "reveals",
  "hints",
  "squares",
] as const;
const EXPLAINED = ["likeness", "hardness", "familiar", "debuts"] as const;
/** These take room only when the rows are sorted by them. */
const TECHNICAL = ["likeness", "progress", "rows", "cols", "puzzle", "solve_id", "url", "path", "problem"];
/** When room is short, these get it first and last. The rest, a user's own among them, come between. */
const FIRST = ["date", "hardness", "grid", "source", "author", "seconds", "size"];
const LAST = ["familiar", "debuts", "editor", "words", "blocks"];
const MOST_CATEGORIES = 12;
/** What a title needs beyond its least width. */
const TITLE_RESERVE = 70;
/** Below this width, a date has room only without its weekday. */
const WEEKDAY_WIDTH = 380;

export const siteOf = ({ link }: Shell, source: string): string =>
  link.get<Record<string, string>>("_sources")[source] ?? source;

/** Every column, in the order that they are shown, for the present width. */
export function allColumns(shell: Shell, table: Table): ShownColumn[] {
  const t = words(shell.lang);
  const locale = shell.lang === "en" ? "en-GB" : shell.lang;
  const hasWeekday = shell.bodyWidth >= WEEKDAY_WIDTH;
  const days = new Intl.DateTimeFormat(locale, {
    weekday: hasWeekday ? "short" : undefined,
    day: "numeric",
    month: "short",
    year: "numeric",
    timeZone: "UTC",
  });
  const decimal = new Intl.NumberFormat(locale, { maximumFractionDigits: 2, useGrouping: false }).format;
  const percent = new Intl.NumberFormat(locale, { style: "percent" }).format;
  const cellOf =
    <Known extends Value>(name: string, draw: (value: Known) => Child) =>
    (row: number) => {
      const value = table.values(name)[row];
      return value === null ? [] : [draw(value as Known)];
    };
  const number = (name: string, text: (n: number) => string = decimal, steps?: number[]): Look => ({
    width: 74,
    numeric: true,
    cell: cellOf(name, text),
    bins: (values) => numberBins(values as number[], text, steps),
  });
  const date = (name: string): Look => ({
    width: hasWeekday ? 134 : 100,
    cell: cellOf(name, (day: string) => days.format(new Date(day)).replace(",", "")),
    bins: (values) => dateBins(values as string[], locale),
  });
  const prose = (name: string): Look => ({ width: 124, grows: true, cell: cellOf(name, String) });
  const category = (
    name: string,
    text: (value: string) => string = String,
    most = MOST_CATEGORIES,
  ): Look => ({
    ...prose(name),
    cell: cellOf(name, text),
    bins: (values) => categoryBins(values as string[], text, most, (n) => t("others", { n })),
  });
  const plain = (name: string): Look => {
    const kind = table.columns.get(name)?.kind;
    if (kind !== "text") return kind === "date" ? date(name) : number(name);
    const repeats = new Set(table.values(name)).size <= Math.max(MOST_CATEGORIES, table.length / 2);
    return repeats && name !== "clue" ? category(name) : prose(name);
  };
  const status = (row: number) => {
    const item = table.item(row, "");
    return [mark(item), h("span.xw-unseen", {}, standing(shell.lang, item))];
  };
  const meter = (value: number) => h("span.xw-meter", { style: `--share:${value}%` }, `${Math.round(value)}`);
  const fixed = (width: number, look: Look): Look => ({ ...look, width, grows: false });
  const special: Record<string, Look> = {
    status: {
      ...fixed(
        64,
        category("status", (name) => t(`${name as RowStatus}Filter`)),
      ),
      cell: status,
    },
    date: date("date"),
    grid: { width: 44, cell: cellOf("grid", thumbnail) },
    likeness: { ...number("likeness", percent), width: 86 },
    title: { ...prose("title"), width: 70 },
    author: category("author"),
    editor: category("editor"),
    source: fixed(
      100,
      category("source", (name) => siteOf(shell, name)),
    ),
    size: { ...fixed(62, category("size", String, 5)), numeric: true },
    hardness: { ...number("hardness"), width: 88, cell: cellOf("hardness", meter) },
    familiar: number("familiar", percent),
    debuts: number("debuts"),
    seconds: table.columns.has("seconds") ? plain("seconds") : number("seconds", clockText, CLOCK_STEPS),
    progress: { ...number("progress", (share) => percent(Math.floor(share * 100) / 100)), width: 80 },
  };
  // A user's own column may have one of these names, and another kind.
  const isOurs = (name: string) => (table.columns.get(name)?.kind !== "text") === !!special[name].numeric;
  return [...new Set([...Object.keys(special), ...table.columns.keys()])].map((name) => {
    const [headed, explained] = [HEADED.find((one) => one === name), EXPLAINED.find((one) => one === name)];
    const usual = Object.hasOwn(special, name) && (!explained || isOurs(name));
    const [heading, meaning] = [
      headed ? t(headed) : name,
      explained && usual ? t(`${explained}Meaning`) : undefined,
    ];
    return { name, heading, meaning, ...(usual ? special[name] : plain(name)) };
  });
}

/** The columns that say something of the rows, those that matter most first. */
export function usefulColumns(columns: ShownColumn[], table: Table): ShownColumn[] {
  const isUseful = ({ name }: ShownColumn) => {
    const values = table.values(name);
    return name === "source" ? values.some((value) => value !== values[0]) : values.some(Boolean);
  };
  const rank = ({ name }: ShownColumn) =>
    FIRST.includes(name) ? FIRST.indexOf(name) - FIRST.length : LAST.indexOf(name) + 1;
  return columns
    .filter((column) => !TECHNICAL.includes(column.name) && isUseful(column))
    .sort((one, other) => rank(one) - rank(other));
}

/** The status, the title, the `needed` columns, and as many `useful` ones as fit in `width`. */
export function fitting(
  all: ShownColumn[],
  useful: ShownColumn[],
  needed: string[],
  width: number,
): ShownColumn[] {
  const chosen = new Set(all.filter(({ name }) => ["status", "title", ...needed].includes(name)));
  const taken = () => [...chosen].reduce((sum, column) => sum + column.width, 0);
  for (const column of useful) {
    const reserve = column.name === "date" ? 0 : TITLE_RESERVE;
    if (taken() + column.width + reserve <= width) chosen.add(column);
  }
  return all.filter((column) => chosen.has(column));
}

/** The columns' widths, for `grid-template-columns`. */
export const tracks = (columns: ShownColumn[]): string =>
  columns
    .map(({ name, width, grows }) => (grows ? `minmax(0,${name === "title" ? 5 : 4}fr)` : `${width}px`))
    .join(" ");
