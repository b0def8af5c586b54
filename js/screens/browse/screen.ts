/** Browse: the half-done puzzles, a calendar for each source, and the newest minis. */
import type { Failure } from "../../link/link";
import { keyText } from "../../ui/commands";
import { attribute, type Child, fill, h } from "../../ui/dom";
import { noticeText } from "../../ui/notices";
import { dayText } from "../../ui/words";
import type { Screen } from "../app";
import { monthOf, shift, spell } from "./days";
import { type Item, words } from "./items";
import { whyNot } from "./onward";
import { type Bounds, calendar, MONTH_AND_YEAR, months, rows } from "./options";
import { preview } from "./preview";
import "./browse.css";

interface Overview {
  sources: (Bounds & { name: string; title: string; newest: boolean })[];
  left: Item[];
  /** The source to start on; empty for In progress. */
  start: string;
}

/** A calendar has a `day`; a list has a `row`, and the newest minis a `page` too. */
interface Tab extends Bounds {
  name: string;
  label: string;
  title: string;
  day: string;
  row: number;
  page?: number;
  /** What is listed, once Python has said. */
  list?: { items: Item[]; more?: boolean };
}

/** Months that are only passed through are not asked for. */
const SETTLE_MS = 150;

export const browseScreen: Screen = ({ shell, link, play, go }, signal) => {
  const { lang } = shell;
  const t = words(lang);
  const main = h("div");
  const side = h("div.xw-preview");
  const el = h("div.xw-browse", { tabindex: -1 }, main, side);
  let tabs: Tab[] = [];
  let tab: Tab;
  /** While the month picker is open, the month that it is on. */
  let picking = "";
  let failure: Failure | undefined;
  let asking: ReturnType<typeof setTimeout> | undefined;

  const at = () => picking || tab.day || tab.row;
  const chosen = () =>
    tab.list?.items.find((item, row) => (tab.day ? item.date === tab.day : row === tab.row));
  const within = (day: string) => [tab.first, day, tab.last].sort()[1];
  const takeFocus = () => (main.querySelector<HTMLElement>("[aria-selected=true]") ?? el).focus();

  /** A day can be played before its list has come. */
  function open(): void {
    const item = chosen();
    if (picking) visit(picking);
    else if (item || (tab.day && !tab.list)) {
      link.ask("pick", { source: item?.source ?? tab.name, key: item?.key, date: tab.day }).catch(shell.fail);
    }
  }

  function load(wait = 0): void {
    const { name, day, page } = tab;
    picking = "";
    failure = undefined;
    clearTimeout(asking);
    const mine = setTimeout(async () => {
      if (!name || signal.aborted) return;
      const reply = await link
        .ask<Tab["list"]>("list", { source: name, day, page })
        .catch((error: Failure) => {
          if (asking === mine) failure = error;
          return undefined;
        });
      if (asking !== mine || signal.aborted) return;
      tab.list = reply;
      if (tab.day === tab.last && !chosen()) tab.day = reply?.items[0]?.date ?? tab.day;
      draw();
    }, wait);
    asking = mine;
    if (name) tab.list = undefined;
    draw();
  }

  function show(to: Tab, wait = 0): void {
    tab = to;
    load(wait);
  }

  function visit(day: string): void {
    const from = monthOf(tab.day);
    tab.day = within(day);
    if (picking || monthOf(tab.day) !== from) load(SETTLE_MS);
    else select();
  }

  const canTurn = (by: number) =>
    tab.day
      ? monthOf(tab.day) !== monthOf(by < 0 ? tab.first : tab.last)
      : by < 0
        ? tab.page
        : tab.list?.more;

  /** To the month, or the page, before or after. */
  function turn(by: number): void {
    if (!canTurn(by)) return;
    if (tab.day) visit(shift(tab.day, 0, by));
    else {
      Object.assign(tab, { row: 0, page: Number(tab.page) + by });
      load();
    }
  }

  function move(across: number, down: number): void {
    if (picking) picking = `${monthOf(within(shift(picking, 0, across + down * 12)))}-01`;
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

  function togglePicker(): void {
    picking = picking || !tab.day ? "" : `${monthOf(tab.day)}-01`;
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
    else if (day) options = calendar(lang, day, tab, list?.items);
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
    const item = chosen();
    if (item) fill(side, ...preview(shell, item, open));
    else if (failure) {
      const why = whyNot(shell, failure, tab.title);
      fill(
        side,
        h("div", { role: "alert" }, ...noticeText(shell.t, why)),
        h("button.xw-button.xw-main", { onclick: () => load() }, shell.t("retry")),
      );
    } else {
      const news = tab.list ? t(tab.day ? "none" : "empty") : shell.t("loading");
      fill(side, tab.day && h("div.xw-title", {}, dayText(lang, tab.day)), h("div.xw-muted", {}, news));
    }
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
      Enter: () => (failure ? load() : open()),
      " ": open,
      M: togglePicker,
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
  shell.root.addEventListener("keydown", key, { signal });
  fill(
    shell.body,
    el,
    h("div.xw-muted.xw-browse-keys", {}, t("keys", { leave: keyText(`${shell.leave.keys}`) })),
  );
  play.flush();
  link.ask<Overview>("browse").then(({ sources, left, start }) => {
    if (signal.aborted) return;
    const list = { name: "", title: "", first: "", last: "", day: "", row: 0 };
    const { source, date } = play.game?.puzzle ?? {};
    tabs = [{ ...list, label: `${t("left")} ${left.length || ""}`, list: { items: left } }];
    for (const site of sources) {
      tabs.push({ ...list, ...site, label: site.title, day: (site.name === source && date) || site.last });
      if (site.newest) tabs.push({ ...list, ...site, label: t("newest"), page: 0 });
    }
    show(tabs.find(({ name }) => name === start) ?? tabs[0]);
  }, shell.fail);
  return takeFocus;
};
