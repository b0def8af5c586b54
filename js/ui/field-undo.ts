/** The browser's own undo and redo, for text fields. */
import { focused } from "./dom";

/** Whether Ctrl+Z in an element means its own text. */
export const isTextField = (el: unknown): boolean =>
  el instanceof Element && el.matches("textarea, input:not([type=checkbox], [type=radio], [type=color])");

/**
 * Lets the browser's undo change only the field that has the keyboard. Chromium and WebKit keep one history for
 * the whole page, and apply it to whichever field was typed in last, be that ours or a cell of the notebook.
 */
export function confineFieldUndo(root: HTMLElement, signal: AbortSignal): void {
  const confine = (event: InputEvent) => {
    const [field, holder] = [event.composedPath()[0] as Node, focused(root)];
    if (!event.inputType.startsWith("history") || field === holder) return;
    if (!root.contains(field) && !root.contains(holder)) return;
    event.preventDefault();
    // A cell's editor would answer the event with its own undo.
    event.stopPropagation();
  };
  addEventListener("beforeinput", confine, { capture: true, signal });
}
