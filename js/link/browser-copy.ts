/** Keeps a solve in the browser when Python's store ends with the page. See `xwidget/solving/browser_copy.py`. */
import { randomName } from "./events";
import type { Head } from "./kernel-state";
import type { Link } from "./link";
import { readStored, writeStored } from "./storage";

export class BrowserCopy {
  /** Whether the browser has refused to keep the solve. */
  refused = false;
  /** What Python has of the browser's, and the token under which it was sent, until Python answers. */
  private known: { serial: number; text: string; token?: string } | undefined;

  constructor(
    private readonly link: Link,
    private readonly onRestored: () => void,
  ) {
    link.watch("_head", () => this.update());
    this.update();
  }

  /** Store the solve. Another page's copy is replaced only once Python has joined it to its own. */
  private update(): void {
    const copy = this.link.get<Head | null>("_head")?.copy;
    if (!copy) return;
    const { serial, key, text } = copy;
    const name = `xwidget:1:solve:${key}`;
    const found = readStored<string>(name);
    const known = this.known?.serial === serial ? this.known : undefined;
    if (found && found !== text && found !== known?.text) {
      this.known = { serial, text: found, token: randomName() };
      this.link.tell("restore", this.known);
    } else if (!known?.token || known.token === copy.restored) {
      this.refused = !writeStored(name, text);
      this.known = { serial, text: this.refused ? (found ?? "") : text };
      if (known?.token) this.onRestored();
    }
  }
}
