/** A puzzle being solved: the parts of the screen, and what pausing and resizing do to them. */
import type { Game } from "../../game/game";
import type { Shape } from "../../game/puzzle";
import { ClockRunner } from "../../grid/clock-runner";
import { GameView } from "../../grid/game-view";
import { isWholePage, roomByKeys } from "../../grid/room";
import type { Command } from "../../ui/commands";
import { attribute, fill, h, windowHeight } from "../../ui/dom";
import { withIcon } from "../../ui/icons";
import { commandButton, keepFocus } from "../../ui/menu";
import { Answers } from "../answer/answers";
import type { App } from "../app";
import { arrange, CLUE_BAR, SOLUTION_WORD, underOwnBars } from "./arrange";
import { clockFace } from "./clock-face";
import { type Commands, solveCommands } from "./commands";
import { isUnaided } from "./context";
import { Finish } from "./finish";
import { addPhoto, header, passage } from "./header";
import { toolbar } from "./toolbar";
import { words } from "./words";
import "./solve.css";

/** The side of a square, in pixels, with which a grid fits A4 or Letter and leaves room for clues. */
const sideOnPaper = ({ rows, cols }: Shape) => Math.floor(Math.min(56, 660 / cols, 470 / rows));

const TWO_FRAMES_MS = 33;

export class SolveView {
  readonly commands: Commands;
  readonly gameView: GameView;
  readonly answers: Answers;
  private readonly el: HTMLElement;
  private readonly cover: HTMLElement;
  private readonly clock: HTMLElement;
  private readonly finish: Finish;
  private readonly clockRunner: ClockRunner;
  private readonly toolbar: { keyed: Command[]; update(): void };
  private listsOver = false;
  /** Whether the last key changed a letter, so that Enter answers the verdict rather than walking on. */
  private justTyped = false;

  constructor(
    readonly app: App,
    readonly game: Game,
    signal: AbortSignal,
  ) {
    const { shell, link, play } = app;
    const { puzzle } = game;
    this.answers = new Answers(app, game, signal);
    const commands = solveCommands(this, signal);
    this.commands = commands;
    const checkWord = () => {
      // An open rebus field saves itself when the keyboard leaves it.
      this.gameView.focus();
      shell.run(commands.checkWord);
    };
    const softKeys = [
      ...(isUnaided(this) ? [] : [{ face: "✓", label: commands.checkWord.label, run: checkWord }]),
      { face: commands.rebus.label, label: commands.rebus.label, run: () => shell.run(commands.rebus) },
    ];
    const options = { engage: () => this.engage(), key: (event: KeyboardEvent) => this.key(event) };
    const gameView = new GameView(shell, play, game, { ...options, softKeys, rebus: true }, signal);
    this.gameView = gameView;
    this.toolbar = toolbar(this);
    this.clockRunner = new ClockRunner(shell, play, gameView.gridArea, signal);
    this.finish = new Finish(app, gameView, commands, this.answers, signal);
    const pause = commandButton(shell, commands.pause, () => gameView.focus(), h("span.xw-pause"));
    this.clock = clockFace(play, pause, signal);
    this.cover = h("button.xw-cover", {
      hidden: true,
      onmousedown: keepFocus,
      onclick: () => this.togglePause(),
    });
    const allClues = withIcon(
      commandButton(shell, commands.clues, () => gameView.focus()),
      "list",
    );
    allClues.classList.add("xw-all-clues");
    gameView.gridArea.append(this.cover);
    addPhoto(shell, puzzle, gameView.grid);
    const parts = [gameView.gridArea, gameView.bar.el, this.clock, header(shell, puzzle), allClues];
    gameView.keyboard.className = "xw-keys-area";
    this.el = h("div.xw-solve", {}, ...parts, this.finish.el, gameView.keyboard, gameView.clues.el);
    fill(shell.body, passage(puzzle.prologue, puzzle.lang), this.el, passage(puzzle.epilogue, puzzle.lang));

    shell.root.addEventListener("keydown", (event) => this.commandKey(event), { signal });
    if (link.get("_standalone")) {
      addEventListener("beforeprint", () => gameView.grid.resize(sideOnPaper(puzzle)), { signal });
      addEventListener("afterprint", () => this.arrange(), { signal });
    }
    shell.resized.on(() => this.arrange(), signal);
    link.settingsChanged.on(() => {
      this.update();
      this.arrange();
    }, signal);
    let { place } = game.cursor;
    play.changed.on((places) => {
      if (places.length || place !== game.cursor.place) this.justTyped = places.length > 0;
      place = game.cursor.place;
      if (play.paused === this.cover.hidden) this.showPause();
      if (game.solve.finished) this.toolbar.update();
    }, signal);
    this.showPause();
    this.drawListsInTwoSteps();
    this.update();
    this.arrange();
  }

