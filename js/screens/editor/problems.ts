/** The lists under the grid: the draft's problems, and the clues that are set aside. */
import { fill, h, setText } from "../../ui/dom";
import { keepFocus } from "../../ui/menu";
import type { EditorContext } from "./context";
import { select } from "./form";
import { Latest } from "./latest";
import type { Problem } from "./state";
import { problemText } from "./words";

const IN_THE_CLUE = [
  "missing-clue",
  "wrong-length",
  "bad-reference",
  "bad-markup",
  "answer-in-clue",
  "outdated-annotation",
  "guessed-enumeration",
];
const IN_THE_GRID = ["short-word", "unchecked-squares"];
const RULES = ["american", "themeless", "british", "kare"] as const;

export class ProblemLists {
  readonly el: HTMLElement;
  private readonly title = h("span");
  private readonly problems = h("ul");
  private readonly aside = h("div.xw-aside");
  private readonly rules: HTMLSelectElement;
  /** Where the grid breaks the chosen rules. */
  private broken: Problem[] = [];
  private readonly latest = new Latest(() => this.check());
  private drawn = "";

  /** `elsewhere` opens the dialog or menu in which a problem with no square is mended. */
  constructor(
    private readonly view: EditorContext,
    private readonly elsewhere: (problem: Problem) => void,
  ) {
    const { t } = view;
    this.rules = select([
      ["", t("noRules")],
      ...RULES.map((name): [string, string] => [name, t(`${name}Rules`)]),
    ]);
    this.rules.ariaLabel = t("rules");
    this.rules.onchange = () => this.draw();
    const top = h("div.xw-heading", {}, this.title, this.rules);
    this.el = h("div.xw-panels", {}, h("div.xw-problems", {}, top, this.problems), this.aside);
  }

  draw(): void {
    const { t, shell } = this.view;
    const { state } = this.view.controller.draft;
    const { aside } = state;
    this.latest.follow(this.rules.value && JSON.stringify([this.rules.value, state.cols, state.flags]));
    const problems = [...this.broken, ...state.problems];
    const problemCount = this.broken.length + state.problemCount;
    const drawn = JSON.stringify([problems, problemCount, aside]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    const hadFocus = shell.hasFocus;
    const missing = problems.filter(({ code }) => code === "missing-clue");
    const others = problems.filter(({ code }) => code !== "missing-clue");
    const unlisted = problemCount - problems.length;
    setText(this.title, counted(t("problems"), problemCount));
    fill(
      this.problems,
      !problemCount && h("li.xw-muted", {}, t("noProblems")),
      ...others.map((each) => h("li", {}, this.button(each, problemText(shell.lang, each)))),
      missing.length > 0 &&
        h("li.xw-missing", {}, h("span", {}, t("missing")), ...missing.map((p) => this.button(p, p.word))),
      unlisted > 0 && h("li.xw-muted", {}, t("untold", { n: unlisted })),
    );
    this.aside.hidden = !aside.length;
    fill(
      this.aside,
      h("div.xw-heading", {}, counted(t("aside"), aside.length)),
      h("ul", {}, ...aside.map((text, at) => this.kept(text, at))),
    );
    if (hadFocus && !shell.hasFocus) this.view.focus();
  }

  private async check(): Promise<() => void> {
    const { sync, shell } = this.view;
    const rules = this.rules.value;
    const broken = rules ? await sync.ask<Problem[]>("broken_rules", { rules }).catch(shell.fail) : [];
    return () => {
      this.broken = broken ?? [];
      this.draw();
    };
  }

  private button(problem: Problem, text: string): HTMLElement {
    const attributes = { "data-code": problem.code, onmousedown: keepFocus, onclick: () => this.go(problem) };
    return h("button.xw-button", attributes, text);
  }

  private go(problem: Problem): void {
    const { view } = this;
    const { controller } = view;
    const word = controller.draft.numbering.words.find(({ id }) => id === problem.word);
    const place = problem.square ? controller.draft.place(problem.square) : undefined;
    if (word && IN_THE_CLUE.includes(problem.code)) view.lists.edit(word);
    else if (place === undefined) this.elsewhere(problem);
    else {
      if (word) controller.toWord(word);
      else controller.toSquare(place);
      const inLetters = word ? !IN_THE_GRID.includes(problem.code) : problem.code === "empty-squares";
      view.show(inLetters ? "solution" : "grid");
    }
  }

  private kept(markup: string, position: number): HTMLElement {
    const { view } = this;
    const { t } = view;
    const action = (label: string, onclick: () => void) =>
      h("button.xw-button", { onmousedown: keepFocus, onclick }, label);
    const use = () =>
      view.controller.word && view.request("restore_clue", { position, id: view.controller.word.id });
    const discard = () => view.request("discard_clue", { position });
    return h("li", {}, h("span", {}, markup), action(t("useHere"), use), action(t("discard"), discard));
  }
}

const counted = (title: string, count: number) => `${title} · ${count}`;
