/** The help under the clue lists. It looks words up once a clue is edited, since that loads a dictionary. */
import type { Failure } from "../../../link/link";
import { attribute, type Child, fill, h } from "../../../ui/dom";
import { explain } from "../../../ui/failures";
import { noticeText } from "../../../ui/notices";
import type { EditorContext } from "../context";
import { linkButton } from "../form";
import { Latest } from "../latest";
import { type ListedWord, runKey } from "../numbering";
import { ClueFields } from "./fields";
import { type Findings, findingsView } from "./findings";
import { type Words, words } from "./words";
import "./clue-help.css";

export class ClueHelp {
  readonly el: HTMLElement;
  private readonly t: Words;
  private readonly fields: ClueFields;
  private readonly found = h("div.xw-found");
  private readonly latest = new Latest(() => this.fetch());
  private isWanted = false;
  private readonly enumerations = new Map<string, string>();
  /** The answer that `found` is about, or the prompt that stands there. */
  private subject = "";
  /** Counts what else makes it ask again: another word list, or a retry. */
  private version = 0;

  constructor(private readonly view: EditorContext) {
    this.t = words(view.shell.lang);
    this.fields = new ClueFields(view, this.t);
    this.el = h(
      "div.xw-clue-help",
      { role: "group", "aria-label": this.t("help") },
      this.fields.el,
      this.found,
    );
    view.shell.link.watch("_word_lists", () => this.isWanted && this.lookUp(), view.shell.signal);
  }

  draw(isShown: boolean, isClueEdited: boolean): void {
    const { draft, mode } = this.view.controller;
    const { word, t } = this;
    // Whoever types entries is solving, and must not see the answer.
    this.el.hidden = !isShown || !word || mode !== "solution";
    if (!word || this.el.hidden) return;
    const letters = word.squares.map((place) => draft.solution[place]);
    const answer = letters.every(Boolean) ? letters.join("") : "";
    this.isWanted ||= isClueEdited;
    this.fields.draw(word, letters, this.enumerations.get(answer));
    const prompt = answer ? (this.isWanted ? "" : "lookUp") : "unwritten";
    if (this.subject !== (prompt || answer))
      this.present(
        prompt === "lookUp" ? this.link(t(prompt)) : h("div.xw-muted", {}, t(prompt || "looking")),
      );
    this.subject = prompt || answer;
    this.latest.follow(prompt ? "" : JSON.stringify([word.key, answer, draft.texts.lang, this.version]));
    attribute(this.found, "aria-busy", !this.latest.current && "true");
  }

  /** The selected word or, if it says "See 5", the one that it continues. */
  private get word(): ListedWord | undefined {
    const { word, draft } = this.view.controller;
    if (!word?.line?.refers) return word;
    const holds = ({ line }: ListedWord) =>
      line?.runs.slice(1).some((run) => runKey(run) === runKey(word.run));
    return draft.numbering.words.find(holds) ?? word;
  }

  private link(label: string): HTMLElement {
    return linkButton(label, () => this.lookUp());
  }

  private lookUp(): void {
    this.isWanted = true;
    this.version++;
    this.view.draw();
  }

  private async fetch(): Promise<() => void> {
    const { view, t, word, subject } = this;
    const { sync, shell } = view;
    const show = (children: Child[]) => () => {
      this.present(...children);
      view.draw();
    };
    if (!word || subject === "lookUp" || subject === "unwritten") return () => view.draw();
    const use = (markup: string) =>
      this.latest.current && sync.make({ kind: "clue", run: word.run, nth: word.nth, markup, picked: true });
    try {
      const found = await sync.ask<Findings>("clue_help", { word: word.id, answer: subject });
      this.enumerations.set(subject, found.enumeration);
      return show(findingsView(t, found, sync.draft.state, use));
    } catch (failure) {
      const said = noticeText(shell.t, explain(shell, failure as Failure));
      return show([h("div", {}, ...said, " ", this.link(shell.t("retry")))]);
    }
  }

  private present(...children: Child[]): void {
    const hadFocus = this.found.matches(":focus-within");
    fill(this.found, ...children);
    if (hadFocus) this.view.focus();
  }
}
