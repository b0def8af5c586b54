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
  save(text: string): void;
  /** Take the keyboard back. */
  refocus(): void;
}

/** Enter saves, as does a click elsewhere; Esc cancels. */
export function openRebus(grid: Grid, place: number, options: RebusOptions): void {
  const input = h("input", { "aria-label": options.label, autocomplete: "off", spellcheck: "false" });
  const box = grid.over(h("div.xw-rebus", {}, input), place);
  const { side, shape } = grid;
  const inside = (at: number, count: number, size: number) =>
    Math.max(0, Math.min((at + 0.5) * side - size / 2, count * side - size)) - at * side;
  input.style.left = `${inside(place % shape.cols, shape.cols, WIDTH)}px`;
  input.style.top = `${inside(Math.floor(place / shape.cols), shape.rows, HEIGHT)}px`;
  input.value = options.value;
  const close = (save: boolean, refocus: boolean) => {
    input.onblur = null;
    if (refocus) options.refocus();
    box.remove();
    if (save) options.save(input.value);
  };
  const tidy = (event: Event) => {
    const text = options.tidy(input.value);
    if ((event as InputEvent).isComposing || text === input.value) return;
    const caret = input.selectionStart;
    input.value = text;
    input.setSelectionRange(caret, caret);
  };
  input.oninput = tidy;
  input.addEventListener("compositionend", tidy);
  input.onblur = () => close(input.value !== options.value, false);
  input.onkeydown = (event) => {
    event.stopPropagation();
    if (event.isComposing || !["Enter", "Tab", "Escape"].includes(event.key)) return;
    event.preventDefault();
    close(event.key !== "Escape", true);
  };
  focus(input);
}
