/**
 * The unseen field that takes the keyboard. Letters come from its text input rather than from key codes,
 * so dead keys, AltGr, ⌥c and input methods all type. While text is being composed, it shows over the cursor.
 */
import { attribute, focus, h } from "../ui/dom";

export interface InputHandlers {
  /** Any key, before it becomes text. True if it was used up. */
  key(event: KeyboardEvent): boolean;
  text(text: string): void;
  paste(text: string): void;
}

export function keyboardInput(signal: AbortSignal, handlers: InputHandlers): HTMLInputElement {
  const off = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  const input = h("input.xw-input", off);
  // A short window, as at 200% zoom, cannot hold a whole grid, so there the notebook follows the cursor.
  const short = matchMedia("(max-height:640px)");
  const follow = () => input.parentNode?.querySelector(".xw-cursor")?.scrollIntoView({ block: "nearest" });
  const adapt = () => {
    input.onkeyup = short.matches ? follow : null;
  };
  short.addEventListener("change", adapt, { signal });
  adapt();
  input.onkeydown = (event) => {
    if (!event.isComposing && handlers.key(event)) event.preventDefault();
  };
  input.onbeforeinput = (event) => {
    if (event.isComposing || !event.cancelable) return;
    event.preventDefault();
    // A phone's own keyboard names no keys, so its Backspace and Space arrive only here.
    const key = event.inputType === "deleteContentBackward" ? "Backspace" : event.data === " " && " ";
    if (key) handlers.key(new KeyboardEvent("keydown", { key }));
    else if (event.data) handlers.text(event.data);
  };
  // Clearing the field during a composition would abort it.
  const drain = (event: Event) => {
    if ((event as InputEvent).isComposing) return;
    const text = input.value;
    input.value = "";
    if (text) handlers.text(text);
  };
  input.oninput = drain;
  input.addEventListener("compositionend", drain);
  showComposition(input, signal);
  input.onpaste = (event) => {
    event.preventDefault();
    handlers.paste(event.clipboardData?.getData("text/plain") ?? "");
  };
  return input;
}

function showComposition(input: HTMLInputElement, signal: AbortSignal): void {
  input.addEventListener("compositionstart", () => {
    attribute(input, "data-composing", true);
    moveToCursor(input);
  });
  input.addEventListener("compositionend", () => attribute(input, "data-composing", false));
  // A phone scrolls the field into sight above its own keyboard.
  const follow = () => input.inputMode === "text" && requestAnimationFrame(() => moveToCursor(input));
  input.addEventListener("focus", follow);
  // Leaving the field ends the composition, so that its text goes where it was shown and not where the press leads.
  const finish = () => {
    if (!input.hasAttribute("data-composing")) return;
    input.blur();
    focus(input);
  };
  addEventListener("pointerdown", finish, { signal, capture: true });
}

function moveToCursor(input: HTMLInputElement): void {
  const stage = input.closest(".xw-stage");
  const cursor = stage?.querySelector(".xw-cursor")?.getBoundingClientRect();
  if (!stage || !cursor) return;
  const { left, top, width } = stage.getBoundingClientRect();
  input.style.left = `${Math.max(0, Math.min(cursor.left - left, width - input.offsetWidth))}px`;
  input.style.top = `${cursor.top - top}px`;
}
