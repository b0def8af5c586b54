/** Holds the draft that every view of an editor shows, and sends its edits to Python. */
import { Emitter, onAbort, randomName } from "../../link/events";
import type { Link } from "../../link/link";
import { Outbox } from "../../link/outbox";
import { type Numbered, PendingStore } from "../../link/pending-store";
import { DraftModel } from "./draft-model";
import type { Edit, State, Switch } from "./state";

type Sent = Edit & Numbered;

export class DraftSync {
  draft: DraftModel;
  readonly switches: Record<Switch, boolean>;
  readonly changed = new Emitter();
  private readonly pending: PendingStore<Sent>;
  private outboxes: Outbox<Sent>[] = [];
  private own: Outbox<Sent>;
  private seq = 0;

  constructor(readonly link: Link) {
    const { signal } = link;
    this.pending = new PendingStore(`drafts-${link.get("_store_id")}`);
    this.draft = new DraftModel(link.get("_state"));
    this.switches = { ...link.get<Record<Switch, boolean>>("_switches") };
    this.own = this.outbox(this.draft.state.id, `page:${randomName()}`);
    link.watch("_state", () => this.follow());
    link.watch("_switches", () => {
      Object.assign(this.switches, link.get("_switches"));
      this.changed.emit();
    });
    link.messages.on(({ origin, stored }) => {
      for (const outbox of this.outboxes) if (outbox.origin === origin) outbox.stored(stored as number);
    }, signal);
    globalThis.addEventListener?.("pagehide", () => this.flush(), { signal });
    onAbort(signal, () => this.flush());
    this.sendLeftovers();
  }

  get unconfirmed(): Sent[] {
    const { id, heard } = this.link.get<State>("_state");
    return this.outboxes
      .filter((outbox) => outbox.solve === id)
      .flatMap(({ origin, moves }) => moves.filter((edit) => edit.seq > (heard[origin] ?? 0)));
  }

  /** Whether edits have waited for Python long enough that the user should be told. */
  get unsaved(): boolean {
    return this.own.overdue && this.own.moves.length > 0;
  }

  make(edit: Edit): void {
    this.link.cancel();
    this.own.add({ ...edit, seq: ++this.seq, at: Date.now() / 1000 });
    if (edit.kind === "undo" || edit.kind === "redo")
      this.draft = new DraftModel(this.draft.state, this.unconfirmed);
    else this.draft.apply(edit);
    this.changed.emit();
  }

  toggle(name: Switch, on = !this.switches[name]): void {
    this.switches[name] = on;
    this.link.tell("switch", { name, on });
    this.changed.emit();
  }

  /** A request that needs Python. The edits made so far go first, so that it sees them. */
  ask<T = void>(name: string, args: object = {}, data?: ArrayBuffer): Promise<T> {
    this.flush();
    return this.link.ask<T>(name, args, { data });
  }

  /** As `ask`, for a request that replaces the grid or its clues. It can be cancelled, and an edit cancels it. */
  replace<T = void>(name: string, args: object = {}, data?: ArrayBuffer): Promise<T> {
    this.flush();
    return this.link.replace<T>(name, args, { data });
  }

  /** Wait until `draft` shows what every undo and redo has done, which often only Python knows. */
  async settle(signal: AbortSignal): Promise<void> {
    while (this.unconfirmed.some(({ kind }) => kind === "undo" || kind === "redo")) {
      this.flush();
      await this.link.ask("ping", {}, { signal });
    }
  }

  /** Load the changes made by other pages and kernels. */
  refresh(): void {
    this.sendLeftovers();
    this.link.tell("refresh");
  }

  private flush(): void {
    for (const outbox of this.outboxes) outbox.flush();
  }

  /** Send the edits that a closed page, or a view with no kernel, left in the browser. */
  private sendLeftovers(): void {
    const held = (origin: string) =>
      origin === this.own.origin || this.outboxes.some((box) => box.origin === origin && box.moves.length);
    // A named draft or a file takes its edits when it is next opened; an unnamed one may never be.
    const left = this.pending
      .all()
      .filter(
        ({ solve, origin }) => (solve === this.own.solve || solve.startsWith("unnamed:")) && !held(origin),
      );
    for (const { solve, origin, moves } of left) this.outbox(solve, origin, moves).send();
    if (left.length) this.follow();
  }

  private outbox(draft: string, origin: string, edits?: Sent[]): Outbox<Sent> {
    const outbox = new Outbox(this.link, this.pending, () => this.changed.emit(), draft, origin, edits);
    this.outboxes = [...this.outboxes.filter((box) => box.moves.length || box === this.own), outbox];
    return outbox;
  }

  private follow(): void {
    const state = this.link.get<State>("_state");
    if (state.id !== this.own.solve) {
      this.own.flush();
      this.own = this.outbox(state.id, `page:${randomName()}`);
    }
    for (const outbox of this.outboxes) {
      if (outbox.solve === state.id && !state.storeError) outbox.stored(state.heard[outbox.origin] ?? 0);
    }
    if (state.turn !== this.draft.state.turn) this.link.replaced();
    this.draft = new DraftModel(state, this.unconfirmed);
    this.changed.emit();
  }
}
