/** One view of an editor: its parts, where they go, and when they are drawn. */
import { ClueBar } from "../../grid/cluebar";
import { FRAME } from "../../grid/grid";
import { within } from "../../link/events";
import { attribute, fill, h, setText, styled } from "../../ui/dom";
import { acceptDrops, readFile } from "../../ui/files";
import { commandButton, type Item } from "../../ui/menu";
import type { Shell } from "../../ui/shell";
import { joinDialog, settingsDialog, textsDialog } from "./document-dialogs";
import type { Drafting } from "./drafting";
import { unlockDialog } from "./file-dialogs";
import { ClueLists } from "./lists";
import { Panels } from "./panels";
import { type Mode, Setter } from "./setter";
import { Stage } from "./stage";
import { Toolbar } from "./toolbar";
import { type Words, words } from "./words";
import "./editor.css";

const BESIDE = 420;
const TALLEST = 640;
const SMALLEST_SIDE = 22;

export class EditorView {
  readonly t: Words;
  readonly setter: Setter;
  readonly toolbar: Toolbar;
  readonly lists: ClueLists;
  /** More for the File menu. Their keys work anywhere in the editor. */
  readonly fileCommands: Item[] = [];
  /** Each is offered a file that is dropped, pasted or picked, and says whether it took it. */
  readonly fileTakers: ((data: ArrayBuffer, name: string) => boolean)[] = [];
  private readonly stage: Stage;
  private readonly panels: Panels;
  private readonly bar: ClueBar;
  private readonly title: HTMLInputElement;
  private readonly facts = h("div.xw-muted");
  private readonly hint = h("div.xw-muted.xw-hint");
  private readonly sections = { prologue: h("div.xw-prompt"), epilogue: h("div.xw-prompt") };
  private readonly el: HTMLElement;
  private covered: { life: AbortController; focus(): void } | undefined;
  private holding = false;
  private markedWrong = false;

