/**
 * One origin's moves, until Python has stored them.
 *
 * Every message carries all of them. So a message that overtakes another, or follows a lost one, leaves no
 * gap in the numbers, and a busy kernel finds a few messages waiting rather than one for each key.
 */
import type { Move } from "../game/solve";
import type { Link } from "./link";
import type { Batch, Numbered, PendingStore } from "./pending-store";

const GATHER_MS = 200;
const KEEP_MS = 320;
/** How long Python may take to answer before it counts as busy, and typing to rest before more is sent. */
const PATIENCE_MS = 1000;
const RETRY_MS = 20_000;

type Timer = ReturnType<typeof setTimeout> | undefined;

export class Outbox<M extends Numbered = Move> implements Batch<M> {
  /** Whether Python has kept these moves waiting long enough to tell the user. */
  overdue = false;
  private unanswered = 0;
  private lastSent = 0;
  private sending: Timer;
  private keeping: Timer;
  private waiting: Timer;
  private kept: boolean;

  constructor(
    private readonly link: Link,
    private readonly pending: PendingStore<M>,
    private readonly onOverdue: () => void,
    readonly solve: string,
    readonly origin: string,
    public moves: M[] = [],
  ) {
    this.kept = moves.length > 0;
  }

  /** Queue a move. While Python is silent, moves are sent only at a rest in the typing, and ever more rarely. */
  add(move: M, pressing = true): void {
    this.moves.push(move);
    if (this.unanswered && pressing)
      this.sendIn(Math.min(RETRY_MS, PATIENCE_MS * 2 ** (this.unanswered - 1)));
    this.schedule();
  }

  /** Python has stored the moves up to `seq`. */
  stored(seq: number): void {
    if (!this.moves.length || seq < this.moves[0].seq) return;
    this.moves = this.moves.filter((move) => move.seq > seq);
    if (this.kept) this.pending.prune(this.origin, seq);
    this.kept &&= this.moves.length > 0;
    // While Python keeps up, nothing need go to the browser's storage.
    for (const timer of [this.sending, this.keeping, this.waiting]) clearTimeout(timer);
    this.sending = this.keeping = this.waiting = undefined;
    // A kernel that has become free answers its waiting messages in turn; only then is the rest sent.
    if (this.overdue && seq >= this.lastSent) {
      this.overdue = false;
      this.sendIn(0);
    }
    this.unanswered = 0;
    if (this.moves.length) this.schedule();
  }

  send(): void {
    clearTimeout(this.sending);
    this.sending = undefined;
    const { solve, origin, moves } = this;
    if (!moves.length || this.link.signal.aborted) return;
    this.unanswered++;
    this.lastSent = moves[moves.length - 1].seq;
    this.sendIn(RETRY_MS);
    this.waiting ??= setTimeout(() => {
      this.overdue = true;
      this.onOverdue();
    }, PATIENCE_MS);
    this.link.tell("moves", { solve, origin, moves: [...moves] });
  }

  /** Put the moves beyond the reach of a reload, and send them now. */
  flush(): void {
    if (this.keeping) this.keepInBrowser();
    this.send();
  }

  private sendIn(ms: number): void {
    clearTimeout(this.sending);
    this.sending = setTimeout(() => this.send(), ms);
  }

  private schedule(): void {
    this.sending ??= setTimeout(() => this.send(), GATHER_MS);
    this.keeping ??= setTimeout(() => this.keepInBrowser(), KEEP_MS);
  }

  private keepInBrowser(): void {
    clearTimeout(this.keeping);
    this.keeping = undefined;
    if (!this.moves.length) return;
    this.pending.put(this);
    this.kept = true;
  }
}
