/** A puzzle being solved: the parts of the screen, and what pausing and resizing do to them. */
import type { Game } from "../../game/game";
import { ClockRunner } from "../../grid/clock-runner";
import { GameView } from "../../grid/game-view";
import { heightOver } from "../../grid/keyboard";
import type { Command } from "../../ui/commands";
import { attribute, fill, h } from "../../ui/dom";
import { withIcon } from "../../ui/icons";
import { commandButton, keepFocus } from "../../ui/menu";
import type { App } from "../app";
import { arrange, CLUE_BAR } from "./arrange";
import { clockFace } from "./clock-face";
import { type Commands, solveCommands } from "./commands";
import { Finish } from "./finish";
import { addPhoto, header, passage } from "./header";
import { toolbar } from "./toolbar";
import { words } from "./words";
import "./solve.css";

export class SolveView {
  readonly commands: Commands;
  readonly gameView: GameView;
  zoomed = false;
  private readonly el: HTMLElement;
  private readonly cover: HTMLElement;
  private readonly clock: HTMLElement;
  private readonly finish: Finish;
  private readonly clockRunner: ClockRunner;
  private readonly toolbar: { keyed: Command[]; update(): void };
  /** Why the grid is covered, if it is. */
  private held: "paused" | "restarting" | undefined;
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
    const commands = solveCommands(this);
    this.commands = commands;
    const soft = (face: string, command: Command) => ({
      face,
      label: command.label,
      run: () => shell.run(command),
    });
    const softKeys = [soft("✓", commands.checkWord), soft(commands.rebus.label, commands.rebus)];
    const options = { engage: () => this.engage(), key: (event: KeyboardEvent) => this.key(event) };
    const gameView = new GameView(shell, play, game, { ...options, softKeys, rebus: true }, signal);
    this.gameView = gameView;
    this.toolbar = toolbar(this);
    this.clockRunner = new ClockRunner(shell, play, gameView.gridArea, () => !!this.held, signal);
    this.finish = new Finish(app, gameView, commands, signal);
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
    const parts = [
      gameView.gridArea,
      gameView.bar.el,
      this.clock,
      gameView.keyboard,
      header(shell, puzzle),
      allClues,
    ];
    gameView.keyboard.className = "xw-keys-area";
    this.el = h("div.xw-solve", {}, ...parts, this.finish.el, gameView.clues.el);
    fill(shell.body, passage(puzzle.prologue, puzzle.lang), this.el, passage(puzzle.epilogue, puzzle.lang));

    shell.root.addEventListener("keydown", (event) => this.commandKey(event), { signal });
    shell.resized.on(() => this.arrange(), signal);
    link.settingsChanged.on(() => this.update(), signal);
    let { place } = game.cursor;
    play.changed.on((places) => {
      if (places.length || place !== game.cursor.place) this.justTyped = places.length > 0;
      place = game.cursor.place;
    }, signal);
    this.update();
    this.arrange();
  }

  /** The solver is about to act on the grid. False while it is covered. */
  engage(): boolean {
    if (this.held) return false;
    if (this.listsOver) this.toggleClues();
    this.clockRunner.engage();
    return true;
  }

  togglePause(): void {
    if (this.held === "restarting" || (this.app.play.over && !this.held)) return;
    this.hold(this.held ? undefined : "paused");
    this.gameView.focus();
    this.engage();
  }

  togglePencil(): void {
    this.game.pencil = !this.game.pencil;
    this.update();
  }

  toggleZoom(): void {
    this.zoomed = !this.zoomed;
    this.arrange();
  }

  /** Where there is no room for the lists they are laid over the grid; anywhere, they take the keyboard. */
  toggleClues(): void {
    const { clues } = this.gameView;
    this.listsOver = this.el.dataset.arrangement === "bare" && !this.listsOver;
    attribute(this.el, "data-lists-over", this.listsOver);
    this.gameView.remeasure();
    if (clues.el.offsetParent)
      (clues.el.querySelector<HTMLElement>("[aria-current]") ?? clues.el.querySelector("li"))?.focus();
    else this.gameView.focus();
  }

  /** Letters typed while Python is on its way would land in the old solve, so the grid is covered. */
  restart(): void {
    const { link, play, shell } = this.app;
    this.hold("restarting");
    play.flush();
    link
      .ask("restart")
      .catch(shell.fail)
      .finally(() => this.hold(undefined));
  }

  private hold(reason: typeof this.held): void {
    const t = words(this.app.shell.lang);
    this.held = reason;
    attribute(this.el, "data-held", reason);
    this.cover.hidden = !reason;
    fill(this.cover, reason && h("span.xw-title", {}, t(reason)), reason === "paused" && t("resume"));
    this.clockRunner.update();
  }

  private update(): void {
    const { settings } = this.app.link;
    this.game.autocheck = settings.autocheck;
    this.clock.hidden = !settings.clock;
    attribute(this.el, "data-clockless", !settings.clock);
    this.toolbar.update();
  }

  private arrange(): void {
    const { shell } = this.app;
    const { rows, cols } = this.game.puzzle;
    const overKeys = heightOver(this.gameView.keyboard) + CLUE_BAR;
    const height = Math.min(overKeys, Math.max(410, Math.min(780, innerHeight - 200)));
    const room = arrange(rows, cols, shell.bodyWidth, height, {
      zoom: this.zoomed,
      touch: overKeys < Infinity,
    });
    this.el.dataset.arrangement = room.name;
    this.gameView.grid.resize(room.side, room.width, room.height);
    if (this.listsOver && room.name !== "bare") this.toggleClues();
    this.gameView.remeasure();
  }

  /** Keys in the grid that mean something else at a pause or a verdict. */
  private key(event: KeyboardEvent): boolean {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (shiftKey || ctrlKey || metaKey || altKey) return false;
    if (this.held === "paused" && (key === "Enter" || key === " ")) this.togglePause();
    else if (key === "Enter" && this.finish.offer && (this.justTyped || this.game.solve.finished)) {
      this.app.shell.run(this.finish.offer);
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
