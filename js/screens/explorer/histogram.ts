/** A column's histogram. It is a list of its bars to a screen reader, and brushing it filters the rows. */
import { randomName } from "../../link/events";
import { attribute, fill, focus, h, setText } from "../../ui/dom";
import { keepFocus } from "../../ui/menu";
import type { Shell } from "../../ui/shell";
import { type Bin, brushOver, placesIn, tally, touches, type Value } from "./bins";
import type { ShownColumn } from "./columns";
import type { Exploration } from "./exploration";
import { words } from "./words";

/** Even one row makes a bar that can be seen. */
const height = (count: number, tallest: number) =>
  `height:${count && Math.round(Math.max(6, Math.min(100, (100 * count) / tallest)))}%`;

export class Histogram {
  readonly el: HTMLElement;
  private readonly bars: HTMLElement;
  private readonly caption = h("div.xw-histogram-ends", { "aria-hidden": "true" });
  private readonly readout = h("div.xw-histogram-readout", { "aria-hidden": "true" });
  private readonly chosen = h("span");
  private readonly clear: HTMLElement;
  private readonly t: ReturnType<typeof words>;
  private readonly numbers: Intl.NumberFormat;
  private values: Value[] = [];
  private bins: Bin[] = [];
  private places: Uint8Array = new Uint8Array();
  private totals: number[] = [];
  /** The bin that the pointer or the keys are on, and the one that the brush began at. */
  private at = 0;
  private anchor = 0;

  constructor(
    private readonly shell: Shell,
    private readonly exploration: Exploration,
    readonly column: ShownColumn,
  ) {
    this.t = words(shell.lang);
    this.numbers = new Intl.NumberFormat(shell.lang);
    this.bars = h("div.xw-histogram-bars", {
      role: "listbox",
      id: `xw-${randomName()}`,
      tabindex: 0,
      "aria-label": this.t("histogram", { column: column.heading }),
      "aria-description": this.t("histogramKeys"),
      "aria-orientation": "horizontal",
      "aria-multiselectable": "true",
      onkeydown: (event: KeyboardEvent) => this.handleKey(event),
    });
    const onclick = () => {
      focus(this.bars);
      exploration.brush(column.name, undefined);
    };
    this.clear = h(
      "button.xw-histogram-clear",
      { onclick, onmousedown: keepFocus, tabindex: -1 },
      this.chosen,
    );
    this.el = h("div.xw-histogram", {}, this.bars, this.caption, this.clear, this.readout);
    this.followPointer();
  }

  private get brush() {
    return this.exploration.query.brushes[this.column.name];
  }

  /** Draw the rows that every filter but this histogram's own leaves, in front of the whole table's. */
  draw(): void {
    const { exploration, column, brush, t } = this;
    const values = exploration.table.values(column.name);
    if (values !== this.values) this.cut(values);
    const counts = tally(this.bins, this.places, exploration.rowsBut(column.name));
    // A few rows among thousands are magnified to half the height, so that their shape still shows.
    const scale = Math.min(this.tallest(this.totals), 2 * this.tallest(counts));
    for (const [place, bin] of this.bins.entries()) {
      const [bar, n] = [this.bars.children[place], counts[place]];
      attribute(bar.children[1], "style", height(n, scale));
      attribute(bar, "aria-label", t("bar", { bar: bin.label, n, count: this.numbers.format(n) }));
      attribute(bar, "aria-selected", `${!!brush && touches(brush, bin)}`);
    }
    const clears = brush && t("clearBrush", { column: column.heading, brush: brush.label });
    attribute(this.el, "data-brushed", !!brush);
    attribute(this.clear, "aria-label", clears);
    attribute(this.clear, "title", clears);
    setText(this.chosen, brush?.label ?? "");
    this.point(this.at);
  }

