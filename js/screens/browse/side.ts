/** Beside the calendar or the list: the chosen puzzle, that there is none, or that the site could not say. */
import { type Child, h } from "../../ui/dom";
import { noticeText } from "../../ui/notices";
import type { Shell } from "../../ui/shell";
import { dayText } from "../../ui/words";
import { words } from "./items";
import { whyNot } from "./onward";
import { preview } from "./preview";
import { chosen, isKnown, type Tab } from "./tabs";

export function sidePanel(shell: Shell, tab: Tab, actions: { open(): void; retry(): void }): Child[] {
  const t = words(shell.lang);
  const { day, list, failure } = tab;
  const item = chosen(tab);
  const retry = (tag: `button.${string}`) => h(tag, { onclick: actions.retry }, shell.t("retry"));
  const why = failure && whyNot(shell, failure, tab.title);
  if (item) {
    const stale =
      why && h("div.xw-stale.xw-muted", {}, `${why.text} ${t("oldList")}`, retry("button.xw-button"));
    return [stale, ...preview(shell, item, actions.open)];
  }
  const heading = day && h("div.xw-title", {}, dayText(shell.lang, day));
  if (why && !(day && isKnown(tab, day)))
    return [
      heading,
      h("div", { role: "alert" }, ...noticeText(shell.t, why)),
      retry("button.xw-button.xw-main"),
    ];
  if (!list) return [heading, h("div.xw-muted", {}, shell.t("loading"))];
  return [heading, h("div.xw-muted", {}, t(day ? "none" : "empty")), day && retry("button.xw-button")];
}
