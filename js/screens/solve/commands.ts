/** Every command of the Solve screen, with its keys. Browsers keep Ctrl+N, T and W, and Ctrl+Alt is AltGr. */
import type { Scope } from "../../game/game";
import { PLAIN_SWITCHES, type PlainSwitch, type Switch } from "../../link/settings";
import { type Command, isMac } from "../../ui/commands";
import { confirm } from "../../ui/dialog";
import { pickFile } from "../../ui/files";
import { onwardCommands } from "../browse/onward";
import { hinter } from "../stats/hint";
import { hasRecord } from "../stats/record";
import { anagramHelper } from "./anagram";
import type { SolveContext } from "./context";
import { askPassphrase, openFile } from "./open";
import { words } from "./words";

const SQUARE = isMac ? "Mod+Alt" : "Alt";

export function solveCommands(view: SolveContext, signal: AbortSignal) {
  const { app, game } = view;
  const { shell, link, play } = app;
  const { puzzle } = game;
  const t = words(shell.lang);
  type Label = Parameters<typeof t>[0];
  const command = (label: Label, keys: string[] | undefined, run: () => void, more = {}): Command => ({
    label: t(label),
    keys,
    run,
    ...more,
  });
  const whyFinished = () => (game.solve.finished ? t("isFinished") : undefined);
  const whyUnjudged = () => (puzzle.answers ? undefined : t(puzzle.locked ? "locked" : "noSolution"));
  const whyFixed = () => (game.solve.isFree(game.cursor.place) ? undefined : t("isFixed"));
  /** A command that changes the grid, which a paused or a finished game refuses. */
  const move = (label: Label, keys: string[], run: () => void, whyNot?: () => string | undefined) =>
    command(label, keys, () => view.engage() && run(), {
      off: () => (play.paused ? t("isPaused") : (whyFinished() ?? whyNot?.())),
    });
  const check = (scope: Scope) => () => game.check(scope);
  const reveal = (scope: Scope) => () => game.reveal(scope);
  const clear = (scope: Scope) => () => game.clear(scope);
  const setting = (name: Switch, keys?: string[], label = name as Label) =>
    command(label, keys, () => link.configure({ [name]: !link.settings[name] }), {
      on: () => link.settings[name],
    });
  const toggleAutocheck = () => {
    const autocheck = !link.settings.autocheck;
    if (autocheck) game.slashWrongLetters();
    // Python judges the letters too when the setting reaches it, and must find that done.
    play.flush();
    link.configure({ autocheck });
  };
  const startOver = () => play.restart().catch(shell.fail);
  const revealGrid = () => confirm(shell, t("revealQuestion"), t("revealGrid"), reveal("grid"));
  const clearGrid = () =>
    play.head?.company?.players
      ? confirm(shell, t("clearQuestion"), t("clearGrid"), clear("grid"))
      : game.clear("grid");
  const restart = () => confirm(shell, t("restartQuestion"), t("restart"), startOver);
  return {
    checkSquare: move("checkSquare", [`${SQUARE}+E`], check("square"), whyUnjudged),
    checkWord: move("checkWord", ["Mod+E"], check("word"), whyUnjudged),
    checkGrid: move("checkGrid", ["Mod+G", "Mod+Shift+E"], check("grid"), whyUnjudged),
    autocheck: { ...setting("autocheck", ["Mod+Shift+A"]), run: toggleAutocheck, off: whyUnjudged },
    ...(hasRecord(app) && {
      hint: move("hint", ["Mod+I"], hinter(app, signal), whyUnjudged),
      answer: view.answers.command(),
    }),
    revealSquare: move("revealSquare", [`${SQUARE}+U`], reveal("square"), whyUnjudged),
    revealWord: move("revealWord", ["Mod+U"], reveal("word"), whyUnjudged),
    revealGrid: move("revealGrid", ["Mod+Shift+U"], revealGrid, whyUnjudged),
    clearSquare: move("clearSquare", ["Delete"], clear("square")),
    clearWord: move("clearWord", ["Alt+Backspace"], clear("word")),
    clearGrid: move("clearGrid", [isMac ? "Mod+Alt+Backspace" : "Mod+Shift+Backspace"], clearGrid),
    undo: move("undo", ["Mod+Z"], () => game.undo()),
    redo: move("redo", ["Mod+Shift+Z", "Mod+Y"], () => game.redo()),
    // In a room, that is for the host.
    ...(!link.get("_room") && { restart: command("restart", ["Mod+Shift+S"], restart) }),
    pencil: command("pencil", ["Mod+D"], () => view.togglePencil()),
    rebus: move("rebus", ["Escape"], () => view.gameView.openRebus(), whyFixed),
    anagram: move("anagram", ["Mod+B"], () => anagramHelper(view)),
    pause: command("pause", ["Mod+P"], () => view.togglePause(), {
      off: () => (play.over && !play.paused ? t("isFinished") : undefined),
    }),
    clock: setting("clock", ["Mod+Shift+H"]),
    suggest: setting("suggest"),
    ...(Object.fromEntries(PLAIN_SWITCHES.map((name) => [name, setting(name)])) as Record<
      PlainSwitch,
      Command
    >),
    clues: command("allClues", ["Mod+L"], () => view.toggleClues()),
    zoom: setting("larger_squares", ["Mod+Shift+L"], "zoom"),
    // The editor's test-solve is this screen alone, and no other puzzle follows it.
    ...(app.tabs.length > 1 && onwardCommands(app)),
    ...(!link.get("_standalone") && {
      openFile: command("openFile", ["Mod+Shift+O"], () => pickFile(shell, openFile(app))),
    }),
    unlock: command("unlock", undefined, () => askPassphrase(app)),
  };
}

export type Commands = ReturnType<typeof solveCommands>;
