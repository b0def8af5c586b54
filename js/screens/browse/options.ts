/** The three things that there are to choose among: a month's days, a list's rows, an archive's months. */
import { type Child, h } from "../../ui/dom";
import { dayText, type Lang } from "../../ui/words";
import { daysOfMonth, monthOf, shift, spell } from "./days";
import { dotted, type Item, mark, standing, words } from "./items";
import { isKnown, monthsOf, type Tab } from "./tabs";

const A_MONDAY = "2024-01-01";
const MOST_MARKS = 3;
export const MONTH_AND_YEAR = { month: "long", year: "numeric" } as const;

/** Each option's `data-at` is what choosing it means: a day, or a row's index. */
const option = (at: string | number, attributes: object, ...children: Child[]) =>
  h("div", { role: "option", tabindex: -1, "data-at": at, ...attributes }, ...children);

const listbox = (name: string, label: string, options: Child[]) =>
  h(`div.xw-${name}`, { role: "listbox", "aria-label": label }, ...options);

export function calendar(lang: Lang, tab: Tab): Child[] {
  const { day, first, last, list } = tab;
  const days = daysOfMonth(day);
  const weekdays = days
    .slice(0, 7)
    .map((_, n) => h("span", {}, spell(lang, shift(A_MONDAY, n), { weekday: "short" })));
  const options = days.map((date, index) => {
    const items = list?.items.filter((item) => item.date === date) ?? [];
    const isInside = first <= date && date <= last;
    const attributes = {
      "aria-label": dotted(
        dayText(lang, date),
        ...items.map((item) => standing(lang, item)),
        !items.length && isKnown(tab, date) && words(lang)("none"),
      ),
      "aria-disabled": !isInside && "true",
      style: !index && `grid-column:${new Date(date).getUTCDay() || 7}`,
    };
    const isSkipped = items.length && items.every(({ status }) => status === "skipped");
    const isUnknown = tab.failure && isInside && !isKnown(tab, date);
    return option(
      date,
      attributes,
      h(isSkipped ? "s" : "span", {}, `${index + 1}`),
      items.length ? dayMarks(items) : mark(isUnknown ? { status: "unknown" } : undefined),
    );
  });
  return [
    h("div.xw-weekdays.xw-muted", { "aria-hidden": "true" }, ...weekdays),
    listbox("days", spell(lang, day, MONTH_AND_YEAR), options),
  ];
}

/** A mark for each of a day's puzzles. With too many, those with the most left to do are shown, and a plus. */
function dayMarks(items: Item[]): Child {
  if (items.length <= MOST_MARKS) return h("span.xw-day-marks", {}, ...items.map(mark));
  const byNeed = [...items].sort((a, b) => need(b) - need(a));
  return h("span.xw-day-marks", {}, ...byNeed.slice(0, MOST_MARKS - 1).map(mark), h("span", {}, "+"));
}

const need = ({ status }: Item) => ["new", "playing"].indexOf(status);

export function rows(lang: Lang, label: string, items: Item[]): Child {
  const options = items.map((item, index) => {
    const about = dotted(
      item.author || item.site,
      item.date && dayText(lang, item.date, "short"),
      standing(lang, item),
    );
    const title = h(item.status === "skipped" ? "s" : "div", {}, item.title || "—");
    return option(index, {}, mark(item), h("div", {}, title, h("div.xw-muted", {}, about)));
  });
  return listbox("rows", label, options);
}

/** The month picker: a row for each year that has puzzles, so that any month is one click away. */
export function months(lang: Lang, tab: Tab, narrow: boolean): Child {
  const open = new Set(monthsOf(tab));
  const years = new Set([...open].map((month) => month.slice(0, 4)));
  const options = [...years].flatMap((year) => [
    h("b", { "aria-hidden": "true" }, year),
    ...Array.from({ length: 12 }, (_, index) => {
      const day = shift(`${year}-01-01`, 0, index);
      const attributes = {
        "aria-label": spell(lang, day, MONTH_AND_YEAR),
        "aria-disabled": !open.has(monthOf(day)) && "true",
      };
      return option(day, attributes, spell(lang, day, { month: narrow ? "numeric" : "short" }));
    }),
  ]);
  return listbox("months", words(lang)("pick"), options);
}
