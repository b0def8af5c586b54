/** Draws the editor's grid. It compares the draft with what is drawn, and updates the squares that differ. */
import { fold } from "../../game/letters";
import { type Cell, mirrored } from "../../game/puzzle";
import { WRONG } from "../../game/solve";
import { drawBreaks } from "../../grid/breaks";
import { FRAME, Grid } from "../../grid/grid";
import type { Controller } from "./controller";
import { BAR_BOTTOM, BAR_RIGHT, BLOCK, CIRCLE, type Side, type Switch } from "./state";
import { Viewport } from "./viewport";

const ISOLATED = 16;
const INTERSECTING = 32;
const NUMBER_SHIFT = 6;
/** Past this many squares, only the visible part is painted, and `Viewport` draws the numbers. */
const LARGE = 1000;
/** How far from a square's edge, as a part of its side, a click still means that edge. */
const EDGE = 0.3;

export class GridView {
  readonly grid: Grid;
  /** Each square's flags and number as drawn, in one number. */
  private readonly drawn: Uint32Array;
  private shades = "{}";
  private readonly viewport: Viewport | undefined;
  private room = 0;

  constructor(
    private readonly controller: Controller,
    private readonly switches: Record<Switch, boolean>,
    label: string,
  ) {
    const { rows, cols, flags } = controller.draft.state;
    this.grid = new Grid({ rows, cols, cells: flags.map(() => ({})) }, label);
    this.drawn = new Uint32Array(flags.length);
    this.viewport = flags.length > LARGE ? new Viewport(this.grid) : undefined;
  }

  resize(side: number, width: number, height: number): void {
    this.room = width;
    this.grid.resize(side, width, height);
    this.viewport?.resize(width, height);
  }

  get width(): number {
    return Math.min(this.room, this.grid.shape.cols * this.grid.side + FRAME);
  }

  draw(): void {
    const { grid, controller } = this;
    const typing = controller.mode !== "grid";
    const { rtl = false } = controller.draft.state;
    if (grid.rtl !== rtl) {
      grid.rtl = rtl;
      this.viewport?.follow();
    }
    this.drawSquares();
    drawBreaks(grid, controller.draft.numbering.words);
    this.viewport?.number(this.switches.show_numbers ? controller.draft.numbering.numbers : []);
    const { across, down } = controller.draft.state.pins;
    grid.highlight("pinned", controller.layer === "solution" ? [...across, ...down] : []);
    grid.highlight("word", (typing && controller.word?.squares) || []);
    grid.highlight("cursor", [controller.place]);
  }

  /** The edge of a square that a click was nearest to, and whether it was on it. */
  edgeAt(place: number, event: MouseEvent): [Side, boolean] {
    const { left, right, top, bottom } = this.grid.cells[place].getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    const gaps: Record<Side, number> = { right: right - x, bottom: bottom - y, left: x - left, top: y - top };
    const [side] = (Object.keys(gaps) as Side[]).sort((one, other) => gaps[one] - gaps[other]);
    return [mirrored(side, this.grid.rtl), gaps[side] < EDGE * (right - left)];
  }

  private drawSquares(): void {
    const { grid, drawn, controller } = this;
    const { draft } = controller;
    const looks = this.looks();
    const letters = draft[controller.layer];
    const marksWrong = this.switches.highlight_wrong && controller.layer === "entries";
    const differs = (answer: string, entry: string) =>
      fold(answer, draft.state.alphabet) !== fold(entry, draft.state.alphabet);
    const shades = JSON.stringify(draft.state.shades);
    if (shades !== this.shades) drawn.fill(~0);
    this.shades = shades;
    for (let place = 0; place < drawn.length; place++) {
      const open = !(looks[place] & BLOCK);
      const wrong =
        marksWrong && open && draft.solution[place] && differs(draft.solution[place], letters[place]);
      grid.setLetter(place, open ? letters[place] : "", wrong ? WRONG : 0);
      if (looks[place] !== drawn[place]) this.drawSquare(place, looks[place]);
    }
  }

  private looks(): Uint32Array {
    const { flags, numbering } = this.controller.draft;
    const { numbers, uses, fields } = numbering;
    const looks = new Uint32Array(flags.length);
    const numbered = this.switches.show_numbers && !this.viewport;
    for (let place = 0; place < flags.length; place++) {
      const isolated = !uses[place] && !(flags[place] & BLOCK) ? ISOLATED : 0;
      looks[place] = flags[place] | isolated | (numbered ? numbers[place] << NUMBER_SHIFT : 0);
    }
    for (const { squares } of this.switches.highlight_intersecting
      ? [...fields.across, ...fields.down]
      : []) {
      if (squares.every((place) => uses[place] === 2))
        for (const place of squares) looks[place] |= INTERSECTING;
    }
    return looks;
  }

  private drawSquare(place: number, look: number): void {
    const el = this.grid.cells[place];
    const number = look >> NUMBER_SHIFT;
    const printed = el.firstElementChild?.classList.contains("xw-number") && el.firstElementChild.firstChild;
    if (number && printed && (look ^ this.drawn[place]) % 2 ** NUMBER_SHIFT === 0) {
      printed.nodeValue = `${number}`;
    } else {
      const cell: Cell = {
        kind: look & BLOCK ? "block" : undefined,
        number: number ? `${number}` : undefined,
        circled: (look & (CIRCLE | BLOCK)) === CIRCLE,
        shade: this.controller.draft.state.shades[place],
        barRight: !!(look & BAR_RIGHT),
        barBottom: !!(look & BAR_BOTTOM),
      };
      this.grid.setCell(place, cell);
      el.classList.toggle("xw-isolated", !!(look & ISOLATED));
      el.classList.toggle("xw-intersecting", !!(look & INTERSECTING));
    }
    this.drawn[place] = look;
  }
}
