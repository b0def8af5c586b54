/** The on-screen keyboard, for touch screens. */
import { attribute, h } from "../ui/dom";
import { keepFocus } from "../ui/menu";
import type { Shell } from "../ui/shell";

export interface SoftKey {
  face: string;
  label: string;
  run(): void;
}

/** Letters in `rows`. The bottom row begins with Backspace and ends with the `extras`. */
export function softKeyboard(
  rows: string[],
  type: (letter: string) => void,
  backspace: SoftKey,
  extras: SoftKey[],
) {
  const key = ({ face, label, run }: SoftKey) =>
    h(
      face.length > 2 ? "button.xw-wide" : "button",
      { "aria-label": label, tabindex: -1, onclick: run },
      face,
    );
  const lines = rows.map((row) =>
    h(
      "div",
      {},
      ...Array.from(row, (letter) => key({ face: letter, label: letter, run: () => type(letter) })),
    ),
  );
  lines.at(-1)?.prepend(key(backspace));
  lines.at(-1)?.append(...extras.map(key));
  return h("div.xw-keyboard", { onmousedown: keepFocus }, ...lines);
}

/** Call `onTouch` once it is plain that there is a touch screen: at once on a phone, else at a first tap. */
export function whenTouched(shell: Shell, signal: AbortSignal, onTouch: () => void): void {
  let known = false;
  const touched = () => {
    known = true;
    attribute(shell.root, "data-touch", true);
    onTouch();
  };
  if (shell.root.hasAttribute("data-touch") || matchMedia("(pointer: coarse)").matches) touched();
  const onPointer = (event: PointerEvent) => known || event.pointerType !== "touch" || touched();
  shell.root.addEventListener("pointerup", onPointer, { signal });
}
