/** An exercise's commands: the menu in the bar, and the buttons under the clues. */
import type { Command } from "../../ui/commands";
import { confirm, showKeys } from "../../ui/dialog";
import { fill, h } from "../../ui/dom";
import { commandButton, menuButton } from "../../ui/menu";
import { LANGUAGES } from "../../ui/words";
import type { ExerciseContext } from "./context";
import type { Verdict } from "./state";
import { words } from "./words";

/** Fills the bar, and returns the buttons. */
export function controls(view: ExerciseContext, signal: AbortSignal): HTMLElement {
  const { shell, play, game, puzzle, gameView } = view;
  const { link } = shell;
  const t = words(shell.lang);
  const refocus = () => gameView.focus();
  const ask = (name: string, args = {}) => {
    play.flush();
    return link.ask(name, args).catch(shell.fail);
  };
  const clear = () => confirm(shell, t("clearQuestion"), t("clear"), () => game.clear("grid"));
  const check = {
    label: t("check"),
    keys: ["Mod+G"],
    run: () => ask("check", { letters: game.solve.letters }),
  };
  const listed: Command[] = [
    { label: t("undo"), keys: ["Mod+Z"], run: () => game.undo() },
    { label: t("redo"), keys: ["Mod+Shift+Z", "Mod+Y"], run: () => game.redo() },
    { label: t("clear"), run: clear },
    { label: t("zoom"), keys: ["Mod+Shift+L"], run: () => view.toggleZoom(), on: () => view.zoomed },
  ];
  const keys: Command = { label: shell.t("keys"), keys: ["?"], run: () => showKeys(shell, keyed) };
  const keyed = [check, ...listed, keys];
  const choices = [[null, t("browserLanguage")] as const, ...Object.entries(LANGUAGES)].map(
    ([locale, label]) => ({
      label,
      on: () => link.settings.locale === locale,
      run: () => link.configure({ locale }),
    }),
  );
  const more = menuButton(
    shell,
    t("more"),
    () => [...listed, ...view.extras, { label: t("language"), choices }],
    refocus,
    "⋯",
  );
  fill(shell.actions, more, commandButton(shell, keys, refocus, "?"));

  const checkButton = commandButton(shell, check);
  checkButton.classList.toggle("xw-main", !puzzle.handIn);
  const reveal = commandButton(shell, { label: t("reveal"), run: () => ask("reveal") });
  const offer = () => {
    reveal.hidden = !puzzle.reveals || !link.get<Verdict | null>("_verdict");
  };
  link.watch("_verdict", offer, signal);
  offer();
  const onKey = (event: KeyboardEvent) => {
    const inField = event.target instanceof HTMLInputElement && event.target !== gameView.input;
    if (!inField && !event.defaultPrevented) shell.runKey(keyed, event);
  };
  shell.root.addEventListener("keydown", onKey, { signal });
  return h("div.xw-buttons", {}, checkButton, reveal);
}
