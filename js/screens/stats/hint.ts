/** Hint: other clues that the solver has met for the selected word's answer. Python finds and records them. */
import { within } from "../../link/events";
import { dayText } from "../../ui/words";
import type { App } from "../app";
import { words } from "./words";

interface Hint {
  clue: string;
  day: string;
}

const TOPIC = "hint";

/** Returns how to ask for a hint. It stays in sight, leaving the keyboard in the grid, until the word changes. */
export function hinter({ shell, link, play }: App, signal: AbortSignal): () => void {
  const t = words(shell.lang);
  let asking: AbortController | undefined;
  /** The word that was selected when the hint came. */
  let shownAt: string | undefined;
  const selected = () => play.game?.cursor.word;
  const withdraw = () => shell.warn(TOPIC);
  const show = (word: string, hints: Hint[]) => {
    withdraw();
    if (!hints.length) return shell.flash(t("no_hint", { word }));
    const clues = hints
      .map(({ clue, day }) => `“${clue}” (${dayText(shell.lang, day, "short")})`)
      .join(" · ");
    shownAt = selected()?.id;
    shell.warn(TOPIC, { text: t("hint_text", { word, clues }), calm: true });
  };
  play.changed.on(() => (selected()?.id !== shownAt || play.over) && withdraw(), signal);
  signal.addEventListener("abort", withdraw);
  return () => {
    const word = selected()?.id;
    if (!word) return;
    asking?.abort();
    asking = within(signal);
    play.flush();
    link
      .ask<Hint[]>("hint", { solve: play.solveId, word }, { signal: asking.signal })
      .then((hints) => play.over || show(word, hints), shell.fail);
  };
}
