/** The Across and Down lists, whose current clue is edited where it stands. */
import type { Direction } from "../../game/puzzle";
import { clueText, DIRECTIONS, headingKey } from "../../grid/clues";
import { attribute, fill, focus, h, setText } from "../../ui/dom";
import { keepFocus } from "../../ui/menu";
import { wordName } from "../../ui/words";
import type { EditorContext } from "./context";
import { markupField } from "./markup";
import { type ListedWord, runKey } from "./numbering";

/** A list longer than `WHOLE` shows a `PAGE` at a time, so that renumbering a large grid stays quick. */
const WHOLE = 100;
const PAGE = 12;

interface Row {
  el: HTMLElement;
  word: ListedWord;
  /** What is drawn in it, to tell whether it must be drawn again. */
  drawn: string;
}

interface List {
  el: HTMLElement;
  heading: HTMLElement;
  pager: HTMLElement;
  page: number;
  pages: number;
}

export class ClueLists {
  readonly el = h("div.xw-clues");
  private readonly lists = {} as Record<Direction, List>;
  private rows = new Map<number, Row>();
  private readonly field: HTMLTextAreaElement;
  private readonly editor: HTMLElement;
  private editing: number | undefined;
  private current: number | undefined;

  constructor(
    private readonly view: EditorContext,
    joinWords: () => void,
  ) {
    const { t, shell } = view;
    for (const direction of DIRECTIONS) {
      const el = h("ol", { tabindex: 0, "aria-label": shell.t(direction) });
      const turn = (by: number) => () => {
        list.page = (list.page + by + list.pages) % list.pages;
        this.draw();
        el.scrollTop = 0;
      };
      const pager = h(
        "span",
        {},
        h("button.xw-button", { "aria-label": t("earlierClues"), onclick: turn(-1) }, "‹"),
        h("button.xw-button", { "aria-label": t("laterClues"), onclick: turn(1) }, "›"),
      );
      const list = { el, heading: h("span"), pager, page: 0, pages: 1 };
      this.lists[direction] = list;
      this.el.append(h("div.xw-list", {}, h("div.xw-heading", {}, list.heading, pager), el));
    }
    const { field, tools } = markupField(t, { rows: 2, dir: "auto", maxlength: 10_000 }, (markup) =>
      this.type(markup),
    );
    const join = { title: t("join"), "aria-label": t("join"), onmousedown: keepFocus, onclick: joinWords };
    tools.append(h("button.xw-button", join, "+"));
    this.field = field;
    this.editor = h("div.xw-clue-editor", {}, field, tools);
    this.editor.onkeydown = (event) => this.key(event);
    // The field stays while the user is in another tab, or the rest of the clue would be typed into the grid.
    const onFocus = ({ target }: Event) => target === shell.root || queueMicrotask(() => this.close());
    shell.root.addEventListener("focusin", onFocus, { signal: shell.signal });
    this.el.onmousedown = (event) => this.rowAt(event) && keepFocus(event);
    this.el.onclick = (event) => {
      const row = this.rowAt(event);
      if (row) this.edit(row.word);
    };
  }

  get isEditing(): boolean {
    return this.editing !== undefined;
  }

  edit(word: ListedWord): void {
    this.view.showClues();
    this.view.controller.toWord(word);
    if (!this.view.sync.switches.show_clues) this.view.sync.toggle("show_clues");
    this.editing = word.key;
    this.current = undefined;
    this.view.draw();
    this.field.focus();
    this.field.setSelectionRange(this.field.value.length, this.field.value.length);
  }

  /** Begin one more clue for the word under the cursor. */
  add(): void {
    const { controller, sync } = this.view;
    const run = controller.word?.run;
    if (!run) return;
    const there = () => controller.draft.numbering.words.filter((word) => runKey(word.run) === runKey(run));
    const last = there().at(-1) as ListedWord;
    if (last.line?.markup) sync.make({ kind: "clue", run, nth: last.nth + 1, markup: "" });
    this.edit(there().at(-1) as ListedWord);
  }

