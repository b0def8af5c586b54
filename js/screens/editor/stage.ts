/** The grid with its keyboards: what takes a setter's keys and clicks, and tells a screen reader where they are. */
import { plain } from "../../game/puzzle";
import { keyboardInput } from "../../grid/input";
import { softKeyboard, whenTouched } from "../../grid/keyboard";
import { openRebus } from "../../grid/rebus";
import { attribute, fill, focus, focused, h } from "../../ui/dom";
import { Board } from "./board";
import { CIRCLE, type Side } from "./state";
import { importDialog } from "./text-dialogs";
import type { EditorView } from "./view";

const SIDES: Side[] = ["left", "right", "top", "bottom"];

export class Stage {
  readonly el = h("div.xw-stage");
  readonly keyboard = h("div");
  board: Board;
  private readonly input: HTMLInputElement;
  private touch = false;
  private keys = "";
  private shown = -1;

  constructor(private readonly view: EditorView) {
    const { setter, shell } = view;
    this.input = keyboardInput(shell.signal, {
      key: (event) => this.key(event),
      text: (text) => this.act(() => setter.type(text)),
      paste: (text) =>
        /\d.*\n/.test(text.slice(0, 2000).trim())
          ? importDialog(view, "clues", text)
          : this.act(() => setter.paste(text)),
    });
    this.input.onfocus = () => view.drafting.refresh();
    this.el.append(this.input);
    this.board = this.newBoard();
    whenTouched(shell, shell.signal, () => {
      this.touch = true;
      this.input.inputMode = "none";
      this.drawKeyboard();
    });
  }

  focus(): void {
    focus(this.input);
  }

  /** True if the draft has another size now, so that the board is new and must be given its room. */
  renew(): boolean {
    const { rows, cols } = this.view.setter.sheet.state;
    const { shape, el } = this.board.grid;
    if (shape.rows === rows && shape.cols === cols) return false;
    el.remove();
    this.board = this.newBoard();
    return true;
  }

  draw(): void {
    const { grid } = this.board;
    const { setter, shell } = this.view;
    const { place, word } = setter;
    if (place !== this.shown) grid.scrollTo(place);
    this.shown = place;
    this.board.draw();
    this.drawKeyboard();
    const cell = grid.cells[place];
    const name = word && shell.t(`${word.direction}Long`, { number: word.label });
    cell.id ||= `${grid.squares.id}-${place}`;
    attribute(cell, "aria-description", this.describe(place));
    attribute(this.input, "aria-activedescendant", cell.id);
    attribute(this.input, "aria-label", word ? `${name}: ${plain(word.clue)}` : grid.squares.ariaLabel);
  }

  openRebus(): void {
    const { setter, shell } = this.view;
    const { sheet, place } = setter;
    if (sheet.isBlock(place)) return;
    openRebus(this.board.grid, place, {
      label: shell.t("rebus"),
      value: sheet[setter.layer][place],
      tidy: (text) => sheet.letters(text.replace(/[#?]/g, "")).slice(0, sheet.state.cap).join(""),
      save: (text) => setter.write([place], [text]),
      refocus: () => this.focus(),
    });
  }

  private newBoard(): Board {
    const { setter, shell, drafting } = this.view;
    const { rows, cols } = setter.sheet.state;
    const size = { rows: shell.t("rows", { n: rows }), cols: shell.t("cols", { n: cols }) };
    const board = new Board(setter, drafting.switches, shell.t("grid", size));
    board.grid.onPress(
      (place, event) => {
        const mayTurn = focused(this.input) === this.input;
        this.act(() => setter.click(place, ...board.edgeAt(place, event), mayTurn));
      },
      (place) =>
        this.act(() => {
          setter.toSquare(place);
          this.openRebus();
        }),
    );
    this.input.setAttribute("aria-controls", board.grid.squares.id);
    this.el.append(board.grid.el);
    return board;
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
        (!ctrlKey && !metaKey && !altKey && view.setter.press(key, shiftKey)),
    );
  }

  private describe(place: number): string {
    const { setter, shell, t } = this.view;
    const { sheet } = setter;
    const [row, col] = sheet.square(place);
    const barred = SIDES.filter((side) => {
      const other = sheet.beside(place, side);
      return other !== undefined && sheet.hasBar(place, other);
    });
    return [
      t("at", { row: row + 1, col: col + 1 }),
      sheet.isBlock(place) ? t("block") : sheet[setter.layer][place] || shell.t("empty"),
      ...(sheet.flags[place] & CIRCLE ? [t("circle")] : []),
      ...barred.map((side) => t(`${side}Bar`)),
    ].join(", ");
  }

  private drawKeyboard(): void {
    const { setter, shell, t } = this.view;
    const { keys } = setter.sheet.state.alphabet;
    if (!this.touch || keys.join() === this.keys) return;
    this.keys = keys.join();
    const erase = {
      face: "⌫",
      label: shell.t("keyBackspace"),
      run: () => this.act(() => setter.press("Backspace")),
    };
    const block = { face: "■", label: t("block"), run: () => this.act(() => setter.type("#")) };
    fill(
      this.keyboard,
      softKeyboard(keys, (letter) => this.act(() => setter.type(letter)), erase, [block]),
    );
  }
}
