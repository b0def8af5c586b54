/** The current clue, in a bar that keeps its height: a long clue's type shrinks instead. */
import { plain, type Word } from "../game/puzzle";
import { attribute, type Child, fill, h } from "../ui/dom";
import { keepFocus } from "../ui/menu";
import { type Common, wordName } from "../ui/words";
import { clueText } from "./clues";

const SIZES = [14, 12.5, 11, 10, 9];

export class ClueBar {
  readonly el: HTMLElement;
  private readonly label = h("b");
  private readonly clue = h("span", { dir: "auto" });
  private readonly text = h("div.xw-current-text", {}, this.label, this.clue);
  private word: Word | undefined;
  private room: number | undefined;
  private addition: ((word: Word) => Child[]) | undefined;

  /** `step` is for the arrows at the bar's ends, which only touch screens show. */
  constructor(
    private readonly t: Common,
    lang: string,
    step: (by: 1 | -1) => void,
    private readonly content: (word: Word) => Child[] = clueText,
  ) {
    const arrow = (by: 1 | -1) =>
      h("button.xw-step", { "aria-label": t(by > 0 ? "keyNext" : "keyPrevious"), onclick: () => step(by) });
    this.clue.lang = lang;
    this.el = h("div.xw-current", { onmousedown: keepFocus }, arrow(-1), this.text, arrow(1));
  }

  show(word: Word | undefined): void {
    if (word === this.word) return;
    this.word = word;
    this.draw();
  }

  /** From now on, show something more after each clue. */
  addToClues(addition: (word: Word) => Child[]): void {
    this.addition = addition;
    this.draw();
  }

  remeasure(): void {
    this.room = undefined;
    this.fit();
  }

  private draw(): void {
    const { word } = this;
    const label = word && wordName(this.t, word, "Short");
    fill(this.label, this.el.dir === "rtl" ? label?.replaceAll("→", "←") : label);
    fill(this.clue, ...(word ? [...this.content(word), ...(this.addition?.(word) ?? [])] : []));
    this.fit();
  }

  private fit(): void {
    const { text, clue, word } = this;
    attribute(clue, "style", false);
    if (!word) return;
    this.room ??= text.clientWidth;
    // Measuring forces a layout, which a clue that surely fits on two lines can do without.
    const words = plain(word.clue);
    if (
      (words.length + word.label.length * 2 + 16) * 6 < this.room &&
      !words.includes("\n") &&
      !word.pictures &&
      !this.addition
    )
      return;
    for (const size of SIZES) {
      if (clue.offsetHeight <= text.clientHeight) return;
      clue.style.fontSize = `${size}px`;
    }
  }
}
