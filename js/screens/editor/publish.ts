/** Publishing a draft. The answers of a protected one go out only once the setter has agreed. */
import type { Command } from "../../ui/commands";
import { dialog } from "../../ui/dialog";
import { h } from "../../ui/dom";
import { publishCommand } from "../../ui/publish";
import type { EditorContext } from "./context";

export function editorPublishCommand({ shell, sync }: EditorContext): Command {
  const confirmed = () =>
    new Promise<boolean>((resolve) => {
      const choices = [
        { label: shell.t("cancel") },
        { label: shell.t("withAnswers"), run: () => resolve(true) },
        { label: shell.t("withoutAnswers"), run: () => resolve(false), main: true },
      ];
      dialog(shell, shell.t("publish"), [h("div", { style: "max-width:32em" }, shell.t("publishLocked"))], choices);
    });
  return publishCommand(shell, async (name, args) => {
    const asks = args.solution && sync.draft.state.protected;
    return sync.ask(name, asks ? { solution: await confirmed() } : args);
  });
}
