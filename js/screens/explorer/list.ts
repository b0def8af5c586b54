/** The rows of the view. Only those in sight are on the page, so a long table costs no more than a short one. */
import { randomName } from "../../link/events";
import { attribute, fill, h, windowHeight } from "../../ui/dom";
import { keepFocus } from "../../ui/menu";
import type { Shell } from "../../ui/shell";
import { type ShownColumn, tracks } from "./columns";
import type { Exploration } from "./exploration";
import { words } from "./words";

const ROW_HEIGHT = 30;
const FEWEST_IN_SIGHT = 7;
const FEWEST_UNDER_PANEL = 3;
const MOST_IN_SIGHT = 11;
/** The height of the host's bars, and of all that the explorer has besides its rows. */
const REST_OF_WINDOW = 400;
/** How many more rows are drawn on either side of those in sight. */
const MARGIN = 3;

export class RowList {
  readonly el: HTMLElement;
  /** How many rows are in sight. */
  page = MOST_IN_SIGHT;
  private readonly head = h("div.xw-table-head", { role: "row", "aria-rowindex": 1 });
  private readonly body = h("div.xw-table-body", { role: "rowgroup" });
  private shown: ShownColumn[] = [];
  private top = 0;
  /** The rows on the page, by all that they show. Most of them outlast a step of a brush or of the cursor. */
  private lines = new Map<string, HTMLElement>();

  constructor(
    private readonly shell: Shell,
    private readonly exploration: Exploration,
    open: () => void,
  ) {
    const label = words(shell.lang)("puzzles");
    const style = `--row:${ROW_HEIGHT}px`;
    const attributes = { role: "grid", id: `xw-${randomName()}`, "aria-label": label, tabindex: 0, style };
    this.el = h("div.xw-table", attributes, this.head, this.body);
    this.el.onscroll = () => {
      if (this.top === this.el.scrollTop) return;
      this.top = this.el.scrollTop;
      this.drawRows();
    };
    this.body.onmousedown = keepFocus;
    // The first click may move or redraw the rows, so the second is told by its place.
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

  get height(): number {
    return this.page * ROW_HEIGHT;
  }

  /** Show these columns. Call when they, the order, the window or the height of the `panel` above change. */
  arrange(shown: ShownColumn[], panel: number): void {
    const { query } = this.exploration;
    const { sort, descending } = query.like === null ? query : { sort: "likeness", descending: true };
    const room = Math.floor((windowHeight() - REST_OF_WINDOW - panel) / ROW_HEIGHT);
    this.page = Math.max(panel ? FEWEST_UNDER_PANEL : FEWEST_IN_SIGHT, Math.min(MOST_IN_SIGHT, room));
    this.shown = shown;
    this.lines.clear();
    this.el.style.setProperty("--page", `${this.page}`);
    this.el.style.setProperty("--columns", tracks(shown));
    const header = ({ name, heading, meaning, numeric }: ShownColumn) => {
      const order = name === sort && (descending ? "descending" : "ascending");
      const onclick = () => {
        if (name === "likeness" && query.like !== null) this.exploration.leaveLikeness();
        else this.exploration.change({ sort: name, descending: order === "ascending", like: null });
      };
      const attributes = {
        role: "columnheader",
        "aria-sort": order,
        "data-numeric": numeric,
        title: meaning ?? heading,
      };
      return h("div", { ...attributes, onclick, onmousedown: keepFocus }, heading);
    };
    fill(this.head, ...this.shown.map(header));
  }

  /** Draw the rows, scrolled so that the cursor is in sight. */
  draw(): void {
    const { rows, cursor } = this.exploration;
    const lowest = Math.max(0, rows.length - this.page) * ROW_HEIGHT;
    const top = Math.min(
      lowest,
      cursor * ROW_HEIGHT,
      Math.max(this.top, (cursor + 1 - this.page) * ROW_HEIGHT),
    );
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
    const near = Array.from({ length: this.page + 2 * MARGIN }, (_, index) => first + index);
    // A screen reader follows the cursor's row by its id, so that row is drawn even out of sight.
    const places = [...new Set([...near, cursor])].filter((place) => place < rows.length);
    const inTitle = table.matcher(query.text);
    const lines = new Map<string, HTMLElement>();
    for (const place of places.sort((one, other) => one - other)) {
      const row = rows[place];
      const inClue = !!byClue?.has(row) && !inTitle(row);
      const line = this.lines.get(`${row} ${inClue}`) ?? this.line(row, inClue);
      attribute(line, "aria-rowindex", place + 2);
      attribute(line, "aria-selected", `${place === cursor}`);
      attribute(line, "style", `top:${place * ROW_HEIGHT}px`);
      lines.set(`${row} ${inClue}`, line);
    }
    this.lines = lines;
    const wanted = [...lines.values()];
    for (const line of [...this.body.children]) if (!wanted.includes(line as HTMLElement)) line.remove();
    for (const [index, line] of wanted.entries()) {
      if (this.body.children[index] !== line) this.body.insertBefore(line, this.body.children[index] ?? null);
    }
    attribute(this.el, "aria-activedescendant", this.activeId);
  }

  private line(row: number, inClue: boolean): HTMLElement {
    const cells = this.shown.map(({ name, numeric, cell }) =>
      inClue && name === "title"
        ? h(
            "div.xw-in-clue",
            { role: "gridcell" },
            h("span", {}, ...cell(row)),
            h("small", {}, words(this.shell.lang)("inClue")),
          )
        : h("div", { role: "gridcell", "data-numeric": numeric }, ...cell(row)),
    );
    return h("div", { role: "row", id: `${this.el.id}-${row}` }, ...cells);
  }
}
