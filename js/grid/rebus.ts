/** The field for putting several characters in one square. */
import { focus, h } from "../ui/dom";
import type { Grid } from "./grid";

const WIDTH = 120;
const HEIGHT = 40;

export interface RebusOptions {
  label: string;
  value: string;
  /** The text as the square would hold it: in capitals, and within the cap. */
  tidy(text: string): string;
  /** Called with the field's text, which may be empty. */
  save(text: string): void;
  /** Take the keyboard back. */
  refocus(): void;
}

/**
 * Enter saves, as does a click elsewhere; Esc cancels. `type`, `backspace` and `save` are for the on-screen
 * keyboard, and return false when the field is not open, so that the key can go to the grid instead.
 */
export class RebusField {
  private opened: { input: HTMLInputElement; box: HTMLElement; options: RebusOptions } | undefined;

  /** Show the field over a square, with the square's text selected. */
  open(grid: Grid, place: number, options: RebusOptions): void {
    const input = h("input", { "aria-label": options.label, autocomplete: "off", spellcheck: "false" });
    const box = grid.over(h("div.xw-rebus", {}, input), place);
    const { side, shape } = grid;
    const inside = (at: number, count: number, size: number) =>
      Math.max(0, Math.min((at + 0.5) * side - size / 2, count * side - size)) - at * side;
    input.style.insetInlineStart = `${inside(place % shape.cols, shape.cols, WIDTH)}px`;
    input.style.top = `${inside(Math.floor(place / shape.cols), shape.rows, HEIGHT)}px`;
    input.value = options.value;
    input.oninput = (event) => (event as InputEvent).isComposing || this.tidy();
    input.addEventListener("compositionend", () => this.tidy());
    input.onblur = () => this.close(input.value !== options.value, false);
    input.onkeydown = (event) => {
      event.stopPropagation();
      if (event.isComposing || !["Enter", "Tab", "Escape"].includes(event.key)) return;
      event.preventDefault();
      // The Esc that opened the field may still be down.
      if (!event.repeat) this.close(event.key !== "Escape", true);
    };
    focus(input);
    input.select();
    this.opened = { input, box, options };
  }

  type(text: string): boolean {
    return this.replaceSelection(text, 0);
  }

  backspace(): boolean {
    return this.replaceSelection("", 1);
  }

  save(): boolean {
    return this.close(true, true);
  }

  /** Put `text` in place of the selection or, with none, of `back` characters before the caret. */
  private replaceSelection(text: string, back: number): boolean {
    if (!this.opened) return false;
    const { input } = this.opened;
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    input.setRangeText(text, start === end ? Math.max(0, start - back) : start, end, "end");
    this.tidy();
    return true;
  }

  private tidy(): void {
    if (!this.opened) return;
    const { input, options } = this.opened;
    const text = options.tidy(input.value);
    if (text === input.value) return;
    const caret = input.selectionStart;
    input.value = text;
    input.setSelectionRange(caret, caret);
  }

  private close(save: boolean, refocus: boolean): boolean {
    if (!this.opened) return false;
    const { input, box, options } = this.opened;
    this.opened = undefined;
    if (refocus) options.refocus();
    box.remove();
    if (save) options.save(input.value);
    return true;
  }
}
