/**
 * The part of a large grid that its viewport shows. A browser would paint all the rest too, so that is
 * clipped away. And since one block can renumber thousands of squares, the visible numbers are one text
 * over the squares, with a line to a row and a tab to a column. Each square still holds its own, undrawn.
 */
import type { Grid } from "../../grid/grid";
import { h, setText } from "../../ui/dom";

/** How many squares beyond each edge are numbered and painted, so that a scroll does not outrun them. */
const NUMBERED = 2;
const PAINTED = 10;
/** The squares' own numbers are not drawn, so they can wait until the edit's frame is past. */
const CATCH_UP_MS = 50;

export class Viewport {
  private readonly text = new Text();
  private readonly el = h("div.xw-number", {}, this.text);
  private numbers: ArrayLike<number> = [];
  private size = { width: 0, height: 0 };
  private rows: number[] = [];
  private cols: number[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly grid: Grid) {
    grid.board.classList.add("xw-large");
    grid.board.append(h("div.xw-numbers", { "aria-hidden": "true" }, this.el));
    grid.el.addEventListener("scroll", () => this.follow());
  }

  resize(width: number, height: number): void {
    this.size = { width, height };
    this.el.style.tabSize = this.el.style.lineHeight = `${this.grid.side}px`;
    this.follow();
  }

  /** Number the squares. `numbers` is by place, with 0 for none. */
  number(numbers: ArrayLike<number>): void {
    this.numbers = numbers;
    this.write();
    if (this.timer === undefined) this.catchUp();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.catchUp(), CATCH_UP_MS);
  }

  private catchUp(): void {
    this.grid.cells.forEach((cell, place) => {
      const number = `${this.numbers[place] || ""}`;
      const held = cell.firstElementChild?.classList.contains("xw-number") ? cell.firstElementChild : null;
      if (!number) held?.remove();
      else if (held) setText(held, number);
      else cell.prepend(h("span.xw-number", {}, number));
    });
  }

  private write(): void {
    const { numbers } = this;
    const line = (row: number) => this.cols.map((col) => numbers[row * this.grid.shape.cols + col] || "");
    const text = this.rows.map((row) => line(row).join("\t")).join("\n");
    if (this.text.data !== text) this.text.data = text;
  }

  follow(): void {
    const { el, squares, shape, side } = this.grid;
    const around = (margin: number) => [
      span(el.scrollTop / side, this.size.height / side, margin, shape.rows),
      span(Math.abs(el.scrollLeft) / side, this.size.width / side, margin, shape.cols),
    ];
    const [rows, cols] = around(PAINTED);
    const [top, start] = [rows[0], cols[0]];
    const [bottom, end] = [shape.rows - top - rows.length, shape.cols - start - cols.length];
    const [left, right] = this.grid.rtl ? [end, start] : [start, end];
    squares.style.clipPath = `inset(${top}em ${right}em ${bottom}em ${left}em)`;
    [this.rows, this.cols] = around(NUMBERED);
    this.el.style.insetInlineStart = `${this.cols[0] * side}px`;
    this.el.style.top = `calc(${(this.rows[0] - 0.5) * side}px + 0.5em)`;
    this.write();
  }
}

function span(from: number, length: number, margin: number, count: number): number[] {
  const first = Math.max(0, Math.floor(from) - margin);
  const end = Math.min(count, Math.ceil(from + length) + margin);
  return Array.from({ length: end - first }, (_, index) => first + index);
}
