/** Values fields, each bound to one property of an object. */
import { attribute, h } from "../../ui/dom";

type Keys<Owner, Value> = { [Key in keyof Owner]: Owner[Key] extends Value ? Key : never }[keyof Owner];
type Attributes = Parameters<typeof h>[1];

export class Fields {
  /** `changed` hears of every keystroke, also of one that leaves a number unusable. */
  constructor(private readonly changed: () => void) {}

  text<Owner>(owner: Owner, key: Keys<Owner, string>, attributes: Attributes): HTMLElement {
    const input = h("input.xw-field", { ...attributes, value: String(owner[key]) });
    return this.bind(input, owner, key, () => input.value);
  }

  /** An unusable number is flagged, and the last good one stands. */
  number<Owner>(owner: Owner, key: Keys<Owner, number>, attributes: Attributes): HTMLElement {
    const input = h("input.xw-field", { ...attributes, type: "number", required: true });
    input.value = String(owner[key]);
    return this.bind(input, owner, key, () => {
      attribute(input, "aria-invalid", !input.validity.valid && "true");
      return input.validity.valid ? input.valueAsNumber : owner[key];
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

  private bind<Owner>(el: HTMLElement, owner: Owner, key: keyof Owner, read: () => unknown): HTMLElement {
    el.oninput = () => {
      owner[key] = read() as Owner[keyof Owner];
      this.changed();
    };
    return el;
  }
}
