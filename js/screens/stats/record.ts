/** Whose record a screen has behind it. */
import type { Shell } from "../../ui/shell";
import type { App } from "../app";
import { words } from "./words";

/** A published page and the editor's test-solve have no record, and so no Hint or rank. */
export const hasRecord = ({ link }: App): boolean => !!link.get("_record");

/** Say that a widget made inside `with xw.demo():` keeps nothing. */
export function warnIfMadeUp(shell: Shell): void {
  if (shell.link.get("_record") === "made-up")
    shell.warn("made-up", { text: words(shell.lang)("made_up_notice"), calm: true });
}
