/** Dialogs with fields, which stay open until their request has succeeded. */
import { within } from "../../link/events";
import type { Failure } from "../../link/link";
import { dialog } from "../../ui/dialog";
import { type Child, fill, focus, focused, h } from "../../ui/dom";
import { explain } from "../../ui/failures";
import { pickFile } from "../../ui/files";
import { keepFocus } from "../../ui/menu";
import { noticeText } from "../../ui/notices";
import type { EditorContext } from "./context";

/** If `run` resolves to text, a `Question` or an element, the dialog shows it and stays open. Otherwise it closes. */
export interface Action {
  label: string;
  run(): unknown;
}

/** An action that begins by asking for a file from the user's computer. */
export interface Upload {
  label: string;
  take(data: ArrayBuffer, name: string): unknown;
}

/** A question to agree to. Its `yes` has a button of its own, so that a press made twice never agrees. */
export class Question {
  constructor(
    readonly text: string,
    readonly yes: Action,
  ) {}
}

export const row = (...children: Child[]): HTMLElement => h("div.xw-form-row", {}, ...children);

export function labelled(label: string, control: HTMLElement, hint?: string): HTMLElement {
  return h("label", {}, h("span", {}, label), control, hint && h("span.xw-muted", {}, hint));
}

export function input(value: string | number = "", attributes: Record<string, string | number> = {}) {
  return h("input.xw-field", { value, autocomplete: "off", spellcheck: "false", ...attributes });
}

/** A button that looks like a link, and leaves the keyboard where it is. */
export const linkButton = (label: string, onclick: () => void): HTMLElement =>
  h("button.xw-link", { onmousedown: keepFocus, onclick }, label);

export const secret = () => input("", { type: "password", autocomplete: "new-password" });

export function area(rows: number, value = ""): HTMLTextAreaElement {
  return h("textarea.xw-field", { rows, spellcheck: "false" }, value);
}

export function select(options: [value: string, label: string][], chosen?: string): HTMLSelectElement {
  const items = options.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("select.xw-field", {}, ...items);
}

export function tick(label: string, checked = false): [HTMLElement, HTMLInputElement] {
  const box = h("input", { type: "checkbox", checked });
  return [h("label.xw-tick", {}, box, label), box];
}

export const linesOf = (field: HTMLTextAreaElement): string[] => field.value.split("\n").filter(Boolean);

/** Open a dialog with a form. The last of `actions` is the main one; with none, it only closes. */
export function form(
  view: EditorContext,
  title: string,
  content: Child[],
  ...actions: (Action | Upload)[]
): () => void {
  const { shell } = view;
  const outcome = h("div.xw-outcome", { role: "status" });
  let acting = false;
  const act = async (run: Action["run"]) => {
    if (acting) return;
    acting = true;
    // The button that was pressed may be the one in the outcome.
    if (outcome.contains(focused(outcome))) focus(foot.querySelector("button.xw-main"));
    fill(outcome, h("span.xw-muted", {}, shell.t("waiting")));
    try {
      const said = await run();
      if (said instanceof Question) {
        const yes = button(said.yes.label, () => act(said.yes.run), false);
        fill(outcome, h("div.xw-question", {}, h("span", {}, said.text), yes));
      } else if (said instanceof Node || typeof said === "string") fill(outcome, said);
      else close();
    } catch (error) {
      if ((error as Failure).kind === "Cancelled") return fill(outcome);
      fill(outcome, ...noticeText(shell.t, explain(shell, error as Failure)));
    } finally {
      acting = false;
      foot.scrollIntoView({ block: "nearest" });
    }
  };
  const begin = (action: Action | Upload) => {
    if ("run" in action) return act(action.run);
    const take = (data: ArrayBuffer, name: string) => act(() => action.take(data, name));
    pickFile(shell, take, (text) => act(() => text));
  };
  const button = (label: string, onclick: () => void, main: boolean) =>
    h(main ? "button.xw-button.xw-main" : "button.xw-button", { onclick }, label);
  const buttons = h(
    "div.xw-buttons",
    {},
    button(shell.t(actions.length ? "cancel" : "close"), () => close(), !actions.length),
    ...actions.map((action) => button(action.label, () => begin(action), action === actions.at(-1))),
  );
  const foot = h("div.xw-form-foot", {}, outcome, buttons);
  // A question is about the fields as they were.
  const oninput = () => outcome.querySelector(".xw-question") && fill(outcome);
  const close = dialog(shell, title, [h("div.xw-form", { oninput }, ...content, foot)], []);
  const open = within(shell.signal);
  shell.dialogChanged.on(() => {
    if (foot.isConnected) return;
    open.abort();
    // Closing the dialog cancels the request that it was waiting for.
    if (outcome.firstChild) shell.link.cancel();
  }, open.signal);
  const first = focused(foot);
  if (first instanceof HTMLInputElement) first.select();
  return close;
}
