/** The dialogs for opening, saving, printing and unlocking. */

import { h } from "../../ui/dom";
import { fromEnglish } from "../../ui/failures";
import { printFields } from "../../ui/print";
import type { EditorContext } from "./context";
import { form, input, labelled, row, secret, tick } from "./form";
import { saveActions } from "./saving";

/** Show what Python guessed or dropped as it read the draft's file. */
export function sayNotes({ shell, t }: EditorContext, notes: string[]): void {
  shell.warn("file", notes.length > 0 && fromEnglish(shell, notes.join(" "), t("openedWithNote")));
}

/** Open a path or an upload. */
export async function open(view: EditorContext, args: object, data?: ArrayBuffer): Promise<void> {
  sayNotes(view, await view.sync.replace<string[]>("open", args, data));
}

export function openDialog(view: EditorContext): void {
  const { t } = view;
  const [path, passphrase] = [input(), secret()];
  const take = (data: ArrayBuffer, name: string) => view.openFile(data, name, passphrase.value);
  const run = () =>
    path.value.trim() ? open(view, { path: path.value.trim(), passphrase: passphrase.value }) : t("needName");
  const fields = [labelled(t("path"), path, t("pathHint")), labelled(t("passphrase"), passphrase)];
  form(view, t("open"), fields, { label: t("upload"), take }, { label: t("open"), run });
}

export function saveDialog(view: EditorContext): void {
  const { t, sync } = view;
  const path = input(sync.draft.state.file || capturedName(view) || `${stem(view)}.xword`);
  const [passphrase, solution, location] = [secret(), input(), input()];
  const [unlockedLabel, unlocked] = tick(t("dropPassphrase"));
  const options = () => ({
    ...filled({ passphrase, solution, location }),
    ...(unlocked.checked && { passphrase: "" }),
  });
  const fields = [
    labelled(t("path"), path, t("formats")),
    labelled(t("passphrase"), passphrase, t("passphraseHint")),
    sync.draft.state.protected && unlockedLabel,
    row(labelled(t("solutionFile"), solution), labelled(t("solutionAddress"), location)),
    h("div.xw-muted", {}, t("pairHint")),
  ];
  form(view, t("saveAs"), fields, ...saveActions(view, path, options));
}

export function printDialog(view: EditorContext): void {
  const { t, sync, shell } = view;
  const [path, stylesheet] = [input(`${stem(view)}.pdf`), input()];
  const { show_numbers, show_clues } = sync.switches;
  const fields = printFields(shell, true, { numbers: show_numbers, clues: show_clues });
  fields.more.append(labelled(t("stylesheet"), stylesheet, ".html"));
  const options = () => ({ ...fields.options(), ...filled({ stylesheet }) });
  const name = labelled(t("path"), path, ".pdf, .html, .svg");
  form(view, t("print"), [name, fields.el], ...saveActions(view, path, options));
}

/** Open the dialog that unlocks. A separate solution's address is followed only on a yes. */
export function unlockDialog(view: EditorContext): void {
  const { t, sync } = view;
  const { location } = sync.draft.state;
  const passphrase = secret();
  const ask = (data?: ArrayBuffer) =>
    sync
      .ask<string[]>(location ? "load_solution" : "unlock", { passphrase: passphrase.value }, data)
      .then((notes) => notes.length > 0 && sayNotes(view, notes));
  const upload = { label: t("upload"), take: ask };
  const fields = [location && h("div", {}, t("keptAt", { location })), labelled(t("passphrase"), passphrase)];
  const label = t(location ? "loadSolution" : "unlock");
  form(view, label, fields, ...(location ? [upload] : []), { label, run: () => ask() });
}

const capturedName = ({ shell }: Pick<EditorContext, "shell">) =>
  shell.link.get<{ filename: string } | null>("_captured")?.filename ?? "";

const stem = ({ sync, shell }: EditorContext) =>
  (sync.draft.state.file || capturedName({ shell })).replace(/\.\w+$/, "") ||
  sync.draft.texts.title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") ||
  "crossword";

const filled = (fields: Record<string, { value: string }>) =>
  Object.fromEntries(Object.entries(fields).flatMap(([name, { value }]) => (value ? [[name, value]] : [])));
