/**
 * The unseen field that takes the keyboard. Letters come from its text input rather than from key codes,
 * so dead keys, AltGr, ⌥c and input methods all type.
 */
import { h } from "../ui/dom";

export interface Typist {
  /** Any key, before it becomes text. True if it was used up. */
  key(event: KeyboardEvent): boolean;
  text(text: string): void;
  paste(text: string): void;
}

export function keyboardInput(typist: Typist): HTMLInputElement {
  const off = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  const input = h("input.xw-input", off);
  input.addEventListener("keydown", (event) => {
    if (!event.isComposing && typist.key(event)) event.preventDefault();
  });
  // A short window, as at 200% zoom, cannot hold a whole grid, so there the notebook follows the cursor.
  const short = matchMedia("(max-height:640px)");
  input.onkeyup = () =>
    short.matches && input.parentNode?.querySelector(".xw-cursor")?.scrollIntoView({ block: "nearest" });
  input.addEventListener("beforeinput", (event) => {
    if (event.isComposing || !event.cancelable) return;
    event.preventDefault();
    // A phone's own keyboard names no keys, so its Backspace and Space arrive only here.
    const key = event.inputType === "deleteContentBackward" ? "Backspace" : event.data === " " && " ";
    if (key) typist.key(new KeyboardEvent("keydown", { key }));
    else if (event.data) typist.text(event.data);
  });
  // Clearing the field during a composition would abort it.
  const drain = (event: Event) => {
    if ((event as InputEvent).isComposing) return;
    const text = input.value;
    input.value = "";
    if (text) typist.text(text);
  };
  input.addEventListener("input", drain);
  input.addEventListener("compositionend", drain);
  input.addEventListener("paste", (event) => {
    event.preventDefault();
    typist.paste(event.clipboardData?.getData("text/plain") ?? "");
  });
  return input;
}
