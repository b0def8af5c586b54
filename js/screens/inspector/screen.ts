/** The inspector: an exercise's settings and words, beside its grid and issues. */
import { drawBreaks } from "../../grid/breaks";
import { FRAME, Grid } from "../../grid/grid";
import { within } from "../../link/events";
import type { Command } from "../../ui/commands";
import { attribute, fill, focus, focused, h } from "../../ui/dom";
import { download } from "../../ui/files";
import { commandButton } from "../../ui/menu";
import { printCommand } from "../../ui/print";
import type { Shell } from "../../ui/shell";
import { Fields } from "./fields";
import type { InspectorForm, Preview, Values } from "./form";
import { WordList } from "./list";
import { words } from "./words";
import "./inspector.css";

const LIST_WIDTH = 620;

export function showInspector(shell: Shell, form: InspectorForm): () => void {
  const t = words(shell.lang);
  let life: AbortController | undefined;
  const draw = () => {
    const fields = () => [...shell.body.querySelectorAll("input, select, button")];
    const focusedAt = fields().indexOf(focused(shell.root) as Element);
    life?.abort();
    life = within(shell.signal);
    const view = form.values && form.preview && new InspectorView(shell, form, form.values, life.signal);
    form.edited.on((editor) => editor === view || draw(), life.signal);
    if (focusedAt >= 0) focus(fields()[focusedAt] ?? fields().at(-1));
  };
  const save = () => {
    if (!form.values) return;
    const take = ({ file, text }: { file: string; text: string }) =>
      form.preview?.sound && !form.hasBadNumbers ? download(file, text) : shell.flash(t("fixFirst"));
    form.markup(shell.lang).then(take, shell.fail);
  };
  const travel = (name: "undo" | "redo", step: 1 | -1, keys: string[]): Command => ({
    label: t(name),
    keys,
    run: () => form.travel(step, shell.lang),
    off: () => (form.history?.can(step) || (step < 0 && form.hasBadNumbers) ? undefined : t(`${name}Off`)),
  });
  const history = [travel("undo", -1, ["Mod+Z"]), travel("redo", 1, ["Mod+Shift+Z", "Mod+Y"])];
  shell.root.addEventListener("keydown", (event) => shell.runKey(history, event));
  shell.root.classList.add("xw-inspecting");
  fill(shell.tabs, h("div.xw-title", {}, t("inspector")));
  const off = () => (form.preview?.sound && !form.hasBadNumbers ? undefined : t("fixFirst"));
  const print = { ...printCommand(shell, () => true, { name_line: true }), label: "PDF…", off };
  const commands = [...history, print, { label: t("download"), run: save }];
  fill(shell.actions, ...commands.map((command) => commandButton(shell, command)));
  form.open(shell.lang).then(() => shell.signal.aborted || draw(), shell.fail);
  return () => focus(shell.body.querySelector("input"));
}

