/** The fields that go with the selected word's clue: its enumeration and its annotation. */
import { attribute, h, setText } from "../../../ui/dom";
import { keepFocus } from "../../../ui/menu";
import type { EditorContext } from "../context";
import { input, tick } from "../form";
import type { ListedWord } from "../numbering";
import type { Words } from "./words";

const ENUMERATION = /^\(?[1-9]\d?((, ?|[ -])[1-9]\d?)*\)?$/;

export class ClueFields {
  readonly el: HTMLElement;
  private readonly answer = h("b", { dir: "auto" });
  private readonly enumeration: HTMLInputElement;
  private readonly everywhere: HTMLInputElement;
  private readonly annotation: HTMLInputElement;
  private readonly outdated: HTMLElement;
  private readonly guess: HTMLElement;
  private word: ListedWord | undefined;
  /** What Python last said of these, so that drawing leaves alone what is being typed or ticked. */
  private drawn = "";

  constructor(
    private readonly view: EditorContext,
    private readonly t: Words,
  ) {
    this.enumeration = input("", { "aria-label": t("enumeration"), title: t("enumeration"), dir: "ltr" });
    this.enumeration.onchange = () => this.divide();
    const [everywhere, box] = tick(t("everywhere"));
    this.everywhere = box;
    box.onchange = () => view.request("settings", { enumerations: box.checked });
    const label = t("annotation");
    this.annotation = input("", {
      "aria-label": label,
      placeholder: t("annotationHint"),
      maxlength: 10_000,
      dir: "auto",
    });
    this.annotation.oninput = () => this.annotate();
    const doubt = (text: string, label: string, onclick: () => void) =>
      h("div.xw-doubt", {}, text, h("button.xw-button", { onmousedown: keepFocus, onclick }, label));
    this.outdated = doubt(t("outdated"), t("keep"), () => this.annotate());
    this.guess = doubt(t("guess"), t("right"), () => this.confirm(this.enumeration.defaultValue));
    const onkeydown = ({ key, isComposing, target }: KeyboardEvent) => {
      const isDone = key === "Escape" || (key === "Enter" && target instanceof HTMLInputElement);
      if (isDone && !isComposing) view.focus();
    };
    const first = h("div.xw-enumeration", {}, this.answer, this.enumeration, this.guess, everywhere);
    this.el = h("div.xw-clue-fields", { onkeydown }, first, this.annotation, this.outdated);
  }

  /** `listed` is the word list's enumeration, which a draft that adds none does not look up. */
  draw(word: ListedWord, letters: string[], listed?: string): void {
    const { enumerations, enumerated, locked, problems } = this.view.controller.draft.state;
    const enumeration = enumerations[word.id] ?? ((!enumerated && listed) || `${letters.length}`);
    const text = word.line?.annotation ?? "";
    // A click in the grid selects another word before the field says that it has changed.
    if (word.key !== this.word?.key && this.enumeration.value !== this.enumeration.defaultValue)
      this.divide();
    const isSame =
      word.key === this.word?.key && this.annotation.value.replace(/\s+/g, " ").trim() === text.trim();
    this.word = word;
    setText(this.answer, withBreaks(letters, enumeration));
    const drawn = JSON.stringify([word.key, enumeration, enumerated]);
    if (drawn !== this.drawn) {
      this.enumeration.value = this.enumeration.defaultValue = enumeration;
      this.everywhere.checked = enumerated;
    }
    this.drawn = drawn;
    attribute(this.enumeration, "readonly", !enumerated || !letters.every(Boolean));
    if (!isSame) this.annotation.value = text;
    this.annotation.disabled = locked;
    this.outdated.hidden = !word.line?.outdated;
    this.guess.hidden = !problems.some(
      (each) => each.code === "guessed-enumeration" && each.word === word.id,
    );
  }

  private confirm(text: string): void {
    const { word } = this;
    if (word) this.view.sync.make({ kind: "enumeration", run: word.run, nth: word.nth, text });
  }

  private annotate(): void {
    const { word } = this;
    if (word)
      this.view.sync.make({ kind: "annotation", run: word.run, nth: word.nth, text: this.annotation.value });
  }

  private divide(): void {
    const { word, enumeration, view } = this;
    const text = enumeration.value.trim();
    if (!word || text === enumeration.defaultValue) return;
    const n = word.squares.length;
    const sum = text.match(/\d+/g)?.reduce((total, count) => total + Number(count), 0);
    const isSound = ENUMERATION.test(text) && sum === n;
    enumeration.value = enumeration.defaultValue = isSound ? text : enumeration.defaultValue;
    if (isSound) this.confirm(text);
    else view.shell.flash(this.t("wrongSum", { n }));
  }
}

/** An answer with the spaces and hyphens of its enumeration, if that adds up. */
function withBreaks(letters: string[], enumeration: string): string {
  const left = letters.map((letter) => letter || "·");
  const whole = left.join("");
  const parted = enumeration.replace(/\d+/g, (count) => left.splice(0, Number(count)).join(""));
  return parted.replace(/[,-]/g, "") === whole ? parted.replaceAll(",", " ") : whole;
}
