/** The menu entry that downloads a puzzle as one page. `xwidget/handlers/publish.py` is the other end. */
import type { Command } from "./commands";
import { dialog } from "./dialog";
import { h } from "./dom";
import { download } from "./files";
import type { Shell } from "./shell";

interface Published {
  file: string;
  text: string;
  lacksAnswers: boolean;
}

/** `ask` sends a request, after any edits that it depends on. */
export function publishCommand(
  shell: Shell,
  ask: (name: string, args: { solution: boolean }) => Promise<Published>,
): Command {
  const { t } = shell;
  const save = (solution: boolean) => () =>
    ask("publish", { solution }).then(({ file, text, lacksAnswers }) => {
      download(file, text);
      shell.warn("published", lacksAnswers && { text: t("publishedBare") });
    }, shell.fail);
  const choices = [
    { label: t("cancel") },
    { label: t("withoutAnswers"), run: save(false) },
    { label: t("withAnswers"), run: save(true), main: true },
  ];
  const run = () =>
    dialog(shell, t("publish"), [h("div", { style: "max-width:32em" }, t("publishAbout"))], choices);
  return { label: `${t("publish")}…`, run };
}
