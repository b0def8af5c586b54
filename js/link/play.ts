/** The solve that every view of a widget shows: Python's state, plus the moves that it has not heard yet. */
import { Clock } from "../game/clock";
import type { Cursor } from "../game/cursor";
import { Game } from "../game/game";
import type { Puzzle } from "../game/puzzle";
import type { Action, Move, Solve } from "../game/solve";
import { BrowserCopy } from "./browser-copy";
import { Emitter, onAbort, randomName } from "./events";
import { type Base, type Head, KernelState } from "./kernel-state";
import type { Failure, Link } from "./link";
import { Outbox } from "./outbox";
import { Pauses } from "./pauses";
import { PendingStore } from "./pending-store";

const RESEND_MS = 1000;

export class Play {
  game: Game | undefined;
  head: Head | undefined;
  readonly clock = new Clock();
  /** A pause belongs to the solve, so it outlasts a visit to another screen, and a reload. */
  paused = false;
  /** There is a new `game`: another puzzle, or the same one started over. */
  readonly opened = new Emitter();
  /** These squares have changed; so may the cursor, the clock and the status. */
  readonly changed = new Emitter<number[]>();
  readonly copy: BrowserCopy;
  private readonly pending: PendingStore;
  private readonly pauses: Pauses;
  private outboxes: Outbox[] = [];
  private own: Outbox | undefined;
  private kernelState = new KernelState();
  private seq = 0;
  /** While Python is starting the solve over: what has been typed since it was asked to. */
  private typedOn: Move[] | undefined;
  private mismatch: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly link: Link,
    private readonly cursorKind?: typeof Cursor,
  ) {
    const { signal } = link;
    this.pending = new PendingStore(link.get("_store_id"));
    this.pauses = new Pauses(link.get("_store_id"));
    this.copy = new BrowserCopy(link, () => this.follow(true));
    for (const trait of ["_puzzle", "_base", "_head"]) link.watch(trait, () => this.follow());
    link.messages.on(({ origin, stored }) => {
      for (const outbox of this.outboxes) if (outbox.origin === origin) outbox.stored(stored as number);
    }, signal);
    globalThis.addEventListener?.("pagehide", () => this.flush(), { signal });
    onAbort(signal, () => this.flush());
    this.follow();
    this.adopt();
  }

  get solveId(): string | undefined {
    return this.own?.solve;
  }

  /** Whether the solver has clicked or typed in this solve since it was opened here. */
  get begun(): boolean {
    return this.seq > 0;
  }

  /** Whether Python has heard of every letter in the grid. */
  get judged(): boolean {
    return !this.unheard().some((move) => move.squares);
  }

  /** Whether letters have waited for Python long enough to tell the user. */
  get unsaved(): boolean {
    return this.outboxes.some(
      ({ solve, overdue, moves }) => solve === this.solveId && overdue && moves.some((move) => move.squares),
    );
  }

  /** Whether there is nothing left to do: the puzzle is solved, or full with no way to judge it. */
  get over(): boolean {
    const solve = this.game?.solve;
    return !solve || solve.finished || (solve.full && !solve.puzzle.answers && !this.head?.checksum);
  }

  get seconds(): number {
    return (this.game?.solve.seconds ?? 0) + this.clock.elapsed;
  }

  /** The time of day that moves are dated by, in seconds. */
  get now(): number {
    return Date.now() / 1000;
  }

  /** Hand the clock's time to the log. */
  tick(): void {
    if (this.clock.running && !this.over) this.make({ kind: "tick" });
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    if (this.solveId) this.pauses.set(this.solveId, paused);
    this.changed.emit([]);
  }

  startClock(): void {
    this.clock.start();
    this.changed.emit([]);
  }

  stopClock(): void {
    this.tick();
    this.clock.stop();
  }

  /** Send everything now: before a request that depends on it, or before the page goes. */
  flush(): void {
    this.tick();
    for (const outbox of this.outboxes) outbox.flush();
  }

  /** Start over. What is typed when it is too late to cancel that goes into the new grid. */
  async restart(): Promise<void> {
    this.flush();
    const onSent = () => {
      this.typedOn = [];
    };
    await this.link.replace("restart", {}, { onSent }).catch((failure: Failure) => {
      if (failure.kind !== "Cancelled") this.typedOn = undefined;
      throw failure;
    });
  }

  /** Take up what other pages and kernels have done. */
  refresh(): void {
    this.adopt();
    this.link.tell("refresh");
  }

  private make(action: Action): void {
    const { game, own } = this;
    if (!game || !own) return;
    const { solve, cursor } = game;
    const wasFull = solve.full;
    // Someone who plays on no longer wants this grid wiped or swapped.
    if (action.squares && !solve.finished && !this.typedOn) this.link.cancel();
    // Never dated before a write that it has seen, which a kernel with a fast clock could cause.
    let at = this.now;
    for (const place of action.squares ?? []) at = Math.max(at, solve.stamps[place]);
    const move: Move = { ...action, seq: ++this.seq, at, dt: this.clock.lap() };
    if (action.kind !== "tick") Object.assign(move, { word: cursor.word?.id, cursor: cursor.place });
    if (action.kind === "write" || action.kind === "erase") this.typedOn?.push(move);
    this.kernelState.apply(solve, move);
    own.add(move, action.kind !== "tick");
    // While Python cannot store, it acknowledges nothing, so the outbox would be in no hurry.
    if ((solve.full && !wasFull) || (action.squares && this.head?.storeError)) own.flush();
    // Other players are watching.
    else if (this.head?.company && !own.overdue) own.send();
    this.announce(solve);
  }

  private announce(solve: Solve): void {
    const places = [...solve.changed];
    solve.changed.clear();
    this.changed.emit(places);
  }

  /** Send the moves that a closed page, or a view with no kernel, left in the browser. */
  private adopt(): void {
    const held = (origin: string) => this.outboxes.some((box) => box.origin === origin && box.moves.length);
    const left = this.pending.all().filter(({ origin }) => origin !== this.own?.origin && !held(origin));
    for (const { solve, origin, moves } of left) this.outbox(solve, origin, moves).send();
    if (left.length) this.follow(true);
  }

  private outbox(solve: string, origin: string, moves?: Move[]): Outbox {
    const outbox = new Outbox(this.link, this.pending, () => this.changed.emit([]), solve, origin, moves);
    this.outboxes = [...this.outboxes.filter((box) => box.moves.length || box === this.own), outbox];
    return outbox;
  }

  private unheard(): Move[] {
    return this.outboxes
      .filter((outbox) => outbox.solve === this.solveId)
      .flatMap(({ origin, moves }) => moves.filter((move) => move.seq > (this.head?.heard[origin] ?? 0)));
  }

  private follow(restoreCursor = false): void {
    const puzzle = this.link.get<Puzzle | null>("_puzzle");
    const base = this.link.get<Base | null>("_base");
    const head = this.link.get<Head | null>("_head");
    clearTimeout(this.mismatch);
    if (!puzzle || !base || !head) return;
    if (base.serial !== puzzle.serial || head.version !== base.version) {
      // Some hosts deliver the traits one by one. If the rest never comes, it was dropped on the way.
      this.mismatch = setTimeout(() => this.link.signal.aborted || this.link.tell("resend"), RESEND_MS);
      return;
    }
    const isNew = this.game?.puzzle.serial !== puzzle.serial || this.solveId !== base.solve;
    const typedOn = this.game?.puzzle.serial === puzzle.serial && this.typedOn;
    const game = isNew || !this.game ? this.open(puzzle, base.solve) : this.game;
    const movedByPython = !isNew && head.cursorMoves !== this.head?.cursorMoves;
    // Another player's move has counted this time already.
    if (head.shared && head.seconds !== this.head?.seconds) this.clock.lap();
    this.head = head;
    for (const outbox of this.outboxes) {
      if (outbox.solve === base.solve && !head.storeError) outbox.stored(head.heard[outbox.origin] ?? 0);
    }
    const unheard = this.unheard();
    this.kernelState.show(game.solve, base, head, unheard);
    if (isNew || movedByPython || restoreCursor) {
      const last = (!movedByPython && unheard.findLast((move) => move.cursor !== undefined)) || head;
      game.cursor.restore(last.word ?? "", last.cursor ?? -1);
    }
    if (isNew) this.paused = this.pauses.has(base.solve) && !this.over;
    if (isNew && typedOn) this.repeat(game, typedOn);
    if (isNew) this.opened.emit();
    this.announce(game.solve);
  }

  private repeat(game: Game, moves: Move[]): void {
    for (const move of moves) {
      game.cursor.restore(move.word ?? "", move.cursor ?? -1);
      this.make(move);
    }
  }

  private open(puzzle: Puzzle, solve: string): Game {
    this.stopClock();
    this.own?.flush();
    this.own = this.outbox(solve, `page:${randomName()}`);
    this.kernelState = new KernelState();
    this.seq = 0;
    this.typedOn = undefined;
    this.link.replaced();
    // A question or a rebus field may outlast its game, and must not act on the next.
    const game: Game = new Game(puzzle, (action) => game === this.game && this.make(action), this.cursorKind);
    this.game = game;
    return game;
  }
}
