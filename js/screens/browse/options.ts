/** The three things that there are to choose among: a month's days, a list's rows, an archive's months. */
import { type Child, h } from "../../ui/dom";
import { dayText, type Lang } from "../../ui/words";
import { daysOfMonth, monthOf, shift, spell } from "./days";
import { dotted, type Item, mark, standing, words } from "./items";
import { isKnown, type Tab } from "./tabs";

const A_MONDAY = "2024-01-01";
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
    const item = list?.items.find((item) => item.date === date);
    const isInside = first <= date && date <= last;
    const attributes = {
      "aria-label": dotted(
        dayText(lang, date),
        item ? standing(lang, item) : isKnown(tab, date) && words(lang)("none"),
      ),
      "aria-disabled": !isInside && "true",
      style: !index && `grid-column:${new Date(date).getUTCDay() || 7}`,
    };
    return option(
      date,
      attributes,
      h(item?.status === "skipped" ? "s" : "span", {}, `${index + 1}`),
      mark(item ?? (tab.failure && isInside && !isKnown(tab, date) ? { status: "unknown" } : undefined)),
    );
  });
  return [
    h("div.xw-weekdays.xw-muted", { "aria-hidden": "true" }, ...weekdays),
    listbox("days", spell(lang, day, MONTH_AND_YEAR), options),
  ];
}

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

/** The month picker: a row a year, so that any month is one click away. */
export function months(lang: Lang, { first, last, months }: Tab, narrow: boolean): Child {
  const options: Child[] = [];
  for (let day = `${first.slice(0, 4)}-01-01`; day <= `${last.slice(0, 4)}-12-01`; day = shift(day, 0, 1)) {
    const attributes = {
      "aria-label": spell(lang, day, MONTH_AND_YEAR),
      "aria-disabled":
        (monthOf(day) < monthOf(first) || day > last || months?.includes(monthOf(day)) === false) && "true",
    };
    options.push(
      day.endsWith("01-01") && h("b", { "aria-hidden": "true" }, day.slice(0, 4)),
      option(day, attributes, spell(lang, day, { month: narrow ? "numeric" : "short" })),
    );
  }
  return listbox("months", words(lang)("pick"), options);
}
