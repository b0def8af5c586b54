/** Asks Python for what its threads have finished. They send nothing themselves, because Colab would drop it. */

const WORKING_MS = 150;

export interface Polled {
  /** The requests that Python is working on. */
  working(): string[];
  /** The seconds after which Python wants to be polled in any case, or 0. */
  pollAfter(): number;
  /** Resolves when Python is free to answer. */
  ping(): Promise<unknown>;
  poll(ids: string[]): void;
}

export class Poller {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private pinging = false;

  constructor(
    private readonly python: Polled,
    private readonly signal: AbortSignal,
  ) {}

  /** Call whenever there may be something new to poll for. */
  schedule(): void {
    const ms = this.python.working().length ? WORKING_MS : this.python.pollAfter() * 1000;
    clearTimeout(this.timer);
    if (ms && !this.pinging && !this.signal.aborted) this.timer = setTimeout(() => this.poll(), ms);
  }

  /** Poll after a ping, so that none piles up before a busy kernel or finishes a cancelled request. */
  private async poll(): Promise<void> {
    this.pinging = true;
    const alive = await this.python.ping().then(
      () => true,
      () => false,
    );
    this.pinging = false;
    if (!alive) return;
    this.python.poll(this.python.working());
    this.schedule();
  }
}
