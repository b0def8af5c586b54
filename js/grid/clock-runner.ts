/** Runs the clock for one view, for as long as someone could be solving in it. */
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

  /** `isHeld` says whether the screen itself holds the clock, as a pause does. */
  constructor(
    private readonly shell: Shell,
    private readonly play: Play,
    grid: HTMLElement,
    private readonly isHeld: () => boolean,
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

  update(): void {
    const { play } = this;
    const runs =
      this.chosen && this.onScreen && !document.hidden && !this.shell.dialogs && !play.over && !this.isHeld();
    if (runs === (this.ticking !== undefined)) return;
    clearInterval(this.ticking);
    this.ticking = runs ? setInterval(() => play.tick(), TICK_MS) : undefined;
    if (runs) play.clock.start();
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
