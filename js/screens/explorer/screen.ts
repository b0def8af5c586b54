/** The explorer's list of puzzles: a search, filters, histograms, the rows, and the chosen puzzle beside them. */
import type { Command } from "../../ui/commands";
import { attribute, fill, focus, h, setText } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import { dayText } from "../../ui/words";
import type { Screen } from "../app";
import { allColumns, fitting, usefulColumns } from "./columns";
import type { Exploration } from "./exploration";
import { filters } from "./filters";
import { Histograms } from "./histograms";
import { RowList } from "./list";
import { SIDE_WIDTH, Side } from "./side";
import { NO_QUERY } from "./table";
import { words } from "./words";
import "../browse/browse.css";
import "./explorer.css";

/** The room that the chosen puzzle takes beside the rows, and the least that they must be left. */
const BESIDE = SIDE_WIDTH + 24;
const NARROWEST_LIST = 420;
const SCROLLBAR = 12;

export const explorerScreen =
  (exploration: Exploration): Screen =>
  ({ shell, link, play }, signal) => {
    const t = words(shell.lang);
    const open = () => {
      if (signal.aborted) return;
      if (exploration.row !== undefined) {
        play.flush();
        exploration.open().catch(shell.fail);
      } else if (exploration.searchingClues) exploration.afterClues = open;
    };
    const { table } = exploration;
    const list = new RowList(shell, exploration, open);
    const histograms = new Histograms(shell, exploration);
    const like = likenessCommand(shell, exploration);
    const side = new Side(shell, exploration, open, like, signal);
    const search = searchField(shell, exploration, list);
    const fields = filters(shell, exploration, allColumns(shell, table), signal);
    const keys = h("div.xw-muted.xw-explorer-keys", {}, t("keys"));
    const nothing = h("div.xw-nothing", {}, t("nothing"));
    const rows = h(
      "div.xw-explorer-rows",
      {},
      histograms.panel,
      histograms.strip,
      h("div", {}, list.el, nothing),
    );
    const el = h(
      "div.xw-explorer",
      {},
      h("div.xw-search", {}, search, summary(shell, exploration, signal)),
      fields,
      rows,
      side.el,
      keys,
    );
    /** The order and the open histograms that the columns and the rows were arranged for. */
    let arranged = "";
    const arrange = () => {
      const { sort, like, brushes } = exploration.query;
      const beside = shell.bodyWidth - BESIDE >= NARROWEST_LIST;
      const columns = allColumns(shell, table);
      const useful = usefulColumns(columns, table);
      const width = shell.bodyWidth - SCROLLBAR - (beside ? BESIDE : 0);
      const shown = fitting(columns, useful, like === null ? [sort] : ["grid", "likeness"], width);
      const leftOut = columns.filter(
        (one) => (useful.includes(one) || brushes[one.name]) && !shown.includes(one),
      );
      attribute(el, "data-beside", beside);
      histograms.arrange(shown, leftOut);
      histograms.draw();
      const panel = histograms.strip.offsetTop - rows.offsetTop;
      list.arrange(shown, panel);
      side.arrange(leftOut, list.height + panel);
      rows.style.setProperty("--gutter", `${list.el.offsetWidth - list.el.clientWidth}px`);
    };
    const draw = () => {
      const { query, searchingClues } = exploration;
      const layout = `${query.sort} ${query.descending} ${query.like} ${histograms.open.length}`;
      if (layout !== arranged) arrange();
      arranged = layout;
      list.draw();
      histograms.draw();
      if (search.value !== query.text) search.value = query.text;
      attribute(search, "aria-activedescendant", list.activeId);
      attribute(rows, "data-empty", !exploration.rows.length && !searchingClues);
    };
    const rearrange = () => {
      arranged = "";
    };
    const onKey = (event: KeyboardEvent) => handleKey(event, exploration, list, search, open);
    search.onkeydown = list.el.onkeydown = onKey;
    // From a histogram, ↑ and ↓ lead back to the rows.
    rows.onkeydown = (event) => {
      if (event.defaultPrevented || !/^(Arrow|Page)(Up|Down)$/.test(event.key)) return;
      focus(list.el);
      onKey(event);
    };
    el.onkeydown = (event) => void shell.runKey([like], event);
    el.addEventListener("focusin", ({ target }) =>
      setText(keys, (target as Element).ariaDescription ?? t("keys")),
    );
    fields.append(histograms.more);
    list.el.addEventListener("click", () => matchMedia("(pointer: coarse)").matches || focus(search));
    // Puzzles may have been solved in other cells.
    const refresh = () => link.tell("update_standings");
    search.onfocus = refresh;
    fill(shell.body, el);
    shell.resized.on(rearrange, signal);
    shell.resized.on(draw, signal);
    exploration.tableChanged.on(rearrange, signal);
    exploration.changed.on(draw, signal);
    play.flush();
    refresh();
    draw();
    return () => focus(matchMedia("(pointer: coarse)").matches ? list.el : search);
  };

