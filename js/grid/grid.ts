/** Draws a grid, touching only the squares that it is told have changed. It knows no rules. */
import type { Cell, Shape } from "../game/puzzle";
import { LOCKED, PENCIL, REVEALED, WRONG } from "../game/solve";
import { randomName } from "../link/events";
import { attribute, Highlight, h } from "../ui/dom";
import { fitRebus } from "./rebus-size";
import "./grid.css";

const MARKS = { "xw-pencil": PENCIL, "xw-wrong": WRONG, "xw-locked": LOCKED, "xw-revealed": REVEALED };
const LONG_PRESS_MS = 500;

export class Grid {
  /** Holds the squares and whatever is laid over them. Inside it, 1em is the side of a square. */
  readonly board = h("div.xw-board");
  /** Scrolls a board that is larger than its room. This is the element to place. */
  readonly el = h("div.xw-viewport", {}, this.board);
  readonly squares: HTMLElement;
  readonly cells: HTMLElement[] = [];
  side = 0;
  private readonly letters: Text[] = [];
  private readonly marks: number[] = [];
  private readonly highlights = new Map<string, Highlight>();
  private scrolls = false;
  private sizes = { letter: 0, number: 0 };

  constructor(
    readonly shape: Shape,
    label: string,
  ) {
    const { rows, cols, cells } = shape;
    const id = `xw-${randomName()}`;
    this.squares = h("div.xw-grid", { role: "grid", id, "aria-label": label });
    for (let row = 0; row < rows; row++) {
      const line = h("div.xw-row", { role: "row" });
      for (let col = 0; col < cols; col++) {
        const el = h("div.xw-cell", {
          role: "gridcell",
          "data-row": row,
          "data-col": col,
          "data-letter": "",
        });
        this.decorate(this.cells.push(el) - 1, cells[row * cols + col]);
        line.append(el);
      }
      attribute(line, "aria-hidden", !line.querySelector(":not(.xw-void)") && "true");
      this.squares.append(line);
    }
    this.board.classList.toggle(
      "xw-shaped",
      cells.some((cell) => cell.kind === "void"),
    );
    this.board.style.cssText = `--rows:${rows};--cols:${cols}`;
    this.board.append(this.squares);
    this.rtl = !!shape.rtl;
  }

  /** Whether column 0 is drawn on the right. */
  get rtl(): boolean {
    return this.el.dir === "rtl";
  }

  set rtl(rtl: boolean) {
    attribute(this.el, "dir", rtl ? "rtl" : "ltr");
  }

  /** Change what a square is: block or not, its number, circle, shade and bars. */
  setCell(place: number, cell: Cell): void {
    const el = this.cells[place];
    el.classList.remove("xw-block", "xw-void", "xw-circled", "xw-shaded", "xw-bar-right", "xw-bar-bottom");
    el.querySelector(".xw-number")?.remove();
    this.decorate(place, cell);
  }

  setLetter(place: number, letter: string, mark = 0): void {
    const el = this.cells[place];
    if (el.getAttribute("data-letter") !== letter) {
      this.letters[place] ??= el.appendChild(h("span.xw-letter")).appendChild(new Text());
      const text = this.letters[place];
      const wasRebus = text.length > 1;
      text.data = letter;
      if (wasRebus || letter.length > 1) this.fit(place);
      el.setAttribute("data-letter", letter);
    }
    if ((this.marks[place] ?? 0) !== mark) {
      this.marks[place] = mark;
      for (const [name, bit] of Object.entries(MARKS)) el.classList.toggle(name, !!(mark & bit));
    }
  }

  /** Give the class `xw-NAME` to these squares, and to no others. */
  highlight(name: string, places: readonly number[]): void {
    let highlight = this.highlights.get(name);
    if (!highlight) {
      highlight = new Highlight(`xw-${name}`);
      this.highlights.set(name, highlight);
    }
    highlight.set(places.map((place) => this.cells[place]));
  }

