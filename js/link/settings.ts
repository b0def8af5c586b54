/** The user's settings. A change takes effect in the page at once, however busy the kernel. */
import { readStored, writeStored } from "./storage";

/** The settings that need no more than a line in the menu, which is labelled by the text of their name. */
export const PLAIN_SWITCHES = ["skip_filled", "next_word"] as const;
export type PlainSwitch = (typeof PLAIN_SWITCHES)[number];

/** A setting that is on or off. Python's `Settings` has the defaults. */
export type Switch = PlainSwitch | "autocheck" | "clock" | "suggest" | "larger_squares";

export interface Settings extends Record<Switch, boolean> {
  source: string;
  locale: string | null;
  name: string | null;
}

type Changes = Partial<Settings>;

/** Changes that Python's copy does not show yet. The browser keeps them, so that they outlive a reload or a kernel. */
export class SettingChanges {
  private readonly key: string;
  private changes: { values: Changes; answered: boolean }[] = [];

  constructor(store: string) {
    this.key = `xwidget:1:settings:${store}`;
  }

  get values(): Changes {
    return Object.assign({}, ...this.changes.map(({ values }) => values));
  }

  /** What an earlier page changed, and no kernel ever heard of. */
  leftOver(): Changes | undefined {
    return readStored<Changes>(this.key);
  }

  /** Keep changes, and return the function to call when Python has answered. */
  add(values: Changes): () => void {
    const change = { values, answered: false };
    this.changes.push(change);
    writeStored(this.key, { ...this.leftOver(), ...values });
    return () => {
      change.answered = true;
      if (this.changes.every(({ answered }) => answered)) writeStored(this.key, undefined);
    };
  }

  /** Forget the changes that Python has answered. Call it once its copy is known to be no older than they are. */
  forgetAnswered(): void {
    this.changes = this.changes.filter(({ answered }) => !answered);
  }

  agreeWith(python: Settings): boolean {
    return Object.entries(this.values).every(([name, value]) => python[name as keyof Settings] === value);
  }
}
