/** Beside the calendar or the list: the chosen puzzle, that there is none, or that the site could not say. */
import { type Child, h } from "../../ui/dom";
import { fromEnglish } from "../../ui/failures";
import { noticeText } from "../../ui/notices";
import type { Shell } from "../../ui/shell";
import { dayText } from "../../ui/words";
import { type Item, mark, words } from "./items";
import { whyNot } from "./onward";
import { preview } from "./preview";
import { choices, chosen, isKnown, type Tab } from "./tabs";

interface Actions {
  open(): void;
  retry(): void;
  chooseRow(row: number): void;
}

export function sidePanel(shell: Shell, tab: Tab, actions: Actions): Child[] {
  const t = words(shell.lang);
  const { day, list, failure } = tab;
  const item = chosen(tab);
  const retry = (tag: `button.${string}`) => h(tag, { onclick: actions.retry }, shell.t("retry"));
  const why = failure && whyNot(shell, failure, tab.title);
  if (item?.problem) {
    const problem = noticeText(shell.t, fromEnglish(shell, item.problem, t("badFile")));
    return [h("div.xw-title", {}, item.title), h("div", {}, ...problem)];
  }
  if (item) {
    const stale =
      why && h("div.xw-stale.xw-muted", {}, `${why.text} ${t("oldList")}`, retry("button.xw-button"));
    return [stale, ...preview(shell, item, actions.open), sameDay(shell, tab, actions)];
  }
  const heading = day && h("div.xw-title", {}, dayText(shell.lang, day));
  if (why && !(day && isKnown(tab, day)))
    return [
      heading,
      h("div", { role: "alert" }, ...noticeText(shell.t, why)),
      retry("button.xw-button.xw-main"),
    ];
  if (!list) return [heading, h("div.xw-muted", {}, shell.t("loading"))];
  return [
    heading,
    h("div.xw-muted", {}, t(day ? "none" : "empty")),
    day && !tab.months && retry("button.xw-button"),
  ];
}

/** The choice among a folder's puzzles of one day. */
function sameDay({ lang }: Shell, tab: Tab, { chooseRow }: Actions): Child {
  const items = tab.day ? choices(tab) : [];
  const button = (item: Item, row: number) =>
    h(
      "button.xw-button",
      { onclick: () => chooseRow(row), "aria-pressed": `${row === tab.row}` },
      mark(item),
      item.title,
    );
  return (
    items.length > 1 &&
    h("div.xw-same-day", {}, h("div.xw-muted", {}, words(lang)("sameDay")), ...items.map(button))
  );
}
