/** A chart of times, which matplotlib draws anew for each width and theme so that its lettering stays legible. */
import { fill, h } from "../../ui/dom";
import type { Shell } from "../../ui/shell";

const SETTLE_MS = 200;

export function chart(shell: Shell, signal: AbortSignal, trend = false) {
  const el = h(trend ? "div.xw-trend" : "div.xw-chart");
  let source = "";
  let asked = 0;
  let width = 500;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const draw = () => {
    const turn = ++asked;
    // JupyterLab hides the page while it changes theme.
    width = el.clientWidth || width;
    if (signal.aborted || !el.parentElement) return;
    shell.link
      .ask<{ src: string; alt: string }>("stats_chart", {
        source,
        lang: shell.lang,
        width,
        dark: shell.dark,
        trend,
      })
      .then((image) => turn === asked && fill(el, h("img", image)), shell.fail);
  };
  shell.themeChanged.on(draw, signal);
  shell.resized.on(() => {
    clearTimeout(timer);
    timer = setTimeout(draw, SETTLE_MS);
  }, signal);
  const show = (name: string) => {
    source = name;
    fill(el);
    draw();
  };
  return { el, show };
}
