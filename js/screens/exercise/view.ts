/** The parts of an exercise's page, in the order that Tab visits them: the grid, the clues, the buttons. */
import type { ExerciseCursor } from "../../game/exercise-cursor";
import type { Game } from "../../game/game";
import type { Word } from "../../game/puzzle";
import { ClockRunner } from "../../grid/clock-runner";
import { clueText } from "../../grid/clues";
import { GameView } from "../../grid/game-view";
import { FRAME } from "../../grid/grid";
import { roomByKeys } from "../../grid/room";
import type { Play } from "../../link/play";
import type { Command } from "../../ui/commands";
import { attribute, fill, h, styled } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import type { HandInForm } from "./context";
import { controls } from "./controls";
import { Marks } from "./marks";
import type { ExercisePuzzle } from "./state";
import { words } from "./words";
import "./exercise.css";
import "./looks.css";

const CLUES_WIDTH = 270;
const COMFORTABLE = 23;
const GRID_PADDING = 12;
const LEGIBLE = 16; // a phone then shows all of twenty words' grid
const ZOOMED = 34;

export class ExerciseView {
  readonly puzzle: ExercisePuzzle;
  readonly gameView: GameView;
  private readonly el: HTMLElement;
  private readonly clockRunner: ClockRunner;
  private readonly crossingNote: HTMLElement;
  private selected: Word | undefined;

  constructor(
    readonly shell: Shell,
    readonly play: Play,
    readonly game: Game,
    readonly extras: Command[],
    Form: HandInForm,
    signal: AbortSignal,
  ) {
    const t = words(shell.lang);
    const puzzle = game.puzzle as ExercisePuzzle;
    const { lang } = puzzle;
    this.puzzle = puzzle;
    const options = {
      engage: () => this.engage(),
      key: (event: KeyboardEvent) => this.leaves(event) && ("pass" as const),
      clueText: (word: Word) => this.clueText(word),
      oneClueStop: true,
    };
    const gameView = new GameView(shell, play, game, options, signal);
    this.gameView = gameView;
    this.clockRunner = new ClockRunner(shell, play, gameView.gridArea, signal);
    this.crossingNote = h("span.xw-unseen", { lang: shell.lang }, ` ${t("crosses")}`);
    const marks = new Marks(this, signal);
    const help = h("div", { hidden: true, id: `${gameView.grid.squares.id}-help` }, t("instructions"));
    gameView.input.setAttribute("aria-describedby", help.id);
    gameView.clues.el.setAttribute("role", "group");
    gameView.clues.el.setAttribute("aria-label", t("clues"));
    gameView.clues.el.addEventListener("focusin", ({ target }) => this.scrollTo(target as HTMLElement));
    this.labelSquares();
    // With the field inside it, a grid that scrolls is no tab stop of its own.
    gameView.grid.el.prepend(gameView.input);

    this.el = h(
      "div.xw-exercise",
      {},
      gameView.bar.el,
      gameView.gridArea,
      gameView.keyboard,
      gameView.clues.el,
    );
    const prompt =
      puzzle.prologue.length > 0 && h("div.xw-prompt", { lang, dir: "auto" }, ...styled(puzzle.prologue));
    const footer = h("div.xw-footer", {}, controls(this, signal), marks.verdict);
    attribute(shell.root, "data-look", puzzle.look);
    fill(shell.tabs, h("div.xw-title", { lang: puzzle.title ? lang : null }, puzzle.title || t("untitled")));
    const handIn = puzzle.handIn && new Form(this, signal).el;
    fill(shell.body, prompt, h("div.xw-hint", {}, t("hint")), this.el, help, footer, handIn, marks.solution);

    shell.resized.on(() => this.arrange(), signal);
    shell.link.settingsChanged.on(() => this.arrange(), signal);
    play.changed.on(() => this.follow(), signal);
    this.arrange();
    this.follow();
  }

  engage(): boolean {
    this.clockRunner.engage();
    return true;
  }

  get zoomed(): boolean {
    return this.shell.link.settings.larger_squares;
  }

  toggleZoom(): void {
    this.shell.link.configure({ larger_squares: !this.zoomed });
  }

  /** Whether a key leaves the exercise. Tab walks the clues, and goes on to the page from either end. */
  private leaves({ key, shiftKey }: KeyboardEvent): boolean {
    return key === "Tab" && !(this.game.cursor as ExerciseCursor).neighbour(shiftKey ? -1 : 1);
  }

  /** Label every square at once, for a screen reader that browses the grid. */
  private labelSquares(): void {
    const { gameView, game } = this;
    gameView.grid.cells.forEach((cell, place) => {
      const [word] = game.cursor.wordsThrough(place);
      if (!word) return;
      cell.id = `${gameView.grid.squares.id}-${place}`;
      cell.ariaLabel = gameView.describe(place, word);
    });
  }

  private clueText(word: Word) {
    if (word.enumeration) return clueText(word);
    const { t, lang } = this.shell;
    const length = `(${t("letters", { n: word.squares.length })})`;
    return [...clueText(word), " ", h("small.xw-length", { lang }, length)];
  }

  private follow(): void {
    const { word, crossing } = this.game.cursor;
    const { items } = this.gameView.clues;
    if (crossing) items.get(crossing)?.append(this.crossingNote);
    else this.crossingNote.remove();
    if (word && word !== this.selected) this.scrollTo(items.get(word) as HTMLElement);
    this.selected = word;
  }

  /** Scroll the two lists, as one, to a clue. The notebook stays where it is. */
  private scrollTo({ offsetHeight, offsetTop, offsetParent }: HTMLElement): void {
    const { el } = this.gameView.clues;
    const top = offsetTop + ((offsetParent as HTMLElement | null)?.offsetTop ?? 0);
    el.scrollTop = Math.max(Math.min(el.scrollTop, top - 30), top + offsetHeight + 10 - el.clientHeight);
  }

  private arrange(): void {
    const { shell, puzzle, gameView } = this;
    const byKeys = roomByKeys(shell, gameView.keyboard);
    const [width, height] = [byKeys.width - GRID_PADDING, byKeys.height - GRID_PADDING];
    const ample = Math.max(26, Math.min(52, 460 / Math.max(puzzle.rows, puzzle.cols)));
    const fit = (room: number) => Math.floor(Math.min(ample, (room - FRAME) / puzzle.cols));
    const beside =
      !this.zoomed && !byKeys.sideways && fit(width - CLUES_WIDTH) >= Math.max(COMFORTABLE, ample * 0.7);
    const room = beside ? width - CLUES_WIDTH : width;
    const whole = Math.min(fit(room), Math.floor((height - FRAME) / puzzle.rows));
    const side = Math.max(whole, this.zoomed ? ZOOMED : LEGIBLE);
    attribute(this.el, "data-beside", beside);
    this.el.style.setProperty("--tall", `${Math.min(height, side * puzzle.rows + FRAME)}px`);
    gameView.grid.resize(side, room, height);
    gameView.remeasure();
  }
}
