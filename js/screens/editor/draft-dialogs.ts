/** The dialogs for drafts that are stored under a name. */
import { form, input, labelled, select } from "./form";
import type { EditorView } from "./view";

export function nameDialog(view: EditorView): void {
  const { t, drafting } = view;
  const name = input(drafting.sheet.state.name ?? drafting.sheet.texts.title);
  const run = () => drafting.ask("keep_as", { name: name.value.trim() });
  form(view, t("keepAs"), [labelled(t("draftName"), name, t("draftNameHint"))], { label: t("apply"), run });
}

/** Deleting cannot be undone, so it takes a second press. */
export async function draftsDialog(view: EditorView): Promise<void> {
  const { t, drafting, shell } = view;
  const names = await drafting.ask<string[]>("drafts");
  if (!names.length) return shell.flash(t("noDrafts"));
  const chosen = select(names.map((name) => [name, name]));
  let warned = "";
  const forget = () => {
    if (warned === chosen.value) return drafting.ask("forget", { name: warned });
    warned = chosen.value;
    return t("forgetAgain", { name: warned });
  };
  form(
    view,
    t("namedDrafts"),
    [labelled(t("draftName"), chosen)],
    { label: t("forget"), run: forget },
    { label: t("open"), run: () => drafting.ask("resume", { name: chosen.value }) },
  );
}
