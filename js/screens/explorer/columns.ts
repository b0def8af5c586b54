/** The explorer's columns: their headings, what their cells say, and which of them a width has room for. */
import { clockText } from "../../game/clock";
import { type Child, h } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import { mark, standing } from "../browse/items";
import type { Table } from "./table";
import { words } from "./words";

export interface ShownColumn {
  name: string;
  heading: string;
  /** In pixels. A column that `grows` has at least this. */
  width: number;
  grows?: boolean;
  numeric?: boolean;
  cell(row: number): Child[];
}

const HEADED = [
  "status",
  "date",
  "title",
  "author",
  "source",
  "size",
  "seconds",
  "progress",
  "words",
  "blocks",
  "rows",
  "cols",
  "path",
  "problem",
  "finished",
  "checks",
  "reveals",
  "hints",
  "squares",
] as const;
/** These take room only when the rows are sorted by them. */
const TECHNICAL = ["progress", "rows", "cols", "puzzle", "solve_id", "url", "path", "problem"];

export const siteOf = ({ link }: Shell, source: string): string =>
  link.get<Record<string, string>>("_sources")[source] ?? source;

/** Every column that the rows can be sorted by, in the order that they are shown. */
export function allColumns(shell: Shell, table: Table): ShownColumn[] {
  const t = words(shell.lang);
  const locale = shell.lang === "en" ? "en-GB" : shell.lang;
  const days = new Intl.DateTimeFormat(locale, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
    timeZone: "UTC",
  });
  const numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 2, useGrouping: false });
  const plain = (name: string): Omit<ShownColumn, "name" | "heading"> => {
    const kind = table.columns.get(name)?.kind;
    const cell = (row: number) => {
      const value = table.value(row, name);
      if (value === null) return [];
      if (kind === "date") return [days.format(new Date(`${value}`.slice(0, 10))).replace(",", "")];
      return [kind === "number" ? numbers.format(value as number) : `${value}`];
    };
    return { width: kind === "number" ? 72 : 136, grows: kind === "text", numeric: kind === "number", cell };
  };
  const status = (row: number) => {
    const item = table.item(row, "");
    return [mark(item), h("span.xw-unseen", {}, standing(shell.lang, item))];
  };
  const time = (row: number) => [table.standings[row][2] > 0 && clockText(table.standings[row][2])];
  const share = (row: number) => [`${Math.floor(table.standings[row][1] * 100)}%`];
  const special: Record<string, ReturnType<typeof plain>> = {
    status: { width: 30, cell: status },
    date: plain("date"),
    title: { ...plain("title"), width: 70 },
    author: plain("author"),
    source: { width: 100, cell: (row) => [siteOf(shell, table.text(row, "source"))] },
    size: { width: 62, numeric: true, cell: (row) => [table.sizes[row]] },
    seconds: table.columns.has("seconds") ? plain("seconds") : { width: 62, numeric: true, cell: time },
    progress: { width: 80, numeric: true, cell: share },
  };
  return [...new Set([...Object.keys(special), ...table.columns.keys()])].map((name) => {
    const known = HEADED.find((headed) => headed === name);
    return { name, heading: known ? t(known) : name, ...(special[name] ?? plain(name)) };
  });
}

/** The columns that tell the rows apart. The first of them matter most. */
export function usefulColumns(columns: ShownColumn[], table: Table): ShownColumn[] {
  const varies = (values: unknown[]) => values.some((value) => value !== values[0]);
  const isUseful = ({ name }: ShownColumn) => {
    const values = name === "size" ? table.sizes : table.columns.get(name)?.values;
    if (name === "title" || !values) return true;
    return name === "source" ? varies(values) : values.some(Boolean);
  };
  return columns.filter((column) => !TECHNICAL.includes(column.name) && isUseful(column));
}

/** The status, the title, the column that is sorted by, and as many `useful` ones as fit in `width`. */
export function fitting(
  all: ShownColumn[],
  useful: ShownColumn[],
  sort: string,
  width: number,
): ShownColumn[] {
  const chosen = new Set(all.filter(({ name }) => ["status", "title", sort].includes(name)));
  const taken = () => [...chosen].reduce((sum, column) => sum + column.width, 0);
  for (const column of useful) {
    // Beyond the date, a column must leave the title more than its least.
    const reserve = column.name === "date" ? 0 : 90;
    if (taken() + column.width + reserve <= width) chosen.add(column);
  }
  return all.filter((column) => chosen.has(column));
}
