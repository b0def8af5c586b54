/** The fill panel, which takes the place of the clue lists: Fill, the word's candidates, and the report. */
import type { Grid } from "../../../grid/grid";
import type { Failure } from "../../../link/link";
import { attribute, type Child, fill, h, setText } from "../../../ui/dom";
import { explain } from "../../../ui/failures";
import { keepFocus } from "../../../ui/menu";
import { noticeText } from "../../../ui/notices";
import type { EditorContext } from "../context";
import { input } from "../form";
import { Latest } from "../latest";
import { fieldId } from "../numbering";
import { wordView } from "./candidates";
import { listDialog, scoreDialog } from "./dialogs";
import { Region } from "./region";
import { reportView } from "./report";
import { SearchControls } from "./search";
import { fillKey, type Report, type Suggestions } from "./state";
import { type Words, words } from "./words";
import "./fill.css";

const TABS = ["clues", "fill", "report"] as const;
type Tab = (typeof TABS)[number];
const USUAL_SCORE = 50;

export class FillPanel {
  /** The buttons that choose between the clue lists and this panel. */
  readonly tabs: HTMLElement;
  readonly el: HTMLElement;
  private tab: Tab = "clues";
  private readonly t: Words;
  private readonly region: Region;
  private readonly search: SearchControls;
  private readonly latest = new Latest(() => this.fetch());
  private readonly minScore = input(USUAL_SCORE, { type: "number", step: 10 });
  private readonly content = h("div.xw-fill-content");
  private readonly hint = h("div.xw-muted", { role: "status" });
  private readonly tabButtons: HTMLElement[];
  private readonly listButton: HTMLElement;
  private suggestions: Suggestions | undefined;
  /** Counts the changes to the word list, each of which outdates what is on show. */
  private listVersion = 0;

  /** `holder` is an element around the grid. */
  constructor(
    private readonly view: EditorContext,
    private readonly grid: () => Grid,
    holder: HTMLElement,
  ) {
    const t = words(view.shell.lang);
    this.t = t;
    const tab = (name: Tab) =>
      h("button.xw-button", { role: "tab", onmousedown: keepFocus, onclick: () => this.show(name) }, t(name));
    const chooseList = () => listDialog(view, t, this.suggestions?.changes ?? {}, () => this.refresh());
    this.listButton = h("button.xw-link", { onclick: chooseList, title: t("wordList") }, t("wordList"));
    this.tabButtons = TABS.map(tab);
    this.tabs = h("div.xw-fill-tabs", {}, h("div", { role: "tablist" }, ...this.tabButtons), this.listButton);
    view.shell.link.watch("_word_lists", () => this.refresh(), view.shell.signal);
    this.region = new Region(view, grid, holder);
    this.minScore.oninput = () => view.draw();
    const scoreField = h("label", {}, t("minScore"), this.minScore);
    this.search = new SearchControls(view, t, this.region, () => Number(this.minScore.value), scoreField);
    this.el = h("div.xw-fill", {}, this.search.el, this.hint, this.content);
  }

  /** Whether the panel is on show, and the clue lists are not. */
  get open(): boolean {
    return this.tab !== "clues";
  }

  show(tab: Tab): void {
    const { controller, shell } = this.view;
    if (tab !== this.tab) {
      if (shell.hasFocus && this.tab === "clues" && !this.tabButtons.some((each) => each.matches(":focus")))
        this.view.focus(); // the clue that is being typed is about to be hidden
      this.tab = tab;
      this.search.reset();
      this.listVersion++;
      fill(this.content, h("div.xw-muted", {}, this.t("reading")));
    }
    if (tab === "fill" && controller.mode !== "solution") this.view.show("solution");
    else this.view.draw();
  }

  draw(): void {
    const { draft, word } = this.view.controller;
    for (const [index, name] of TABS.entries())
      attribute(this.tabButtons[index], "aria-selected", `${name === this.tab}`);
    this.el.hidden = this.listButton.hidden = !this.open;
    this.search.el.hidden = this.tab !== "fill";
    this.hint.hidden = !this.region.isBeingChosen;
    setText(this.hint, this.region.isBeingChosen ? this.t("chooseCorners") : "");
    if (this.open) {
      const selection = this.tab === "fill" && [word?.key, word?.line?.markup, this.minScore.value];
      this.latest.follow(JSON.stringify([fillKey(draft), this.listVersion, selection]));
      this.search.draw();
    }
    attribute(this.content, "aria-busy", !this.latest.current && "true");
    this.drawSquares();
  }

  private drawSquares(): void {
    const { draft } = this.view.controller;
    const grid = this.grid();
    const filling = this.tab === "fill";
    const tight = (dead: boolean) =>
      ((filling && this.suggestions?.tight) || [])
        .flatMap(([square, letters]) => (dead === !letters ? (draft.place(square) ?? []) : []))
        .filter((place) => !draft.solution[place] && !draft.isBlock(place));
    grid.highlight("tight", tight(false));
    grid.highlight("dead-end", tight(true));
    grid.highlight("blamed", filling ? this.search.blamed : []);
    grid.highlight("respelled", filling ? this.search.changed : []);
    grid.highlight("region", (filling && this.region.places) || []);
  }

  private refresh(): void {
    this.listVersion++;
    this.view.draw();
  }

  private async fetch(): Promise<() => void> {
    const { view, t } = this;
    const { sync, shell, controller } = view;
    try {
      if (this.tab === "report") {
        const report = await sync.ask<Report>("fill_report");
        return () => this.present(reportView(view, t, report));
      }
      const word = controller.word ? fieldId(controller.word) : null;
      const suggestions = await sync.ask<Suggestions>("fill_suggestions", {
        word,
        min_score: Number(this.minScore.value),
      });
      return () => this.showSuggestions(suggestions);
    } catch (failure) {
      return () => {
        this.suggestions = undefined;
        const retry = h("button.xw-link", { onclick: () => this.refresh() }, shell.t("retry"));
        this.present([h("div", {}, ...noticeText(shell.t, explain(shell, failure as Failure)), " ", retry)]);
      };
    }
  }

  private showSuggestions(suggestions: Suggestions): void {
    const { view, t } = this;
    const count = suggestions.size.toLocaleString(view.shell.lang);
    this.suggestions = suggestions;
    setText(
      this.listButton,
      [suggestions.list, t("total", { n: suggestions.size, count })].filter(Boolean).join(" · "),
    );
    this.present(
      wordView(view, t, suggestions, {
        isCurrent: () => this.latest.current,
        rescore: (word, score) => scoreDialog(view, t, word, score, () => this.refresh()),
        refill: (written) => this.search.refill(written),
      }),
    );
  }

  private present(children: Child[]): void {
    const hadFocus = this.content.matches(":focus-within");
    fill(this.content, ...children);
    this.view.draw();
    if (hadFocus) this.view.focus();
  }
}
