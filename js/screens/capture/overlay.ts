/** The picture, with the grid over it to be corrected. */
import { attribute, fill, focus, h, setText } from "../../ui/dom";
import { BAR_BOTTOM, BAR_RIGHT, BLOCK } from "../editor/state";
import { Corners } from "./corners";
import { around, barAt, clamp, hit, outline, STEPS, type View } from "./geometry";
import { closed, marks, svg } from "./marks";
import type { Capture, Captured, FoundGrid, Point, Side, Target } from "./state";
import type { Words } from "./words";

const SIDE_OF_KEY: Record<string, Side> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "top",
  ArrowDown: "bottom",
};

export class Overlay {
  readonly el: HTMLElement;
  readonly corners: Corners;
  /** Whether all of the picture is shown, and not just the grid. */
  whole = false;
  private readonly image = svg("image", { preserveAspectRatio: "none" });
  private readonly read = svg("g");
  private readonly cursor = svg("path", { class: "xw-shot-cursor" });
  private readonly canvas = svg("svg", { "aria-hidden": "true" });
  private readonly squares: HTMLElement;
  private readonly spoken = h("div.xw-unseen", { "aria-live": "polite" });
  private grid: FoundGrid | null = null;
  private view: View = [0, 0, 1, 1];
  private place = 0;

  constructor(
    private readonly t: Words,
    private readonly capture: Capture,
  ) {
    this.corners = new Corners(
      t,
      (event) => this.pointAt(event),
      (corners) => capture.revise({ corners }),
    );
    this.canvas.append(this.image, this.read, this.corners.frame, this.cursor);
    const onclick = (event: MouseEvent) => this.click(event);
    const onkeydown = (event: KeyboardEvent) => this.key(event) && event.preventDefault();
    const attributes = { tabindex: 0, role: "application", "aria-label": t("overlay"), onclick, onkeydown };
    this.squares = h("div.xw-shot-squares", attributes, this.canvas);
    this.el = h("div.xw-shot", {}, this.squares, ...this.corners.handles, this.spoken);
  }

  show(state: Captured): void {
    const { width, height } = state;
    const box = (margin: number): Point[] =>
      [
        [margin, margin],
        [1 - margin, margin],
        [1 - margin, 1 - margin],
        [margin, 1 - margin],
      ].map(([x, y]) => [x * width, y * height]);
    this.grid = state.grid && { ...state.grid, flags: [...state.grid.flags] };
    for (const [name, value] of Object.entries({ href: this.capture.picture, width, height }))
      attribute(this.image, name, value);
    if (!this.corners.moving) {
      const points = this.grid?.corners ?? box(0.15);
      this.view = this.grid && !this.whole ? around(points, 0.07) : around([...box(0), ...points], 0.025);
      attribute(this.canvas, "viewBox", this.view.join(" "));
      this.el.style.setProperty("--shape", String(this.view[2] / this.view[3]));
      this.corners.show(points, this.view);
    }
    this.draw();
  }

  focus(): void {
    focus(this.squares);
  }

  goTo(place: number): void {
    this.place = place;
    this.point();
    this.focus();
    this.cursor.scrollIntoView({ block: "nearest" });
  }

  nextDoubtful(): void {
    const doubtful = this.grid?.doubtful ?? [];
    if (doubtful.length) this.goTo(doubtful.find((place) => place > this.place) ?? doubtful[0]);
  }

  /** Toggle blocks or bars. They are drawn at once, however busy Python is. */
  toggle(targets: Target[]): void {
    const { grid } = this;
    if (!grid) return;
    for (const [row, col, side] of targets)
      grid.flags[row * grid.cols + col] ^= !side ? BLOCK : side === "right" ? BAR_RIGHT : BAR_BOTTOM;
    this.draw();
    this.capture.revise({ toggle: targets });
  }

  private draw(): void {
    fill(this.read, ...(this.grid ? marks(this.grid) : []));
    this.point();
  }

  private point(): void {
    const { grid, t } = this;
    this.place = Math.min(this.place, (grid?.flags.length ?? 1) - 1);
    attribute(this.cursor, "d", grid && closed(outline(grid, this.place)));
    if (!grid) return;
    const flags = grid.flags[this.place];
    const words = [
      t("square", { row: Math.floor(this.place / grid.cols) + 1, col: (this.place % grid.cols) + 1 }),
      t(flags & BLOCK ? "isBlock" : "isOpen"),
      flags & BAR_RIGHT && t("barRight"),
      flags & BAR_BOTTOM && t("barBottom"),
      grid.doubtful.includes(this.place) && t("isDoubtful"),
    ];
    setText(this.spoken, words.filter(Boolean).join(", "));
  }

  private pointAt({ clientX, clientY }: MouseEvent): Point {
    const [{ left, top, width }, [x, y, viewWidth]] = [this.canvas.getBoundingClientRect(), this.view];
    return [x + ((clientX - left) * viewWidth) / width, y + ((clientY - top) * viewWidth) / width];
  }

  private click(event: MouseEvent): void {
    const found = this.grid && hit(this.grid, this.pointAt(event));
    if (!this.grid || !found) return;
    this.place = found.place;
    const barred = this.grid.separator === "bar" && !(this.grid.flags[found.place] & BLOCK);
    this.toggleHere(this.grid, barred ? found.side : undefined);
  }

  private toggleHere(grid: FoundGrid, side?: Side): void {
    const square: Target = [Math.floor(this.place / grid.cols), this.place % grid.cols];
    const target = side ? barAt(grid, this.place, side) : square;
    if (target) this.toggle([target]);
  }

  private key(event: KeyboardEvent): boolean {
    const { grid } = this;
    if (!grid || event.ctrlKey || event.metaKey || event.altKey) return false;
    const side = SIDE_OF_KEY[event.key];
    const mayBlock = grid.separator === "block" || grid.flags[this.place] & BLOCK;
    if (side && event.shiftKey && grid.separator === "bar") this.toggleHere(grid, side);
    else if (side) {
      const row = clamp(Math.floor(this.place / grid.cols) + STEPS[side][1], 0, grid.rows - 1);
      this.goTo(row * grid.cols + clamp((this.place % grid.cols) + STEPS[side][0], 0, grid.cols - 1));
    } else if (event.key === " " || event.key === "Enter") {
      if (mayBlock) this.toggleHere(grid);
    } else if (event.key.toLowerCase() === "n") this.nextDoubtful();
    else return false;
    return true;
  }
}
