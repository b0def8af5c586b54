/** The type size and the lines with which several letters fit one square. */
import { split } from "../game/letters";
import { attribute } from "../ui/dom";

/** In pixels: a square's side, the size of a single letter, and the size of its number, or 0 for none. */
export interface SquareSizes {
  side: number;
  letter: number;
  number: number;
}

const LEGIBLE = 11;
/** Capitals have no tails, so their lines can stand closer than their size. */
const LEADING = 0.88;
const MARGINS = 3;
/** The room under a square's baseline, as a part of the type's size. */
const DEPTH = 0.25;

/**
 * One line if that is legible, else the number of lines that gives the largest type.
 * `ems` measures a text's width in multiples of its size.
 */
export function rebusLayout(text: string, square: SquareSizes, ems: (text: string) => number) {
  const letters = split(text);
  const layouts = [1, 2, 3].map((count) => {
    const length = Math.ceil(letters.length / count);
    const lines = Array.from({ length: count }, (_, line) =>
      letters.slice(line * length, (line + 1) * length).join(""),
    ).filter(Boolean);
    const byWidth = (square.side - MARGINS) / Math.max(...lines.map(ems));
    const byHeight = (square.side - square.number - MARGINS / 2) / (lines.length * LEADING);
    return { lines, size: Math.min(square.letter, byWidth, byHeight) };
  });
  return layouts.reduce((best, next) => (best.size < LEGIBLE && next.size > best.size ? next : best));
}

let ruler: CanvasRenderingContext2D | null | undefined;

/** Style the element that holds a square's text. A single letter needs no style. */
export function fitRebus(el: HTMLElement, square: SquareSizes): void {
  const node = el.firstChild as Text;
  const text = node.data.replaceAll("\n", "");
  const isRebus = text.length > 1 && square.side > 0;
  attribute(el, "style", false);
  attribute(el, "data-whole", false);
  if (!isRebus) return;
  ruler ??= document.createElement("canvas").getContext("2d");
  if (ruler) ruler.font = `600 100px ${getComputedStyle(el).fontFamily || "Inter, system-ui, sans-serif"}`;
  const ems = (line: string) => (ruler?.measureText(line).width ?? line.length * 100) / 100;
  const { lines, size } = rebusLayout(text, square, ems);
  node.data = lines.join("\n");
  el.style.fontSize = `${size}px`;
  attribute(el, "data-whole", size < LEGIBLE && text);
  if (lines.length === 1) {
    // A conjunct may hang far below the line, as in Telugu.
    const depth = (ruler?.measureText(text).actualBoundingBoxDescent ?? 0) / 100;
    if (depth > DEPTH) el.style.marginTop = `calc(var(--drop) - ${depth - DEPTH}em)`;
    return;
  }
  const spare = square.side - 1 - square.number - lines.length * size * LEADING;
  el.style.lineHeight = `${LEADING}`;
  el.style.marginTop = `${square.number + spare / 2}px`;
}
