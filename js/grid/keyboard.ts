/** The keys on a touch screen: the language's letters, or the device's own keyboard. */
import type { Alphabet } from "../game/puzzle";
import { attribute, fill, focus, h } from "../ui/dom";
import { keepFocus } from "../ui/menu";
import type { Shell } from "../ui/shell";
import "./keyboard.css";

export interface SoftKey {
  face: string;
  label: string;
  run(): void;
}

export interface KeyActions {
  type(letter: string): void;
  erase(): void;
  /** The screen's own keys, for the last row. */
  extras: SoftKey[];
}

export class Keyboard {
  /** For the screen to place. It is empty until `show`. */
  readonly el = h("div");
  private alphabet: Alphabet | undefined;
  private showsMore = false;
  private prefersDevice = false;

  constructor(
    private readonly shell: Shell,
    private readonly input: HTMLInputElement,
    private readonly actions: KeyActions,
  ) {}

  show(alphabet: Alphabet): void {
    if (this.alphabet?.keys.join() === alphabet.keys.join()) return;
    this.alphabet = alphabet;
    this.draw(alphabet);
  }

  private draw(alphabet: Alphabet): void {
    const { shell, actions } = this;
    const { keys, moreKeys } = alphabet;
    const usesDevice = this.prefersDevice || !keys.length;
    const more = usesDevice ? [] : moreKeys.filter((row) => !keys.includes(row));
    const rows = usesDevice ? [] : [...(this.showsMore ? more : []), ...keys];
    const redraw = () => {
      this.draw(alphabet);
      shell.resized.emit(shell.width);
    };
    const toggleMore = () => {
      this.showsMore = !this.showsMore;
      redraw();
    };
    const toggleDevice = () => {
      this.prefersDevice = !usesDevice;
      redraw();
      // A phone opens or closes its keyboard only as a field takes the focus.
      this.input.blur();
      focus(this.input);
    };
    const deviceKey = shell.t(usesDevice && keys.length ? "pageKeyboard" : "ownKeyboard");
    const lines = rows.map((row) =>
      h("div", {}, ...Array.from(row, (face) => key({ face, label: face, run: () => actions.type(face) }))),
    );
    const erase = key({ face: "⌫", label: shell.t("keyBackspace"), run: actions.erase });
    lines.at(-1)?.appendChild(erase).classList.add("xw-erase");
    const widest = Math.max(1, ...lines.map((line) => line.childElementCount));
    const lastRow = h(
      "div.xw-extra-keys",
      {},
      more.length > 0 && key({ face: sampleOf(more), label: shell.t("moreKeys"), run: toggleMore }),
      key({ face: "⌨", label: deviceKey, run: toggleDevice }, !actions.extras.length && deviceKey),
      ...actions.extras.map((extra) => key(extra, extra.face !== extra.label && extra.label)),
    );
    const style = `--keys:${widest};--lines:${rows.length}`;
    fill(this.el, h("div.xw-keyboard", { onmousedown: keepFocus, style }, ...lines, lastRow));
    this.input.inputMode = usesDevice ? "text" : "none";
  }
}

/** The face of the key that opens these rows, such as "123 Á". */
const sampleOf = ([first, second]: string[]) => `${first.slice(0, 3)} ${second?.[0] ?? ""}`.trim();

function key({ face, label, run }: SoftKey, caption?: string | false): HTMLElement {
  return h(
    "button",
    { "aria-label": label, tabindex: -1, onclick: run },
    face,
    caption && h("span", {}, ` ${caption}`),
  );
}

/** A tap on one of `parts` brings the keys into the window, as a phone does with its own. The cursor stays in it. */
export function showKeysOnTap(keyboard: HTMLElement, gridArea: HTMLElement, parts: HTMLElement[]): void {
  const show = () => {
    const cursor = gridArea.querySelector(".xw-cursor");
    for (const el of [gridArea, keyboard.firstElementChild, cursor]) el?.scrollIntoView({ block: "nearest" });
  };
  for (const part of parts) {
    part.addEventListener("click", (event) => (event as PointerEvent).pointerType === "mouse" || show());
  }
}

/** Call `onTouch` once it is plain that there is a touch screen: at once on a phone, else at a first tap. */
export function whenTouched(shell: Shell, signal: AbortSignal, onTouch: () => void): void {
  const touched = () => {
    attribute(shell.root, "data-touch", true);
    onTouch();
  };
  const onClick = (event: PointerEvent) => {
    if (event.pointerType !== "touch") return;
    shell.root.removeEventListener("click", onClick);
    touched();
    shell.resized.emit(shell.width);
  };
  if (shell.root.hasAttribute("data-touch") || matchMedia("(pointer: coarse)").matches) touched();
  else shell.root.addEventListener("click", onClick, { signal });
}
