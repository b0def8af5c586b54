/** One view of an editor: its parts, where they go, and when they are drawn. */

import { ClueBar } from "../../grid/cluebar";
import { FRAME } from "../../grid/grid";
import { roomByKeys } from "../../grid/room";
import { within } from "../../link/events";
import { attribute, fill, h, setText, styled, windowHeight } from "../../ui/dom";
import { isTextField } from "../../ui/field-undo";
import { acceptDrops, readFile } from "../../ui/files";
import { commandButton, type Item } from "../../ui/menu";
import type { Shell } from "../../ui/shell";
import { ClueHelp } from "./clue-help/panel";
import { ClueLists } from "./clue-lists";
import type { EditorContext } from "./context";
import { Controller, type Mode } from "./controller";
import { joinDialog, settingsDialog, textsDialog } from "./document-dialogs";
import type { DraftSync } from "./draft-sync";
import { open, unlockDialog } from "./file-dialogs";
import { FillPanel } from "./fill/panel";
import { GridInput } from "./grid-input";
import { ProblemLists } from "./problems";
import { Toolbar } from "./toolbar";
import { type Words, words } from "./words";
import "./editor.css";

const BESIDE = 420;
const TALLEST = 640;
const SMALLEST_SIDE = 22;
/** In a low window the squares shrink, down to this side, so that the grid shows whole under the bars. */
const FAIR_SIDE = 26;
const BARS_ABOVE = 260;

export class EditorView implements EditorContext {
  readonly t: Words;
  readonly controller: Controller;
  readonly toolbar: Toolbar;
  readonly lists: ClueLists;
  /** Further items for the File menu. Their keys work anywhere in the editor. */
  readonly fileCommands: Item[] = [];
  /** Each is called with a file that is dropped, pasted or picked, and returns whether it handled the file. */
  readonly fileHandlers: ((data: ArrayBuffer, name: string) => boolean)[] = [];
  private readonly gridInput: GridInput;
  private readonly fillPanel: FillPanel;
  private readonly clueHelp: ClueHelp;
  private readonly problemLists: ProblemLists;
  private readonly bar: ClueBar;
  private readonly title: HTMLInputElement;
  private readonly facts = h("div.xw-muted");
  private readonly hint = h("div.xw-muted.xw-hint");
  private readonly sections = { prologue: h("div.xw-prompt"), epilogue: h("div.xw-prompt") };
  private readonly el: HTMLElement;
  private screen: { life: AbortController; focus(): void } | undefined;
  private batching = false;
  private markedWrong = false;

