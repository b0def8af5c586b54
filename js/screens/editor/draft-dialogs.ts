/** The dialogs for drafts that are stored under a name. */

import type { EditorContext } from "./context";
import { form, input, labelled, select } from "./form";

export function nameDialog(view: EditorContext): void {
  const { t, sync } = view;
  const name = input(sync.draft.state.name ?? sync.draft.texts.title);
  const run = () => sync.ask("keep_as", { name: name.value.trim() });
  form(view, t("keepAs"), [labelled(t("draftName"), name, t("draftNameHint"))], { label: t("apply"), run });
}

/** Deleting cannot be undone, so it takes a second press. */
export async function draftsDialog(view: EditorContext): Promise<void> {
  const { t, sync, shell } = view;
  const names = await sync.ask<string[]>("drafts");
  if (!names.length) return shell.flash(t("noDrafts"));
  const chosen = select(names.map((name) => [name, name]));
  let warned = "";
  const forget = () => {
    if (warned === chosen.value) return sync.ask("forget", { name: warned });
    warned = chosen.value;
    return t("forgetAgain", { name: warned });
  };
  form(
    view,
    t("namedDrafts"),
    [labelled(t("draftName"), chosen)],
    { label: t("forget"), run: forget },
    { label: t("open"), run: () => sync.ask("resume", { name: chosen.value }) },
  );
}
