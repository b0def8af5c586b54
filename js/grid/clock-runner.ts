/** Runs the clock for one view, while it is in sight and has the keyboard. */
import { onAbort } from "../link/events";
import type { Play } from "../link/play";
import type { Shell } from "../ui/shell";

const TICK_MS = 5000;
const CLAIM = "xwidget:clock";
/** The same in every widget of a tab, though each has its own copy of this code. */
const TAB = performance.timeOrigin;

export class ClockRunner {
  /** Whether this is the view last played in. No other runs a clock, in this tab or another. */
  private chosen = false;
  private onScreen = true;
  private ticking: ReturnType<typeof setInterval> | undefined;
  private readonly channel = new BroadcastChannel(CLAIM);

  constructor(
    private readonly shell: Shell,
    private readonly play: Play,
    grid: HTMLElement,
    signal: AbortSignal,
  ) {
    const update = () => this.update();
    const observer = new IntersectionObserver((entries) => {
      this.onScreen = !!entries.at(-1)?.isIntersecting;
      update();
    });
    observer.observe(grid);
    // Views in this tab hear at once, by the event; the channel reaches other tabs a moment later.
    this.channel.onmessage = ({ data }) => data === TAB || this.release();
    addEventListener(CLAIM, () => this.release(), { signal });
    document.addEventListener("visibilitychange", update, { signal });
    // While the keyboard moves from one element to the next, it is nowhere.
    for (const type of ["focusin", "focusout"])
      shell.root.addEventListener(type, () => setTimeout(update), { signal });
    // Back from another screen, a solve goes on without waiting for a key.
    grid.addEventListener("focusin", () => play.begun && this.engage(), { signal });
    grid.addEventListener("focusout", () => play.flush(), { signal });
    shell.dialogChanged.on(update, signal);
    play.changed.on(update, signal);
    onAbort(signal, () => {
      this.release();
      observer.disconnect();
      this.channel.close();
    });
  }

  /** The solver has clicked or pressed a key here. */
  engage(): void {
    if (this.chosen) return;
    dispatchEvent(new Event(CLAIM));
    this.channel.postMessage(TAB);
    this.chosen = true;
    this.update();
    // The time that follows belongs to the word selected now.
    this.play.game?.go(() => {});
  }

  private update(): void {
    const { play, shell } = this;
    const attended =
      this.chosen && this.onScreen && !document.hidden && shell.hasFocus && document.hasFocus();
    // A dialog stops the clock, unless the solving goes on in it.
    const isCovered = shell.dialogs > 0 && !shell.root.querySelector("[data-timed]");
    const runs = attended && !isCovered && !play.over && !play.paused;
    if (runs === (this.ticking !== undefined)) return;
    clearInterval(this.ticking);
    this.ticking = runs ? setInterval(() => play.tick(), TICK_MS) : undefined;
    if (runs) play.startClock();
    else {
      play.stopClock();
      play.flush();
    }
  }

  private release(): void {
    this.chosen = false;
    this.update();
  }
}
