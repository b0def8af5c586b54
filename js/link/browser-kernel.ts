/**
 * Stands in for Python on a page that has none. It answers the same requests and publishes the same traits, so
 * the screens run unchanged, and it keeps the solve and the settings in the browser's storage.
 */
import type { Puzzle } from "../game/puzzle";
import type { Move } from "../game/solve";
import { Editions, solveKey } from "./editions";
import type { Base, Head } from "./kernel-state";
import type { Model } from "./link";
import { isSolveOf, type SavedSolve, startedOver, UNPLAYED, withMoves } from "./saved-solve";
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

/** Answers `link.ask(name, args)`. An `Error` that it throws is shown to the user. */
export type Handler = (args: never, kernel: BrowserKernel) => unknown;

/** All standalone pages on a host share their settings. */
const SETTINGS_KEY = "xwidget:1:page-settings";

export class BrowserKernel implements Model {
  /** The key of the solve in the browser's storage. Keep anything else of this page under a longer one. */
  readonly key: string;
  private readonly traits: Record<string, unknown>;
  private readonly listeners = new Map<string, Set<(message: never) => void>>();
  private readonly handlers: Record<string, Handler>;
  private readonly editions: Editions;
  private saved = UNPLAYED;
  private refused = false;
  private version = 0;

  /** `handlers` are the requests of a screen, beside those that every solve needs. */
  constructor(
    private readonly page: PageData,
    handlers: Record<string, Handler> = {},
  ) {
    this.key = solveKey(page.id);
    this.editions = new Editions(page.id, page.puzzle);
    const takeEarlier = this.editions.catchUp();
    this.handlers = {
      ping: () => {},
      refresh: () => this.publish(),
      moves: (batch) => this.takeMoves(batch),
      restart: () => this.save(startedOver(this.load())),
      configure: (changes) => this.configure(changes),
      take_earlier: () => takeEarlier?.(),
      ...handlers,
    };
    // Writing the settings back finds out, before the first letter, whether the browser keeps anything.
    const chosen = readStored<Partial<Settings>>(SETTINGS_KEY) ?? {};
    this.refused = !writeStored(SETTINGS_KEY, chosen);
    this.traits = {
      ...page.traits,
      _standalone: true,
      _has_earlier: !!takeEarlier,
      _store_id: `page-${page.id}`,
      _puzzle: page.puzzle,
      _settings: { ...page.settings, ...chosen },
      ...this.solveTraits(),
    };
    // The same page may be open in another tab.
    globalThis.addEventListener?.("storage", ({ key }) => key === this.key && this.publish());
  }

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

  /** Answer a request at once, so that what is sent as the page closes is stored. */
  send({ ask, id, args }: { ask: string; id: string; args: never }): void {
    try {
      const value = this.handlers[ask]?.(args, this);
      if (id) this.reply({ id, value });
    } catch (error) {
      const { name, message } = error as Error;
      this.reply({ id, error: { kind: name, reason: "", message } });
    }
  }

  private emit(event: string, message?: object): void {
    for (const listener of [...(this.listeners.get(event) ?? [])]) listener(message as never);
  }

  private reply(message: object): void {
    queueMicrotask(() => this.emit("msg:custom", message));
  }

  private takeMoves({ solve, origin, moves }: { solve: string; origin: string; moves: Move[] }): void {
    const saved = this.load();
    if (solve === saved.id) this.save(withMoves(this.page.puzzle, saved, origin, moves));
    else this.reply({ origin, stored: moves[moves.length - 1].seq });
  }

  private configure(changes: Partial<Settings>): void {
    writeStored(SETTINGS_KEY, { ...readStored<object>(SETTINGS_KEY), ...changes });
    this.set({ _settings: { ...(this.traits._settings as Settings), ...changes } });
  }

  /** The solve as stored or, once the browser has refused to store it, as it is in memory. */
  private load(): SavedSolve {
    const found = readStored<SavedSolve>(this.key);
    const outdated = this.refused && this.saved !== UNPLAYED;
    if (!outdated && isSolveOf(this.page.puzzle, found)) this.saved = found;
    return this.saved;
  }

  private save(saved: SavedSolve): void {
    this.saved = { ...saved, at: Date.now() / 1000 };
    this.refused = !writeStored(this.key, this.saved);
    this.editions.keep();
    this.publish();
  }

  private publish(): void {
    this.set(this.solveTraits());
  }

  private solveTraits(): { _base: Base; _head: Head; _storage_refused: boolean } {
    const { id, squares, finished, at: _, ...rest } = this.load();
    const version = ++this.version;
    const status = finished ? (rest.helped ? "helped" : "solved") : "playing";
    return {
      _base: { version, serial: this.page.puzzle.serial, solve: id, squares },
      _head: { ...rest, version, status, squares: [], checksum: false, cursorMoves: 0, storeError: "" },
      _storage_refused: this.refused,
    };
  }
}
