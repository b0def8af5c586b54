/**
 * A faint colour over the squares of a word, but for one. The crossing word changes with every key, and
 * moving two strips costs the same however long it is.
 */
import { h } from "../ui/dom";

type Run = [first: number, last: number];

export class Tint {
  readonly el = h("div.xw-tint");
  private readonly strips: { style: CSSStyleDeclaration; transform: string }[] = [];

  constructor(private readonly cols: number) {}

  show(squares: readonly number[], except: number): void {
    const { cols, strips } = this;
    const runs = straightRuns(squares, except, cols);
    while (strips.length < runs.length)
      strips.push({ style: this.el.appendChild(h("div")).style, transform: "" });
    strips.forEach((strip, index) => {
      const [first, last] = runs[index] ?? [0, -1];
      const [row, col] = [Math.floor(first / cols), first % cols];
      const scale = `${(last % cols) - col + 1},${Math.floor(last / cols) - row + 1}`;
      const transform = `translate(${col}em,${row}em) scale(${scale})`;
      if (transform !== strip.transform) strip.style.transform = strip.transform = transform;
    });
  }
}

export function straightRuns(squares: readonly number[], except: number, cols: number): Run[] {
  const runs: Run[] = [];
  for (const place of squares) {
    if (place === except) continue;
    const run = runs.at(-1);
    const below = run && place === run[1] + cols && (place - run[0]) % cols === 0;
    const beside = run && place === run[1] + 1 && place - run[0] <= place % cols;
    if (below || beside) run[1] = place;
    else runs.push([place, place]);
  }
  return runs;
}
