/** The menu entry that downloads a puzzle as one page. `xwidget/handlers/publish.py` is the other end. */
import type { Command } from "./commands";
import { type Choice, dialog } from "./dialog";
import { h } from "./dom";
import { download } from "./files";
import { sayUnclued } from "./print";
import type { Shell } from "./shell";

export interface Published {
  file: string;
  text: string;
  lacksAnswers: boolean;
  unclued: string[];
  /** In place of the rest: the answers are withheld until their owner agrees. */
  needsAgreement?: boolean;
}

/** The command that saves a web page. `ask` sends a request, after any edits that it depends on. */
export function publishCommand(
  shell: Shell,
  ask: (name: string, args: { solution: boolean; agreed: boolean }) => Promise<Published>,
): Command {
  const { t } = shell;
  const save = (solution: boolean, agreed: boolean) => () =>
    ask("publish", { solution, agreed }).then(({ file, text, lacksAnswers, unclued, needsAgreement }) => {
      if (needsAgreement) return confirm();
      download(file, text);
      shell.warn("published", lacksAnswers && { text: t("publishedBare") });
      sayUnclued(shell, unclued);
    }, shell.fail);
  const without = { label: t("withoutAnswers"), run: save(false, false) };
  const offer = (about: string, ...choices: Choice[]): void => {
    const text = h("div", { style: "max-width:32em" }, about);
    dialog(shell, t("publish"), [text], [{ label: t("cancel") }, ...choices]);
  };
  const confirm = (): void =>
    offer(t("publishLocked"), { label: t("withAnswers"), run: save(true, true) }, { ...without, main: true });
  const run = () =>
    offer(t("publishAbout"), without, { label: t("withAnswers"), run: save(true, false), main: true });
  return { label: `${t("publish")}…`, run };
}
