/** The selected word's candidates or, once it is written, its alternatives and earlier clues. */

import { attribute, type Child, h, walk } from "../../../ui/dom";
import { keepFocus } from "../../../ui/menu";
import { wordName } from "../../../ui/words";
import type { EditorContext } from "../context";
import { fieldId } from "../numbering";
import type { Alternative, Candidate, PastClue, Suggestions, WrittenWord } from "./state";
import type { Words } from "./words";

export interface WordActions {
  /** False while the list on show is out of date, and a click on it must do nothing. */
  isCurrent(): boolean;
  rescore(word: string, score: number): void;
  refill(written: WrittenWord): void;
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
  const candidate = ({ word: text, score, squares, letters }: Candidate, note?: Child) => {
    const write = () => {
      view.sync.make({ kind: "write", layer: "solution", squares, letters, respell: true });
      view.focus();
    };
    return h("li", {}, button(write, text, note), scoreButton(text, score));
  };
  const alternative = (each: Alternative) => {
    const changes = Object.entries(each.changes).map(([id, becomes]) => `${id}\u00a0${becomes}`);
    return candidate(each, h("small", {}, changes.join(", ") || t("noOtherChange")));
  };
  const command = (label: string, act: () => void, title?: string) => {
    const el = button(act, label);
    el.className = "xw-link";
    attribute(el, "title", title);
    return el;
  };
  const pastClue = ({ clue, markup, origin, where, times }: PastClue) => {
    const use = () => view.sync.make({ kind: "clue", run: word.run, nth: word.nth, markup });
    const note = [t(origin), where, times > 1 && `×${times}`].filter(Boolean).join(" · ");
    return h("li", {}, button(use, clue, h("small", {}, note)));
  };
  if (open) {
    const { pattern, total, candidates } = open;
    const items = list(
      "xw-candidates",
      t("candidates"),
      candidates.map((each) => candidate(each)),
    );
    items.style.setProperty("--letters", `${pattern.length}`);
    return [
      heading(pattern, t("total", { n: total, count: total.toLocaleString(view.shell.lang) })),
      total ? items : h("div.xw-muted", {}, t("deadEnd")),
    ];
  }
  const { word: answer, score, clues, alternatives } = written as NonNullable<Suggestions["written"]>;
  const id = fieldId(word);
  const pinned = view.controller.draft.hasPin(word);
  const unscored = t(suggestions.changes[answer] === null ? "banned" : "unlisted");
  const title = score === null ? heading(answer, unscored) : heading(answer);
  if (score !== null) title.append(scoreButton(answer, score));
  const commands = h(
    "span.xw-fill-commands",
    {},
    !pinned && command(t("replace"), () => actions.refill({ id, word: answer }), t("replaceHint")),
    !pinned && command(t("clear"), () => view.controller.clearWord()),
    command(t(pinned ? "unpin" : "pin"), () => view.request("pin", { id, on: !pinned })),
  );
  title.append(commands);
  const others = alternatives.length
    ? list("xw-alternatives", t("alternatives"), alternatives.map(alternative))
    : h("div.xw-muted", {}, t(pinned ? "staysPinned" : "noAlternatives"));
  const offered = list("xw-past-clues", t("pastClues"), clues.map(pastClue));
  return [title, others, clues.length > 0 && offered];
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
