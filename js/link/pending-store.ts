/** Moves that Python has not stored yet, kept in the browser so that they outlive a reload or a kernel. */
import type { Move } from "../game/solve";
import { readStored, storedKeys, writeStored } from "./storage";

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

export class PendingStore<M extends Numbered = Move> {
  private readonly prefix: string;

  constructor(store: string) {
    this.prefix = `xwidget:1:${store}:`;
  }

  /** Every batch left for this store, the oldest first. */
  all(): Batch<M>[] {
    const batches = storedKeys(this.prefix).flatMap((key) => this.read(key) ?? []);
    return batches.sort((a, b) => a.moves[0].at - b.moves[0].at);
  }

  put({ solve, origin, moves }: Batch<M>): void {
    writeStored(this.prefix + origin, moves.length ? { solve, origin, moves } : undefined);
  }

  /** Drop the moves up to `seq`. The page that made them may have added later ones meanwhile. */
  prune(origin: string, seq: number): void {
    const batch = this.read(this.prefix + origin);
    if (batch) this.put({ ...batch, moves: batch.moves.filter((move) => move.seq > seq) });
  }

  private read(key: string): Batch<M> | undefined {
    const batch = readStored<Batch<M>>(key);
    const moves = Array.isArray(batch?.moves) ? batch.moves : [];
    return moves.length && moves.every((move) => move?.seq > 0) ? batch : undefined;
  }
}
