/** The clock's face, with its pause button. */
import { clockText } from "../../game/clock";
import { onAbort } from "../../link/events";
import type { Play } from "../../link/play";
import { h, setText } from "../../ui/dom";

export function clockFace(play: Play, pause: HTMLElement, signal: AbortSignal): HTMLElement {
  const time = h("span", { role: "timer" });
  let timer: ReturnType<typeof setTimeout> | undefined;
  let shown = 0;
  const draw = () => {
    const { seconds } = play;
    shown = Math.floor(seconds);
    setText(time, clockText(seconds));
    timer = play.clock.running ? setTimeout(draw, 1010 - ((seconds * 1000) % 1000)) : undefined;
  };
  play.changed.on(() => {
    if (play.clock.running && timer && Math.floor(play.seconds) === shown) return;
    clearTimeout(timer);
    draw();
  }, signal);
  onAbort(signal, () => clearTimeout(timer));
  draw();
  return h("div.xw-clock", {}, time, pause);
}
