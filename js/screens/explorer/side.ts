/** Beside the rows: the puzzle under the cursor, and those of its values that the rows have no room for. */
import { FRAME } from "../../grid/grid";
import { onAbort } from "../../link/events";
import { type Command, keyText } from "../../ui/commands";
import { fill, h } from "../../ui/dom";
import { fromEnglish } from "../../ui/failures";
import { noticeText } from "../../ui/notices";
import type { Shell } from "../../ui/shell";
import { words as browseWords } from "../browse/items";
import { preview } from "../browse/preview";
import { type ShownColumn, siteOf } from "./columns";
import type { Exploration } from "./exploration";

export const SIDE_WIDTH = 216;
const TALLEST_GRID = 200;
/** The height of all that goes with the grid, less that of the histograms. */
const REST_OF_SIDE = 90;
/** Python is asked for a small grid only once the cursor has rested on its row. */
const REST_MS = 80;
/** The preview says these itself. */
const PREVIEWED = ["date", "grid", "author", "size", "seconds"];

export class Side {
  readonly el = h("div.xw-preview");
  private readonly facts = h("dl.xw-facts");
  private readonly like: HTMLElement;
  private leftOut: ShownColumn[] = [];
  private height = TALLEST_GRID;
  private drawn = "";

  constructor(
    private readonly shell: Shell,
    private readonly exploration: Exploration,
    private readonly open: () => void,
    private readonly sortByLikeness: Command,
    signal: AbortSignal,
  ) {
    const { label, keys = [], run } = sortByLikeness;
    this.like = h("button.xw-button.xw-like", { onclick: run, title: keyText(keys[0]) }, label);
    let timer: ReturnType<typeof setTimeout> | undefined;
    exploration.changed.on(() => {
      clearTimeout(timer);
      timer = setTimeout(() => this.draw(), REST_MS);
    }, signal);
    onAbort(signal, () => clearTimeout(timer));
  }

  /** Fit beside rows that are `height` high, and lack these columns. */
  arrange(leftOut: ShownColumn[], height: number): void {
    this.height = Math.min(TALLEST_GRID, height - REST_OF_SIDE);
    this.el.style.setProperty("--grid", `${this.height}px`);
    this.leftOut = leftOut.filter(({ name }) => !PREVIEWED.includes(name));
    this.draw();
  }

  private draw(): void {
    const { row, table } = this.exploration;
    const subject = row === undefined ? "" : `${row} ${table.standings[row]} ${this.height}`;
    if (subject !== this.drawn) fill(this.el, ...(row === undefined ? [] : this.puzzle(row)));
    this.drawn = subject;
    if (row === undefined) return;
    const known = this.leftOut.filter(({ name }) => table.values(name)[row] !== null);
    fill(
      this.facts,
      ...known.map(({ heading, cell }) => h("div", {}, h("dt", {}, heading), h("dd", {}, ...cell(row)))),
    );
    this.like.hidden = !!this.sortByLikeness.off?.();
  }

  private puzzle(row: number) {
    const { shell, exploration } = this;
    const item = exploration.table.item(row, siteOf(shell, exploration.table.text(row, "source")));
    if (item.problem) {
      const why = fromEnglish(shell, item.problem, browseWords(shell.lang)("badFile"));
      return [h("div.xw-title", {}, item.title), h("div", {}, ...noticeText(shell.t, why))];
    }
    const width = Math.min(SIDE_WIDTH, shell.bodyWidth) - FRAME;
    const parts = preview(shell, item, this.open, {
      width,
      height: this.height,
      isChosen: () => exploration.row === row,
      onShown: () => exploration.complete(row),
    });
    return [...parts.slice(0, -1), h("div.xw-side-buttons", {}, parts.at(-1), this.like), this.facts];
  }
}
