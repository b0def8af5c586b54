/** The Solve screen's buttons and menus. */
import type { Command } from "../../ui/commands";
import { showKeys } from "../../ui/dialog";
import { attribute, fill } from "../../ui/dom";
import { commandButton, type Item, menuButton } from "../../ui/menu";
import { LANGUAGES } from "../../ui/words";
import type { Commands } from "./commands";
import type { SolveContext } from "./context";
import { words } from "./words";

/** Fills the bar. Returns every command that has a key, and how to bring the buttons up to date. */
export function toolbar(view: SolveContext & { commands: Commands }): { keyed: Command[]; update(): void } {
  const { app, game, commands } = view;
  const { shell, link } = app;
  const { url, locked } = game.puzzle;
  const t = words(shell.lang);
  const refocus = () => view.gameView.focus();
  const menu = (label: "check" | "reveal" | "clear", ...items: Item[]) =>
    menuButton(shell, t(label), () => items, refocus);
  const choices = (label: string, name: "source" | "locale", options: [string | null, string][]): Item => ({
    label,
    choices: options.map(([value, label]) => ({
      label,
      on: () => link.settings[name] === value,
      run: () => link.configure({ [name]: value }),
    })),
  });
  const visit = { label: t("visit"), run: () => open(url, "_blank", "noopener") };
  const rest = (): Item[] => [
    commands.undo,
    commands.redo,
    commands.pause,
    commands.clues,
    commands.zoom,
    ...(commands.skip ? [commands.skip] : []),
    commands.openFile,
    ...(locked ? [commands.unlock] : []),
    ...(url ? [visit] : []),
    commands.restart,
    shell.leave,
    t("settings"),
    commands.autocheck,
    commands.clock,
    commands.suggest,
    choices(t("source"), "source", Object.entries(link.get<Record<string, string>>("_sources") ?? {})),
    choices(t("language"), "locale", [[null, t("browserLanguage")], ...Object.entries(LANGUAGES)]),
  ];
  const more = menuButton(shell, t("more"), rest, refocus, "⋯");
  const keys = { label: shell.t("keys"), keys: ["?"], run: () => showKeys(shell, keyed) };
  const keyed: Command[] = [
    ...Object.values(commands),
    ...app.tabs,
    { label: t("more"), keys: ["Mod+K"], run: () => more.click() },
    { label: t("toolbar"), keys: ["F6"], run: () => shell.bar.querySelector("button")?.focus() },
    keys,
  ];
  const pencil = commandButton(shell, commands.pencil, refocus);
  fill(
    shell.actions,
    menu("check", commands.checkSquare, commands.checkWord, commands.checkGrid, commands.autocheck),
    menu("reveal", commands.revealSquare, commands.revealWord, commands.revealGrid),
    menu("clear", commands.clearSquare, commands.clearWord, commands.clearGrid, commands.restart),
    pencil,
    commandButton(shell, commands.rebus, refocus),
    commands.next && commandButton(shell, commands.next, refocus, `${commands.next.label} →`),
    more,
    commandButton(shell, keys, refocus, "?"),
  );
  for (const button of [...shell.actions.children].slice(-3)) button.classList.add("xw-corner");
  return { keyed, update: () => attribute(pencil, "aria-pressed", String(game.pencil)) };
}
