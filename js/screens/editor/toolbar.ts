/** The editor's tabs, menus and buttons. */
import type { Command } from "../../ui/commands";
import { showKeys } from "../../ui/dialog";
import { attribute, fill } from "../../ui/dom";
import { commandButton, menuButton } from "../../ui/menu";
import { editorCommands } from "./commands";
import type { EditorContext } from "./context";
import type { Mode } from "./controller";
import { styleKeys } from "./markup";

const MODES: Mode[] = ["grid", "solution", "entries"];

export class Toolbar {
  readonly anywhere: Command[];
  readonly inGrid: Command[];
  /** Undo and redo. In a text field their keys are the field's own. */
  readonly history: Command[];
  readonly save: Command;
  private readonly tabs: HTMLElement[];
  private readonly actions: HTMLElement[];
  private readonly undo: HTMLElement;
  private readonly redo: HTMLElement;

  constructor(private readonly view: EditorContext) {
    const { shell, t } = view;
    const commands = editorCommands(view);
    const refocus = () => view.focus();
    const modes = MODES.map((mode) => ({ label: t(mode), run: () => view.show(mode) }));
    const nextMode = () => view.show(MODES[(MODES.indexOf(view.controller.mode) + 1) % MODES.length]);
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
    this.history = [commands.undo, commands.redo];
    this.save = commands.save;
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
    const { sync, controller } = this.view;
    const { canUndo, canRedo } = sync.draft.state;
    const { unconfirmed } = sync;
    for (const [index, tab] of this.tabs.entries())
      attribute(tab, "aria-current", MODES[index] === controller.mode && "page");
    // Few setters need it, so it shows only while it is in use.
    this.tabs[MODES.indexOf("entries")].hidden = controller.mode !== "entries";
    attribute(this.undo, "aria-disabled", !canUndo && !unconfirmed.length && "true");
    attribute(this.redo, "aria-disabled", !canRedo && unconfirmed.at(-1)?.kind !== "undo" && "true");
  }
}