  constructor(
    readonly shell: Shell,
    readonly sync: DraftSync,
  ) {
    this.t = words(shell.lang);
    this.controller = new Controller(sync);
    this.gridInput = new GridInput(this);
    this.toolbar = new Toolbar(this);
    this.lists = new ClueLists(this, () => joinDialog(this));
    this.fillPanel = new FillPanel(this, () => this.gridInput.gridView.grid, this.gridInput.el);
    this.clueHelp = new ClueHelp(this);
    this.problemLists = new ProblemLists(this, ({ code }) => {
      if (code === "stale-lock") unlockDialog(this);
      else if (code === "slow-pattern") settingsDialog(this);
      else if (code === "no-words") this.show("grid");
      else textsDialog(this);
    });
    this.bar = new ClueBar(shell.t, sync.draft.texts.lang, (by) =>
      this.drawAfter(() => this.controller.nextWord(by)),
    );
    this.bar.el.querySelector(".xw-current-text")?.addEventListener("click", () => {
      if (this.controller.word) this.lists.edit(this.controller.word);
    });
    this.title = h("input.xw-title", {
      placeholder: this.t("untitled"),
      "aria-label": this.t("title"),
      oninput: () => sync.make({ kind: "text", name: "title", text: this.title.value }),
      onkeydown: (event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && this.focus(),
    });
    for (const section of Object.values(this.sections)) section.ondblclick = () => textsDialog(this);
    const work = h(
      "div.xw-work",
      {},
      h("div.xw-work-grid", {}, this.gridInput.el, this.gridInput.keyboard, this.hint),
      h(
        "div.xw-work-clues",
        {},
        h("div", {}, this.title, this.facts),
        this.bar.el,
        this.fillPanel.tabs,
        this.lists.el,
        this.clueHelp.el,
        this.fillPanel.el,
      ),
    );
    this.el = h(
      "div.xw-editor",
      {},
      this.sections.prologue,
      work,
      this.sections.epilogue,
      this.problemLists.el,
    );
    this.listen();
    this.mount();
  }

  focus(): void {
    (this.screen ?? this.gridInput).focus();
  }

  show(mode: Mode): void {
    this.controller.mode = mode;
    if (this.shell.hasFocus) this.focus();
    this.draw();
  }

  showClues(): void {
    this.fillPanel.show("clues");
  }

  openRebus(): void {
    this.gridInput.openRebus();
  }

  /** Ask Python for something, and say so if it fails. */
  request(name: string, args: object = {}, data?: ArrayBuffer): void {
    this.sync.ask(name, args, data).catch(this.shell.fail);
  }

  async openFile(data: ArrayBuffer, name: string, passphrase = ""): Promise<void> {
    if (!this.fileHandlers.some((take) => take(data, name))) await open(this, { passphrase }, data);
  }

  /**
   * Show another screen in place of the editor, until its Back button or `closeScreen`. `build` fills
   * `shell.body` and `shell.actions`, and returns how to give it the keyboard.
   */
  showScreen(build: (signal: AbortSignal) => () => void): void {
    const { shell } = this;
    const hadFocus = shell.hasFocus;
    const life = within(shell.signal);
    this.screen?.life.abort();
    fill(shell.tabs, commandButton(shell, { label: `← ${this.t("back")}`, run: () => this.closeScreen() }));
    fill(shell.actions);
    fill(shell.body);
    this.screen = { life, focus: build(life.signal) };
    if (hadFocus) this.focus();
  }

  closeScreen(): void {
    const hadFocus = this.shell.hasFocus;
    this.screen?.life.abort();
    this.screen = undefined;
    this.shell.clearErrors();
    this.mount();
    if (hadFocus) this.focus();
  }

  /** Do something that may make several edits and move the cursor, then draw once. */
  drawAfter<T>(action: () => T): T {
    this.batching = true;
    try {
      return action();
    } finally {
      this.batching = false;
      this.draw();
    }
  }

  draw(): void {
    if (this.screen) return;
    const { sync, controller, shell, t } = this;
    const { state, texts } = sync.draft;
    const { show_clues, highlight_wrong } = sync.switches;
    controller.followDraft();
    if (highlight_wrong && !this.markedWrong) controller.mode = "entries";
    this.markedWrong = highlight_wrong;
    if (this.gridInput.followSize()) this.arrange();
    attribute(this.el, "data-mode", controller.mode);
    this.bar.el.hidden = !show_clues;
    this.lists.el.hidden = !show_clues || this.fillPanel.open;
    for (const { el } of [this.bar, this.lists]) attribute(el, "dir", state.rtl && "rtl");
    if (this.title.value !== texts.title) this.title.value = texts.title;
    setText(this.facts, this.factsText());
    const doing = controller.mode === "grid" ? state.separator : controller.mode;
    setText(this.hint, t(doing === "solution" && state.locked ? "lockedHint" : `${doing}Hint`));
    for (const name of ["prologue", "epilogue"] as const) this.drawSection(name);
    this.gridInput.draw();
    // The bar draws only a word that is new to it, and this one's clue may have changed.
    this.bar.show(controller.word && { ...controller.word });
    this.lists.draw();
    this.clueHelp.draw(!this.lists.el.hidden, this.lists.isEditing);
    this.fillPanel.draw();
    this.problemLists.draw();
    this.toolbar.draw();
    shell.warn("store", !!state.storeError && { text: t("notSaving"), detail: state.storeError });
    shell.say("saving", !state.storeError && sync.unsaved && shell.t("unsaved"));
  }

  private mount(): void {
    this.toolbar.mount();
    fill(this.shell.body, this.el);
    this.arrange();
    this.draw();
  }

  private listen(): void {
    const { shell, sync } = this;
    const { root, signal } = shell;
    const take = (data: ArrayBuffer, name: string) => this.openFile(data, name).catch(shell.fail);
    sync.changed.on(() => this.batching || this.draw(), signal);
    shell.resized.on(() => this.arrange(), signal);
    // What a file lost, as it was opened or saved, is no news about the next draft.
    shell.link.gridReplaced.on(() => shell.warn("file"), signal);
    acceptDrops(shell, take);
    const onPaste = (event: ClipboardEvent) => {
      const { files, types } = event.clipboardData ?? {};
      if (!files?.length || types?.includes("text/plain")) return;
      event.preventDefault();
      event.stopPropagation();
      readFile(shell, files[0], take);
    };
    root.addEventListener("paste", onPaste, { capture: true });
    root.addEventListener("keydown", (event) => {
      const extra = this.fileCommands.flatMap((item) =>
        typeof item === "object" && "run" in item ? item : [],
      );
      if (event.defaultPrevented || this.screen) return;
      const { anywhere, history } = this.toolbar;
      shell.runKey([...anywhere, ...extra, ...(isTextField(event.target) ? [] : history)], event);
    });
  }

  /** Put the clues beside the grid if that leaves its squares a fair size, and otherwise below it. */
  private arrange(): void {
    const { rows, cols } = this.gridInput.gridView.grid.shape;
    const width = this.el.clientWidth || 900;
    const wished = Number.parseFloat(getComputedStyle(this.el).getPropertyValue("--xw-cell-size"));
    const inWindow = Math.max(FAIR_SIDE, (windowHeight() - BARS_ABOVE) / rows);
    const ample = Math.min(inWindow, Math.max(36, Math.min(68, 430 / Math.max(rows, cols))));
    const byKeys = roomByKeys(this.shell, this.gridInput.keyboard);
    const beside = !byKeys.sideways && width - BESIDE >= Math.min(cols * FAIR_SIDE, 400) && width > 600;
    const room = beside ? width - BESIDE : Math.min(width, byKeys.width);
    const height = Math.min(TALLEST, byKeys.height);
    const fits = Math.floor(Math.min(ample, (room - FRAME) / cols, (height - FRAME) / rows));
    const side = wished || (fits < SMALLEST_SIDE ? 28 : fits);
    attribute(this.el, "data-beside", beside);
    this.gridInput.gridView.resize(side, room, height);
    this.el.style.setProperty("--grid-width", `${this.gridInput.gridView.width}px`);
    // The clue is to be in sight while the keys are tapped.
    const afterBar = beside || byKeys.height === Infinity ? this.fillPanel.tabs : this.gridInput.keyboard;
    if (afterBar.previousSibling !== this.bar.el) afterBar.before(this.bar.el);
    this.bar.remeasure();
  }

  private factsText(): string {
    const { t } = this;
    const { state, entries, numbering } = this.sync.draft;
    const complete =
      entries.some(Boolean) && entries.every((entry, place) => entry || !numbering.uses[place]);
    const name = state.file.split(/[\\/]/).at(-1);
    const changed = state.changed || this.sync.unconfirmed.length > 0;
    return [
      `${state.cols}×${state.rows}`,
      t(state.symmetry ?? "noSymmetry"),
      state.locked && t(state.location ? "elsewhere" : "locked"),
      complete && t("complete"),
      state.name && t("keptAs", { name: state.name }),
      name && (changed ? t("changed", { name }) : name),
    ]
      .filter(Boolean)
      .join(" · ");
  }

  private drawSection(name: "prologue" | "epilogue"): void {
    const el = this.sections[name];
    const text = this.sync.draft.state.sections[name];
    const drawn = JSON.stringify(text);
    el.hidden = !text.length;
    if (el.dataset.drawn !== drawn) fill(el, ...styled(text));
    el.dataset.drawn = drawn;
  }
}
