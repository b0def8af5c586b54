/** The lists under the grid: the draft's problems, and the clues that are set aside. */
import { type Child, fill, h } from "../../ui/dom";
import { keepFocus } from "../../ui/menu";
import type { EditorContext } from "./context";
import type { Problem } from "./state";
import { problemText } from "./words";

const IN_THE_CLUE = ["missing-clue", "wrong-length", "bad-reference", "bad-markup"];

export class ProblemLists {
  private readonly problems = h("div.xw-problems");
  private readonly aside = h("div.xw-aside");
  readonly el = h("div.xw-panels", {}, this.problems, this.aside);
  private drawn = "";

  /** `elsewhere` opens the dialog or menu in which a problem with no square is mended. */
  constructor(
    private readonly view: EditorContext,
    private readonly elsewhere: (problem: Problem) => void,
  ) {}

  draw(): void {
    const { t, shell } = this.view;
    const { problems, problemCount, aside } = this.view.controller.draft.state;
    const drawn = JSON.stringify([problems, problemCount, aside]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    const hadFocus = shell.hasFocus;
    const missing = problems.filter(({ code }) => code === "missing-clue");
    const others = problems.filter(({ code }) => code !== "missing-clue");
    const unlisted = problemCount - problems.length;
    fill(
      this.problems,
      heading(t("problems"), problemCount),
      h(
        "ul",
        {},
        !problemCount && h("li.xw-muted", {}, t("noProblems")),
        ...others.map((each) => h("li", {}, this.button(each, problemText(shell.lang, each)))),
        missing.length > 0 &&
          h("li.xw-missing", {}, h("span", {}, t("missing")), ...missing.map((p) => this.button(p, p.word))),
        unlisted > 0 && h("li.xw-muted", {}, t("untold", { n: unlisted })),
      ),
    );
    this.aside.hidden = !aside.length;
    fill(
      this.aside,
      heading(t("aside"), aside.length),
      h("ul", {}, ...aside.map((text, at) => this.kept(text, at))),
    );
    if (hadFocus && !shell.hasFocus) this.view.focus();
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
      view.show(word || problem.code === "empty-squares" ? "solution" : "grid");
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

const heading = (title: string, count: number): Child => h("div.xw-heading", {}, `${title} · ${count}`);