  draw(): void {
    const { controller, shell } = this.view;
    const { words, fields } = controller.draft.numbering;
    const { word, cursor } = controller;
    const moved = word?.key !== this.current;
    const hadFocus = shell.hasFocus;
    const old = this.rows;
    this.rows = new Map();
    for (const direction of DIRECTIONS) {
      const list = this.lists[direction];
      const all = words.filter((word) => word.direction === direction);
      const size = all.length > WHOLE ? PAGE : WHOLE;
      if (word?.direction === direction && (moved || this.editing))
        list.page = Math.floor(all.indexOf(word) / size);
      list.pages = Math.max(1, Math.ceil(all.length / size));
      list.page = Math.min(list.page, list.pages - 1);
      list.pager.hidden = list.pages < 2;
      attribute(list.el, "lang", controller.draft.texts.lang);
      setText(
        list.heading,
        `${shell.t(headingKey(direction, controller.draft.state.rtl))} · ${fields[direction].length}`,
      );
      const shown = all.slice(list.page * size, (list.page + 1) * size).map((each) => {
        const row = old.get(each.key) ?? {
          el: h("li.xw-clue", {}, h("b"), h("span", { dir: "auto" })),
          word: each,
          drawn: "-",
        };
        this.rows.set(each.key, row);
        this.drawRow(row, each, each === word, each === cursor.crossing);
        return row.el;
      });
      arrange(list.el, shown);
    }
    if (this.editing && !this.rows.has(this.editing)) this.editing = undefined;
    if (hadFocus && !shell.hasFocus) this.editing ? focus(this.field) : this.view.focus();
    this.current = word?.key;
    if (moved && word) this.scrollTo(word);
  }

  private drawRow(row: Row, word: ListedWord, current: boolean, crosses: boolean): void {
    const { controller, t, shell } = this.view;
    const { el } = row;
    const editing = word.key === this.editing;
    const markup = word.line?.markup ?? "";
    const letters =
      controller.mode === "entries" ? [] : word.squares.map((place) => controller.draft.solution[place]);
    const answer = letters.some(Boolean) ? letters.map((letter) => letter || "·").join("") : "";
    const drawn = editing ? "" : JSON.stringify([word.clue, word.enumeration, answer]);
    row.word = word;
    attribute(el, "data-word", word.id);
    attribute(el, "aria-current", current && "true");
    setText(el.children[0], word.label);
    el.classList.toggle("xw-selected", current);
    el.classList.toggle("xw-crosses", crosses);
    if (editing) {
      const name = wordName(shell.t, word, "Long");
      attribute(this.field, "aria-label", t("clueFor", { word: name }));
      if (this.field.value !== markup) this.field.value = markup;
    }
    if (drawn === row.drawn) return;
    row.drawn = drawn;
    const text = markup ? clueText(word) : [h("i.xw-unclued", {}, t("noClue"))];
    fill(el.children[1], ...(editing ? [this.editor] : [...text, answer && h("small", {}, answer)]));
  }

  private scrollTo(word: ListedWord): void {
    const list = this.lists[word.direction].el;
    const row = this.rows.get(word.key)?.el;
    if (!row) return;
    const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.max(Math.min(list.scrollTop, row.offsetTop), lowest);
  }

  private type(markup: string): void {
    const word = this.rows.get(this.editing ?? 0)?.word;
    if (word) this.view.sync.make({ kind: "clue", run: word.run, nth: word.nth, markup });
  }

  /** Handle a key in a clue. Enter goes on to the next, so a list is written without the mouse. */
  private key(event: KeyboardEvent): void {
    const { controller } = this.view;
    if (event.isComposing) return;
    if (event.key === "Escape") this.view.focus();
    else if (event.key === "Enter" && event.target === this.field) {
      controller.nextWord(event.shiftKey ? -1 : 1);
      if (controller.word) this.edit(controller.word);
    } else return;
    event.preventDefault();
  }

  private close(): void {
    if (!this.editing || this.editor.matches(":focus-within")) return;
    this.editing = undefined;
    this.view.draw();
  }

  private rowAt({ target }: Event): Row | undefined {
    if (this.editor.contains(target as Node)) return undefined;
    return [...this.rows.values()].find(({ el }) => el.contains(target as Node));
  }
}

/** Make `rows` the list's children, moving none that stays: a field that is moved loses the keyboard. */
function arrange(list: HTMLElement, rows: HTMLElement[]): void {
  const wanted = new Set<Element>(rows);
  for (const child of [...list.children]) if (!wanted.has(child)) child.remove();
  let next = list.firstChild;
  for (const row of rows) {
    if (row === next) next = next.nextSibling;
    else list.insertBefore(row, next);
  }
}
