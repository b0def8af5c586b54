/** Light or dark, as the host is. Hosts say so on `<body>`; `prefers-color-scheme` does not follow them. */
import { onAbort } from "../link/events";

const DARK =
  "[data-jp-theme-light=false],[theme=dark],[data-theme=dark],.dark,.theme-dark," +
  ".vscode-dark,.vscode-high-contrast:not(.vscode-high-contrast-light)";

const isDark = () => !!document.body.closest(DARK);

/** Call `onTheme` now, and whenever the host's theme changes. */
export function followTheme(onTheme: (dark: boolean) => void, signal: AbortSignal): void {
  let dark = isDark();
  const observer = new MutationObserver(() => {
    if (dark === isDark()) return;
    dark = !dark;
    onTheme(dark);
  });
  for (const el of [document.body, document.documentElement]) observer.observe(el, { attributes: true });
  onAbort(signal, () => observer.disconnect());
  onTheme(dark);
}