  /** Cut the column into bins, and make a bar for each. */
  private cut(values: Value[]): void {
    const known = values.filter((value) => value !== null);
    const bins = (known.length && this.column.bins?.(known)) || [];
    const ends = bins[0]?.ends ? [bins[0].ends[0], bins.at(-1)?.ends?.[1]] : [bins[0]?.label];
    if (known.length < values.length) bins.push({ label: this.t("missing"), among: [null], rest: true });
    this.values = values;
    this.bins = bins;
    this.places = placesIn(bins, values);
    this.totals = tally(bins, this.places, values.keys());
    const scale = this.tallest(this.totals);
    const bar = ({ rest }: Bin, place: number) =>
      h(
        "div",
        { role: "option", id: `${this.bars.id}-${place}`, "data-rest": rest },
        h("div", { style: height(this.totals[place], scale) }),
        h("div"),
      );
    fill(this.bars, ...bins.map(bar));
    fill(this.caption, ...[...new Set(ends)].map((end) => h("span", {}, end)));
  }

  private tallest(counts: number[]): number {
    return Math.max(1, ...counts.filter((_, place) => !this.bins[place].rest));
  }

  /** Go to a bar, or the nearest there is, and say what it stands for. */
  private point(place: number): void {
    this.at = Math.max(0, Math.min(this.bins.length - 1, place));
    for (const [index, bar] of [...this.bars.children].entries())
      attribute(bar, "data-at", index === this.at);
    attribute(this.bars, "aria-activedescendant", `${this.bars.id}-${this.at}`);
    setText(this.readout, this.bars.children[this.at]?.ariaLabel ?? "");
  }

  /** Brush from the anchor to the bar that is pointed at. */
  private stretch(): void {
    const bins = this.bins.slice(Math.min(this.anchor, this.at), Math.max(this.anchor, this.at) + 1);
    this.exploration.brush(this.column.name, brushOver(bins));
  }

  /** Brush the one bar that is pointed at, or clear the brush if it is just that. */
  private toggle(): void {
    this.anchor = this.at;
    if (this.brush?.label === this.bins[this.at].label) this.exploration.brush(this.column.name, undefined);
    else this.stretch();
  }

  private followPointer(): void {
    const { bars } = this;
    let gesture: "press" | "drag" | undefined;
    const pointAt = ({ clientX }: PointerEvent) =>
      this.point([...bars.children].filter((bar) => bar.getBoundingClientRect().left <= clientX).length - 1);
    bars.onpointerenter = bars.onfocus = () => this.keepReadoutInside();
    bars.onpointerdown = (event) => {
      if (event.button) return;
      bars.setPointerCapture(event.pointerId);
      pointAt(event);
      // A press brushes nothing yet, since a finger may be about to scroll the page.
      gesture = event.shiftKey && this.brush ? "drag" : "press";
      if (gesture === "drag") this.stretch();
      else this.anchor = this.at;
    };
    bars.onpointermove = (event) => {
      const before = this.at;
      pointAt(event);
      if (!gesture || this.at === before) return;
      gesture = "drag";
      this.stretch();
    };
    bars.onpointerup = () => gesture === "press" && this.toggle();
    bars.onlostpointercapture = () => {
      gesture = undefined;
    };
  }

  private keepReadoutInside(): void {
    const [own, root] = [this.el, this.shell.root].map((el) => el.getBoundingClientRect());
    attribute(this.readout, "data-leftward", own.left - root.left > root.right - own.right);
  }

  private handleKey(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey, repeat } = event;
    const to = { ArrowLeft: this.at - 1, ArrowRight: this.at + 1, Home: 0, End: this.bins.length }[key];
    if (ctrlKey || metaKey || altKey) return;
    if (to !== undefined) {
      if (!this.brush) this.anchor = this.at;
      this.point(to);
      if (!shiftKey) this.anchor = this.at;
      this.stretch();
    } else if (key === " " || key === "Enter") repeat || this.toggle();
    else if (/^(Escape|Delete|Backspace)$/.test(key)) this.exploration.brush(this.column.name, undefined);
    else return;
    event.preventDefault();
  }
}
