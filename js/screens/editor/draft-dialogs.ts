/** The dialogs for drafts that are stored: the named ones, and the unnamed ones to recover. */

import { randomName } from "../../link/events";
import { h } from "../../ui/dom";
import type { EditorContext } from "./context";
import { form, input, labelled, Question, select } from "./form";

interface Recoverable {
  key: string;
  title: string;
  file: string;
  rows: number;
  cols: number;
  letters: number;
  clues: number;
  at: number;
}

export async function recoverDialog(view: EditorContext): Promise<void> {
  const { t, sync, shell } = view;
  const drafts = await sync.ask<Recoverable[]>("recoverable");
  if (!drafts.length) return shell.flash(t("nothingToRecover"));
  const times = new Intl.DateTimeFormat(shell.lang, { dateStyle: "medium", timeStyle: "short" });
  const name = randomName();
  const choices = drafts.map(({ key, title, file, rows, cols, letters, clues, at }, index) => {
    const radio = h("input", { type: "radio", name, value: key, checked: index === 0 });
    const facts = [`${cols}×${rows}`, t("draftHolds", { letters, clues }), times.format(at * 1000)];
    const about = h("span", {}, title || file || t("untitled"), h("div.xw-muted", {}, facts.join(" · ")));
    return h("label.xw-tick", {}, radio, about);
  });
  const list = h("div.xw-drafts", { role: "radiogroup", "aria-label": t("recover") }, ...choices);
  const run = () => sync.replace("recover", { key: list.querySelector<HTMLInputElement>(":checked")?.value });
  form(view, t("recover"), [list], { label: t("open"), run });
}

export function nameDialog(view: EditorContext): void {
  const { t, sync } = view;
  const name = input(sync.draft.state.name ?? sync.draft.texts.title);
  const run = () => sync.ask("keep_as", { name: name.value.trim() });
  form(view, t("keepAs"), [labelled(t("draftName"), name, t("draftNameHint"))], { label: t("apply"), run });
}

export async function draftsDialog(view: EditorContext): Promise<void> {
  const { t, sync, shell } = view;
  const names = await sync.ask<string[]>("drafts");
  if (!names.length) return shell.flash(t("noDrafts"));
  const chosen = select(names.map((name) => [name, name]));
  const forget = () => {
    const name = chosen.value;
    return new Question(t("forgetForGood", { name }), {
      label: t("yesForget"),
      run: () => sync.ask("forget", { name }),
    });
  };
  form(
    view,
    t("namedDrafts"),
    [labelled(t("draftName"), chosen)],
    { label: t("forget"), run: forget },
    { label: t("open"), run: () => sync.replace("resume", { name: chosen.value }) },
  );
}
