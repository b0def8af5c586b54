/**
 * One origin's moves, until Python has stored them.
 *
 * Every message carries all of them. So a message that overtakes another, or follows a lost one, leaves no
 * gap in the numbers, and a busy kernel finds a few messages waiting rather than one for each key.
 */
import type { Move } from "../game/solve";
import type { Link } from "./link";
import type { Batch, Numbered, Shelf } from "./shelf";

const GATHER_MS = 200;
const SHELVE_MS = 320;
const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 15_000;

type Timer = ReturnType<typeof setTimeout> | undefined;

export class Outbox<M extends Numbered = Move> implements Batch<M> {
  /** Messages sent since Python last answered. */
  unanswered = 0;
  private sending: Timer;
  private shelving: Timer;
  private shelved: boolean;

  constructor(
    private readonly link: Link,
    private readonly shelf: Shelf<M>,
    private readonly onRetry: () => void,
    readonly solve: string,
    readonly origin: string,
    public moves: M[] = [],
  ) {
    this.shelved = moves.length > 0;
  }

  add(move: M): void {
    this.moves.push(move);
    this.schedule();
  }

  /** Python has stored the moves up to `seq`. */
  stored(seq: number): void {
    if (!this.moves.length || seq < this.moves[0].seq) return;
    this.moves = this.moves.filter((move) => move.seq > seq);
    if (this.shelved) this.shelf.prune(this.origin, seq);
    this.shelved &&= this.moves.length > 0;
    this.unanswered = 0;
    // While Python keeps up, nothing need go to the browser's storage.
    clearTimeout(this.sending);
    clearTimeout(this.shelving);
    this.sending = this.shelving = undefined;
    if (this.moves.length) this.schedule();
  }

  send(): void {
    clearTimeout(this.sending);
    this.sending = undefined;
    const { solve, origin, moves } = this;
    if (!moves.length || this.link.signal.aborted) return;
    this.link.tell("moves", { solve, origin, moves: [...moves] });
    const wait = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.unanswered++);
    this.sending = setTimeout(() => this.send(), wait);
    if (this.unanswered > 1) this.onRetry();
  }

  /** Put the moves beyond the reach of a reload, and send them now. */
  flush(): void {
    if (this.shelving) this.shelve();
    this.send();
  }

  private schedule(): void {
    this.sending ??= setTimeout(() => this.send(), GATHER_MS);
    this.shelving ??= setTimeout(() => this.shelve(), SHELVE_MS);
  }

  private shelve(): void {
    clearTimeout(this.shelving);
    this.shelving = undefined;
    if (!this.moves.length) return;
    this.shelf.put(this);
    this.shelved = true;
  }
}
