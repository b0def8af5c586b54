/** Browse's tabs, and what each has listed. `handlers/browse.py` sends these shapes. */
import type { Failure } from "../../link/link";
import type { Lang } from "../../ui/words";
import { type Item, words } from "./items";

export interface Source {
  name: string;
  title: string;
  /** The first and the last day of its calendar. */
  first: string;
  last: string;
  /** Whether it has puzzles that belong to no day. */
  newest: boolean;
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
}

/** A calendar has a `day`; a list has a `row`, and a source's list a `page` too. */
export interface Tab extends Source {
  label: string;
  day: string;
  row: number;
  page?: number;
  /** Absent until Python has answered, and when it had no list to give. */
  list?: List;
  failure?: Failure;
}

const BLANK = { name: "", title: "", first: "", last: "", newest: false, day: "", row: 0 };

/** The open puzzle's calendar starts on its day. */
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
    const day = (source.name === open?.source && open.date) || source.last;
    tabs.push({ ...BLANK, ...source, label: source.title, day });
    if (source.newest) tabs.push({ ...BLANK, ...source, label: t("newest"), page: 0 });
  }
  return skipped.length ? [...tabs, stored(t("skippedTab"), skipped)] : tabs;
}

/** The puzzle under the cursor. */
export const chosen = ({ list, day, row }: Tab): Item | undefined =>
  day ? list?.items.find((item) => item.date === day) : list?.items[row];

/** Whether a day that the tab's list lacks is known to have no puzzle. */
export const isKnown = ({ list }: Tab, day: string): boolean =>
  !!list && !(list.fetched && day >= list.fetched);
