/** The four handles that say where the grid is. */
import { attribute, h } from "../../ui/dom";
import { clamp, type View } from "./geometry";
import { closed, svg } from "./marks";
import type { Point } from "./state";
import type { Words } from "./words";

const NAMES = ["topLeft", "topRight", "bottomRight", "bottomLeft"] as const;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const KEY_STEPS = 250;
const PAUSE_MS = 400;

export class Corners {
  readonly handles: HTMLElement[];
  readonly frame = svg("path", { class: "xw-shot-frame" });
  points: Point[] = [];
  /** Whether a handle has a place that Python has not been told. */
  moving = false;
  private view: View = [0, 0, 1, 1];
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    t: Words,
    private readonly pointAt: (event: MouseEvent) => Point,
    private readonly placed: (points: Point[]) => void,
  ) {
    this.handles = NAMES.map((name, index) =>
      h("button.xw-shot-corner", {
        "aria-label": t("cornerHelp", { corner: t(name) }),
        onpointerdown: (event: PointerEvent) => this.drag(index, event),
        onkeydown: (event: KeyboardEvent) => this.nudge(index, event),
      }),
    );
  }

  show(points: Point[], view: View): void {
    [this.points, this.view] = [[...points], view];
    attribute(this.frame, "d", closed(points));
    for (const [index, [x, y]] of points.entries()) {
      this.handles[index].style.left = `${(100 * (x - view[0])) / view[2]}%`;
      this.handles[index].style.top = `${(100 * (y - view[1])) / view[3]}%`;
    }
  }

  private move(index: number, [x, y]: Point): void {
    const [left, top, width, height] = this.view;
    this.moving = true;
    this.points[index] = [clamp(x, left, left + width), clamp(y, top, top + height)];
    this.show(this.points, this.view);
  }

  private release(): void {
    if (!this.moving) return;
    this.moving = false;
    this.placed(this.points.map(([x, y]) => [Math.round(x * 10) / 10, Math.round(y * 10) / 10]));
  }

  private drag(index: number, down: PointerEvent): void {
    const handle = this.handles[index];
    const [[fromX, fromY], [startX, startY]] = [this.pointAt(down), this.points[index]];
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (event) => {
      const [x, y] = this.pointAt(event);
      this.move(index, [startX + x - fromX, startY + y - fromY]);
    };
    handle.onpointerup = handle.onpointercancel = () => {
      handle.onpointermove = null;
      this.release();
    };
  }

  private nudge(index: number, event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = (this.view[2] / KEY_STEPS) * (event.shiftKey ? 10 : 1);
    const [x, y] = this.points[index];
    this.move(index, [x + arrow[0] * step, y + arrow[1] * step]);
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.release(), PAUSE_MS);
  }
}
