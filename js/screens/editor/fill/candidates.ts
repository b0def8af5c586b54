/** The selected word's candidates or, once it is written, the clues that the setter has for it. */

import { type Child, h, walk } from "../../../ui/dom";
import { keepFocus } from "../../../ui/menu";
import { wordName } from "../../../ui/words";
import type { EditorContext } from "../context";
import type { Candidate, PastClue, Suggestions } from "./state";
import type { Words } from "./words";

export interface WordActions {
  /** False while the list on show is out of date, and a click on it must do nothing. */
  isCurrent(): boolean;
  rescore(word: string, score: number): void;
}

export function wordView(
  view: EditorContext,
  t: Words,
  suggestions: Suggestions,
  actions: WordActions,
): Child[] {
  const { word } = view.controller;
  const { open, written } = suggestions;
  if (!word || !(open || written)) return [h("div.xw-muted", {}, t("chooseWord"))];
  const name = wordName(view.shell.t, word, "Short");
  const heading = (...parts: string[]) => h("div.xw-fill-heading", {}, [name, ...parts].join(" · "));
  const button = (act: () => void, ...children: Child[]) =>
    h("button", { onmousedown: keepFocus, onclick: () => actions.isCurrent() && act() }, ...children);
  const scoreButton = (text: string, score: number) => {
    const el = button(() => actions.rescore(text, score), `${score}`);
    el.className = "xw-fill-score";
    el.title = el.ariaLabel = t("rescore", { word: text, score });
    return el;
  };
  const candidate = ({ word: text, score, squares, letters }: Candidate) => {
    const write = () => {
      view.sync.make({ kind: "write", layer: "solution", squares, letters });
      view.focus();
    };
    return h("li", {}, button(write, text), scoreButton(text, score));
  };
  const pastClue = ({ clue, markup, origin, where }: PastClue) => {
    const use = () => view.sync.make({ kind: "clue", run: word.run, nth: word.nth, markup });
    const note = [t(origin), where].filter(Boolean).join(" · ");
    return h("li", {}, button(use, clue, h("small", {}, note)));
  };
  if (open) {
    const { pattern, total, candidates } = open;
    const items = list("xw-candidates", t("candidates"), candidates.map(candidate));
    items.style.setProperty("--letters", `${pattern.length}`);
    return [
      heading(pattern, t("total", { n: total, count: total.toLocaleString(view.shell.lang) })),
      total ? items : h("div.xw-muted", {}, t("deadEnd")),
    ];
  }
  const { word: answer, score, clues } = written as NonNullable<Suggestions["written"]>;
  const title = score === null ? heading(answer, t("unlisted")) : heading(answer);
  if (score !== null) title.append(scoreButton(answer, score));
  const offered = list("xw-past-clues", t("pastClues"), clues.map(pastClue));
  return [title, clues.length ? offered : h("div.xw-muted", {}, t("noPastClues"))];
}

/** One tab stop, whose buttons the arrow keys walk. */
function list(name: string, label: string, items: HTMLElement[]): HTMLElement {
  const el = h(`ul.${name}`, { "aria-label": label }, ...items);
  const buttons = [...el.querySelectorAll("button")];
  for (const button of buttons.slice(1)) button.tabIndex = -1;
  el.onkeydown = (event) => {
    const next = walk(buttons, event.target as HTMLButtonElement, event.key);
    if (next) event.preventDefault();
    next?.focus();
  };
  return el;
}
