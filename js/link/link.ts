/** The one place that talks to Python. `xwidget/widgets/page.py` is the other end. */
import { Emitter, onAbort, randomName } from "./events";

/** The part of anywidget's model that is used. */
export interface Model {
  get(name: string): unknown;
  on(event: string, listener: (message: never) => void): void;
  off(event: string, listener: (message: never) => void): void;
  send(message: unknown, callbacks?: undefined, buffers?: ArrayBuffer[]): void;
}

export interface Settings {
  source: string;
  autocheck: boolean;
  suggest: boolean;
  clock: boolean;
  locale: string | null;
}

/** `kind` is the Python exception's class, or "NoKernel". */
export interface Failure {
  kind: string;
  reason: string;
  message: string;
}

interface Reply {
  id?: string;
  working?: boolean;
  value?: unknown;
  error?: Failure;
}

interface Request {
  resolve(value: unknown): void;
  reject(failure: Failure): void;
  quiet: boolean;
  working?: boolean;
}

const NO_KERNEL: Failure = { kind: "NoKernel", reason: "", message: "" };

export class Link {
  /** A message from Python that is no reply. */
  readonly messages = new Emitter<Record<string, unknown>>();
  /** An error in a handler that nobody was waiting for. */
  readonly failures = new Emitter<Failure>();
  readonly activityChanged = new Emitter();
  readonly settingsChanged = new Emitter();
  private readonly requests = new Map<string, Request>();
  private unconfirmed: Partial<Settings> = {};

  constructor(
    private readonly model: Model,
    readonly signal: AbortSignal,
  ) {
    this.listen("msg:custom", (message: Reply) => this.receive(message), signal);
    this.listen("comm_live_update", () => this.abandon(), signal);
    this.watch("_settings", () => {
      for (const name of Object.keys(this.unconfirmed) as (keyof Settings)[]) {
        if (this.unconfirmed[name] === this.get<Settings>("_settings")[name]) delete this.unconfirmed[name];
      }
      this.settingsChanged.emit();
    });
  }

  /** "waiting" while Python has not taken up a request, "loading" while it works on one. */
  get activity(): "waiting" | "loading" | undefined {
    const shown = [...this.requests.values()].filter((request) => !request.quiet);
    if (!shown.length) return undefined;
    return shown.every((request) => request.working) ? "loading" : "waiting";
  }

  get settings(): Settings {
    return { ...this.get<Settings>("_settings"), ...this.unconfirmed };
  }

  get<T>(trait: string): T {
    return this.model.get(trait) as T;
  }

  watch(trait: string, listener: () => void, signal = this.signal): void {
    this.listen(`change:${trait}`, listener, signal);
  }

  /** A setting takes effect here at once, however busy the kernel. */
  configure(changes: Partial<Settings>): void {
    Object.assign(this.unconfirmed, changes);
    this.tell("configure", changes);
    this.settingsChanged.emit();
  }

  /** Call a `@request` method. Unless `quiet`, the page says that it is waiting. Rejects with a `Failure`. */
  ask<T = void>(name: string, args: object = {}, options: { quiet?: boolean; data?: ArrayBuffer } = {}) {
    return new Promise<T>((resolve, reject) => {
      const id = randomName();
      this.requests.set(id, { resolve: resolve as Request["resolve"], reject, quiet: !!options.quiet });
      if (this.send({ ask: name, id, args }, options.data)) this.activityChanged.emit();
      else this.receive({ id, error: NO_KERNEL });
    });
  }

  /** Call a `@request` method and want no reply. False if there is no kernel to send it to. */
  tell(name: string, args: object = {}): boolean {
    return this.send({ ask: name, id: "", args });
  }

  private send(message: object, data?: ArrayBuffer): boolean {
    try {
      this.model.send(message, undefined, data && [data]);
      return true;
    } catch {
      return false;
    }
  }

  private receive(reply: Reply): void {
    const request = this.requests.get(reply.id ?? "");
    if (reply.id === undefined) this.messages.emit({ ...reply });
    else if (!reply.id && reply.error) this.failures.emit(reply.error);
    if (!request || !reply.id) return;
    request.working = reply.working;
    if (!reply.working) this.requests.delete(reply.id);
    this.activityChanged.emit();
    if (reply.error) request.reject(reply.error);
    else if (!reply.working) request.resolve(reply.value);
  }

  /** The kernel has gone, and will never answer. */
  private abandon(): void {
    for (const id of [...this.requests.keys()]) this.receive({ id, error: NO_KERNEL });
  }

  private listen(event: string, listener: (message: never) => void, signal: AbortSignal): void {
    this.model.on(event, listener);
    onAbort(signal, () => this.model.off(event, listener));
  }
}
