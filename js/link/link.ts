/** The one place that talks to Python. `xwidget/handlers` is the other end. */
import { Emitter, onAbort, randomName, within } from "./events";
import { Poller } from "./poller";
import { SettingChanges, type Settings } from "./settings";
import { WithheldTraits } from "./withheld";

/** The part of anywidget's model that is used. */
export interface Model {
  get(name: string): unknown;
  on(event: string, listener: (message: never) => void): void;
  off(event: string, listener: (message: never) => void): void;
  send(message: unknown, callbacks?: undefined, buffers?: ArrayBuffer[]): void;
}

/** `kind` is the Python exception's class, "NoKernel" or "Cancelled". */
export interface Failure {
  kind: string;
  reason: string;
  message: string;
  /** The name of the request that failed, if the page was waiting for it. */
  request?: string;
}

interface Success {
  name: string;
  /** By `performance.now()`. */
  askedAt: number;
  quiet: boolean;
}

interface Reply {
  id?: string;
  working?: boolean;
  progress?: unknown;
  value?: unknown;
  error?: Failure;
  withheld?: Record<string, unknown>;
}

interface Request {
  name: string;
  askedAt: number;
  resolve(value: unknown): void;
  reject(failure: Failure): void;
  options: AskOptions;
  replaces: boolean;
  working?: boolean;
}

export interface AskOptions {
  /** Do not tell the user that the page is waiting. */
  quiet?: boolean;
  data?: ArrayBuffer;
  /** Hears what a slow request reports while it works. */
  onProgress?(progress: unknown): void;
  /** Cancels the request when it aborts. */
  signal?: AbortSignal;
}

export interface ReplaceOptions extends Pick<AskOptions, "data"> {
  /** Called as the request leaves the page. From then on, Python may act before it hears of a cancellation. */
  onSent?(): void;
}

/** The one waiting request that would replace the grid. */
interface Replacement {
  call: string;
  reply: Promise<unknown>;
  life: AbortController;
  sent?: boolean;
}

const RETRY_MS = 2000;
const LAST_RETRY_MS = 64_000;
const NO_KERNEL: Failure = { kind: "NoKernel", reason: "", message: "" };
const CANCELLED: Failure = { kind: "Cancelled", reason: "", message: "" };

export class Link {
  /** A message from Python that is no reply. */
  readonly messages = new Emitter<Record<string, unknown>>();
  /** An error in a handler that nobody was waiting for. */
  readonly failures = new Emitter<Failure>();
  /** Python has carried out a request. This is heard before its promise resolves. */
  readonly succeeded = new Emitter<Success>();
  /** Another puzzle or draft has taken the place of the last. */
  readonly gridReplaced = new Emitter();
  readonly activityChanged = new Emitter();
  /** The user has cancelled a request. */
  readonly cancelled = new Emitter();
  /** Python had carried out that request before it heard of the cancellation. */
  readonly cancelledTooLate = new Emitter();
  readonly settingsChanged = new Emitter();
  private readonly requests = new Map<string, Request>();
  private readonly changes: SettingChanges;
  private readonly poller: Poller;
  private readonly traits: WithheldTraits;
  private cancelledId: string | undefined;
  private replacement: Replacement | undefined;

  constructor(
    private readonly model: Model,
    readonly signal: AbortSignal,
  ) {
    this.traits = new WithheldTraits((name) => model.get(name));
    this.listen("msg:custom", (message: Reply) => this.receive(message), signal);
    this.listen("comm_live_update", () => this.abandon(), signal);
    this.poller = new Poller(
      {
        working: () => [...this.requests].flatMap(([id, { working }]) => (working ? [id] : [])),
        pollAfter: () => this.get<number | undefined>("_poll_after") ?? 0,
        ping: () => this.ask("ping", {}, { quiet: true }),
        poll: (ids) => this.tell("poll", { ids }),
      },
      signal,
    );
    this.watch("_poll_after", () => this.poller.schedule());
    this.poller.schedule();
    this.changes = new SettingChanges(this.get("_store_id"));
    this.watch("_settings", () => {
      this.changes.forgetAnswered();
      this.settingsChanged.emit();
    });
    this.watch("_withheld", () => this.askForWithheld());
    this.askForWithheld();
    const leftOver = this.changes.leftOver();
    if (leftOver) this.configure(leftOver);
  }

  /** "waiting" while Python has not taken up a request, "loading" while it works on one. */
  get activity(): "waiting" | "loading" | undefined {
    const shown = [...this.requests.values()].filter((request) => !request.options.quiet);
    if (!shown.length) return undefined;
    return shown.every((request) => request.working) ? "loading" : "waiting";
  }

  get cancellable(): boolean {
    return !!this.replacement;
  }

  get settings(): Settings {
    return { ...this.get<Settings>("_settings"), ...this.changes.values };
  }

  get<T>(trait: string): T {
    return this.traits.get(trait) as T;
  }

  watch(trait: string, listener: () => void, signal = this.signal): void {
    this.listen(`change:${trait}`, listener, signal);
    this.traits.changed.on((names) => names.includes(trait) && listener(), signal);
  }

  /** Call `listener` once the page has every trait: at once, unless some are withheld. */
  whenComplete(listener: () => void): void {
    const waiting = within(this.signal);
    const check = () => {
      if (this.traits.missing.length) return;
      waiting.abort();
      listener();
    };
    this.traits.changed.on(check, waiting.signal);
    check();
  }

