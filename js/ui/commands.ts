/** Commands, and the keys that run them. */

export interface Command {
  label: string;
  /** As in "Mod+Shift+E", where Mod is ⌘ on a Mac and Ctrl elsewhere. The first is the one shown. */
  keys?: string[];
  run(): void;
  /** Why it cannot be run now, if it cannot. */
  off?(): string | undefined;
  /** For a switch or a choice: whether it is on. */
  on?(): boolean;
}

export const isMac = /Mac|iPhone|iPad/.test(globalThis.navigator?.platform ?? "");

/** The key of an event, named as in `Command.keys`. */
export function chord(event: KeyboardEvent, mac = isMac): string {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
  // Ctrl+Alt is AltGr, and ⌥ alone types accents on a Mac: those are letters, not commands.
  const types = (ctrlKey && altKey) || (mac && altKey && !metaKey && code.startsWith("Key"));
  if (types) return "";
  const held = ctrlKey || metaKey || altKey;
  const foreign = held && code.startsWith("Key") && !/^[a-z]$/i.test(key);
  const name = foreign ? code.slice(3) : key.length === 1 ? key.toUpperCase() : key;
  const mod = (mac ? metaKey : ctrlKey) ? "Mod+" : "";
  const other = mac ? (ctrlKey ? "Ctrl+" : "") : metaKey ? "Meta+" : "";
  return `${mod}${other}${altKey ? "Alt+" : ""}${shiftKey && key !== "?" ? "Shift+" : ""}${name}`;
}

/** The command of a key. Of several that share it, the one that can be run now. */
export function commandFor(commands: Command[], event: KeyboardEvent): Command | undefined {
  const pressed = chord(event);
  const keyed = commands.filter((command) => command.keys?.includes(pressed));
  return keyed.find((command) => !command.off?.()) ?? keyed[0];
}

/** Keys that are held down on purpose: those that move or erase, and undo and redo. */
const REPEATING = /Arrow|Page|^Backspace$|^Delete$|^Mod\+(Shift\+)?[ZY]$/;

/** Whether an event only repeats a key that should act once for each press. */
export const isHeldDown = (event: KeyboardEvent): boolean => event.repeat && !REPEATING.test(chord(event));

const SIGNS: Record<string, string> = {
  Backspace: "⌫",
  Escape: "Esc",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ...(isMac ? { Mod: "⌘", Alt: "⌥", Shift: "⇧", Ctrl: "⌃" } : { Mod: "Ctrl" }),
};

/** A key as it is printed on this computer's keyboard. */
export function keyText(keys: string): string {
  const parts = keys.split("+").map((part) => SIGNS[part] ?? part);
  return parts.join(isMac ? "" : "+");
}
