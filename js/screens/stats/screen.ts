/** The Stats screen. `xwidget/handlers/stats.py` sends its figures, its charts and its history. */
import { clockText } from "../../game/clock";
import { fill, focus, focused, h } from "../../ui/dom";
import { dayText } from "../../ui/words";
import type { Screen } from "../app";
import { dotted, mark } from "../browse/items";
import { chart } from "./chart";
import { words } from "./words";
import "../browse/items.css";
import "./stats.css";

interface Row {
  key: string;
  solve: string;
  date: string | null;
  /** Empty where the day is the puzzle's name. */
  title: string;
  status: string;
  note: string;
  seconds: number;
}

interface Stats {
  source: string;
  sources: [name: string, title: string][];
  figures: [value: string, label: string][];
  rows: Row[];
  more: boolean;
  /** How many of the source's solves have a time that counts. */
  timed: number;
}

export const statsScreen: Screen = (app, signal) => {
  const { shell, link, play } = app;
  const { lang, actions } = shell;
  const view = h("div.xw-stats", { tabindex: -1 });
  const list = h("div.xw-history", { role: "group" });
  const times = chart(shell, signal);
  const trend = chart(shell, signal, true);
  const t = words(lang);
  let asked = 0;

  const row = ({ key, solve, date, title, status, note, seconds }: Row) => {
    const day = date && dayText(lang, date, "short");
    const under = dotted(title && day, note);
    return h(
      "button",
      {
        tabindex: -1,
        onclick: () => link.replace("open_stored", { key, solve }).catch(shell.fail),
      },
      mark({ status }),
      h("span", {}, h("span", {}, title || day), under && h("span.xw-muted", {}, under)),
      h("span", {}, clockText(seconds)),
    );
  };

  /** From `start` on, more of the history is added to what is shown. */
  const show = ({ source, sources, figures, rows, more, timed }: Stats, start: number) => {
    const { hasFocus } = shell;
    const tab = ([name, title]: string[]) =>
      h("button.xw-button", { "aria-current": name === source && "true", onclick: () => load(name) }, title);
    const tile = ([value, label]: string[]) =>
      h("div", {}, h("b", {}, value), " ", h("div.xw-muted", {}, label));
    const earlier = () => load(source, start + rows.length);
    const kept = [...list.children].slice(0, start);
    list.ariaLabel = t("history");
    fill(actions, ...sources.map(tab));
    fill(
      list,
      ...kept,
      ...rows.map(row),
      more && h("button", { tabindex: -1, onclick: earlier }, t("earlier")),
    );
    const history = rows.length ? list : h("div.xw-muted", {}, t("nothing"));
    if (!start) {
      const tiles = h("div.xw-figures", {}, ...figures.map(tile));
      fill(view, tiles, rows.length > 0 && times.el, history, timed > 1 && trend.el);
      times.show(source);
      trend.show(source);
    }
    list.firstElementChild?.removeAttribute("tabindex");
    if (hasFocus) focus(list.children[start] ?? view);
  };

  const load = (source?: string, start = 0) => {
    const turn = ++asked;
    link
      .ask<Stats>("stats", { lang, source, start })
      .then((stats) => turn === asked && !signal.aborted && show(stats, start), shell.fail);
  };

  const walk = (event: KeyboardEvent) => {
    const tabs = [...actions.children] as HTMLElement[];
    const rows = [...list.children] as HTMLElement[];
    const [tab, at] = [tabs.findIndex((el) => el.ariaCurrent), rows.indexOf(focused(view) as HTMLElement)];
    const turn = (by: number) => () => tabs.at((tab + by) % tabs.length)?.click();
    const move = (to: number) => () => rows[to]?.focus();
    const keys: Record<string, () => void> = {
      ArrowLeft: turn(-1),
      ArrowRight: turn(1),
      ArrowUp: move(at - 1),
      ArrowDown: move(at + 1),
      Home: move(0),
      End: move(rows.length - 1),
      Backspace: () => app.go("solve"),
    };
    shell.runKey(
      Object.entries(keys).map(([key, run]) => ({ label: key, keys: [key], run })),
      event,
    );
  };

  shell.root.addEventListener("keydown", walk, { signal });
  fill(shell.body, view);
  play.flush();
  // The letters of a finish may reach Python after the question does.
  let status = play.head?.status;
  play.changed.on(() => {
    if (status !== play.head?.status) load();
    status = play.head?.status;
  }, signal);
  load();
  return () => focus(view);
};