function likenessCommand(shell: Shell, exploration: Exploration): Command {
  const t = words(shell.lang);
  const hasGrid = (row?: number) => row !== undefined && exploration.table.value(row, "grid");
  return {
    label: t("like"),
    keys: ["Mod+G"],
    off: () => (hasGrid(exploration.row) ? undefined : t("noGrid")),
    run() {
      shell.refocus();
      exploration.change({ like: exploration.row });
    },
  };
}

/** How many rows are left, and the ways back to all of them and to their own order. */
function summary(shell: Shell, exploration: Exploration, signal: AbortSignal): HTMLElement {
  const t = words(shell.lang);
  const { table } = exploration;
  const { format } = new Intl.NumberFormat(shell.lang);
  const click = (act: () => void) => () => {
    shell.refocus();
    act();
  };
  const count = h("div.xw-muted", { role: "status" });
  const model = h("span");
  const leave = { onclick: click(() => exploration.leaveLikeness()), title: t("leaveLikeness") };
  const likeness = h("button.xw-button.xw-chip", leave, model);
  const showAll = click(() => exploration.change({ ...NO_QUERY }));
  const clear = h("button.xw-button", { onclick: showAll }, t("clear"));
  const nameOf = (row: number) =>
    table.day(row) ? dayText(shell.lang, table.day(row), "short") : table.text(row, "title");
  const draw = () => {
    const { like, brushes, ...fields } = exploration.query;
    const found = t("count", { shown: format(exploration.rows.length), n: format(table.length) });
    setText(count, exploration.searchingClues ? `${found} · ${t("searching")}` : found);
    likeness.hidden = like === null;
    if (like !== null) setText(model, t("likeWhich", { puzzle: nameOf(like) }));
    clear.hidden = ![...Object.values(fields), ...Object.values(brushes)].some(Boolean);
  };
  exploration.changed.on(draw, signal);
  draw();
  return h("div.xw-summary", {}, count, likeness, clear);
}

function searchField(shell: Shell, exploration: Exploration, list: RowList): HTMLInputElement {
  const label = words(shell.lang)("search");
  const popup = {
    role: "combobox",
    "aria-haspopup": "grid",
    "aria-expanded": "true",
    "aria-controls": list.el.id,
  };
  const plain = { autocomplete: "off", spellcheck: "false", dir: "auto" };
  const field = h("input.xw-field", { ...popup, ...plain, "aria-label": label, placeholder: label });
  field.oninput = () => exploration.change({ text: field.value });
  return field;
}

/** Handle a key, alike in the search and in the rows. */
function handleKey(
  event: KeyboardEvent,
  exploration: Exploration,
  { page }: RowList,
  search: HTMLElement,
  open: () => void,
): void {
  const { key, ctrlKey, metaKey, altKey, isComposing, repeat, target } = event;
  const { cursor, rows, query } = exploration;
  const ends = target !== search || ctrlKey || metaKey ? { Home: -rows.length, End: rows.length } : {};
  const steps: Record<string, number | undefined> = {
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: page,
    PageUp: -page,
    ...ends,
  };
  const step = steps[key];
  if (isComposing || altKey) return;
  if (step !== undefined) exploration.moveTo(Math.max(0, Math.min(rows.length - 1, cursor + step)));
  else if (key === "Enter") repeat || open();
  else if (key === "Escape" && query.text) exploration.change({ text: "" });
  else if (key === "Escape" && query.like !== null) exploration.leaveLikeness();
  else if (key === "Escape") exploration.change({ brushes: {} }, exploration.row);
  else {
    if (/^(.|Backspace)$/u.test(key) && !ctrlKey && !metaKey) focus(search);
    return;
  }
  event.preventDefault();
}