class InspectorView {
  private readonly list: WordList;
  private readonly gridArea = h("div");
  private readonly issues = h("div.xw-issues", { role: "status" });
  private readonly el: HTMLElement;
  private grid: Grid | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly form: InspectorForm,
    values: Values,
    signal: AbortSignal,
  ) {
    const changed = (field?: HTMLElement) => {
      form.hasBadNumbers = !!this.el.querySelector("[aria-invalid]");
      form.edit(this, shell.lang, field);
    };
    this.list = new WordList(shell, values, this.preview.lang, changed, () => this.highlight());
    const side = h("div.xw-side", {}, this.gridArea, this.issues);
    this.el = h("div.xw-inspector", {}, this.settings(values, new Fields(changed)), this.list.el, side);
    this.el.onkeydown = ({ key }) => {
      if (key === "Escape") this.list.setMoving(false);
    };
    fill(shell.body, this.el);
    form.previewed.on(() => this.draw(), signal);
    shell.resized.on(() => this.resize(), signal);
    this.draw();
  }

  private get preview(): Preview {
    return this.form.preview as Preview;
  }

  private settings(values: Values, fields: Fields): HTMLElement {
    const t = words(this.shell.lang);
    const { lang } = this.preview;
    type Key = Parameters<typeof t>[0];
    const field = (name: Key, input: HTMLElement) => h("label", { "data-field": name }, t(name), input);
    const options = (...names: Key[]) => names.map((name): [string, string] => [name, t(name)]);
    const side = { min: 2, max: 30 };
    return h(
      "div.xw-settings",
      {},
      field("rows", fields.number(values, "rows", side)),
      field("columns", fields.number(values, "cols", side)),
      field("scoring", fields.choice(values, "scoring", options("word", "letter", "whole"), {})),
      field("points", fields.number(values, "points", { min: 0.01, max: 1000, step: "any" })),
      field("look", fields.choice(values, "look", [["", t("plain")], ...options("playful", "notebook")], {})),
      h("label", { "data-field": "allow" }, fields.tick(values, "allow_solution"), t("allow")),
      h("hr"),
      field("title", fields.text(values, "title", { lang })),
      field("prompt", fields.text(values, "prompt", { lang })),
    );
  }

  private draw(): void {
    const { t } = this.shell;
    const { rows, cols, rtl, letters, numbers } = this.preview;
    const cells = numbers.map((number) => ({ number: number ? String(number) : "" }));
    const grid = new Grid(
      { rows, cols, cells, rtl },
      t("grid", { rows: t("rows", { n: rows }), cols: t("cols", { n: cols }) }),
    );
    const where = (test: (count: number) => boolean) =>
      letters.flatMap((all, at) => (test(all.length) ? [at] : []));
    letters.forEach((all, place) => {
      grid.setLetter(place, all.join("/"));
    });
    grid.highlight(
      "spare",
      where((count) => count === 0),
    );
    grid.highlight(
      "clash",
      where((count) => count > 1),
    );
    drawBreaks(grid, this.preview.words);
    grid.onPress((place) => this.press(place));
    this.grid = grid;
    fill(this.gridArea, grid.el);
    this.list.annotate(this.preview);
    this.drawIssues();
    this.highlight();
    this.resize();
  }

  /** Handle a click: move a word there if that was asked for, or else go to a word at the square. */
  private press(place: number): void {
    const { list, preview } = this;
    const there = preview.words.flatMap(({ squares }, index) => (squares.includes(place) ? [index] : []));
    if (list.isMoving) list.moveTo(Math.floor(place / preview.cols), place % preview.cols);
    else list.focus(there[(there.indexOf(list.current) + 1) % there.length]);
  }

  private drawIssues(): void {
    const t = words(this.shell.lang);
    const { issues, sound } = this.preview;
    const numbers = [...this.el.querySelectorAll<HTMLInputElement>("[aria-invalid]")].map((input) => {
      const field = input.ariaLabel ?? input.parentElement?.textContent ?? "";
      const local = (number?: string) => Number(number).toLocaleString(this.shell.lang);
      const [min, max, stands] = [input.min, input.max, input.dataset.stands].map(local);
      return h("li", { "data-severity": "error" }, t("range", { field, min, max, stands }));
    });
    const found = issues.map(({ code, message, severity, words: [word] }) => {
      const text =
        word === undefined ? message : h("button", { onclick: () => this.list.focus(word) }, message);
      return h("li", { "data-code": code, "data-severity": severity }, text);
    });
    const all = [...numbers, ...found];
    fill(
      this.issues,
      h("div.xw-heading", {}, all.length ? t("issues", { n: all.length }) : t("noIssues")),
      all.length > 0 && h("ul", {}, ...all),
      !sound && h("div.xw-muted", {}, t("unsound")),
    );
  }

  private highlight(): void {
    if (!this.grid) return;
    this.grid.highlight("word", this.preview.words[this.list.current]?.squares ?? []);
    attribute(this.gridArea, "data-moving", this.list.isMoving);
  }

  private resize(): void {
    const { rows, cols } = this.preview;
    const width = (this.shell.width || 900) - 38;
    const beside = width - LIST_WIDTH >= Math.max(220, cols * 15);
    const room = beside ? width - LIST_WIDTH : width;
    attribute(this.el, "data-beside", beside);
    this.grid?.resize(Math.floor(Math.min(44, Math.max(20, 420 / rows), (room - FRAME) / cols)));
  }
}
