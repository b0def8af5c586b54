/** The table of an exercise's words. */
import { DIRECTIONS } from "../../grid/clues";
import { attribute, fill, h, setText } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import { Fields } from "./fields";
import type { Entry, Preview, Values } from "./form";
import { words } from "./words";

const COLUMNS = ["answer", "clue", "row", "column", "direction"] as const;

export class WordList {
  readonly el: HTMLElement;
  /** The word being edited. */
  current = -1;
  private readonly body = h("tbody");
  private readonly add: HTMLElement;

  constructor(
    private readonly shell: Shell,
    private readonly values: Values,
    private readonly lang: string,
    private readonly changed: () => void,
    private readonly selected: () => void,
  ) {
    const t = words(shell.lang);
    const unseen = (text: string) => h("th", {}, h("span.xw-unseen", {}, text));
    const heads = [unseen(t("number")), ...COLUMNS.map((name) => h("th", {}, t(name))), unseen(t("remove"))];
    const table = h("table", { "aria-label": t("words") }, h("thead", {}, h("tr", {}, ...heads)), this.body);
    this.add = h("button.xw-button", { onclick: () => this.append() }, t("add"));
    const help = h("span.xw-muted", {}, t("wordsHelp"));
    this.el = h(
      "div.xw-words",
      {},
      h("div.xw-word-table", {}, table),
      h("div.xw-buttons", {}, this.add, help),
    );
    this.draw();
  }

  /** Number the rows as the grid does, and flag those that an issue names. */
  annotate({ words, issues }: Preview): void {
    const faulty = new Set(issues.flatMap((issue) => issue.words));
    [...this.body.rows].forEach((row, index) => {
      setText(row.cells[0], `${faulty.has(index) ? "⚠ " : ""}${words[index]?.number ?? ""}`);
      attribute(row, "data-faulty", faulty.has(index));
    });
  }

  /** Move the word being edited so that it starts at a square. */
  moveTo(row: number, column: number): void {
    if (!this.values.words[this.current]) return;
    Object.assign(this.values.words[this.current], { row, column });
    this.redraw(this.current);
  }

  focus(index: number): void {
    this.body.rows[index]?.querySelector("input")?.focus();
  }

  private append(): void {
    const count = this.values.words.push({ answer: "", clue: "", row: 0, column: 0, direction: "across" });
    this.redraw(count - 1);
  }

  private remove(index: number): void {
    this.values.words.splice(index, 1);
    this.redraw(Math.min(index, this.values.words.length - 1));
  }

  private redraw(index: number): void {
    this.draw();
    this.focus(index);
    this.changed();
  }

  private draw(): void {
    fill(this.body, ...this.values.words.map((word, index) => this.row(word, index)));
  }

  private row(word: Entry, index: number): HTMLElement {
    const { shell, lang } = this;
    const t = words(shell.lang);
    const fields = new Fields(this.changed);
    const named = (name: (typeof COLUMNS)[number] | "remove") => ({
      "aria-label": t("ofWord", { field: t(name), number: index + 1 }),
    });
    const directions = DIRECTIONS.map((way): [string, string] => [way, shell.t(way)]);
    const only = this.values.words.length === 1;
    const cells = [
      fields.text(word, "answer", { ...named("answer"), lang, maxlength: 100, spellcheck: "false" }),
      fields.text(word, "clue", { ...named("clue"), lang }),
      fields.number(word, "row", { ...named("row"), min: 0, max: 29 }),
      fields.number(word, "column", { ...named("column"), min: 0, max: 29 }),
      fields.choice(word, "direction", directions, named("direction")),
      h("button.xw-button", { ...named("remove"), disabled: only, onclick: () => this.remove(index) }, "✕"),
    ];
    const onfocusin = () => {
      this.current = index;
      this.selected();
    };
    return h("tr", { onfocusin }, h("td"), ...cells.map((cell) => h("td", {}, cell)));
  }
}
