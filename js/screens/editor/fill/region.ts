/** The squares that Fill is to work on. */
import type { Grid } from "../../../grid/grid";
import type { EditorContext } from "../context";

export const SCOPES = ["wholeGrid", "aroundWord", "rectangle"] as const;
export type Scope = (typeof SCOPES)[number];

export class Region {
  private scope: Scope = "wholeGrid";
  private corners: number[] = [];
  /** While a rectangle is being chosen: which of its corners the pointer sets next. */
  private choosing: "first" | "second" | undefined;

  /** `holder` is an element around the grid, in which a press can be taken before the grid hears of it. */
  constructor(
    private readonly view: EditorContext,
    private readonly grid: () => Grid,
    holder: HTMLElement,
  ) {
    let taken = false;
    const listen = (type: string, act: (place: number) => void) => {
      const onEvent = (event: Event) => {
        const place = grid().placeOf(event);
        if (type === "pointerdown") taken = !!this.choosing;
        if (place === undefined || !(taken || this.choosing)) return;
        event.stopPropagation();
        if (this.choosing) view.drawAfter(() => act(place));
      };
      holder.addEventListener(type, onEvent, { capture: true });
    };
    listen("pointerdown", (place) => {
      this.corners = [this.choosing === "first" ? place : this.corners[0], place];
      this.choosing = "second";
    });
    listen("pointerover", (place) => {
      if (this.choosing === "second") this.corners[1] = place;
    });
    listen("pointerup", () => {
      if (this.corners[0] !== this.corners[1]) this.choosing = undefined;
    });
    listen("click", () => {});
  }

  get isBeingChosen(): boolean {
    return !!this.choosing;
  }

  choose(scope: Scope): void {
    this.scope = scope;
    this.corners = [];
    this.choosing = scope === "rectangle" ? "first" : undefined;
  }

  /** The places of the region; undefined for the whole grid. */
  get places(): number[] | undefined {
    const { draft, word } = this.view.controller;
    if (this.scope === "wholeGrid") return undefined;
    if (this.scope === "aroundWord") {
      const touches = ({ squares }: { squares: number[] }) =>
        squares.some((at) => word?.squares.includes(at));
      const { across, down } = draft.numbering.fields;
      return [...new Set([...across, ...down].filter(touches).flatMap(({ squares }) => squares))];
    }
    const corners = this.corners.map((place) => draft.square(place));
    const between = (axis: 0 | 1, at: number) =>
      corners.some((corner) => corner[axis] <= at) && corners.some((corner) => corner[axis] >= at);
    return [...this.grid().cells.keys()].filter((place) => {
      const [row, col] = draft.square(place);
      return !draft.isBlock(place) && between(0, row) && between(1, col);
    });
  }
}
