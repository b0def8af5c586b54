/** Next and Skip, and what the page says when another puzzle cannot be had. */
import type { Failure } from "../../link/link";
import type { Command } from "../../ui/commands";
import { explain, fromEnglish } from "../../ui/failures";
import type { Notice } from "../../ui/notices";
import type { Shell } from "../../ui/shell";
import type { App } from "../app";
import { words } from "./items";

export function onwardCommands({ shell, link, play }: App): Record<"next" | "skip", Command> {
  const command = (name: "next" | "skip", key: string) => ({
    label: words(shell.lang)(name),
    keys: [key],
    run() {
      play.flush();
      link.replace("next", { serial: play.game?.puzzle.serial, skip: name === "skip" }).catch(shell.fail);
    },
  });
  return { next: command("next", "Mod+J"), skip: command("skip", "Mod+Shift+X") };
}

export function whyNot(shell: Shell, failure: Failure, site: string): Notice {
  if (failure.kind === "NothingLeft") return { text: words(shell.lang)("nothingLeft") };
  if (failure.kind === "MissingFolder")
    return fromEnglish(shell, failure.message, words(shell.lang)("missingFolder", { site }));
  return explain(shell, failure, { site });
}

/** Say when Next found nothing. Python tells in a message, since it may itself have asked. */
export function sayWhenStuck(shell: Shell): void {
  shell.link.messages.on(({ stuck, site }) => {
    if (!stuck) return;
    const lang =
      shell.lang === "tr" || shell.link.get<{ lang: string } | null>("_puzzle")?.lang === "tr" ? "tr" : "en";
    const run = () => shell.link.replace("open_generated", { lang }).catch(shell.fail);
    const offers = shell.link.get("_generates") && (stuck as Failure).kind === "Offline";
    const action = offers ? { label: words(shell.lang)("generateInstead"), run } : undefined;
    shell.error({ ...whyNot(shell, stuck as Failure, site as string), action });
  }, shell.signal);
}
