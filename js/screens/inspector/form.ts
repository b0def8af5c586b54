/** The form that an inspector's views share, and what Python makes of it (`xwidget/handlers/inspector.py`). */
import type { Direction, Word } from "../../game/puzzle";
import { Emitter } from "../../link/events";
import type { Failure, Link } from "../../link/link";
import { FormHistory } from "./history";

export interface Entry {
  answer: string;
  clue: string;
  row: number;
  column: number;
  direction: Direction;
}

export interface Values {
  rows: number;
  cols: number;
  scoring: string;
  points: number;
  look: string | null;
  title: string;
  prompt: string;
  allow_solution: boolean;
  words: Entry[];
}

export interface Preview {
  rows: number;
  cols: number;
  lang: string;
  rtl: boolean;
  /** Each square's letters: none outside the words, and several where they disagree. */
  letters: string[][];
  numbers: number[];
  words: { number: number; squares: number[]; breaks: Word["breaks"] }[];
  issues: { code: string; message: string; severity: "error" | "warning"; words: number[] }[];
  sound: boolean;
}

const SETTLE_MS = 200;

export class InspectorForm {
  values: Values | undefined;
  preview: Preview | undefined;
  readonly previewed = new Emitter();
  /** The form was changed, by this editor. */
  readonly edited = new Emitter<object>();
  /** Whether a field shows an unusable number, in place of the one in `values`. */
  hasBadNumbers = false;
  history: FormHistory<Values> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** One request at a time, so that an older form never overtakes a newer. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly link: Link) {}

  async open(locale: string): Promise<void> {
    const { form, preview } = await this.inTurn(() =>
      this.link.ask<{ form: Values; preview: Preview }>("open", { locale }),
    );
    this.values ??= form;
    this.history ??= new FormHistory(form);
    this.preview = preview;
  }

  /** `editor` has changed `values`, by typing in `field` if that is given. */
  edit(editor: object, locale: string, field?: object): void {
    if (this.values) this.history?.record(this.values, field);
    this.announce(editor, locale);
  }

  /** Undo (-1) or redo (1). */
  travel(step: 1 | -1, locale: string): void {
    // An unusable number is in no step, so taking it back is a step of its own.
    this.values = (!this.hasBadNumbers && this.history?.go(step)) || this.values;
    this.hasBadNumbers = false;
    this.announce(this, locale);
  }

  /** The markup of the exercise, with every edit so far. */
  async markup(locale: string): Promise<{ file: string; text: string }> {
    await this.send(locale);
    return this.link.ask("markup");
  }

  private announce(editor: object, locale: string): void {
    this.edited.emit(editor);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.send(locale), SETTLE_MS);
  }

  private async send(locale: string): Promise<void> {
    try {
      this.preview = await this.inTurn(() =>
        this.link.ask<Preview>("edit", { form: this.values, bad_numbers: this.hasBadNumbers, locale }),
      );
      this.previewed.emit();
    } catch (failure) {
      this.link.failures.emit(failure as Failure);
    }
  }

  private inTurn<T>(request: () => Promise<T>): Promise<T> {
    const reply = this.queue.then(request, request);
    this.queue = reply;
    return reply;
  }
}
