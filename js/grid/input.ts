/**
 * The unseen field that takes the keyboard. Letters come from its text input rather than from key codes,
 * so dead keys, AltGr, ⌥c and input methods all type.
 */
import { h } from "../ui/dom";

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
  input.onpaste = (event) => {
    event.preventDefault();
    handlers.paste(event.clipboardData?.getData("text/plain") ?? "");
  };
  return input;
}
