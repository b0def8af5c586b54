/**
 * Stands in for Python on a page that has none. It answers the same requests and publishes the same traits, so
 * the screens run unchanged, and it keeps the solve and the settings in the browser's storage.
 */
import type { Move } from "../game/solve";
import { Editions, solveKey } from "./editions";
import type { Base, Head } from "./kernel-state";
import { type PageData, PageModel, type Request } from "./page-model";
import { isSolveOf, type SavedSolve, startedOver, UNPLAYED, withMoves } from "./saved-solve";
import { readStored, writeStored } from "./storage";

/** Answers `link.ask(name, args)`. An `Error` that it throws is shown to the user. */
export type Handler = (args: never, kernel: BrowserKernel) => unknown;

export class BrowserKernel extends PageModel {
  /** The key of the solve in the browser's storage. Keep anything else of this page under a longer one. */
  readonly key: string;
  private readonly handlers: Record<string, Handler>;
  private readonly editions: Editions;
  private saved = UNPLAYED;
  private refused: boolean;
  private version = 0;

  /** `handlers` are the requests of a screen, beside those that every solve needs. */
  constructor(
    private readonly page: PageData,
    handlers: Record<string, Handler> = {},
  ) {
    super(page);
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
    this.refused = !!this.traits._storage_refused;
    const own = { _has_earlier: !!takeEarlier, _store_id: `page-${page.id}`, _puzzle: page.puzzle };
    Object.assign(this.traits, own, this.solveTraits());
    // The same page may be open in another tab.
    globalThis.addEventListener?.("storage", ({ key }) => key === this.key && this.publish());
  }

  /** Answer a request at once, so that what is sent as the page closes is stored. */
  send({ ask, id, args }: Request): void {
    try {
      const value = this.handlers[ask]?.(args, this);
      if (id) this.reply({ id, value });
    } catch (error) {
      const { name, message } = error as Error;
      this.reply({ id, error: { kind: name, reason: "", message } });
    }
  }

  private takeMoves({ solve, origin, moves }: { solve: string; origin: string; moves: Move[] }): void {
    const saved = this.load();
    if (solve === saved.id) this.save(withMoves(this.page.puzzle, saved, origin, moves));
    else this.reply({ origin, stored: moves[moves.length - 1].seq });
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
