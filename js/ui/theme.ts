/** Light or dark, as the host is. Hosts say so on `<body>`; `prefers-color-scheme` does not follow them. */
import { onAbort } from "../link/events";

const DARK =
  "[data-jp-theme-light=false],[theme=dark],[data-theme=dark],.dark,.theme-dark,.quarto-dark," +
  ".vscode-dark,.vscode-high-contrast:not(.vscode-high-contrast-light)";

/** Call `onTheme` now, and whenever the host's theme changes. */
export function followTheme(onTheme: (dark: boolean) => void, signal: AbortSignal, host = document): void {
  const isDark = () => !!host.body.closest(DARK);
  let dark = isDark();
  const observer = new MutationObserver(() => {
    if (dark === isDark()) return;
    dark = !dark;
    onTheme(dark);
  });
  for (const el of [host.body, host.documentElement]) observer.observe(el, { attributes: true });
  onAbort(signal, () => observer.disconnect());
  onTheme(dark);
}
