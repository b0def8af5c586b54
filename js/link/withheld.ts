/**
 * Traits that hold answers come in messages, since a saved notebook keeps a widget's state.
 * `xwidget/widgets/base.py` is the other end.
 */
import { Emitter } from "./events";

type Traits = Record<string, unknown>;

export class WithheldTraits {
  /** These traits have new values. */
  readonly changed = new Emitter<string[]>();
  private readonly sent: Traits = {};
  /** What the state had before Python emptied it, to go on with until the message comes. */
  private readonly seen: Traits = {};

  /** `fromState` reads a trait in the widget's state. */
  constructor(private readonly fromState: (name: string) => unknown) {}

  take(traits: Traits): void {
    Object.assign(this.sent, traits);
    this.changed.emit(Object.keys(traits));
  }

  /** The traits that Python has yet to send. */
  get missing(): string[] {
    return this.names.filter((name) => !(name in this.sent));
  }

  get(name: string): unknown {
    if (name in this.sent) return this.sent[name];
    if (!this.names.includes(name)) this.seen[name] = this.fromState(name);
    return this.seen[name];
  }

  private get names(): string[] {
    return (this.fromState("_withheld") as string[] | undefined) ?? [];
  }
}
