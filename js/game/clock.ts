/** The solve's clock, which hands out its time in laps, one to each move. */

/** Laps come every few seconds, so a longer one means that the computer slept. */
const LONGEST_LAP = 30;

export class Clock {
  private since: number | undefined;

  /** `now` is in milliseconds. */
  constructor(private readonly now = () => performance.now()) {}

  get running(): boolean {
    return this.since !== undefined;
  }

  /** The seconds that no move has taken yet. */
  get elapsed(): number {
    return this.since === undefined ? 0 : Math.min(LONGEST_LAP, (this.now() - this.since) / 1000);
  }

  start(): void {
    this.since ??= this.now();
  }

  stop(): void {
    this.since = undefined;
  }

  lap(): number {
    const seconds = Math.round(this.elapsed * 1000) / 1000;
    if (this.running) this.since = this.now();
    return seconds;
  }
}

/** "m:ss", or "h:mm:ss" from an hour on. */
export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  const two = (value: number) => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(whole)}`;
}
