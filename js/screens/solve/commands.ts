/** Every command of the Solve screen, with its keys. Browsers keep Ctrl+N, T and W, and Ctrl+Alt is AltGr. */
import type { Scope } from "../../game/game";
import { type Command, isMac } from "../../ui/commands";
import { confirm } from "../../ui/dialog";
import { pickFile } from "../../ui/files";
import { onwardCommands } from "../browse/onward";
import type { SolveContext } from "./context";
import { askPassphrase, openFile } from "./open";
import { words } from "./words";

const SQUARE = isMac ? "Mod+Alt" : "Alt";

export function solveCommands(view: SolveContext) {
  const { app, game } = view;
  const { shell, link } = app;
  const { puzzle } = game;
  const t = words(shell.lang);
  type Label = Parameters<typeof t>[0];
  const command = (label: Label, keys: string[] | undefined, run: () => void, more = {}): Command => ({
    label: t(label),
    keys,
    run,
    ...more,
  });
  /** A command that changes the grid, so not one for a paused game. */
  const move = (label: Label, keys: string[], run: () => void, more = {}) =>
    command(label, keys, () => view.engage() && run(), more);
  const judged = { off: () => (puzzle.answers ? undefined : t(puzzle.locked ? "locked" : "noSolution")) };
  const check = (scope: Scope) => () => game.check(scope);
  const reveal = (scope: Scope) => () => game.reveal(scope);
  const clear = (scope: Scope) => () => game.clear(scope);
  const setting = (name: "autocheck" | "clock" | "suggest", keys?: string[]) =>
    command(name, keys, () => link.configure({ [name]: !link.settings[name] }), {
      on: () => link.settings[name],
    });
  const revealGrid = () => confirm(shell, t("revealQuestion"), t("revealGrid"), reveal("grid"));
  const restart = () => confirm(shell, t("restartQuestion"), t("restart"), () => view.restart());
  return {
    checkSquare: move("checkSquare", [`${SQUARE}+E`], check("square"), judged),
    checkWord: move("checkWord", ["Mod+E"], check("word"), judged),
    checkGrid: move("checkGrid", ["Mod+G", "Mod+Shift+E"], check("grid"), judged),
    autocheck: { ...setting("autocheck", ["Mod+Shift+A"]), ...judged },
    revealSquare: move("revealSquare", [`${SQUARE}+U`], reveal("square"), judged),
    revealWord: move("revealWord", ["Mod+U"], reveal("word"), judged),
    revealGrid: move("revealGrid", ["Mod+Shift+U"], revealGrid, judged),
    clearSquare: move("clearSquare", ["Delete"], clear("square")),
    clearWord: move("clearWord", ["Alt+Backspace"], clear("word")),
    clearGrid: move("clearGrid", [isMac ? "Mod+Alt+Backspace" : "Mod+Shift+Backspace"], clear("grid")),
    undo: move("undo", ["Mod+Z"], () => game.undo()),
    redo: move("redo", ["Mod+Shift+Z", "Mod+Y"], () => game.redo()),
    restart: command("restart", ["Mod+Shift+S"], restart),
    pencil: command("pencil", ["Mod+D"], () => view.togglePencil()),
    rebus: move("rebus", ["Escape"], () => view.gameView.openRebus()),
    pause: command("pause", ["Mod+P"], () => view.togglePause()),
    clock: setting("clock", ["Mod+Shift+H"]),
    suggest: setting("suggest"),
    clues: command("allClues", ["Mod+L"], () => view.toggleClues()),
    zoom: command("zoom", ["Mod+Shift+L"], () => view.toggleZoom(), { on: () => view.zoomed }),
    // The editor's test-solve is this screen alone, and no other puzzle follows it.
    ...(app.tabs.length > 1 && onwardCommands(app)),
    openFile: command("openFile", ["Mod+Shift+O"], () => pickFile(shell, openFile(app))),
    unlock: command("unlock", undefined, () => askPassphrase(app)),
  };
}

export type Commands = ReturnType<typeof solveCommands>;
