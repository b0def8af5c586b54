/** Opening a file from the solver's computer, and unlocking a solution. */
import { dialog } from "../../ui/dialog";
import { h } from "../../ui/dom";
import { fromEnglish } from "../../ui/failures";
import type { App } from "../app";
import { words } from "./words";

export function openFile({ link, shell, play }: App) {
  const t = words(shell.lang);
  return (data: ArrayBuffer) => {
    play.flush();
    link.replace<string>("open_file", {}, { data }).then(
      (warning) => shell.warn("file", !!warning && fromEnglish(shell, warning, t("openedInPart"))),
      (failure) => shell.fail(failure, { refusal: t("notOpened") }),
    );
  };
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
