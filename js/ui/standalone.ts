/** Runs a widget as a whole page, with no kernel. `xwidget/handlers/standalone_page.py` writes the page. */
import type en from "../../xwidget/locales/en/standalone.json";
import { BrowserKernel, type Handler } from "../link/browser-kernel";
import type { Link, Model } from "../link/link";
import type { PageData } from "../link/page-model";
import { embedFrame } from "./dom";
import type { Shell } from "./shell";
import { followTheme } from "./theme";
import { widget } from "./widget";
import { catalogue } from "./words";
import "./standalone.css";

const words = catalogue<keyof typeof en>("standalone");

/** Run a screen with no kernel, as `widget` does. `handlers` answer its requests in place of Python. */
export function runStandalone<Shared>(
  share: (link: Link) => Shared,
  build: (shell: Shell, shared: Shared) => () => void,
  handlers: Record<string, Handler> = {},
): void {
  runPage(new BrowserKernel(readPage(), handlers), share, (shell, shared) => {
    warnIfNotKept(shell);
    offerEarlierLetters(shell);
    return build(shell, shared);
  });
}

/** Run a screen as the whole page, on any model. */
export function runPage<Shared>(
  model: Model,
  share: (link: Link) => Shared,
  build: (shell: Shell, shared: Shared) => () => void,
): void {
  const el = document.querySelector("main") as HTMLElement;
  // Any other frame is laid out by whoever made it.
  const frame = embedFrame();
  let refocus = () => {};
  if (frame) fitFrame(frame, el);
  else document.body.classList.add("xw-whole-page");
  followSurroundings(frame);
  const page = widget(share, (shell, shared) => {
    refocus = build(shell, shared);
    return refocus;
  })();
  page.initialize({ model });
  page.render({ el });
  // In a frame, the keyboard belongs to the page around it.
  if (window === top) refocus();
}

export function readPage(): PageData {
  const { encoded, ...page } = JSON.parse(document.getElementById("xw-page")?.textContent ?? "");
  return { ...page, puzzle: { ...page.puzzle, ...JSON.parse(atob(encoded)) } };
}

function warnIfNotKept(shell: Shell): void {
  const { link, signal, t } = shell;
  const update = () => shell.warn("storage", link.get<boolean>("_storage_refused") && { text: t("notKept") });
  link.watch("_storage_refused", update, signal);
  update();
}

function offerEarlierLetters(shell: Shell): void {
  const { link } = shell;
  const t = words(shell.lang);
  const run = () => link.ask("take_earlier").then(() => location.reload(), shell.fail);
  const offer = { text: t("earlierLetters"), action: { label: t("useEarlier"), run }, calm: true };
  shell.warn("earlier", link.get<boolean>("_has_earlier") && offer);
}

/** Keep the frame that holds the page as tall as the widget. */
function fitFrame(frame: HTMLElement, el: HTMLElement): void {
  document.body.classList.add("xw-framed");
  new ResizeObserver(() => {
    if (el.offsetHeight) frame.style.height = `${Math.ceil(el.getBoundingClientRect().height)}px`;
  }).observe(el);
}

/** Light or dark: as the page around the frame is, or else as the system is. */
function followSurroundings(frame: HTMLElement | null): void {
  const apply = (dark: boolean) => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  };
  if (frame) {
    const life = new AbortController();
    addEventListener("pagehide", ({ persisted }) => persisted || life.abort());
    followTheme(apply, life.signal, frame);
  } else {
    const system = matchMedia("(prefers-color-scheme: dark)");
    system.onchange = () => apply(system.matches);
    apply(system.matches);
  }
}