  /** Set the side of a square, in pixels. The board scrolls if it is then larger than `width` by `height`. */
  resize(side: number, width = Infinity, height = Infinity): void {
    const { rows, cols } = this.shape;
    this.side = side;
    this.scrolls = cols * side + FRAME > width || rows * side + FRAME > height;
    // A small square keeps a legible number, so its letter is smaller and set lower.
    const number = Math.max(6, Math.min(12, Math.round(side * 0.26)));
    const letter = Math.min(side * 0.56, side - number - 2);
    const spare = side - 1 - number - letter;
    const edge = Math.floor(Math.min(3, spare / 4));
    const drop = side - 1 - letter - Math.min(side * 0.12, (spare - edge) / 2);
    const sizes = {
      "font-size": side,
      "--number": number,
      "--letter": letter,
      "--edge": edge,
      "--drop": drop,
    };
    for (const [name, pixels] of Object.entries(sizes)) this.board.style.setProperty(name, `${pixels}px`);
    this.sizes = { letter, number };
    this.letters.forEach((text, place) => {
      if (text.length > 1) this.fit(place);
    });
    this.el.style.cssText = this.scrolls ? `overflow:auto;max-width:${width}px;max-height:${height}px` : "";
  }

  /** Bring a square into the viewport, with as much of its `word` as fits. The notebook does not scroll. */
  scrollTo(place: number, word: readonly number[] = []): void {
    if (!this.scrolls) return;
    const { el, side } = this;
    const { cols } = this.shape;
    const near = (at: number, scroll: number, room: number) =>
      Math.max(Math.min(scroll, (at - 1) * side), (at + 2) * side - room);
    let [start, top] = [Math.abs(el.scrollLeft), el.scrollTop];
    for (const square of [word.at(-1) ?? place, word[0] ?? place, place]) {
      start = near(square % cols, start, el.clientWidth);
      top = near(Math.floor(square / cols), top, el.clientHeight);
    }
    el.scrollTo(this.rtl ? -start : start, top);
  }

  /** Lay an element over a square, or over `rows` by `cols` of them. */
  over(el: HTMLElement, place: number, rows = 1, cols = 1): HTMLElement {
    const [row, col] = [Math.floor(place / this.shape.cols), place % this.shape.cols];
    el.style.cssText = `top:${row}em;inset-inline-start:${col}em;width:${cols}em;height:${rows}em`;
    return this.board.appendChild(el);
  }

  placeOf(event: Event): number | undefined {
    const cell = (event.target as Element).closest<HTMLElement>(".xw-cell");
    return cell ? Number(cell.dataset.row) * this.shape.cols + Number(cell.dataset.col) : undefined;
  }

  /** Hear of clicks on squares; a right-click or a long press is a `hold`. Neither moves the keyboard. */
  onPress(click: (place: number, event: MouseEvent) => void, hold?: (place: number) => void): void {
    const { squares } = this;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let held = false;
    const holdAt = (event: Event) => {
      const place = this.placeOf(event);
      if (place !== undefined && !held) hold?.(place);
      held = true;
    };
    squares.onmousedown = (event) => event.preventDefault();
    squares.onpointerdown = (event) => {
      held = false;
      if (hold && event.pointerType !== "mouse") timer = setTimeout(() => holdAt(event), LONG_PRESS_MS);
    };
    squares.onpointerup = squares.onpointercancel = () => clearTimeout(timer);
    squares.oncontextmenu = (event) => {
      if (!hold) return;
      event.preventDefault();
      holdAt(event);
    };
    squares.onclick = (event) => {
      const place = this.placeOf(event);
      if (place !== undefined && !held) click(place, event);
    };
  }

  private fit(place: number): void {
    const { side, sizes, shape } = this;
    const el = this.letters[place].parentElement as HTMLElement;
    const numbered = !!this.cells[place].querySelector(".xw-number");
    fitRebus(el, { side, letter: sizes.letter, number: numbered ? sizes.number : 0 });
    attribute(el, "data-late", el.hasAttribute("data-whole") && place % shape.cols >= shape.cols / 2);
  }

  private decorate(place: number, cell: Cell): void {
    const el = this.cells[place];
    if (cell.kind) el.classList.add(`xw-${cell.kind}`);
    if (cell.circled) el.classList.add("xw-circled");
    if (cell.barRight) el.classList.add("xw-bar-right");
    if (cell.barBottom) el.classList.add("xw-bar-bottom");
    if (cell.shade) {
      el.classList.add("xw-shaded");
      el.style.setProperty("--shade", cell.shade);
    }
    if (cell.number) el.prepend(h("span.xw-number", {}, cell.number));
    if (cell.given) this.setLetter(place, cell.given);
  }
}

/** The pixels that a board's border adds to its squares. */
export const FRAME = 3;
