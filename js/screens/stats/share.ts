/** Share: copies the solve as text, and shows what was copied. */
import { type Command, keyText } from "../../ui/commands";
import { dialog } from "../../ui/dialog";
import { h } from "../../ui/dom";
import type { App } from "../app";
import { words } from "./words";

export function shareCommand({ shell, link, play }: App, signal: AbortSignal): Command {
  const t = words(shell.lang);
  let waiting = false;
  const show = (text: string, copied: boolean) => {
    const rows = text.split("\n").length;
    const field = h("textarea.xw-share", { readonly: "", rows, "aria-label": t("share") }, text);
    const note = copied ? t("copied") : t("copy_by_hand", { keys: keyText("Mod+C") });
    dialog(shell, t("share"), [field, h("div.xw-muted", {}, note)]);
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
