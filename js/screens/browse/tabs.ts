/** Browse's tabs, and what each has listed. `handlers/browse.py` sends these shapes. */
import type { Failure } from "../../link/link";
import type { Lang } from "../../ui/words";
import { monthOf, shift } from "./days";
import { type Item, words } from "./items";

export interface Source {
  name: string;
  title: string;
  /** The first and the last day of its calendar. */
  first: string;
  last: string;
  /** The day that its calendar opens on. A folder's last day may be still to come. */
  home: string;
  /** Whether it has puzzles that belong to no day. */
  newest: boolean;
  /** Whether a folder has files that cannot be read. They are listed with those puzzles. */
  unreadable?: boolean;
  /** For a folder, the months that have a puzzle, as "2024-03". */
  months?: string[];
}

export interface Overview {
  sources: Source[];
  left: Item[];
  skipped: Item[];
  /** The source to start on; empty for In progress. */
  start: string;
}

export interface List {
  items: Item[];
  more?: boolean;
  /** The site failed, and this is an old list, which knows nothing of the days from `fetched` on. */
  failure?: Failure;
  fetched?: string;
  /** The source as it is now: a folder may have changed. */
  source?: Source;
}

/** A calendar has a `day`, and `row` counts among that day's puzzles. A source's list has a `page`. */
export interface Tab extends Source {
  label: string;
  day: string;
  row: number;
  page?: number;
  /** Absent until Python has answered, and when it had no list to give. */
  list?: List;
  failure?: Failure;
}

const BLANK = { name: "", title: "", first: "", last: "", home: "", newest: false, day: "", row: 0 };

/** The tabs of a source. The open puzzle's calendar starts on its day. */
export function tabsOf(
  lang: Lang,
  overview: Overview,
  open?: { source: string; date: string | null },
): Tab[] {
  const t = words(lang);
  const { sources, left, skipped } = overview;
  const stored = (label: string, items: Item[]) => ({
    ...BLANK,
    label: `${label} ${items.length || ""}`,
    list: { items },
  });
  const tabs: Tab[] = [stored(t("left"), left)];
  for (const source of sources) {
    const day = (source.name === open?.source && open.date) || source.home;
    const { title, months } = source;
    if (months?.length === 0) {
      tabs.push({ ...BLANK, ...source, label: title, page: 0 });
      continue;
    }
    tabs.push({ ...BLANK, ...source, label: title, day });
    const others = source.unreadable ? "undatedOrUnreadable" : "undated";
    const label = t(months ? others : "newest", { site: title });
    if (source.newest) tabs.push({ ...BLANK, ...source, label, page: 0 });
  }
  return skipped.length ? [...tabs, stored(t("skippedTab"), skipped)] : tabs;
}

/** What `row` chooses among: a list's puzzles, or those of a calendar's day. */
export const choices = ({ list, day }: Tab): Item[] =>
  list?.items.filter((item) => !day || item.date === day) ?? [];

export const chosen = (tab: Tab): Item | undefined => choices(tab)[tab.row];

/** The same day in the month before or after; in a folder, in the nearest month that has a puzzle. */
export function turned({ day, months, first, last }: Tab, by: number): string | undefined {
  if (!months) return monthOf(day) === monthOf(by < 0 ? first : last) ? undefined : shift(day, 0, by);
  const month =
    by < 0
      ? months.filter((other) => other < monthOf(day)).at(-1)
      : months.find((other) => other > monthOf(day));
  return month && `${month}-01`;
}

/** The months that the picker offers, in order: a site's from its first to its last, or those of a folder. */
export function monthsOf({ months, first, last }: Pick<Source, "months" | "first" | "last">): string[] {
  if (months) return months;
  const all: string[] = [];
  for (let day = `${monthOf(first)}-01`; day <= last; day = shift(day, 0, 1)) all.push(monthOf(day));
  return all;
}

/** The first day of the offered month that is nearest to `day`'s, some months `across` and rows `down`. */
export function stepped(months: string[], day: string, across = 0, down = 0): string {
  const years = [...new Set(months.map((month) => month.slice(0, 4)))];
  const year = down ? (years[years.indexOf(day.slice(0, 4)) + down] ?? day.slice(0, 4)) : "";
  const count = (month: string) => Number(month.slice(0, 4)) * 12 + Number(month.slice(5, 7));
  const distance = (month: string) => Math.abs(count(month) - count(year + day.slice(year.length)));
  const [nearest] = months
    .filter((month) => month.startsWith(year))
    .sort((a, b) => distance(a) - distance(b));
  return `${months[months.indexOf(nearest) + across] ?? nearest}-01`;
}

/** Whether a day that the tab's list lacks is known to have no puzzle. */
export const isKnown = ({ list }: Tab, day: string): boolean =>
  !!list && !(list.fetched && day >= list.fetched);
