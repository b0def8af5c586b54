/** Browse: the half-done and the skipped puzzles, a calendar for each source, and the newest minis. */
import type { Failure } from "../../link/link";
import { keyText } from "../../ui/commands";
import { attribute, type Child, fill, h } from "../../ui/dom";
import type { Screen } from "../app";
import { monthOf, shift, spell } from "./days";
import { words } from "./items";
import { calendar, MONTH_AND_YEAR, months, rows } from "./options";
import { sidePanel } from "./side";
import {
  choices,
  chosen,
  type List,
  monthsOf,
  type Overview,
  type Source,
  stepped,
  type Tab,
  tabsOf,
  turned,
} from "./tabs";
import "./browse.css";

/** Months that are only passed through are not asked for. */
const SETTLE_MS = 150;

export const browseScreen: Screen = ({ shell, link, play, go }, signal) => {
  const { lang } = shell;
  const t = words(lang);
  const main = h("div");
  const side = h("div.xw-preview");
  const el = h("div.xw-browse", { tabindex: -1 }, main, side);
  let overview: Overview;
  let tabs: Tab[] = [];
  let tab: Tab;
  /** While the month picker is open, the month that it is on. */
  let picking = "";
  let asking: ReturnType<typeof setTimeout> | undefined;

  const at = () => picking || tab.day || tab.row;
  const within = (day: string) => [tab.first, day, tab.last].sort()[1];
  const takeFocus = () => (main.querySelector<HTMLElement>("[aria-selected=true]") ?? el).focus();

  /** Open the chosen puzzle. A day can be played before its list has come. */
  function open(): void {
    const item = chosen(tab);
    if (picking) visit(picking);
    else if (item ? !item.problem : tab.day && !tab.list) {
      link
        .replace("pick", { source: item?.source ?? tab.name, key: item?.key, date: tab.day })
        .catch(shell.fail);
    }
  }

  /** Ask again for the list, or by itself for a day that the list lacks. */
  function retry(): void {
    if (!tab.name) return;
    if (tab.failure || !tab.day || !tab.list?.items.length) load(0, true);
    else link.replace("pick", { source: tab.name, date: tab.day, again: true }).catch(shell.fail);
  }

  function load(wait = 0, again = false): void {
    const { name, day, page } = tab;
    picking = "";
    tab.failure = undefined;
    clearTimeout(asking);
    const mine = setTimeout(async () => {
      if (!name || signal.aborted) return;
      const reply = await link.ask<List>("list", { source: name, day, page, again }).then(
        (list) => ({ list, failure: list.failure }),
        (failure: Failure) => ({ failure }),
      );
      if (asking !== mine || signal.aborted) return;
      Object.assign(tab, reply);
      if (tab.list?.source && followFolder(tab.list.source)) return;
      const goesToNewest = tab.months ? tab.day : tab.day === tab.last && !tab.failure;
      if (goesToNewest && !chosen(tab)) tab.day = tab.list?.items[0]?.date ?? tab.day;
      draw();
    }, wait);
    asking = mine;
    if (name) tab.list = undefined;
    draw();
  }

  /** Make a folder's tabs anew if a look at it found other months, or its first undated file. */
  function followFolder(source: Source): boolean {
    const at = overview.sources.findIndex(({ name }) => name === source.name);
    if (!source.months || JSON.stringify(overview.sources[at]) === JSON.stringify(source)) return false;
    overview.sources[at] = source;
    tabs = tabsOf(lang, overview, play.game?.puzzle);
    const own = tabs.filter(({ name }) => name === source.name);
    const same = own.find(({ day }) => !day === !tab.day) ?? own[0];
    if (same.day && source.months.includes(monthOf(tab.day))) same.day = tab.day;
    show(same);
    return true;
  }

  function show(to: Tab, wait = 0): void {
    tab = to;
    load(wait);
  }

  function visit(day: string): void {
    const from = monthOf(tab.day);
    if (day !== tab.day) tab.row = 0;
    tab.day = within(day);
    if (picking || monthOf(tab.day) !== from) load(SETTLE_MS);
    else select();
  }

  const canTurn = (by: number) => (tab.day ? turned(tab, by) : by < 0 ? tab.page : tab.list?.more);

  /** To the month, or the page, before or after. */
  function turn(by: number): void {
    if (!canTurn(by)) return;
    if (tab.day) visit(turned(tab, by) ?? tab.day);
    else {
      Object.assign(tab, { row: 0, page: Number(tab.page) + by });
      load();
    }
  }

  function move(across: number, down: number): void {
    if (picking) picking = stepped(monthsOf(tab), picking, across, down);
    else if (tab.day) return void visit(shift(tab.day, across + down * 7));
    else tab.row = Math.max(0, Math.min(tab.row + across + down, (tab.list?.items.length ?? 0) - 1));
    select();
  }

  function choose(option?: HTMLElement | null): void {
    const value = option?.dataset.at;
    if (!value) return;
    if (picking || tab.day) visit(value);
    else move(Number(value) - tab.row, 0);
  }

  function chooseRow(row: number): void {
    tab.row = row;
    select();
  }

  function togglePicker(): void {
    picking = picking || !tab.day ? "" : stepped(monthsOf(tab), tab.day);
    draw();
  }

  function draw(): void {
    const { hasFocus } = shell;
    const { day, label, list, page } = tab;
    const button = (face: string, onclick: () => void, attributes: object) =>
      h("button.xw-button", { onclick, ...attributes }, face);
    const arrow = (by: number, face: string, name: "before" | "after") =>
      button(face, () => turn(by), { "aria-label": t(name), disabled: !canTurn(by) });
    const heading = day
      ? h(
          "button.xw-title",
          { onclick: togglePicker, title: `${t("pick")} (M)`, "aria-expanded": `${!!picking}` },
          spell(lang, day, MONTH_AND_YEAR),
          h("span.xw-caret"),
        )
      : h("div.xw-title", {}, t("page", { n: Number(page) + 1 }));
    let options: Child[] = [!!list?.items.length && rows(lang, label, list.items)];
    if (picking) options = [months(lang, tab, shell.root.hasAttribute("data-narrow"))];
    else if (day) options = calendar(lang, tab);
    fill(
      main,
      tab.name && h("div.xw-turner", {}, arrow(-1, "‹", "before"), heading, arrow(1, "›", "after")),
      ...options,
    );
    fill(
      shell.actions,
      ...tabs.map((one) => button(one.label, () => show(one), { "aria-current": one === tab && "true" })),
    );
    side.hidden = !!picking;
    select(hasFocus);
  }

  function select(hasFocus = shell.hasFocus): void {
    for (const option of main.querySelectorAll<HTMLElement>("[data-at]")) {
      const selected = option.dataset.at === `${at()}`;
      attribute(option, "aria-selected", `${selected}`);
      option.tabIndex = selected ? 0 : -1;
      const box = option.parentElement as HTMLElement;
      const top = option.offsetTop;
      if (selected)
        box.scrollTop = Math.max(Math.min(box.scrollTop, top), top + option.offsetHeight - box.clientHeight);
    }
    fill(side, ...sidePanel(shell, tab, { open, retry, chooseRow }));
    if (hasFocus) takeFocus();
  }

  function key(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
    const onButton = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
    // Ctrl+Alt is AltGr, which [ and ] need on a Turkish keyboard.
    if (!tab || onButton || metaKey || (ctrlKey && !altKey)) return;
    const ends = [...main.querySelectorAll<HTMLElement>("[data-at]:not([aria-disabled])")];
    const back = () => (picking ? togglePicker() : play.game && go("solve"));
    const action = {
      ArrowLeft: () => move(-1, 0),
      ArrowRight: () => move(1, 0),
      ArrowUp: () => move(0, -1),
      ArrowDown: () => move(0, 1),
      Home: () => choose(ends[0]),
      End: () => choose(ends.at(-1)),
      "[": () => turn(-1),
      "]": () => turn(1),
      PageUp: () => turn(-1),
      PageDown: () => turn(1),
      Tab: () => show(tabs[(tabs.indexOf(tab) + (shiftKey ? tabs.length - 1 : 1)) % tabs.length], SETTLE_MS),
      Enter: () => (chosen(tab) || !(tab.list || tab.failure) || picking ? open() : retry()),
      " ": open,
      M: togglePicker,
      N: () => chooseRow((tab.row + 1) % (choices(tab).length || 1)),
      Backspace: back,
      Escape: back,
    }[key.length === 1 ? key.toUpperCase() : key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  main.onclick = ({ target, detail }) => {
    const option = (target as Element).closest<HTMLElement>("[data-at]:not([aria-disabled])");
    if (detail === 2 && !picking && option?.ariaSelected === "true") open();
    else choose(option);
  };
  // The month picker has names or numbers, as the width allows.
  shell.resized.on(() => picking && draw(), signal);
  shell.root.addEventListener("keydown", key, { signal });
  fill(
    shell.body,
    el,
    h("div.xw-muted.xw-browse-keys", {}, t("keys", { leave: keyText(`${shell.leave.keys}`) })),
  );
  play.flush();
  link.ask<Overview>("browse").then((reply) => {
    if (signal.aborted) return;
    overview = reply;
    tabs = tabsOf(lang, overview, play.game?.puzzle);
    show(tabs.find(({ name }) => name === overview.start) ?? tabs[0]);
  }, shell.fail);
  return takeFocus;
};
