/** Draws where the words of an answer part: a bar between two squares, or a dash for a hyphen. */
import type { Word } from "../game/puzzle";
import { h } from "../ui/dom";
import type { Grid } from "./grid";
import "./breaks.css";

/** Draw these words' breaks in place of any others. The grid has its bars already. */
export function drawBreaks(grid: Grid, words: Pick<Word, "squares" | "breaks">[]): void {
  for (const el of [...grid.board.children]) if (el.matches(".xw-break")) el.remove();
  const { cols } = grid.shape;
  const broken = words.filter(({ breaks }) => breaks?.length);
  const isBarred = broken.length > 0 && !!grid.squares.querySelector(".xw-bar-right, .xw-bar-bottom");
  for (const { squares, breaks = [] } of broken) {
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
