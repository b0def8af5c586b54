/** A text field whose buttons and keys put `{@b …}` markup round the selection. */
import { chord, keyText } from "../../ui/commands";
import { focus, h } from "../../ui/dom";
import { keepFocus } from "../../ui/menu";
import type { Words } from "./words";

/** Each style's letter in markup, its name, its keys and its button's face. */
const STYLES = [
  ["b", "bold", "Mod+B", () => h("b", {}, "B")],
  ["i", "italic", "Mod+I", () => h("i", {}, "I")],
  ["u", "underline", "Mod+U", () => h("u", {}, "U")],
  ["s", "strike", "Mod+Shift+X", () => h("s", {}, "S")],
  ["h", "superscript", "Mod+H", () => h("span", {}, "x²")],
  ["l", "subscript", "Mod+L", () => h("span", {}, "x₂")],
] as const;

/** The style keys, for the list of keys. */
export const styleKeys = (t: Words) => STYLES.map(([, name, keys]) => ({ label: t(name), keys: [keys] }));

/** `selected` in a span of the style `key`, or out of it if it is just that. No span crosses a paragraph. */
function styledMarkup(selected: string, key: string): string {
  const open = `{@${key} `;
  const inside = selected.slice(open.length, -1);
  if (selected.startsWith(open) && selected.endsWith("}") && !/[{}]/.test(inside)) return inside;
  const parts = selected.split(/(\n\s*\n)/);
  return parts.map((part, index) => (index % 2 || (!part && selected) ? part : `${open}${part}}`)).join("");
}

export function markupField(
  t: Words,
  attributes: Record<string, string | number>,
  onInput: (text: string) => void,
) {
  const field = h("textarea.xw-field", attributes);
  const style = (key: string) => {
    const { selectionStart: start, selectionEnd: end } = field;
    const text = styledMarkup(field.value.slice(start, end), key);
    focus(field);
    // Unlike setting the value, this keeps the browser's own undo for the field.
    if (!document.execCommand("insertText", false, text)) {
      field.setRangeText(text);
      onInput(field.value);
    }
    const caret = start + text.length - 1;
    field.setSelectionRange(start === end ? caret : start, start === end ? caret : start + text.length);
  };
  field.oninput = () => onInput(field.value);
  field.addEventListener("keydown", (event) => {
    const [key] = STYLES.find(([, , keys]) => chord(event) === keys) ?? [];
    if (!key) return;
    event.preventDefault();
    style(key);
  });
  const buttons = STYLES.map(([key, name, keys, face]) => {
    const title = `${t(name)} (${keyText(keys)})`;
    const attributes = { title, onmousedown: keepFocus, onclick: () => style(key) };
    return h("button.xw-button", attributes, h("span.xw-unseen", {}, `${t(name)} `), face());
  });
  return { field, tools: h("div.xw-styles", {}, ...buttons) };
}
