/** Keeps the keyboard where the user believes it to be: in the widget, and there in the grid. */
import { onAbort } from "../link/events";
import { attribute, focus, focused } from "./dom";

/** JupyterLab and Notebook run none of their shortcuts for keys pressed inside an element with this attribute. */
export const NO_SHORTCUTS = "data-lm-suppress-shortcuts";

const FIELD = "input, textarea, select, [contenteditable]";
/** These plainly have the keyboard, and keep the keys that they are given. */
const OWN_KEYS = ".xw-backdrop, .xw-clues";

/** Whether the screen on show has a grid to type in. */
export const hasGrid = (root: HTMLElement): boolean => !!root.querySelector(".xw-input");

export const isField = (el: unknown): boolean => el instanceof Element && el.matches(FIELD);

/** Keep keys, pastes and clicks from the host, which would act on them: "d d" deletes a cell. */
export function hideKeysFromHost(root: HTMLElement): void {
  for (const type of ["keydown", "paste", "copy", "cut", "contextmenu"]) {
    root.addEventListener(type, (event) => event.stopPropagation());
  }
  // Notebook 7 looks at a key before we do, and its shortcuts for `:focus` never get as far as our root.
  root.addEventListener("focusin", ({ target }) => attribute(target as Element, NO_SHORTCUTS, "true"));
}

/** Keep the keyboard in the widget. `refocus` gives it to the screen on show. */
export function keepKeyboard(root: HTMLElement, refocus: () => void, signal: AbortSignal): void {
  takeOnClick(root, refocus);
  passKeysToGrid(root, refocus);
  takeBackWhenLost(root, refocus, signal);
}

/** A click on the title, a block or a margin brings the keyboard, but does not undo a selection of text. */
function takeOnClick(root: HTMLElement, refocus: () => void): void {
  root.addEventListener("mousedown", () => root.contains(focused(root)) || focus(root));
  root.onclick = root.oncontextmenu = () => {
    if (focused(root) === root && getSelection()?.type !== "Range") refocus();
  };
}

/** Pass to the grid a letter that is typed on a button, a menu, a link or selected text. */
function passKeysToGrid(root: HTMLElement, refocus: () => void): void {
  const pass = (event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, altKey } = event;
    const target = event.target as Element;
    const isShortcut = metaKey || (ctrlKey && !altKey);
    if (isField(target) || isShortcut || target.closest(OWN_KEYS) || !hasGrid(root)) return;
    // The browser puts a key's text wherever the keyboard is once the key's handlers have run.
    if (/^([^ ?]|Dead)$/u.test(key)) refocus();
    else if (target === root && /^(Arrow.*|Backspace|Delete|Home|End|Enter| )$/.test(key)) {
      refocus();
      event.preventDefault();
      event.stopPropagation();
      focused(root)?.dispatchEvent(new KeyboardEvent("keydown", event));
    }
  };
  root.addEventListener("keydown", pass, { capture: true });
}

/**
 * The keyboard belongs to the widget until the user takes it elsewhere in the notebook. So it comes back when
 * JupyterLab, returning from another tab, gives it to our cell or to nothing, and when the element that had it goes.
 */
function takeBackWhenLost(root: HTMLElement, refocus: () => void, signal: AbortSignal): void {
  let holder: Element | undefined;
  let tabbing = false;
  const takeBack = () => (holder?.isConnected && holder !== root ? focus(holder) : refocus());
  const inNotebook = (el: Element) => root.closest(".jp-Notebook")?.contains(el) ?? true;
  // To a frame, the keyboard also seems to be nowhere while the page around it has it.
  const isNowhere = () => document.activeElement === document.body && (window === top || document.hasFocus());
  const takeIfNowhere = () => holder && isNowhere() && takeBack();
  // By the next task, a change of focus that caused the removal has run its course.
  const removals = new MutationObserver(() => setTimeout(() => holder?.isConnected || takeIfNowhere()));
  // Closing the tab that hid the notebook leaves the keyboard nowhere.
  const sightings = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && takeIfNowhere());
  sightings.observe(root);
  const onFocus = (event: FocusEvent) => {
    const target = event.composedPath()[0] as Element;
    removals.disconnect();
    if (event.composedPath().includes(root)) {
      holder = target.matches(".xw-exit") ? undefined : target;
      if (!target.matches(".xw-input")) removals.observe(root, { childList: true, subtree: true });
    } else if (holder && inNotebook(target)) {
      // JupyterLab hands the keyboard first to the notebook, and then to its active cell.
      const returning = !tabbing && target.contains(root) && root.closest(".jp-Cell.jp-mod-active");
      if (returning) takeBack();
      else holder = undefined;
    }
  };
  const onPress = (event: Event) => {
    if (!event.composedPath().includes(root) && inNotebook(event.target as Element)) holder = undefined;
  };
  const onKey = ({ key }: KeyboardEvent) => {
    tabbing = key === "Tab";
    if (tabbing)
      setTimeout(() => {
        tabbing = false;
      });
  };
  root.addEventListener("keydown", onKey, { capture: true });
  addEventListener("focusin", onFocus, { signal });
  // A move within a shadow root is not reported outside it.
  root.addEventListener("focusin", onFocus);
  addEventListener("pointerdown", onPress, { capture: true, signal });
  for (const observer of [removals, sightings]) onAbort(signal, () => observer.disconnect());
}
