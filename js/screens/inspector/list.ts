/** The table of an exercise's words. */
import { DIRECTIONS } from "../../grid/clues";
import { attribute, fill, h, setText } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import { Fields, insert, LINE_BREAK } from "./fields";
import type { Entry, Preview, Values } from "./form";
import { words } from "./words";

const COLUMNS = ["answer", "clue", "row", "column", "direction"] as const;

const newWord = (answer = "", clue = ""): Entry => ({ answer, clue, row: 0, column: 0, direction: "across" });

/** The second click of a double click would hit the row that has moved under the pointer. */
const once = (run: () => void) => (event: MouseEvent) => event.detail > 1 || run();

export class WordList {
  readonly el: HTMLElement;
  /** The word being edited. */
  current = -1;
  /** Whether the next click on a square moves that word there. */
  isMoving = false;
  private readonly body = h("tbody");
  private readonly help = h("span.xw-muted", { role: "status" });
  private readonly add: HTMLElement;

  constructor(
    private readonly shell: Shell,
    private readonly values: Values,
    private readonly lang: string,
    private readonly changed: (field?: HTMLElement) => void,
    private readonly selected: () => void,
  ) {
    const t = words(shell.lang);
    const unseen = (text: string) => h("th", {}, h("span.xw-unseen", {}, text));
    const heads = [
      unseen(t("number")),
      ...COLUMNS.map((name) => h("th", {}, t(name))),
      unseen(`${t("move")}, ${t("remove")}`),
    ];
    const table = h("table", { "aria-label": t("words") }, h("thead", {}, h("tr", {}, ...heads)), this.body);
    this.add = h("button.xw-button", { onclick: once(() => this.append()) }, t("add"));
    this.el = h(
      "div.xw-words",
      {},
      h("div.xw-word-table", {}, table),
      h("div.xw-buttons", {}, this.add, this.help),
    );
    this.draw();
    this.setMoving(false);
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
    Object.assign(this.values.words[this.current], { row, column });
    this.setMoving(false);
    this.redraw(this.current);
  }

  setMoving(isMoving: boolean): void {
    this.isMoving = isMoving;
    setText(this.help, words(this.shell.lang)(isMoving ? "movingHelp" : "wordsHelp"));
    this.body.querySelectorAll(".xw-move").forEach((button, index) => {
      button.ariaPressed = String(isMoving && index === this.current);
    });
    this.selected();
  }

  focus(index: number): void {
    this.body.rows[index]?.querySelector("input")?.focus();
  }

  /** Add a word. It has no place yet, so the next click on a square gives it one. */
  private append(): void {
    this.redraw(this.values.words.push(newWord()) - 1);
    this.setMoving(true);
  }

  private remove(index: number): void {
    this.values.words.splice(index, 1);
    this.setMoving(false);
    this.redraw(Math.min(index, this.values.words.length - 1));
  }

  /** Each line that is pasted into an answer is a word, with its clue if a tab parts them. */
  private pasteLines(event: ClipboardEvent, index: number): void {
    const text = event.clipboardData?.getData("text/plain").trim() ?? "";
    const [first, ...others] = text.split(LINE_BREAK).map((line) => line.split("\t"));
    if (!others.length && first.length < 2) return;
    event.preventDefault();
    const { words } = this.values;
    words[index].clue = first[1] ?? words[index].clue;
    words.splice(index + 1, 0, ...others.map(([answer, clue]) => newWord(answer, clue)));
    insert(event.target as HTMLInputElement, first[0]);
    this.redraw(index);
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
    const named = (name: (typeof COLUMNS)[number] | "move" | "remove") => ({
      "aria-label": t("ofWord", { field: t(name), number: index + 1 }),
    });
    const directions = DIRECTIONS.map((way): [string, string] => [way, shell.t(way)]);
    const only = this.values.words.length === 1;
    const onpaste = (event: ClipboardEvent) => this.pasteLines(event, index);
    const select = () => {
      if (this.current !== index) {
        this.current = index;
        this.setMoving(false);
      }
    };
    const toggleMoving = () => {
      select();
      this.setMoving(!this.isMoving);
    };
    const move = { ...named("move"), title: t("move"), "aria-pressed": "false", onclick: once(toggleMoving) };
    const remove = {
      ...named("remove"),
      title: t("remove"),
      disabled: only,
      onclick: once(() => this.remove(index)),
    };
    const cells = [
      fields.text(word, "answer", { ...named("answer"), onpaste, lang, maxlength: 100, spellcheck: "false" }),
      fields.text(word, "clue", { ...named("clue"), lang }),
      fields.number(word, "row", { ...named("row"), min: 0, max: 29 }),
      fields.number(word, "column", { ...named("column"), min: 0, max: 29 }),
      fields.choice(word, "direction", directions, named("direction")),
      h(
        "div.xw-row-buttons",
        {},
        h("button.xw-button.xw-move", move, "✥"),
        h("button.xw-button", remove, "✕"),
      ),
    ];
    return h("tr", { onfocusin: select }, h("td"), ...cells.map((cell) => h("td", {}, cell)));
  }
}
