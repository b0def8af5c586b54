/** Building elements. Text only ever goes in as text. */
import type { Styled } from "../game/puzzle";

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

/** `h("button.xw-button", { onclick: go, disabled: true }, "Go")`. False and absent values are left out. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  name: Tag | `${Tag}.${string}`,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const [tag, ...classes] = name.split(".");
  const el = document.createElement(tag as Tag);
  if (classes.length) el.className = classes.join(" ");
  if (tag === "button") el.setAttribute("type", "button");
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") el.addEventListener(key.slice(2), value as EventListener);
    else attribute(el, key, value);
  }
  el.append(...present(children));
  return el;
}

/** Set an attribute, or remove it for a false or absent value. An unchanged one is left alone. */
export function attribute(
  el: Element,
  name: string,
  value: string | number | boolean | null | undefined,
): void {
  const absent = value === false || value === null || value === undefined;
  const text = absent ? null : value === true ? "" : String(value);
  if (el.getAttribute(name) === text) return;
  if (text === null) el.removeAttribute(name);
  else el.setAttribute(name, text);
}

/** Replace an element's children. */
export function fill(el: Element, ...children: Child[]): void {
  el.replaceChildren(...present(children));
}

export function setText(el: Element, text: string): void {
  if (el.textContent !== text) el.textContent = text;
}

const present = (children: Child[]) => children.filter((child): child is Node | string => !!child);

const TAGS = { b: "b", i: "i", h: "sup", l: "sub", u: "u", s: "s", x: "span.xw-spoiler" } as const;

export function styled(text: Styled): Child[] {
  return text.map(([words, styles]) =>
    [...styles].reduce<Child>(
      (inner, style) => h(TAGS[style as keyof typeof TAGS] ?? "span", {}, inner),
      words,
    ),
  );
}

export function outLink(href: string, ...children: Child[]): HTMLElement {
  return h("a", { href, target: "_blank", rel: "noopener noreferrer" }, ...children);
}

/** The frame that `xw.embed` put this page in, if it did. It grows with the widget. */
export const embedFrame = (): HTMLElement | null =>
  frameElement?.hasAttribute("data-xwidget") ? (frameElement as HTMLElement) : null;

/** The height of the window. An embed goes by the window around it. */
export const windowHeight = (): number => (embedFrame() ? parent : window).innerHeight;

/** The focused element, also inside a host's shadow root. */
export function focused(near: Node): Element | null {
  return (near.getRootNode() as Document | ShadowRoot).activeElement ?? null;
}

/** Focus an element without scrolling. To take the keyboard out of sight, use `el.focus()`. */
export function focus(el: Element | null | undefined): void {
  (el as HTMLElement | null)?.focus({ preventScroll: true });
}

/** The item that an arrow, Home or End leads to, round the ends of a list. */
export function walk<Item>(items: Item[], from: Item, key: string): Item | undefined {
  const at = items.indexOf(from);
  const [next, previous] = [at + 1, Math.max(at, 0) - 1];
  const to = { ArrowDown: next, ArrowRight: next, ArrowUp: previous, ArrowLeft: previous, Home: 0, End: -1 }[
    key
  ];
  return to === undefined ? to : items.at(to % items.length);
}

/** Give a class to some elements, touching only those that gain or lose it. */
export class Highlight {
  private lit: readonly Element[] = [];

  constructor(private readonly name: string) {}

  set(elements: readonly Element[]): void {
    for (const el of this.lit) if (!elements.includes(el)) el.classList.remove(this.name);
    for (const el of elements) if (!this.lit.includes(el)) el.classList.add(this.name);
    this.lit = elements;
  }
}
