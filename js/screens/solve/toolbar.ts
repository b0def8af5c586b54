/** The Solve screen's buttons and menus. */
import { PLAIN_SWITCHES } from "../../link/settings";
import type { Command } from "../../ui/commands";
import { showKeys } from "../../ui/dialog";
import { attribute, fill } from "../../ui/dom";
import { withIcon } from "../../ui/icons";
import { commandButton, type Item, menuButton } from "../../ui/menu";
import { LANGUAGES } from "../../ui/words";
import type { Commands } from "./commands";
import { isUnaided, type SolveContext } from "./context";
import { words } from "./words";

/** Fills the bar. Returns every command that has a key, and how to bring the buttons up to date. */
export function toolbar(view: SolveContext & { commands: Commands }): { keyed: Command[]; update(): void } {
  const { app, game, commands } = view;
  const { shell, link } = app;
  const { url, locked } = game.puzzle;
  const t = words(shell.lang);
  const refocus = () => view.gameView.focus();
  const hint = commands.hint ? [commands.hint] : [];
  const restart = commands.restart ? [commands.restart] : [];
  const groups = {
    check: [commands.checkSquare, commands.checkWord, commands.checkGrid, commands.autocheck, ...hint],
    reveal: [commands.revealSquare, commands.revealWord, commands.revealGrid],
    clear: [commands.clearSquare, commands.clearWord, commands.clearGrid, ...restart],
  };
  const menu = (label: keyof typeof groups) => menuButton(shell, t(label), () => groups[label], refocus);
  const spares = new Map<HTMLElement, Item[]>();
  /** A button that a narrow bar leaves out, sooner or later. Its commands are then under More. */
  const spare = (when: "first" | "last", button: HTMLElement, ...items: Item[]) => {
    button.classList.add(`xw-spare-${when}`);
    spares.set(button, items);
    return button;
  };
  const choices = (label: string, name: "source" | "locale", options: [string | null, string][]): Item => ({
    label,
    choices: options.map(([value, label]) => ({
      label,
      on: () => link.settings[name] === value,
      run: () => link.configure({ [name]: value }),
    })),
  });
  const sources = Object.entries(link.get<Record<string, string>>("_sources") ?? {});
  const visit = { label: t("visit"), run: () => open(url, "_blank", "noopener") };
  const rest = (): Item[] => [
    ...[...spares].flatMap(([button, items]) => (button.offsetParent || button.hidden ? [] : items)),
    commands.undo,
    commands.redo,
    commands.pause,
    commands.clues,
    commands.anagram,
    ...(commands.answer && game.solve.finished ? [commands.answer] : []),
    commands.zoom,
    ...(commands.skip ? [commands.skip] : []),
    ...(commands.openFile ? [commands.openFile] : []),
    ...app.extras,
    ...(locked ? [commands.unlock] : []),
    ...(url ? [visit] : []),
    ...restart,
    shell.leave,
    t("settings"),
    commands.autocheck,
    ...PLAIN_SWITCHES.map((name) => commands[name]),
    commands.clock,
    ...(sources.length ? [commands.suggest, choices(t("source"), "source", sources)] : []),
    choices(t("language"), "locale", [[null, t("browserLanguage")], ...Object.entries(LANGUAGES)]),
  ];
  const more = menuButton(shell, t("more"), () => [...new Set(rest())], refocus, "⋯");
  const keys = { label: shell.t("keys"), keys: ["?"], run: () => showKeys(shell, keyed) };
  const keyed: Command[] = [
    ...Object.values(commands),
    ...app.tabs,
    { label: t("more"), keys: ["Mod+K"], run: () => more.click() },
    { label: t("toolbar"), keys: ["F6"], run: () => shell.bar.querySelector("button")?.focus() },
    keys,
  ];
  const pencil = withIcon(commandButton(shell, commands.pencil, refocus), "pencil");
  const check = withIcon(menu("check"), "check");
  const reveal = withIcon(menu("reveal"), "reveal");
  const { next } = commands;
  fill(
    shell.actions,
    check,
    spare("last", reveal, ...groups.reveal),
    spare("first", menu("clear"), ...groups.clear),
    spare("last", pencil, { ...commands.pencil, on: () => game.pencil }),
    spare("first", commandButton(shell, commands.rebus, refocus), commands.rebus),
    next && withIcon(commandButton(shell, next, refocus, `${next.label} →`), "next"),
    more,
    spare("first", commandButton(shell, keys, refocus, "?"), keys),
  );
  const update = () => {
    attribute(pencil, "aria-pressed", String(game.pencil));
    check.hidden = reveal.hidden = game.solve.finished || isUnaided(view);
  };
  return { keyed, update };
}
