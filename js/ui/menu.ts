/** Commands as buttons and menus. */
import { type Command, keyText } from "./commands";
import { attribute, type Child, h, walk } from "./dom";
import type { Shell } from "./shell";

/** A command, a heading, or a row of choices under a label. */
export type Item = Command | string | { label: string; choices: Command[] };

/** A mouse press that leaves the keyboard where it is. */
export const keepFocus = (event: Event): void => event.preventDefault();

/** A button for a command. `after` gives the keyboard back, typically to the grid, before that runs. */
export function commandButton(shell: Shell, command: Command, after?: () => void, face?: Child): HTMLElement {
  const onclick = () => {
    after?.();
    shell.run(command);
  };
  const title = command.keys ? `${command.label} (${keyText(command.keys[0])})` : undefined;
  const attributes = {
    title,
    onclick,
    onmousedown: after && keepFocus,
    "aria-label": !!face && command.label,
  };
  return h("button.xw-button", attributes, face || command.label);
}

/** A button that drops a menu. `items` is asked each time; `after` is called when the menu closes. */
export function menuButton(
  shell: Shell,
  label: string,
  items: () => Item[],
  after: () => void,
  face?: Child,
) {
  const button = h(
    "button.xw-button",
    {
      "aria-haspopup": "menu",
      "aria-expanded": "false",
      "aria-label": !!face && label,
      onmousedown: keepFocus,
    },
    face || label,
    !face && h("span.xw-caret"),
  );
  let menu: HTMLElement | undefined;
  const close = () => {
    const open = menu;
    menu = undefined;
    open?.remove();
    attribute(button, "aria-expanded", "false");
  };
  const finish = () => {
    after();
    close();
  };
  button.onclick = ({ detail: clicks }) => {
    if (menu) return finish();
    menu = h("div.xw-menu", { role: "menu", "aria-label": label, tabindex: -1, onmousedown: keepFocus });
    menu.append(...items().map((item) => menuItem(shell, item, finish)));
    menu.addEventListener(
      "focusout",
      ({ relatedTarget }) => menu?.contains(relatedTarget as Node) || close(),
    );
    menu.onkeydown = (event) => menu && menuKey(menu, event, finish);
    shell.root.append(menu);
    attribute(button, "aria-expanded", "true");
    place(menu, button, shell.root);
    // After a click no item is chosen yet, so a stray Enter runs nothing.
    (clicks ? menu : menu.querySelector("button"))?.focus();
  };
  return button;
}

function menuItem(shell: Shell, item: Item, finish: () => void, role = "menuitemcheckbox"): HTMLElement {
  if (typeof item === "string") return h("div.xw-menu-heading", { role: "presentation" }, item);
  if ("choices" in item) {
    const choices = item.choices.map((choice) => menuItem(shell, choice, finish, "menuitemradio"));
    const heading = h("div.xw-menu-heading", { "aria-hidden": "true" }, item.label);
    return h("div.xw-choices", { role: "group", "aria-label": item.label }, heading, ...choices);
  }
  const reason = item.off?.();
  const onclick = () => {
    finish();
    shell.run(item);
  };
  return h(
    "button",
    {
      role: item.on ? role : "menuitem",
      "aria-checked": item.on && String(item.on()),
      "aria-disabled": !!reason && "true",
      title: reason,
      onclick,
    },
    item.label,
    item.keys && h("span.xw-key", { "aria-hidden": "true" }, keyText(item.keys[0])),
  );
}

function menuKey(menu: HTMLElement, event: KeyboardEvent, finish: () => void): void {
  const next = walk([...menu.querySelectorAll("button")], event.target as HTMLElement, event.key);
  event.stopPropagation();
  if (next) next.focus();
  else if (event.key === "Escape" || event.key === "Tab") finish();
  else return;
  event.preventDefault();
}

/** Place a menu under its button, and inside the widget: a host clips whatever sticks out. */
function place(menu: HTMLElement, button: HTMLElement, root: HTMLElement): void {
  const from = button.getBoundingClientRect();
  const frame = root.getBoundingClientRect();
  const top = from.bottom - frame.top + 2;
  menu.style.top = `${top}px`;
  menu.style.maxHeight = `${frame.height - top - 8}px`;
  menu.style.left = `${Math.max(4, Math.min(from.left - frame.left, frame.width - menu.offsetWidth - 8))}px`;
}
