/** A small picture of a grid that is being designed round a theme, or has been found. */
import { fill, h } from "../../../ui/dom";
import type { Square } from "../state";

/** `xwidget/handlers/theme.py` describes these. */
export interface ThemeGrid {
  rows: string[][];
  theme: Square[];
  words: number;
  blocks: number;
}

export function emptyGrid(size: number): ThemeGrid {
  return { rows: Array(size).fill(Array(size).fill("")), theme: [], words: 0, blocks: 0 };
}

export function drawPreview(el: HTMLElement, { rows, theme }: ThemeGrid): void {
  const themed = new Set(theme.map(String));
  const square = (letter: string, at: Square) =>
    letter === "#" ? h("b") : h(themed.has(String(at)) ? "i.xw-themed" : "i", {}, letter);
  el.style.setProperty("--side", `${rows.length}`);
  fill(el, ...rows.flatMap((letters, row) => letters.map((letter, col) => square(letter, [row, col]))));
}
