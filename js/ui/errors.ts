/** The errors on show, and the rule for when each is out of date. */
import type { Link } from "../link/link";
import type { Notice, Notices } from "./notices";

interface Shown {
  request?: string;
  since: number;
}

/**
 * An error goes when the request that failed is next answered, and all go when another grid comes.
 * One that no request caused, such as a file that is too large, goes when whatever the user asks for next succeeds.
 */
export class Errors {
  /** By their text, so that several requests that fail alike show one error. */
  private readonly shown = new Map<string, Shown>();

  constructor(
    private readonly notices: Pick<Notices, "set">,
    link: Link,
    signal: AbortSignal,
  ) {
    link.gridReplaced.on(() => this.clear(), signal);
    link.succeeded.on(({ name, askedAt, quiet }) => {
      this.withdraw(({ request, since }) => (request ? request === name : !quiet && askedAt > since));
    }, signal);
  }

  /** Show an error, even one that was dismissed before. */
  show(notice: Notice, request?: string): void {
    this.withdraw((error, text) => text === notice.text || error.request === request);
    this.shown.set(notice.text, { request, since: performance.now() });
    this.notices.set(notice.text, "warning", notice);
  }

  clear(): void {
    this.withdraw(() => true);
  }

  private withdraw(isPast: (error: Shown, text: string) => boolean): void {
    for (const [text, error] of this.shown) {
      if (!isPast(error, text)) continue;
      this.shown.delete(text);
      this.notices.set(text, "warning");
    }
  }
}