  configure(values: Partial<Settings>): void {
    const markAnswered = this.changes.add(values);
    const confirm = () => {
      markAnswered();
      // A reply can overtake the trait that was sent before it.
      if (this.changes.agreeWith(this.get("_settings"))) this.changes.forgetAnswered();
    };
    this.ask("configure", values, { quiet: true }).then(confirm, (failure: Failure) => {
      if (failure.kind === "NoKernel") return;
      markAnswered();
      this.failures.emit(failure);
    });
    this.settingsChanged.emit();
  }

  /** Call a handler in Python. Rejects with a `Failure`. */
  ask<T = void>(name: string, args: object = {}, options: AskOptions = {}): Promise<T> {
    return this.request(name, args, options);
  }

  /**
   * As `ask`, for a request that wipes the grid or puts another in its place. The user can cancel it.
   *
   * A message that waits for a busy kernel cannot be taken back, so the request is sent only once Python has
   * answered a ping. Asking again for the same thing changes nothing; asking for another cancels the first.
   */
  replace<T = void>(name: string, args: object = {}, { data, onSent }: ReplaceOptions = {}): Promise<T> {
    const call = JSON.stringify([name, args]);
    if (this.replacement?.call === call && !data) return this.replacement.reply as Promise<T>;
    this.replacement?.life.abort();
    // Whatever became of that one, this one replaces it.
    this.cancelledId = undefined;
    const life = new AbortController();
    const { signal } = life;
    const reply = this.request("ping", {}, { signal })
      .then(() => {
        if (this.replacement?.life === life) {
          this.replacement.sent = true;
          onSent?.();
        }
        return this.request<T>(name, args, { data, signal }, true);
      })
      .finally(() => {
        if (this.replacement?.life === life) this.replacement = undefined;
      });
    this.replacement = { call, reply, life };
    return reply;
  }

  /** Call a handler in Python and want no reply. False if there is no kernel to send it to. */
  tell(name: string, args: object = {}): boolean {
    return this.send({ ask: name, id: "", args });
  }

  /** Change a trait that Python ignores, since only that makes marimo rerun the cells that use a widget. */
  wakeHost(): void {
    const model = this.model as Model & { set(name: string, value: string): void; save_changes(): void };
    model.set("_revision", randomName());
    model.save_changes();
  }

  /** Cancel the waiting request that would replace the grid, if there is one. */
  cancel(): void {
    if (!this.replacement) return;
    this.replacement.life.abort();
    this.replacement = undefined;
    this.activityChanged.emit();
    this.cancelled.emit();
  }

  /** Another grid has come, ahead of the reply that says so. Typing in it has nothing left to cancel. */
  replaced(): void {
    if (this.replacement?.sent) this.replacement = undefined;
    this.gridReplaced.emit();
  }

  /** Ask for the withheld traits, which a page that was opened after they were sent has missed. */
  private askForWithheld(patience = RETRY_MS): void {
    const names = this.traits.missing;
    if (!names.length || this.signal.aborted || !this.tell("send_traits", { names })) return;
    // Jupyter drops messages past a rate.
    if (patience <= LAST_RETRY_MS) setTimeout(() => this.askForWithheld(patience * 2), patience);
  }

  private request<T>(name: string, args: object, options: AskOptions, replaces = false): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      if (options.signal?.aborted) return reject(CANCELLED);
      const id = randomName();
      const asked = { name, askedAt: performance.now(), options, replaces };
      this.requests.set(id, { ...asked, resolve: resolve as Request["resolve"], reject });
      if (options.signal) onAbort(options.signal, () => this.withdraw(id));
      if (this.send({ ask: name, id, args }, options.data)) this.activityChanged.emit();
      else this.receive({ id, error: NO_KERNEL });
    });
  }

  private withdraw(id: string): void {
    const request = this.requests.get(id);
    if (!request) return;
    if (request.replaces) this.cancelledId = id;
    this.tell("cancel", { id });
    this.receive({ id, error: CANCELLED });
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
    if (reply.withheld) this.traits.take(reply.withheld);
    else if (reply.id === undefined) this.messages.emit({ ...reply });
    else if (!reply.id && reply.error) this.failures.emit(reply.error);
    else if (reply.id === this.cancelledId && "value" in reply) this.cancelledTooLate.emit();
    if (!request || !reply.id) return;
    request.working = reply.working;
    if (reply.working) this.poller.schedule();
    else this.requests.delete(reply.id);
    if (reply.progress !== undefined) request.options.onProgress?.(reply.progress);
    this.activityChanged.emit();
    const { name, askedAt, options } = request;
    if (reply.error) request.reject({ ...reply.error, request: name });
    else if (!reply.working) {
      this.succeeded.emit({ name, askedAt, quiet: !!options.quiet });
      request.resolve(reply.value);
    }
  }

  /** Give up every request, since the kernel has gone. */
  private abandon(): void {
    for (const id of [...this.requests.keys()]) this.receive({ id, error: NO_KERNEL });
  }

  private listen(event: string, listener: (message: never) => void, signal: AbortSignal): void {
    this.model.on(event, listener);
    onAbort(signal, () => this.model.off(event, listener));
  }
}
