/** The controls that each stand for one parameter. */
import { focused, h } from "../../ui/dom";
import type { Capture, Captured } from "./state";

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** How a parameter is shown as text, and read back. */
export interface Form {
  show(value: unknown, state: Captured): string;
  read(text: string): unknown;
}

const TEXT: Form = { show: (value) => String(value ?? ""), read: (text) => text || null };
export const count = (name: "rows" | "cols"): Form => ({
  show: (value, state) => String(state.grid?.[name] ?? value ?? ""),
  read: (text) => (text ? Number(text) : null),
});
export const list = (between: string): Form => ({
  show: (value) => ((value ?? []) as string[]).join(between),
  read: (text) => (text.trim() ? text.split(between.trim() || between).filter((item) => item.trim()) : null),
});

const TYPING_PAUSE_MS = 700;

export class ParameterFields {
  private readonly shown: ((state: Captured) => void)[] = [];

  constructor(private readonly capture: Capture) {}

  /** Add a control. A `live` one is also sent at each pause in the typing. */
  add(name: string, label: string, control: Control, form = TEXT, live = false): HTMLElement {
    let sent = "";
    let pause: ReturnType<typeof setTimeout> | undefined;
    const send = () => {
      clearTimeout(pause);
      if (control.value === sent) return;
      sent = control.value;
      this.capture.revise({ [name]: form.read(sent) });
    };
    control.onchange = send;
    control.oninput = () => {
      clearTimeout(pause);
      if (live) pause = setTimeout(send, TYPING_PAUSE_MS);
    };
    control.classList.add("xw-field");
    this.shown.push((state) => {
      const typing = control === focused(control) && (live || control.value !== sent);
      if (!typing) control.value = sent = form.show(state.parameters[name], state);
    });
    return h("label.xw-capture-field", {}, h("span.xw-muted", {}, label), control);
  }

  show(state: Captured): void {
    for (const show of this.shown) show(state);
  }
}
