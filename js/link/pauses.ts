/** Which solves are paused, kept in the browser so that a pause outlasts a reload and a rerun of the cell. */
import { readStored, writeStored } from "./storage";

/** A solve that is left paused is never taken off the list, so the oldest make room. */
const MOST_KEPT = 100;

export class Pauses {
  private readonly key: string;

  constructor(store: string) {
    this.key = `xwidget:1:paused:${store}`;
  }

  has(solve: string): boolean {
    return this.all().includes(solve);
  }

  set(solve: string, paused: boolean): void {
    const solves = this.all().filter((other) => other !== solve);
    if (paused) solves.push(solve);
    writeStored(this.key, solves.length ? solves.slice(-MOST_KEPT) : undefined);
  }

  private all(): string[] {
    const found = readStored<string[]>(this.key);
    return Array.isArray(found) ? found : [];
  }
}
