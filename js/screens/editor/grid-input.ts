/** Passes keys and clicks in the grid to the controller, and describes the cursor's square to screen readers. */
import { mirrored, plain } from "../../game/puzzle";
import { keyboardInput } from "../../grid/input";
import { invitation } from "../../grid/invitation";
import { Keyboard, showKeysOnTap, whenTouched } from "../../grid/keyboard";
import { RebusField } from "../../grid/rebus";
import { attribute, focus, focused, h } from "../../ui/dom";
import { wordName } from "../../ui/words";
import type { EditorContext } from "./context";
import { GridView } from "./grid-view";
import { CIRCLE, type Side } from "./state";
import { importDialog } from "./text-dialogs";

const SIDES: Side[] = ["left", "right", "top", "bottom"];

export class GridInput {
  readonly el = h("div.xw-stage");
  readonly keyboard: HTMLElement;
  gridView: GridView;
  private readonly input: HTMLInputElement;
  private readonly rebus = new RebusField();
  private touch = false;
  private readonly keys: Keyboard;
  private shown = -1;

  constructor(private readonly view: EditorContext) {
    const { controller, shell } = view;
    this.input = keyboardInput(shell.signal, {
      key: (event) => this.key(event),
      text: (text) => this.act(() => controller.type(text)),
      paste: (text) =>
        /\d.*\n/.test(text.slice(0, 2000).trim())
          ? importDialog(view, "clues", text)
          : this.act(() => controller.paste(text)),
    });
    this.keys = new Keyboard(shell, this.input, {
      type: (letter) => this.rebus.type(letter) || this.act(() => controller.type(letter)),
      erase: () => this.rebus.backspace() || this.act(() => controller.press("Backspace")),
      extras: [{ face: "■", label: view.t("block"), run: () => this.act(() => controller.type("#")) }],
    });
    this.keyboard = this.keys.el;
    controller.refused.on(
      (word) => shell.flash(view.t("isPinned", { word: wordName(shell.t, word, "Long") })),
      shell.signal,
    );
    this.input.onfocus = () => view.sync.refresh();
    this.el.append(this.input, invitation(shell.t, "Edit"));
    this.gridView = this.newGridView();
    whenTouched(shell, shell.signal, () => {
      this.touch = true;
      this.drawKeyboard();
      showKeysOnTap(this.keyboard, this.el, [this.el]);
    });
  }

  focus(): void {
    focus(this.input);
  }

  /** Rebuild the grid if the draft's size has changed. Returns true if so, and the caller must then resize it. */
  followSize(): boolean {
    const { rows, cols } = this.view.controller.draft.state;
    const { shape, el } = this.gridView.grid;
    if (shape.rows === rows && shape.cols === cols) return false;
    el.remove();
    this.gridView = this.newGridView();
    return true;
  }

  draw(): void {
    const { grid } = this.gridView;
    const { controller, shell } = this.view;
    const { place, word } = controller;
    if (place !== this.shown) grid.scrollTo(place, controller.mode === "grid" ? [] : word?.squares);
    this.shown = place;
    this.gridView.draw();
    this.drawKeyboard();
    const cell = grid.cells[place];
    const name = word && wordName(shell.t, word, "Long");
    cell.id ||= `${grid.squares.id}-${place}`;
    attribute(cell, "aria-description", this.describe(place));
    attribute(this.input, "aria-activedescendant", cell.id);
    attribute(this.input, "aria-label", word ? `${name}: ${plain(word.clue)}` : grid.squares.ariaLabel);
  }

  openRebus(): void {
    const { controller, shell } = this.view;
    const { draft, place } = controller;
    if (draft.isBlock(place)) return;
    this.rebus.open(this.gridView.grid, place, {
      label: shell.t("rebus"),
      value: draft[controller.layer][place],
      tidy: (text) => draft.letters(text.replace(/[#?]/g, "")).slice(0, draft.state.cap).join(""),
      save: (text) => controller.write([place], [text]),
      refocus: () => this.focus(),
    });
  }

  private newGridView(): GridView {
    const { controller, shell, sync } = this.view;
    const { rows, cols } = controller.draft.state;
    const size = { rows: shell.t("rows", { n: rows }), cols: shell.t("cols", { n: cols }) };
    const gridView = new GridView(controller, sync.switches, shell.t("grid", size));
    gridView.grid.onPress(
      (place, event) => {
        const mayTurn = focused(this.input) === this.input;
        this.act(() => controller.click(place, ...gridView.edgeAt(place, event), mayTurn));
      },
      (place) =>
        this.act(() => {
          controller.toSquare(place);
          this.openRebus();
        }),
    );
    this.input.setAttribute("aria-controls", gridView.grid.squares.id);
    this.el.append(gridView.grid.el);
    return gridView;
  }

  private act(action: () => void): void {
    if (focused(this.input) !== this.input) this.focus();
    this.view.drawAfter(action);
  }

  private key(event: KeyboardEvent): boolean {
    const { view } = this;
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    return view.drawAfter(
      () =>
        (key !== "#" && view.shell.runKey(view.toolbar.inGrid, event)) ||
        (!ctrlKey && !metaKey && !altKey && view.controller.press(key, shiftKey)),
    );
  }

  private describe(place: number): string {
    const { controller, shell, t } = this.view;
    const { draft } = controller;
    const [row, col] = draft.square(place);
    const barred = SIDES.filter((side) => {
      const other = draft.beside(place, side);
      return other !== undefined && draft.hasBar(place, other);
    });
    return [
      t("at", { row: row + 1, col: col + 1 }),
      draft.isBlock(place) ? t("block") : draft[controller.layer][place] || shell.t("empty"),
      ...(draft.flags[place] & CIRCLE ? [t("circle")] : []),
      ...(controller.layer === "solution" && draft.isPinned(place) ? [t("pinned")] : []),
      ...barred.map((side) => t(`${mirrored(side, draft.state.rtl)}Bar`)),
    ].join(", ");
  }

  private drawKeyboard(): void {
    if (this.touch) this.keys.show(this.view.controller.draft.state.alphabet);
  }
}
