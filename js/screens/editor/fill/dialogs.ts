/** The dialogs for a word's score and for the word list. `changed` is called after each change. */
import { h } from "../../../ui/dom";
import type { EditorContext } from "../context";
import { form, input, labelled, select } from "../form";
import type { Suggestions } from "./state";
import type { Words } from "./words";

export function scoreDialog(
  view: EditorContext,
  t: Words,
  word: string,
  score: number,
  changed: () => void,
): void {
  const field = input(score, { type: "number", step: "any" });
  const set = (score: number | null) => view.sync.ask("fill_rescore", { word, score }).then(changed);
  form(
    view,
    word,
    [labelled(t("score"), field, t("scoreHint"))],
    { label: t("ban"), run: () => set(null) },
    { label: view.t("apply"), run: () => (field.value ? set(Number(field.value)) : t("scoreNeeded")) },
  );
}

export function listDialog(
  view: EditorContext,
  t: Words,
  changes: Suggestions["changes"],
  changed: () => void,
): void {
  const { sync } = view;
  const load = (name: string, data?: ArrayBuffer) => sync.ask("fill_load", { name }, data).then(changed);
  const options = Object.entries(changes)
    .sort()
    .map(([word, score]): [string, string] => [word, `${word} · ${score ?? t("banned")}`]);
  const chosen = select(options);
  const restore = {
    label: t("restore"),
    run: () => sync.ask("fill_restore", { word: chosen.value }).then(changed),
  };
  form(
    view,
    t("wordList"),
    [h("div", {}, t("listHint")), options.length > 0 && labelled(t("changes"), chosen)],
    ...(options.length ? [restore] : []),
    { label: t("useDefault"), run: () => load("") },
    { label: t("loadList"), take: (data, name) => load(name, data) },
  );
}
