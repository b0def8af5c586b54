/** Where the histograms stand: each over its column, or in a panel if the column has no room. */
import { attribute, fill, focus, focused, h, setText } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import { type ShownColumn, tracks } from "./columns";
import type { Exploration } from "./exploration";
import { Histogram } from "./histogram";
import { words } from "./words";
import "./histograms.css";

export class Histograms {
  readonly strip = h("div.xw-histograms");
  readonly panel = h("div.xw-more-histograms");
  /** Opens and shuts the panel. */
  readonly more: HTMLElement;
  private readonly made = new Map<string, Histogram>();
  private overColumns: Histogram[] = [];
  private inPanel: Histogram[] = [];
  private layout = "";

  constructor(
    private readonly shell: Shell,
    private readonly exploration: Exploration,
  ) {
    const onclick = () => {
      exploration.showsAllHistograms = !exploration.showsAllHistograms;
      exploration.changed.emit();
    };
    this.more = h("button.xw-button", { onclick });
  }

  arrange(shown: ShownColumn[], leftOut: ShownColumn[]): void {
    const { table, query } = this.exploration;
    const of = (column: ShownColumn) => {
      const { name, bins } = column;
      if (!bins || !(query.brushes[name] || table.values(name).some((value) => value !== null))) return;
      if (!this.made.has(name)) this.made.set(name, new Histogram(this.shell, this.exploration, column));
      return this.made.get(name);
    };
    const over = shown.map(of);
    this.overColumns = over.filter((one) => !!one);
    this.inPanel = leftOut.map(of).filter((one) => !!one);
    this.strip.style.setProperty("--columns", tracks(shown));
    const layout = JSON.stringify([over, this.inPanel].map((all) => all.map((one) => one?.column.name)));
    // Moving a histogram would end a drag in it.
    if (layout === this.layout) return;
    this.layout = layout;
    const hadFocus = focused(this.strip);
    fill(this.strip, ...over.map((one) => one?.el ?? h("div")));
    fill(this.panel, ...this.inPanel.map(({ el, column }) => h("div", {}, h("b", {}, column.heading), el)));
    if (hadFocus?.closest(".xw-histogram")) focus(hadFocus);
  }

  /** Those that the panel shows. A brush is never out of sight. */
  get open(): Histogram[] {
    const { query, showsAllHistograms } = this.exploration;
    return this.inPanel.filter(({ column }) => showsAllHistograms || query.brushes[column.name]);
  }

  draw(): void {
    const { open } = this;
    for (const one of this.inPanel) attribute(one.el.parentElement as Element, "hidden", !open.includes(one));
    this.panel.hidden = !open.length;
    this.more.hidden = !this.inPanel.length;
    attribute(this.more, "aria-expanded", `${this.exploration.showsAllHistograms}`);
    setText(this.more, words(this.shell.lang)("moreHistograms", { n: this.inPanel.length }));
    for (const one of [...this.overColumns, ...open]) one.draw();
  }
}
