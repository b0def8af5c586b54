/** Share: copies the solve as text, shows what was copied, and asks for the name that its code carries. */
import { type Command, keyText } from "../../ui/commands";
import { dialog } from "../../ui/dialog";
import { h } from "../../ui/dom";
import type { App } from "../app";
import { words } from "./words";

export function shareCommand({ shell, link, play }: App, signal: AbortSignal): Command {
  const t = words(shell.lang);
  let waiting = false;
  const show = (text: string, copied: boolean) => {
    const rows = text.split("\n").length + 1; // The code takes two.
    const field = h("textarea.xw-share", { readonly: "", rows, "aria-label": t("share") }, text);
    const note = copied ? t("copied") : t("copy_by_hand", { keys: keyText("Mod+C") });
    const value = link.settings.name ?? "";
    const name = h("input.xw-field", { value, maxlength: 40, dir: "auto" }) as HTMLInputElement;
    const rename = () => link.ask("configure", { name: name.value.trim() || null }).then(run, shell.fail);
    dialog(
      shell,
      t("share"),
      [field, h("div.xw-muted", {}, note), h("label.xw-share-name", {}, t("your_name"), name)],
      [{ label: shell.t("close") }, { label: t("copy_named"), main: true, run: rename }],
    );
    if (!copied) (field as HTMLTextAreaElement).select();
  };
  const run = async () => {
    if (waiting) return;
    waiting = true;
    play.flush();
    await link
      .ask<string>("share", { lang: shell.lang }, { signal })
      .then(async (text) => show(text, await copy(text)), shell.fail);
    waiting = false;
  };
  return { label: t("share"), run };
}

/** Copy text, if allowed: a page served over plain HTTP has no clipboard, and a frame may be refused it. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
