/** A check's verdict, on the clues, on the grid and in words. Each part shows only while it still holds. */
import type { Word } from "../../game/puzzle";
import { attribute, fill, h, setText } from "../../ui/dom";
import type { ExerciseContext } from "./context";
import type { Verdict } from "./state";
import { words } from "./words";

export class Marks {
  readonly verdict = h("div.xw-verdict", { role: "status" });
  readonly solution = h("div");
  private readonly ticks = new Map<Word, HTMLElement>();
  private invalid: number[] = [];

  constructor(
    private readonly view: ExerciseContext,
    signal: AbortSignal,
  ) {
    const { play, shell, gameView } = view;
    for (const [word, item] of gameView.clues.items) this.ticks.set(word, item.appendChild(h("i.xw-tick")));
    const redraw = () => {
      this.draw();
      this.drawSolution();
    };
    shell.link.watch("_verdict", redraw, signal);
    play.changed.on((places) => places.length && this.last && this.draw(), signal);
    redraw();
  }

  private get last(): Verdict | null {
    return this.view.shell.link.get("_verdict");
  }

  private draw(): void {
    const { last } = this;
    const { game, gameView, shell } = this.view;
    const t = words(shell.lang);
    const { letters } = game.solve;
    const holds = (place: number) => last?.letters[place] === letters[place];
    const missed: number[] = [];
    const right: number[] = [];
    for (const [word, tick] of this.ticks) {
      const isRight = word.squares.every(holds) ? last?.words[word.id] : undefined;
      const name = isRight !== undefined && (isRight ? "right" : "wrong");
      attribute(tick, "data-tick", name);
      attribute(tick, "role", name && "img");
      attribute(tick, "aria-label", name && t(name));
      if (isRight) right.push(...word.squares);
      else if (name && !game.cursor.hasGap(word)) missed.push(...word.squares);
    }
    const wrong = last?.wrong.filter(holds) ?? [];
    // Every square of a missed word looks the same, even one that a right word crosses.
    const marked = last?.wrong.length ? wrong : missed;
    gameView.grid.highlight("missed", marked);
    gameView.grid.highlight(
      "right",
      right.filter((place) => !marked.includes(place)),
    );
    gameView.grid.highlight("wrong", wrong);
    gameView.grid.highlight("unfilled", last?.empty.filter(holds) ?? []);
    for (const place of new Set([...this.invalid, ...wrong])) {
      attribute(gameView.grid.cells[place], "aria-invalid", wrong.includes(place) && "true");
    }
    this.invalid = wrong;
    this.sumUp(game.puzzle.words.every(({ squares }) => squares.every(holds)) ? last : null);
  }

  private sumUp(verdict: Verdict | null): void {
    const { lang } = this.view.shell;
    const t = words(lang);
    const { points = null, most = null, empty = [] } = verdict ?? {};
    const kind = verdict && (points === null ? "unmarked" : points === most ? "right" : "wrong");
    const number = (n: number | null) => n?.toLocaleString(lang, { maximumFractionDigits: 9 }) ?? "";
    const sentences = [
      kind === "right" && t("allRight"),
      kind === "wrong" && t("notYet"),
      most !== null && t("points", { points: number(points), most: number(most), n: most }),
      empty.length ? t("emptySquares", { n: empty.length }) : kind === "unmarked" && t("full"),
    ];
    attribute(this.verdict, "data-verdict", kind);
    setText(this.verdict, sentences.filter(Boolean).join(" "));
  }

  private drawSolution(): void {
    const { shell, puzzle } = this.view;
    const answers = this.last?.solution;
    const entry = ({ id, direction, label }: Word) =>
      h(
        "li",
        {},
        h("b", {}, shell.t(`${direction}Short`, { number: label })),
        " ",
        h("span", { lang: puzzle.lang }, answers?.[id]),
      );
    const heading = h("div.xw-heading", {}, words(shell.lang)("solution"));
    fill(
      this.solution,
      answers && h("div.xw-solution", {}, heading, h("ul", {}, ...puzzle.words.map(entry))),
    );
  }
}
