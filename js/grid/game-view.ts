/** A game on the page: its grid, clue bar, lists and keyboards, each kept in step with the solve. */
import type { Game } from "../game/game";
import { lettersOf } from "../game/letters";
import { mirrored, plain, type Word } from "../game/puzzle";
import { LOCKED, PENCIL, REVEALED, WRONG } from "../game/solve";
import type { Play } from "../link/play";
import { attribute, type Child, focus, focused, h } from "../ui/dom";
import type { Shell } from "../ui/shell";
import { wordName } from "../ui/words";
import { drawBreaks } from "./breaks";
import { ClueBar } from "./cluebar";
import { Clues, DIRECTIONS, headingKey } from "./clues";
import { Grid } from "./grid";
import { keyboardInput } from "./input";
import { invitation } from "./invitation";
import { Keyboard, type SoftKey, showKeysOnTap, whenTouched } from "./keyboard";
import { addOrnaments } from "./ornaments";
import { RebusField } from "./rebus";

export interface GameViewOptions {
  /** Called before any key or click acts. False means that the game takes none now. */
  engage(): boolean;
  /** A first look at each key. True uses it up; "pass" leaves it to the browser, as Tab to leave. */
  key?(event: KeyboardEvent): boolean | "pass";
  /** What a clue shows after its number, in the lists and the bar. */
  clueText?(word: Word): Child[];
  /** Keys in the last row of the on-screen keyboard. */
  softKeys?: SoftKey[];
  oneClueStop?: boolean;
  /** Let a right-click or a long press open the rebus field. */
  rebus?: boolean;
}

const MARK_NAMES = [
  [WRONG, "markWrong"],
  [REVEALED, "markRevealed"],
  [LOCKED, "markRight"],
  [PENCIL, "markPencil"],
] as const;

export class GameView {
  readonly grid: Grid;
  readonly input: HTMLInputElement;
  /** The grid with its input. This, `bar.el`, `clues.el` and `keyboard` are for the screen to place. */
  readonly gridArea: HTMLElement;
  readonly bar: ClueBar;
  readonly clues: Clues;
  readonly keyboard: HTMLElement;
  private readonly keys: Keyboard;
  private readonly rebus = new RebusField();
  private word: Word | undefined;
  private place = -1;
  private related: Word[] = [];

  constructor(
    private readonly shell: Shell,
    play: Play,
    readonly game: Game,
    private readonly options: GameViewOptions,
    signal: AbortSignal,
  ) {
    const { t } = shell;
    const { puzzle } = game;
    const size = { rows: t("rows", { n: puzzle.rows }), cols: t("cols", { n: puzzle.cols }) };
    this.grid = new Grid(puzzle, t("grid", size));
    this.input = keyboardInput(signal, {
      key: (event) => this.key(event),
      text: (text) => this.act(() => game.type(text)),
      paste: (text) => this.act(() => game.paste(text)),
    });
    this.keys = new Keyboard(shell, this.input, {
      type: (letter) => this.rebus.type(letter) || this.act(() => game.type(letter)),
      erase: () => this.rebus.backspace() || this.act(() => game.press("Backspace")),
      extras: options.softKeys ?? [],
    });
    this.keyboard = this.keys.el;
    drawBreaks(this.grid, puzzle.words);
    this.input.setAttribute("aria-controls", this.grid.squares.id);
    this.input.onfocus = () => play.refresh();
    const invite = invitation(t, "Play");
    invite.hidden = game.solve.finished;
    this.gridArea = h("div.xw-stage", {}, this.input, this.grid.el, invite);
    const step = (by: 1 | -1) => this.act(() => game.go((cursor) => cursor.nextWord(by)));
    this.bar = new ClueBar(t, puzzle.lang, step, options.clueText);
    this.clues = new Clues(puzzle.words, {
      headings: DIRECTIONS.map(
        (direction, index) => puzzle.headings[index] || t(headingKey(direction, puzzle.rtl)),
      ),
      lang: puzzle.lang,
      pick: (word) => this.act(() => game.go((cursor) => cursor.toWord(word))),
      text: options.clueText,
      oneStop: options.oneClueStop,
    });
    this.grid.onPress(
      (place) => {
        // A click that brings the keyboard here does not turn, nor does the first on a page that had it at once.
        const mayTurn = play.begun && focused(this.input) === this.input;
        this.act(() => game.click(place, mayTurn));
      },
      options.rebus ? (place) => this.openRebusAt(place) : undefined,
    );
    if (puzzle.rtl) this.bar.el.dir = this.clues.el.dir = "rtl";
    const goTo = (place: number) => this.act(() => game.click(place, false));
    const ornamented = { game, play, grid: this.grid, clueBar: this.bar.el, goTo };
    this.gridArea.append(addOrnaments(shell, ornamented, signal) || "");
    whenTouched(shell, signal, () => this.addKeyboard());
    play.changed.on((places) => {
      if (game.solve.finished !== invite.hidden) {
        invite.hidden = game.solve.finished;
        this.drawLetters();
      }
      const { word, place } = game.cursor;
      if (places.length || word !== this.word || place !== this.place) this.draw(places);
    }, signal);
    this.drawLetters();
  }

