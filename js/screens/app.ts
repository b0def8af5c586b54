/** `Crossword`'s screens, and the tabs that lead between them. */
import { showSaving } from "../grid/saving";
import { within } from "../link/events";
import type { Link } from "../link/link";
import type { Play } from "../link/play";
import type { Command } from "../ui/commands";
import { attribute, fill } from "../ui/dom";
import { withIcon } from "../ui/icons";
import { commandButton } from "../ui/menu";
import type { Shell } from "../ui/shell";

const KEYS = { solve: undefined, browse: ["Mod+O"], stats: ["Mod+S"] };
export type ScreenName = keyof typeof KEYS;

export interface App {
  shell: Shell;
  link: Link;
  play: Play;
  /** The commands that go to each screen. */
  tabs: Command[];
  /** What this kind of page adds to the Solve screen's menu. */
  extras: Command[];
  /** Show a screen. It takes the keyboard only if the widget had it. */
  go(name: ScreenName): void;
}

/** Fills `shell.body` and `shell.actions`, and returns how to give it the keyboard. `signal` aborts on leaving. */
export type Screen = (app: App, signal: AbortSignal) => () => void;

export function showApp(
  shell: Shell,
  play: Play,
  screens: Partial<Record<ScreenName, Screen>>,
  extras: Command[] = [],
): () => void {
  const { link } = shell;
  const names = Object.keys(screens) as ScreenName[];
  let life: AbortController | undefined;
  let shown: ScreenName | undefined;
  let focus: (() => void) | undefined;
  const show = (name: ScreenName, takeFocus: boolean) => {
    life?.abort();
    life = within(shell.signal);
    if (name !== shown) shell.clearErrors();
    shown = name;
    for (const [index, button] of buttons.entries())
      attribute(button, "aria-current", names[index] === name && "page");
    fill(shell.actions);
    fill(shell.body);
    focus = screens[name]?.(app, life.signal);
    if (takeFocus) focus?.();
  };
  const tabs = names.map((name) => ({ label: shell.t(name), keys: KEYS[name], run: () => show(name, true) }));
  const buttons = tabs.map((tab, index) => withIcon(commandButton(shell, tab), names[index]));
  const app: App = { shell, link, play, tabs, extras, go: (name) => show(name, shell.hasFocus) };
  if (tabs.length > 1) shell.tabs.append(...buttons);
  shell.root.addEventListener("keydown", (event) => {
    if (event.defaultPrevented) return;
    if (event.key === "Escape" && shown === "stats") app.go("solve");
    else shell.runKey(tabs, event);
  });
  play.opened.on(() => app.go("solve"), shell.signal);
  for (const trait of ["show_numbers", "show_clues"]) {
    const follow = () => attribute(shell.root, `data-no-${trait.slice(5)}`, link.get(trait) === false);
    link.watch(trait, follow, shell.signal);
    follow();
  }
  showSaving(shell, play);
  show(link.get<ScreenName | undefined>("_screen") ?? "solve", false);
  return () => focus?.();
}
