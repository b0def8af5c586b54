/** Values fields, each bound to one property of an object. */
import { attribute, h } from "../../ui/dom";

type Keys<Owner, Value> = { [Key in keyof Owner]: Owner[Key] extends Value ? Key : never }[keyof Owner];
type Attributes = Parameters<typeof h>[1];

export const LINE_BREAK = /[\r\n\u2028\u2029]+/;

const oneLine = (text: string) => text.split(LINE_BREAK).join(" ");

/** Put text in a field at its cursor, as typing would. */
export function insert(input: HTMLInputElement, text: string): void {
  input.setRangeText(text, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
  input.dispatchEvent(new Event("input"));
}

export class Fields {
  /** `changed` hears of every keystroke, also of one that leaves a number unusable. */
  constructor(private readonly changed: (field: HTMLElement) => void) {}

  /** A browser drops the line breaks of a one-line field's text, which would glue words together. */
  text<Owner>(owner: Owner, key: Keys<Owner, string>, attributes: Attributes): HTMLInputElement {
    const input = h("input.xw-field", { ...attributes, dir: "auto", value: oneLine(String(owner[key])) });
    input.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (event.defaultPrevented || !LINE_BREAK.test(text)) return;
      event.preventDefault();
      insert(input, oneLine(text.trim()));
    });
    return this.bind(input, owner, key, () => input.value);
  }

  /** An unusable number is flagged, and the one from before the typing stands: 5000 does not leave 500. */
  number<Owner>(owner: Owner, key: Keys<Owner, number>, attributes: Attributes): HTMLElement {
    const input = h("input.xw-field", { ...attributes, type: "number", required: true });
    input.value = String(owner[key]);
    let before = owner[key];
    input.onchange = () => {
      before = owner[key];
    };
    return this.bind(input, owner, key, () => {
      attribute(input, "aria-invalid", !input.validity.valid && "true");
      input.dataset.stands = String(before);
      return input.validity.valid ? input.valueAsNumber : before;
    });
  }

  choice<Owner>(owner: Owner, key: keyof Owner, options: [string, string][], attributes: Attributes) {
    const option = ([value, label]: [string, string]) =>
      h("option", { value, selected: value === (owner[key] ?? "") }, label);
    const select = h("select.xw-field", attributes, ...options.map(option));
    return this.bind(select, owner, key, () => select.value);
  }

  tick<Owner>(owner: Owner, key: Keys<Owner, boolean>): HTMLElement {
    const input = h("input", { type: "checkbox", checked: !!owner[key] });
    return this.bind(input, owner, key, () => input.checked);
  }

  private bind<Owner, El extends HTMLElement>(
    el: El,
    owner: Owner,
    key: keyof Owner,
    read: () => unknown,
  ): El {
    el.oninput = () => {
      owner[key] = read() as Owner[keyof Owner];
      this.changed(el);
    };
    return el;
  }
}
