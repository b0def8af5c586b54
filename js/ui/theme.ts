/** Light or dark, as the host is. Hosts say so on `<body>`; `prefers-color-scheme` does not follow them. */
import { onAbort } from "../link/events";

const DARK =
  "[data-jp-theme-light=false],[theme=dark],[data-theme=dark],.dark,.theme-dark,.quarto-dark," +
  ".vscode-dark,.vscode-high-contrast:not(.vscode-high-contrast-light)";

/** Whether the nearest opaque background behind `el` is a dark one. */
function onDarkBackground(el: Element | null): boolean {
  if (!el) return false;
  const opaque = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(getComputedStyle(el).backgroundColor);
  if (!opaque) return onDarkBackground(el.parentElement);
  return 0.3 * Number(opaque[1]) + 0.59 * Number(opaque[2]) + 0.11 * Number(opaque[3]) < 128;
}

/**
 * Call `onTheme` now, and whenever the host's theme changes.
 * An embed's `frame` may be on any page, and many name no theme, so its background counts too.
 */
export function followTheme(
  onTheme: (dark: boolean) => void,
  signal: AbortSignal,
  frame: Element | null = null,
): void {
  const host = frame?.ownerDocument ?? document;
  const isDark = () => !!host.body.closest(DARK) || onDarkBackground(frame);
  let dark = isDark();
  const update = () => {
    if (dark === isDark()) return;
    dark = !dark;
    onTheme(dark);
  };
  const observer = new MutationObserver(update);
  for (const el of [host.body, host.documentElement]) observer.observe(el, { attributes: true });
  onAbort(signal, () => observer.disconnect());
  host.addEventListener("transitionend", update, { signal });
  host.defaultView?.matchMedia("(prefers-color-scheme: dark)").addEventListener("change", update, { signal });
  onTheme(dark);
}