  constructor(
    readonly shell: Shell,
    readonly drafting: Drafting,
  ) {
    this.t = words(shell.lang);
    this.setter = new Setter(drafting);
    this.stage = new Stage(this);
    this.toolbar = new Toolbar(this);
    this.lists = new ClueLists(this, () => joinDialog(this));
    this.panels = new Panels(this, ({ code }) => {
      if (code === "stale-lock") unlockDialog(this);
      else if (code === "slow-pattern") settingsDialog(this);
      else if (code === "no-words") this.show("grid");
      else textsDialog(this);
    });
    this.bar = new ClueBar(shell.t, drafting.sheet.texts.lang, (by) =>
      this.drawAfter(() => this.setter.nextWord(by)),
    );
    this.bar.el.querySelector(".xw-current-text")?.addEventListener("click", () => {
      if (this.setter.word) this.lists.edit(this.setter.word);
    });
    this.title = h("input.xw-title", {
      placeholder: this.t("untitled"),
      "aria-label": this.t("title"),
      oninput: () => drafting.make({ kind: "text", name: "title", text: this.title.value }),
      onkeydown: (event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && this.focus(),
    });
    for (const section of Object.values(this.sections)) section.ondblclick = () => textsDialog(this);
    const work = h(
      "div.xw-work",
      {},
      h("div.xw-work-grid", {}, this.stage.el, this.hint, this.stage.keyboard),
      h("div.xw-work-clues", {}, h("div", {}, this.title, this.facts), this.bar.el, this.lists.el),
    );
    this.el = h("div.xw-editor", {}, this.sections.prologue, work, this.sections.epilogue, this.panels.el);
    this.listen();
    this.mount();
  }

  focus(): void {
    (this.covered ?? this.stage).focus();
  }

  show(mode: Mode): void {
    this.setter.mode = mode;
    if (this.shell.hasFocus) this.focus();
    this.draw();
  }

  openRebus(): void {
    this.stage.openRebus();
  }

  /** Ask Python for something, and say so if it fails. */
  request(name: string, args: object = {}, data?: ArrayBuffer): void {
    this.drafting.ask(name, args, data).catch(this.shell.fail);
  }

  takeFile(data: ArrayBuffer, name: string): void {
    if (!this.fileTakers.some((take) => take(data, name))) this.request("open", {}, data);
  }

  /**
   * Show another screen in place of the editor, until its Back button or `uncover`. `build` fills
   * `shell.body` and `shell.actions`, and returns how to give it the keyboard.
   */
  cover(build: (signal: AbortSignal) => () => void): void {
    const { shell } = this;
    const hadFocus = shell.hasFocus;
    const life = within(shell.signal);
    this.covered?.life.abort();
    fill(shell.tabs, commandButton(shell, { label: `← ${this.t("back")}`, run: () => this.uncover() }));
    fill(shell.actions);
    fill(shell.body);
    this.covered = { life, focus: build(life.signal) };
    if (hadFocus) this.focus();
  }

  uncover(): void {
    const hadFocus = this.shell.hasFocus;
    this.covered?.life.abort();
    this.covered = undefined;
    this.mount();
    if (hadFocus) this.focus();
  }

  /** Do something that may make several edits and move the cursor, then draw once. */
  drawAfter<T>(action: () => T): T {
    this.holding = true;
    try {
      return action();
    } finally {
      this.holding = false;
      this.draw();
    }
  }

  draw(): void {
    if (this.covered) return;
    const { drafting, setter, shell, t } = this;
    const { state, texts } = drafting.sheet;
    const { show_clues, highlight_wrong } = drafting.switches;
    if (highlight_wrong && !this.markedWrong) setter.mode = "entries";
    this.markedWrong = highlight_wrong;
    if (this.stage.renew()) this.arrange();
    attribute(this.el, "data-mode", setter.mode);
    this.bar.el.hidden = this.lists.el.hidden = !show_clues;
    if (this.title.value !== texts.title) this.title.value = texts.title;
    setText(this.facts, this.factsText());
    const doing = setter.mode === "grid" ? state.separator : setter.mode;
    setText(this.hint, t(doing === "solution" && state.locked ? "lockedHint" : `${doing}Hint`));
    for (const name of ["prologue", "epilogue"] as const) this.drawSection(name);
    this.stage.draw();
    // The bar draws only a word that is new to it, and this one's clue may have changed.
    this.bar.show(setter.word && { ...setter.word });
    this.lists.draw();
    this.panels.draw();
    this.toolbar.draw();
    const unsaved = drafting.unsaved && shell.t("unsaved");
    shell.say("saving", state.trouble ? t("notSaving", { reason: state.trouble }) : unsaved);
  }

  private mount(): void {
    this.toolbar.mount();
    fill(this.shell.body, this.el);
    this.arrange();
    this.draw();
  }

  private listen(): void {
    const { shell, drafting } = this;
    const { root, signal } = shell;
    const take = (data: ArrayBuffer, name: string) => this.takeFile(data, name);
    drafting.changed.on(() => this.holding || this.draw(), signal);
    shell.resized.on(() => this.arrange(), signal);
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
      if (!event.defaultPrevented && !this.covered) shell.runKey([...this.toolbar.anywhere, ...extra], event);
    });
  }

  /** The clues go beside the grid if that leaves its squares a fair size, and otherwise below it. */
  private arrange(): void {
    const { rows, cols } = this.stage.board.grid.shape;
    const width = this.el.clientWidth || 900;
    const wished = Number.parseFloat(getComputedStyle(this.el).getPropertyValue("--xw-cell-size"));
    const ample = Math.max(36, Math.min(68, 430 / Math.max(rows, cols)));
    const beside = width - BESIDE >= Math.min(cols * 26, 400) && width > 600;
    const room = beside ? width - BESIDE : width;
    const fits = Math.floor(Math.min(ample, (room - FRAME) / cols, (TALLEST - FRAME) / rows));
    const side = wished || (fits < SMALLEST_SIDE ? 28 : fits);
    attribute(this.el, "data-beside", beside);
    this.stage.board.resize(side, room, TALLEST);
    this.el.style.setProperty("--grid-width", `${this.stage.board.width}px`);
    this.bar.remeasure();
  }

  private factsText(): string {
    const { t } = this;
    const { state, entries, numbering } = this.drafting.sheet;
    const complete =
      entries.some(Boolean) && entries.every((entry, place) => entry || !numbering.uses[place]);
    const name = state.file.split(/[\\/]/).at(-1);
    const changed = state.changed || this.drafting.unheard.length > 0;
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
    const text = this.drafting.sheet.state.sections[name];
    const drawn = JSON.stringify(text);
    el.hidden = !text.length;
    if (el.dataset.drawn !== drawn) fill(el, ...styled(text));
    el.dataset.drawn = drawn;
  }
}
