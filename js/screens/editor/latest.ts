/** Keeps something from Python up to date, with at most one request on its way. */
export class Latest {
  private wanted = "";
  private asked = "";
  private waiting = false;

  /** `fetch` makes the request, and resolves to a function that shows its answer. It never rejects. */
  constructor(private readonly fetch: () => Promise<() => void>) {}

  /** Fetch again if `key`, which stands for all that the answer depends on, has changed. */
  follow(key: string): void {
    this.wanted = key;
    if (!this.waiting && key !== this.asked) this.ask();
  }

  /** Whether the answer on show is that for the last key. */
  get current(): boolean {
    return !this.waiting && this.wanted === this.asked;
  }

  private async ask(): Promise<void> {
    this.asked = this.wanted;
    this.waiting = true;
    const show = await this.fetch();
    this.waiting = false;
    if (this.current) show();
    else this.ask();
  }
}
