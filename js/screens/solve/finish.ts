/** The end of a solve: "Not quite", or the wave, the time and the answers. */
import { clockText } from "../../game/clock";
import type { Word } from "../../game/puzzle";
import type { GameView } from "../../grid/game-view";
import type { Command } from "../../ui/commands";
import { attribute, type Child, fill, h, styled } from "../../ui/dom";
import { commandButton } from "../../ui/menu";
import type { Answers } from "../answer/answers";
import type { App } from "../app";
import { news } from "../stats/news";
import { hasRecord } from "../stats/record";
import { shareCommand } from "../stats/share";
import { words } from "./words";
import "./finish.css";

type Verdict = "notQuite" | "judging" | "filled" | "solved" | "helped";

const HOP_MS = 420;
const WAVE_MS = 600;

export class Finish {
  readonly el = h("div.xw-verdict", { role: "status" });
  /** What is on show. The time comes only after the wave. */
  shown: Verdict | undefined;
  private verdict: Verdict | undefined;

  constructor(
    private readonly app: App,
    private readonly gameView: GameView,
    private readonly commands: { checkGrid: Command; next?: Command },
    private readonly answers: Answers,
    private readonly signal: AbortSignal,
  ) {
    this.verdict = this.judge();
    if (this.verdict) this.show();
    app.play.changed.on(() => this.update(), signal);
  }

  /** What Enter does while a verdict is new. */
  get offer(): Command | undefined {
    const { checkGrid, next } = this.commands;
    if (this.shown === "notQuite") return checkGrid.off?.() ? undefined : checkGrid;
    return this.shown && this.shown !== "judging" ? next : undefined;
  }

  private judge(): Verdict | undefined {
    const { play } = this.app;
    const { solve, puzzle } = this.gameView.game;
    if (solve.finished) return solve.helped ? "helped" : "solved";
    if (!solve.full) return undefined;
    if (play.over) return "filled";
    return puzzle.answers || play.judged ? "notQuite" : "judging";
  }

  private update(): void {
    const verdict = this.judge();
    if (verdict === this.verdict) return;
    this.verdict = verdict;
    const celebrates =
      this.gameView.game.solve.finished && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (celebrates) {
      this.shown = undefined;
      this.wave();
      setTimeout(() => this.signal.aborted || this.show(), WAVE_MS + HOP_MS / 2);
    } else this.show();
  }

  private show(): void {
    const { shell, play } = this.app;
    const { gameView, verdict } = this;
    const { puzzle, solve } = gameView.game;
    const t = words(shell.lang);
    this.shown = verdict;
    const { offer } = this;
    const button = offer && commandButton(shell, offer, () => gameView.focus());
    button?.classList.add("xw-main");
    const time = clockText(play.seconds);
    const lines: Child[] = [
      verdict && h("div.xw-title", {}, t(verdict, { time })),
      verdict === "solved" && hasRecord(this.app) && news(this.app, this.signal, () => gameView.remeasure()),
      verdict === "notQuite" && h("div", {}, t("notQuiteHint")),
      verdict === "filled" && h("div", {}, t(puzzle.locked ? "locked" : "noSolution")),
      solve.finished && h("div.xw-explanation", { lang: puzzle.lang }, ...styled(puzzle.explanation)),
    ];
    const canShare = hasRecord(this.app) || !!this.app.link.get("_share");
    const share = solve.finished && canShare && commandButton(shell, shareCommand(this.app, this.signal));
    const buttons = (share || button) && h("div.xw-verdict-buttons", {}, share, button);
    fill(this.el, verdict && h("div", {}, ...lines), buttons);
    attribute(this.el, "data-verdict", verdict);
    if (solve.finished) this.addAnswers();
    if (this.el.isConnected) gameView.remeasure();
  }

  /** Put each answer and annotation after its clue, in the lists and in the bar, which is all that a phone shows. */
  private addAnswers(): void {
    const { clues, bar, game } = this.gameView;
    const annotation = ({ id }: Word) => {
      const text = game.puzzle.annotations?.[id];
      return text ? h("small.xw-annotation", { dir: "auto" }, text) : "";
    };
    for (const [word, item] of clues.items) {
      if (item.querySelector(".xw-solution, .xw-annotation")) continue;
      const answer = word.partOf ? [] : [" ", this.answers.link(word, "xw-solution")];
      item.lastElementChild?.append(...answer, annotation(word));
    }
    bar.addToClues((word) => [this.answers.link(word, "xw-current-answer"), annotation(word)]);
  }

  /** Light runs across the grid on the diagonals, and each letter hops in turn. */
  private wave(): void {
    const { cells, shape } = this.gameView.grid;
    cells.forEach((cell, place) => {
      const diagonal = Math.floor(place / shape.cols) + (place % shape.cols);
      const timing = { delay: (WAVE_MS * diagonal) / (shape.rows + shape.cols), duration: HOP_MS };
      const letter = cell.querySelector(".xw-letter");
      if (!letter) return;
      cell.animate([{ backgroundColor: "#ffe27a", offset: 0.4 }], timing);
      letter.animate([{ transform: "translateY(-25%) scale(1.15)", offset: 0.4 }], timing);
    });
  }
}
