/** Saving and downloading, and the questions that they may raise. */
import { within } from "../../link/events";
import type { Failure } from "../../link/link";
import { dialog } from "../../ui/dialog";
import { h } from "../../ui/dom";
import { fromEnglish } from "../../ui/failures";
import { downloadEncoded } from "../../ui/files";
import { firstFew, sayUnclued } from "../../ui/print";
import { words as clueWords } from "./clue-help/words";
import type { EditorContext } from "./context";
import { type Action, form, labelled, Question, secret } from "./form";

interface Saved {
  exists?: string;
  lost?: string[];
  unclued?: string[];
  guessed?: string[];
  files?: Record<string, string>;
}

const CANCELLED: Failure = { kind: "Cancelled", reason: "", message: "" };

/** Something else has changed the draft's file. */
class Changed extends Question {}

/** Save to the draft's own file. A dialog opens only if there is something to ask. */
export async function save(view: EditorContext): Promise<void> {
  const { t, shell } = view;
  const said = await toKernel(view, view.sync.draft.state.file, {}).catch(shell.fail);
  if (typeof said === "string") shell.error({ text: said }, "save");
  if (!(said instanceof Question)) return;
  const choices = [
    { label: said.yes.label, run: () => Promise.resolve(said.yes.run()).catch(shell.fail) },
    { label: shell.t("cancel"), main: true },
  ];
  const advice = said instanceof Changed ? t("changedAdvice") : t("holdsMore");
  dialog(shell, said.text, [h("div", {}, advice)], choices);
}

/** The buttons of a dialog that saves: to the browser's computer, or to the kernel's. */
export function saveActions(view: EditorContext, path: HTMLInputElement, options: () => object): Action[] {
  const { t } = view;
  const named = (to: typeof toKernel | typeof toBrowser) => () =>
    path.value.trim() ? to(view, path.value.trim(), options()) : t("needName");
  return [
    { label: t("download"), run: named(toBrowser) },
    { label: t("save"), run: named(toKernel) },
  ];
}

async function toKernel(
  view: EditorContext,
  path: string,
  options: object,
  overwrite = false,
): Promise<Question | string | undefined> {
  const { t } = view;
  const replace = { label: t("replace"), run: () => toKernel(view, path, options, true) };
  try {
    const { exists, ...notes } = await askUnlocked(view, "save", { path, options, overwrite });
    if (exists) return new Question(t("exists", { name: exists }), replace);
    announce(view, path, notes);
  } catch (failure) {
    const { kind } = failure as Failure;
    if (kind === "FileChanged") return new Changed(t("changedOnDisk", { name: path }), replace);
    if (kind === "NoFolderToSaveIn") return t("noFolder");
    throw failure;
  }
}

async function toBrowser(view: EditorContext, path: string, options: object): Promise<void> {
  const { files = {}, ...notes } = await askUnlocked(view, "download", { path, options });
  for (const [name, content] of Object.entries(files)) downloadEncoded(name, content);
  announce(view, Object.keys(files).sort().join(", "), notes);
}

/** Send a request, and ask for the passphrase if Python has lost it in a restart. */
async function askUnlocked(view: EditorContext, request: string, args: object): Promise<Saved> {
  try {
    return await view.sync.ask<Saved>(request, args);
  } catch (failure) {
    if ((failure as Failure).kind !== "PassphraseNeeded") throw failure;
    await askForPassphrase(view);
    return view.sync.ask<Saved>(request, args);
  }
}

function askForPassphrase(view: EditorContext): Promise<void> {
  const { t, sync, shell } = view;
  const passphrase = secret();
  return new Promise((resolve, reject) => {
    const run = () =>
      sync.ask("remember_passphrase", { passphrase: passphrase.value }).then(resolve, (failure: Failure) => {
        if (failure.kind !== "PuzzleError") throw failure;
        passphrase.select();
        return t("wrongPassphrase");
      });
    const field = labelled(t("passphrase"), passphrase, t("passphraseAgainHint"));
    form(view, t("passphraseAgain"), [field], { label: t("save"), run });
    const open = within(shell.signal);
    shell.dialogChanged.on(() => {
      if (passphrase.isConnected) return;
      open.abort();
      reject(CANCELLED);
    }, open.signal);
  });
}

/** Say what a file or a page that was just made has lost, lacks or has only guessed. */
export function announce({ shell, t }: EditorContext, name: string, reply: Saved): void {
  const { lost = [], unclued, guessed } = reply;
  const saved = t("saved", { name });
  const gist = `${saved} ${t("notAllKept")}`;
  shell.warn("file", lost.length > 0 && fromEnglish(shell, [saved, ...lost].join(" "), gist));
  sayUnclued(shell, unclued);
  shell.warn(
    "guessed",
    guessed && { text: clueWords(shell.lang)("guesses", { words: firstFew(shell, guessed) }) },
  );
  if (!lost.length) shell.flash(saved);
}
