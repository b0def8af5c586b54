/** The dialogs for opening, saving, printing and unlocking. */

import { type Child, h } from "../../ui/dom";
import { fromEnglish } from "../../ui/failures";
import { download, pickFile } from "../../ui/files";
import type { EditorContext } from "./context";
import { type Action, form, input, labelled, row, secret, select, tick } from "./form";

interface Saved {
  exists?: string;
  lost?: string[];
  files?: Record<string, string>;
}

export function openDialog(view: EditorContext): void {
  const { t, sync, shell } = view;
  const [path, passphrase] = [input(), secret()];
  const upload = () => pickFile(shell, (data, name) => view.handleFile(data, name));
  const run = () => sync.ask("open", { path: path.value, passphrase: passphrase.value });
  const fields = [labelled(t("path"), path, t("pathHint")), labelled(t("passphrase"), passphrase)];
  form(view, t("open"), fields, { label: t("upload"), run: upload }, { label: t("open"), run });
}

/** Straight to the draft's own file, if it has one. */
export function save(view: EditorContext): void {
  const { sync, shell } = view;
  if (!sync.draft.state.file) saveDialog(view);
  else {
    const saved = sync.ask<Saved>("save", { path: "", options: {} });
    saved.then(({ lost }) => announce(view, sync.draft.state.file, lost), shell.fail);
  }
}

export function saveDialog(view: EditorContext): void {
  const { t, sync } = view;
  const path = input(sync.draft.state.file || capturedName(view) || `${stem(view)}.xword`);
  const [passphrase, solution, location] = [secret(), input(), input()];
  const [openLabel, open] = tick(t("dropPassphrase"));
  const options = () => ({
    ...filled({ passphrase, solution, location }),
    ...(open.checked && { passphrase: "" }),
  });
  const fields = [
    labelled(t("path"), path, t("formats")),
    labelled(t("passphrase"), passphrase, t("passphraseHint")),
    sync.draft.state.protected && openLabel,
    row(labelled(t("solutionFile"), solution), labelled(t("solutionAddress"), location)),
    h("div.xw-muted", {}, t("pairHint")),
  ];
  form(view, t("saveAs"), fields, ...saveActions(view, path, options));
}

export function printDialog(view: EditorContext): void {
  const { t, sync } = view;
  const path = input(`${stem(view)}.html`);
  const letters = select((["empty", "entries", "solution"] as const).map((name) => [name, t(name)]));
  const blocks = select((["solid", "hatched"] as const).map((name) => [name, t(name)]));
  const paper = select(["", "A4", "Letter"].map((name) => [name, name || t("anyPaper")]));
  const size = input("", { type: "number", min: 2, max: 50, step: 0.5 });
  const fontSize = input("", { type: "number", min: 4, max: 40, step: 0.5 });
  const [font, stylesheet] = [input(), input()];
  const [text_color, grid_color, block_color, entry_color] = [1, 2, 3, 4].map(() =>
    input("#1b1d22", { type: "color" }),
  );
  const ticks = {
    numbers: tick(t("show_numbers"), sync.switches.show_numbers),
    clues: tick(t("show_clues"), sync.switches.show_clues),
    answer_key: tick(t("answerKey")),
    name_line: tick(t("nameLine")),
  };
  const options = () => ({
    ...filled({ letters, blocks, paper, font, stylesheet, text_color, grid_color, block_color, entry_color }),
    ...Object.fromEntries(Object.entries(ticks).map(([name, [, box]]) => [name, box.checked])),
    bar_color: block_color.value,
    cell_size: Number(size.value) || null,
    font_size: Number(fontSize.value) || null,
  });
  const fields = [
    row(labelled(t("path"), path, ".html, .svg"), labelled(t("stylesheet"), stylesheet)),
    row(labelled(t("letters"), letters), labelled(t("blocks"), blocks), labelled(t("paper"), paper)),
    row(labelled(t("cellSize"), size), labelled(t("font"), font), labelled(t("fontSize"), fontSize)),
    row(labelled(t("textColor"), text_color), labelled(t("entryColor"), entry_color)),
    row(labelled(t("gridColor"), grid_color), labelled(t("blockColor"), block_color)),
    row(ticks.numbers[0], ticks.clues[0]),
    row(ticks.answer_key[0], ticks.name_line[0]),
  ];
  form(view, t("print"), fields, ...saveActions(view, path, options));
}

/** The address of a separate solution is shown first, and followed only on a yes. */
export function unlockDialog(view: EditorContext): void {
  const { t, sync, shell } = view;
  const { location } = sync.draft.state;
  const passphrase = secret();
  const ask = (data?: ArrayBuffer) =>
    sync.ask(location ? "load_solution" : "unlock", { passphrase: passphrase.value }, data);
  const upload = { label: t("upload"), run: () => pickFile(shell, (data) => ask(data).catch(shell.fail)) };
  const fields = [location && h("div", {}, t("keptAt", { location })), labelled(t("passphrase"), passphrase)];
  const label = t(location ? "loadSolution" : "unlock");
  form(view, label, fields, ...(location ? [upload] : []), { label, run: () => ask() });
}

/** To the browser's computer, or to the kernel's. There, a second Save agrees to replace a file. */
function saveActions(view: EditorContext, path: HTMLInputElement, options: () => object): Action[] {
  const { t, sync } = view;
  let warned = "";
  const toKernel = async (): Promise<Child> => {
    const request = { path: path.value, options: options() };
    const overwrite = warned === JSON.stringify(request);
    const { exists, lost } = await sync.ask<Saved>("save", { ...request, overwrite });
    warned = JSON.stringify(request);
    if (!exists) announce(view, path.value, lost);
    return exists && t("exists", { name: exists });
  };
  const toBrowser = async () => {
    const { files = {}, lost } = await sync.ask<Saved>("download", {
      path: path.value,
      options: options(),
    });
    for (const [name, content] of Object.entries(files)) {
      download(
        name,
        Uint8Array.from(atob(content), (character) => character.charCodeAt(0)),
      );
    }
    announce(view, path.value, lost);
  };
  return [
    { label: t("download"), run: toBrowser },
    { label: t("save"), run: toKernel },
  ];
}

function announce({ shell, t }: EditorContext, name: string, lost: string[] = []): void {
  const saved = t("saved", { name });
  const gist = `${saved} ${t("notAllKept")}`;
  shell.warn("lost", lost.length > 0 && fromEnglish(shell, [saved, ...lost].join(" "), gist));
  if (!lost.length) shell.flash(saved);
}

const capturedName = ({ shell }: Pick<EditorContext, "shell">) =>
  shell.link.get<{ filename: string } | null>("_captured")?.filename ?? "";

const stem = ({ sync, shell }: EditorContext) =>
  (sync.draft.state.file || capturedName({ shell })).replace(/\.\w+$/, "") ||
  sync.draft.texts.title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") ||
  "crossword";

const filled = (fields: Record<string, { value: string }>) =>
  Object.fromEntries(Object.entries(fields).flatMap(([name, { value }]) => (value ? [[name, value]] : [])));
