/** Dialogs, which are laid over the widget. */
import { type Command, keyText } from "./commands";
import { type Child, focus, focused, h } from "./dom";
import { hasGrid, isField } from "./focus";
import type { Shell } from "./shell";

export interface Choice {
  label: string;
  /** The main choice has the keyboard, unless the content has a field. */
  main?: boolean;
  run?(): void;
}

/**
 * Open a dialog, which any choice, Esc or `closeKey` closes. So does a click beside it, until something has
 * been typed or chosen in it. Returns a way to close it.
 */
export function dialog(shell: Shell, title: string, content: Child[], choices?: Choice[], closeKey?: string) {
  const before = focused(shell.root);
  const cover = (step: number) => {
    shell.dialogs += step;
    shell.bar.inert = shell.body.inert = shell.dialogs > 0;
    shell.dialogChanged.emit();
  };
  const close = () => {
    if (!backdrop.parentNode) return;
    const hadFocus = shell.hasFocus;
    backdrop.remove();
    cover(-1);
    if (!hadFocus) return;
    // Where there is a grid, the next letters are meant for it rather than for the button that opened this.
    if (isField(before) || !hasGrid(shell.root)) focus(before);
    if (!shell.hasFocus) shell.refocus();
  };
  const buttons = (choices ?? [{ label: shell.t("close"), main: true }]).map(({ label, main, run }) => {
    const onclick = () => {
      close();
      run?.();
    };
    return h(main ? "button.xw-button.xw-main" : "button.xw-button", { onclick }, label);
  });
  const box = h(
    "div.xw-dialog",
    { role: "dialog", "aria-label": title, tabindex: -1 },
    h("div.xw-title", {}, title),
    content.length > 0 && h("div.xw-dialog-content", { tabindex: 0 }, ...content),
    h("div.xw-buttons", {}, ...buttons),
  );
  const onkeydown = (event: KeyboardEvent) => {
    event.stopPropagation();
    const stops = box.querySelectorAll<HTMLElement>("[tabindex='0'], a, button, input, select, textarea");
    const [edge, round] = event.shiftKey ? [0, stops.length - 1] : [stops.length - 1, 0];
    const closes = event.key === "Escape" || event.key === closeKey;
    const presses = event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement);
    // The key that opened the dialog may still be down.
    if (event.repeat && (closes || presses)) event.preventDefault();
    else if (closes) close();
    else if (event.key === "Tab" && event.target === stops[edge]) stops[round].focus();
    else if (event.target instanceof HTMLInputElement && event.key === "Enter") main()?.click();
    else return;
    event.preventDefault();
  };
  const main = () => box.querySelector<HTMLElement>(".xw-buttons > .xw-main");
  const onmousedown = (event: Event) => {
    if (event.target !== backdrop) return;
    event.preventDefault();
    if (hasInput) return;
    focus(box);
    close();
  };
  let hasInput = false;
  const oninput = () => {
    hasInput = true;
  };
  const backdrop = h("div.xw-backdrop", { onkeydown, onmousedown, oninput }, box);
  shell.root.append(backdrop);
  box.scrollIntoView({ block: "nearest" });
  (box.querySelector<HTMLElement>("input, select, textarea") ?? main() ?? box).focus();
  cover(1);
  return close;
}

export function confirm(shell: Shell, question: string, label: string, run: () => void): void {
  dialog(shell, question, [], [{ label: shell.t("cancel") }, { label, main: true, run }]);
}

/** A dialog that lists the keys: those that move about a grid, then `commands`. */
export function showKeys(shell: Shell, commands: Pick<Command, "label" | "keys">[], next = ["Tab", "Enter"]) {
  const { t } = shell;
  const rows = [
    { label: t("keyLetter"), keys: ["A–Z"] },
    { label: t("keyArrows"), keys: ["← ↑ → ↓"] },
    { label: t("keyTurn"), keys: [t("space")] },
    { label: t("keyNext"), keys: next },
    { label: t("keyPrevious"), keys: ["Shift+Tab"] },
    { label: t("keyEnds"), keys: ["Home", "End"] },
    { label: t("keyBackspace"), keys: ["Backspace"] },
    ...commands,
    shell.leave,
  ].map(
    ({ label, keys }) =>
      keys && h("div", {}, label, h("span", {}, ...keys.map((key) => h("span.xw-key", {}, keyText(key))))),
  );
  dialog(shell, t("keys"), [h("div.xw-keys", {}, ...rows)], undefined, "?");
}
