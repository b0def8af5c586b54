/** A student's solve in a class, and its hand-in. `xwidget/handlers/classroom.py` is the other end. */
import { ExerciseCursor } from "../../game/exercise-cursor";
import type { Puzzle } from "../../game/puzzle";
import { Emitter } from "../../link/events";
import type { Base } from "../../link/kernel-state";
import type { Link } from "../../link/link";
import type { Request } from "../../link/page-model";
import type { Batch } from "../../link/pending-store";
import { RoomModel } from "../../link/room-model";
import { RoomPlay } from "../../link/room-play";
import { readStored, writeStored } from "../../link/storage";
import { unmarked } from "../exercise/state";

/** The letters at a press of Hand in. `at` is later for each press. */
export interface Work {
  at: number;
  letters: string[];
}

/** The trait `_handed_in`: the last work that the teacher's kernel has stored. */
export type Receipt = (Work & { submitted: number }) | null;

/** Answers in the page what needs no kernel: a Check as a handout's, and giving up the seat. */
export class StudentModel extends RoomModel {
  send(request: Request): void {
    const { ask, id, args } = request;
    // On a shared computer, the browser may hold moves for the last student's grid.
    if (ask === "moves" && (args as Batch).solve !== (this.get("_base") as Base | undefined)?.solve) return;
    if (ask === "check")
      this.set({ _verdict: unmarked(this.get("_puzzle") as Puzzle, (args as Work).letters) });
    else if (ask === "leave") writeStored(this.key, undefined);
    else {
      super.send(request);
      return;
    }
    this.reply({ id });
  }
}

export class StudentPlay extends RoomPlay {
  readonly handInChanged = new Emitter();
  /** Work that was handed in, until the kernel has stored it. The browser keeps it through a reload. */
  waiting: Work | undefined;
  private selection: [word: string, place: number] | undefined;

  constructor(link: Link) {
    super(link, ExerciseCursor);
    for (const trait of ["_online", "_handed_in"]) link.watch(trait, () => this.deliver());
    this.changed.on(() => {
      const cursor = this.game?.cursor;
      this.selection = cursor?.word && [cursor.word.id, cursor.place];
    }, link.signal);
    this.opened.on(() => {
      // A corrected clue opens the same grid anew, perhaps in the middle of a word.
      if (this.selection) this.game?.cursor.restore(...this.selection);
      this.waiting ??= readStored<Work>(this.storageKey);
      this.deliver();
    }, link.signal);
  }

  get receipt(): Receipt {
    return this.link.get<Receipt | undefined>("_handed_in") ?? null;
  }

  handIn(): void {
    const last = this.waiting ?? this.receipt;
    const at = Math.max(this.now, (last?.at ?? 0) + 0.001);
    this.waiting = { at, letters: [...(this.game?.solve.letters ?? [])] };
    writeStored(this.storageKey, this.waiting);
    this.flush();
    this.deliver();
  }

  private get storageKey(): string {
    return `xwidget:1:hand-in:${this.solveId}`;
  }

  private deliver(): void {
    const { waiting, link } = this;
    const stored = this.receipt?.at ?? 0;
    if (waiting && waiting.at > stored) link.tell("hand_in", { solve: this.solveId, ...waiting });
    else if (waiting) {
      this.waiting = undefined;
      // Another tab may have handed in since.
      if ((readStored<Work>(this.storageKey)?.at ?? 0) <= stored) writeStored(this.storageKey, undefined);
    }
    this.handInChanged.emit();
  }
}
