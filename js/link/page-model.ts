/** What stands in for anywidget's model on a page outside Jupyter: it holds traits, and the settings. */
import type { Puzzle } from "../game/puzzle";
import type { Model } from "./link";
import type { Settings } from "./settings";
import { readStored, writeStored } from "./storage";

/** What `xwidget/handlers/standalone_page.py` writes into the page. */
export interface PageData {
  /** Keeps this page's letters apart from those of others on its host. */
  id: string;
  puzzle: Puzzle;
  settings: Settings;
  traits: Record<string, unknown>;
}

export interface Request {
  ask: string;
  id: string;
  args: never;
}

/** All standalone pages on a host share their settings. */
const SETTINGS_KEY = "xwidget:1:page-settings";

export abstract class PageModel implements Model {
  protected readonly traits: Record<string, unknown>;
  private readonly listeners = new Map<string, Set<(message: never) => void>>();

  constructor(page: PageData) {
    const chosen = readStored<Partial<Settings>>(SETTINGS_KEY) ?? {};
    this.traits = {
      ...page.traits,
      _standalone: true,
      _settings: { ...page.settings, ...chosen },
      // Writing the settings back finds out, before the first letter, whether the browser keeps anything.
      _storage_refused: !writeStored(SETTINGS_KEY, chosen),
    };
  }

  abstract send(request: Request): void;

  get(name: string): unknown {
    return this.traits[name];
  }

  /** Change traits. The page hears of it later, as it would from Python. */
  set(traits: Record<string, unknown>): void {
    queueMicrotask(() => {
      Object.assign(this.traits, traits);
      for (const name of Object.keys(traits)) this.emit(`change:${name}`);
    });
  }

  on(event: string, listener: (message: never) => void): void {
    this.listeners.set(event, (this.listeners.get(event) ?? new Set()).add(listener));
  }

  off(event: string, listener: (message: never) => void): void {
    this.listeners.get(event)?.delete(listener);
  }

  protected emit(event: string, message?: object): void {
    for (const listener of [...(this.listeners.get(event) ?? [])]) listener(message as never);
  }

  protected reply(message: object): void {
    queueMicrotask(() => this.emit("msg:custom", message));
  }

  protected configure(changes: Partial<Settings>): void {
    writeStored(SETTINGS_KEY, { ...readStored<object>(SETTINGS_KEY), ...changes });
    this.set({ _settings: { ...(this.traits._settings as Settings), ...changes } });
  }
}
