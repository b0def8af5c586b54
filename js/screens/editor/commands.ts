/** Every command of the editor, with its keys, and the menus that they are in. */
import { mirrored } from "../../game/puzzle";
import type { Command } from "../../ui/commands";
import type { Item } from "../../ui/menu";
import { LANGUAGES } from "../../ui/words";
import type { EditorContext } from "./context";
import { joinDialog, settingsDialog, sizeDialog, textsDialog } from "./document-dialogs";
import { draftsDialog, nameDialog, recoverDialog } from "./draft-dialogs";
import { openDialog, printDialog, saveDialog, sayNotes, unlockDialog } from "./file-dialogs";
import { newGridDialog } from "./new-grid";
import { fieldId } from "./numbering";
import { save } from "./saving";
import { type Side, type Switch, SYMMETRIES } from "./state";
import { testSolve } from "./test-solve";
import { exportDialog, importDialog } from "./text-dialogs";
import type { Label } from "./words";

const BAR_KEYS: Record<Side, string> = { left: "Left", right: "Right", top: "Up", bottom: "Down" };

export function editorCommands(view: EditorContext) {
  const { t, sync, controller, shell } = view;
  const state = () => sync.draft.state;
  const command = (label: Label, run: () => void, keys?: string[], more = {}): Command => ({
    label: t(label),
    run,
    keys,
    ...more,
  });
  const opens = (label: Label, run: () => void, keys?: string[]) => ({
    ...command(label, run, keys),
    label: `${t(label)}…`,
  });
  const asks = (label: Label, name: string, args = {}) => command(label, () => view.request(name, args));
  const toggles = (name: Switch, keys?: string[]) =>
    command(name, () => sync.toggle(name), keys, { on: () => sync.switches[name] });
  const only = (separator: "block" | "bar") => ({
    off: () =>
      state().separator === separator ? undefined : t(separator === "bar" ? "notBarred" : "barred"),
  });
  const history = (kind: "undo" | "redo", keys: string[]) => command(kind, () => sync.make({ kind }), keys);
  const bars = Object.entries(BAR_KEYS).map(([side, key]) =>
    command(
      `${side as Side}Bar`,
      () => controller.toggleBar(mirrored(side as Side, state().rtl)),
      [`Alt+Arrow${key}`],
      only("bar"),
    ),
  );
  const symmetry: Item = {
    label: t("symmetry"),
    choices: SYMMETRIES.map((name) => ({
      ...asks(name ?? "noSymmetry", "symmetry", { symmetry: name }),
      on: () => state().symmetry === name,
      off: () => (name === "rotate90" && state().rows !== state().cols ? t("notSquare") : undefined),
    })),
  };
  const language: Item = {
    label: t("interfaceLanguage"),
    choices: Object.entries(LANGUAGES).map(([locale, label]) => ({
      label,
      on: () => shell.lang === locale,
      run: () => sync.link.configure({ locale }),
    })),
  };
  const undo = history("undo", ["Mod+Z"]);
  const redo = history("redo", ["Mod+Y", "Mod+Shift+Z"]);
  const play = command("play", () => testSolve(view).catch(shell.fail), ["Mod+Enter"]);
  const revert = () => sync.replace<string[]>("revert").then((notes) => sayNotes(view, notes), shell.fail);
  const saveOrAsk = command("save", () => (state().file ? save(view) : saveDialog(view)), ["Mod+S"]);
  const file = [
    opens("new", () => newGridDialog(view)),
    opens("open", () => openDialog(view), ["Mod+O"]),
    opens("keepAs", () => nameDialog(view)),
    opens("namedDrafts", () => draftsDialog(view).catch(shell.fail)),
    opens("recover", () => recoverDialog(view).catch(shell.fail)),
    saveOrAsk,
    opens("saveAs", () => saveDialog(view), ["Mod+Shift+S"]),
    opens("print", () => printDialog(view), ["Mod+P"]),
    { ...command("revert", revert), off: () => (state().canRevert ? undefined : t("noFileYet")) },
    asks("clearHistory", "clear_history"),
    opens("texts", () => textsDialog(view), ["Mod+E"]),
  ];
  const layout = [
    command("block", () => controller.toggleBlock(), ["#"], only("block")),
    command("circle", () => controller.toggleCircle(), ["Mod+G"]),
    { label: shell.t("rebus"), keys: ["Escape", "Insert"], run: () => view.openRebus() },
    opens("size", () => sizeDialog(view)),
    toggles("highlight_intersecting"),
    toggles("show_numbers"),
    toggles("navigate_over_separators"),
  ];
  const clues = [
    command("editClue", () => controller.word && view.lists.edit(controller.word), ["Enter", "F2"]),
    command("addClue", () => view.lists.add(), undefined, {
      off: () => (controller.word?.line?.refers ? t("refers") : undefined),
    }),
    command("removeClue", () => controller.word && view.request("remove_clue", { id: controller.word.id })),
    opens("join", () => joinDialog(view), ["Mod+J"]),
    opens("importClues", () => importDialog(view, "clues")),
    opens("exportText", () => exportDialog(view, "clues")),
    asks("clearClues", "clear_clues"),
    asks("clearClueTexts", "clear_clues", { keep_joins: true }),
    opens("settings", () => settingsDialog(view)),
    toggles("show_clues"),
  ];
  const isPinned = () => !!controller.word && sync.draft.hasPin(controller.word);
  const togglePin = () =>
    view.request("pin", { id: controller.word && fieldId(controller.word), on: !isPinned() });
  const isWritten = () => controller.word?.squares.every((place) => sync.draft.solution[place]);
  const pin = command("pinWord", togglePin, ["Mod+L"], {
    on: isPinned,
    off: () => (isPinned() || isWritten() ? undefined : t("notWritten")),
  });
  const clearWord = command("clearWord", () => controller.clearWord(), ["Mod+Backspace", "Mod+Delete"]);
  const clearSolution = asks("clearSolution", "clear_solution");
  const copyLetters = opens("exportText", () => exportDialog(view, controller.layer));
  const markWrong = toggles("highlight_wrong", ["F5"]);
  const solution = [
    pin,
    clearWord,
    opens("importSolution", () => importDialog(view, "solution")),
    copyLetters,
    clearSolution,
    command("typeEntries", () => view.show("entries")),
  ];
  const entries = [
    asks("setSolution", "set_solution"),
    asks("showSolution", "show_solution"),
    markWrong,
    opens("importEntries", () => importDialog(view, "entries")),
    copyLetters,
    asks("clearEntries", "clear_entries"),
  ];
  const unlock = () => opens(state().location ? "loadSolution" : "unlock", () => unlockDialog(view));
  const letters = () => {
    if (controller.mode !== "entries") return [...(state().locked ? [unlock()] : []), ...solution];
    return [...(state().locked ? [unlock(), clearSolution] : []), ...entries];
  };
  const menus: [Label, () => Item[]][] = [
    ["file", () => [...file, ...view.fileCommands, language]],
    [
      "layout",
      () => [...(state().separator === "bar" ? bars : layout.slice(0, 1)), ...layout.slice(1), symmetry],
    ],
    ["clues", () => clues],
    ["letters", letters],
  ];
  const turns = [
    command("toAcross", () => controller.face("across"), ["Mod+ArrowUp", "Mod+ArrowDown"]),
    command("toDown", () => controller.face("down"), ["Mod+ArrowLeft", "Mod+ArrowRight"]),
  ];
  return {
    menus,
    undo,
    redo,
    play,
    save: saveOrAsk,
    /** These work wherever the keyboard is in the editor; the rest only in the grid. */
    anywhere: [...file, play],
    inGrid: [undo, redo, ...layout, ...bars, ...turns, ...clues, pin, clearWord, markWrong],
  };
}
