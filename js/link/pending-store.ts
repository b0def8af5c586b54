/** Moves that Python has not stored yet, kept in the browser so that they outlive a reload or a kernel. */
import type { Move } from "../game/solve";

/** A solver's move or a setter's edit: its number at its origin, and its time. */
export interface Numbered {
  seq: number;
  at: number;
}

export interface Batch<M extends Numbered = Move> {
  solve: string;
  origin: string;
  moves: M[];
}

/** A browser may refuse its storage, or have none left. The moves then live only as long as the page. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export class PendingStore<M extends Numbered = Move> {
  private readonly prefix: string;

  constructor(store: string) {
    this.prefix = `xwidget:1:${store}:`;
  }

  /** Every batch left for this store, the oldest first. */
  all(): Batch<M>[] {
    const keys = attempt((storage) => Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? ""));
    const batches = (keys ?? []).flatMap((key) => (key.startsWith(this.prefix) && this.read(key)) || []);
    return batches.sort((a, b) => a.moves[0].at - b.moves[0].at);
  }

  put({ solve, origin, moves }: Batch<M>): void {
    const key = this.prefix + origin;
    attempt((storage) =>
      moves.length ? storage.setItem(key, JSON.stringify({ solve, origin, moves })) : storage.removeItem(key),
    );
  }

  /** Drop the moves up to `seq`. The page that made them may have added later ones meanwhile. */
  prune(origin: string, seq: number): void {
    const batch = this.read(this.prefix + origin);
    if (batch) this.put({ ...batch, moves: batch.moves.filter((move) => move.seq > seq) });
  }

  private read(key: string): Batch<M> | undefined {
    return attempt((storage) => {
      const batch: Batch<M> = JSON.parse(storage.getItem(key) ?? "");
      return batch.moves.length && batch.moves.every((move) => move.seq > 0) ? batch : undefined;
    });
  }
}
