/** The life of a widget and its views, as anywidget sees it. */
import { Emitter, within } from "../link/events";
import { Link, type Model } from "../link/link";
import { fill, h } from "./dom";
import { ignoreRestOfDoubleClicks } from "./double-click";
import { confineFieldUndo } from "./field-undo";
import { keepKeyboard } from "./focus";
import { Shell } from "./shell";
import { showWaiting } from "./waiting";
import { chooseLang, type Lang, learn } from "./words";

type Focus = () => void;

/**
 * `share` runs once, and makes what all views of a widget have in common. `build` draws a view, again
 * whenever the language changes, and returns how to give it the keyboard.
 */
export function widget<Shared>(
  share: (link: Link) => Shared,
  build: (shell: Shell, shared: Shared) => Focus,
) {
  return () => {
    let link: Link;
    let made: { shared: Shared } | undefined;
    const completed = new Emitter();
    return {
      initialize({ model }: { model: Model }) {
        const life = new AbortController();
        link = new Link(model, life.signal);
        link.whenComplete(() => {
          made = { shared: share(link) };
          completed.emit();
        });
        return () => life.abort();
      },
      render({ el }: { el: HTMLElement }) {
        const show = () =>
          mount(el, link, (shell) => (made ? build(shell, made.shared) : sayWithheld(shell)));
        const view = within(link.signal);
        let unmount = show();
        completed.on(() => {
          unmount();
          unmount = show();
        }, view.signal);
        return () => {
          view.abort();
          unmount();
        };
      },
    };
  };
}

function sayWithheld(shell: Shell): Focus {
  shell.bar.remove();
  fill(shell.body, h("div.xw-muted", { style: "padding:1em" }, shell.t("withheld")));
  return () => {};
}

function mount(el: HTMLElement, link: Link, build: (shell: Shell) => Focus): () => void {
  const view = within(link.signal);
  let drawn: { shell: Shell; life: AbortController } | undefined;
  const draw = () => {
    let lang = chooseLang(link.settings.locale);
    if (lang === drawn?.shell.lang) return;
    // A language just picked from the menu has to wait for its catalogues.
    if (!learn(link.get("_words"), lang)) {
      if (drawn) return;
      lang = Object.keys(link.get("_words"))[0] as Lang;
    }
    const hadFocus = drawn?.shell.hasFocus;
    drawn?.life.abort();
    const life = within(view.signal);
    const shell = new Shell(link, lang, life.signal);
    drawn = { shell, life };
    fill(el, shell.root);
    shell.measure();
    showWaiting(shell);
    ignoreRestOfDoubleClicks(shell);
    confineFieldUndo(shell.root, life.signal);
    shell.refocus = build(shell);
    keepKeyboard(shell.root, shell.refocus, life.signal);
    if (hadFocus) shell.refocus();
  };
  link.settingsChanged.on(draw, view.signal);
  link.watch("_words", draw, view.signal);
  draw();
  return () => view.abort();
}
