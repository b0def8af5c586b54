/** Draws where the words of an answer part: a bar between two squares, or a dash for a hyphen. */
import type { Word } from "../game/puzzle";
import { h } from "../ui/dom";
import type { Grid } from "./grid";
import "./breaks.css";

export function drawBreaks(grid: Grid, words: Word[]): void {
  const { cols, cells } = grid.shape;
  const isBarred = cells.some((cell) => cell.barRight || cell.barBottom);
  for (const { squares, breaks = [] } of words) {
    for (const [after, isHyphen] of breaks) {
      const [first, second] = squares.slice(after - 1, after + 1).sort((one, other) => one - other);
      const direction = second - first === cols ? "down" : second - first === 1 && second % cols && "across";
      const looks = {
        "data-direction": direction,
        "data-hyphen": isHyphen,
        "data-dotted": isBarred && !isHyphen,
      };
      if (direction) grid.over(h("i.xw-break", looks), first);
    }
  }
}