  /** The solver is about to act on the grid. False, with a notice, while the game is paused. */
  engage(): boolean {
    const { play, shell } = this.app;
    if (play.paused) {
      shell.flash(words(shell.lang)("isPaused"));
      return false;
    }
    if (this.listsOver) this.toggleClues();
    this.clockRunner.engage();
    return true;
  }

  togglePause(): void {
    const { play, shell } = this.app;
    play.setPaused(!play.paused);
    this.gameView.focus();
    if (play.paused) return;
    shell.say("flash");
    this.engage();
  }

  togglePencil(): void {
    this.game.pencil = !this.game.pencil;
    this.update();
  }

  /** Show or hide the clue lists, over the grid where there is no room. They take the keyboard. */
  toggleClues(): void {
    const { clues } = this.gameView;
    this.listsOver = this.el.dataset.arrangement === "bare" && !this.listsOver;
    attribute(this.el, "data-lists-over", this.listsOver);
    this.gameView.remeasure();
    if (clues.el.offsetParent)
      (clues.el.querySelector<HTMLElement>("[aria-current]") ?? clues.el.querySelector("li"))?.focus();
    else this.gameView.focus();
  }

  private showPause(): void {
    const { play, shell } = this.app;
    const t = words(shell.lang);
    attribute(this.el, "data-held", play.paused && "paused");
    this.cover.hidden = !play.paused;
    fill(this.cover, ...(play.paused ? [h("span.xw-title", {}, t("paused")), t("resume")] : []));
  }

  private update(): void {
    const { settings } = this.app.link;
    this.game.autocheck = settings.autocheck;
    this.game.cursor.skipsFilled = settings.skip_filled;
    this.game.cursor.leavesWord = settings.next_word;
    this.clock.hidden = !settings.clock;
    attribute(this.el, "data-clockless", !settings.clock);
    this.toolbar.update();
  }

  /** Draw the lists' tops first, since all the clues take a seventh of a large puzzle's first frame. */
  private drawListsInTwoSteps(): void {
    const drawTheRest = () => {
      this.el.classList.remove("xw-early");
      this.gameView.remeasure();
    };
    this.el.classList.add("xw-early");
    requestAnimationFrame(() => setTimeout(drawTheRest, TWO_FRAMES_MS));
  }

  private arrange(): void {
    const { shell } = this.app;
    const { rows, cols } = this.game.puzzle;
    const { width, height: byKeys, sideways } = roomByKeys(shell, this.gameView.keyboard);
    const under = this.game.puzzle.solutionWord ? SOLUTION_WORD : 0;
    const inSight = isWholePage() ? underOwnBars(rows, byKeys - under, sideways) : byKeys - under;
    const touch = inSight < Infinity;
    const height = touch ? inSight + CLUE_BAR : Math.max(410, Math.min(780, windowHeight() - 200)) - under;
    const zoom = shell.link.settings.larger_squares;
    const room = arrange(rows, cols, width, height, { zoom, touch, lists: !sideways });
    this.el.dataset.arrangement = room.name;
    this.gameView.grid.resize(room.side, room.width, room.height);
    if (this.listsOver && room.name !== "bare") this.toggleClues();
    this.gameView.remeasure();
  }

  /** Keys in the grid that mean something else at a pause or a verdict. */
  private key(event: KeyboardEvent): boolean {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (shiftKey || ctrlKey || metaKey || altKey) return false;
    if (this.app.play.paused && (key === "Enter" || key === " ")) this.togglePause();
    else if (key === "Enter" && this.finish.offer && (this.justTyped || this.game.solve.finished)) {
      if (!event.repeat) this.app.shell.run(this.finish.offer);
      this.justTyped = false;
    } else return false;
    return true;
  }

  private commandKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, defaultPrevented, isComposing, target } = event;
    const plainLetter = key.length === 1 && key !== "?" && !ctrlKey && !metaKey && !altKey;
    if (plainLetter || defaultPrevented || isComposing) return;
    if (key === "Escape" && target !== this.gameView.input) {
      this.gameView.focus();
      this.engage();
    } else this.app.shell.runKey(this.toolbar.keyed, event);
  }
}