  focus(): void {
    focus(this.input);
  }

  /** Call once the parts are on the page, and after any change to their sizes. */
  remeasure(): void {
    this.clues.remeasure();
    this.bar.remeasure();
    this.draw([]);
  }

  /** Open the rebus field on the cursor's square. If it is open already, save it. */
  openRebus(): void {
    if (this.rebus.save()) return;
    const { game } = this;
    const { place } = game.cursor;
    if (!game.solve.isFree(place) || game.solve.finished) return;
    this.rebus.open(this.grid, place, {
      label: this.shell.t("rebus"),
      value: game.solve.letters[place],
      tidy: (text) => lettersOf(text, game.puzzle).slice(0, game.puzzle.cap).join(""),
      save: (text) => {
        game.cursor.toSquare(place);
        game.rebus(text);
      },
      refocus: () => this.focus(),
    });
  }

  /** How a square is announced: its word, its position, and what it holds. */
  describe(place: number, word: Word | undefined): string {
    const { t } = this.shell;
    const { letters, marks } = this.game.solve;
    const where =
      word &&
      t("square", {
        word: wordName(t, word, "Long"),
        position: word.squares.indexOf(place) + 1,
        length: word.squares.length,
      });
    const mark = MARK_NAMES.find(([bit]) => marks[place] & bit);
    return [where, letters[place] || t("empty"), mark && t(mark[1])].filter(Boolean).join(", ");
  }

  private act(action: () => void): void {
    if (focused(this.input) !== this.input) this.focus();
    if (this.options.engage()) action();
  }

  private key(event: KeyboardEvent): boolean {
    const taken = this.options.key?.(event);
    if (taken) return taken === true;
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || key === "Shift" || key === "?") return false;
    if (key.length === 1 && key !== " ") {
      // A letter is no command, so nothing further up need look at it.
      event.stopPropagation();
      return false;
    }
    return this.options.engage() ? this.game.press(mirrored(key, this.grid.rtl), shiftKey) : key === "Tab";
  }

  private openRebusAt(place: number): void {
    if (this.game.puzzle.cells[place].kind) return;
    this.act(() => {
      this.game.click(place, false);
      this.openRebus();
    });
  }

  private addKeyboard(): void {
    this.keys.show(this.game.puzzle);
    showKeysOnTap(this.keyboard, this.gridArea, [this.grid.squares, this.clues.el]);
    if (this.gridArea.isConnected) this.remeasure();
  }

  private drawLetters(): void {
    this.drawSquares(this.game.solve.letters.flatMap((letter, place) => (letter ? [place] : [])));
  }

  private drawSquares(places: number[]): void {
    const { solve, cursor } = this.game;
    for (const place of places) {
      this.grid.setLetter(place, solve.shown(place), solve.marks[place]);
      for (const word of cursor.wordsThrough(place)) this.clues.setDone(word, !cursor.hasGap(word));
      if (this.grid.cells[place].id) this.label(place);
    }
  }

  private draw(places: number[]): void {
    const { grid, input } = this;
    const { cursor } = this.game;
    const { word, crossing, place } = cursor;
    this.drawSquares(places);
    this.place = place;
    if (word !== this.word || !word) {
      this.word = word;
      this.related = (word?.refs ?? []).flatMap((id) => cursor.byId.get(id) ?? []);
      grid.highlight("word", word?.squares ?? []);
      grid.highlight(
        "related",
        this.related.flatMap(({ squares }) => squares),
      );
      attribute(input, "aria-label", word ? this.announce(word) : grid.squares.ariaLabel);
    }
    grid.highlight("crossing", crossing?.squares.filter((square) => square !== place) ?? []);
    grid.highlight("cursor", [place]);
    attribute(input, "aria-activedescendant", this.label(place));
    this.bar.show(word);
    this.clues.select(word, crossing, this.related);
    grid.scrollTo(place, word?.squares);
  }

  /** A square's label. Each gets it as the cursor arrives, which keeps a large grid's first draw quick. */
  private label(place: number): string {
    const { cursor } = this.game;
    const cell = this.grid.cells[place];
    const word = cursor.word?.squares.includes(place) ? cursor.word : cursor.wordsThrough(place)[0];
    cell.id ||= `${this.grid.squares.id}-${place}`;
    attribute(cell, "aria-label", this.describe(place, word));
    return cell.id;
  }

  private announce({ direction, label, squares, clue }: Word): string {
    const { t } = this.shell;
    return `${wordName(t, { label, direction }, "Long")}, ${t("letters", { n: squares.length })}: ${plain(clue)}`;
  }
}
