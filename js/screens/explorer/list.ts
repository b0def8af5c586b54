/** The rows of the view. Only those in sight are on the page, so a long table costs no more than a short one. */
import { randomName } from "../../link/events";
import { attribute, fill, h } from "../../ui/dom";
import { keepFocus } from "../../ui/menu";
import type { Shell } from "../../ui/shell";
import { fitting, type ShownColumn, usefulColumns } from "./columns";
import type { Exploration } from "./exploration";
import { words } from "./words";

const ROW_HEIGHT = 30;
/** How many rows are in sight, and how many more are drawn on either side of them. */
export const PAGE = 11;
const MARGIN = 3;

export class RowList {
  readonly el: HTMLElement;
  private readonly head = h("div.xw-table-head", { role: "row", "aria-rowindex": 1 });
  private readonly body = h("div.xw-table-body", { role: "rowgroup" });
  private readonly useful: ShownColumn[];
  private shown: ShownColumn[] = [];
  private top = 0;

  constructor(
    private readonly shell: Shell,
    private readonly exploration: Exploration,
    private readonly columns: ShownColumn[],
    open: () => void,
  ) {
    const label = words(shell.lang)("puzzles");
    const style = `--row:${ROW_HEIGHT}px;--page:${PAGE}`;
    const attributes = { role: "grid", id: `xw-${randomName()}`, "aria-label": label, tabindex: 0, style };
    this.el = h("div.xw-table", attributes, this.head, this.body);
    this.useful = usefulColumns(columns, exploration.table);
    this.el.onscroll = () => {
      if (this.top === this.el.scrollTop) return;
      this.top = this.el.scrollTop;
      this.drawRows();
    };
    this.body.onmousedown = keepFocus;
    // The rows are drawn afresh by the first click, so the second is told by its place.
    this.body.onclick = ({ target, detail }) => {
      const line = (target as Element).closest<HTMLElement>("[role=row]");
      if (!line) return;
      const place = Number(line.ariaRowIndex) - 2;
      if (detail > 1 && place === exploration.cursor) open();
      else exploration.moveTo(place);
    };
  }

  /** The id of the row under the cursor. */
  get activeId(): string | undefined {
    return this.exploration.row === undefined ? undefined : `${this.el.id}-${this.exploration.row}`;
  }

  /** Choose the columns. Call when the width or the sort has changed. */
  arrange(width: number): void {
    const { sort, descending } = this.exploration.query;
    this.shown = fitting(this.columns, this.useful, sort, width);
    const tracks = this.shown.map(({ name, width, grows }) =>
      grows ? `minmax(0,${name === "title" ? 3 : 2}fr)` : `${width}px`,
    );
    this.el.style.setProperty("--columns", tracks.join(" "));
    const header = ({ name, heading, numeric }: ShownColumn) => {
      const order = name === sort && (descending ? "descending" : "ascending");
      const onclick = () => this.exploration.change({ sort: name, descending: order === "ascending" });
      const text = h(name === "status" ? "span.xw-unseen" : "span", {}, heading);
      const attributes = {
        role: "columnheader",
        "aria-sort": order,
        "data-numeric": numeric,
        title: heading,
      };
      return h("div", { ...attributes, onclick, onmousedown: keepFocus }, text);
    };
    fill(this.head, ...this.shown.map(header));
  }

  /** Draw the rows, scrolled so that the cursor is in sight. */
  draw(): void {
    const { rows, cursor } = this.exploration;
    const lowest = Math.max(0, rows.length - PAGE) * ROW_HEIGHT;
    const top = Math.min(lowest, cursor * ROW_HEIGHT, Math.max(this.top, (cursor + 1 - PAGE) * ROW_HEIGHT));
    const moved = top !== this.top;
    this.top = top;
    this.body.style.height = `${rows.length * ROW_HEIGHT}px`;
    attribute(this.el, "aria-rowcount", rows.length + 1);
    this.drawRows();
    if (moved) this.el.scrollTop = top;
  }

  private drawRows(): void {
    const { rows, cursor, table, query, byClue } = this.exploration;
    const first = Math.max(0, Math.floor(this.top / ROW_HEIGHT) - MARGIN);
    const near = Array.from({ length: PAGE + 2 * MARGIN }, (_, index) => first + index);
    // A screen reader follows the cursor's row by its id, so that row is drawn even out of sight.
    const places = [...new Set([...near, cursor])].filter((place) => place < rows.length);
    const inTitle = table.matcher(query.text);
    const line = (place: number) => {
      const row = rows[place];
      const found = byClue?.has(row) && !inTitle(row) && h("small", {}, words(this.shell.lang)("inClue"));
      const cells = this.shown.map(({ name, numeric, cell }) =>
        h("div", { role: "gridcell", "data-numeric": numeric }, ...cell(row), name === "title" && found),
      );
      const position = { "aria-rowindex": place + 2, style: `top:${place * ROW_HEIGHT}px` };
      const identity = { role: "row", id: `${this.el.id}-${row}`, "aria-selected": `${place === cursor}` };
      return h("div", { ...identity, ...position }, ...cells);
    };
    fill(this.body, ...places.map(line));
    attribute(this.el, "aria-activedescendant", this.activeId);
  }
}
