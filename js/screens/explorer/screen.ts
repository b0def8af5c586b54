/** The explorer's list of puzzles: a search, filters, the rows, and the chosen puzzle beside them. */
import { FRAME } from "../../grid/grid";
import { onAbort } from "../../link/events";
import { attribute, fill, focus, h, setText } from "../../ui/dom";
import { fromEnglish } from "../../ui/failures";
import { noticeText } from "../../ui/notices";
import type { Shell } from "../../ui/shell";
import type { Screen } from "../app";
import { words as browseWords } from "../browse/items";
import { preview } from "../browse/preview";
import { allColumns, siteOf } from "./columns";
import type { Exploration } from "./exploration";
import { filters } from "./filters";
import { PAGE, RowList } from "./list";
import { words } from "./words";
import "../browse/browse.css";
import "./explorer.css";

/** The room that the chosen puzzle takes beside the rows, and the least that they must be left. */
const PREVIEW = 216;
const BESIDE = PREVIEW + 24;
const NARROWEST_LIST = 420;
const SCROLLBAR = 14;
/** Python is asked for a small grid only once the cursor has rested on its row. */
const REST_MS = 80;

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
    const columns = allColumns(shell, exploration.table);
    const list = new RowList(shell, exploration, columns, open);
    const search = searchField(shell, exploration, list);
    const count = h("div.xw-muted", { role: "status" });
    const side = h("div.xw-preview");
    const rows = h("div.xw-explorer-rows", {}, list.el, h("div.xw-nothing", {}, t("nothing")));
    const el = h(
      "div.xw-explorer",
      {},
      h("div.xw-search", {}, search, count),
      filters(shell, exploration, columns, signal),
      rows,
      side,
      h("div.xw-muted.xw-explorer-keys", {}, t("keys")),
    );
    let order = "";
    const arrange = () => {
      const beside = shell.bodyWidth - BESIDE >= NARROWEST_LIST;
      attribute(el, "data-beside", beside);
      list.arrange(shell.bodyWidth - SCROLLBAR - (beside ? BESIDE : 0));
      list.draw();
    };
    const draw = () => {
      const { query, table, searchingClues } = exploration;
      const found = t("count", { shown: exploration.rows.length, n: table.length });
      const sorted = `${query.sort} ${query.descending}`;
      if (sorted === order) list.draw();
      else arrange();
      order = sorted;
      if (search.value !== query.text) search.value = query.text;
      attribute(search, "aria-activedescendant", list.activeId);
      attribute(rows, "data-empty", !exploration.rows.length && !searchingClues);
      setText(count, searchingClues ? `${found} · ${t("searching")}` : found);
    };
    search.onkeydown = list.el.onkeydown = (event) => handleKey(event, exploration, search, open);
    list.el.addEventListener("click", () => matchMedia("(pointer: coarse)").matches || focus(search));
    // Puzzles may have been solved in other cells.
    const refresh = () => link.tell("update_standings");
    search.onfocus = refresh;
    fill(shell.body, el);
    shell.resized.on(arrange, signal);
    exploration.changed.on(draw, signal);
    followCursor(shell, exploration, side, open, signal);
    play.flush();
    refresh();
    draw();
    return () => focus(matchMedia("(pointer: coarse)").matches ? list.el : search);
  };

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
  search: HTMLElement,
  open: () => void,
): void {
  const { key, ctrlKey, metaKey, altKey, isComposing, repeat, target } = event;
  const { cursor, rows } = exploration;
  const ends = target !== search || ctrlKey || metaKey ? { Home: -rows.length, End: rows.length } : {};
  const steps: Record<string, number | undefined> = {
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: PAGE,
    PageUp: -PAGE,
    ...ends,
  };
  const step = steps[key];
  if (isComposing || altKey) return;
  if (step !== undefined) exploration.moveTo(Math.max(0, Math.min(rows.length - 1, cursor + step)));
  else if (key === "Enter") repeat || open();
  else if (key === "Escape") exploration.change({ text: "" });
  else {
    if (/^(.|Backspace)$/u.test(key) && !ctrlKey && !metaKey) focus(search);
    return;
  }
  event.preventDefault();
}

/** Keep `side` showing the puzzle under the cursor. */
function followCursor(
  shell: Shell,
  exploration: Exploration,
  side: HTMLElement,
  open: () => void,
  signal: AbortSignal,
) {
  const { table } = exploration;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let drawn = "";
  const draw = () => {
    const { row } = exploration;
    const subject = row === undefined ? "" : `${row} ${table.standings[row]}`;
    if (subject === drawn) return;
    drawn = subject;
    if (row === undefined) return fill(side);
    const item = table.item(row, siteOf(shell, table.text(row, "source")));
    const { problem } = item;
    if (!problem)
      return fill(side, ...preview(shell, item, open, Math.min(PREVIEW, shell.bodyWidth) - FRAME));
    const why = noticeText(shell.t, fromEnglish(shell, problem, browseWords(shell.lang)("badFile")));
    fill(side, h("div.xw-title", {}, item.title), h("div", {}, ...why));
  };
  exploration.changed.on(() => {
    clearTimeout(timer);
    timer = setTimeout(draw, REST_MS);
  }, signal);
  onAbort(signal, () => clearTimeout(timer));
  draw();
}
