/** The on-screen keyboard, for touch screens. */
import { attribute, type Child, h } from "../ui/dom";
import { keepFocus } from "../ui/menu";
import type { Shell } from "../ui/shell";
import "./keyboard.css";

export interface SoftKey {
  face: string;
  label: string;
  run(): void;
}

/** Letters in `rows`, the last of which ends with Backspace. The `extras` have a row of their own. */
export function softKeyboard(
  rows: string[],
  type: (letter: string) => void,
  backspace: SoftKey,
  extras: SoftKey[],
) {
  const key = ({ face, label, run }: SoftKey, caption?: Child) =>
    h("button", { "aria-label": label, tabindex: -1, onclick: run }, face, caption);
  const letterKey = (letter: string) => key({ face: letter, label: letter, run: () => type(letter) });
  const extraKey = (extra: SoftKey) =>
    key(extra, extra.face !== extra.label && h("span", {}, ` ${extra.label}`));
  const lines = rows.map((row) => h("div", {}, ...Array.from(row, letterKey)));
  lines.at(-1)?.appendChild(key(backspace)).classList.add("xw-erase");
  const widest = Math.max(...lines.map((line) => line.childElementCount));
  return h(
    "div.xw-keyboard",
    { onmousedown: keepFocus, style: `--keys:${widest};--lines:${rows.length}` },
    ...lines,
    extras.length > 0 && h("div.xw-extra-keys", {}, ...extras.map(extraKey)),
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
