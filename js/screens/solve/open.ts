/** Opening a file from the solver's computer, and unlocking a solution. */
import { dialog } from "../../ui/dialog";
import { h } from "../../ui/dom";
import { fromEnglish } from "../../ui/failures";
import type { Shell } from "../../ui/shell";
import type { App } from "../app";
import { words } from "./words";

export function openFile({ link, shell, play }: App) {
  const t = words(shell.lang);
  return (data: ArrayBuffer) => {
    play.flush();
    link
      .replace("open_file", {}, { data })
      .catch((failure) => shell.fail(failure, { refusal: t("notOpened") }));
  };
}

/** Say what was guessed or dropped when the open puzzle was read from its file. */
export function sayReadingNotes(shell: Shell): void {
  const draw = () => {
    const notes = shell.link.get<string>("_notes");
    shell.warn("file", !!notes && fromEnglish(shell, notes, words(shell.lang)("openedInPart")));
  };
  shell.link.watch("_notes", draw, shell.signal);
  draw();
}

export function askPassphrase({ link, shell, play }: App): void {
  const t = words(shell.lang);
  const field = h("input.xw-field", { type: "password", "aria-label": t("passphrase"), autocomplete: "off" });
  const location = play.game?.puzzle.location;
  const run = () => {
    play.flush();
    link
      .ask(location ? "load_solution" : "unlock", { passphrase: field.value })
      .catch((failure) => shell.fail(failure, { refusal: t("notUnlocked") }));
  };
  dialog(
    shell,
    t("passphrase"),
    [location && h("div", {}, t("keptAt", { location })), field],
    [{ label: shell.t("cancel") }, { label: t("unlock"), main: true, run }],
  );
}
