/** The editor's tabs, menus and buttons. */
import type { Command } from "../../ui/commands";
import { showKeys } from "../../ui/dialog";
import { attribute, fill } from "../../ui/dom";
import { commandButton, menuButton } from "../../ui/menu";
import { editorCommands } from "./commands";
import { styleKeys } from "./markup";
import type { Mode } from "./setter";
import type { EditorView } from "./view";

const MODES: Mode[] = ["grid", "solution", "entries"];

export class Toolbar {
  readonly anywhere: Command[];
  readonly inGrid: Command[];
  private readonly tabs: HTMLElement[];
  private readonly actions: HTMLElement[];
  private readonly undo: HTMLElement;
  private readonly redo: HTMLElement;

  constructor(private readonly view: EditorView) {
    const { shell, t } = view;
    const commands = editorCommands(view);
    const refocus = () => view.focus();
    const modes = MODES.map((mode) => ({ label: t(mode), run: () => view.show(mode) }));
    const nextMode = () => view.show(MODES[(MODES.indexOf(view.setter.mode) + 1) % MODES.length]);
    const help = () =>
      showKeys(
        shell,
        [
          { label: t("keyDraw"), keys: [shell.t("space")] },
          { label: t("keyEdges"), keys: ["Home", "End", "PgUp", "PgDn"] },
          ...this.inGrid,
          ...this.anywhere,
          ...styleKeys(t),
        ],
        ["Tab"],
      );
    const keys = { label: shell.t("keys"), keys: ["?"], run: help };
    this.inGrid = [...commands.inGrid, keys];
    this.anywhere = [
      ...commands.anywhere,
      { label: t("nextMode"), keys: ["Mod+K"], run: nextMode },
      {
        label: t("problems"),
        keys: ["F8"],
        run: () => shell.body.querySelector<HTMLElement>(".xw-panels button")?.focus(),
      },
      { label: t("toolbar"), keys: ["F6"], run: () => shell.bar.querySelector("button")?.focus() },
    ];
    this.tabs = modes.map((mode) => commandButton(shell, mode));
    this.undo = commandButton(shell, commands.undo, refocus, "↶");
    this.redo = commandButton(shell, commands.redo, refocus, "↷");
    this.actions = [
      ...commands.menus.map(([label, items]) => menuButton(shell, t(label), items, refocus)),
      this.undo,
      this.redo,
      commandButton(shell, commands.play, refocus),
      commandButton(shell, keys, refocus, "?"),
    ];
    for (const button of this.actions.slice(-2)) button.classList.add("xw-corner");
  }

  mount(): void {
    fill(this.view.shell.tabs, ...this.tabs);
    fill(this.view.shell.actions, ...this.actions);
  }

  draw(): void {
    const { drafting, setter } = this.view;
    const { canUndo, canRedo } = drafting.sheet.state;
    const { unheard } = drafting;
    for (const [index, tab] of this.tabs.entries())
      attribute(tab, "aria-current", MODES[index] === setter.mode && "page");
    attribute(this.undo, "aria-disabled", !canUndo && !unheard.length && "true");
    attribute(this.redo, "aria-disabled", !canRedo && unheard.at(-1)?.kind !== "undo" && "true");
  }
}
