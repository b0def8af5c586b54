/** A capture as Python describes it (`xwidget/handlers/capture.py`), and the requests that change it. */
import { Emitter } from "../../link/events";
import type { Shell } from "../../ui/shell";
import type { DraftSync } from "../editor/draft-sync";
import type { Problem } from "../editor/state";

export type Point = [x: number, y: number];
export type Side = "left" | "right" | "top" | "bottom";
export type Target = [row: number, col: number, side?: Side];

export interface FoundGrid {
  rows: number;
  cols: number;
  separator: "block" | "bar";
  symmetry: "rotate180" | "rotate90" | "left-right" | "top-bottom" | "both" | null;
  corners: Point[];
  /** Where the lines cross, row by row. */
  nodes: Point[];
  flags: number[];
  doubtful: number[];
  cautions: (
    | "unlikeCrossword"
    | "unnumbered"
    | "numbersDisagree"
    | "manyDoubtful"
    | "edgeUnsure"
    | "writtenIn"
  )[];
}

export interface Captured {
  width: number;
  height: number;
  grid: FoundGrid | null;
  parameters: Record<string, unknown>;
  filename: string;
  problems: Problem[];
  problemCount: number;
  suspects: Target[];
  sets: string[];
}

export class Capture {
  readonly changed = new Emitter();
  /** What goes along with every change. */
  given: () => object = () => ({});
  /** Resolves once Python has answered every request so far. */
  answered: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly shell: Shell,
    private readonly sync: DraftSync,
    signal: AbortSignal,
  ) {
    const { link } = shell;
    link.watch("_captured", () => this.waiting || this.changed.emit(), signal);
    // Undo, or Python, may change the draft's blocks and bars.
    link.watch("_state", () => this.waiting || link.tell("capture_show"), signal);
    link.tell("capture_show");
  }

  get state(): Captured | null {
    return this.shell.link.get("_captured");
  }

  get picture(): string {
    return this.shell.link.get("_picture");
  }

  revise(changes: Record<string, unknown>): void {
    this.ask("capture_revise", { changes: { ...this.given(), ...changes } });
  }

  /** Send a request. They go one at a time, and the page is redrawn after the last. */
  ask(name: string, args: object, data?: ArrayBuffer): Promise<boolean> {
    this.waiting++;
    const answered = this.answered
      .then(() => this.sync.ask(name, args, data))
      .then(() => true)
      .catch((failure) => {
        this.shell.fail(failure);
        return false;
      })
      .finally(() => --this.waiting || this.changed.emit());
    this.answered = answered;
    return answered;
  }
}
