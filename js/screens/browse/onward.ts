/** Next and Skip, and what the page says when another puzzle cannot be had. */
import type { Failure } from "../../link/link";
import type { Command } from "../../ui/commands";
import type { Shell } from "../../ui/shell";
import type { App } from "../app";
import { explain } from "../solve/no-puzzle";
import { words as solveWords } from "../solve/words";
import { words } from "./items";

export function onwardCommands({ shell, link, play }: App): Record<"next" | "skip", Command> {
  const command = (name: "next" | "skip", key: string) => ({
    label: words(shell.lang)(name),
    keys: [key],
    run() {
      play.flush();
      link.ask("next", { serial: play.game?.puzzle.serial, skip: name === "skip" }).catch(shell.fail);
    },
  });
  return { next: command("next", "Mod+J"), skip: command("skip", "Mod+Shift+X") };
}

export function whyNot({ lang, t }: Shell, failure: Failure, site: string): string {
  if (failure.kind === "NothingLeft") return words(lang)("nothingLeft");
  return failure.kind === "NoKernel" ? t("noKernel") : explain(solveWords(lang), failure, site);
}

/** Python says so in a message, since it may itself have been the one to ask. */
export function sayWhenStuck(shell: Shell): void {
  shell.link.messages.on(({ stuck, site }) => {
    if (stuck) shell.flash(whyNot(shell, stuck as Failure, site as string));
  }, shell.signal);
}
